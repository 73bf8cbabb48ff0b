import math
from collections import defaultdict


def generate_solution(objects, init, goal, values):
    # 1. Initialise.
    plan = []
    cap = math.floor(values.get(("ferry-capacity",), 0))
    dest = {fact[1]: fact[2] for fact in goal if fact[0] == "at"}

    cur = None
    waiting = {}                   # location -> destination -> cars (never empty)
    n_waiting = defaultdict(int)   # location -> number of waiting cars
    aboard = {}                    # destination -> cars (never empty)
    inbound = defaultdict(int)     # destination -> number of cars still ashore
    idle = []

    # Reverse order, so that pop() gives the smallest name.
    for fact in sorted(init, reverse=True):
        if fact[0] == "at-ferry":
            cur = fact[1]
        elif fact[0] == "at":
            car, loc = fact[1], fact[2]
            if car in dest and dest[car] != loc:
                waiting.setdefault(loc, {}).setdefault(dest[car], []).append(car)
                n_waiting[loc] += 1
                inbound[dest[car]] += 1
        elif fact[0] == "on":
            car = fact[1]
            if car in dest:
                aboard.setdefault(dest[car], []).append(car)
            else:
                idle.append(car)

    if cur is None:
        return plan

    # 2. Main loop.
    while True:
        # 2.1 Unload.
        for car in sorted(aboard.pop(cur, ())):
            plan.append(f"(debark {car} {cur})")
            cap += 1

        # 2.2 Load.
        while cur in waiting and cap + len(idle) >= 1:
            while cap < 1:
                plan.append(f"(debark {idle.pop()} {cur})")
                cap += 1
            groups = waiting[cur]
            d = min(groups, key=lambda x: (x not in aboard, -len(groups[x]), x))
            group = groups[d]
            while group and cap >= 1:
                car = group.pop()
                plan.append(f"(board {car} {cur})")
                aboard.setdefault(d, []).append(car)
                cap -= 1
                inbound[d] -= 1
                n_waiting[cur] -= 1
            if not group:
                del groups[d]
                if not groups:
                    del waiting[cur]

        # 2.3 Finished?
        if not waiting and not aboard:
            break

        # 2.4 Rate the next stops. The key is negated, so the smallest is best.
        free = cap + len(idle)
        stops = (aboard.keys() | waiting.keys()) if free >= 1 else aboard.keys()
        best = None
        for loc in stops:
            if loc == cur:
                continue
            drop = len(aboard[loc]) if loc in aboard else 0
            count = n_waiting[loc]
            room = free + drop
            pick = count if count <= room else max(0, room)
            if drop + pick == 0:
                continue
            incoming = inbound[loc]
            last = 1 if incoming == 0 and pick == count else 0
            key = (-last, -(drop + pick), incoming, -drop, loc)
            if best is None or key < best:
                best = key

        # 2.5 No candidate: the task is unsolvable.
        if best is None:
            break

        # 2.6 and 2.7 Sail.
        nxt = best[-1]
        plan.append(f"(sail {cur} {nxt})")
        cur = nxt

    # 3. Return the plan.
    return plan
