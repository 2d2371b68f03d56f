"""The models that articles are read with: the shipped ones, or a team's own in place of some."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from newsline.ingest.encoder import files as encoder

if TYPE_CHECKING:
    from newsline.ingest.encoder.graphs import Graphs
    from newsline.timeline.learning.model import Model

ORDER, LINKS = LEARNER_FILES = ("order.npz", "links.npz")


@dataclass(frozen=True, slots=True)
class Models:
    """Plain bytes, so that a database can keep them and a worker be sent them."""

    id: str | None = None  # None for the shipped models
    files: Mapping[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Models":
        parts = (name.encode() + sha256(files[name]).digest() for name in sorted(files))
        return cls(sha256(b"".join(parts)).hexdigest()[:12], files)

    @property
    def version(self) -> str:
        return model_version(self.id)

    @property
    def has_encoder(self) -> bool:
        return not self.files.keys().isdisjoint(encoder.ENCODER_FILES)

    @property
    def is_outdated(self) -> bool:
        """The shipped models that take the encoder's vectors fit only the encoder that ships with them."""
        return self.has_encoder and self.files.get(encoder.VERSION, b"").strip() != encoder.encoder_version()

    @property
    def graphs(self) -> "Graphs":
        from newsline.ingest.encoder.graphs import shipped_graphs

        return _graphs(self) if self.has_encoder else shipped_graphs()

    @property
    def order(self) -> "Model | None":
        """Rescores the order of events, for storylines."""
        return _learner(self, ORDER) if ORDER in self.files else None

    @property
    def links(self) -> "Model | None":
        """Labels the TLINKs of TimeML output."""
        return _learner(self, LINKS) if LINKS in self.files else None


SHIPPED = Models()


def model_version(models_id: str | None = None) -> str:
    """Part of each analysis's id. Trained models stand on the shipped ones, so it names both."""
    return encoder.shipped_version() + (f"+{models_id}" if models_id else "")


def trained_id(version: str) -> str | None:
    return version.partition("+")[2] or None


@lru_cache(4)
def _learner(models: Models, name: str) -> "Model":
    from newsline.timeline.learning.model import Model

    return Model.from_bytes(models.files[name])


@lru_cache(2)
def _graphs(models: Models) -> "Graphs":
    from newsline.ingest.encoder.graphs import graphs_of

    return graphs_of(models.files)
