"""Why two reports are taken for one event, or nearly so."""

from markupsafe import Markup

from newsline.db.queries.merge_evidence import Match
from newsline.ui.app.markup import Content, tag
from newsline.ui.app.parts.quotes import quote

REASONS_SHOWN = 4  # on each side


def likelihood(match: Match) -> str:
    return f"{min(match.probability, 0.99):.0%} likely to be one event"


def match_evidence(match: Match) -> Content:
    # The last reason is the starting odds, which are the same for every pair.
    by_weight = sorted(match.reasons[:-1], key=lambda reason: -abs(reason.weight))
    return (
        tag("div.pair", quote(match.left), quote(match.right)),
        _reasons("For", [reason.description for reason in by_weight if reason.weight > 0]),
        _reasons("Against", [reason.description for reason in by_weight if reason.weight < 0]),
    )


def _reasons(side: str, reasons: list[str]) -> Markup | None:
    return (
        tag("p.reading", tag("strong", f"{side}: "), "; ".join(reasons[:REASONS_SHOWN])) if reasons else None
    )
