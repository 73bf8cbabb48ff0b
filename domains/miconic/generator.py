"""Miconic tasks with `size` passengers, each bound for another floor of their own building."""

import random
from itertools import combinations

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 30


def generate(size: int, rng: random.Random) -> Problem:
    tallest = 4 + min(size, 16) + size // 10
    buildings = [
        [f"f{n}_b{b}" for n in range(rng.randint(2, tallest))]
        for b in range(rng.randint(1, 2 + (size + 3) // 6))
    ]
    objects = {floor: "floor" for floors in buildings for floor in floors}
    init: list[tuple[str, ...]] = []
    for floors in buildings:
        init.append(("lift-at", rng.choice(floors)))
        init += [("above", lower, upper) for lower, upper in combinations(floors, 2)]

    goal = []
    for n in range(size):
        b = rng.randrange(len(buildings))
        passenger = f"p{n}_b{b}"
        origin = rng.choice(buildings[b])
        destination = rng.choice([floor for floor in buildings[b] if floor != origin])
        objects[passenger] = "passenger"
        init += [("origin", passenger, origin), ("destin", passenger, destination)]
        goal.append(("served", passenger))
    return build_problem("miconic", objects, init, goal)
