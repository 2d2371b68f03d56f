"""One entity for each person, organisation or place of a story."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from newsline.coref.entities import vocabulary as known
from newsline.coref.entities.referents import shortens
from newsline.timeline.analysis import ArticleEntity, Report
from newsline.timeline.articles import ArticleId
from newsline.timeline.coreference import Entity
from newsline.timeline.names import acronyms, is_junior, name_key, short_forms

Sightings = list[tuple[ArticleId, ArticleEntity]]
# "Clinton" goes to one of two Clintons only if the story names that one this many times as often.
DOMINANCE = 3


def link_entities(reports: Sequence[Report]) -> tuple[Entity, ...]:
    reports = sorted(reports, key=lambda report: report.id)
    shared = {surname for report in reports for surname in _surnames_of_two_generations(report)}
    generations: dict[bool, Sightings] = defaultdict(list)
    for report in reports:
        for entity in report.analysis.entities:
            generations[is_junior(entity.name) and _surname(entity) in shared].append((report.id, entity))
    entities = (_entity(group) for sightings in generations.values() for group in _groups(sightings))
    return tuple(sorted(entities, key=lambda entity: entity.name))


def _surname(entity: ArticleEntity) -> str:
    return name_key(entity.name).rpartition(" ")[2]


def _surnames_of_two_generations(report: Report) -> set[str]:
    """Those of a "Jr." whom the article tells apart from someone with the same name or surname alone."""
    people = [entity for entity in report.analysis.entities if entity.kind == known.PERSON]
    others = {name_key(entity.name) for entity in people if not is_junior(entity.name)}
    juniors = [entity for entity in people if is_junior(entity.name)]
    return {_surname(each) for each in juniors if others & {name_key(each.name), _surname(each)}}


def _groups(seen: Sightings) -> Iterable[Sightings]:
    """Equal names are one entity, and a short name joins the fuller name that it clearly stands for."""
    by_key: dict[str, Sightings] = defaultdict(list)
    for article, entity in seen:
        by_key[name_key(entity.name)].append((article, entity))
    groups: dict[str, Sightings] = {}
    kinds: dict[str, str] = {}
    fuller: dict[str, list[str]] = defaultdict(list)
    for key in sorted(by_key, key=lambda key: (-len(key.split()), -len(key), key)):
        sightings, kind = by_key[key], _kind(by_key[key])
        fitting = [
            full
            for full in fuller[key]
            if full in groups and _stands_for(sightings, key, kind, full, kinds[full], groups)
        ]
        fitting.sort(key=lambda full: -len(groups[full]))
        is_usual = len(sightings) > sum(len(groups[full]) for full in fitting)
        if fitting and is_usual and kind == known.PERSON and " " in key:
            # The usual form of a name gathers its rarer forms, with whatever middle names.
            home = key
            groups[key], kinds[key] = (
                [*sightings, *(each for full in fitting for each in groups.pop(full))],
                kind,
            )
        elif fitting and (
            len(fitting) == 1 or len(groups[fitting[0]]) >= DOMINANCE * len(groups[fitting[1]])
        ):
            home = fitting[0]
            groups[home] += sightings
        else:
            home = key
            groups[key], kinds[key] = list(sightings), kind
        aliases = {name_key(alias) for _, entity in sightings for alias in entity.aliases}
        for form in sorted(
            short_forms(key) | aliases | (_familiar_forms(key) if kind == known.PERSON else acronyms(key))
        ):
            if home not in fuller[form]:
                fuller[form].append(home)
    return groups.values()


def _familiar_forms(key: str) -> set[str]:
    """With "pat" for "patrick" or "bernie" for "bernard"; but Paul is not short for Paula or Paulette."""
    first, *rest = key.split() or [key]
    sizes = [size for size in range(3, len(first) - 1) if first[size:] not in known.FEMININE_ENDINGS]
    cuts = [first[:size] + ending for size in sizes for ending in ("", "ie", "y")]
    return {f"{short} {rest[-1]}" for short in (*cuts, known.NICKNAMES.get(first, first))} if rest else set()


def _stands_for(
    sightings: Sightings, key: str, kind: str, full: str, full_kind: str, groups: dict[str, Sightings]
) -> bool:
    written = sightings[0][1].name
    if full_kind == known.PERSON and " " in key and not full.startswith(key):
        return kind in (known.PERSON, known.OTHER)  # a middle name or a title was left out
    if len(sightings) > DOMINANCE * len(groups[full]):
        return False  # one "Trump Tower" does not take every "Trump"
    if full_kind == known.PERSON and not full.endswith(key):
        return False  # a first name alone says too little outside its article
    return shortens(written, key, kind, full, full_kind)


def _commonest(values: Iterable[str]) -> str:
    counts = Counter(values)
    return max(sorted(counts), key=counts.__getitem__)


def _kind(sightings: Sightings) -> str:
    kinds = [entity.kind for _, entity in sightings if entity.kind != known.OTHER]
    return _commonest(kinds) if 2 * len(kinds) >= len(sightings) else known.OTHER


def _entity(sightings: Sightings) -> Entity:
    names = [entity.name for _, entity in sightings]
    name = _commonest([name for name in names if " " in name and not name.isupper()] or names)
    aliases = {*names, *(alias for _, entity in sightings for alias in entity.aliases)} - {name}
    mentions = sorted((article, span) for article, entity in sightings for span in entity.mentions)
    return Entity(name, _kind(sightings), tuple(sorted(aliases)), tuple(mentions))
