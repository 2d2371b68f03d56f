"""TimeML links agree with one another and with the calendar."""

from datetime import date

from newsline.ingest.analysis import interpret
from newsline.ingest.encoder.reading import read
from newsline.ingest.tlinks import consistent_links, timeml_links
from newsline.timeline.articles import Article
from newsline.timeline.learning.awareness import Counts, compare
from newsline.timeline.links import Link
from newsline.timeline.spans import Span

PUBLISHED = date(2021, 3, 10)


def analysed(text):
    reading = read(text)
    return reading, interpret(reading, Article(text, "a", published=PUBLISHED))


def test_an_event_is_included_in_its_day():
    reading, analysis = analysed("Police arrested the bookkeeper on Monday.")
    assert Link("e1", "t1", "IS_INCLUDED") in timeml_links(reading, analysis, PUBLISHED)


def test_an_event_of_several_words_stands_at_its_head():
    text = "The bookkeeper was arrested on Monday."
    reading, article = read(text), Article(text, "a", published=PUBLISHED)
    analysis = interpret(reading, article, triggers=[Span(text.index("was"), text.index(" on"))])
    assert Link("e1", "t1", "IS_INCLUDED") in timeml_links(reading, analysis, PUBLISHED)


def test_the_calendar_overrules_the_weaker_of_two_links():
    _, analysis = analysed("Police arrested the bookkeeper on March 8.")
    scores = {("e1", "t1"): {"is_included": 0.9}, ("e1", "t0"): {"after": 0.5, "before": 0.3}}
    assert consistent_links(scores, analysis, PUBLISHED) == [
        Link("e1", "t1", "IS_INCLUDED"),
        Link("e1", "t0", "BEFORE"),
    ]
    assert Link("e1", "t0", "AFTER") in consistent_links(scores, analysis, None)


def test_a_text_without_events_has_no_links():
    assert timeml_links(*analysed("")) == []


def test_awareness_credits_what_follows_and_ignores_what_is_redundant():
    gold = [Link("a", "b", "BEFORE"), Link("b", "c", "INCLUDES"), Link("a", "c", "BEFORE")]
    found = [Link("c", "a", "AFTER"), Link("b", "c", "SIMULTANEOUS")]
    assert compare(found, gold) == Counts(verified=1, found=2, recovered=1, wanted=2)
