from dataclasses import dataclass, replace
from datetime import date, timedelta

from newsline.timeline.analysis import (
    Analysis,
    Argument,
    Axis,
    ClaimKind,
    DateClaim,
    EventMention,
    Report,
    Role,
    Status,
    TimeExpression,
)
from newsline.timeline.articles import Article
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.events import DateBasis, Event, Order, OrderBasis, Ordering, Relation, SolverReport
from newsline.timeline.spans import Span
from newsline.timeline.storyline import rank_events

START = date(2022, 3, 1)
FILLER = ("Crews swept debris", "Neighbours brought soup")


@dataclass(frozen=True)
class News:
    """An event, whose label is a subject, a verb and the rest, and the articles that tell of it."""

    label: str
    day: int | None = 0
    sources: int = 1
    in_lead: bool = True
    told_after: int = 0  # days
    status: Status = Status.HAPPENED
    copied: bool = False
    verbatim: bool = False


def story(*news: News, causes: tuple[tuple[int, int], ...] = ()) -> tuple[Ordering, list[Report]]:
    events, reports = [], []
    for number, item in enumerate(news):
        days = DayRange() if item.day is None else DayRange(*[START + timedelta(item.day)] * 2)
        told = [report(f"{number}.{n}", item, days) for n in range(item.sources)]
        told[1:] = [replace(each, copy_of=told[0].id if item.copied else None) for each in told[1:]]
        mentions = tuple(each.mention_id(each.analysis.mentions[-1]) for each in told)
        event = Event(str(number), mentions, item.label, item.status, item.sources, mentions[0])
        actor = item.label.split()[0]
        basis, precision = (DateBasis.STATED, Precision.DAY) if days.day else (DateBasis.NONE, Precision.OPEN)
        events.append(
            event._replace(entities=(actor,), days=days, basis=basis, precision=precision, position=number)
        )
        reports += told
    links = tuple(Relation(str(a), str(b), Order.BEFORE, OrderBasis.STATED, causal=True) for a, b in causes)
    return Ordering(tuple(events), links, (), SolverReport("optimal", 0)), reports


def report(id: str, item: News, days: DayRange) -> Report:
    labels = [item.label] if item.in_lead else [*FILLER, item.label]
    text, sentences, mentions = "", [], []
    for n, label in enumerate(labels):
        subject, verb = label.split()[:2]
        doer = Span(len(text), len(text) + len(subject))
        text += f"{label}{'' if item.verbatim else f' ({id})'}. "
        sentences.append(Span(doer.start, len(text)))
        mentions.append(
            EventMention(
                Span(doer.end + 1, doer.end + 1 + len(verb)),
                n,
                {"said": "say", "went": "go"}.get(verb, verb),
                True,
                "OCCURRENCE",
                Axis.MAIN,
                item.status,
                label,
                1.0,
                (Argument(Role.AGENT, doer, doer, subject),),
                claims=(DateClaim(days, Precision.DAY, ClaimKind.STATED, 1.0),) * days.is_closed,
            )
        )
    times = (TimeExpression(mentions[-1].span, "DATE", str(days.day), days=days),) * days.is_closed
    article = Article(text, id, published=START + timedelta((item.day or 0) + item.told_after))
    return Report(id, article, Analysis("", tuple(sentences), times, tuple(mentions), (), ()))


def rows(*news: News) -> list[str]:
    """The labels by rank."""
    ranked = [event for event in rank_events(*story(*news)).events if event.rank is not None]
    return [event.label for event in sorted(ranked, key=lambda event: event.rank)]


BLAST = "Corvex evacuated its fertilizer plant"
LAWSUIT = "Residents sued over shattered windows"


def test_more_sources_rank_higher():
    assert rows(News(BLAST, 0, 2), News(LAWSUIT, 9, 6)) == [LAWSUIT, BLAST]


def test_wire_copies_add_nothing():
    assert rows(News(BLAST, 0, 6, copied=True), News(LAWSUIT, 9, 2)) == [LAWSUIT, BLAST]


