"""Serve one goal at a time, with the first rover that can reach all that the goal needs."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    facts = defaultdict(list)
    for predicate, *arguments in sorted(init):
        facts[predicate].append(arguments)
    position = dict(facts["at"])
    store_of = {rover: store for store, rover in facts["store_of"]}
    target_of = dict(facts["calibration_target"])
    lander, base = facts["at_lander"][0]
    in_contact = {here for here, there in facts["visible"] if there == base}
    views = defaultdict(set)
    for objective, waypoint in facts["visible_from"]:
        views[objective].add(waypoint)
    tracks = defaultdict(list)
    for rover, here, there in facts["can_traverse"]:
        if ("visible", here, there) in init:
            tracks[rover, here].append(there)
    plan = []
    full = set()

    def explore(rover):
        """Map each waypoint in reach, nearest first, to the one before it."""
        previous = {position[rover]: None}
        queue = [position[rover]]
        for here in queue:
            for there in tracks[rover, here]:
                if there not in previous:
                    previous[there] = here
                    queue.append(there)
        return previous

    region = {rover: set(explore(rover)) for rover in position}

    def go(rover, destinations):
        previous = explore(rover)
        position[rover] = here = next(w for w in previous if w in destinations)
        steps = []
        while previous[here] is not None:
            steps.append(f"(navigate {rover} {previous[here]} {here})")
            here = previous[here]
        plan.extend(reversed(steps))
        return position[rover]

    def sample(kind, site):
        rover = next(r for (r,) in facts[f"equipped_for_{kind}_analysis"] if site in region[r])
        go(rover, {site})
        if rover in full:
            plan.append(f"(drop {rover} {store_of[rover]})")
        plan.append(f"(sample_{kind} {rover} {store_of[rover]} {site})")
        full.add(rover)
        return rover

    def photograph(objective, mode):
        camera, rover = next(
            (camera, rover)
            for camera, rover in facts["on_board"]
            if ("supports", camera, mode) in init and views[objective] & region[rover]
        )
        here = go(rover, views[target_of[camera]])
        plan.append(f"(calibrate {rover} {camera} {target_of[camera]} {here})")
        here = go(rover, views[objective])
        plan.append(f"(take_image {rover} {here} {objective} {camera} {mode})")
        return rover

    for predicate, *data in sorted(goal):
        kind = predicate.split("_")[1]
        rover = photograph(*data) if kind == "image" else sample(kind, *data)
        here = go(rover, in_contact)
        plan.append(f"(communicate_{kind}_data {rover} {lander} {' '.join(data)} {here} {base})")
    return plan
