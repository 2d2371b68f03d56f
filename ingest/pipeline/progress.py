"""How long work reports on itself."""

from collections.abc import Callable

# The stage's name, how many of its items are done, and how many there are, if that is known.
Progress = Callable[[str, int, int | None], None]


def silently(stage: str, done: int, total: int | None) -> None:
    """The `Progress` of a caller that shows none."""
