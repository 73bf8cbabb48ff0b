"""Walk to the nearest cell that still needs a visit, until none is left."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    neighbours = defaultdict(list)
    for _, here, there in sorted(fact for fact in init if fact[0] == "connected"):
        neighbours[here].append(there)
    robot = next(fact[1] for fact in init if fact[0] == "at-robot")
    wanted = {fact[1] for fact in goal if fact not in init}
    plan = []
    while wanted:
        for cell in path_to_nearest(robot, wanted, neighbours):
            plan.append(f"(move {robot} {cell})")
            robot = cell
        wanted.remove(robot)
    return plan


def path_to_nearest(start, wanted, neighbours):
    previous = {start: None}
    queue = [start]
    for here in queue:
        if here in wanted:
            path = []
            while here != start:
                path.append(here)
                here = previous[here]
            return path[::-1]
        for there in neighbours[here]:
            if there not in previous:
                previous[there] = here
                queue.append(there)
    raise ValueError(f"no way from {start} to {min(wanted)}")
