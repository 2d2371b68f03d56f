"""What a time expression says of the word that it hangs on."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.clauses import is_verb, lexicon
from newsline.ingest.extraction.negation import is_only_delayed
from newsline.ingest.extraction.triggers import head_word
from newsline.ingest.times.tense import UNPLANNED
from newsline.timeline.analysis import TimeExpression
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.words import Word

UP_TO = lexicon("by before until till through ahead prior")
ONWARD = lexicon("after following follow")
# "compared with last year", "up from 2019", "the highest since May": the time is not the event's.
NOT_WHEN = lexicon(
    "than with versus against about like as compare compared unlike to for toward towards into"
)
SCHEDULING = lexicon("set schedule plan slate postpone delay reschedule move push fix call")
RANGE_JOINS = lexicon("to through until till and - – — or")
BEFORE_A_NOUN = ("compound", "nummod", "amod", "nmod:poss", "nmod:unmarked")
APPROXIMATIONS = lexicon("as early late recently soon just only about around least sometime shortly")


@dataclass(frozen=True, slots=True, eq=False)
class Attachment:
    """A time on the calendar, placed in its sentence."""

    time: TimeExpression
    days: DayRange
    last_word: Word  # where the encoder's pair head looks for it
    host: Word | None  # the word that it modifies
    preposition: str
    closes_range: bool
    range_end: DayRange | None  # of "between March and May", or "Monday or Tuesday"

    @property
    def is_plain(self) -> bool:
        """It names when something is, not a limit or a comparison."""
        return not self.closes_range and self.preposition not in UP_TO | ONWARD | NOT_WHEN | {"since"}

    def start_of(self, trigger: Word) -> tuple[DayRange, Precision] | None:
        """The days on which a trigger that this time modifies can start."""
        days, preposition = self.days, self.preposition
        if self.range_end:
            return days.hull(self.range_end), Precision.RANGE
        if preposition in ("until", "till") and is_only_delayed(trigger):
            return days, self.time.precision
        if preposition in ("for", "to", "until") and not is_verb(trigger) and self._is_scheduled():
            return days, self.time.precision
        if self.closes_range or preposition in NOT_WHEN:
            return None
        if preposition in UP_TO:
            return DayRange(None, days.latest), Precision.OPEN
        # "have been searching since Monday" starts on Monday; "has been arrested since Monday" may not.
        if preposition in ONWARD or (preposition == "since" and trigger.xpos != "VBG"):
            return DayRange(days.earliest, None), Precision.OPEN
        if preposition == "from" and (trigger.lemma in SCHEDULING or _is_change(trigger)):
            return None
        return days, self.time.precision

    def _is_scheduled(self) -> bool:
        return self.preposition == "for" or (self.host is not None and self.host.lemma in SCHEDULING)


def _is_change(verb: Word) -> bool:
    """As in "Sales rose 4% from last year." """
    return any(
        w.text in ("%", "percent", "cent") or w.upos == "NUM" for w in verb.dependents("obj", "obl:unmarked")
    )


def attach_times(
    reading: Reading, times: Sequence[TimeExpression], time_words: Container[Word]
) -> list[Attachment]:
    dated = [(time, time.days) for time in times if time.days is not None]
    words = [reading.words_in(time.span) for time, _ in dated]
    joins = [""] + [
        reading.text[earlier.span.end : later.span.start].strip().lower()
        for (earlier, _), (later, _) in pairwise(dated)
    ]
    found = []
    for number, (time, days) in enumerate(dated):
        top = head_word(reading, time.span)
        while top.head is not None and top.head in time_words:
            top = top.head
        # In "since the April 20 blowout" the preposition is the noun's.
        names_noun = top.head is not None and top.head.index > top.index and top.deprel in BEFORE_A_NOUN
        preposition = "" if names_noun else _preposition(reading, words[number][0])
        following = joins[number + 1] if number + 1 < len(dated) else ""
        either = following == "or" or (following == "and" and preposition == "between")
        found.append(
            Attachment(
                time=time,
                days=days,
                last_word=words[number][-1],
                host=_host(top),
                preposition=preposition,
                closes_range=joins[number] in RANGE_JOINS,
                range_end=dated[number + 1][1] if either else None,
            )
        )
    return found


def _host(top: Word) -> Word | None:
    if top.dependent("cop") and (subject := top.dependent("nsubj")):
        return subject  # "The vote is Friday."
    verb = top.head
    if verb is None or not clauses.is_simple_present(verb):
        return verb
    # "Work continues after the explosion on April 20" dates the explosion.
    between = (noun for noun in verb.dependents("obl") if verb.index < noun.index < top.index)
    return next((n for n in between if n.lemma in UNPLANNED and clauses.markers(n) & ONWARD), verb)


def _preposition(reading: Reading, first: Word) -> str:
    """Read from the words before the time, which is surer than the tree."""
    sentence = reading.sentences[first.sentence]
    before = [
        word.lemma
        for word in sentence[max(0, first.index - sentence[0].index - 4) : first.index - sentence[0].index]
    ]
    if before[-2:] in (["ahead", "of"], ["prior", "to"]):
        return before[-2]
    if before[-2:] == ["as", "of"]:
        return "by"
    if len(before) >= 3 and before[-1] == before[-3] == "as":
        return "on"
    if before[-3:] == ["the", "end", "of"]:
        before = before[:-3]
    while before and before[-1] in APPROXIMATIONS | {"the"} and before[-1] != "as":
        before.pop()
    return before[-1] if before else ""


def scheduled_by(verb: Word) -> Word | None:
    """What a verb of scheduling puts on the calendar: "the strike" in "the strike it had set for July 20"."""
    if verb.lemma not in SCHEDULING:
        return None
    thing = verb.dependent("nsubj:pass", "obj")
    if verb.relation == "acl" and (thing is None or thing.xpos in clauses.RELATIVE_PRONOUNS):
        return verb.head
    return thing
