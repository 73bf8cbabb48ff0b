"""Gold Miner tasks: a mine of up to about four times `size` cells.

The first column is an open shaft with the robot and its tools. The gold lies under soft rock in
the last column, and a vein without hard rock leads to it, so bombs alone always get there.
"""

import random
from itertools import product
from math import isqrt

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 12

Cell = tuple[int, int]


def generate(size: int, rng: random.Random) -> Problem:
    long = isqrt(4 * size + 1)
    short = rng.choice([rng.randint(1, long), rng.randint(2, long), long - rng.randint(0, 1)])
    rows, columns = rng.choice([(short, long), (long, short)])
    cells = list(product(range(rows), range(columns)))
    gold = (rng.randrange(rows), columns - 1)

    shaft = [(row, 0) for row in range(rows)]
    if gold in shaft:  # It cuts the shaft in two, and the robot must be on the side of its tools.
        shaft = max(shaft[: gold[0]], shaft[gold[0] + 1 :], key=len)
    tools = rng.choice(shaft)
    start = rng.choice([cell for cell in shaft if cell != tools] or shaft)

    vein = soft_vein(gold, rows, rng)
    hard, hollow = rng.choice([0, 4, 5, 5, 7, 10]), rng.choice([0, 0, 0, 2])
    init: list[tuple[str, ...]] = [("arm-empty",), ("robot-at", name(start))]
    init += [("bomb-at", name(tools)), ("laser-at", name(tools)), ("gold-at", name(gold))]
    for cell in cells:
        if cell == gold:
            ground = "soft-rock-at"
        elif cell[1] == 0 or rng.randrange(10) >= 10 - hollow:
            ground = "clear"
        elif cell not in vein and rng.randrange(10) >= 10 - hard:
            ground = "hard-rock-at"
        else:
            ground = "soft-rock-at"
        init.append((ground, name(cell)))
        for other in (cell[0] + 1, cell[1]), (cell[0], cell[1] + 1):
            if other[0] < rows and other[1] < columns:
                init.append(("connected", name(cell), name(other)))
                init.append(("connected", name(other), name(cell)))
    objects = {name(cell): "loc" for cell in cells}
    return build_problem("gold-miner-typed", objects, init, [("holds-gold",)])


def soft_vein(gold: Cell, rows: int, rng: random.Random) -> set[Cell]:
    """The cells of a winding way from the gold to the shaft."""
    vein: set[Cell] = set()
    row = gold[0]
    for column in range(gold[1], 0, -1):
        turn = min(max(row + rng.choice([0, 0, 1, -1, 2, -2, 3, -3]), 0), rows - 1)
        vein |= {(passed, column) for passed in range(min(row, turn), max(row, turn) + 1)}
        row = turn
    return vein


def name(cell: Cell) -> str:
    return f"f{cell[0]}-{cell[1]}f"
