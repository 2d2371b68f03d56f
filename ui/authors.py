"""Whose name goes with a correction when none is given."""

import getpass
import os


def default_author() -> str:
    try:
        return os.environ.get("NEWSLINE_AUTHOR") or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
