"""The rules by which words make pieces, and pieces make larger ones."""

from functools import cache

from newsline.ingest.times.chart import Grammar
from newsline.ingest.times.grammar import amounts, clocks, dates, relatives

# The symbols that stand for a whole expression, from the surest to the least sure. A FAINT_PIECE counts
# only where its surroundings vouch for it, and a LOOSE_END only as one end of a range.
EXPRESSIONS = ("IMPOSSIBLE", "WHEN", "OTHER", "AMOUNT", "FAINT_PIECE", "LOOSE_END")


@cache
def grammar() -> Grammar:
    return Grammar([*amounts.RULES, *dates.RULES, *relatives.RULES, *clocks.RULES])
