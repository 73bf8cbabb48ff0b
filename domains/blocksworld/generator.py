"""Blocksworld tasks with `size + 1` blocks.

The goal says only which block is on which, so it may leave blocks out. Solvable because it
describes towers, and any towers can be rebuilt into any others.
"""

from itertools import pairwise
from random import Random
from string import ascii_lowercase

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 19

# The chance that a tower ends after a block: from a single tower to a flat table.
BREAK_CHANCES = (0, 0.1, 0.2, 0.2, 0.3, 0.3, 0.5, 0.9)


def generate(size: int, rng: Random) -> Problem:
    blocks = _names(size + 1, rng)
    order = rng.sample(blocks, len(blocks))
    towers = _towers(order, rng)
    if rng.random() > 0.7:
        # Much of the goal holds already, though perhaps on top of a block that must move.
        for _ in range(rng.randint(0, 2)):
            block = order.pop(rng.randrange(len(order)))
            order.insert(rng.randint(0, len(order)), block)
    else:
        rng.shuffle(order)

    init: list[tuple[str, ...]] = [("handempty",), *_stacked(towers)]
    for tower in towers:
        init += [("ontable", tower[0]), ("clear", tower[-1])]
    goal = _stacked(_towers(order, rng)) or _stacked([order[:2]])
    return build_problem("blocksworld-4ops", blocks, init, goal)


def _names(count: int, rng: Random) -> list[str]:
    styles = [[f"b{n + 1}" for n in range(count)], [f"object_{n}" for n in range(count)]]
    if count <= len(ascii_lowercase):
        styles.append(list(ascii_lowercase[:count]))
    return rng.choice(styles)


def _towers(order: list[str], rng: Random) -> list[list[str]]:
    """Cut a row of blocks into towers, each listed from the table up."""
    chance = rng.choice(BREAK_CHANCES)
    towers = [[order[0]]]
    for block in order[1:]:
        if rng.random() > 1 - chance:
            towers.append([])
        towers[-1].append(block)
    return towers


def _stacked(towers: list[list[str]]) -> list[tuple[str, str, str]]:
    return [("on", upper, lower) for tower in towers for lower, upper in pairwise(tower)]
