"""Trained models on disk: a few files of data, and a manifest with their checksums."""

from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from newsline.ingest.encoder.files import ENCODER_FILES
from newsline.ingest.readers import limits
from newsline.ingest.trained import LEARNER_FILES, SHIPPED, Models
from newsline.timeline.errors import NewslineError

MANIFEST = "newsline-models.json"
FORMAT = 1
KNOWN_FILES = frozenset((*ENCODER_FILES, *LEARNER_FILES))


class Format(msgspec.Struct):
    format: int


class Manifest(Format):
    files: dict[str, str]  # the SHA-256 of each
    training: dict[str, Any] = {}  # for people to read


def named_models(name: str | Path) -> Models:
    """A folder, or the word "shipped"."""
    return SHIPPED if name == "shipped" else read_models(Path(name))


def read_models(folder: Path) -> Models:
    if not folder.is_dir():
        raise NewslineError(f"There is no folder {folder}. Name one that `newsline train` wrote.")
    if not (folder / MANIFEST).is_file():
        raise NewslineError(f"{folder} has no {MANIFEST}, so `newsline train` did not write it.")
    try:
        written = _content(folder / MANIFEST)
        if (found := msgspec.json.decode(written, type=Format).format) != FORMAT:
            raise NewslineError(f"they have format {found}, and this Newsline reads {FORMAT}")
        checksums = msgspec.json.decode(written, type=Manifest).files
        if not checksums or not KNOWN_FILES.issuperset(checksums):
            raise NewslineError(f"{MANIFEST} lists other files than models")
        files = {name: _content(folder / name) for name in checksums}
        for name, content in files.items():
            if sha256(content).hexdigest() != checksums[name]:
                raise NewslineError(f"{name} is damaged, or was changed after training")
        models = Models.of(files)
        _try_out(models)
    except msgspec.DecodeError as error:
        raise _unusable(folder, f"{MANIFEST} is damaged ({error})") from error
    except NewslineError as error:
        raise _unusable(folder, str(error)) from error
    if models.is_outdated:
        raise NewslineError(
            f"The encoder in {folder} was tuned for another version of Newsline. Train it again."
        )
    return models


def check_destination(folder: Path) -> None:
    """Earlier models may be replaced; anything else is left alone."""
    if not folder.exists():
        if not folder.resolve().parent.is_dir():
            raise NewslineError(f"{folder} cannot be made, as there is no folder {folder.parent}.")
    elif not folder.is_dir():
        raise NewslineError(f"{folder} is a file. Name a folder for the models.")
    elif any(folder.iterdir()) and not (folder / MANIFEST).is_file():
        raise NewslineError(f"{folder} holds other files, and was left untouched. Name a new folder.")


def write_models(models: Models, folder: Path, training: dict[str, Any]) -> None:
    """All is written before any file gives way, so a full disk leaves earlier models whole."""
    check_destination(folder)
    checksums = {name: sha256(content).hexdigest() for name, content in models.files.items()}
    manifest = msgspec.json.format(msgspec.json.encode(Manifest(FORMAT, checksums, training))) + b"\n"
    files = {MANIFEST: manifest, **models.files}
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".newsline-", dir=folder) as unfinished:
        for name, content in files.items():
            Path(unfinished, name).write_bytes(content)
        for name in files:
            Path(unfinished, name).replace(folder / name)
    for name in KNOWN_FILES - files.keys():
        (folder / name).unlink(missing_ok=True)


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise NewslineError(f"{path.name} is missing")
    if path.stat().st_size > limits.WHOLE_FILE_BYTES:
        raise NewslineError(f"{path.name} is over {limits.WHOLE_FILE_BYTES // limits.MB} MB")
    return path.read_bytes()


def _try_out(models: Models) -> None:
    """Checksums show that the files are whole, not that they are the models that they are named for."""
    from newsline.ingest.encoder.reading import read
    from newsline.timeline.spans import Span

    _ = models.order, models.links
    try:
        if models.has_encoder:
            read("It rained", [[Span(0, 2), Span(3, 9)]], models.graphs).score_pairs([(0, 1)])
    except Exception as error:  # ONNX Runtime's errors have no narrower base
        raise NewslineError("the encoder is not one of Newsline's") from error


def _unusable(folder: Path, reason: str) -> NewslineError:
    return NewslineError(
        f"The models in {folder} cannot be used: {reason.rstrip('.')}. Copy them again, or train them again."
    )
