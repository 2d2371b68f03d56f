"""TimeML: the text and the creation time."""

from collections.abc import Iterator

from newsline.ingest.readers.values import Draft, Found, InputFile
from newsline.ingest.timeml.document import parse_timeml


def read_timeml(file: InputFile) -> Iterator[Found]:
    document = parse_timeml(file.content())
    created = document.creation_time.attributes.get("value") if document.creation_time else None
    yield Draft(file.place, document.text, id=document.id, title=document.title, date=created, exact=True)
