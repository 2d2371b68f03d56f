"""Rebuild the verb-order prior: `python -m training.prior DATABASE`, after an ingest of AllSides."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from newsline.coref.embedding import embed
from newsline.db.articles import every_analysis
from newsline.db.database import Database
from newsline.timeline.analysis import Analysis, PairScore
from newsline.timeline.learning.embeddings import fit_embeddings
from newsline.timeline.learning.roles import Casting, with_shared_roles, without_role
from newsline.timeline.prior import TABLE, VerbOrder

Counts = dict[tuple[str, str], float]  # articles in which the first started before the second

PLAIN_LEMMA = re.compile(r"[a-z][a-z -]{1,24}")  # not an address or a run-together that passed for an event
CLUSTERS = 150
LEAST_ARTICLES = 2.5  # a rarer pair is left to its clusters


def count_orders(analyses: Iterable[Analysis]) -> Counts:
    """An article has one vote on two lemmas, shared out as the mean of its scores for them."""
    counts: Counts = defaultdict(float)
    for analysis in analyses:
        shares = defaultdict(list)
        for (first, second), pair in _named_pairs(analysis):
            shares[first, second].append(pair.before)
            shares[second, first].append(pair.after)
        for names, scores in shares.items():
            counts[names] += sum(scores) / len(scores)
    return dict(counts)


def _named_pairs(analysis: Analysis) -> Iterator[tuple[tuple[str, str], PairScore]]:
    """Each pair under its lemmas, and once more under the roles of a participant that they share."""
    casting = Casting(analysis.entities)
    casts = [casting.cast(mention.arguments) for mention in analysis.mentions]
    for pair in analysis.pairs:
        lemmas = analysis.mentions[pair.left].lemma, analysis.mentions[pair.right].lemma
        if lemmas[0] != lemmas[1] and all(map(PLAIN_LEMMA.fullmatch, lemmas)):
            yield lemmas, pair
            if names := with_shared_roles(lemmas, casts[pair.left], casts[pair.right]):
                yield names, pair


def _of_lemmas(counts: Counts) -> Counts:
    return {pair: count for pair, count in counts.items() if without_role(pair[0]) == pair[0]}


def cluster_lemmas(counts: Counts) -> dict[str, int]:
    from sklearn.cluster import KMeans

    uses: dict[str, int] = defaultdict(int)
    for first, _ in _of_lemmas(counts):
        uses[first] += 1
    lemmas = sorted(uses)
    weights = np.sqrt([uses[lemma] for lemma in lemmas])
    labels = KMeans(CLUSTERS, n_init=1, random_state=0).fit_predict(embed(lemmas), sample_weight=weights)
    return dict(zip(lemmas, labels.tolist(), strict=True))


def tabulate(counts: Counts, clusters: dict[str, int]) -> VerbOrder:
    size = max(clusters.values()) + 1
    by_cluster = np.zeros((size, size))
    for (first, second), count in _of_lemmas(counts).items():
        by_cluster[clusters[first], clusters[second]] += count
    common = {pair: count for pair, count in counts.items() if count + counts[pair[::-1]] >= LEAST_ARTICLES}
    return VerbOrder(_of_lemmas(common), clusters, by_cluster.tolist(), fit_embeddings(common))


@click.command()
@click.argument("database")
@click.option("--output", type=Path, default=TABLE)
def main(database: str, output: Path) -> None:
    """Count over the articles that were ingested into DATABASE."""
    with Database(database) as opened, opened.reading() as connection:
        counts = count_orders(tqdm(every_analysis(connection), mininterval=10))
    tabulate(counts, cluster_lemmas(counts)).save(output)


if __name__ == "__main__":
    main()
