"""A headline, as against the title of the page that carried it."""

import re

_SEPARATOR = re.compile(r"\s+(?:[|–—-]|::)\s+")
_TAG = re.compile(
    r"^(?:(?:breaking(?: news)?|exclusive|watch|video|live|report|opinion|analysis):\s*"
    r"|updated?(?: \d+)?[:-]\s*)+",
    re.IGNORECASE,
)


def headline(title: str) -> str:
    """A page's title without the site's name and without tags such as "BREAKING:"."""
    parts = _SEPARATOR.split(" ".join(title.split()))
    return _TAG.sub("", parts[0] if len(parts[0].split()) >= 4 else max(parts, key=len))
