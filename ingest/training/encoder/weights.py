"""From the shipped ONNX graphs to a network of floats, and from that network back into the graphs."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import numpy_helper
from transformers import BertConfig, BertModel

from newsline.ingest.encoder.files import MODEL_FOLDER, PAIRS, PIECES, VERSION, WORDS, encoder_version
from newsline.ingest.training.encoder.network import Network

MINILM = BertConfig(hidden_size=384, num_hidden_layers=12, num_attention_heads=12, intermediate_size=1536)
GRID = "_quantized"
TRANSPOSED = "_Transposed"
LARGEST_STEP = 64  # seven bits: eight overflow on processors without VNNI
# The export folds the one token type that is used into a constant of no telling name.
TOKEN_TYPES, FOLDED = "trunk.embeddings.token_type_embeddings.weight", "onnx::Add"

Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Stored:
    """A parameter in a graph: floats, or integers that stand for `(n - zero) * scale`."""

    tensor: onnx.TensorProto
    scale: Floats | None = None
    zero: Floats | float = 0.0

    def read(self) -> Floats:
        values = numpy_helper.to_array(self.tensor).astype(np.float32)
        if self.scale is not None:
            values = (values - self.zero) * self.scale
        return values.T if TRANSPOSED in self.tensor.name else values

    def write(self, values: Floats, draw: np.random.Generator) -> None:
        """Fine-tuning moves most weights by less than half a step, which plain rounding would undo."""
        values = values.T if TRANSPOSED in self.tensor.name else values
        if self.scale is not None:
            values = np.floor(values / self.scale + self.zero + draw.random(values.shape))
            if TRANSPOSED in self.tensor.name:
                values = values.clip(-LARGEST_STEP, LARGEST_STEP)
        kind = numpy_helper.to_array(self.tensor).dtype
        self.tensor.CopyFrom(numpy_helper.from_array(values.astype(kind), self.tensor.name))


class ShippedWeights:
    def __init__(self) -> None:
        self._graphs = {name: onnx.load(MODEL_FOLDER / name) for name in (WORDS, PAIRS)}
        self._stored = dict(_parameters(self._graphs[WORDS], "")) | dict(
            _parameters(self._graphs[PAIRS], "pairs.")
        )

    def network(self) -> Network:
        network = Network(BertModel(MINILM, add_pooling_layer=False))
        weights = {name: torch.from_numpy(stored.read()) for name, stored in self._stored.items()}
        weights[TOKEN_TYPES] = weights[TOKEN_TYPES].expand(2, -1)
        network.load_state_dict(weights)
        return network.eval()

    def files(self, trained: Network) -> dict[str, bytes]:
        """The encoder's files with the weights of `trained`. Frozen ones stay the same to the bit."""
        draw = np.random.default_rng(0)
        for name, parameter in trained.named_parameters():
            if parameter.requires_grad:
                self._stored[name].write(parameter.detach().numpy(), draw)
        graphs = {name: graph.SerializeToString() for name, graph in self._graphs.items()}
        return graphs | {PIECES: (MODEL_FOLDER / PIECES).read_bytes(), VERSION: encoder_version()}


def _parameters(graph: onnx.ModelProto, prefix: str) -> Iterator[tuple[str, Stored]]:
    tensors = {tensor.name: tensor for tensor in graph.graph.initializer}
    for name, tensor in tensors.items():
        stem = name.removesuffix(GRID)
        parameter = prefix + stem.removeprefix("network.").removesuffix(TRANSPOSED)
        if name.startswith(FOLDED):
            yield TOKEN_TYPES, Stored(tensor)
        elif name.endswith(GRID):
            scale, zero = (tensors[f"{stem}_{part}"] for part in ("scale", "zero_point"))
            yield parameter, Stored(tensor, Stored(scale).read(), Stored(zero).read())
        elif name.endswith((".weight", ".bias")):
            yield parameter, Stored(tensor)
