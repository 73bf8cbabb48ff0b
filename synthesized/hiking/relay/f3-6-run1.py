from collections import defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    plan = []
    start = None
    neighbours = defaultdict(set)
    trail_next = {}
    water = set()
    hills = set()

    for fact in init:
        predicate = fact[0]
        if predicate == "at":
            start = fact[1]
        elif predicate == "adjacent":
            neighbours[fact[1]].add(fact[2])
        elif predicate == "ontrail":
            trail_next[fact[1]] = fact[2]
        elif predicate == "iswater":
            water.add(fact[1])
        elif predicate == "ishill":
            hills.add(fact[1])

    target = next((fact[1] for fact in goal if fact[0] == "at"), None)
    if target is None or start == target:
        return plan

    # 2. Number the locations of the trail, from start to target.
    position = {start: 0}
    cell = start
    while cell != target and cell in trail_next and trail_next[cell] not in position:
        position[trail_next[cell]] = position[cell] + 1
        cell = trail_next[cell]

    # 3. Move the hiker, always to the adjacent trail location furthest along.
    current = start
    while current != target:
        if target in neighbours[current]:
            destination = target
        else:
            candidates = [
                y
                for y in neighbours[current]
                if y in position and position[y] > position[current] and y not in water
            ]
            if not candidates:
                raise ValueError(f"The task has no usable trail from {current} to {target}.")
            destination = max(candidates, key=position.get)

        action = "climb" if destination in hills else "walk"
        plan.append(f"({action} {current} {destination})")
        current = destination

    # 4. Return the plan.
    return plan
