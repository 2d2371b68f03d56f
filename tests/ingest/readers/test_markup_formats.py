"""Web pages, feeds, WARC and wire items."""

import gzip

import pytest

from tests.news_files import HELD, SANK, articles, only, read, refusal, summary

STORY = f"{SANK}\n\n{HELD}"
BODY = f"<p>{SANK}</p><p>{HELD}</p>"
DETAIL = "<p>The harbor master said that the ferry had left with more cars than its licence allows.</p>" * 4


def page(head="", top="", outside=""):
    return (
        f"<!DOCTYPE html><html><head><title>Ferry sinks | Harbor Post</title>{head}</head><body>{outside}"
        f'<nav><a href="/">Voters choose a mayor</a></nav><article><h1>Ferry sinks</h1>{top}{BODY}{DETAIL}'
        "<figure><figcaption>Divers searched the wreck.</figcaption></figure></article></body></html>"
    )


def meta(name, content):
    return f'<meta property="{name}" content="{content}">'


def test_a_page_gives_its_article_without_menu_or_caption():
    article = only("ferry.html", page(meta("og:site_name", "Harbor Post")))
    assert (article.title, article.source, article.published) == ("Ferry sinks", "Harbor Post", None)
    assert article.text.startswith(STORY)
    assert "Voters" not in article.text
    assert "Divers" not in article.text


ADDRESS = meta("og:url", "https://post.example/2021/03/14/ferry")
LINKED = (
    '<script type="application/ld+json">'
    '{"@graph": [{"@type": "NewsArticle", "datePublished": "%s"}]}</script>'
)


@pytest.mark.parametrize(
    ("parts", "origin"),
    [
        ({"head": meta("article:modified_time", "2021-03-20") + LINKED % "2021-03-14"}, "metadata"),
        ({"head": ADDRESS + LINKED % "2020-01-01" + meta("dc.date", "2021-03-14")}, "metadata"),
        ({"head": ADDRESS + meta("article:published_time", "2021-03-15T01:30:00Z")}, "address"),
        ({"head": ADDRESS, "outside": "<header><span>June 1, 2024</span></header>"}, "address"),
        (
            {
                "top": '<div>Updated <time datetime="2021-03-20">March 20, 2021</time>'
                "</div><p>14 March 2021</p>"
            },
            "dateline",
        ),
        (
            {
                "top": '<div class="related"><span>May 2, 2019</span>'
                '</div><time datetime="2021-03-14">Sunday</time>'
            },
            "dateline",
        ),
    ],
)
def test_a_page_is_dated_by_its_own_publication(parts, origin):
    article = only("ferry.html", page(**parts))
    assert (str(article.published), article.published_from) == ("2021-03-14", origin)


def test_a_page_saved_as_mhtml_is_not_dated_by_the_saving():
    saved = (
        "Date: Sat, 1 Jun 2024 10:00:00 -0000\nMIME-Version: 1.0\n"
        'Content-Type: multipart/related; boundary="b"\n\n'
        f"--b\nContent-Type: text/html\nContent-Location: https://post.example/ferry\n\n{page()}\n--b--\n"
    )
    article = only("ferry.mhtml", saved)
    assert (article.url, article.published) == ("https://post.example/ferry", None)


ITEM = (
    "<item><title>Ferry sinks</title><guid>f-1</guid><pubDate>Sun, 14 Mar 2021 23:30:00 -0500</pubDate>"
    f"<description>A ferry...</description><content:encoded><![CDATA[{BODY}]]></content:encoded></item>"
)
RSS = (
    '<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">'
    "<channel><title>Harbor Post</title>"
)
FILES = {
    "rss": f"{RSS}{ITEM}</channel></rss>",
    "atom": '<feed xmlns="http://www.w3.org/2005/Atom"><title>Harbor Post</title><entry><id>f-1</id>'
    "<title>Ferry sinks</title><updated>2021-03-20T10:00:00Z</updated>"
    "<published>2021-03-14T23:30:00-05:00</published>"
    f'<content type="html"><![CDATA[{BODY}]]></content></entry></feed>',
    "nitf": '<nitf><head><docdata><doc-id id-string="f-1"/></docdata>'
    '<pubdata name="Harbor Post" date.publication="20210314T233000-0500"/></head><body><body.head><hedline>'
    "<hl1>Ferry sinks</hl1></hedline></body.head><body.content><media><media-caption>Divers searched."
    f"</media-caption></media>{BODY}</body.content></body></nitf>",
    "newsml-g2": '<newsMessage xmlns="http://iptc.org/std/nar/2006-10-01/">'
    '<itemSet><newsItem guid="p-1"><itemMeta>'
    '<itemClass qcode="ninat:picture"/></itemMeta></newsItem><newsItem guid="f-1"><itemMeta>'
    '<provider literal="Harbor Post"/><versionCreated>2021-03-14T23:30:00-05:00</versionCreated></itemMeta>'
    "<contentMeta><headline>Ferry sinks</headline></contentMeta><contentSet><inlineXML><html><body>"
    f"{BODY}</body></html></inlineXML></contentSet></newsItem></itemSet></newsMessage>",
    "newsml-1": "<NewsML><NewsItem><NewsIdentifier><NewsItemId>f-1</NewsItemId></NewsIdentifier>"
    "<FirstCreated>20210314T233000-0500</FirstCreated><HeadLine>Ferry sinks</HeadLine><Provider>"
    '<Party FormalName="Harbor Post"/></Provider><ContentItem>'
    f"<DataContent>{BODY}</DataContent></ContentItem>"
    "</NewsItem></NewsML>",
    "factiva": "<PPSResponse><ppsarticle><article>"
    "<accessionNo>f-1</accessionNo><headline>Ferry sinks</headline>"
    f"<leadParagraph><paragraph>{SANK}</paragraph></leadParagraph><sourceName>Harbor Post</sourceName>"
    "<publicationDate><dateTime>2021-03-14T23:30:00-05:00</dateTime></publicationDate>"
    f"<tailParagraphs><paragraph>{HELD}</paragraph></tailParagraphs></article></ppsarticle></PPSResponse>",
    "records": '<clippings><article id="f-1"><headline>Ferry sinks</headline><outlet>Harbor Post</outlet>'
    f"<date>2021-03-14T23:30:00-05:00</date><body>{BODY}</body></article></clippings>",
}


