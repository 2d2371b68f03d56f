"""Orders and dates the events of one story."""

from collections.abc import Sequence
from functools import cache

from newsline.timeline.analysis import Report
from newsline.timeline.events import DateConstraint, Event, OrderConstraint, Ordering, SolverReport
from newsline.timeline.order.claims import weigh_claims
from newsline.timeline.order.dates import Dated, date_events
from newsline.timeline.order.hard import Correction, hard_constraints
from newsline.timeline.order.layout import lay_out
from newsline.timeline.order.ordinals import ANY_DAY, Days, common, day_range, ordinals
from newsline.timeline.order.relations import Verdicts, one_relation_per_pair, rival_edges
from newsline.timeline.order.settings import Settings
from newsline.timeline.order.solver import Choice, Option, Problem, Solution, Window, solve
from newsline.timeline.order.story import Story
from newsline.timeline.order.votes import count_votes, edge, ties_set_aside

DEFAULTS = Settings()


def order_events(
    events: Sequence[Event],
    reports: Sequence[Report],
    constraints: Sequence[Correction] = (),
    *,
    settings: Settings = DEFAULTS,
) -> Ordering:
    """Raises `ConflictingCorrections` if the constraints cannot all hold."""
    model = StoryModel(Story(events, reports), constraints, settings)
    return model.ordering(solve(model.problem, budget=settings.budget))


class StoryModel:
    """One choice for the days of each event, then one for each pair that some vote orders."""

    def __init__(self, story: Story, constraints: Sequence[Correction], settings: Settings) -> None:
        self._story = story
        self._settings = settings
        constraints = sorted(constraints, key=repr)
        points = story.points
        hard = hard_constraints(constraints, points)
        self._corrected_edges = {
            edge(points[item.source], points[item.target], item.relation): item.correction
            for item in constraints
            if isinstance(item, OrderConstraint) and item.source != item.target
        }
        self._corrected_days: dict[int, Days] = {}
        for item in constraints:
            if isinstance(item, DateConstraint):
                earlier = self._corrected_days.get(points[item.event], ANY_DAY)
                self._corrected_days[points[item.event]] = common([earlier, ordinals(item.days)])
        self._datings = [
            weigh_claims(event.status, witnesses)
            for event, witnesses in zip(story.events, story.witnesses, strict=True)
        ]
        for point in self._corrected_days:
            self._datings[point] = self._datings[point]._replace(options={})
        self._tallies = count_votes(story, settings)
        self._set_aside = dict.fromkeys(ties_set_aside(story, self._tallies))
        self._rivals = rival_edges(found for found in self._tallies if found not in self._set_aside)
        choices = [
            Choice(
                tuple([Option(weight, (Window(point, *days),)) for days, weight in dating.options.items()])
            )
            for point, dating in enumerate(self._datings)
        ]
        self.problem = Problem(
            len(points), choices + one_relation_per_pair(self._rivals, self._tallies), hard
        )

    def ordering(self, solution: Solution) -> Ordering:
        story, datings = self._story, self._datings
        own = [
            self._corrected_days.get(point, ANY_DAY) if option is None else list(dating.options)[option]
            for point, (dating, option) in enumerate(zip(datings, solution.taken, strict=False))
        ]
        pairs = slice(len(datings), None)
        outcomes = zip(self._rivals, self.problem.choices[pairs], solution.taken[pairs], strict=True)
        verdicts = Verdicts(story, self._tallies, outcomes, self._corrected_edges, self._set_aside)
        dated = date_events(
            story, datings, own, self._corrected_days, verdicts.steps(), self._settings.most_bound_doubt
        )
        carrying: set[tuple[int | None, int | None]] = {
            (found.earliest_from, point) for point, found in enumerate(dated)
        }
        carrying |= {(point, found.latest_from) for point, found in enumerate(dated)}
        edges = verdicts.shown(carrying)
        events = _placed(story.events, dated, lay_out(story, datings, own, edges))
        report = SolverReport("optimal" if solution.optimal else "feasible", solution.gap)
        return Ordering(events, tuple(verdicts.relations(edges)), tuple(verdicts.overruled()), report)


def _placed(events: Sequence[Event], dated: Sequence[Dated], points: Sequence[int]) -> tuple[Event, ...]:
    as_range = cache(day_range)
    placed = []
    for position, point in enumerate(points):
        days, precision, basis, disputed, evidence, earliest_from, latest_from = dated[point]
        placed.append(
            events[point]._replace(
                days=as_range(days),
                precision=precision,
                basis=basis,
                disputed=disputed,
                date_evidence=evidence,
                earliest_from=None if earliest_from is None else events[earliest_from].id,
                latest_from=None if latest_from is None else events[latest_from].id,
                position=position,
            )
        )
    return tuple(placed)
