"""Ferry tasks with `size` cars. The ferry starts empty, and every car has a destination."""

import random
from itertools import permutations

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 80


def generate(size: int, rng: random.Random) -> Problem:
    ports = [f"l{n}" for n in range(rng.randint(2, 5 + size // 2))]
    cars = [f"c{n}" for n in range(size)]
    init = [
        ("empty-ferry",),
        ("at-ferry", rng.choice(ports)),
        *(("location", port) for port in ports),
        *(("not-eq", port, other) for port, other in permutations(ports, 2)),
        *(("car", car) for car in cars),
    ]
    goal = []
    for car in cars:
        init.append(("at", car, rng.choice(ports)))
        goal.append(("at", car, rng.choice(ports)))
    return build_problem("ferry", ports + cars, init, goal)
