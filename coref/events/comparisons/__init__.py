"""The comparisons by which a pair of mentions is scored."""

from newsline.coref.events.comparisons.context import compare_contexts, compare_in_crowd, compare_positions
from newsline.coref.events.comparisons.pairs import Comparison, Pairs
from newsline.coref.events.comparisons.participants import compare_details, compare_participants
from newsline.coref.events.comparisons.timing import compare_dates, compare_publications
from newsline.coref.events.comparisons.triggers import compare_triggers

COMPARERS = (
    compare_triggers,
    compare_contexts,
    compare_participants,
    compare_details,
    compare_positions,
    compare_dates,
    compare_publications,
    compare_in_crowd,
)


def compare(pairs: Pairs) -> list[Comparison]:
    return [comparison for comparer in COMPARERS for comparison in comparer(pairs)]
