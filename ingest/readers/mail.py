"""E-mail, mailboxes and pages saved as MHTML. Attachments are read as files of their own."""

import email
import email.policy
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from email.message import EmailMessage, MIMEPart
from email.utils import parseaddr

from newsline.ingest.readers.datelines import date_at_top
from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.markup import html_text
from newsline.ingest.readers.pages import page_draft
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.values import Draft, Found, InputFile

_NEXT_MESSAGE = re.compile(rb"(?m)^From \S+ .*\d{4}.*\n(?=[\w-]+:)")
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


def read_mail(file: InputFile) -> Iterator[Found]:
    messages = [
        part for part in _NEXT_MESSAGE.split(file.content().removeprefix(b"\xef\xbb\xbf")) if part.strip()
    ]
    if len(messages) > 1:
        for number, content in enumerate(messages, 1):
            yield file.inner(file.name, io.BytesIO(content), f"{file.place} message {number}")
        return
    message = email.message_from_bytes(messages[0], policy=email.policy.default)
    page = message.get_body(("html",))
    if page is not None and str(page["Content-Location"]).startswith("http"):
        # MHTML, whose Date header is the time of saving.
        yield page_draft(file.place, _bytes(page), file.options, str(page["Content-Location"]))
        return
    attached = [
        part for part in message.iter_attachments() if not part.get_content_type().startswith(_NOT_ARTICLES)
    ]
    text = _body_text(message)
    if text.strip() or not attached:
        yield from read_export(file.place, text) or [_message_draft(file.place, message, text)]
    for part in attached:
        is_message = part.get_content_type() == "message/rfc822"
        name = part.get_filename() or ("attached.eml" if is_message else "attachment")
        yield file.inner(name, io.BytesIO(part.get_content().as_bytes() if is_message else _bytes(part)))


def _bytes(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body_text(message: EmailMessage) -> str:
    body = message.get_body(("html", "plain"))
    if body is None:
        return ""
    text = _bytes(body).decode(body.get_content_charset("utf-8"), errors="replace")
    if body.get_content_subtype() == "html":
        return html_text(text)
    unquoted = "\n".join(re.sub(r"^(?:> ?)+", "", line) for line in text.splitlines())
    return unquoted.partition("\n-- \n")[0]


def _says_more(text: str, quotations: Sequence[re.Match[str]]) -> bool:
    return quotations[0].start() > len(text) - quotations[-1].end()


def _message_draft(place: str, message: EmailMessage, text: str) -> Draft:
    """A forwarded message keeps its first sender and date, and a pasted article its own date line."""
    headers = {name.lower(): str(value) for name, value in message.items()}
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
    sender, address = parseaddr(headers.get("from", ""))
    draft = replace(
        draft, id=str(message["Message-ID"] or "").strip("<> "), source=draft.source or sender or address
    )
    if draft.date or date_at_top(draft.text):
        return draft
    return replace(draft, date=first_date([headers.get("date"), headers.get("sent")]), date_from="metadata")
