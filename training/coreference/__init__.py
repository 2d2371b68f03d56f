"""The models that merge event mentions: `python -m training.coreference`."""
