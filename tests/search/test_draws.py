import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.errors import GenplanError
from pytest_genplan.search.draws import FreshTape, Lean, ScriptedTape


def use(rng, total):
    deck = list(range(total))
    rng.shuffle(deck)
    return [
        deck,
        rng.random(),
        rng.randint(3, 3 + total),
        rng.choice("abc"),
        rng.sample(range(total), total // 2),
        rng.sample(range(10**9), 3),
        rng.sample("ab", 3, counts=[2, 3]),
        rng.choices("abc", [1, 2, 3], k=2),
        rng.getrandbits(70),
        rng.uniform(1, 2),
    ]


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.integers(), st.integers(0, 200))
def test_a_tape_gives_what_random_gives_and_replays_it(seed, total):
    def run(rng):
        return use(rng, total)

    tape = FreshTape(seed)
    assert run(tape) == run(random.Random(seed)) == run(ScriptedTape(tape.draws))


def test_extreme_draws_give_the_first_and_the_last_values():
    assert ScriptedTape().sample(range(1000), 3) == [0, 1, 2]
    assert FreshTape(0, Lean(high=1)).sample(range(1000), 3) == [999, 998, 997]
    assert FreshTape(0, Lean(low=1)).randint(4, 9) == 4
    assert 0.999 < FreshTape(0, Lean(high=1)).random() < 1


def test_a_shorter_loop_leaves_later_draws_as_they_were():
    def build(rng, count):
        items = [rng.randrange(1000) for _ in range(count)]
        return items, rng.randrange(1000)

    tape = FreshTape(0)
    (items, last), again = build(tape, 5), build(ScriptedTape(tape.draws), 2)
    assert again == (items[:2], last)


def test_a_loop_that_waits_for_luck_is_ended():
    with pytest.raises(GenplanError, match="keeps drawing"):
        any(iter(ScriptedTape().random, None))
