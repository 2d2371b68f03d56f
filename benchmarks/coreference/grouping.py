"""Story grouping: look-alike incidents, undated articles, and stories that run for months."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path

from benchmarks.coreference.scores import b_cubed
from benchmarks.figures import Figure
from newsline.coref.copies import find_copies
from newsline.coref.stories import group_stories, profile_article
from training.corpora.incidents import Labelled, ecb_articles, gva_articles
from training.corpora.timeline17 import TOPICS, topic_articles

BASELINE_COSINE = 0.3


def run(corpora: Path, split: str) -> Iterator[Figure]:
    topics = [(article, topic) for topic in TOPICS for article in topic_articles(corpora, topic)]
    yield _figure(f"gva-stories {split}", gva_articles(corpora, split), must=92, aim=97)
    yield _figure(f"ECB+ {split} subtopics, undated", ecb_articles(corpora, split))
    yield _figure("Timeline17 topics, not held out", topics)


def _figure(name: str, articles: Labelled, must: float | None = None, aim: float | None = None) -> Figure:
    profiles = [profile_article(article.external_id, article) for article, _ in articles]
    gold = _groups((article.external_id, incident) for article, incident in articles)
    ours = b_cubed(group_stories(profiles, find_copies(profiles)), gold)
    baseline = b_cubed(_linked_by_tf_idf(articles), gold)
    return Figure(f"Story grouping, {name}, B-cubed F1", ours, must, aim, baseline, "linked by tf-idf")


def _linked_by_tf_idf(articles: Labelled) -> list[list[str]]:
    from scipy.sparse.csgraph import connected_components
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = [f"{article.title or ''} {article.text}" for article, _ in articles]
    vectors = TfidfVectorizer(sublinear_tf=True, stop_words="english").fit_transform(texts)
    _, components = connected_components(vectors @ vectors.T > BASELINE_COSINE)
    return _groups(zip((article.external_id for article, _ in articles), components, strict=True))


def _groups(labels: Iterable[tuple[str, Hashable]]) -> list[list[str]]:
    groups = defaultdict(list)
    for article, label in labels:
        groups[label].append(article)
    return list(groups.values())
