"""Copies, stories, entities and events across articles."""
