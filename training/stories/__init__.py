"""Rebuild coref/models/stories. Run as `python -m training.stories`."""
