"""The corner that tells what a correction moved, and how far the background work is."""

import streamlit as st
from markupsafe import Markup

from newsline.db.corrections import correction_log
from newsline.ingest.pipeline.correcting import Corrected
from newsline.ingest.pipeline.deliveries import IngestReport
from newsline.timeline.corrections.actions import MARKS, Action
from newsline.ui.app.address import Address, current_address, go_to
from newsline.ui.app.correcting import undo
from newsline.ui.app.jobs import Job, jobs
from newsline.ui.app.markup import Content, facts, problem, show, tag
from newsline.ui.app.parts.changes import change_list
from newsline.ui.app.parts.deliveries import delivery_summary
from newsline.ui.app.session import archive
from newsline.ui.text import counted

CHANGES_SHOWN = 4


def collect_ended_jobs() -> None:
    """Before the view is drawn, since a delivery from the opening page leads to its stories."""
    for job in [job for job in st.session_state.get("awaited", ()) if job.ended.is_set()]:
        st.session_state["awaited"].remove(job)
        st.session_state["notice"] = job.failure or job.outcome
        report = job.outcome
        view = current_address().view
        if isinstance(report, IngestReport) and view in ("", "start"):
            # Whoever chose this view may be filling in the next article, which leaving would lose.
            if view == "start" or report.rejected or not report.stories:
                go_to(Address("start"))
                del st.session_state["notice"]
            else:
                go_to(
                    Address("storyline", report.stories[0])
                    if len(report.stories) == 1
                    else Address("stories")
                )


def show_notices(address: Address) -> None:
    notice = st.session_state.get("notice")
    # A notice stays while the visitor stays in the view where it appeared.
    seen, view = st.session_state.get("notice-seen", (None, None))
    if notice is seen and view != address.view:
        notice = st.session_state["notice"] = None
    st.session_state["notice-seen"] = (notice, address.view)
    with st.container(key="notices"):
        if watched := jobs().active() or list(st.session_state.get("awaited", ())):
            _watch(watched, address)
        if notice:
            with st.container(key="notice"):
                _show_notice(notice)


@st.fragment(run_every=1)
def _watch(watched: list[Job], address: Address) -> None:
    # Redrawing the page would close a form that is being filled in, so a delivery does it only where none is.
    undisturbed = address.view in ("", "start", "stories", "changes")
    awaited = st.session_state.get("awaited", ())
    if any(
        job.ended.is_set() and (undisturbed or (job in awaited and not job.is_delivery)) for job in watched
    ):
        st.rerun()
    with st.container(key="progress"):
        show(map(_progress, watched))
        if any(job.ended.is_set() for job in watched) and st.button("Refresh", type="primary", size="small"):
            st.rerun()


def _progress(job: Job) -> Markup:
    if job.ended.is_set():
        return tag("div.job", tag("strong", job.title), facts("It failed." if job.failure else "Done."))
    stage, done, total = job.state
    bar = tag("progress", value=str(done), max=str(total)) if total else tag("progress")
    return tag(
        "div.job", tag("strong", job.title), bar, facts(stage, bool(total) and f"{done:,} of {total:,}")
    )


def _show_notice(notice: str | IngestReport | Corrected) -> None:
    action = None
    if isinstance(notice, str):
        show(problem(notice))
    elif isinstance(notice, IngestReport):
        show(delivery_summary(notice))
    else:
        with archive().reading() as connection:
            action = next(made.action for made in correction_log(connection) if made.id == notice.id)
        show(_outcome(notice, action))
    with st.container(horizontal=True, horizontal_alignment="right", gap="xsmall"):
        if action not in (None, Action.UNDO) and isinstance(notice, Corrected):
            st.button("Undo", icon=":material/undo:", size="small", on_click=undo, args=(notice.id,))
        st.button(
            "Close", type="tertiary", size="small", on_click=st.session_state.pop, args=("notice", None)
        )


def _outcome(made: Corrected, action: Action) -> Content:
    heading = tag("strong", "Undone" if action is Action.UNDO else f"Saved as {made.id}")
    if not made.changes:
        return (
            heading,
            tag("p.clipped", made.description),
            action not in MARKS and facts("Nothing else moved."),
        )
    everything = Address("changes", since=made.run - 1, until=made.run)
    stories = {change.story for change in made.changes}
    everything = everything.but(story=stories.pop()) if len(stories) == 1 else everything
    return (
        heading,
        tag("p.clipped", made.description),
        tag("h3", "What moved"),
        change_list(made.changes[:CHANGES_SHOWN]),
        len(made.changes) > CHANGES_SHOWN
        and tag("a", f"See all {counted(len(made.changes), 'change')}", href=everything.href),
    )
