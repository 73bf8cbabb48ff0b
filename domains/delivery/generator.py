"""Delivery tasks with `size` subscribers, all safe, and a carrier who starts at the home base."""

import random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 30


def generate(size: int, rng: random.Random) -> Problem:
    papers = [f"paper-{n}" for n in range(size + rng.randint(0, 2 + size // 3))]
    places = [f"loc-{n}" for n in range(1 + size + rng.randint(0, 4 + size // 2))]
    rng.shuffle(places)
    home, subscribers, others = places[0], places[1 : size + 1], places[size + 1 :]
    harmless = others[: rng.randint(0, len(others))] if rng.random() > 0.7 else []

    init = [
        ("at", home),
        ("ishomebase", home),
        *(("safe", place) for place in [home, *subscribers, *harmless]),
        *(("wantspaper", place) for place in subscribers),
        *(("unpacked", paper) for paper in papers),
    ]
    goal = [("satisfied", place) for place in subscribers]
    objects = dict.fromkeys(places, "loc") | dict.fromkeys(papers, "paper")
    return build_problem("trapnewspapers", objects, init, goal)
