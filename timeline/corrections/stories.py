"""Which articles make up a story, once names and analysts have had their say."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from newsline.timeline.articles import ArticleId
from newsline.timeline.corrections.actions import ON_ENTITIES, ON_EVENTS, Action, Correction
from newsline.timeline.corrections.following import article_of
from newsline.timeline.corrections.partition import Home, Partition, home_of


def on_current_versions(
    corrections: Iterable[Correction], successors: Mapping[ArticleId, ArticleId]
) -> list[Correction]:
    """Anchors that are whole articles pass to the articles' revisions."""
    return [
        replace(c, targets=tuple(tuple(successors.get(a, a) for a in anchors) for anchors in c.targets))
        for c in corrections
    ]


def correct_groups(
    groups: Iterable[Sequence[ArticleId]], names: Mapping[ArticleId, str], corrections: Sequence[Correction]
) -> list[tuple[ArticleId, ...]]:
    """Articles delivered under one name are one story, which the others of their groups join."""
    stories: dict[str | int, list[ArticleId]] = {}
    for number, group in enumerate(groups):
        common = home_of(sorted(group), names) or number
        for article in group:
            stories.setdefault(names.get(article, common), []).append(article)
    partition = Partition(stories.values())
    for correction in corrections:
        if correction.action is Action.MERGE_STORIES:
            partition.merge(*correction.targets)
        elif correction.action is Action.SPLIT_STORY:
            partition.split(*correction.targets)
        elif (
            correction.action is Action.MOVE and (story := partition.find(correction.targets[1])) is not None
        ):
            partition.move(correction.targets[0], story)
    return sorted(tuple(sorted(group)) for group in partition.groups if group)


def by_story(
    corrections: Iterable[Correction], homes: Mapping[ArticleId, Home]
) -> dict[Home, list[Correction]]:
    """The corrections that bear on each story. `homes` covers the articles' earlier versions too."""
    homes = dict(homes)
    found: dict[Home, list[Correction]] = {}
    for correction in corrections:
        articles = [article_of(anchor) for anchors in correction.targets for anchor in anchors]
        if correction.action in ON_EVENTS | ON_ENTITIES:
            for story in {homes[article] for article in articles if article in homes}:
                found.setdefault(story, []).append(correction)
        elif (
            correction.action in (Action.ADD, Action.TITLE) and (home := home_of(articles, homes)) is not None
        ):
            found.setdefault(home, []).append(correction)
            homes[correction.id] = home
    return found
