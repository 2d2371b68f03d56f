"""A running story moves on to new people and places, so it is held together by its core terms alone."""

import math

from newsline.coref.stories.story import Story
from newsline.coref.stories.terms import Kind

ARTICLES = 6  # make a running story, if they came out over several days
DAYS = 3
ARTICLES_AT_ONCE = 20  # make one whenever they came out
LONGEST_PAUSE = 60  # days
SAME_CORE = 0.6
SAME_CORE_OF_TWO = 0.8
AGREEMENT = 0.2  # the usual cosine between two articles of a running story
ABOUT_NAMES = 0.3  # a story with this part of its weight on names is about those names, not about a subject
CORE_NAMES = 0.25


def running_odds(left: Story, right: Story, cosine: float) -> float:
    """On the scale of log-odds, that one of the two is a running story and the other belongs to it."""
    small, large = sorted((left, right), key=lambda story: len(story.articles))
    size = len(large.articles)
    together = size + len(small.articles)
    is_running = size >= ARTICLES_AT_ONCE or (together >= ARTICLES and large.last - large.first >= DAYS)
    if not is_running or (left.days_from(right) or 0) > LONGEST_PAUSE:
        return -math.inf
    # What is peculiar to each article dilutes the cosine of a small story more than that of a large one.
    purity = math.prod(
        math.sqrt(n * AGREEMENT / (1 + (n - 1) * AGREEMENT)) for n in (size, len(small.articles))
    )
    # One stray article does little harm, but two long stories run together are the start of a chain.
    needed = SAME_CORE + (SAME_CORE_OF_TWO - SAME_CORE) * (1 - 1 / len(small.articles))
    odds = 10 * (cosine / purity - needed)
    if odds > 0 and (large.named > ABOUT_NAMES or size < ARTICLES):
        names = large.centroids[Kind.NAME].overlap(small.centroids[Kind.NAME])
        return odds if names.ours >= CORE_NAMES else -math.inf
    return odds
