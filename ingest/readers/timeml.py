"""TimeML: the text and the creation time."""

from collections.abc import Iterator

from newsline.ingest.readers.values import Draft, Found, InputFile
from newsline.ingest.timeml.document import parse_timeml
from newsline.timeline.errors import NewslineError


def read_timeml(file: InputFile) -> Iterator[Found]:
    content = file.content()
    try:
        document = parse_timeml(content)
    except NewslineError as error:
        raise NewslineError(f"{str(error).rstrip('.')}. Repair it, or export it again.") from error
    created = document.creation_time.attributes.get("value") if document.creation_time else None
    yield Draft(file.place, document.text, id=document.id, title=document.title, date=created, exact=True)