@pytest.mark.parametrize("kind", FILES)
def test_feeds_and_wire_items(kind):
    article = only("delivery", FILES[kind])
    assert summary(article) == ("Ferry sinks", "Harbor Post", "2021-03-14", STORY)
    assert (article.published_at, article.external_id, article.has_own_id) == (
        "2021-03-14T23:30:00-05:00",
        "f-1",
        True,
    )


def test_a_feed_cut_short_gives_its_whole_entries_and_says_so():
    article, rejection = read("news.rss", RSS + ITEM + ITEM[:150])
    assert article.text == STORY
    assert "ends early" in rejection.reason


@pytest.mark.parametrize(
    "document",
    [
        "<nitf><body><body.content><p>A ferry sank. &note;</p></body.content></body></nitf>",
        "<TimeML><TEXT>A ferry sank. &note;</TEXT></TimeML>",
        "<rss><channel><item><description>A ferry sank. &note;</description></item></channel></rss>",
    ],
)
def test_external_entities_are_not_resolved(tmp_path, document):
    note = tmp_path / "note.txt"
    note.write_text("private")
    text = only("a.xml", f'<!DOCTYPE a [<!ENTITY note SYSTEM "{note.as_uri()}">]>\n{document}').text
    assert "A ferry sank." in text
    assert "private" not in text


def test_other_entities_keep_their_words():
    doctype = '<!DOCTYPE nitf SYSTEM "nitf.dtd" [<!ENTITY owner "Brannock">]>'
    body = "<body><body.content><p>The &owner; caf&eacute;&nbsp;burned. &odd;</p></body.content></body>"
    assert only("a.xml", f"{doctype}<nitf>{body}</nitf>").text == "The Brannock café burned. &odd;"


@pytest.mark.parametrize("emoji", ["&#55357;&#56866;", "&#xD83D;&#xDE22;"])
def test_half_characters_do_not_cost_a_feed(emoji):
    item = f"<item><description>A ferry sank. {emoji}</description></item>"
    assert only("a.rss", f"<rss><channel>{item}</channel></rss>").text.startswith("A ferry sank.")


def test_unknown_xml_names_its_root():
    assert "<prices>" in refusal("a.xml", "<prices><fare>3</fare></prices>")


def response(url, status, html):
    http = f"HTTP/1.1 {status}\r\nContent-Type: text/html\r\n\r\n{html}"
    return gzip.compress(
        f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: {url}\r\nWARC-Date: 2024-06-01T10:00:00Z\r\n"
        f"Content-Type: application/http; msgtype=response\r\n"
        f"Content-Length: {len(http)}\r\n\r\n{http}\r\n\r\n".encode()
    )


def test_a_crawl_gives_its_articles_and_counts_its_other_pages():
    url = "https://post.example/2021/03/14/ferry"
    crawl = response(url, "200 OK", page()) + response("https://post.example/gone", "404 Not Found", page())
    (article,) = articles("crawl.warc.gz", crawl)
    assert (article.url, article.external_id, str(article.published)) == (url, url, "2021-03-14")
    form = response("https://post.example/login", "200 OK", "<html><body><p>Log in.</p></body></html>")
    assert "https://post.example/login" in read("crawl.warc.gz", crawl + form)[1].reason


@pytest.mark.parametrize(("kept", "cause"), [(60, "ends early"), (-60, "only a part")])
def test_a_crawl_that_was_cut_short_says_so_and_gives_no_half_article(kept, cause):
    url = "https://post.example/2021/03/14/ferry"
    whole, cut = (gzip.decompress(response(url + end, "200 OK", page())) for end in ("", "-2"))
    article, refused, *others = read("crawl.warc", whole + cut[:kept])
    assert (article.url, cause in refused.reason) == (url, True)
    assert all("ends early" in other.reason for other in others)
