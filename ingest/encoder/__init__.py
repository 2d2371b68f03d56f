"""The shared transformer pass and its heads."""
