"""A sample of a text's runs of words, from which the wording that two texts share can be estimated."""

import re
import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RUN = 4  # words
FEWEST = 128  # a text with no more runs than this keeps them all; a long one keeps a quarter
_WORD = re.compile(r"[^\W_]+")
_QUOTATION = re.compile(r"[\"“][^\"“”\n]*[\"”]")


@dataclass(frozen=True, slots=True)
class Sketch:
    runs: int  # how many different ones the text has
    sample: bytes  # their smallest hashes, in order

    @property
    def hashes(self) -> NDArray[np.uint32]:
        return np.frombuffer(self.sample, "<u4")


def sketch(text: str) -> Sketch:
    """Quotations are left out, since independent reports share them, unless there is nothing else."""
    words = _WORD.findall(_QUOTATION.sub(" ", text).lower())
    if len(words) < RUN:
        words = _WORD.findall(text.lower())
    codes = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)
    length = min(RUN, len(codes))
    mixed = np.zeros(len(codes) - length + 1 if length else 0, np.uint64)
    for offset in range(length):
        mixed = (mixed + codes[offset : offset + len(mixed)]) * np.uint64(0x9E3779B97F4A7C15)
    hashes = np.unique((mixed >> np.uint64(32)).astype("<u4"))
    return Sketch(len(hashes), hashes[: max(FEWEST, len(hashes) // 4)].tobytes())
