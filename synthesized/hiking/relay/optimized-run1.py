from collections import defaultdict, deque


def generate_solution(objects, init, goal):
    # 1. Read the task. The trail is irrelevant to the actions.
    start = None
    neighbours = defaultdict(list)
    water = set()
    hills = set()

    for fact in init:
        predicate = fact[0]
        if predicate == "adjacent":
            neighbours[fact[1]].append(fact[2])
        elif predicate == "iswater":
            water.add(fact[1])
        elif predicate == "ishill":
            hills.add(fact[1])
        elif predicate == "at":
            start = fact[1]

    # 2. Read the goal.
    target = None
    forbidden = set()
    for fact in goal:
        if fact[0] == "at":
            target = fact[1]
        elif fact[0] == "not" and fact[1][0] == "at":
            forbidden.add(fact[1][1])

    def is_goal(cell):
        return (target is None or cell == target) and cell not in forbidden

    if start is None or is_goal(start):
        return []

    # 3. Find a shortest path by breadth-first search.
    parent = {start: None}
    queue = deque([start])
    end = None
    while queue and end is None:
        here = queue.popleft()
        if here in water:
            continue  # Water can be entered, but never left.
        for there in sorted(neighbours[here]):
            if there not in parent:
                parent[there] = here
                if is_goal(there):
                    end = there
                    break
                queue.append(there)

    if end is None:
        return []  # The task is unsolvable.

    # 4. Write out the actions.
    plan = []
    cell = end
    while cell != start:
        previous = parent[cell]
        action = "climb" if cell in hills else "walk"
        plan.append(f"({action} {previous} {cell})")
        cell = previous
    plan.reverse()
    return plan
