"""Grocer tasks with `size` bags. All amounts are quarters, which VAL's floats hold exactly."""

import random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 60


def generate(size: int, rng: random.Random) -> Problem:
    # No weight is more than a quarter above all lighter ones together. So they make up every
    # amount to their total, and taking the heaviest that still fits always works.
    quarters = [1]
    for _ in range(rng.randint(1, 2 + size.bit_length())):
        quarters.append(rng.randint(quarters[-1], sum(quarters) + 1))
    rng.shuffle(quarters)
    masses = {f"w{n}": mass / 4 for n, mass in enumerate(quarters)}
    orders = {f"b{n}": rng.randint(1, sum(quarters)) / 4 for n in range(size)}
    limit = max(orders.values()) + rng.randint(0, 4) / 4

    # The last customer's weights may still be on the pan.
    init = [("open", bag) for bag in orders]
    load = 0.0
    for weight, mass in masses.items():
        left_on = rng.randrange(4) == 3 and load + mass <= limit
        init.append(("on-pan" if left_on else "on-shelf", weight))
        load += mass * left_on

    objects = dict.fromkeys(masses, "weight") | dict.fromkeys(orders, "bag")
    goal = [("=", ("content", bag), amount) for bag, amount in orders.items()]
    values: dict[tuple[str, ...], float] = {
        ("load",): load,
        ("limit",): limit,
        ("effort",): 0,
        **{("mass", weight): mass for weight, mass in masses.items()},
        **{("content", bag): 0 for bag in orders},
    }
    return build_problem("grocer", objects, init, goal, values, ("minimize", ("effort",)))
