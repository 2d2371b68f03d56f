"""Fit the weights by which a story's days are ranked, on the days that journalists chose in Timeline17.

Run as `python -m training.storyline`.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.optimize import minimize

from newsline.timeline.analysis import Report
from newsline.timeline.storyline.days import SIGNS, WEIGHTS, day_signs
from training.analysed import story_reports
from training.corpora import corpora_option
from training.corpora.timeline17 import TOPICS, Timeline, topic_articles, topic_timelines

DECAY = 0.03


class Choice(NamedTuple):
    """The days within one timeline's span, and which of them it has."""

    signs: np.ndarray
    chosen: np.ndarray


def topic_reports(corpora: Path, topic: str) -> list[Report]:
    return story_reports(topic_articles(corpora, topic))


def day_choices(reports: Sequence[Report], timelines: Sequence[Timeline]) -> list[Choice]:
    signs = {day: (0.0, 0.0) for report in reports if (day := report.article.published)} | day_signs(reports)
    choices = []
    for timeline in timelines:
        days = sorted(day for day in signs if min(timeline) <= day <= max(timeline))
        choices.append(
            Choice(np.array([signs[day] for day in days]), np.array([day in timeline for day in days]))
        )
    return choices


def fit_day_weights(choices: Sequence[Choice]) -> list[float]:
    """A chosen day should outscore one passed over. No sign may count against a day."""
    margins = [
        (signs[chosen][:, None] - signs[~chosen][None]).reshape(-1, len(SIGNS)) for signs, chosen in choices
    ]
    margins = [margin for margin in margins if len(margin)]

    def loss(weights: np.ndarray) -> float:
        misranked = np.mean([np.logaddexp(0, -margin @ weights).mean() for margin in margins])
        return float(misranked + DECAY * weights @ weights)

    fitted = minimize(loss, np.zeros(len(SIGNS)), bounds=[(0, None)] * len(SIGNS))
    return [round(float(weight), 3) for weight in fitted.x]


@click.command()
@corpora_option
def main(corpora: Path) -> None:
    choices = [
        choice
        for topic in TOPICS
        for choice in day_choices(topic_reports(corpora, topic), topic_timelines(corpora, topic))
    ]
    WEIGHTS.write_text(
        json.dumps(dict(zip(SIGNS, fit_day_weights(choices), strict=True))) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
