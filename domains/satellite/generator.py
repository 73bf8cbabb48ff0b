"""Satellite tasks with up to `size + 2` directions, and a fleet that grows with them.

Solvable because every mode has an instrument, and every instrument a calibration target.
"""

from random import Random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 20

MODE_KINDS = ("image", "infrared", "spectrograph", "thermograph")
TARGET_KINDS = ("groundstation", "star")
SIGHT_KINDS = ("planet", "phenomenon", "star")


def generate(size: int, rng: Random) -> Problem:
    satellites = [f"satellite{n}" for n in range(rng.randint(1 + size // 20, 2 + size // 2))]
    modes = _names(MODE_KINDS, 0, rng.randint(1, min(2 + size // 2, 16)), rng)
    targets = _names(TARGET_KINDS, 0, rng.randint(1, 1 + size // 2), rng)
    sights = _names(SIGHT_KINDS, len(targets), rng.randint(1 + size // 8, (size + 3) // 2), rng)
    directions = targets + sights

    init: list[tuple[str, ...]] = []
    instruments: list[str] = []
    most_on_board = rng.randint(2, min(3 + size // 2, 13))
    for satellite in satellites:
        init += [("power_avail", satellite), ("pointing", satellite, rng.choice(directions))]
        for _ in range(rng.randint(1, most_on_board)):
            instruments.append(f"instrument{len(instruments)}")
            init.append(("on_board", instruments[-1], satellite))
    for instrument in instruments:
        init += [("supports", instrument, mode) for mode in _some(modes, 3, rng)]
        init += [("calibration_target", instrument, target) for target in _some(targets, 4, rng)]
    supported = {fact[2] for fact in init if fact[0] == "supports"}
    init += [("supports", rng.choice(instruments), mode) for mode in modes if mode not in supported]

    subjects = directions if rng.random() > 0.8 else sights
    most_modes = rng.randint(1, 5)
    goal = [
        ("have_image", subject, mode)
        for subject in rng.sample(subjects, rng.randint((len(subjects) + 1) // 2, len(subjects)))
        for mode in _some(modes, most_modes, rng)
    ]
    for satellite in satellites:
        if rng.random() > 0.55:
            goal.append(("pointing", satellite, rng.choice(directions)))

    objects = (
        dict.fromkeys(satellites, "satellite")
        | dict.fromkeys(instruments, "instrument")
        | dict.fromkeys(modes, "mode")
        | dict.fromkeys(directions, "direction")
    )
    return build_problem("satellite", objects, init, goal)


def _names(kinds: tuple[str, ...], first: int, count: int, rng: Random) -> list[str]:
    return [f"{rng.choice(kinds)}{n}" for n in range(first, first + count)]


def _some(names: list[str], most: int, rng: Random) -> list[str]:
    return rng.sample(names, rng.randint(1, min(most, len(names))))
