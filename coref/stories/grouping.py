"""Articles join stories in the order of publication, so that new articles leave earlier decisions alone."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice

from newsline.coref.stories.likeness import compare, incident_odds
from newsline.coref.stories.profile import LENGTH, ArticleProfile
from newsline.coref.stories.running import running_odds
from newsline.coref.stories.story import Story
from newsline.coref.stories.twins import part_twins
from newsline.timeline.articles import ArticleId

STORIES_A_TERM = 12  # the index remembers the latest stories that used a term, which bounds the work
RETRIEVED = 8
CANDIDATES = 4
LARGEST_INCIDENT = 12  # pairs of articles
UNRELATED = 0.15  # a cosine
UNDATED_LEANING = 6.0
WORTH_A_SECOND_LOOK = -2.0  # log-odds

Judge = Callable[[Story, Sequence[Story], float], Sequence[float]]


def group_stories(
    profiles: Iterable[ArticleProfile], copies: Mapping[ArticleId, ArticleId]
) -> list[tuple[ArticleId, ...]]:
    """Every article is in one story, and a copy is in its original's. Stories and articles are by date."""
    ordered = sorted(profiles, key=lambda profile: profile.precedence)
    originals = [profile for profile in ordered if profile.id not in copies]
    story_of = grow_stories(originals, judge)
    grown: dict[Story, list[ArticleProfile]] = defaultdict(list)
    for profile in originals:
        grown[story_of[profile.id]].append(profile)
    first_of = {
        each.id: part[0].id for story in grown.values() for part in part_twins(story) for each in part
    }
    members: dict[ArticleId, list[ArticleId]] = defaultdict(list)
    for profile in ordered:
        members[first_of[copies.get(profile.id, profile.id)]].append(profile.id)
    return [tuple(articles) for articles in members.values()]


def judge(story: Story, others: Sequence[Story], crowding: float) -> list[float]:
    """The log-odds that each of the others is the same story."""
    comparisons = [compare(story, other, crowding) for other in others]
    return [
        max(odds + _allowance(story, other, comparison.cosine), running_odds(story, other, comparison.cosine))
        for other, comparison, odds in zip(others, comparisons, incident_odds(comparisons), strict=True)
    ]


def _allowance(left: Story, right: Story, cosine: float) -> float:
    """What the network's training incidents cannot teach it, in log-odds."""
    # A large story has something in common with everything, and the network has seen none so large.
    allowance = -math.log(max(len(left.articles) * len(right.articles) / LARGEST_INCIDENT, 1))
    if not (left.years and right.years):
        # With no dates to tell close look-alikes apart, joining two loses less than splitting one.
        allowance += UNDATED_LEANING * max(cosine - UNRELATED, 0)
    return allowance


def grow_stories(profiles: Sequence[ArticleProfile], judge: Judge) -> dict[ArticleId, Story]:
    """An article joins its likeliest story, which then takes in any runner-up that has become like it."""
    story_of: dict[ArticleId, Story] = {}
    index: dict[str, dict[ArticleId, int]] = defaultdict(dict)
    for profile in profiles:
        story = story_of[profile.id] = Story(profile)
        keys = _index_terms(profile)
        founders, crowding = _nearest(keys, index)
        # The founders of stories that have since merged lead to one story.
        rivals = list(dict.fromkeys(story_of[founder] for founder in founders))[:CANDIDATES]
        while rivals:
            ranked = sorted(
                zip(judge(story, rivals, crowding), rivals, strict=True), key=lambda pair: -pair[0]
            )
            if ranked[0][0] <= 0:
                break
            story, joined = sorted((ranked[0][1], story), key=lambda story: -len(story.articles))
            story.absorb(joined)
            story_of.update(dict.fromkeys(joined.articles, story))
            rivals = [rival for odds, rival in ranked[1:] if odds > WORTH_A_SECOND_LOOK]
        founder = story.articles[0]
        for key, weight in keys.items():
            holders = index[key]
            holders[founder] = max(holders.pop(founder, 0), weight)
            if len(holders) > STORIES_A_TERM:
                del holders[next(iter(holders))]
    return story_of


def _index_terms(profile: ArticleProfile) -> dict[str, int]:
    return dict(
        chain(
            islice(profile.words.items(), 16),
            islice(profile.figures.items(), 4),
            islice(profile.names.items(), 20),
        )
    )


def _nearest(
    keys: Mapping[str, int], index: Mapping[str, Mapping[ArticleId, int]]
) -> tuple[list[ArticleId], float]:
    """The founders of the stories that share the most weight, and roughly the cosine of the last of them."""
    votes: dict[ArticleId, int] = defaultdict(int)
    for key, weight in keys.items():
        for founder, held in index[key].items():
            votes[founder] += weight * held
    founders = sorted(votes, key=votes.__getitem__, reverse=True)[:RETRIEVED]
    return founders, votes[founders[-1]] / LENGTH**2 if len(founders) == RETRIEVED else 0.0
