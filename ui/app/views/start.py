"""Adding articles: files, pasted text or the demo."""

from collections.abc import Iterable
from functools import partial

import streamlit as st
from markupsafe import Markup
from sqlalchemy import Connection

from newsline.db.queries.listings import has_stories
from newsline.ingest.demo import demo_file
from newsline.ingest.pipeline.deliveries import Delivery, IngestReport, preview
from newsline.ingest.pipeline.progress import Progress
from newsline.ingest.readers import ReadOptions, Rejection, read_bytes, read_paths
from newsline.ingest.readers.pasted import read_pasted
from newsline.timeline.articles import Article
from newsline.timeline.errors import NewslineError
from newsline.ui.api import Archive
from newsline.ui.app.address import Address, go_to
from newsline.ui.app.jobs import Job, jobs, start_job
from newsline.ui.app.markup import problem, section, show, tag
from newsline.ui.app.parts.deliveries import delivery_summary, rejections
from newsline.ui.app.parts.filters import ANY_DAY
from newsline.ui.app.parts.reading_options import reading_options
from newsline.ui.app.session import archive
from newsline.ui.text import counted

Items = Iterable[Article | Rejection]
PASTING_REMEDY = "Correct the text or its date here, or add it as a file, for which there are more options."
STORY_HINT = "Leave empty to let Newsline group the articles"


def show_view(connection: Connection, address: Address) -> None:
    is_empty = not has_stories(connection)
    show(
        tag("h1", "Turn a pile of news into a cited timeline" if is_empty else "Add articles"),
        tag("p.lead", "Newsline finds the events, dates them, and keeps the sentences behind each one."),
    )
    left, right = st.columns([3, 2], gap="large")
    with left:
        files, text = st.tabs(["Files", "Pasted text"])
        # A new key empties a form, once it has been sent.
        sent = st.session_state.get("deliveries", 0)
        with files:
            _files_form(sent)
        with text:
            _text_form(sent)
    with right:
        if is_empty and not jobs().active():
            with st.container(border=True):
                about = (
                    "Two invented stories, with a wire copy, a disputed date and a plan that is called off."
                )
                show(tag("h4.large", "Nothing to hand?"), tag("p", about))
                if st.button("Try the demo", icon=":material/play_arrow:"):
                    _deliver("Building the demo", read_paths([demo_file()], ReadOptions()))
        if ended := [job for job in jobs().ended() if job.is_delivery]:
            show(section("Recent deliveries", map(_outcome, ended)))


def _files_form(sent: int) -> None:
    files = st.file_uploader("Drop files of articles here", accept_multiple_files=True, key=f"files-{sent}")
    st.caption(
        "Web pages, PDF, Word, text, e-mail, feeds, spreadsheets, news database exports, or a ZIP of them."
    )
    story = st.text_input("Story", placeholder=STORY_HINT, key=f"files-story-{sent}")
    try:
        options = reading_options(sent)
    except NewslineError as error:
        show(problem(str(error)))
        return
    if st.button("Add the files", type="primary", disabled=not files):
        title = f"Adding {files[0].name if len(files) == 1 else counted(len(files), 'file')}"
        contents = [(file.name, file.getvalue()) for file in files]
        _deliver(title, (item for file in contents for item in read_bytes(*file, options)), story)


def _text_form(sent: int) -> None:
    with st.form(f"text-{sent}", border=False, enter_to_submit=False):
        text = st.text_area("Text of the article", height=200)
        with st.container(horizontal=True, wrap=False):
            title, source = st.text_input("Headline"), st.text_input("Source")
            published = st.date_input("Published on", None, **ANY_DAY)
        with st.container(horizontal=True, wrap=False):
            url, story = st.text_input("Web address"), st.text_input("Story", placeholder=STORY_HINT)
        if not st.form_submit_button("Add the article", type="primary"):
            return
        if not text.strip():
            show(problem("Paste the text of an article first."))
            return
        # Read at once, so that a text that is refused stays in the form.
        items = read_pasted(text, title=title.strip(), source=source, url=url, published=published)
        if len(items) == 1 and isinstance(items[0], Rejection):
            cause = items[0].reason.partition(". ")[0]
            show(problem(f"It was not added: {cause}. {PASTING_REMEDY}"))
            return
    go_to(Address("start"))  # and stay, ready for the next one
    _deliver("Adding pasted text", items, story)


def _deliver(title: str, items: Items, story: str = "") -> None:
    """`items` may be lazy, so that files are read in the background."""
    start_job(Job(title, is_delivery=True), partial(_ingest, archive(), items, story.strip() or None))
    st.session_state["deliveries"] = st.session_state.get("deliveries", 0) + 1
    st.rerun()


def _ingest(database: Archive, items: Items, story: str | None, progress: Progress) -> IngestReport:
    delivery = Delivery.of(items, progress)
    if not delivery.articles:
        return preview(delivery, database)
    progress("Loading the language models", 0, None)
    from newsline.ingest.pipeline.ingesting import ingest_delivery

    return ingest_delivery(database, delivery, story=story, progress=progress)


def _outcome(job: Job) -> Markup:
    report = job.outcome
    result = (delivery_summary(report), rejections(report)) if isinstance(report, IngestReport) else None
    return tag("div.line", tag("div.facts", job.title), result or problem(job.failure))
