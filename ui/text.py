"""Text from articles, made harmless for a terminal, a page or a file that another program opens."""

import re
from urllib.parse import quote

# Control codes, and the marks that reverse the direction of what follows them.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
NONCHARACTERS = {0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}  # like most control codes, XML cannot hold them
WEB_ADDRESS = re.compile(r"https?://[^/\\\s]", re.IGNORECASE)


def printable(text: str) -> str:
    """Keeps tabs and line feeds."""
    return CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def plain(text: str) -> str:
    return printable(text).translate(NONCHARACTERS)


def plain_line(text: str) -> str:
    return one_line(text).translate(NONCHARACTERS)


def web_link(url: str | None) -> str | None:
    """None for any scheme but http and https. The link holds no space, quote, backslash or angle bracket."""
    if url is None or not WEB_ADDRESS.match(url):
        return None
    return quote(url, safe="%/:?#[]@!$&()*+,;=", errors="replace")


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"
