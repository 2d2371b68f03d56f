"""Accuracy and speed, measured through the product's own code."""
