"""Turn files, folders and archives into articles, and name whatever cannot be read."""

from newsline.ingest.readers.paths import read_bytes, read_paths
from newsline.ingest.readers.values import FIELDS, ReadOptions, Rejection

__all__ = ["FIELDS", "ReadOptions", "Rejection", "read_bytes", "read_paths"]
