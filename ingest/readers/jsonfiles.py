"""JSON Lines, JSON and ninjs."""

import codecs
import json
from collections.abc import Iterator
from typing import Any

from newsline.ingest.readers import limits
from newsline.ingest.readers.records import find_columns, record_draft
from newsline.ingest.readers.values import Found, InputFile, ReadOptions, Rejection, size_of
from newsline.timeline.errors import NewslineError

_WRAPPER_DEPTH = 3  # {"response": {"results": [...]}} has two
_FIELD_GROUPS = ("fields", "_source", "attributes", "metadata", "meta")


def read_json_lines(file: InputFile) -> Iterator[Found]:
    first = file.stream.readline(limits.RECORD_BYTES).removeprefix(codecs.BOM_UTF8).strip()
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise NewslineError("it is in UTF-16, and JSON Lines is UTF-8. Save it as UTF-8.")
    if (first == b"{" or first.startswith(b"[")) and size_of(file.stream) <= limits.WHOLE_FILE_BYTES:
        try:
            yield from _articles(file.place, _parse(file.content()), file.options, exact=True)
            return
        except NewslineError:
            pass  # not one JSON value under the wrong name, so each line speaks for itself
    yield from _lines(file)


def read_json(file: InputFile) -> Iterator[Found]:
    if _begins_with_whole_lines(file):
        yield from _lines(file)
    else:
        yield from _articles(file.place, _parse(file.content()), file.options, exact=False)


def _begins_with_whole_lines(file: InputFile) -> bool:
    """JSON Lines is often called .json, and on standard input it has no name at all."""
    lines = [line.removeprefix(codecs.BOM_UTF8).rstrip() for line in _raw_lines(file, 20) if line]
    lines = list(filter(None, lines))
    if not lines or lines[0].startswith(b"[") or lines[0] == b"{":
        return False
    return sum(line.startswith(b"{") for line in lines) > 1 or (lines[0].endswith(b"}") and len(lines) > 1)


def _raw_lines(file: InputFile, count: int = -1) -> Iterator[bytes | None]:
    """None stands for a line past the limit."""
    file.stream.seek(0)
    while count and (line := file.stream.readline(limits.RECORD_BYTES + 1)):
        count -= 1
        if len(line) <= limits.RECORD_BYTES:
            yield from line.splitlines()
            continue
        while line and not line.endswith(b"\n"):
            line = file.stream.readline(limits.MB)
        yield None


def _lines(file: InputFile) -> Iterator[Found]:
    for number, line in enumerate(_raw_lines(file), 1):
        place = f"{file.place} line {number}"
        try:
            if line is None:
                limits.check_size(limits.RECORD_BYTES + 1, limits.RECORD_BYTES, "the line")
            elif line := line.removeprefix(codecs.BOM_UTF8).strip().removesuffix(b","):
                yield from _articles(place, _parse(line), file.options, exact=True)
        except NewslineError as error:
            yield Rejection(place, str(error))


def _parse(content: bytes) -> Any:
    try:
        return json.loads(content, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}" if b"\n" in content else f"column {error.colno}"
        cause = error.msg.removesuffix(" at")
        raise NewslineError(f"it is not valid JSON ({cause} at {where}). Repair or remove it.") from error
    except UnicodeDecodeError as error:
        raise NewslineError(f"byte {error.start + 1} is not UTF-8. Save the file as UTF-8.") from error
    except (RecursionError, ValueError) as error:
        raise NewslineError("the JSON is nested too deeply, or a number is too long. Simplify it.") from error


def _articles(place: str, value: Any, options: ReadOptions, *, exact: bool) -> Iterator[Found]:
    records = _wrapped_records(value, options, _WRAPPER_DEPTH)
    if records is None and not isinstance(value, list):
        yield _article(place, value, options, exact=exact)
        return
    if value == [] or records == []:
        yield Rejection(place, "the list holds no articles. Check that it is the right file.")
    for number, record in enumerate(records or value, 1):
        yield _article(f"{place} item {number}", record, options, exact=exact)


def _wrapped_records(value: Any, options: ReadOptions, depth: int) -> list[Any] | None:
    """The list of articles inside the answer of a news service, if the value is not itself an article."""
    if isinstance(value, list):
        return value if any(_text_key(record, options) for record in value[:100]) else None
    key = _text_key(value, options)
    if key and (rows := _rows_of_columns(value, key)):
        return rows
    # A feed's own "description" does not make it an article.
    if not depth or not isinstance(value, dict) or key not in (None, "description", "summary"):
        return None
    if lists := list(filter(None, (_wrapped_records(part, options, depth - 1) for part in value.values()))):
        # Sections of articles hold their text alike, and a list of outlets or topics beside them does not.
        keys = [next(filter(None, (_text_key(record, options) for record in part))) for part in lists]
        best = find_columns(keys, options).get("text", keys[0])
        return [record for part, name in zip(lists, keys, strict=True) if name == best for record in part]
    by_id = list(value.values())
    return by_id if by_id and all(_text_key(record, options) for record in by_id) else None


def _rows_of_columns(table: dict[str, Any], text: str) -> list[Any] | None:
    """pandas writes a table column by column, each cell under the number of its row."""
    if not all(isinstance(column, dict) for column in table.values()):
        return None
    numbers = table.get(text, {})
    if not all(number.isdigit() for number in numbers):
        return None
    return [{name: column.get(number) for name, column in table.items()} for number in numbers]


def _text_key(record: Any, options: ReadOptions) -> str | None:
    return (
        find_columns(list(_flat(record, options)), options).get("text") if isinstance(record, dict) else None
    )


def _flat(record: dict[str, Any], options: ReadOptions) -> dict[str, Any]:
    """Lifts the fields that services group, and those that --map names by a path such as "story.body"."""
    flat = dict(record)
    for group in _FIELD_GROUPS:
        if isinstance(record.get(group), dict):
            flat = record[group] | flat
    for path in options.columns.values():
        value: Any = record
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None:
            flat.setdefault(path, value)
    return flat


def _article(place: str, record: Any, options: ReadOptions, *, exact: bool) -> Found:
    if not isinstance(record, dict):
        return Rejection(place, 'it is not a JSON object. Write each article as {"text": "..."}.')
    flat = _flat(record, options)
    columns = find_columns(list(flat), options)
    return record_draft(place, flat, columns, exact=exact or columns.get("text", "").lower() == "text")
