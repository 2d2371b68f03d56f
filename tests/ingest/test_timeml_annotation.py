from datetime import date

from lxml import etree

from newsline.ingest.timeml.annotation import annotate_timeml
from newsline.ingest.timeml.document import parse_timeml
from newsline.timeline.articles import Article

TEXT = "Smith & Co. closed <its> mill on Monday after a boiler exploded.\r\nIt will not reopen until May. 🎉"
ARTICLE = Article(TEXT, "a1", title="Mill shut", published=date(2021, 3, 10))
BOTH = frozenset({"events", "times"})


def test_output_reads_back_unchanged():
    written = annotate_timeml(ARTICLE, None, frozenset())
    document = parse_timeml(written)
    assert (document.text, document.creation_time.attributes["value"]) == (TEXT, "2021-03-10")
    assert [time.attributes["value"] for time in document.times] == ["2021-03-08", "2021-05"]
    assert annotate_timeml(ARTICLE, document, BOTH) == written


def test_every_link_names_something_in_the_document():
    root = etree.fromstring(annotate_timeml(ARTICLE, None, frozenset()))
    assert sorted(root.xpath("//MAKEINSTANCE/@eventID")) == sorted(root.xpath("//EVENT/@eid"))
    ends = set(root.xpath("//TLINK/@*[name() != 'lid' and name() != 'relType']"))
    assert ends and ends <= set(root.xpath("//@eiid | //@tid"))


def test_kept_tags_keep_their_ids_and_the_rest_is_found():
    kept = parse_timeml(
        b'<TimeML><TEXT>The mill <EVENT eid="e77" class="STATE">closed</EVENT> and workers left on '
        b'<TIMEX3 tid="t9" type="DATE" value="1999">Monday</TIMEX3>.</TEXT></TimeML>'
    )
    article = Article(kept.text, "a", published=date(2021, 3, 10))
    events_kept = parse_timeml(annotate_timeml(article, kept, frozenset({"events"})))
    assert (events_kept.events, events_kept.times[0].attributes["value"]) == (kept.events, "2021-03-08")
    times_kept = parse_timeml(annotate_timeml(article, kept, frozenset({"times"})))
    assert (times_kept.times, len(times_kept.events)) == (kept.times, 2)


def test_an_undated_article_has_no_creation_time():
    assert parse_timeml(annotate_timeml(Article(TEXT, "a"), None, frozenset())).creation_time is None
