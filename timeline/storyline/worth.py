"""What an editor would strike from a timeline, however often it was reported."""

from newsline.timeline.analysis import Status
from newsline.timeline.storyline.coverage import Coverage, Told


def is_worth_a_row(told: Told, coverage: Coverage) -> bool:
    event, mention = told.event, told.mention
    if mention is None:
        return True
    return (
        event.status != Status.BACKGROUND
        and mention.lemma not in ("say", "tell", "add")
        and len(told.keywords) >= 2
        and (event.days.is_closed or told.leads > 0 or not coverage.is_dated)
    )