def test_a_teaser_that_many_pages_repeat_is_one_source():
    teaser = News(BLAST, 0, 6, in_lead=False, verbatim=True)
    assert rows(teaser, News(LAWSUIT, 0, 3, in_lead=False)) == [LAWSUIT, BLAST]


def test_a_lead_outranks_a_late_paragraph():
    assert rows(News(BLAST, 0, in_lead=False), News(LAWSUIT, 9)) == [LAWSUIT, BLAST]


def test_a_headline_counts():
    ordering, reports = story(News(BLAST, 0), News(LAWSUIT, 9))
    reports[1] = replace(reports[1], article=replace(reports[1].article, title="Residents sued plant owner"))
    assert [event.rank for event in rank_events(ordering, reports).events] == [1, 0]


def test_a_day_that_later_articles_recall_ranks_higher():
    recalled = News(LAWSUIT, 9, 4, in_lead=False, told_after=60)
    assert rows(News(BLAST, 0, 4, in_lead=False), recalled) == [LAWSUIT, BLAST]


def test_what_an_editor_would_strike_has_no_rank():
    struck = [
        News("Officials said little", 1, 9),
        News("Corvex employs 230 people", 2, 9, status=Status.BACKGROUND),
        News("He fired the plant manager", 3, 9),
        News("Inspectors seized records of", 4, 9),
        News("Lawmakers reviewed the permit", 5, 9, status=Status.POSSIBLE),
        News("Mayor opened the waterfront park", None, in_lead=False),
    ]
    assert rows(News(BLAST), *struck) == [BLAST]


def test_leads_that_only_look_like_filler_keep_their_rows():
    labels = ["Norland went bankrupt", "WHO declared an emergency", "Tankers collided on I-95"]
    assert sorted(rows(*(News(label, 9 * n) for n, label in enumerate(labels)))) == sorted(labels)


def test_one_happening_left_as_two_events_gets_one_row():
    assert rows(News(BLAST, 0, 5), News("Corvex evacuated the plant", 0, 4), News(LAWSUIT, 9)) == [
        BLAST,
        LAWSUIT,
    ]


def test_the_first_rows_cover_the_span_before_they_deepen_the_busiest_day():
    busy = [
        News(label, 0, 4) for label in (BLAST, "Police closed harbor roads", "Nurses treated six workers")
    ]
    assert LAWSUIT in rows(*busy, News(LAWSUIT, 200, 3))[:2]


def test_a_story_with_nothing_worthy_still_has_a_row():
    assert rows(News("Officials said little")) == ["Officials said little"]


def test_an_event_that_an_analyst_added_comes_first():
    ordering, reports = story(News(BLAST, 0, 5))
    added = Event("c1", (), "We got the documents", Status.HAPPENED, 0)
    ranked = rank_events(replace(ordering, events=(*ordering.events, added)), reports)
    assert [event.rank for event in ranked.events] == [1, 0]


def test_a_story_without_events_is_left_as_it_is():
    ordering, reports = story()
    assert rank_events(ordering, reports) == ordering


def long_story() -> tuple[Ordering, list[Report]]:
    actors = ("Corvex", "Parliament", "Oakes", "Harbourmaster")
    news = [News(f"{actors[n % 4]} v{n}ed a{n}x b{n}x c{n}x", 3 * n, 2) for n in range(40)]
    return story(*news, News("Shares tumbled on the exchange", 4), causes=((0, 40),))


def test_a_long_story_splits_into_threads_by_participants_and_causes():
    events = rank_events(*long_story()).events
    assert [event.thread for event in events[:4]] == ["Corvex", "Parliament", "Oakes", "Harbourmaster"]
    assert events[40].thread == "Corvex"


def test_a_short_story_has_no_threads():
    assert {event.thread for event in rank_events(*story(News(BLAST), News(LAWSUIT))).events} == {None}


def test_the_order_of_reports_changes_nothing():
    ordering, reports = long_story()
    assert rank_events(ordering, reports[::-1]) == rank_events(ordering, reports)
