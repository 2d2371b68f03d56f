"""Command line, app and export formats."""
