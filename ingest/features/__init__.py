"""The one feature extractor, which turns an article into a document for `timeline.learning`.

It looks only at words, tags and dependencies, never at the encoder's vectors or relation heads.
"""
