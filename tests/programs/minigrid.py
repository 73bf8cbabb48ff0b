"""Minigrid: open the nearest lock whose key is within reach, until the goal is."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    facts = defaultdict(list)
    for predicate, *arguments in sorted(init):
        facts[predicate].append(arguments)
    neighbours = defaultdict(list)
    for place, other in facts["conn"]:
        neighbours[place].append(other)
    locks = dict(facts["lock-shape"])
    key_for = {shape: key for key, shape in facts["key-shape"]}
    lying = dict(facts["at"])
    passable = {place for [place] in facts["open"]}
    [[here]] = facts["at-robot"]
    [(_, destination)] = goal
    held = None
    plan = []

    def explore():
        """Each place within reach, nearest first, with the place before it."""
        before = {here: None}
        queue = [here]
        for place in queue:
            for other in neighbours[place]:
                if other in passable and other not in before:
                    before[other] = place
                    queue.append(other)
        return before

    def walk(target):
        nonlocal here
        before, moves, place = explore(), [], target
        while place != here:
            moves.append(f"(move {before[place]} {place})")
            place = before[place]
        plan.extend(reversed(moves))
        here = target

    while destination not in (reach := explore()):
        place, door, key = next(
            (place, door, key)
            for place in reach
            for door in neighbours[place]
            if door not in passable
            for key in [key_for[locks[door]]]
            if key == held or lying[key] in reach
        )
        if key != held:
            walk(lying.pop(key))
            if held:
                plan.append(f"(pickup-and-loose {here} {key} {held})")
                lying[held] = here
            else:
                plan.append(f"(pickup {here} {key})")
            held = key
        walk(place)
        plan.append(f"(unlock {place} {door} {key} {locks[door]})")
        passable.add(door)
    walk(destination)
    return plan
