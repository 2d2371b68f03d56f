"""A rebuilt story, ready to be stored."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from newsline.timeline.coreference import MergeLink
from newsline.timeline.drafts import Assembly, Draft


@dataclass(frozen=True)
class BuiltStory:
    title: str
    draft: Draft
    links: tuple[MergeLink, ...]
    assembly: Assembly

    def __reduce__(self) -> tuple[Callable[[bytes], "BuiltStory"], tuple[bytes]]:
        # It crosses from a worker, and pickle is several times slower on so many small objects.
        return _unpack, (msgspec.msgpack.encode(self),)


def _unpack(content: bytes) -> BuiltStory:
    return msgspec.msgpack.decode(content, type=BuiltStory)
