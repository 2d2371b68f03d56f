"""The formats that programs read, each through a reader of it."""

import csv
import io
import json
import re
import zipfile
from datetime import date, datetime
from pathlib import Path

import lxml.html
import networkx as nx
import pytest
from icalendar import Calendar
from lxml import etree
from python_calamine import CalamineWorkbook

from newsline.ingest.timeml.document import parse_timeml
from newsline.timeline.phrasing import describe_days, edtf
from newsline.ui.api import Selection
from newsline.ui.exports import xlsx_format
from tests.commands import run
from tests.exported import MARKUP, SENTENCE, Exported

# What this export uses of TimeML 1.2.1. TempEval-3's validator, unlike the standard, takes no `comment`.
TIMEML = """
<!ELEMENT TimeML (DOCID, DCT?, TEXT, MAKEINSTANCE*, TLINK*)>
<!ELEMENT DOCID (#PCDATA)> <!ELEMENT DCT (TIMEX3)> <!ELEMENT TEXT (#PCDATA | EVENT | TIMEX3)*>
<!ELEMENT EVENT (#PCDATA)> <!ELEMENT TIMEX3 (#PCDATA)> <!ELEMENT MAKEINSTANCE EMPTY> <!ELEMENT TLINK EMPTY>
<!ATTLIST EVENT eid ID #REQUIRED
  class (OCCURRENCE | PERCEPTION | REPORTING | ASPECTUAL | STATE | I_STATE | I_ACTION) #REQUIRED>
<!ATTLIST TIMEX3 tid ID #REQUIRED type (DATE | DURATION) #REQUIRED value NMTOKEN #REQUIRED
  beginPoint IDREF #IMPLIED endPoint IDREF #IMPLIED functionInDocument (CREATION_TIME) #IMPLIED>
<!ATTLIST MAKEINSTANCE eiid ID #REQUIRED eventID IDREF #REQUIRED pos (OTHER) #REQUIRED tense (NONE) #REQUIRED
  aspect (NONE) #REQUIRED polarity (POS | NEG) #REQUIRED modality CDATA #IMPLIED>
<!ATTLIST TLINK lid ID #REQUIRED relType (BEFORE | INCLUDES | IS_INCLUDED | SIMULTANEOUS) #REQUIRED
  eventInstanceID IDREF #REQUIRED relatedToEventInstance IDREF #IMPLIED relatedToTime IDREF #IMPLIED
  origin CDATA #IMPLIED>
"""


def sheets(content: bytes) -> dict[str, list[dict]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    tables = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names
    }
    return {name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for name, rows in tables.items()}


def test_a_workbook_has_real_dates_and_their_uncertainty(exported: Exported) -> None:
    book = sheets(exported("xlsx"))
    rows = {row["label"]: (row["earliest"], row["latest"], row["edtf"]) for row in book["Events"]}
    assert rows["Hull is painted"] == (date(2023, 6, 1), date(2023, 6, 30), "2023-06")
    assert rows["Hull is laid down"] == ("1850-01-01", "1859-12-31", "185X")
    assert rows["Hull is sold"] == ("", "", "XXXX-XX-XX")
    assert {date(2024, 1, 9), date(2024, 2, 20)} <= {row["earliest"] for row in book["Disputes"]}
    assert "2024-01-09" in {row["edtf"] for row in book["Disputes"]}
    assert {row["event_id"] for row in book["Evidence"]} == {
        e.id for e in exported.entries().values() if e.best
    }


def test_a_workbook_holds_no_formula_and_no_cell_that_excel_refuses(exported: Exported) -> None:
    content = exported("xlsx")
    rows = {row["label"]: row for row in sheets(content)["Events"]}
    assert rows[MARKUP]["sentence"] == SENTENCE
    assert rows[MARKUP]["article"].strip() == "<r><t>rich</t></r>"
    notes = rows["Hull is insured"]["notes"]
    assert notes.endswith("too long for a cell]") and 32_700 < len(notes.encode("utf-16-le")) / 2 <= 32_767
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        parts = [etree.fromstring(package.read(name)) for name in package.namelist()]
    assert not [cell for part in parts for cell in part.iter("{*}f")]
    links = {link for part in parts for link in part.xpath("//*[@TargetMode='External']/@Target")}
    assert [link[:21] for link in links] == ["https://news.example/"]


