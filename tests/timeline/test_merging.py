from dataclasses import replace
from datetime import date

from newsline.timeline.analysis import Analysis, Argument, Axis, EventMention, Report, Role, Status
from newsline.timeline.articles import Article
from newsline.timeline.coreference import Entity
from newsline.timeline.events import Event
from newsline.timeline.merging import build_events
from newsline.timeline.spans import Span

HAPPENED, PLANNED, NEGATED = Status.HAPPENED, Status.PLANNED, Status.NEGATED


def told(
    key: str, day: int, label: str, status: Status = HAPPENED, *, verb: bool = True, **roles: str
) -> Report:
    spans = {
        Role(role): Span(label.index(words), label.index(words) + len(words)) for role, words in roles.items()
    }
    arguments = tuple(Argument(role, span, span, "") for role, span in spans.items())
    mention = EventMention(Span(0, 1), 0, "", verb, "OCCURRENCE", Axis.MAIN, status, label, 0.9, arguments)
    analysis = Analysis("", (Span(0, len(label)),), (), (mention,), (), ())
    return Report(key, Article(label, key, published=date(2023, 2, day)), analysis)


def merged(*reports: Report, entities: tuple[Entity, ...] = ()) -> Event:
    cluster = [report.mention_id(report.analysis.mentions[0]) for report in reports]
    [event] = build_events([cluster], reports, entities)
    assert [event] == build_events([cluster[::-1]], reports[::-1], entities)
    return event


def test_a_plan_that_is_carried_out_has_happened_and_keeps_its_history() -> None:
    event = merged(told("b", 6, "Rail workers will strike", PLANNED), told("a", 11, "Rail workers struck"))
    assert (event.id, event.status, event.label) == ("a:0-1", HAPPENED, "Rail workers struck")
    assert [(step.mention, step.status) for step in event.history] == [
        ("b:0-1", PLANNED),
        ("a:0-1", HAPPENED),
    ]


def test_a_cancelled_plan_is_not_revived_by_a_passing_mention() -> None:
    event = merged(
        told("a", 6, "Rail workers will strike", PLANNED),
        told("b", 9, "The union called off the strike", NEGATED, verb=False),
        told("c", 9, "Rail workers were to strike", PLANNED),
        told("d", 12, "The strike", verb=False),
    )
    assert (event.status, event.label) == (NEGATED, "The union called off the strike")


def test_what_two_sources_saw_happen_is_undone_by_neither_a_stale_plan_nor_one_denial() -> None:
    seen = [told("a", 6, "The dam failed"), told("b", 6, "The dam burst")]
    assert merged(*seen, told("c", 7, "The dam will fail", PLANNED)).status == HAPPENED
    assert merged(*seen, told("c", 7, "The dam did not fail", NEGATED)).status == HAPPENED
    assert merged(seen[0], told("c", 7, "The dam did not fail", NEGATED)).status == NEGATED


def test_a_plan_is_not_taken_for_done_from_a_bare_noun_before_its_day() -> None:
    event = merged(told("a", 6, "The council will vote", PLANNED), told("b", 7, "The vote", verb=False))
    assert event.status == PLANNED


def test_history_keeps_each_new_figure_once_and_the_label_gives_the_latest() -> None:
    event = merged(
        told("a", 6, "The quake killed 38 people", figure="38 people"),
        told("b", 7, "A quake killed 38 people", figure="38 people"),
        told("c", 8, "The quake killed 112 people", figure="112 people"),
    )
    assert [step.figures for step in event.history] == [("38 people",), ("112 people",)]
    assert event.label == "The quake killed 112 people"


def test_copies_of_one_text_are_one_source() -> None:
    original = told("a", 6, "A ferry sank")
    assert (
        merged(original, replace(original, id="b", copy_of="a"), told("c", 7, "The ferry sank")).sources == 2
    )


def test_the_label_is_a_clause_with_names() -> None:
    ferrand = Entity("Odile Ferrand", "person", (), (("c", Span(0, 13)),))
    event = merged(
        told("a", 6, "The resignation", verb=False),
        told("b", 6, "She resigned as finance minister", agent="She"),
        told("c", 7, "Odile Ferrand resigned as finance minister", agent="Odile Ferrand"),
        entities=(ferrand,),
    )
    assert (event.best_mention, event.entities) == ("c:0-1", ("Odile Ferrand",))
