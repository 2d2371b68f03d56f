"""The entities of one article."""

from collections.abc import Sequence

from newsline.coref.entities.anaphora import Discourse
from newsline.coref.entities.naming import find_names
from newsline.coref.entities.referents import Referent, describe, descriptions, group_names
from newsline.timeline.analysis import ArticleEntity
from newsline.timeline.words import Word


def article_entities(text: str, sentences: Sequence[Sequence[Word]]) -> tuple[ArticleEntity, ...]:
    """In the order of their first mentions. A description or a pronoun is marked by its head word."""
    names = [name for sentence in sentences for name in find_names(text, sentence)]
    referents = group_names(names)
    referent_of: dict[Word, Referent] = {}
    for referent in referents:
        describe(referent)
        for name in referent.names:
            referent.mentions.append(name.span)
            referent_of[name.head] = referent
            for noun in descriptions(name):
                if noun.deprel != "compound" and noun not in referent_of:
                    referent.mentions.append(noun.span)
                    referent_of[noun] = referent
    _follow_references(sentences, referent_of, {name.head for name in names})
    return tuple(sorted(map(_entity, referents), key=lambda entity: entity.mentions))


def _follow_references(
    sentences: Sequence[Sequence[Word]], referent_of: dict[Word, Referent], name_heads: set[Word]
) -> None:
    discourse = Discourse(referent_of)
    for sentence in sentences:
        for word in sentence:
            if word in name_heads:
                discourse.meet(word, referent_of[word])
            elif word not in referent_of and (referent := discourse.resolve(word)):
                referent.mentions.append(word.span)
                discourse.meet(word, referent)


def _entity(referent: Referent) -> ArticleEntity:
    fullest = referent.names[0].key
    # A dateline shouts, so a spelling with small letters comes first.
    name = min((each.text for each in referent.names if each.key == fullest), key=_awkwardness)
    aliases = sorted({each.text for each in referent.names} - {name})
    return ArticleEntity(name, referent.kind, tuple(aliases), tuple(sorted(set(referent.mentions))))


def _awkwardness(name: str) -> tuple[bool, bool, int, str]:
    is_plural = name.endswith("s") and name[-2].isdigit()
    return is_plural, name.isupper(), -len(name), name
