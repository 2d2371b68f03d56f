"""A vector for each mention, close to those of other mentions of its event.

The encoder's own vector comes from the trigger alone. A small head adds what its arguments and sentence say.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from newsline.ingest.encoder.files import MENTION_HEAD
from newsline.ingest.encoder.reading import Floats, Reading
from newsline.timeline.analysis import Argument
from newsline.timeline.words import Word

HEAD_SHARE = 0.7  # of the cosine between two vectors


def mention_vectors(
    reading: Reading, triggers: Sequence[Word], arguments: Sequence[Sequence[Argument]]
) -> list[bytes]:
    if not triggers:
        return []
    hidden, hidden_bias, output, output_bias = _layers()
    inner = np.maximum(head_inputs(reading, triggers, arguments) @ hidden + hidden_bias, 0)
    vectors = joined(reading.mention_vectors[[word.index for word in triggers]], inner @ output + output_bias)
    return [row.tobytes() for row in np.rint(vectors * 127).astype(np.int8)]


def head_inputs(
    reading: Reading, triggers: Sequence[Word], arguments: Sequence[Sequence[Argument]]
) -> Floats:
    vectors = reading.vectors
    sentences = [vectors[own[0].index : own[-1].index + 1].mean(axis=0) for own in reading.sentences]
    rows = []
    for trigger, own in zip(triggers, arguments, strict=True):
        words = [word.index for argument in own for word in reading.words_in(argument.span)]
        participants = vectors[words].sum(axis=0) / max(len(words), 1)
        rows.append(np.concatenate([vectors[trigger.index], participants, sentences[trigger.sentence]]))
    return np.array(rows, np.float32)


def joined(plain: Floats, refined: Floats) -> Floats:
    """Of unit length, as `plain` is."""
    unit = refined / np.linalg.norm(refined, axis=1, keepdims=True)
    return np.hstack([(1 - HEAD_SHARE) ** 0.5 * plain, HEAD_SHARE**0.5 * unit])


@cache
def _layers() -> list[Floats]:
    with np.load(MENTION_HEAD) as stored:
        return [layer.astype(np.float32) for layer in stored.values()]
