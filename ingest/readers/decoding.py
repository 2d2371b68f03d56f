"""Bytes to text. A wrong encoding is named and never guessed at, since a guess garbles every quotation."""

import re

from newsline.ingest.readers.values import InputFile
from newsline.timeline.errors import NewslineError

_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")


def decode(file: InputFile) -> str:
    """By the byte-order mark, else by the option. Bytes that do not fit stay for `stray_byte` to find."""
    from bs4.dammit import EncodingDetector

    content, marked = EncodingDetector.strip_byte_order_mark(file.content())
    return content.decode(marked or file.options.encoding, "surrogateescape")


def stray_byte(text: str) -> str | None:
    """The reason to refuse a decoded text, if there is one."""
    found = _STRAY_BYTE.search(text)
    if found is None:
        return None
    before = " ".join(text[max(0, found.start() - 30) : found.start()].split())
    return (
        f'the byte 0x{ord(found[0]) & 0xFF:02X} after "{before}" does not fit the encoding. Save the file '
        "as UTF-8, or name its encoding, as in --encoding windows-1252 for Excel's plain CSV."
    )


def whole_text(file: InputFile) -> str:
    return checked(decode(file))


def checked(text: str) -> str:
    if reason := stray_byte(text):
        raise NewslineError(reason)
    return text
