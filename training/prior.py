"""Rebuild the verb-order prior: `python -m training.prior`."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from benchmarks.analysed import analysed
from newsline.coref.embedding import embed
from newsline.timeline.analysis import Analysis
from newsline.timeline.articles import Article
from newsline.timeline.learning.embeddings import fit_embeddings
from newsline.timeline.prior import TABLE, VerbOrder
from training.corpora import DEFAULT_FOLDER, news_records

CLUSTERS = 150
LEAST_ARTICLES = 2.5  # a rarer pair is left to its clusters


def count_orders(analyses: Iterable[Analysis]) -> dict[tuple[str, str], float]:
    """An article has one vote on two lemmas, shared out as the mean of its scores for them."""
    counts: dict[tuple[str, str], float] = defaultdict(float)
    for analysis in analyses:
        shares = defaultdict(list)
        for pair in analysis.pairs:
            first, second = analysis.mentions[pair.left].lemma, analysis.mentions[pair.right].lemma
            if first != second:
                shares[first, second].append(pair.before)
                shares[second, first].append(pair.after)
        for lemmas, scores in shares.items():
            counts[lemmas] += sum(scores) / len(scores)
    return dict(counts)


def cluster_lemmas(counts: dict[tuple[str, str], float]) -> dict[str, int]:
    from sklearn.cluster import KMeans

    uses: dict[str, int] = defaultdict(int)
    for first, _ in counts:
        uses[first] += 1
    lemmas = sorted(uses)
    weights = np.sqrt([uses[lemma] for lemma in lemmas])
    labels = KMeans(CLUSTERS, n_init=1, random_state=0).fit_predict(embed(lemmas), sample_weight=weights)
    return dict(zip(lemmas, labels.tolist(), strict=True))


def tabulate(counts: dict[tuple[str, str], float], clusters: dict[str, int]) -> VerbOrder:
    size = max(clusters.values()) + 1
    by_cluster = np.zeros((size, size))
    for (first, second), count in counts.items():
        by_cluster[clusters[first], clusters[second]] += count
    common = {pair: count for pair, count in counts.items() if count + counts[pair[::-1]] >= LEAST_ARTICLES}
    return VerbOrder(common, clusters, by_cluster.tolist(), fit_embeddings(common))


@click.command()
@click.option("--corpora", type=Path, default=DEFAULT_FOLDER, help="The folder of the corpora.")
@click.option("--since", default="2016-06-01", help="The day of the first AllSides article to read.")
@click.option("--count", default=1500, help="How many consecutive articles to read.")
@click.option("--output", type=Path, default=TABLE)
def main(corpora: Path, since: str, count: int, output: Path) -> None:
    records = [record for record in news_records(corpora, "allsides") if record["published"] >= since][:count]
    articles = (
        Article(r["text"], r["id"], published=date.fromisoformat(r["published"][:10])) for r in tqdm(records)
    )
    counts = count_orders(analysed(article).analysis for article in articles)
    output.parent.mkdir(exist_ok=True)
    tabulate(counts, cluster_lemmas(counts)).save(output)


if __name__ == "__main__":
    main()
