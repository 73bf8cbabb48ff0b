"""Rovers tasks with `size + 1` waypoints: up to 5 rovers at size 7, 12 at 20, and 15 at 100.

Each rover has two-way tracks of its own, which may cover only a part of the map. They always
lead to a view of the lander and of each of its cameras' calibration targets. Solvable because
the goal asks only for data that some rover can gather along its tracks.
"""

from itertools import combinations
from random import Random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 10

MODES = ("colour", "high_res", "low_res")
SKILLS = ("soil", "rock", "imaging")
KITS = [kit for count in (1, 2, 3) for kit in combinations(SKILLS, count)] + 2 * [SKILLS]

Fact = tuple[str, ...]
Neighbours = dict[str, list[str]]


def generate(size: int, rng: Random) -> Problem:
    waypoints = [f"waypoint{n}" for n in range(size + 1)]
    most = min(2 + size // 2, 12 + size // 30)
    rovers = [f"rover{n}" for n in range(rng.randint(1 + most // 6, most))]
    objectives = [f"objective{n}" for n in range(rng.randint(1, most + 1))]
    visible = _lines_of_sight(waypoints, rng)
    base = rng.choice(waypoints)
    views = {objective: _some(waypoints, rng) for objective in objectives}
    samples = {kind: [w for w in waypoints if rng.random() > 0.4] for kind in ("soil", "rock")}

    init: list[Fact] = [("at_lander", "general", base), ("channel_free", "general")]
    cameras: list[str] = []
    obtainable: list[Fact] = []
    for rover in rovers:
        start, store = rng.choice(waypoints), f"{rover}store"
        region, tracks = _tracks(start, base, visible, rng)
        init += [("at", rover, start), ("available", rover)]
        init += [("store_of", store, rover), ("empty", store)]
        init += [("can_traverse", rover, *track) for track in tracks]
        kit = rng.choice(KITS)
        for kind, sites in samples.items():
            if kind in kit:
                init.append((f"equipped_for_{kind}_analysis", rover))
                if not obtainable:
                    _ensure_one_in(region, sites, rng)
                obtainable += [(f"communicated_{kind}_data", w) for w in sites if w in region]
        if "imaging" in kit:
            init.append(("equipped_for_imaging", rover))
            for _ in range(rng.choice((1, 1, 2, 3))):
                camera, target = f"camera{len(cameras)}", rng.choice(objectives)
                cameras.append(camera)
                modes = _some(list(MODES), rng)
                _ensure_one_in(region, views[target], rng)
                init += [("on_board", camera, rover), ("calibration_target", camera, target)]
                init += [("supports", camera, mode) for mode in modes]
                in_view = [o for o in objectives if not set(region).isdisjoint(views[o])]
                obtainable += [("communicated_image_data", o, m) for o in in_view for m in modes]

    init += [("visible", here, there) for here in waypoints for there in visible[here]]
    init += [("visible_from", o, waypoint) for o in objectives for waypoint in views[o]]
    init += [(f"at_{kind}_sample", site) for kind, sites in samples.items() for site in sites]
    obtainable = list(dict.fromkeys(obtainable))
    goal = rng.sample(obtainable, rng.randint(1 + len(obtainable) // 5, len(obtainable)))

    objects = (
        {"general": "lander"}
        | dict.fromkeys(MODES, "mode")
        | dict.fromkeys(rovers, "rover")
        | {f"{rover}store": "store" for rover in rovers}
        | dict.fromkeys(waypoints, "waypoint")
        | dict.fromkeys(cameras, "camera")
        | dict.fromkeys(objectives, "objective")
    )
    return build_problem("rover", objects, init, goal)


def _lines_of_sight(waypoints: list[str], rng: Random) -> Neighbours:
    """A connected, symmetric relation, from a bare tree to one where all see each other."""
    order = rng.sample(waypoints, len(waypoints))
    visible: Neighbours = {waypoint: [] for waypoint in waypoints}
    density = rng.randint(1, 6)
    for index, here in enumerate(order[1:], start=1):
        count = min(index, rng.randint((density + 1) // 2, density))
        for there in rng.sample(order[:index], count):
            visible[here].append(there)
            visible[there].append(here)
    return visible


def _tracks(
    start: str, base: str, visible: Neighbours, rng: Random
) -> tuple[list[str], list[tuple[str, str]]]:
    """The waypoints that a rover can reach and its tracks: a tree, at times with shortcuts."""
    extent = rng.randint(2, len(visible)) if rng.random() > 0.5 else len(visible)
    region = [start]
    tracks: list[tuple[str, str]] = []
    frontier = [(start, there) for there in visible[start]]
    while len(region) < extent or set(region).isdisjoint(visible[base]):
        here, there = frontier.pop(rng.randrange(len(frontier)))
        if there not in region:
            region.append(there)
            tracks.append((here, there))
            frontier += [(there, beyond) for beyond in visible[there] if beyond not in region]
    if rng.random() > 0.8:
        tracks += [(here, there) for here, there in frontier if there in region]
    return region, tracks + [(there, here) for here, there in tracks]


def _ensure_one_in(region: list[str], waypoints: list[str], rng: Random) -> None:
    if set(region).isdisjoint(waypoints):
        waypoints.append(rng.choice(region))


def _some(names: list[str], rng: Random) -> list[str]:
    return rng.sample(names, rng.randint(1, len(names)))
