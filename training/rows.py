"""Fit the weights of salience on model-labelled rows: `python -m training.rows`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from newsline.timeline.storyline.coverage import coverage_of
from newsline.timeline.storyline.openings import Agenda, openings_of
from newsline.timeline.storyline.salience import WEIGHTS, RowWeights, Signs, row_inputs
from training.analysed import analysed, solved
from training.corpora import corpora_option
from training.corpora.rows import graded_stories

PULL_OF_SIGNS, PULL_OF_VECTOR = 10.0, 1.0
LEAST_SHARE = 0.2  # of its expected weight, that a sign keeps


class Graded(NamedTuple):
    inputs: NDArray[np.float64]
    grades: NDArray[np.int64]


def graded_rows(corpora: Path, split: str) -> Iterator[Graded]:
    """Of each story, the rows whose label still comes from the mention that was graded."""
    for story in graded_stories(corpora, split):
        reports = [analysed(article) for article in story.articles]
        openings = openings_of(reports)
        by_place = {
            (told.report.article.external_id, told.mention.span.start): told
            for told in coverage_of(solved(reports).events, reports, openings)
        }
        if places := sorted(by_place.keys() & story.grades.keys()):
            told = [by_place[place] for place in places]
            inputs = row_inputs(told, Agenda(reports, openings), len(told[0].mention.vector))
            yield Graded(inputs, np.array([story.grades[place] for place in places]))


def fit_rows(stories: Sequence[Graded]) -> RowWeights:
    """Ordinal logistic regression. The sum is the log-odds that a row is not to be struck."""
    inputs, grades = map(np.concatenate, zip(*stories, strict=True))
    expected = np.array(Signs())
    free = inputs.shape[1] - len(expected)
    centre = np.concatenate([[0, 0], expected, np.zeros(free)])  # the first two are the grades' thresholds
    pull = np.concatenate([[0, 0], np.full(len(expected), PULL_OF_SIGNS), np.full(free, PULL_OF_VECTOR)])
    reached = grades[:, None] >= [1, 2]

    def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = (inputs @ point[2:])[:, None] + point[:2]
        errors = expit(odds) - reached
        cost = (np.logaddexp(0, odds) - reached * odds).sum() + pull @ (point - centre) ** 2 / 2
        return cost, np.append(errors.sum(axis=0), errors.sum(axis=1) @ inputs) + pull * (point - centre)

    signed = [(LEAST_SHARE * each, None) if each > 0 else (None, LEAST_SHARE * each) for each in expected]
    bounds = [(None, None)] * 2 + signed + [(None, None)] * free
    base, _, *weights = minimize(loss, centre, jac=True, bounds=bounds).x.round(3).tolist()
    return RowWeights(base, dict(zip(Signs._fields, weights, strict=False)), weights[len(expected) :])


@click.command()
@corpora_option
@click.option("--tuning", is_flag=True, help="Leave the development stories out, to score them afterwards.")
def main(corpora: Path, tuning: bool) -> None:
    graded = [
        story
        for split in (["train"] if tuning else ["train", "dev"])
        for story in graded_rows(corpora, split)
    ]
    WEIGHTS.write_text(json.dumps(asdict(fit_rows(graded))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
