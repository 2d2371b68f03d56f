"""Write a trained network as the two int8 ONNX graphs that the product runs."""

import hashlib
import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from newsline.ingest.encoder.files import PAIRS, PIECES, VERSION, WORDS
from newsline.ingest.training.encoder.network import Network


class WindowPass(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, pieces: Tensor, shapes: Tensor, firsts: Tensor, sentences: Tensor
    ) -> tuple[Tensor, ...]:
        words = self.network.trunk(pieces, shapes, torch.arange(pieces.shape[0]), None)[firsts]
        arcs, deprels = self.network.parser(words, sentences, None)
        mentions = functional.normalize(self.network.mention(words))
        return words, self.network.tagger(words), arcs, deprels, mentions


def write_graph(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {0: f"{name}_count"} for name in inputs},
        opset_version=20,
        dynamo=False,
    )


def export(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pieces, words = torch.arange(9), torch.arange(5)
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, WORDS)
        inputs = {"pieces": pieces, "shapes": pieces % 4, "firsts": words, "sentences": words // 3}
        write_graph(WindowPass(network), inputs, ["words", "tags", "arcs", "deprels", "mentions"], full)
        # Seven-bit weights: eight overflow on processors without VNNI.
        quantize_dynamic(
            full,
            folder / WORDS,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    inputs = {
        "words": torch.zeros(7, network.trunk.size),
        "left": words,
        "right": words + 1,
        "distances": words,
    }
    write_graph(network.pairs, inputs, ["scores"], folder / PAIRS)
    tokenizer.save(str(folder / PIECES), pretty=False)
    digest = hashlib.sha256((folder / WORDS).read_bytes() + (folder / PAIRS).read_bytes())
    (folder / VERSION).write_text(digest.hexdigest()[:12] + "\n", encoding="utf-8")
