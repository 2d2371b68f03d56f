"""Every limit on input. Each lies well above real use."""

from dataclasses import dataclass

from newsline.timeline.errors import NewslineError

MB = 1024 * 1024

ARTICLE_CHARACTERS = 2_000_000  # a hearing's transcript can reach 700,000
FIELD_CHARACTERS = 2_000  # a title, source, address or id; a longer one is cut
RECORD_BYTES = 32 * MB  # a line of JSON Lines, or a web page
WHOLE_FILE_BYTES = 256 * MB  # formats that are parsed in one piece
FILE_BYTES = 4096 * MB  # JSON Lines, WARC and archives, which are read piece by piece
UNPACKED_BYTES = 4096 * MB
DOCUMENT_UNPACKED_BYTES = 1024 * MB  # a Word or Excel file is a zip archive too
# News packs about 3 to 10 times. Below the allowance, the ratio does not matter.
UNPACKED_RATIO = 200
UNPACKED_ALLOWANCE = 100 * MB
ARCHIVE_MEMBERS = 200_000
NESTING = 5  # archives and attachments inside one another
SHEET_CELLS = 50_000_000
PDF_PAGES = 10_000


def check_size(size: int, limit: int, thing: str) -> None:
    if size > limit:
        raise NewslineError(f"{thing} is larger than the limit of {limit // MB:,} MB. Split it into parts.")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise NewslineError(f"it has {count:,} {things}, and the limit is {limit:,}. Split it into parts.")


@dataclass(slots=True)
class UnpackingBudget:
    """What one file may unpack to, shared by all the archives inside it."""

    packed: int
    unpacked: int = 0
    members: int = 0

    @property
    def limit(self) -> int:
        return min(UNPACKED_BYTES, max(UNPACKED_ALLOWANCE, UNPACKED_RATIO * self.packed))

    def check_room(self, size: int) -> None:
        if self.unpacked + size > self.limit:
            raise NewslineError(
                f"it unpacks to more than {self.limit // MB:,} MB, the limit for an archive of its size. "
                "Unpack it yourself, and name the files that you need."
            )

    def spend(self, size: int) -> None:
        self.check_room(size)
        self.unpacked += size

    def add_member(self) -> None:
        self.members += 1
        check_count(self.members, ARCHIVE_MEMBERS, "packed files")
