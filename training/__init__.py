"""Recipes that rebuild the shipped models."""
