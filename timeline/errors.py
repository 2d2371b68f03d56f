"""Errors that users see as a message, without a traceback."""

import re

PASSWORD = re.compile(r"(:/{1,2}[^\s:/@]{0,200}:)\S{1,500}(?=@)|(password=)[^\s&]+")


class NewslineError(Exception):
    """The message names the thing, the cause and, where there is one, the remedy."""


def without_passwords(text: str) -> str:
    """For a URL that was typed where a file's name belongs."""
    return PASSWORD.sub(r"\1\2***", text)
