"""What sort of pair two mentions are. Traits are no evidence themselves, but set how much evidence counts."""

from typing import TYPE_CHECKING

import numpy as np

from newsline.coref.events.arrays import Floats, Indices, sizes
from newsline.timeline.analysis import Axis, Status

if TYPE_CHECKING:
    from newsline.coref.events.comparisons.pairs import Pairs
    from newsline.coref.events.table import MentionTable

UNREAL = (Axis.GENERIC, Axis.RECURRENT, Axis.HYPOTHESIS)
# Each count stops where the labelled stories stop, so that the model is never asked beyond them.
MOST_CROWD, MOST_OF_A_KIND, MOST_REPEATS, MOST_CAST, MOST_RECURRENCE = 1.2, 5.0, 2.5, 3.0, 2.5


def mention_traits(table: "MentionTable") -> Floats:
    """A row a mention, each column from 0 to about 1."""
    own = [
        (
            min(mention.depth, 3) / 3,
            mention.confidence,
            mention.status == Status.POSSIBLE,
            mention.event_class in ("STATE", "I_STATE"),
            mention.axis in UNREAL,
        )
        for _, mention in table.mentions
    ]
    kinds = table.topic.max() + 1
    named = np.unique(np.column_stack([table.topic, table.theme])[table.theme >= 0], axis=0)
    cast = np.log1p(np.bincount(named[:, 0], minlength=kinds))[table.topic]
    columns = (
        *(table.is_verb, table.is_recalled, table.freshness, table.is_plural, table.is_indefinite),
        *(table.dates.is_past, table.dates.is_ahead, table.dates.stated.is_closed),
        *(table.is_once, table.is_incident, table.is_speech, table.is_light, table.is_background),
        *(table.has_patient, table.theme >= 0, table.number == 1, table.prominence),
        np.minimum(sizes(table.argument_words), 6) / 6,
        1 / (1 + table.position / 3),
        np.minimum(_log_counts(table.topic), MOST_OF_A_KIND) / 3,
        np.minimum(_log_counts(table.article * kinds + table.topic), MOST_REPEATS) / 2,
        np.minimum(cast, MOST_CAST) / 2,
        np.minimum(table.recurrence, MOST_RECURRENCE) / 2,
    )
    return np.column_stack([np.array(own), *columns]).astype(np.float32)


def pair_traits(pairs: "Pairs") -> Floats:
    """The same whichever mention comes first."""
    table = pairs.table
    ours, theirs = table.traits[pairs.left], table.traits[pairs.right]
    sentences_apart = table.sentence[pairs.right] - table.sentence[pairs.left]
    columns = (
        *(np.minimum(ours, theirs), np.maximum(ours, theirs)),
        pairs.same_article,
        pairs.same_article / (1 + sentences_apart / 2),
        ~pairs.are_dated,
        np.log1p(np.minimum(pairs.days_apart, 365)) / 4,
        np.full(len(ours), min(table.crowd, MOST_CROWD)),
    )
    return np.column_stack(columns).astype(np.float32)


def _log_counts(keys: Indices) -> Floats:
    _, places, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return np.log(counts[places]).astype(np.float32)
