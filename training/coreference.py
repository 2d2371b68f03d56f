"""Fit the weights by which pairs of event mentions are scored: `python -m training.coreference`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.analysed import analysed
from benchmarks.coreference.chains import grouped, predicted_stories
from newsline.coref.entities import link_entities
from newsline.coref.events.arrays import codes
from newsline.coref.events.comparisons import compare
from newsline.coref.events.scoring import WEIGHTS, PairModel
from newsline.coref.events.table import MentionTable
from newsline.timeline.articles import article_id
from training.corpora import DEFAULT_FOLDER
from training.corpora.chains import Chained, ecb_chained, invented_chained

Numbers = NDArray[np.float64]

# Weighting long chains down makes true pairs look rarer than they are. Chosen by cross-validation.
BASE_CORRECTION = 1.0
PULL_TO_PRIOR = 3.0
# The invented stories are few, but alone in having dates of publication and events that come round again.
INVENTED_WEIGHT = 6.0
# Of its prior, that a weight keeps: a story of one incident hardly shows that participants matter.
LEAST_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class Examples:
    """Every pair of one story's mentions."""

    table: MentionTable
    priors: dict[str, float]
    values: NDArray[np.float32]
    same: NDArray[np.bool_]
    weights: Numbers


def regrouped(documents: Iterable[Chained]) -> list[Chained]:
    """In the stories that the product finds, some of which hold two look-alike incidents."""
    by_id = {article_id(each.article): each for each in documents if each.chains}
    stories = predicted_stories(list(by_id.values()), gold_mentions=True)
    return [replace(by_id[report.id], story=story[0].id) for story in stories for report in story]


def story_examples(
    documents: Iterable[Chained], *, all_marked: bool, weight: float = 1.0
) -> Iterator[Examples]:
    """Where not all mentions are marked, those that the analysis finds are added, each a chain of its own."""
    for story in grouped((each.story, each) for each in documents):
        reports = []
        for each in story:
            found = (
                [] if all_marked else [mention.span for mention in analysed(each.article).analysis.mentions]
            )
            others = [span for span in found if not any(map(span.overlaps, each.chains))]
            reports.append(analysed(each.article, triggers=sorted([*each.chains, *others])))
        table = MentionTable(reports, link_entities(reports))
        marked = {article_id(each.article): each.chains for each in story}
        chains = codes(
            marked[report.id].get(mention.span, row) for row, (report, mention) in enumerate(table.mentions)
        )
        left, right = np.triu_indices(len(table), 1)
        comparisons = compare(table, left, right)
        # Pairs grow as the square of a chain's size, and the long chains would drown out the rest.
        size = np.bincount(chains)[chains]
        yield Examples(
            table,
            {each.name: each.prior for each in comparisons},
            np.column_stack([each.values for each in comparisons]).astype(np.float32),
            chains[left] == chains[right],
            weight * (size[left] * size[right]) ** -0.25,
        )


def fit(seen: Sequence[Examples], unseen: Sequence[Examples]) -> PairModel:
    """Logistic regression, drawn towards the priors and held to their signs.

    The encoder was trained on the stories of `seen`, where its vectors are too good to be true. There they
    are left out and a second set of weights, tied to the first, makes do without them.
    """
    priors = np.array(list(unseen[0].priors.values()))
    count = len(priors)
    is_vector = np.array([name == "vector" for name in unseen[0].priors])
    without_vectors = _regress([*seen, *unseen], np.append(priors, -5), ~is_vector, PULL_TO_PRIOR, priors)
    pull = np.append(np.where(is_vector, PULL_TO_PRIOR, 10 * PULL_TO_PRIOR), 0)
    *weights, base = (
        _regress(unseen, without_vectors, np.ones(count, np.bool_), pull, priors).round(3).tolist()
    )
    return PairModel(round(base + BASE_CORRECTION, 3), dict(zip(unseen[0].priors, weights, strict=True)))


def _regress(
    stories: Sequence[Examples],
    centre: Numbers,
    used: NDArray[np.bool_],
    pull: Numbers | float,
    priors: Numbers,
) -> Numbers:
    """The weights, then the base."""
    values = np.vstack([each.values for each in stories]) * used
    same, weights = (
        np.concatenate([each.same for each in stories]),
        np.concatenate([each.weights for each in stories]),
    )

    def loss(point: Numbers) -> tuple[float, Numbers]:
        odds = (values @ point[:-1].astype(np.float32)).astype(np.float64) + point[-1]
        errors = weights * (expit(odds) - same)
        slope = np.append(errors.astype(np.float32) @ values, errors.sum())
        cost = weights @ (np.logaddexp(0, odds) - same * odds) + (pull * (point - centre) ** 2).sum() / 2
        return cost, slope + pull * (point - centre)

    bounds = [
        (LEAST_SHARE * prior, None) if prior > 0 else (None, LEAST_SHARE * prior) for prior in priors
    ] + [(None, None)]
    return np.asarray(minimize(loss, centre, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-7).x)


@click.command()
@click.option("--corpora", type=Path, default=DEFAULT_FOLDER)
def main(corpora: Path) -> None:
    seen, unseen = (
        list(story_examples(regrouped(ecb_chained(corpora, split)), all_marked=True))
        for split in ("train", "dev")
    )
    unseen += story_examples(invented_chained(), all_marked=False, weight=INVENTED_WEIGHT)
    WEIGHTS.write_text(json.dumps(asdict(fit(seen, unseen)), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
