"""The product's TimeML links for a labelled document."""

from benchmarks.relations.documents import Document, matches
from benchmarks.relations.pairs import with_prior
from newsline.ingest.features.documents import CREATION_TIME
from newsline.ingest.tlinks import as_links, consistent_links, link_scores
from newsline.timeline.learning.inference import best_alone
from newsline.timeline.links import Link


def found_links(document: Document, *, ilp: bool, prior: float) -> list[Link]:
    """The product's links under the ids of the gold tags that their ends overlap."""
    analysis, gold = document.report.analysis, document.gold
    lemmas = {f"e{n}": mention.lemma for n, mention in enumerate(analysis.mentions, 1)}
    scores = with_prior(link_scores(document.reading, analysis, document.article.published), lemmas, prior)
    links = (
        consistent_links(scores, analysis, document.article.published)
        if ilp
        else as_links(best_alone(scores))
    )
    assert gold.creation_time
    ids = {CREATION_TIME: gold.creation_time.id}
    ids |= {f"e{place + 1}": eid for eid, place in document.mention_of.items()}
    ids |= {
        f"t{place + 1}": tid for tid, place in matches(gold.times, [t.span for t in analysis.times]).items()
    }

    def gold_id(end: str) -> str:
        return ids.get(end, f"unmatched {end}")

    return [Link(gold_id(link.source), gold_id(link.target), link.relation) for link in links]
