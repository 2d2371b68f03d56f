"""When each event starts, as far as its own article says."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.attachments import Attachment, attach_times
from newsline.ingest.extraction.axes import is_entailed
from newsline.ingest.extraction.clauses import is_verb, lexicon
from newsline.ingest.extraction.offsets import reckoned_dates
from newsline.ingest.extraction.stated import score_times, stated_dates
from newsline.ingest.times.tense import SCHEDULED
from newsline.timeline.analysis import ClaimKind, DateClaim, Status, TimeExpression
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.words import Word

PASSAGE = 0.55  # the encoder's probability from which a time dates an event outside its clause
WARY_PASSAGE = 0.72
LEAD = 0.2  # over any time that names other days
SAME_DAY = 0.6
SAME_DAY_FOR_SPEECH = 0.4
FRESH = timedelta(days=2)
EARLIER_OR_LATER = lexicon(
    "later earlier previously since once already formerly eventually subsequently ago first"
)
SHOWING = lexicon("show suggest indicate")
OTHER_TIME_MARKERS = lexicon("after before since until following follow for of about")


class Anchoring:
    """The rules of `claims`, over one article."""

    def __init__(
        self,
        reading: Reading,
        statuses: Mapping[Word, Status],
        times: Sequence[TimeExpression],
        *,
        time_words: Container[Word],
        published: date | None,
    ) -> None:
        self.reading, self.statuses, self.published = reading, statuses, published
        attachments = attach_times(reading, times, time_words)
        self.within = score_times(reading, statuses, attachments)
        stated = stated_dates(attachments, self.within)
        self.stated, self.owners = stated.claims, stated.owners
        self.reckoned = dict(reckoned_dates(reading, times, self.stated))
        self.today = next((a.time for a in attachments if published and a.days.day == published), None)

    def claims(self, trigger: Word) -> tuple[DateClaim, ...]:
        """The narrowest first. One that disagrees with a surer one is dropped."""
        candidates = [*self.stated.get(trigger, ())]
        if not any(claim.days.is_closed for claim in candidates):
            rules = (self._reckon, self._share_governors_day, self._take_time_of_passage, self._take_news_day)
            candidates += self._precede_the_saying(trigger)
            candidates += next(filter(None, (rule(trigger) for rule in rules)), [])
        kept: list[DateClaim] = []
        agreed = DayRange()
        for claim in (*self._bound_by_publication(trigger), *candidates):
            if narrowed := agreed.intersection(claim.days):
                agreed = narrowed
                kept.append(claim)
        return tuple(sorted(kept, key=lambda claim: (claim.days.last - claim.days.first, -claim.confidence)))

    def is_dated_ahead(self, trigger: Word) -> bool:
        """As in "The tolls take effect Jan. 15": the date, not the tense, puts it in the future."""
        if self.published is None or (is_verb(trigger) and clauses.is_past(trigger)):
            return False
        return any(claim.days.first > self.published for claim in self.stated.get(trigger, ()))

    def has_own_day(self, trigger: Word) -> bool:
        return any(claim.days.day for claim in self.stated.get(trigger, ()))

    def _reckon(self, trigger: Word) -> list[DateClaim]:
        return [self.reckoned[trigger]] if trigger in self.reckoned else []

    def _share_governors_day(self, trigger: Word) -> list[DateClaim]:
        """As in "A tank exploded Monday, injuring six" and "It began serving the island on Monday"."""
        verb = _accompanied(trigger) or self._first_step(trigger)
        if verb is None or self.statuses.get(verb) is not self.statuses[trigger]:
            return []
        closed = [claim for claim in self.claims(verb) if claim.days.is_closed]
        return [
            replace(claim, kind=ClaimKind.CONTEXT, confidence=0.95 * claim.confidence) for claim in closed[:1]
        ]

    def _first_step(self, trigger: Word) -> Word | None:
        """The verb whose day covers both, in "On Monday police raided the flat and seized two laptops"."""
        verb = clauses.shares_subject(trigger)
        if verb is None or verb.xpos != trigger.xpos or _is_set_apart(trigger):
            return None
        times = [time for time in self.within[trigger] if time.last_word.sentence == trigger.sentence]
        is_fronted = len(times) == 1 and times[0].days.day and times[0].last_word.index < verb.index
        return verb if is_fronted else None

    def _take_time_of_passage(self, trigger: Word) -> list[DateClaim]:
        """As in "The barge hit the bridge on Monday. Police closed it to trucks." """
        if self.statuses[trigger] in (Status.POSSIBLE, Status.BACKGROUND) or _is_set_apart(trigger):
            return []
        scores = self.within[trigger]
        best = max((a for a in scores if self._may_date(a, trigger)), key=scores.__getitem__, default=None)
        # What a source tells of the past, like a noun, often lies outside the passage's time.
        wary = not is_verb(trigger) or (clauses.is_past(trigger) and clauses.saying_of(trigger) is not None)
        if best is None or scores[best] < (WARY_PASSAGE if wary else PASSAGE):
            return []
        rivals = (
            share for other, share in scores.items() if other.is_plain and not other.days.overlaps(best.days)
        )
        if scores[best] - max(rivals, default=0) < LEAD:
            return []
        return [DateClaim(best.days, best.time.precision, ClaimKind.CONTEXT, scores[best], best.time.span)]

    def _may_date(self, attachment: Attachment, trigger: Word) -> bool:
        owner = self.owners.get(attachment)
        if not attachment.is_plain or attachment.range_end:
            return False
        if attachment.last_word.sentence != trigger.sentence and _points_back(trigger):
            return False
        if owner is None:
            return True
        if attachment.start_of(owner) is None:
            return False
        if self.statuses[owner] is Status.NEGATED and not is_verb(owner):
            return False  # "cancelled Friday's parade"
        # The day of the saying is not the day of what was said.
        reported = clauses.is_saying(owner) and clauses.saying_of(trigger) is not None
        planned = [self.statuses[word] is Status.PLANNED for word in (owner, trigger)]
        return not reported and planned[0] == planned[1]

    def _take_news_day(self, trigger: Word) -> list[DateClaim]:
        """The day of publication, if the article names it ("today", its weekday) or the tense is present."""
        finite = clauses.finite_verb(trigger)
        present = finite is not None and finite.xpos in ("VBZ", "VBP") and not clauses.is_perfect(trigger)
        speaks = trigger.lemma in clauses.SAYING and self.statuses[trigger] is Status.HAPPENED
        # "Experts say" and "is warning" are news of the day. "Is scheduled" and "records show" are not.
        current = present and ((speaks and trigger.lemma not in SHOWING) or trigger.xpos == "VBG")
        if self.published is None or not (self.today or current) or _is_set_apart(trigger):
            return []
        if present and clauses.is_passive(trigger):
            return []
        if (is_verb(trigger) and _points_back(trigger)) or (
            clauses.saying_of(trigger) and clauses.is_past(trigger)
        ):
            return []
        share = self.reading.share("day", trigger, "same")
        if share < (SAME_DAY_FOR_SPEECH if speaks else SAME_DAY):
            return []
        words = self.today.span if self.today else None
        return [
            DateClaim(
                DayRange(self.published, self.published), Precision.DAY, ClaimKind.CONTEXT, share, words
            )
        ]

    def _precede_the_saying(self, trigger: Word) -> list[DateClaim]:
        """As in "It said Tuesday that a tunnel had collapsed": by Tuesday."""
        if self.statuses[trigger] is not Status.HAPPENED or not clauses.is_past(trigger):
            return []
        return [
            DateClaim(DayRange(None, claim.days.latest), Precision.OPEN, ClaimKind.CONTEXT, 0.95, claim.words)
            for claim in self._dates_of_saying(trigger)
            if claim.days.latest and claim.days.latest != self.published
        ]

    def _dates_of_saying(self, trigger: Word) -> Sequence[DateClaim]:
        saying = clauses.saying_of(trigger)
        return self.stated.get(saying, ()) if saying else ()

    def _bound_by_publication(self, trigger: Word) -> list[DateClaim]:
        if self.published is None:
            return []
        status = self.statuses[trigger]
        if status is Status.PLANNED:
            # What was promised in May may be long past.
            said = self._dates_of_saying(trigger)
            own = self.stated.get(trigger, ()) if said else ()
            stale = any(claim.days.last < self.published - FRESH for claim in said)
            stale |= any(claim.days.last < self.published for claim in own)
            ahead = clauses.modal(trigger) in ("will", "shall") and not stale
            return [
                DateClaim(DayRange(self.published, None), Precision.OPEN, ClaimKind.PUBLICATION, 0.9)
            ] * ahead
        if status is not Status.HAPPENED or self.is_dated_ahead(trigger):
            return []
        may_be_ahead = any(
            claim.days.is_closed and claim.days.last > self.published
            for claim in self.stated.get(trigger, ())
        )
        if may_be_ahead and not is_verb(trigger) and trigger.lemma in SCHEDULED:
            return []  # "this year's election"
        confidence = 0.995 if clauses.is_past(trigger) else 1 - self.reading.share("era", trigger, "future")
        if confidence < 0.7 and clauses.finite_verb(trigger) is None:
            return []
        return [DateClaim(DayRange(None, self.published), Precision.OPEN, ClaimKind.PUBLICATION, confidence)]


def _accompanied(trigger: Word) -> Word | None:
    """The verb that a participle or a "when" clause goes with, or that entails it ("managed to")."""
    if (
        trigger.deprel == "advcl"
        and trigger.xpos == "VBD"
        and "when" in clauses.adverbs(trigger) | clauses.markers(trigger)
    ):
        return trigger.head if trigger.head and not _is_set_apart(trigger.head) else None
    if is_entailed(trigger):
        return clauses.governor(trigger, "xcomp")
    member = clauses.first_conjunct(trigger)
    is_bare = member.deprel in ("advcl", "xcomp") and not member.dependent("mark", "aux", "nsubj")
    return member.head if trigger.xpos == "VBG" and is_bare else None


def is_recalled(trigger: Word) -> bool:
    return _is_set_apart(trigger) or _points_back(trigger)


def _is_set_apart(trigger: Word) -> bool:
    """The wording puts it at another time than its passage: "had bought", "later sold", "after he fled"."""
    if clauses.is_perfect(clauses.shares_subject(trigger) or trigger) or clauses.is_perfect(trigger):
        return True
    if clauses.adverbs(trigger) & EARLIER_OR_LATER:
        return True
    return is_verb(trigger) and bool(clauses.markers(trigger) & OTHER_TIME_MARKERS)


def _points_back(trigger: Word) -> bool:
    """Definite nouns and relative clauses recall events of any date: "the crash", "who founded it"."""
    if is_verb(trigger):
        return clauses.first_conjunct(trigger).relation in ("acl", "amod")
    return clauses.is_definite(trigger)
