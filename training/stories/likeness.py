"""Fit the network that says whether two stories are one, on the choices that grouping really faces."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np
from sklearn.neural_network import MLPClassifier

from newsline.coref.copies import find_copies
from newsline.coref.stories import ArticleProfile, profile_article
from newsline.coref.stories.grouping import grow_stories
from newsline.coref.stories.likeness import NETWORK, Story, comparisons
from training.corpora.incidents import Labelled, ecb_articles, gva_articles

Stream = list[tuple[ArticleProfile, str]]


def streams(corpora: Path) -> Iterator[Stream]:
    """The training incidents as they are, and made harder in the ways that other collections differ."""
    chance = random.Random(0)
    gva, ecb = gva_articles(corpora, "train"), ecb_articles(corpora, "train")
    # Two look-alike incidents in one week.
    same_week = [(replace(a, published=date(2020, 6, 1) + timedelta(chance.randrange(5))), i) for a, i in ecb]
    for articles in (gva, ecb, same_week):
        for characters in (None, 500):
            yield _profiled([(replace(a, text=a.text[:characters]), i) for a, i in articles])
    # Four years folded into a few months, as in a larger collection, and the same with no dates at all.
    yield _profiled(_crowded(gva))
    yield _profiled([(replace(a, published=None), i) for a, i in gva])


def _crowded(articles: Labelled) -> Labelled:
    shifts: dict[str, timedelta] = {}
    moved = []
    for article, incident in articles:
        assert article.published
        shift = shifts.setdefault(
            incident, timedelta(article.published.toordinal() // 364 * 364 - 736_000 // 364 * 364)
        )
        moved.append((replace(article, published=article.published - shift), incident))
    return moved


def _profiled(articles: Labelled) -> Stream:
    return [(profile_article(article.external_id, article), incident) for article, incident in articles]


def choices(stream: Stream) -> list[tuple[list[float], bool]]:
    """Grow the stories with the gold answers, and keep every comparison that was asked for."""
    incident = {profile.id: incident for profile, incident in stream}
    asked = []

    def oracle(story: Story, others: Sequence[Story]) -> list[float]:
        answers = [incident[story.articles[0]] == incident[other.articles[0]] for other in others]
        asked.extend((comparisons(story, o), same) for o, same in zip(others, answers, strict=True))
        return [1.0 if same else -1.0 for same in answers]

    profiles = sorted((profile for profile, _ in stream), key=lambda profile: profile.precedence)
    copies = find_copies(profiles)
    grow_stories([profile for profile in profiles if profile.id not in copies], oracle)
    return asked


def fit_likeness(training: Sequence[Stream]) -> None:
    rows, answers = zip(*(choice for stream in training for choice in choices(stream)), strict=True)
    inputs = np.array(rows)
    mean, spread = inputs.mean(0), inputs.std(0)
    network = MLPClassifier((16,), alpha=0.05, batch_size=512, learning_rate_init=0.004, random_state=0)
    network.fit((inputs - mean) / spread, answers)
    hidden = network.coefs_[0] / spread[:, None]
    layers = (
        hidden,
        network.intercepts_[0] - mean @ hidden,
        network.coefs_[1][:, 0],
        network.intercepts_[1][0],
    )
    NETWORK.write_text(json.dumps([np.round(layer, 5).tolist() for layer in layers]) + "\n", encoding="utf-8")
