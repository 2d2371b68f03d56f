"""Errors that users see as a message, without a traceback."""


class NewslineError(Exception):
    """The message names the thing, the cause and, where there is one, the remedy."""
