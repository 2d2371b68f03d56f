"""Looking words up in the verb-order table, in any of their forms."""

from difflib import get_close_matches
from operator import add
from typing import NamedTuple

from newsline.ingest.encoder.trees import lemma
from newsline.timeline.errors import NewslineError
from newsline.timeline.learning.roles import without_role
from newsline.timeline.prior import Estimate, Tally, verb_order

# "Shooting" is an event of its own, but "said" is in the table only where it was wrongly tagged.
STRAY_SHARE = 0.05


class VerbHabits(NamedTuple):
    lemma: str
    preceding: dict[str, float]  # of all that starts before it, the share of each lemma, the greatest first
    following: dict[str, float]


class VerbPair(NamedTuple):
    tally: Tally
    estimates: dict[str, float | None]  # the chance that the first starts first, by each method


def habits_of(verb: str) -> VerbHabits:
    found = known_lemma(without_role(verb))
    habits = VerbHabits(found, verb_order().preceding(found), verb_order().following(found))
    if not (habits.preceding or habits.following):
        raise NewslineError(
            f'"{found}" is too rare in the table for a list. Give a second verb for an estimate.'
        )
    return habits


def usual_order(first: str, second: str) -> VerbPair:
    """Each may name the part of a participant that they share: "rob/agent" and "arrest/patient"."""
    lemmas = [known_lemma(without_role(verb)) for verb in (first, second)]
    roles = [verb.removeprefix(without_role(verb)) for verb in (first, second)]
    if any(roles) != all(roles):
        raise NewslineError("Give a role for both verbs or for neither, as in rob/agent arrest/patient.")
    one, other = map(add, lemmas, roles)
    table = verb_order()
    estimates = {how.value: table.estimate(one, other, how) for how in Estimate}
    if not all(roles):
        del estimates[Estimate.ROLES]
    elif table.embeddings.rows.keys().isdisjoint((one, other)):
        estimates[Estimate.ROLES] = None  # it would only repeat the estimate of the bare verbs
    return VerbPair(table.tally(*lemmas), estimates)


def known_lemma(words: str) -> str:
    """The table has "call off" for "Called off"."""
    known = verb_order().clusters
    verb, *particles = words.lower().split() or [""]
    forms = [" ".join([form, *particles]) for form in (verb, *(lemma(verb, tag) for tag in ("VBD", "NNS")))]
    uses = {form: 0.0 for form in forms if form in known}
    for (first, _), count in verb_order().counts.items():
        if first in uses:
            uses[first] += count
    if uses:
        return next(form for form, count in uses.items() if count >= STRAY_SHARE * max(uses.values()))
    close = get_close_matches(words.lower(), known)
    hint = f" Close to it: {', '.join(close)}." if close else ""
    raise NewslineError(f'The verb-order table does not hold "{words}".{hint}')
