"""Small files in each format, and ways to read them."""

import io
import json
import zipfile
from typing import Any

from newsline.ingest.readers import ReadOptions, Rejection, read_bytes
from newsline.timeline.articles import Article

SANK = "A ferry sank off Port Ellis on Tuesday."
HELD = "Police arrested the captain on Saturday."


def read(name: str, content: str | bytes, **options: Any) -> list[Article | Rejection]:
    raw = content.encode() if isinstance(content, str) else content
    return list(read_bytes(name, raw, ReadOptions(**options)))


def articles(name: str, content: str | bytes, **options: Any) -> list[Article]:
    items = read(name, content, **options)
    assert [item for item in items if isinstance(item, Rejection)] == []
    return [item for item in items if isinstance(item, Article)]


def only(name: str, content: str | bytes, **options: Any) -> Article:
    (article,) = articles(name, content, **options)
    return article


def refusal(name: str, content: str | bytes, **options: Any) -> str:
    (item,) = read(name, content, **options)
    assert isinstance(item, Rejection)
    return str(item)


def summary(article: Article) -> tuple[str | None, str | None, str, str]:
    return article.title, article.source, str(article.published), article.text


def json_lines(*records: object) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)


def zipped(members: dict[str, str | bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def word_file(lines: list[str]) -> bytes:
    import docx

    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def rtf_file(lines: list[str]) -> bytes:
    return ("{\\rtf1\\ansi " + "".join(f"{line}\\par\n" for line in lines) + "}").encode()


def pdf_file(*pages: list[str], title: str = "") -> bytes:
    kids = " ".join(f"{5 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        f"<< /Title ({title}) /CreationDate (D:20240601120000Z) >>",
    ]
    for lines in pages:
        drawing = "BT /F1 10 Tf 14 TL 40 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        fonts = "/Resources << /Font << /F1 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {fonts} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R /Info 4 0 R >>\nstartxref\n{len(body)}\n%%EOF"
    )
    return (body + table + trailer).encode()
