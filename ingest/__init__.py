"""Readers, per-article analysis and the pipeline that drives the stages."""
