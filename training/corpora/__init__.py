"""Readers of the public corpora, shared by the recipes and the benchmarks."""

import json
import os
import tarfile
import tempfile
from pathlib import Path
from typing import Any

import click

from newsline.timeline.errors import NewslineError

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "newsline"
corpora_option = click.option(
    "--corpora", type=Path, default=Path("../shared/data"), help="The folder of the corpora."
)


def corpus(folder: Path, name: str) -> Path:
    """Return the folder of one corpus, unpacking `NAME.tar.xz` into the user's cache if need be."""
    for place in (folder / name, CACHE / name):
        if place.is_dir():
            return place
    archive = folder / f"{name}.tar.xz"
    if not archive.is_file():
        raise NewslineError(f"{folder} holds neither {name}/ nor {archive.name}. Name the corpora's folder.")
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch, tarfile.open(archive) as packed:
        packed.extractall(scratch, filter="data")
        Path(scratch, name).rename(CACHE / name)
    return CACHE / name


def rows(path: Path) -> list[list[str]]:
    """The lines of a tab-separated file that uses no quoting."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def news_records(folder: Path, name: str) -> list[dict[str, Any]]:
    """The articles of a JSON Lines corpus such as allsides, wikinews or gva-stories."""
    with (corpus(folder, name) / "articles.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
