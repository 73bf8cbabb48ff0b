"""Spanner tasks with `size` nuts at the gate, and enough spanners between the shed and the gate."""

import random
from itertools import pairwise

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 20


def generate(size: int, rng: random.Random) -> Problem:
    nuts = [f"nut{n + 1}" for n in range(size)]
    spares = rng.randint(1, 2 + size // 2) if rng.random() > 0.5 else 0
    spanners = [f"spanner{n + 1}" for n in range(size + spares)]
    between = [f"location{n + 1}" for n in range(rng.randint(1, 3 + 2 * size))]
    path = ["shed", *between, "gate"]

    init = [
        ("at", "bob", "shed"),
        *(("link", place, following) for place, following in pairwise(path)),
        *(("at", spanner, rng.choice(between)) for spanner in spanners),
        *(("useable", spanner) for spanner in spanners),
        *(("at", nut, "gate") for nut in nuts),
        *(("loose", nut) for nut in nuts),
    ]
    objects = (
        {"bob": "man"}
        | dict.fromkeys(path, "location")
        | dict.fromkeys(spanners, "spanner")
        | dict.fromkeys(nuts, "nut")
    )
    return build_problem("spanner", objects, init, [("tightened", nut) for nut in nuts])
