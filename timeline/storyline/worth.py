"""What an editor would strike from a timeline, however often it was reported."""

import re

from newsline.timeline.analysis import Role, Status
from newsline.timeline.days import Precision
from newsline.timeline.events import DateBasis
from newsline.timeline.names import word_set
from newsline.timeline.storyline.coverage import Told

USABLE_DAYS = 31  # a wider range dates a row only if it was stated, as a year or a season is
SAYING = word_set(
    "say tell add note write ask explain comment describe recall reply respond state suggest argue insist"
    " acknowledge report mention quote cite tweet speak talk stress continue conclude"
)
NO_HAPPENING = word_set(
    "be have seem appear look see hear feel think believe know want need hope expect mean like include"
    " involve follow remain stay keep show indicate consider base aim design"
)
# "went bankrupt" and "came ashore" are news, but most uses of these verbs are not.
LIGHT = word_set("do come go get use try happen occur")
STATES = ("STATE", "I_STATE", "PERCEPTION")
_UNANCHORED = re.compile(
    r"^(?:If|Whether|Unless|And|But|Or|He|She|It|They|There|This|That|These|Those|Who|Which|What"
    r"|How|Was|Were|Has|Had)\b(?!-)"
    r"|\b(?:(?<!War )I|[Ww]e|[Yy]ou|[Mm]y|[Oo]ur|[Yy]our|me)\b(?![-.])|\?"
)
_NO_COMMENT = re.compile(r"\b(?:to|for|no) comment\b|\bnot (?:immediately )?(?:respond|return|reply)")
_DANGLING = re.compile(r"\b(?:the|an?|of|to|and|or|by|with|for|that|as|than|is|was|be)$")


def is_worth_a_row(told: Told, *, story_is_dated: bool) -> bool:
    return (
        is_happening(told)
        and _is_firm(told)
        and (_is_vouched_for(told) if story_is_dated else told.is_front_page or told.narrating > 0)
        and makes_sense(told)
    )


def is_happening(told: Told) -> bool:
    """Not a state, an attitude or a bare "said". What a lead quotes on a stated day is the news itself."""
    mention = told.mention
    if mention.lemma in SAYING:
        return told.is_front_page and told.dating > 0 and len(told.keywords) >= 6
    if _NO_COMMENT.search(told.event.label):
        return False
    if mention.lemma in LIGHT and not (told.is_front_page and told.dating > 0):
        return False
    is_state = told.event.status is Status.BACKGROUND or mention.event_class in STATES
    return not is_state and mention.lemma not in NO_HAPPENING


def makes_sense(told: Told) -> bool:
    """Whether the label stands on its own: it says who or what, with no "he" or "we" left unexplained."""
    mention, label = told.mention, told.event.label
    if len(told.keywords) < 2 or _UNANCHORED.search(label) or _DANGLING.search(label):
        return False
    if not mention.is_verb:
        return told.dating > 0 and len(told.keywords) >= 3
    starts_with_verb = label.lower().startswith(mention.span.of(told.report.article.text).lower())
    return not starts_with_verb and any(each.role in (Role.AGENT, Role.PATIENT) for each in mention.arguments)


def has_usable_date(told: Told) -> bool:
    event = told.event
    if not event.days.is_closed:
        return False
    is_given = event.basis is not DateBasis.INFERRED and event.precision is not Precision.RANGE
    return is_given or event.disputed or (event.days.last - event.days.first).days <= USABLE_DAYS


def _is_firm(told: Told) -> bool:
    """What has not happened needs a date for it, or to be the news."""
    status = told.event.status
    if status is Status.HAPPENED:
        return True
    was_planned = any(development.status is Status.PLANNED for development in told.event.history)
    return (was_planned and told.dating > 0) or (status is not Status.POSSIBLE and told.is_front_page)


def _is_vouched_for(told: Told) -> bool:
    """The main news keeps its row even if all that is known is the day by which it had happened."""
    if told.event.basis is DateBasis.ANALYST:
        return True
    if has_usable_date(told):
        return told.is_front_page or told.dating > 0 or told.narrating > 1 or told.mention.depth == 0
    return told.event.days.latest is not None and (told.is_front_page or told.narrating > 1)
