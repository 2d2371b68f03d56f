"""Choose a file's reader."""

from collections.abc import Callable, Iterator

from newsline.ingest.readers.jsonfiles import read_json, read_json_lines
from newsline.ingest.readers.markup import decode
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.timeml import read_timeml
from newsline.ingest.readers.values import Found, InputFile


def format_of(file: InputFile) -> tuple[str, Callable[[InputFile], Iterator[Found]]]:
    head = file.stream.read(2048)
    file.stream.seek(0)
    if file.name.lower().endswith((".jsonl", ".ndjson")):
        return "JSON Lines", read_json_lines
    if head.lstrip().startswith((b"{", b"[")):
        return "JSON", read_json
    if b"<TimeML" in head:
        return "TimeML", read_timeml
    return "text", read_text


def read_text(file: InputFile) -> Iterator[Found]:
    yield prose_draft(file.place, decode(file.content()))
