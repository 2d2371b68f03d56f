from datetime import date
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest

from newsline.db.queries.date_evidence import Claim
from newsline.timeline.analysis import ClaimKind
from newsline.timeline.days import DayRange
from newsline.timeline.spans import Span
from newsline.ui.app.address import Address, parse_address
from newsline.ui.app.markup import joined, original_link, tag
from newsline.ui.app.parts.dates import decisive
from newsline.ui.app.parts.diagram import essential_edges
from newsline.ui.app.parts.quotes import TRIGGER, excerpt, marked


def test_an_address_survives_being_shared():
    address = Address(
        "storyline", "s1", text="a&b #c", source=("A, B", "Ü"), start=date(999, 1, 2), since=0, hidden=True
    )
    assert parse_address(parse_qs(address.href[1:])) == address


def test_text_is_escaped_in_content_and_attributes():
    assert (
        tag("p.a", "<b>", [tag("i", "&"), None], title='"x"')
        == '<p class="a" title="&#34;x&#34;">&lt;b&gt;<i>&amp;</i></p>'
    )


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", " https://a.example", "data:text/html,x", "//a.example", "?view=start"]
)
def test_only_web_addresses_become_links(url):
    assert original_link(url) is None


def test_marks_count_code_points_and_never_overlap():
    marks = [(Span(12, 16), TRIGGER), (Span(14, 18), TRIGGER), (Span(0, 3), TRIGGER)]
    assert marked("🚢 sank <now>", 10, marks) == "🚢 <mark>sank</mark> &lt;now&gt;"


def test_a_graph_keeps_only_the_edges_that_matter():
    monday, friday = (DayRange(date(2021, 3, day), date(2021, 3, day)) for day in (8, 12))
    days = {"fire": monday, "alarm": monday, "rescue": monday, "arrest": monday, "trial": friday}
    told = [
        ("fire", "alarm", "equal", False),
        ("fire", "rescue", "before", False),
        ("rescue", "arrest", "before", False),
        ("alarm", "arrest", "before", False),
        ("trial", "fire", "before", True),
    ]
    events = [SimpleNamespace(id=id, days=days[id]) for id in days]
    relations = [
        SimpleNamespace(source_id=a, target_id=b, relation=r, overruled=o, basis="stated")
        for a, b, r, o in told
    ]
    assert set(essential_edges(events, relations)) == {
        ("fire", "alarm", "stated together"),
        ("fire", "rescue", "stated"),
        ("rescue", "arrest", "stated"),
        ("arrest", "trial", "entailed"),
        ("trial", "fire", "overruled"),
    }


def test_a_quotation_cuts_no_word():
    text = "An American company had begun"
    marks = [(Span(112, 119), TRIGGER)]
    assert joined(excerpt(text, 100, marks, 3)) == "… American <mark>company</mark> had\xa0…"
    assert joined(excerpt(text, 100, marks, 11)).striptags() == text


def test_a_date_is_explained_by_whatever_narrows_it():
    def claim(kind, first, last):
        days = DayRange(first and date(2021, 5, first), date(2021, 5, last))
        return Claim(days, kind, accepted=True, witnesses=())

    in_may, reported = claim(ClaimKind.STATED, 1, 31), claim(ClaimKind.PUBLICATION, None, 8)
    assert decisive(DayRange(date(2021, 5, 1), date(2021, 5, 8)), [in_may, reported]) == [in_may, reported]
    assert decisive(in_may.days, [in_may, reported]) == [in_may]
