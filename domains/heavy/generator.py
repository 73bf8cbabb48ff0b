"""Heavy tasks with `size` items of different weights, all of which must go into the empty box."""

import random
from itertools import accumulate, combinations

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 200


def generate(size: int, rng: random.Random) -> Problem:
    # The numbers in the names have gaps, and say nothing about weight.
    items = [f"o{n}" for n in accumulate(rng.randint(1, 9) for _ in range(size))]
    rng.shuffle(items)
    init = [
        ("box-empty",),
        *(("unpacked", item) for item in items),
        *(("heavier", item, other) for item, other in combinations(items, 2)),
    ]
    return build_problem("heavy-pack", items, init, [("packed", item) for item in items])
