from datetime import date
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest

from newsline.timeline.days import DayRange
from newsline.timeline.spans import Span
from newsline.ui.app.address import Address, parse_address
from newsline.ui.app.markup import original_link, tag
from newsline.ui.app.parts.diagram import essential_edges
from newsline.ui.app.parts.quotes import TRIGGER, marked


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
