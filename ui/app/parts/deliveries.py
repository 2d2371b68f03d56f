"""What came of a delivery."""

from newsline.ingest.pipeline.deliveries import IngestReport
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, facts, problem, tag
from newsline.ui.app.parts.reading_options import FIELD_OF_OPTION
from newsline.ui.text import counted

REJECTIONS_SHOWN = 50


def delivery_summary(report: IngestReport) -> Content:
    run = report.run
    changes = Address("changes", since=run - 1, until=run) if run and report.stories else None
    return (
        tag("strong", f"{counted(len(report.added), 'article')} added"),
        facts(
            report.known > 0 and f"{report.known:,} here already",
            report.copies > 0 and counted(report.copies, "wire copy", "wire copies"),
            report.revised > 0 and counted(report.revised, "new version"),
            bool(report.undated) and f"{len(report.undated):,} with no date of publication",
            bool(report.rejected) and tag("a", f"{len(report.rejected):,} not read", href="?view=start"),
            changes is not None and tag("a", "See what changed", href=changes.href),
            len(report.stories) == 1
            and tag("a", "Open the storyline", href=Address("storyline", report.stories[0]).href),
        ),
    )


def rejections(report: IngestReport) -> Content:
    if not report.rejected:
        return None
    more = len(report.rejected) - REJECTIONS_SHOWN
    lines = (tag("li", tag("strong", r.place), ": ", r.reason) for r in report.rejected[:REJECTIONS_SHOWN])
    remedies = [
        facts(f"For {option}, see “{field}” in the form, and add the file again.")
        for option, field in FIELD_OF_OPTION.items()
        if any(option in rejection.reason for rejection in report.rejected)
    ]
    return problem(tag("ul", lines, more > 0 and tag("li", f"And {more:,} more."))), remedies
