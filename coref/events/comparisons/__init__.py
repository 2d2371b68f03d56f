"""The comparisons by which a pair of mentions is scored."""

from newsline.coref.events.arrays import Indices
from newsline.coref.events.comparisons.context import compare_contexts, compare_in_crowd, compare_positions
from newsline.coref.events.comparisons.pairs import Comparison, Pairs
from newsline.coref.events.comparisons.participants import compare_details, compare_participants
from newsline.coref.events.comparisons.timing import compare_dates
from newsline.coref.events.comparisons.triggers import compare_triggers
from newsline.coref.events.table import MentionTable

COMPARERS = (
    compare_triggers,
    compare_contexts,
    compare_participants,
    compare_details,
    compare_positions,
    compare_dates,
    compare_in_crowd,
)


def compare(table: MentionTable, left: Indices, right: Indices) -> list[Comparison]:
    pairs = Pairs(table, left, right)
    return [comparison for comparer in COMPARERS for comparison in comparer(pairs)]
