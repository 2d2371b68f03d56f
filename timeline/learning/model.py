"""A trained model: what it says of a document, and its file, which holds only numbers and names."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from zipfile import BadZipFile
from zlib import error as BadCompression

import msgspec
import numpy as np
from scipy.special import softmax

from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.documents import Document
from newsline.timeline.learning.examples import Weights, as_scores
from newsline.timeline.learning.habits import regularised
from newsline.timeline.learning.inference import Inference, infer
from newsline.timeline.learning.labels import Labels
from newsline.timeline.learning.linking import APART, LINKED, chosen_pairs
from newsline.timeline.learning.settings import Settings
from newsline.timeline.links import Link, Pair, Scores
from newsline.timeline.order.algebra import START_POINTS, VAGUE, converse
from newsline.timeline.prior import Estimate

FORMAT = 1  # raise it when the features or the prior change, since old weights would then mean nothing


@dataclass(frozen=True, slots=True)
class Model:
    weights: Weights
    inference: Inference
    settings: Settings
    linking: Weights | None = None

    def shares(self, document: Document, pairs: Sequence[Pair]) -> Scores:
        """Each pair alone, with its ends in the order given."""
        standard = list(dict.fromkeys(map(document.standard, pairs)))
        bias = np.log([self.settings.vague_odds if label == VAGUE else 1.0 for label in self.weights.labels])
        shares = softmax(self.weights.scores(document, standard, self.settings) + bias, axis=1)
        scores = as_scores(shares, standard, self.weights.labels)
        if weight := self.settings.prior_weight:
            scores = regularised(scores, document, self.settings.prior or Estimate.COUNTS, weight)
        return {
            pair: scores.get(pair) or {converse(label): share for label, share in scores[pair[::-1]].items()}
            for pair in pairs
        }

    def start_shares(self, document: Document, pairs: Sequence[Pair]) -> Scores:
        """The same as `before`, `after`, `equal` and `vague` of the start points, summing to 1."""
        scores = {pair: dict.fromkeys([*START_POINTS, VAGUE], 0.0) for pair in pairs}
        for pair, shares in self.shares(document, pairs).items():
            for label, share in shares.items():
                scores[pair][Labels.STARTS.fold(label)] += share / sum(shares.values())
        return scores

    def label(self, document: Document, pairs: Sequence[Pair]) -> list[Link]:
        """One link for each pair, which may be `VAGUE`."""
        labels, scores = self.settings.labels, self.shares(document, pairs)
        found = infer(self.inference, scores, labels.algebra, document.known_in(labels))
        return [Link(*pair, label, scores[pair].get(label, 0.0)) for pair, label in found.items()]

    def choose_pairs(self, document: Document) -> list[Pair]:
        if self.linking is None:
            return document.candidates()
        return chosen_pairs(self.linking, document, self.settings)

    def to_bytes(self) -> bytes:
        arrays = {"features": self.weights.features, "weights": self.weights.values.astype(np.float32)}
        if self.linking is not None:
            arrays["linking_features"] = self.linking.features
            arrays["linking_weights"] = self.linking.values.astype(np.float32)
        header = msgspec.json.encode(_Header(FORMAT, self.weights.labels, self.inference, self.settings))
        file = BytesIO()
        np.savez_compressed(file, allow_pickle=False, header=np.frombuffer(header, np.uint8), **arrays)
        return file.getvalue()

    @staticmethod
    def from_bytes(content: bytes) -> "Model":
        try:
            with np.lib.npyio.NpzFile(BytesIO(content), allow_pickle=False) as file:
                header = msgspec.json.decode(file["header"].tobytes(), type=_Header)
                if header.format != FORMAT:
                    raise ValueError(f"it has format {header.format}, and this version reads {FORMAT}")
                if not {*header.labels} - {VAGUE} == header.settings.labels.algebra.keys():
                    raise ValueError("its labels are not those of its label set")
                linking = _weights(file, "linking_", (LINKED, APART)) if "linking_weights" in file else None
                return Model(_weights(file, "", header.labels), header.inference, header.settings, linking)
        except (BadZipFile, BadCompression, EOFError, KeyError, ValueError, msgspec.DecodeError) as error:
            raise NewslineError(
                f"not a relation model, or a damaged one: {error}. Train it again."
            ) from error


@dataclass(frozen=True, slots=True)
class _Header:
    format: int
    labels: tuple[str, ...]
    inference: Inference
    settings: Settings


def _weights(file: np.lib.npyio.NpzFile, prefix: str, labels: tuple[str, ...]) -> Weights:
    features, values = file[f"{prefix}features"], file[f"{prefix}weights"].astype(np.float64)
    if features.dtype != np.uint32 or values.shape != (*features.shape, len(labels)) or values.ndim != 2:
        raise ValueError("its weights do not fit its features")
    if not np.isfinite(values).all():
        raise ValueError("some weights are not numbers")
    return Weights(features, labels, values)
