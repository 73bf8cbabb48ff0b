import copy
import operator
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.sandbox.shuffled import ShuffledSet, shuffle

ITEM = st.integers(0, 9)
ITEMS = st.lists(ITEM, max_size=6)
CHANGES = st.one_of(
    st.tuples(st.sampled_from(["add", "remove", "discard"]), ITEM),
    st.tuples(
        st.sampled_from(["update", "difference_update", "intersection_update"]), ITEMS, ITEMS
    ),
    st.tuples(st.just("symmetric_difference_update"), ITEMS),
    st.tuples(st.sampled_from(["__ior__", "__iand__", "__isub__", "__ixor__"]), ITEMS.map(set)),
    st.tuples(st.just("clear")),
)


def raises_key_error(target, name, *arguments):
    try:
        getattr(target, name)(*arguments)
    except KeyError:
        return True
    return False


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.permutations(range(8)), st.lists(CHANGES, max_size=8))
def test_it_changes_as_a_set_does_and_keeps_its_order(start, changes):
    ours, plain = ShuffledSet(start), set(start)
    assert list(ours) == start
    for change in changes:
        before = ours[:]
        assert raises_key_error(ours, *change) == raises_key_error(plain, *change)
        assert ours == plain
        assert sorted(ours) == sorted(plain)
        kept = [item for item in before if item in plain]
        assert ours[: len(kept)] == kept


@pytest.mark.parametrize(
    "duplicate",
    [ShuffledSet.copy, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))],
)
def test_copies_keep_the_order_and_are_independent(duplicate):
    original = ShuffledSet([3, 1, 2])
    twin = duplicate(original)
    assert [twin.pop(), twin[0], twin[-1]] == [3, 1, 2]
    assert list(original) == [3, 1, 2]


@pytest.mark.parametrize(
    "name", ["or_", "and_", "sub", "xor", "le", "eq", "ior", "iand", "isub", "ixor"]
)
def test_operators_agree_with_sets_also_on_itself(name):
    operate = getattr(operator, name)
    assert operate(ShuffledSet([3, 1]), {1, 2}) == operate({3, 1}, {1, 2})
    assert operate({1, 2}, ShuffledSet([3, 1])) == operate({1, 2}, {3, 1})
    ours, plain = ShuffledSet([3, 1]), {3, 1}
    assert operate(ours, ours) == operate(plain, plain)


def test_it_looks_and_fails_like_a_set():
    items = ShuffledSet([3, 1])
    assert isinstance(items, set)
    assert [repr(items), repr(ShuffledSet())] == ["{3, 1}", "set()"]
    with pytest.raises(TypeError):
        items |= [1]
    with pytest.raises(KeyError):
        ShuffledSet().pop()
    with pytest.raises(RuntimeError, match="Set changed size"):
        list(map(items.remove, items))


@pytest.mark.parametrize("size", range(1, 24))
def test_a_loop_may_swap_items_as_it_may_in_a_set(size):
    items, seen = ShuffledSet(range(size)), []
    for item in items:
        seen.append(item)
        items.remove(item)
        items.add(item + 100)
    assert seen == list(range(size))
    assert list(items) == list(range(100, 100 + size))


def test_a_loop_does_not_meet_an_item_that_was_swapped_out():
    items, seen = ShuffledSet([3, 1, 2]), []
    for item in items:
        seen.append(item)
        if item == 3:
            items ^= {1, 9}
    assert seen == [3, 2]


def test_pop_follows_the_order_through_changes():
    items = ShuffledSet([3, 1, 2])
    items.add(items.pop())
    items.remove(2)
    assert [items[:], items.pop(), items.pop()] == [[1, 3], 1, 3]


def test_a_change_through_the_base_class_is_noticed():
    items = ShuffledSet([3, 1])
    set.add(items, 0)
    assert list(items) == [3, 1, 0]


def test_a_shuffle_is_the_same_on_every_python():
    items = list(range(8))
    shuffle(items, random.Random(2**63 + 1).random)
    assert items == [1, 3, 7, 2, 4, 6, 0, 5]


def test_all_orders_are_about_equally_likely():
    draw, seen = random.Random(0).random, Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        shuffle(items, draw)
        seen[tuple(items)] += 1
    assert len(seen) == 6
    assert min(seen.values()) > 900
