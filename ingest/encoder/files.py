"""The files that make up an encoder, and where the shipped ones are."""

from functools import cache
from hashlib import sha256
from pathlib import Path

MODEL_FOLDER = Path(__file__).parent.parent / "models" / "encoder"
# VERSION holds a digest of the shipped graphs. A fine-tuned encoder keeps that of the one it started from.
WORDS, PAIRS, PIECES, VERSION = ENCODER_FILES = ("words.onnx", "pairs.onnx", "pieces.json", "version.txt")
MENTION_HEAD = MODEL_FOLDER.parent / "mentions.npz"


def encoder_version() -> bytes:
    return (MODEL_FOLDER / VERSION).read_bytes().strip()


@cache
def shipped_version() -> str:
    """Changes with the weights that analyses depend on."""
    return sha256(encoder_version() + MENTION_HEAD.read_bytes()).hexdigest()[:12]
