"""What a delivery or a correction did, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from newsline.timeline.changes import Change, ChangeKind
from newsline.ui.app.markup import tag
from newsline.ui.app.parts.events import badge, event_address

KIND_NAMES = {
    ChangeKind.DISPUTED: "Now disputed",
    ChangeKind.SETTLED: "Settled",
    ChangeKind.STATUS: "New status",
    ChangeKind.MOVED: "New date",
    ChangeKind.MERGED: "Merged",
    ChangeKind.SPLIT: "Split off",
    ChangeKind.REORDERED: "Reordered",
    ChangeKind.REMOVED: "Removed",
    ChangeKind.SOURCES: "Sources",
    ChangeKind.ADDED: "Added",
}


def change_list(changes: Iterable[Change]) -> Markup:
    return tag("ul.changes", map(_line, changes))


def _line(change: Change) -> Markup:
    gone = change.kind is ChangeKind.REMOVED
    return tag(
        "li",
        tag("div", badge(KIND_NAMES[change.kind], "warning" if change.kind is ChangeKind.DISPUTED else "")),
        tag(
            "div",
            tag("s", change.label) if gone else tag("a", change.label, href=event_address(change.event).href),
            " ",
            tag("span.aside", change.detail),
        ),
    )
