"""What may go from an article into a file that another program will open."""

import re
from urllib.parse import quote

from newsline.ui.text import one_line, printable

NONCHARACTERS = {0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}  # like most control codes, XML cannot hold them
WEB_ADDRESS = re.compile(r"https?://[^/\\\s]", re.IGNORECASE)


def plain(text: str) -> str:
    return printable(text).translate(NONCHARACTERS)


def plain_line(text: str) -> str:
    return one_line(text).translate(NONCHARACTERS)


def web_link(url: str | None) -> str | None:
    """None for any scheme but http and https. The link holds no space, quote, backslash or angle bracket."""
    if url is None or not WEB_ADDRESS.match(url):
        return None
    return quote(url, safe="%/:?#[]@!$&()*+,;=", errors="replace")
