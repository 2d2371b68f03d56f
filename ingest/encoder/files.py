"""The files that make up an encoder, and where the shipped ones are."""

from functools import cache
from hashlib import sha256
from pathlib import Path

MODEL_FOLDER = Path(__file__).parent.parent / "models" / "encoder"
WORDS, PAIRS, PIECES = ENCODER_FILES = ("words.onnx", "pairs.onnx", "pieces.json")
MENTION_HEAD = MODEL_FOLDER.parent / "mentions.npz"


@cache
def shipped_version() -> str:
    """Changes with the weights that analyses depend on. The encoder is large, so its digest is on file."""
    encoder = (MODEL_FOLDER / "version.txt").read_bytes().strip()
    return sha256(encoder + MENTION_HEAD.read_bytes()).hexdigest()[:12]
