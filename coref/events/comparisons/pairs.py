"""A batch of pairs of mentions, and what comparing them gives."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from newsline.coref.events.arrays import Flags, Floats, Indices, cosine, holds, overlap
from newsline.coref.events.table import MentionTable


class Comparison(NamedTuple):
    """`prior` is the weight to expect before training, which may change its size but not its sign."""

    name: str
    description: str  # comparisons with one description are shown as one reason
    prior: float
    values: NDArray[Any]


class Pairs:
    """A batch of pairs of rows, with what several comparisons need."""

    def __init__(self, table: MentionTable, left: Indices, right: Indices) -> None:
        self.table, self.left, self.right = table, np.minimum(left, right), np.maximum(left, right)

    def same(self, column: Indices) -> Flags:
        return np.asarray((column[self.left] == column[self.right]) & (column[self.left] >= 0))

    def differ(self, column: Indices) -> Flags:
        return self.both(column >= 0) & ~self.same(column)

    def both(self, flags: Flags) -> Flags:
        return flags[self.left] & flags[self.right]

    def either(self, flags: Flags) -> Flags:
        return flags[self.left] | flags[self.right]

    def one(self, flags: Flags) -> Flags:
        return flags[self.left] ^ flags[self.right]

    def cosine(self, matrix: Floats, rows: Indices | None = None) -> Floats:
        if rows is None:
            return cosine(matrix, self.left, self.right)
        return cosine(matrix, rows[self.left], rows[self.right])

    @property
    def sides(self) -> tuple[tuple[Indices, Indices], ...]:
        return (self.left, self.right), (self.right, self.left)

    @cached_property
    def same_stem(self) -> Flags:
        return self.same(self.table.stem)

    @cached_property
    def same_kind(self) -> Flags:
        return self.same_stem | (overlap(self.table.families, self.left, self.right) > 0)

    @cached_property
    def same_article(self) -> Flags:
        return self.same(self.table.article)

    @cached_property
    def same_sentence(self) -> Flags:
        return self.same(self.table.sentence)

    @cached_property
    def are_dated(self) -> Flags:
        return self.both(self.table.dates.published > 0)

    @cached_property
    def days_apart(self) -> Indices:
        """Between the two publications, of which the right is never the earlier; 0 if either is undated."""
        published = self.table.dates.published
        return np.asarray((published[self.right] - published[self.left]) * self.are_dated)

    @cached_property
    def dates_agree(self) -> Flags:
        stated = self.table.dates.stated
        return np.asarray(self.both(stated.is_closed) & (stated.gap(self.left, self.right) == 0))

    @cached_property
    def trigger_similarity(self) -> Floats:
        return self.cosine(self.table.trigger_meaning)

    @cached_property
    def wording(self) -> Floats:
        sentence = self.table.sentence
        return (
            overlap(self.table.sentence_words, sentence[self.left], sentence[self.right])
            * ~self.same_sentence
        )

    @cached_property
    def shared_arguments(self) -> Floats:
        return overlap(self.table.argument_words, self.left, self.right)

    @cached_property
    def shared_themes(self) -> Floats:
        return overlap(self.table.theme_words, self.left, self.right)

    @cached_property
    def agents_clash(self) -> Flags:
        return self._clash(self.table.agent, overlap(self.table.agent_words, self.left, self.right))

    @cached_property
    def themes_clash(self) -> Flags:
        return self._clash(self.table.theme, self.shared_themes)

    @cached_property
    def is_at_odds(self) -> Flags:
        """Much happens on one day, so a date is no evidence where the participants differ."""
        unshared: Flags = self.both(self.table.has_patient) & (self.shared_arguments == 0)
        return self.themes_clash | self.agents_clash | unshared

    def _clash(self, role: Indices, shared_words: Floats) -> Flags:
        """Both name someone in the role, and they do not just name the same two in other roles."""
        present = [holds(self.table.entities, other, role[own]) for own, other in self.sides]
        return np.asarray(self.differ(role) & (shared_words == 0) & ~(present[0] & present[1]))

    @cached_property
    def prominence(self) -> Floats:
        """ "The attack" and "the massacre" recall one incident; "the vote" and "the primary" need not."""
        table = self.table
        is_one = self.same_stem | self.both(table.is_once | table.is_incident)
        return np.minimum(table.prominence[self.left], table.prominence[self.right]) * is_one

    @property
    def may_be_main_event(self) -> Flags:
        return self.same_kind & (self.both(self.table.is_once) | (self.prominence >= 0.5))

    @cached_property
    def is_vague(self) -> Flags:
        """ "Said" and "took" tell nothing without what was said or taken."""
        return self.either(self.table.is_speech | self.table.is_light)


def above(values: Floats, floor: float) -> Floats:
    """From 0 at the floor to 1 at 1."""
    return np.asarray(np.maximum(values - floor, 0) / (1 - floor), np.float32)
