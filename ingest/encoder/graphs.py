"""The shipped ONNX graphs, loaded once a process."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from newsline.ingest.encoder.windows import Windower

MODEL_FOLDER = Path(__file__).parent.parent / "models" / "encoder"


@dataclass(frozen=True, slots=True)
class Graphs:
    windower: Windower
    words: Any
    pairs: Any


@cache
def model_version() -> str:
    return (MODEL_FOLDER / "version.txt").read_text(encoding="utf-8").strip()


@cache
def graphs() -> Graphs:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Articles are spread over processes, which scales better than threads do.
    options.intra_op_num_threads = 1
    words, pairs = (
        onnxruntime.InferenceSession(MODEL_FOLDER / name, options, providers=["CPUExecutionProvider"])
        for name in ("words.onnx", "pairs.onnx")
    )
    return Graphs(Windower(Tokenizer.from_file(str(MODEL_FOLDER / "pieces.json"))), words, pairs)
