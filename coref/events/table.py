"""A story's mentions as arrays, a row a mention."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import accumulate, pairwise

import numpy as np

from newsline.coref.embedding import embed
from newsline.coref.events import lexicon
from newsline.coref.events.arrays import Bags, Flags, Floats, bags, codes, sets, unit_bags, unit_rows
from newsline.coref.events.company import company
from newsline.coref.events.dates import read_dates, recurrence, settings
from newsline.coref.events.profiles import Profile, Profiler, Sentence
from newsline.coref.events.traits import mention_traits
from newsline.timeline.analysis import EventMention, Report, Status
from newsline.timeline.coreference import Entity

# Added to a story's count of sentences, or a short story's main words would pass for commonplace.
UNSEEN_SENTENCES = 50
SUBJECT_SENTENCES = 8  # that tell what an article is about
UNCROWDED = 250  # mentions
LEAD = 3  # sentences
PROMINENT_SHARE = 0.3  # of a story's leads


class MentionTable:
    def __init__(self, reports: Sequence[Report], entities: Sequence[Entity]) -> None:
        """The rows go by day of publication, then by article, then by the text's order."""
        reports = sorted(reports, key=lambda report: (report.article.published or date.min, report.id))
        self.mentions = [(report, mention) for report in reports for mention in report.analysis.mentions]
        self.ids = [report.mention_id(mention) for report, mention in self.mentions]
        counts = [len(report.analysis.mentions) for report in reports]
        self.article = np.repeat(np.arange(len(reports)), counts)
        self.first_rows = list(accumulate(counts, initial=0))[:-1]
        self.reports = reports
        self.crowd = np.float32(np.clip(np.log10(len(self) / UNCROWDED), 0, 2))
        self.dates = read_dates(self.mentions)
        self._read_triggers([mention for _, mention in self.mentions])
        profiler = Profiler(entities)
        articles = [list(profiler.sentences(report)) for report in reports]
        profiles = [
            profiler.profile(report, mention, sentences[mention.sentence])
            for report, sentences in zip(reports, articles, strict=True)
            for mention in report.analysis.mentions
        ]
        rarity = self._read_context(articles, len(profiler.words), len(entities))
        self._read_participants(profiles, rarity, len(entities))
        self.setting = settings(self.dates.stated.is_closed, self.sentence, self.article)
        self.recurrence = recurrence(self.dates.stated, self.stem)
        self.prominence = self._prominence()
        self.sentence_topics = Bags((np.ones(len(self), np.float32), (self.sentence, self.topic)))
        governors = np.array([-1 if each.governor is None else each.governor for _, each in self.mentions])
        above = np.array(self.first_rows)[self.article] + governors
        self.governor_topic = np.where(governors >= 0, self.topic[above], -1)
        hanging = np.flatnonzero(governors >= 0)
        self.inner_topics = Bags(  # of the events that hang on each: what is announced, planned or denied
            (np.ones(len(hanging), np.float32), (above[hanging], self.topic[hanging])),
            shape=(len(self), self.sentence_topics.shape[1]),
        )
        self.traits = mention_traits(self)

    def __len__(self) -> int:
        return len(self.ids)

    def _prominence(self) -> Floats:
        """From 0 to 1: how surely a noun such as "the attack" recalls what the story's leads are about."""
        leading = np.unique(np.column_stack([self.topic, self.article])[self.position < LEAD], axis=0)
        shares = np.bincount(leading[:, 0], minlength=self.topic.max() + 1) / len(self.reports)
        recalls = ~self.is_verb & ~self.is_plural & ~self.is_indefinite
        return np.asarray(np.minimum(shares[self.topic] / PROMINENT_SHARE, 1) * recalls, np.float32)

    def _read_triggers(self, mentions: Sequence[EventMention]) -> None:
        self.kinds = [
            lexicon.kind_of(mention.lemma, mention.is_verb, _following(report, mention))
            for report, mention in self.mentions
        ]
        written = [mention.span.of(report.article.text).lower() for report, mention in self.mentions]
        self.lemma = codes(mention.lemma for mention in mentions)
        self.stem = codes(kind.stem for kind in self.kinds)
        # One number for the kind of event, where `families` may hold several.
        self.topic = codes(kind.families[0] if kind.families else kind.stem for kind in self.kinds)
        families = [kind.families for kind in self.kinds]
        self.families = sets(families, 1 + max((n for row in families for n in row), default=0))
        self.is_once = _flags(kind.once for kind in self.kinds)
        self.is_verb = _flags(mention.is_verb for mention in mentions)
        alone = _flags(not kind.is_phrase for kind in self.kinds)
        self.is_speech = alone & _flags(
            mention.lemma.partition(" ")[0] in lexicon.SPEECH for mention in mentions
        )
        self.is_light = alone & _flags(mention.lemma in lexicon.LIGHT for mention in mentions)
        self.is_incident = _flags(lexicon.is_incident(kind) for kind in self.kinds)
        self.is_general = _flags(mention.lemma in lexicon.GENERAL for mention in mentions)
        self.is_plural = ~self.is_verb & _flags(
            word.endswith("s") and not mention.lemma.endswith("s")
            for word, mention in zip(written, mentions, strict=True)
        )
        self.is_main = _flags(mention.is_verb and mention.depth == 0 for mention in mentions)
        self.is_recalled = _flags(mention.is_recalled for mention in mentions)
        self.freshness = np.array([mention.freshness for mention in mentions], np.float32)
        self.is_negated = _flags(mention.status == Status.NEGATED for mention in mentions)
        self.is_background = _flags(mention.status == Status.BACKGROUND for mention in mentions)
        self.trigger_meaning = unit_rows(_embed(written) + _embed([mention.lemma for mention in mentions]))
        self.label_meaning = _embed([mention.label for mention in mentions])
        size = max(len(mention.vector) for mention in mentions)
        packed = b"".join(mention.vector.ljust(size, b"\0") for mention in mentions)
        self.vector = unit_rows(
            np.frombuffer(packed, np.int8).reshape(len(mentions), size).astype(np.float32)
        )

    def _read_context(self, articles: Sequence[Sequence[Sentence]], words: int, entities: int) -> Floats:
        """Returns the rarity of each word in the story."""
        sentences = [sentence for article in articles for sentence in article]
        firsts = np.cumsum([0, *map(len, articles)])
        self.position = np.array([mention.sentence for _, mention in self.mentions], np.intp)
        self.sentence = firsts[self.article] + self.position
        sentence_words = sets([sentence.words for sentence in sentences], words)
        rarity = np.log((len(sentences) + UNSEEN_SENTENCES) / (1 + sentence_words.sum(axis=0)))
        self.sentence_words = unit_bags(sentence_words, rarity)
        self.sentence_names = sets([sentence.names for sentence in sentences], words)
        self.company = company([len(own) for own in articles], sentence_words, self.sentence_names)
        self.sentence_meaning = _embed([sentence.text for sentence in sentences])
        self.sentence_entities = sets([sentence.entities for sentence in sentences], entities)
        self.article_entities = sets(
            [[n for each in own for n in each.entities] for own in articles], entities
        )
        leads = [self.sentence_meaning[first:last][:SUBJECT_SENTENCES] for first, last in pairwise(firsts)]
        self.article_meaning = unit_rows(np.array([lead.sum(axis=0) for lead in leads]))
        return np.asarray(rarity, np.float32)

    def _read_participants(self, profiles: Sequence[Profile], rarity: Floats, entities: int) -> None:
        def weighted(rows: Iterable[list[int]]) -> Bags:
            return unit_bags(sets(list(rows), len(rarity)), rarity)

        self.agent = np.array([each.agent.entity for each in profiles], np.intp)
        self.patient = np.array([each.patient.entity for each in profiles], np.intp)
        self.theme = np.array([each.theme.entity for each in profiles], np.intp)
        self.place = np.array([each.place for each in profiles], np.intp)
        self.entities = sets([each.entities for each in profiles], entities)
        self.agent_words = weighted(each.agent.words for each in profiles)
        self.theme_words = weighted(each.theme.words for each in profiles)
        self.argument_words = weighted(each.argument_words for each in profiles)
        self.nearby_words = unit_bags(bags([each.nearby for each in profiles], len(rarity)), rarity)
        self.figures = sets([each.figures for each in profiles], len(rarity))
        self.nearby_names = sets([each.nearby_names for each in profiles], len(rarity))
        self.has_patient = _flags(bool(each.patient.text) for each in profiles)
        self.theme_meaning = _embed([each.theme.text for each in profiles])
        self.argument_meaning = _embed([each.argument_text for each in profiles])
        self.gender = codes(each.theme.gender for each in profiles)
        self.number = np.array(
            [each.theme.is_several if each.theme.is_told else -1 for each in profiles], np.intp
        )
        self.ordinal = codes(each.ordinal for each in profiles)
        self.time_value = codes(each.time_value for each in profiles)
        self.is_contrasted = _flags(each.is_contrasted for each in profiles)
        self.is_indefinite = _flags(each.is_indefinite for each in profiles)


def _following(report: Report, mention: EventMention) -> str:
    """The words after the first word of the trigger."""
    return report.article.text[mention.span.start : mention.span.end + 30].partition(" ")[2]


def _flags(values: Iterable[bool]) -> Flags:
    return np.fromiter(values, np.bool_)


def _embed(texts: Sequence[str]) -> Floats:
    return embed(list(dict.fromkeys(texts)))[codes(texts)]
