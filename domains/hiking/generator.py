"""Hiking tasks on a grid of about `size` by `size` cells, with a dry trail from start to goal."""

import random
from itertools import pairwise, product

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 11


def generate(size: int, rng: random.Random) -> Problem:
    rows = rng.randint(max(1, size - 2), size + 1)
    columns = rng.randint(max(2, size - 2), size + 1)
    cells = {(r, c): f"r{r}_c{c}" for r, c in product(range(rows), range(columns))}
    neighbours = {
        cell: [cells[n] for n in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if n in cells]
        for (r, c), cell in cells.items()
    }
    trail = lay_trail(neighbours, rng.randint(2, 2 + len(cells) // 2), rng)

    init: list[tuple[str, ...]] = [
        ("at", trail[0]),
        *(("ontrail", cell, following) for cell, following in pairwise(trail)),
        *(("adjacent", cell, other) for cell in neighbours for other in neighbours[cell]),
    ]
    wetness, hilliness = rng.random(), rng.random() / 2
    dry = set(trail)
    for cell in neighbours:
        if cell not in dry and rng.random() > 1 - wetness:
            init.append(("iswater", cell))
        elif rng.random() > 1 - hilliness:
            init.append(("ishill", cell))
    return build_problem("hiking", dict.fromkeys(neighbours, "loc"), init, [("at", trail[-1])])


def lay_trail(neighbours: dict[str, list[str]], length: int, rng: random.Random) -> list[str]:
    """A winding path of at most `length` cells that never runs alongside itself."""
    path = [rng.choice(list(neighbours))]
    trodden = set(path)
    longest: list[str] = []
    while path and len(longest) < length:
        onward = [
            cell
            for cell in neighbours[path[-1]]
            if cell not in trodden and len(trodden.intersection(neighbours[cell])) == 1
        ]
        if onward:
            path.append(rng.choice(onward))
            trodden.add(path[-1])
        else:
            path.pop()
        if len(path) > len(longest):
            longest = path.copy()
    return longest
