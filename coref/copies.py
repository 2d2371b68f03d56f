"""Wire copies: articles that repeat another's wording, whole, cut or lightly edited."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from newsline.coref.shingles import Sketch
from newsline.coref.stories.profile import ArticleProfile
from newsline.timeline.articles import ArticleId

CONTAINED = 0.5  # of the shorter text's runs of words; changing every seventh word still leaves about this
LONG = 600  # runs
CONTAINED_IF_LONG = 0.7
WIRE_DAYS = 7
CONTAINED_LATER = 0.85
NOT_MOSTLY_NEW = 0.25  # of a later, longer text's runs; below it, the earlier text is only being cited
FEWEST_SHARED = 6  # sampled runs: a stock phrase or two is no evidence
SAME_NAMES = 0.4
HOLDERS = 4  # of one run, how many of the earliest articles a later one is compared with


def find_copies(profiles: Iterable[ArticleProfile]) -> dict[ArticleId, ArticleId]:
    """Map each copy to its original: the earliest version and, of one day's versions, the fullest."""
    ordered = sorted(profiles, key=lambda profile: profile.precedence)
    originals: dict[ArticleId, ArticleId] = {}
    for later, candidates in _sharing_runs([profile.sketch for profile in ordered]):
        copy = ordered[later]
        if model := next((ordered[n] for n in candidates if _is_copy(copy, ordered[n])), None):
            originals[copy.id] = originals.get(model.id, model.id)
    return originals


def _sharing_runs(sketches: Sequence[Sketch]) -> Iterator[tuple[int, list[int]]]:
    """Each text in turn, with the earlier ones that share the most runs with it. One sort finds them all."""
    if not sketches:
        return
    sizes = np.array([len(sketch.hashes) for sketch in sketches])
    hashes = np.concatenate([sketch.hashes for sketch in sketches]).astype(np.uint64)
    entries = np.sort(hashes << np.uint64(32) | np.repeat(np.arange(len(sketches), dtype=np.uint64), sizes))
    runs, texts = entries >> np.uint64(32), (entries & np.uint64(0xFFFFFFFF)).astype(np.int64)
    repeats = np.flatnonzero(runs[1:] == runs[:-1]) + 1
    firsts = np.searchsorted(runs, runs[repeats])
    found = []
    for offset in range(HOLDERS):
        is_earlier = firsts + offset < repeats
        found.append(texts[repeats[is_earlier]] * len(sketches) + texts[firsts[is_earlier] + offset])
    pairs, shared = np.unique(np.concatenate(found), return_counts=True)
    later, earlier = np.divmod(pairs, len(sketches))
    # Long texts are sampled more thinly than short ones, so a true copy may share a quarter of its sample.
    likely = np.flatnonzero(shared >= np.minimum(sizes[later], sizes[earlier]) * CONTAINED / 5)
    candidates = defaultdict(list)
    for n in likely[np.lexsort((-shared[likely], later[likely]))]:
        candidates[int(later[n])].append(int(earlier[n]))
    for text, others in candidates.items():
        yield text, others[:HOLDERS]


def _is_copy(later: ArticleProfile, earlier: ArticleProfile) -> bool:
    if later.sketch == earlier.sketch and later.length == earlier.length:
        return True
    shorter, longer = sorted((later, earlier), key=lambda profile: profile.sketch.runs)
    contained = _containment(shorter.sketch, longer.sketch)
    return (
        contained >= _containment_needed(shorter, longer)
        and contained * shorter.sketch.runs >= NOT_MOSTLY_NEW * later.sketch.runs
        and _has_same_names(shorter, longer)
    )


def _containment_needed(shorter: ArticleProfile, longer: ArticleProfile) -> float:
    """Different articles of one outlet may share a long photo gallery or a standing list."""
    if shorter.published and longer.published and abs(shorter.published - longer.published).days > WIRE_DAYS:
        return CONTAINED_LATER
    return CONTAINED if shorter.sketch.runs < LONG else CONTAINED_IF_LONG


def _containment(part: Sketch, whole: Sketch) -> float:
    """Estimated from the range of hashes that both samples cover."""
    ours, theirs = part.hashes, whole.hashes
    if len(theirs) < whole.runs:
        ours = ours[ours <= theirs[-1]]
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared / len(ours) if shared >= FEWEST_SHARED else 0.0


def _has_same_names(part: ArticleProfile, whole: ArticleProfile) -> bool:
    """Two briefs may share a template or a long footer, and yet be about different people and places."""
    leading = dict(islice(part.names.items(), 12))
    return sum(w for name, w in leading.items() if name in whole.names) >= SAME_NAMES * sum(leading.values())
