"""Fit the network that says whether two stories are one, on the choices that grouping really faces."""

import json
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from string import ascii_lowercase

import torch

from newsline.coref.copies import find_copies
from newsline.coref.stories import ArticleProfile, profile_article
from newsline.coref.stories.grouping import grow_stories
from newsline.coref.stories.lexicon import rarity
from newsline.coref.stories.likeness import NETWORK, RARE_NAME, Comparison, compare
from newsline.coref.stories.profile import LENGTH
from newsline.coref.stories.story import Story
from newsline.coref.stories.terms import Kind
from training.corpora.incidents import Labelled, ecb_articles, gva_articles

HIDDEN = 6
STEPS = 500
DECAY = 2e-4

Stream = list[tuple[ArticleProfile, str]]


def streams(corpora: Path) -> Iterator[Stream]:
    """The training incidents as they are, and made harder in the ways that other collections differ."""
    chance = random.Random(0)
    gva, ecb = gva_articles(corpora, "train"), ecb_articles(corpora, "train")
    # Two look-alike incidents in one week.
    same_week = [(replace(a, published=date(2020, 6, 1) + timedelta(chance.randrange(5))), i) for a, i in ecb]
    delayed = _delayed(gva, chance)
    for articles in (gva, delayed, ecb, same_week):
        for characters in (None, 500):
            yield _profiled([(replace(a, text=a.text[:characters]), i) for a, i in articles])
    for articles in (gva, same_week):
        yield _twinned(_profiled([(replace(a, text=a.text[:700]), i) for a, i in articles]), chance)
    for _ in range(3):
        yield _profiled(_in_small_towns(ecb, chance))
    # Small collections, in which an incident has only two or three reports.
    briefs = _profiled([(replace(a, text=a.text[:500]), i) for a, i in _delayed(same_week, chance)])
    follow_ups = _profiled([(replace(a, text=a.text[:600]), i) for a, i in delayed])
    whole = _profiled(same_week)
    for _ in range(30):
        yield _sampled(briefs, 20, chance) + _sampled(follow_ups, 12, chance)
        yield _sampled(whole, 20, chance)
    # Four years folded into a few months, as in a larger collection, and the same with no dates at all.
    yield _profiled(_crowded(gva))
    yield _profiled([(replace(a, published=None), i) for a, i in gva])


def _delayed(articles: Labelled, chance: random.Random) -> Labelled:
    """Follow-ups that take a week or two, where the corpora's mostly take a day."""
    return [
        (replace(a, published=a.published and a.published + timedelta(7 * chance.randrange(3))), i)
        for a, i in articles
    ]


def _sampled(stream: Stream, incidents: int, chance: random.Random) -> Stream:
    reports = defaultdict(list)
    for profile, incident in stream:
        reports[incident].append((profile, incident))
    chosen = chance.sample([group for group in reports.values() if len(group) > 1], incidents)
    return [report for group in chosen for report in chance.sample(group, min(len(group), 3))]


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


def _in_small_towns(articles: Labelled, chance: random.Random) -> Labelled:
    """Briefs on unrelated topics that name the same town, and at times the same mayor."""
    settings: dict[str, tuple[str, str, date]] = {}
    briefs = []
    for article, incident in chance.sample(articles, len(articles) // 2):
        letter = ascii_lowercase[(int(incident.split("/")[1]) + 3 * incident.endswith("True")) % 7]
        start = date(2020, 6, 1) + timedelta(chance.choice((0, chance.randrange(400))))
        town, mayor, start = settings.setdefault(
            incident, (f"Or{letter}el Tarn{letter}", f"Iv{letter}o Bra{letter}k", start)
        )
        mentions = [f"It was in {town}."] * chance.randrange(3) + [f"So said {mayor}."] * (
            chance.random() < 0.3
        )
        text = "\n".join([*mentions, article.text[:500]])
        briefs.append(
            (replace(article, text=text, published=start + timedelta(chance.randrange(10))), incident)
        )
    return briefs


def _twinned(stream: Stream, chance: random.Random) -> Stream:
    """Give half of an incident's reports other names and figures: the same news from another town."""
    twinned = []
    for profile, incident in stream:
        if (
            sum(w * w for name, w in profile.names.items() if rarity(Kind.NAME, name) > RARE_NAME)
            < LENGTH**2 / 4
        ):
            continue  # it names too little to be told from its twin
        if chance.random() < 0.5:
            names = {name + "'" * (rarity(Kind.NAME, name) > 3): w for name, w in profile.names.items()}
            figures = {figure + "'" * ("/" not in figure): w for figure, w in profile.figures.items()}
            profile, incident = replace(profile, names=names, figures=figures), f"{incident} twin"
        twinned.append((profile, incident))
    return twinned


def _profiled(articles: Labelled) -> Stream:
    return [(profile_article(article.external_id, article), incident) for article, incident in articles]


def choices(stream: Stream) -> list[tuple[Comparison, bool]]:
    """Grow the stories with the gold answers, and keep every comparison that was asked for."""
    incident = {profile.id: incident for profile, incident in stream}
    asked = []

    def oracle(story: Story, others: Sequence[Story], crowding: float) -> list[float]:
        answers = [incident[story.articles[0]] == incident[other.articles[0]] for other in others]
        judged = [
            (compare(story, other, crowding), same) for other, same in zip(others, answers, strict=True)
        ]
        asked.extend(judged)
        # Like the network, it misses faint matches. That leaves pieces of one story to be joined later.
        return [
            1.0 if same and c.cosine > 0.3 else -1.0 if c.cosine > 0.2 else -math.inf for c, same in judged
        ]

    profiles = sorted((profile for profile, _ in stream), key=lambda profile: profile.precedence)
    copies = find_copies(profiles)
    grow_stories([profile for profile in profiles if profile.id not in copies], oracle)
    return asked


def fit_likeness(training: Sequence[Stream]) -> None:
    """Weights stay positive, so that the network cannot learn that sharing more makes stories less alike."""
    rows, answers = zip(*(choice for stream in training for choice in choices(stream)), strict=True)
    raw, wanted = torch.tensor(rows, dtype=torch.float32), torch.tensor(answers, dtype=torch.float32)
    mean, spread = raw.mean(0), raw.std(0)
    inputs = (raw - mean) / spread
    torch.manual_seed(0)
    shapes = (len(mean),), (len(mean), HIDDEN), (HIDDEN,), (HIDDEN,), ()
    layers = [(0.2 * torch.rand(shape)).requires_grad_() for shape in shapes]
    direct, hidden, hidden_bias, output, bias = layers
    size = Comparison._fields.index("size")
    optimiser = torch.optim.Adam(layers, lr=0.05)
    for _ in range(STEPS):
        optimiser.zero_grad()
        odds = inputs @ direct + torch.tanh(inputs @ hidden + hidden_bias) @ output + bias
        decay = DECAY * sum(weights.square().sum() for weights in (direct, hidden, output))
        (torch.nn.functional.binary_cross_entropy_with_logits(odds, wanted) + decay).backward()
        optimiser.step()
        for weights in (direct.data[:size], hidden.data[:size], output.data):
            weights.clamp_(min=0)
    direct, hidden = direct / spread, hidden / spread[:, None]
    unscaled = direct, hidden, hidden_bias - mean @ hidden, output, bias - mean @ direct
    rounded = [layer.double().round(decimals=5).tolist() for layer in unscaled]
    NETWORK.write_text(json.dumps(rounded) + "\n", encoding="utf-8")
