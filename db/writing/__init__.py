"""Turning rebuilt stories into rows. The caller opens the transaction."""
