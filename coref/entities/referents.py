"""Which names of an article stand for one thing, and what the article calls that thing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from newsline.coref.entities import vocabulary as known
from newsline.coref.entities.naming import Name, bare
from newsline.timeline.names import COURTESY_TITLES, acronyms, is_junior, model_numbers, short_forms
from newsline.timeline.spans import Span
from newsline.timeline.words import Word


@dataclass(slots=True, eq=False)
class Referent:
    names: list[Name]  # the fullest first
    kind: str = known.OTHER
    gender: str | None = None
    is_product: bool = False
    nouns: set[str] = field(default_factory=set)  # "bookkeeper", "authority"
    mentions: list[Span] = field(default_factory=list)


def group_names(names: Sequence[Name]) -> list[Referent]:
    juniors = _juniors_beside_a_parent(names)
    others = [name for name in names if name not in juniors]
    return _group(others) + _group([name for name in names if name in juniors])


def _juniors_beside_a_parent(names: Sequence[Name]) -> set[Name]:
    """The parent has the full name without the "Jr.", or the surname with an office that the child lacks."""
    families: dict[str, list[Name]] = defaultdict(list)
    for name in names:
        families[name.key.split()[-1]].append(name)
    found: set[Name] = set()
    for family in families.values():
        juniors = {name for name in family if is_junior(name.text)}
        keys = {name.key for name in juniors}
        titles = COURTESY_TITLES.union(*(name.titles for name in juniors))
        if any(
            name.key in keys if " " in name.key else not titles.issuperset(name.titles)
            for name in family
            if name not in juniors
        ):
            found |= juniors
    return found


def _group(names: Sequence[Name]) -> list[Referent]:
    """A short name goes to a fuller name of the article that it fits."""
    by_key: dict[str, list[Name]] = defaultdict(list)
    for name in names:
        by_key[name.key].append(name)
    referents: list[Referent] = []
    fuller: dict[str, list[Referent]] = defaultdict(list)
    for key in sorted(by_key, key=lambda key: (-len(key.split()), -len(key), key)):
        kind = _voted_kind(by_key[key])
        fitting = [
            each
            for each in fuller[key]
            if shortens(by_key[key][0].text, key, kind, each.names[0].key, each.kind)
            and not _is_named_after(each, by_key[key])
        ]
        unplaced: list[Name] = []
        for name, home in [(name, _likeliest(name, fitting)) for name in by_key[key]]:
            (home.names if home else unplaced).append(name)
        if unplaced:
            referents.append(Referent(unplaced, kind))
            for form in short_forms(key) | acronyms(key):
                fuller[form].append(referents[-1])
    for referent in referents:
        if referent.kind == known.OTHER:
            referent.kind = _voted_kind(referent.names)
    return referents


def shortens(written: str, key: str, kind: str, full_key: str, full_kind: str) -> bool:
    """For a key among the other's short forms or acronyms. The town "Dunmore" is not "Dunmore Foods"."""
    if key in acronyms(full_key):
        return written.isupper() and full_kind != known.PERSON
    if full_kind == known.PERSON:
        return kind != known.PLACE or full_key.endswith(key)
    if numbers := model_numbers(full_key):
        # "The 787" and "the Dreamliner" are the Boeing 787 Dreamliner. "Boeing" is not.
        return not numbers.isdisjoint(key.split()) or (full_key.endswith(key) and kind != known.PERSON)
    if kind == known.PLACE:
        return full_kind == known.PLACE and full_key.removeprefix(f"{key} ") in ("city", "state", "province")
    if not full_key.startswith(key):
        return " " in key and kind != known.PERSON  # the "House" is not the "White House"
    # "Zephyr" is not short for "Zephyr 9".
    return full_kind == known.ORGANISATION and not any(c.isdigit() for c in full_key.removeprefix(key))


def _is_named_after(fuller: Referent, short: Sequence[Name]) -> bool:
    """As "Orchard TV" is after Orchard. A firm comes in full first, and not beside its short form."""
    full, first = fuller.names[0], short[0]
    is_firm = full.key.split()[-1] in known.ORGANISATION_ENDINGS
    if fuller.kind != known.ORGANISATION or is_firm or not full.key.startswith(f"{first.key} "):
        return False
    if full.head.dependent("det") and not first.head.dependent("det"):
        return True
    return first.span < full.span and (first.head.sentence > 0 or full.head.sentence == 0)


def _voted_kind(names: Sequence[Name]) -> str:
    votes: Counter[str] = Counter()
    for name in names:
        if name.kind:
            votes[name.kind] += 3 if name.titles else 1
    return max(sorted(votes), key=votes.__getitem__, default=known.OTHER)


def _likeliest(name: Name, referents: Sequence[Referent]) -> Referent | None:
    """A family shares its surname, and news gives the bare one to whoever it named in full first.

    "Mrs. Moss" goes to neither of two people, unless a title shows which she is.
    """
    people = [each for each in referents if each.kind == known.PERSON]
    if people and name.kind in (known.PERSON, None):
        genders = {known.gender_of(title) for title in name.titles} - {None}
        fitting = [each for each in people if len(people) == 1 or genders <= _genders(each)]
        return min(fitting, key=lambda each: each.names[0].span, default=None)
    return min(referents, key=lambda each: (each.kind == known.PERSON, each.names[0].span), default=None)


def _genders(referent: Referent) -> set[str | None]:
    return {known.gender_of(title) for name in referent.names for title in name.titles}


def descriptions(name: Name) -> Iterator[Word]:
    """The nouns in "Moss, the bookkeeper", "its founder, Amsel", "founder Amsel" and "Moss is a clerk"."""
    head, above = name.head, name.head.head
    nouns = head.dependents("appos", "nmod:desc", "compound")
    if above is not None and (
        head.deprel in ("appos", "flat") or (head.deprel == "nsubj" and above.dependent("cop"))
    ):
        nouns.append(above)
    return (noun for noun in nouns if noun.xpos == "NN" and not noun.span.overlaps(name.span))


def describe(referent: Referent) -> None:
    """Fill in the nouns, gender and kind that its names and their appositions give."""
    referent.is_product = referent.kind in (known.ORGANISATION, known.OTHER) and any(
        name.is_product for name in referent.names
    )
    if referent.is_product:
        referent.kind = known.OTHER
    for name in referent.names:
        referent.nouns.update(name.titles, (bare(noun) for noun in descriptions(name)))
    if referent.kind == known.OTHER and not referent.is_product:
        if referent.nouns & known.PERSON_NOUNS:
            referent.kind = known.PERSON
        elif referent.nouns & known.ORGANISATION_NOUNS:
            referent.kind = known.ORGANISATION
    if referent.kind == known.PERSON:
        referent.gender = next(filter(None, map(known.gender_of, sorted(referent.nouns))), None)
    elif " " in (key := referent.names[0].key):
        referent.nouns.add(key.split(" of ")[0].split()[-1])
