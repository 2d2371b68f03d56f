"""One article that makes a stage raise."""

import pkgutil
from collections.abc import Iterator
from functools import partial
from unittest.mock import patch

from benchmarks.commands import write_records
from benchmarks.faults.newsroom import DELIVERY, DEMO, Newsroom, state_of
from benchmarks.faults.victims import run_forked
from newsline.ui.cli.terminal import SOME_REJECTED

STAGES = (
    "newsline.ingest.analysis.find_times",
    "newsline.coref.stories.profile_article",
    "newsline.coref.entities.link_entities",
    "newsline.coref.events.merge_mentions",
    "newsline.timeline.assembly.assemble",
)
CULPRIT, ITS_WORD = DEMO["water-06"], "Conrad"


def spoiled_ingests(room: Newsroom) -> Iterator[str]:
    delivery = write_records([CULPRIT, *DELIVERY], room.delivery.with_name("spoiled.jsonl"))
    with room.database(postgresql=False) as address:
        run_forked(["ingest", room.delivery, "--db", address])
        without = state_of(address)
    for stage in STAGES:
        with room.database(postgresql=False) as address:
            outcome = run_forked(["ingest", delivery, "--db", address], prepare=partial(_break, stage))
            if outcome.status != SOME_REJECTED or f"article {CULPRIT['id']}" not in outcome.output:
                yield f"{stage}: the article is not reported, in {outcome.output!r}"
            elif state_of(address) != without:
                yield f"{stage}: the others are not stored as they would be without it"


def _break(stage: str) -> None:
    real = pkgutil.resolve_name(stage)

    def breaking(*arguments: object, **options: object) -> object:
        if ITS_WORD in repr(arguments):
            raise ZeroDivisionError("a fault")
        return real(*arguments, **options)

    patch(stage, breaking).start()
