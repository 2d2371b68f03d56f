"""The files that make up an encoder, and where the shipped ones are."""

from functools import cache
from pathlib import Path

MODEL_FOLDER = Path(__file__).parent.parent / "models" / "encoder"
WORDS, PAIRS, PIECES = ENCODER_FILES = ("words.onnx", "pairs.onnx", "pieces.json")


@cache
def shipped_version() -> str:
    return (MODEL_FOLDER / "version.txt").read_text(encoding="utf-8").strip()
