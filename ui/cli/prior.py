"""`newsline prior`."""

from itertools import islice, zip_longest

import click

from newsline.ui.cli.terminal import say, say_table


@click.command()
@click.argument("verbs", nargs=-1, metavar="[VERB [VERB]]")
@click.option(
    "--limit", type=click.IntRange(1, 10**6), default=10, show_default=True, metavar="N", help="Rows."
)
def prior(verbs: tuple[str, ...], limit: int) -> None:
    """What usually comes before and after a verb, or which of two comes first.

    With no verb, it lists the pairs that nearly always come in one order. Two verbs may each name the part
    of a participant that they share: rob/agent arrest/patient.

    Example: newsline prior arrest charge
    """
    if len(verbs) > 2:
        raise click.UsageError('Give one verb or two. Quote a verb with a particle: "call off".')
    if len(verbs) == 2:
        _say_pair(*verbs)
    elif verbs:
        _say_habits(verbs[0], limit)
    else:
        _say_extremes(limit)


def _say_pair(one: str, other: str) -> None:
    from newsline.ui.api import verb_pair

    (first, second, before, after), estimates = verb_pair(one, other)
    say(f'"{first}" starts before "{second}" in {before:,.1f} articles, and after it in {after:,.1f}.')
    rows = (
        (name, "unknown", "") if share is None else (name, f"{share:.0%}", f"{1 - share:.0%}")
        for name, share in estimates.items()
    )
    say_table(("ESTIMATE", "BEFORE", "AFTER"), rows)


def _say_habits(verb: str, limit: int) -> None:
    from newsline.ui.api import verb_habits

    lemma, *sides = verb_habits(verb)
    columns = ([(name, f"{share:.1%}") for name, share in islice(side.items(), limit)] for side in sides)
    rows = ((*earlier, *later) for earlier, later in zip_longest(*columns, fillvalue=("", "")))
    say_table((f'BEFORE "{lemma}"', "SHARE", f'AFTER "{lemma}"', "SHARE"), rows)


def _say_extremes(limit: int) -> None:
    from newsline.timeline.prior import verb_order

    rows = (
        (a, b, f"{before:,.1f}", f"{after:,.1f}")
        for a, b, before, after in verb_order().extreme_pairs()[:limit]
    )
    say_table(("FIRST", "THEN", "ARTICLES", "THE OTHER WAY"), rows)
