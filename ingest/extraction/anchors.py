"""When each event starts, as far as its own article says."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from datetime import date, timedelta

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.extraction import clauses
from newsline.ingest.extraction.attachments import Attachment, attach_times, scheduled_by
from newsline.ingest.extraction.clauses import is_verb, lexicon
from newsline.timeline.analysis import ClaimKind, DateClaim, Status, TimeExpression
from newsline.timeline.days import DayRange, Precision
from newsline.timeline.words import Word

REACH = 6  # sentences back that a time may date an event from
MAX_TIMES_IN_REACH = 12
VETO = 0.08  # below this the encoder overrules the tree
MISPLACED = 0.6  # above this a time under the verb's object or a phrase of it is the verb's
SAME_SENTENCE = 0.7
OTHER_SENTENCE = 0.7
SAME_DAY = 0.7
FRESH = timedelta(days=2)  # a lead's day this close to publication is the day being reported
OCCURRING = lexicon("occur happen take come begin start hold erupt break unfold strike hit")
EARLIER_OR_LATER = lexicon(
    "later earlier previously since once already formerly eventually subsequently then ago"
)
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
        self.attachments = attach_times(reading, times, time_words)
        self.within = self._score_times()
        self.stated: dict[Word, list[DateClaim]] = defaultdict(list)
        self.owners: dict[Attachment, Word] = {}
        for attachment in self.attachments:
            for trigger in self._dated_by(attachment):
                self.owners.setdefault(attachment, trigger)
                if start := attachment.start_of(trigger):
                    confidence = 0.8 + 0.2 * self.within[trigger].get(attachment, 0)
                    self.stated[trigger].append(
                        DateClaim(*start, ClaimKind.STATED, confidence, attachment.time.span)
                    )
        self.news_day = self._news_day()

    def claims(self, trigger: Word) -> tuple[DateClaim, ...]:
        """The surest first; one that disagrees with a surer one is dropped."""
        candidates = [*self.stated.get(trigger, ())]
        if not any(claim.days.is_closed for claim in candidates):
            rules = (self._share_governors_day, self._take_time_of_passage, self._speak_on_news_day)
            candidates += next(filter(None, (rule(trigger) for rule in rules)), [])
            candidates += self._precede_the_saying(trigger)
        kept: list[DateClaim] = []
        agreed = DayRange()
        for claim in (*self._bound_by_publication(trigger), *candidates):
            if narrowed := agreed.intersection(claim.days):
                agreed = narrowed
                kept.append(claim)
        return tuple(sorted(kept, key=lambda claim: (claim.days.last - claim.days.first, -claim.confidence)))

    def is_dated_ahead(self, trigger: Word) -> bool:
        """ "The tolls take effect Jan. 15", "Friday's vote": the date, not the tense, puts it in the future."""
        if self.published is None or (is_verb(trigger) and clauses.is_past(trigger)):
            return False
        return any(claim.days.first > self.published for claim in self.stated.get(trigger, ()))

    def has_own_day(self, trigger: Word) -> bool:
        return any(claim.days.day for claim in self.stated.get(trigger, ()))

    def _score_times(self) -> dict[Word, dict[Attachment, float]]:
        by_sentence = defaultdict(list)
        for attachment in self.attachments:
            by_sentence[attachment.last_word.sentence].append(attachment)
        pairs = []
        for trigger in self.statuses:
            nearby = [
                a
                for n in range(trigger.sentence - REACH, trigger.sentence + 1)
                for a in by_sentence.get(n, ())
            ]
            nearby.sort(key=lambda attachment: abs(attachment.last_word.index - trigger.index))
            pairs += [(trigger, attachment) for attachment in nearby[:MAX_TIMES_IN_REACH]]
        ends = [(trigger.index, attachment.last_word.index) for trigger, attachment in pairs]
        shares = self.reading.score_pairs([(min(pair), max(pair)) for pair in ends])["within"][:, 1]
        within: dict[Word, dict[Attachment, float]] = defaultdict(dict)
        for (trigger, attachment), share in zip(pairs, shares.tolist(), strict=True):
            within[trigger][attachment] = share
        return within

    def _dated_by(self, attachment: Attachment) -> Iterator[Word]:
        """The triggers in whose own clause or phrase a time stands."""
        host = attachment.host
        if host is None:
            return
        if attachment.preposition in ("for", "to", "until") and (thing := scheduled_by(host)):
            yield from [thing] if thing in self.statuses else []
            return
        doer = clauses.subject(host) if is_verb(host) else None
        if doer in self.statuses and doer and host.lemma in OCCURRING:
            yield doer  # "The crash happened on Monday."
        if host in self.statuses:
            if not attachment.is_plain or self.within[host].get(attachment, 1) > VETO:
                yield host
        elif (inner := host.dependent("xcomp")) and inner in self.statuses:
            yield from self._if_likely(inner, attachment)  # "is due on Friday to open"
        elif not is_verb(host) and attachment.last_word.index > host.index:
            verb = next((word for word in host.ancestors() if word in self.statuses or is_verb(word)), None)
            yield from self._if_likely(verb, attachment) if verb else ()

    def _if_likely(self, trigger: Word, attachment: Attachment) -> list[Word]:
        likely = trigger in self.statuses and self.within[trigger].get(attachment, 0) > MISPLACED
        return [trigger] if likely else []

    def _news_day(self) -> DateClaim | None:
        """The day that the article reports on: the first fresh day that it gives to something that happened."""
        for trigger in sorted(self.stated, key=lambda word: word.index):
            for claim in self.stated[trigger]:
                day = claim.days.day
                if day and self.published and timedelta(0) <= self.published - day <= FRESH:
                    if self.statuses[trigger] is Status.HAPPENED:
                        return claim
        return None

    def _share_governors_day(self, trigger: Word) -> list[DateClaim]:
        """ "A tank exploded Monday, injuring six." """
        result = trigger.xpos == "VBG" and trigger.deprel == "advcl" and not trigger.dependent("mark", "aux")
        verb = clauses.first_conjunct(trigger).head if trigger.xpos == "VBG" else None
        if not (
            result
            or (trigger.deprel == "conj" and verb and clauses.first_conjunct(trigger).deprel == "advcl")
        ):
            return []
        if verb is None or verb not in self.statuses or self.statuses[verb] is not self.statuses[trigger]:
            return []
        closed = [claim for claim in self.stated.get(verb, ()) if claim.days.is_closed]
        return [
            DateClaim(c.days, c.precision, ClaimKind.CONTEXT, 0.9 * c.confidence, c.words) for c in closed[:1]
        ]

    def _take_time_of_passage(self, trigger: Word) -> list[DateClaim]:
        """ "The barge hit the bridge on Monday. Police closed it to trucks." """
        if self.statuses[trigger] not in (Status.HAPPENED, Status.PLANNED) or _is_set_apart(trigger):
            return []
        saying = clauses.saying_of(trigger)
        best: tuple[float, Attachment] | None = None
        for attachment, share in self.within[trigger].items():
            owner = self.owners.get(attachment)
            if not attachment.is_plain or attachment.range_end:
                continue
            if owner and clauses.is_saying(owner) and not clauses.is_saying(trigger) and saying is not None:
                continue  # the day of the saying is not the day of what was said
            if owner and self.statuses[owner] is not self.statuses[trigger]:
                continue
            needed = SAME_SENTENCE if attachment.last_word.sentence == trigger.sentence else OTHER_SENTENCE
            if share >= needed and (best is None or share > best[0]):
                best = share, attachment
        if best is None:
            return []
        share, attachment = best
        return [
            DateClaim(
                attachment.days, attachment.time.precision, ClaimKind.CONTEXT, share, attachment.time.span
            )
        ]

    def _speak_on_news_day(self, trigger: Word) -> list[DateClaim]:
        """ "The blast, on Friday, ... Police said ...": those quoted speak on the day that is being reported."""
        if self.published is None or self.statuses[trigger] is not Status.HAPPENED or _is_set_apart(trigger):
            return []
        if self.news_day is None or self.news_day.days.day != self.published:
            return []
        share = self.reading.share("day", trigger, "same")
        if share < SAME_DAY:
            return []
        return [DateClaim(self.news_day.days, Precision.DAY, ClaimKind.CONTEXT, share, self.news_day.words)]

    def _precede_the_saying(self, trigger: Word) -> list[DateClaim]:
        """ "It said Tuesday that a tunnel had collapsed": by Tuesday."""
        saying = clauses.saying_of(trigger)
        if saying is None or self.statuses[trigger] is not Status.HAPPENED or not clauses.is_past(trigger):
            return []
        return [
            DateClaim(DayRange(None, claim.days.latest), Precision.OPEN, ClaimKind.CONTEXT, 0.9, claim.words)
            for claim in self.stated.get(saying, ())
            if claim.days.latest and claim.days.latest != self.published
        ]

    def _bound_by_publication(self, trigger: Word) -> list[DateClaim]:
        if self.published is None:
            return []
        status = self.statuses[trigger]
        if status is Status.PLANNED:
            # "He said in May that he would resign" may be long past.
            ahead = clauses.modal(trigger) in ("will", "shall") and not _is_quoted_from_the_past(
                trigger, self
            )
            days = DayRange(self.published, None) if ahead else None
            return [DateClaim(days, Precision.OPEN, ClaimKind.PUBLICATION, 0.9)] if days else []
        if status is not Status.HAPPENED or self.is_dated_ahead(trigger):
            return []
        confidence = 0.99 if clauses.is_past(trigger) else 1 - self.reading.share("era", trigger, "future")
        if confidence < 0.7 and clauses.finite_verb(trigger) is None:
            return []
        return [DateClaim(DayRange(None, self.published), Precision.OPEN, ClaimKind.PUBLICATION, confidence)]


def _is_quoted_from_the_past(trigger: Word, anchoring: Anchoring) -> bool:
    saying = clauses.saying_of(trigger)
    claims = anchoring.stated.get(saying, ()) if saying else ()
    return any(anchoring.published and claim.days.last < anchoring.published - FRESH for claim in claims)


def _is_set_apart(trigger: Word) -> bool:
    """The wording puts it at another time than its passage: "had bought", "later sold", "after he fled"."""
    if clauses.is_perfect(trigger) or clauses.adverbs(trigger) & EARLIER_OR_LATER:
        return True
    return is_verb(trigger) and bool(clauses.markers(trigger) & OTHER_TIME_MARKERS)