def test_rows_that_a_sheet_cannot_hold_go_on_in_the_next(
    exported: Exported, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(xlsx_format, "MOST_ROWS", 50)
    book = sheets(exported("xlsx"))
    assert len(book["Events 2"]) == 50
    assert [row["event"] for name in book if name.startswith("Events") for row in book[name]] == [
        *exported.entries()
    ]


def test_timelinejs_gets_no_day_that_is_not_known(exported: Exported) -> None:
    timeline = json.loads(exported("timelinejs"))
    slides = {slide["text"]["headline"]: slide for slide in timeline["events"]}
    placed = {name: (s["start_date"], s.get("end_date"), s["display_date"]) for name, s in slides.items()}
    assert placed["Hull is painted"] == ({"year": 2023, "month": 6}, None, "Jun 2023")
    assert placed["Hull is laid down"] == ({"year": 1850}, {"year": 1859}, "1850s")
    assert placed["[negated] Hull is surveyed"][1] == {"year": 2024, "month": 3, "day": 2}
    assert placed["[planned] Hull is scrapped"][2] == "from 5 Jan 2025"
    assert "Hull is sold" in timeline["title"]["text"]["text"]


def test_timelinejs_gets_no_markup_from_an_article(exported: Exported) -> None:
    slides = json.loads(exported("timelinejs"))["events"]
    page = lxml.html.fromstring("".join(f"<p>{s['text']['headline']}</p>{s['text']['text']}" for s in slides))
    assert {element.tag for element in page.iterdescendants()} == {"p", "a"}
    assert all(link.startswith("https://") for link in page.xpath("//@href"))
    assert MARKUP in page.text_content() and SENTENCE in page.text_content()
    assert not any("<" in lxml.html.fromstring(slide["group"]).text_content() for slide in slides)


def test_a_calendar_spans_ranges_and_gives_the_undated_no_day(exported: Exported) -> None:
    content = exported("ics")
    assert content.count(b"\n") == content.count(b"\r\n")
    assert max(map(len, content.split(b"\r\n"))) <= 75
    calendar = Calendar.from_ical(content)
    items = {str(item["summary"]): item for item in calendar.subcomponents}
    assert not any(item.errors for item in calendar.walk())
    month = items["(Jun 2023) Hull is painted"]
    assert (month.decoded("dtstart"), month.decoded("dtend")) == (date(2023, 6, 1), date(2023, 7, 1))
    assert items["(27 Feb – 2 Mar 2024) [negated] Hull is surveyed"]["status"] == "CANCELLED"
    assert items["(by 5 Jan 2024) Hull is insured"]["status"] == "TENTATIVE"
    undated = items["(undated) Hull is sold"]
    assert undated.name == "VJOURNAL" and "dtstart" not in undated
    assert "undated event" in calendar["x-wr-caldesc"]
    (arrest,) = (item for summary, item in items.items() if summary.endswith(MARKUP))
    assert SENTENCE in arrest["description"] and "url" not in arrest
    assert "C:\\News" in month["description"].replace("\u2060", "")


def test_a_later_calendar_updates_an_earlier_one(demo_copy: Path) -> None:
    def versions() -> dict[str, int]:
        calendar = Calendar.from_ical(Exported(demo_copy)("ics"))
        return {item["uid"]: item["sequence"] for item in calendar.subcomponents}

    earlier = versions()
    run("correct", "label", "e5", "Reworded", "--db", demo_copy)
    assert versions() == {uid: sequence + 1 for uid, sequence in earlier.items()}


def test_no_cell_of_a_csv_is_a_formula_whatever_separator_splits_it(demo_copy: Path) -> None:
    run("correct", "label", "e5", '=1+1;=2+2;"@A1', "--db", demo_copy)
    run("correct", "hide", "e5", "--db", demo_copy)
    content = run("export", "--format", "csv", "--event", "e5", "--hidden", "--db", demo_copy).stdout
    (row,) = csv.DictReader(io.StringIO(content))
    assert (row["label"], row["hidden"]) == ("'=1+1;'=2+2;'\"@A1", "true")


def test_timesketch_is_told_what_each_instant_means(exported: Exported) -> None:
    lines = {line["event"]: line for line in map(json.loads, exported("timesketch").splitlines())}
    for entry in exported.entries().values():
        line = lines[entry.id]
        assert datetime.fromisoformat(line["datetime"]).tzinfo
        assert line["timestamp_desc"].startswith("Day of the event") == bool(entry.days.day)
        assert entry.days.day or describe_days(entry.days) in line["message"]
        assert (line["edtf"], line["event_label"]) == (edtf(entry.days), entry.label)
    assert lines[exported.id_of("Hull is insured")]["timestamp_desc"] == "Latest possible day"
    assert lines[exported.dispute.id]["tag"] == ["happened", "disputed"]


def test_a_graph_keeps_the_order_that_ran_through_events_left_out(exported: Exported) -> None:
    whole = nx.read_graphml(io.BytesIO(exported("graphml")))
    assert whole.nodes[exported.dispute.id]["disputed"] is True
    assert "earliest" not in whole.nodes[exported.id_of("Hull is sold")]
    assert MARKUP in dict(whole.nodes(data="label")).values()
    part = nx.read_graphml(io.BytesIO(exported("graphml", Selection(limit=12))))
    assert part.edges
    for graph in (whole, part):
        graph.add_edges_from(
            [(b, a) for a, b, relation in graph.edges(data="relation") if relation == "equal"]
        )
    for event in part:
        assert nx.descendants(part, event) == nx.descendants(whole, event) & set(part)


def test_timeml_is_valid_and_turns_no_range_into_a_day(exported: Exported) -> None:
    content = exported("timeml")
    root = etree.fromstring(content)
    etree.DTD(io.StringIO(TIMEML)).assertValid(root)
    for name, prefix in {"eid": "e", "eiid": "ei", "tid": "t", "lid": "l"}.items():
        assert all(re.fullmatch(rf"{prefix}\d+", id) for id in root.xpath(f"//@{name}"))
    document = parse_timeml(content)
    triggers = {tag.id: tag.span.of(document.text) for tag in document.events}
    cited = [entry for entry in exported.entries().values() if entry.best]
    assert all(triggers[e.id] == e.best.trigger.of(e.best.sentence) for e in cited)
    values = {tag.get("tid"): tag for tag in root.iter("TIMEX3")}
    times = {link.source: values[link.target] for link in document.links if link.target in values}
    assert times[exported.id_of("Hull is painted")].get("value") == "2023-06"
    assert times[exported.id_of("Hull is laid down")].get("value") == "185"
    assert times[exported.id_of("Hull is surveyed")].get("value") == "P5D"
    insured = times[exported.id_of("Hull is insured")]
    assert (insured.get("beginPoint"), values[insured.get("endPoint")].get("value")) == (None, "2024-01-05")
    assert exported.id_of("Hull is sold") not in times
    assert exported.id_of("Hull is surveyed") in root.xpath("//*[@polarity='NEG']/@eventID")
