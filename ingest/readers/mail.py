"""E-mail, mailboxes and pages saved as MHTML. Attachments are read as files of their own."""

import email
import email.policy
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from email.headerregistry import HeaderRegistry, UnstructuredHeader
from email.message import EmailMessage, MIMEPart
from email.utils import parseaddr

from newsline.ingest.readers import limits
from newsline.ingest.readers.datelines import date_at_top
from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.decoding import checked
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.markup import html_text
from newsline.ingest.readers.pages import page_draft
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.values import Draft, Found, InputFile, ReadOptions, is_encoding

ENVELOPE = r"From \S+ (?=.*\d{4}).*\n"  # the line that opens a message in a mailbox
_NEXT_MESSAGE = re.compile(rf"(?m)^{ENVELOPE}(?=[\w-]+:)".encode())
_FORWARDED = re.compile(
    r"(?im)^(?:-+ ?(?:forwarded|original) message ?-+|begin forwarded message:|_{10,})\s+"
    r"((?:(?:from|to|cc|date|sent|subject|reply-to):.*\n\s*)+)"
)
_REPLY = re.compile(r"(?i)\s*re:")
_NOT_ARTICLES = (
    "image/",
    "audio/",
    "video/",
    "text/calendar",
    "text/vcard",
    "text/x-vcard",
    "application/pkcs7",
)
# The library's parsers of addresses, ids and dates fail on malformed ones, which must not cost the message.
_HEADERS, _READ_AS_TEXT = HeaderRegistry(), ("from", "subject", "date", "message-id")
for _name in _READ_AS_TEXT:
    _HEADERS.map_to_type(_name, UnstructuredHeader)  # type: ignore[arg-type]
# They also take quadratic time on a long one.
_POLICY = email.policy.default.clone(
    header_factory=lambda name, value: _HEADERS(name, value[: limits.FIELD_CHARACTERS])
)


def read_mail(file: InputFile) -> Iterator[Found]:
    messages = [
        part for part in _NEXT_MESSAGE.split(file.content().removeprefix(b"\xef\xbb\xbf")) if part.strip()
    ]
    if len(messages) > 1:
        for number, content in enumerate(messages, 1):
            yield file.inner(file.name, io.BytesIO(content), f"{file.place} message {number}")
        return
    message = email.message_from_bytes(messages[0], policy=_POLICY)
    page = message.get_body(("html",))
    if page is not None and str(page["Content-Location"]).startswith("http"):
        # MHTML, whose Date header is the time of saving.
        yield page_draft(file.place, _bytes(page), file.options, str(page["Content-Location"]))
        return
    attached = [
        part for part in message.iter_attachments() if not part.get_content_type().startswith(_NOT_ARTICLES)
    ]
    text = _body_text(message, file.options)
    if text.strip() or not attached:
        yield from read_export(file.place, text) or [_message_draft(file.place, message, text)]
    for part in attached:
        is_message = part.get_content_type() == "message/rfc822"
        name = part.get_filename() or ("attached.eml" if is_message else "attachment")
        yield file.inner(name, io.BytesIO(part.get_content().as_bytes() if is_message else _bytes(part)))


def _bytes(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body_text(message: EmailMessage, options: ReadOptions) -> str:
    body = message.get_body(("html", "plain"))
    if body is None:
        return ""
    # Labels such as "unknown-8bit" name no encoding, any more than a missing one does.
    charset = body.get_content_charset("")
    text = (
        _bytes(body).decode(charset, errors="replace")
        if is_encoding(charset)
        else checked(_bytes(body).decode(options.encoding, "surrogateescape"))
    )
    if body.get_content_subtype() == "html":
        return html_text(text)
    unquoted = "\n".join(re.sub(r"^(?:> ?)+", "", line) for line in text.splitlines())
    return unquoted.partition("\n-- \n")[0]


def _says_more(text: str, quotations: Sequence[re.Match[str]]) -> bool:
    return quotations[0].start() > len(text) - quotations[-1].end()


def _message_draft(place: str, message: EmailMessage, text: str) -> Draft:
    """A forwarded message keeps its first sender and date, and a pasted article its own date line."""
    headers = {name: str(message.get(name, "")) for name in _READ_AS_TEXT}
    quotations = list(_FORWARDED.finditer(text))
    # A reply that says more than it quotes is the article itself.
    if quotations and _REPLY.match(headers.get("subject", "")) and _says_more(text, quotations):
        quotations = []
    for forwarded in quotations[-1:]:
        pairs = (line.partition(":") for line in forwarded[1].splitlines())
        headers = {"subject": headers.get("subject", "")} | {
            key.strip().lower(): value for key, _, value in pairs
        }
        text = text[forwarded.end() :]
    subject = re.sub(r"(?i)^\s*(?:(?:re|fwd?):\s*)*", "", headers.get("subject", ""))
    draft = prose_draft(place, text, subject or None)
    # Once decoded, a name such as "Lee, Ann" has no quotes to keep its comma from dividing two addresses.
    name, bracket, _ = headers.get("from", "").partition("<")
    sender, address = parseaddr(headers.get("from", ""))
    sender = name.strip(' "') if bracket else sender
    draft = replace(
        draft, id=str(message["Message-ID"] or "").strip("<> "), source=draft.source or sender or address
    )
    if draft.date or date_at_top(draft.text):
        return draft
    return replace(draft, date=first_date([headers.get("date"), headers.get("sent")]), date_from="metadata")
