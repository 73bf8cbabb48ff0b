"""Gripper tasks with `size` balls, which lie scattered or all start in one of two rooms."""

import random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 42


def generate(size: int, rng: random.Random) -> Problem:
    balls = [f"ball{n}" for n in range(size)]
    if rng.random() > 0.8:
        # The competition's kind: everything goes next door.
        rooms, hands = ["rooma", "roomb"], ["left", "right"]
        origins = dict.fromkeys(balls, "rooma")
        goal = [("at", ball, "roomb") for ball in balls]
    else:
        rooms = [f"room{n}" for n in range(rng.randint(2, 4 + 2 * size))]
        hands = ["gripper0", "gripper1"]
        origins = {ball: rng.choice(rooms) for ball in balls}
        wanted = balls.copy()
        if rng.random() > 0.3:
            rng.shuffle(wanted)
            wanted = wanted[: rng.randint(1, size)]
        goal = [("at", ball, rng.choice(rooms)) for ball in wanted]

    init = [
        ("at-robby", rng.choice(rooms)),
        *(("room", room) for room in rooms),
        *(("gripper", hand) for hand in hands),
        *(("free", hand) for hand in hands),
        *(("ball", ball) for ball in balls),
        *(("at", ball, room) for ball, room in origins.items()),
    ]
    return build_problem("gripper-strips", rooms + hands + balls, init, goal)
