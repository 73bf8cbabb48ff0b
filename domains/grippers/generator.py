"""Grippers tasks with `size` balls. Every robot has two free grippers, and every ball a goal."""

import random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 90

# Published tasks name their balls, rooms, robots and grippers in two ways.
STEMS = [
    ("ball", "room", "robot", "lgripper", "rgripper"),
    ("ball_", "room_", "robot_", "left_gripper_", "right_gripper_"),
]


def generate(size: int, rng: random.Random) -> Problem:
    ball_stem, room_stem, robot_stem, *hand_stems = rng.choice(STEMS)
    rooms = [f"{room_stem}{n + 1}" for n in range(rng.randint(2, 5 + size))]
    objects = dict.fromkeys(rooms, "room")
    init = []
    for n in range(1, rng.randint(1, 4 + size // 30) + 1):
        robot = f"{robot_stem}{n}"
        hands = [f"{stem}{n}" for stem in hand_stems]
        objects |= {robot: "robot"} | dict.fromkeys(hands, "gripper")
        init.append(("at-robby", robot, rng.choice(rooms)))
        init += [("free", robot, hand) for hand in hands]

    goal = []
    for n in range(1, size + 1):
        ball = f"{ball_stem}{n}"
        objects[ball] = "object"
        init.append(("at", ball, rng.choice(rooms)))
        goal.append(("at", ball, rng.choice(rooms)))
    return build_problem("gripper-strips", objects, init, goal)
