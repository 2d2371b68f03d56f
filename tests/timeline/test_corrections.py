"""The pure parts of correcting, of keeping ids and of checking."""

from datetime import date
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from newsline.timeline.consistency import Placed, order_faults
from newsline.timeline.corrections.actions import Action, Correction
from newsline.timeline.corrections.clusters import correct_clusters
from newsline.timeline.corrections.following import Follower, Revision
from newsline.timeline.corrections.partition import Partition
from newsline.timeline.corrections.stories import correct_groups
from newsline.timeline.days import DayRange
from newsline.timeline.lineage import trace_lineage
from newsline.timeline.spans import Span


def march(day: int | None) -> date | None:
    return date(2024, 3, day) if day else None


def followed(word: str, earlier: str, current: str) -> str | None:
    start = earlier.index(word)
    span = Revision("a", "b", earlier, current).follow(Span(start, start + len(word)))
    return span and current[span.start :]


def test_a_word_is_followed_through_a_moved_sentence() -> None:
    first, second = "Police said the pier fell.", "Divers said they found the lorry in the river at dawn."
    assert followed("said", f"{first} {second}", f"{second} {first}") == "said the pier fell."


def test_a_word_that_was_cut_is_not_taken_for_its_namesake() -> None:
    rest = "Divers said they found a lorry."
    assert followed("said", f"Police said the pier fell. {rest}", rest) is None


def test_a_mention_is_found_where_a_new_model_draws_it_wider() -> None:
    assert Follower({"a:4-14", "a:20-25"}, []).follow_all(["a:4-10", "a:15-19", "b:4-10"]) == ("a:4-14",)


def test_events_that_an_analyst_ordered_stay_two_when_the_model_joins_them() -> None:
    partition = Partition([["a", "b", "c", "new"]])
    assert correct_clusters(partition, [Correction("c1", Action.BEFORE, (("a", "b"), ("c",)))]) == {}
    assert partition.groups == [{"a", "b", "new"}, {"c"}]


def test_a_split_that_takes_back_a_merge_contradicts_it() -> None:
    merge = Correction("c1", Action.MERGE, (("a",), ("b",)))
    split = Correction("c2", Action.SPLIT, (("b",), ("a",)))
    assert correct_clusters(Partition([["a"], ["b"]]), [merge, split]) == {"c1": ("c2",)}


def test_later_articles_join_a_named_story_but_do_not_follow_a_moved_one() -> None:
    groups, names = [("a", "b"), ("c",), ("d", "e")], {"a": "Ferry", "c": "Ferry"}
    move = Correction("c1", Action.MOVE, (("d",), ("a", "c")))
    assert correct_groups(groups, names, [move]) == [("a", "b", "c", "d"), ("e",)]


def test_an_id_goes_with_most_of_its_members() -> None:
    homes = {"a": "e1", "b": "e1", "c": "e1", "d": "e2", "gone": "e3"}
    lineage = trace_lineage(
        [["a"], ["b", "c", "d"], ["new"]], ["e1", "e2", "e3"], homes, {}, iter(["e4", "e5"])
    )
    assert (lineage.ids, lineage.ended, lineage.parents) == (
        ["e4", "e1", "e5"],
        {"e2": "e1", "e3": None},
        {"e4": "e1"},
    )


NAMES = st.sampled_from("abcde")
BOUND = st.one_of(st.none(), st.integers(1, 3))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.tuples(BOUND, BOUND), min_size=5, max_size=5),
    st.lists(st.tuples(NAMES, NAMES, st.sampled_from(["before", "equal"])), max_size=4),
)
def test_the_check_agrees_with_following_every_path(bounds: list, relations: list) -> None:
    events = {name: Placed(n, DayRange(*map(march, bounds[n]))) for n, name in enumerate("abcde")}
    paths = {(name, name, False) for name in events}
    paths |= {(a, b, kind == "before") for a, b, kind in relations}
    paths |= {(b, a, False) for a, b, kind in relations if kind == "equal"}
    for _ in range(3):
        paths |= {(a, d, x or y) for (a, b, x), (c, d, y) in product(paths, repeat=2) if b == c}
    broken = any(events[a].days.first > events[b].days.last or (strict and a >= b) for a, b, strict in paths)
    assert bool(list(order_faults(events, relations))) == broken
