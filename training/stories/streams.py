"""Collections of articles with known incidents, to grow stories from."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from string import ascii_lowercase

from newsline.coref.shingles import sketch
from newsline.coref.stories import ArticleProfile, profile_article
from newsline.coref.stories.lexicon import rarity
from newsline.coref.stories.likeness import RARE_NAME
from newsline.coref.stories.profile import LENGTH
from newsline.coref.stories.terms import Kind
from training.corpora.incidents import Labelled, ecb_articles, gva_articles

DELAYS = (0, 0, 1, 2, 13)  # weeks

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
    for _ in range(10):
        towns = _profiled(_in_small_towns(ecb, chance))
        yield from (_sampled(towns, 14, chance) for _ in range(10))
    # Small collections, in which an incident has only two or three reports.
    briefs = _profiled([(replace(a, text=a.text[:500]), i) for a, i in _delayed(same_week, chance)])
    follow_ups = _profiled([(replace(a, text=a.text[:600]), i) for a, i in delayed])
    whole = _profiled(same_week)
    for _ in range(30):
        yield _sampled(briefs, 20, chance) + _sampled(follow_ups, 12, chance)
        yield _sampled(whole, 20, chance)
        yield _templated(_sampled(briefs, 10, chance) + _sampled(follow_ups, 5, chance), chance)
    # Four years folded into one, as in a larger collection, and the same with no dates at all.
    yield _profiled(_crowded(gva))
    yield _profiled([(replace(a, published=None), i) for a, i in gva])


def _delayed(articles: Labelled, chance: random.Random) -> Labelled:
    """Follow-ups that take weeks or months, where the corpora's mostly take a day."""
    return [
        (replace(a, published=a.published and a.published + timedelta(weeks=chance.choice(DELAYS))), i)
        for a, i in articles
    ]


def _sampled(stream: Stream, incidents: int, chance: random.Random) -> Stream:
    reports = defaultdict(list)
    for profile, incident in stream:
        reports[incident].append((profile, incident))
    chosen = chance.sample([group for group in reports.values() if len(group) > 1], incidents)
    return [report for group in chosen for report in chance.sample(group, min(len(group), 3))]


def _crowded(articles: Labelled) -> Labelled:
    """Moved by whole weeks, so that weekdays hold."""
    shifts: dict[str, timedelta] = {}
    moved = []
    for article, incident in articles:
        assert article.published
        shift = shifts.setdefault(
            incident, timedelta(weeks=52 * ((article.published - date(2016, 1, 1)).days // 364))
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
        mentions = [f"It was in {town}."] * chance.randint(1, 3)
        if chance.random() < 0.3:
            mentions.append(f"So said {mayor}.")
        text = "\n".join([*mentions, _fewer_names(article.text[:500], chance)])
        briefs.append(
            (replace(article, text=text, published=start + timedelta(chance.randrange(10))), incident)
        )
    return briefs


def _fewer_names(text: str, chance: random.Random) -> str:
    """So that the town is at times the main name, as it is in a local brief."""
    dropped = 0.8 * chance.random() ** 0.5
    names = dict.fromkeys(word for word in text.split() if word.istitle())
    gone = {name for name in names if chance.random() < dropped}
    return " ".join(word for word in text.split() if word not in gone)


def _twinned(stream: Stream, chance: random.Random) -> Stream:
    """Give half of an incident's reports other names and figures: the same news from another town."""
    return [
        (_renamed(profile), f"{incident} twin") if chance.random() < 0.5 else (profile, incident)
        for profile, incident in stream
        if _names_enough(profile)
    ]


def _names_enough(profile: ArticleProfile) -> bool:
    """Whether it could be told from a twin."""
    return (
        math.hypot(*(w for name, w in profile.names.items() if rarity(Kind.NAME, name) > RARE_NAME))
        >= LENGTH / 2
    )


def _renamed(profile: ArticleProfile) -> ArticleProfile:
    """Household names and the days stay."""
    names = {name + "'" * (rarity(Kind.NAME, name) > 4): weight for name, weight in profile.names.items()}
    figures = {figure + "'" * ("/" not in figure): weight for figure, weight in profile.figures.items()}
    return replace(profile, names=names, figures=figures, sketch=sketch(f"{profile.id} twin"))


def _templated(stream: Stream, chance: random.Random) -> Stream:
    """Add a twin of each incident whose reports have most of the very same words."""
    twins = [
        (
            replace(
                _renamed(p),
                id=f"{p.id} twin",
                words={k + "'" * (chance.random() < 0.4): w for k, w in p.words.items()},
            ),
            f"{i} twin",
        )
        for p, i in stream
        if _names_enough(p)
    ]
    return stream + twins


def _profiled(articles: Labelled) -> Stream:
    return [(profile_article(article.external_id, article), incident) for article, incident in articles]
