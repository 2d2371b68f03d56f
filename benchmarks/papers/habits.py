"""TemProb itself: the pairs of Ning's tables 3 and 4, and how well it orders labelled pairs unaided."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.papers.corpus import Corpus, beside, between_events
from newsline.timeline.learning.habits import habit
from newsline.timeline.learning.roles import with_shared_roles
from newsline.timeline.prior import Estimate, verb_order
from training.corpora import timebank

# The paper's percentages or counts of before and of after.
TABLE_3 = {
    ("accept", "determine"): (42, 26),
    ("ask", "help"): (86, 9),
    ("attend", "schedule"): (1, 82),
    ("accept", "propose"): (10, 77),
    ("die", "explode"): (14, 83),
}
TABLE_4 = {
    ("chop", "taste"): (133, 8),
    ("concern", "protect"): (110, 10),
    ("conspire", "kill"): (113, 6),
    ("debate", "vote"): (48, 5),
    ("dedicate", "promote"): (67, 7),
    ("fight", "overthrow"): (98, 8),
    ("achieve", "desire"): (7, 104),
    ("admire", "respect"): (7, 121),
    ("clean", "contaminate"): (3, 82),
    ("defend", "accuse"): (13, 160),
    ("die", "crash"): (8, 223),
    ("overthrow", "elect"): (3, 100),
}


def tables_3_and_4() -> Iterator[Figure]:
    for number, table in ((3, TABLE_3), (4, TABLE_4)):
        for (first, second), (before, after) in table.items():
            share, tally = verb_order().share_before(first, second), verb_order().tally(first, second)
            name = f"Ning {number}, {first} before {second}, % ({tally.before + tally.after:.0f} articles)"
            yield beside(name, 100 * share, 100 * before / (before + after))
    yield beside("Ning 4, extreme pairs", len(verb_order().extreme_pairs()), 7000)


def prior_alone(corpus: Corpus) -> Iterator[Figure]:
    """On MATRES's before and after pairs, in articles that the encoder which made the counts never saw."""
    documents = (
        corpus.split("platinum") + corpus.split("dense-test") if corpus.is_test else corpus.split("dev")
    )
    ordered = [
        (document, link)
        for document in between_events(documents, timebank.matres(corpus.folder))
        for link in document.links
        if link.relation in ("before", "after")
    ]
    sharing = [(d, link) for d, link in ordered if with_shared_roles(("", ""), *map(d.cast, link.pair))]
    for what, pairs in (
        (f"{len(ordered)} pairs", ordered),
        (f"{len(sharing)} with a shared argument", sharing),
    ):
        as_told = 100 * sum(link.relation == "before" for _, link in pairs) / len(pairs)
        for estimate in Estimate:
            # Where the prior knows nothing, the order of telling stands.
            right = sum(
                ((share := habit(d, link.pair, estimate)) is None or share >= 0.5)
                == (link.relation == "before")
                for d, link in pairs
            )
            name = f"TemProb alone, {what}, {estimate}"
            yield Figure(name, 100 * right / len(pairs), baseline=as_told, baseline_name="as told")
