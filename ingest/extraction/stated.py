"""Dates that stand in an event's own clause."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.attachments import Attachment, scheduled_by
from newsline.ingest.extraction.clauses import is_verb, lexicon
from newsline.timeline.analysis import ClaimKind, DateClaim
from newsline.timeline.words import Word

REACH = 6  # sentences back that a time may date an event from
MAX_TIMES_IN_REACH = 12
VETO = 0.05  # below this the encoder overrules the tree
MISPLACED = 0.4  # above this, a time that hangs on a noun after the verb is the verb's
OCCURRING = lexicon("occur happen come begin start hold erupt break_out unfold strike hit open")
# The object of one of these happens when the verb does: "opened an inquiry", "reached a deal".
LIGHT = lexicon(
    "open launch make reach hold begin start stage conduct carry_out issue cast file give deliver"
)

Within = dict[Word, dict[Attachment, float]]


@dataclass(frozen=True, slots=True)
class StatedDates:
    claims: dict[Word, list[DateClaim]]
    owners: dict[Attachment, Word]  # the trigger that each time dates in the first place


def score_times(reading: Reading, triggers: Collection[Word], attachments: Sequence[Attachment]) -> Within:
    """How likely each trigger is to start within each time of its own or an earlier sentence."""
    by_sentence = defaultdict(list)
    for attachment in attachments:
        by_sentence[attachment.last_word.sentence].append(attachment)
    pairs = []
    for trigger in triggers:
        nearby = [
            a for n in range(trigger.sentence - REACH, trigger.sentence + 1) for a in by_sentence.get(n, ())
        ]
        nearby.sort(key=lambda attachment: abs(attachment.last_word.index - trigger.index))
        pairs += [(trigger, attachment) for attachment in nearby[:MAX_TIMES_IN_REACH]]
    ends = [(trigger.index, attachment.last_word.index) for trigger, attachment in pairs]
    shares = reading.score_pairs([(min(pair), max(pair)) for pair in ends])["within"][:, 1]
    within: Within = {trigger: {} for trigger in triggers}
    for (trigger, attachment), share in zip(pairs, shares.tolist(), strict=True):
        within[trigger][attachment] = share
    return within


def stated_dates(attachments: Sequence[Attachment], within: Within) -> StatedDates:
    found = StatedDates({}, {})
    timed = {attachment.host for attachment in attachments}
    for attachment in attachments:
        for trigger in _dated_by(attachment, within, timed):
            found.owners.setdefault(attachment, trigger)
            if start := attachment.start_of(trigger):
                confidence = 0.9 + 0.09 * within[trigger].get(attachment, 0)
                claim = DateClaim(*start, ClaimKind.STATED, confidence, attachment.time.span)
                found.claims.setdefault(trigger, []).append(claim)
    return found


def _dated_by(attachment: Attachment, within: Within, timed: Collection[Word | None]) -> Iterator[Word]:
    host = attachment.host
    if host is None:
        return
    if attachment.preposition in ("for", "to", "until") and (thing := scheduled_by(host)):
        yield from [thing] if thing in within else []
        return
    if not clauses.is_predicate(host):
        verb = _verb_before(attachment, host)
        if verb in within and verb and verb not in timed and _is_verbs(attachment, host, verb, within):
            # "searched the office on Oct. 15"
            yield verb
            if within.get(host, {}).get(attachment, 0) < within[verb].get(attachment, 0):
                return
    if host in within:
        if not attachment.is_plain or within[host].get(attachment, 1) > VETO:
            yield host
    elif (inner := host.dependent("xcomp")) in within and inner:
        yield from (
            [inner] if within[inner].get(attachment, 0) > MISPLACED else []
        )  # "is due on Friday to open"
    if is_verb(host):
        doer, thing = clauses.subject(host), host.dependent("obj")
        occurs = clauses.full_lemma(host) in OCCURRING or (thing is not None and thing.lemma == "place")
        if doer in within and doer and doer not in timed and occurs:
            yield doer  # "The crash happened on Monday."
        if thing in within and thing and thing not in timed and clauses.full_lemma(host) in LIGHT:
            yield thing


def _verb_before(attachment: Attachment, host: Word) -> Word | None:
    """The verb whose object or phrase a time trails."""
    verb = next(filter(clauses.is_predicate, host.ancestors()), None)
    return verb if verb and verb.index < host.index < attachment.last_word.index else None


def _is_verbs(attachment: Attachment, host: Word, verb: Word, within: Within) -> bool:
    if not attachment.is_plain or attachment.preposition in ("of", "from"):
        return False
    share = within[verb].get(attachment, 0)
    if host in within:
        return share > max(MISPLACED, within[host].get(attachment, 0))
    # A thing that is no event is seldom "on Monday", though it may be "in March".
    return share > (VETO if attachment.days.day else MISPLACED)
