"""Folders, archives, standard input, limits and damaged files."""

import gzip
import io
import random
import sys
import tarfile

import pytest

from newsline.ingest.readers import ReadOptions, Rejection, limits, read_paths
from tests.news_files import HELD, SANK, articles, json_lines, only, pdf_file, read, refusal, rtf_file, zipped


def test_a_folder_is_read_in_order_without_litter(tmp_path):
    names = [
        "b.txt",
        "a/z.txt",
        ".hidden",
        "Thumbs.db",
        "~$draft.docx",
        "newsline.db",
        "c.html",
        "c_files/x.txt",
    ]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"<p>{SANK}</p>" if name == "c.html" else SANK)
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert [item.external_id for item in read_paths([tmp_path], ReadOptions())] == [
        "z.txt",
        "b.txt",
        "c.html",
    ]


def test_missing_paths_empty_folders_and_addresses_are_named(tmp_path):
    missing, empty, address = read_paths(
        [tmp_path / "no\x1b.txt", tmp_path, "https://post.example"], ReadOptions()
    )
    assert str(missing).endswith("no\\x1b.txt: no such file or folder. Check the path.")
    assert "holds no files" in empty.reason
    assert "not fetched" in address.reason


@pytest.mark.parametrize(
    "content", [SANK.encode(), gzip.compress(json_lines({"text": SANK}).encode(), mtime=0)]
)
def test_standard_input(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert [item.text for item in read_paths(["-"], ReadOptions())] == [SANK]


def test_archives_inside_archives():
    inner = gzip.compress((json_lines({"text": HELD}) + "broken\n").encode())
    members = {"b/feed.jsonl.gz": inner, "../a.txt": SANK, "__MACOSX/._a.txt": "\0"}
    first, second, broken = read("news.zip", zipped(members))
    assert (first.external_id, second.text, broken.place) == (
        "a.txt",
        HELD,
        "news.zip/b/feed.jsonl.gz line 2",
    )


def test_a_compressed_tar():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz") as archive:
        member = tarfile.TarInfo("./news/a.txt")
        member.size = len(SANK)
        archive.addfile(member, io.BytesIO(SANK.encode()))
    assert only("news.tar.xz", packed.getvalue()).text == SANK


def test_a_download_cut_short_gives_what_it_holds():
    lines = json_lines(*({"id": f"a{number}", "text": SANK} for number in range(2000)))
    items = read("feed.jsonl.gz", gzip.compress(lines.encode())[:-500])
    assert "ends early" in items[0].reason
    assert sum(not isinstance(item, Rejection) for item in items) > 1000


def test_nesting_is_limited():
    content = SANK.encode()
    for _ in range(limits.NESTING):
        content = gzip.compress(content)
    assert only("a.gz", content).text == SANK
    assert "levels deep" in refusal("a.gz", gzip.compress(content))


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"a.txt": content})])
def test_unpacking_is_limited(monkeypatch, pack):
    monkeypatch.setattr(limits, "UNPACKED_ALLOWANCE", limits.MB)
    assert "unpacks to more than 1 MB" in refusal("packed", pack(b"a" * 2 * limits.MB))


def test_files_and_lines_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "WHOLE_FILE_BYTES", limits.MB)
    monkeypatch.setattr(limits, "RECORD_BYTES", limits.MB)
    long = json_lines({"text": SANK, "notes": "a" * 3 * limits.MB}, {"text": HELD})
    assert "limit of 1 MB" in refusal("a.csv", "text\n" + "a" * 2 * limits.MB)
    rejection, article = read("a.jsonl", long)
    assert (rejection.place, article.text) == ("a.jsonl line 1", HELD)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \n", "empty"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(100), "not in a format"),
        ("a.pdf", b"Access denied", "not such a file"),
        ("a.pdf", b"%PDF-1.4 and no more", "cannot be read as a PDF"),
        ("a.docx", b"PK\x03\x04", "end is missing"),
        ("a.msg", b"\xd0\xcf\x11\xe0", "Outlook"),
        ("a.csv", b"id,text\n", "holds no articles"),
        ("a.csv", b"town,people\nPort Ellis,300\n", '"town", "people"'),
    ],
)
def test_a_file_that_gives_nothing_says_why(name, content, cause):
    assert cause in refusal(name, content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", json_lines({"text": SANK, "published": "2021-03-14"}).encode()),
        ("a.csv", f'date,text\n14/03/2021,"{SANK}"\n'.encode()),
        ("a.xml", f"<nitf><body><body.content><p>{SANK}</p></body.content></body></nitf>".encode()),
        ("a.pdf", pdf_file([SANK])),
        ("a.rtf", rtf_file([SANK])),
        ("a.zip", zipped({"a.txt": SANK})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_always_has_an_outcome_that_can_be_stored(name, content):
    assert len(articles(name, content)) == 1
    chance = random.Random(0)
    for _ in range(60):
        at = chance.randrange(len(content))
        items = read(name, content[:at] + chance.randbytes(2) + content[at + chance.randrange(20) :])
        assert items
        assert all(b"\0" not in (str(i) if isinstance(i, Rejection) else i.text).encode() for i in items)
