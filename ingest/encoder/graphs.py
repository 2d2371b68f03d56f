"""An encoder's ONNX graphs, ready to run."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from newsline.ingest.encoder.files import MODEL_FOLDER, PAIRS, PIECES, WORDS
from newsline.ingest.encoder.windows import Windower


@dataclass(frozen=True, slots=True)
class Graphs:
    windower: Windower
    words: Any
    pairs: Any


@cache
def shipped_graphs() -> Graphs:
    return _graphs(MODEL_FOLDER / WORDS, MODEL_FOLDER / PAIRS, (MODEL_FOLDER / PIECES).read_bytes())


def graphs_of(files: Mapping[str, bytes]) -> Graphs:
    return _graphs(files[WORDS], files[PAIRS], files[PIECES])


def _graphs(words: Path | bytes, pairs: Path | bytes, pieces: bytes) -> Graphs:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Articles are spread over processes, which scales better than threads do.
    options.intra_op_num_threads = 1
    sessions = (
        onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        for graph in (words, pairs)
    )
    return Graphs(Windower(Tokenizer.from_buffer(pieces)), *sessions)
