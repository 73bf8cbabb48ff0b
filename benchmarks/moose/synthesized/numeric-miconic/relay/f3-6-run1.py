from collections import defaultdict, deque


def generate_solution(objects, init, goal, values):
    # 1. Initialise
    plan = []
    cur = None
    cap = int(values.get(("lift-capacity",), 0) // 1)
    half = ("move_slow_half",) in init
    dest = {}
    origin = {}
    boarded = set()

    for fact in init:
        name = fact[0]
        if name == "lift-at":
            cur = fact[1]
        elif name == "destin":
            dest[fact[1]] = fact[2]
        elif name == "origin":
            origin[fact[1]] = fact[2]
        elif name == "boarded":
            boarded.add(fact[1])

    todo = {g[1] for g in goal if g[0] == "served" and g not in init}
    if not todo or cur is None:
        return plan

    riders = defaultdict(list)   # destination -> riders in todo
    others = defaultdict(list)   # destination -> riders outside todo
    wait = defaultdict(dict)     # floor -> destination -> waiting passengers
    wait_count = defaultdict(int)
    later = defaultdict(int)
    n_riders = 0
    n_waiting = 0

    for p in sorted(boarded):
        if p in dest:
            if p in todo:
                riders[dest[p]].append(p)
                n_riders += 1
            else:
                others[dest[p]].append(p)

    for p in sorted(todo):
        if p not in boarded and p in origin and p in dest:
            f, d = origin[p], dest[p]
            wait[f].setdefault(d, []).append(p)
            wait_count[f] += 1
            n_waiting += 1
            if d != f:
                later[d] += 1

    # Floors other than cur with work to do, grouped by (out, waiting, later).
    groups = {}
    signature = {}

    def refresh(f):
        old = signature.pop(f, None)
        if old is not None:
            del groups[old][f]
            if not groups[old]:
                del groups[old]
        if f != cur and (riders[f] or wait_count[f]):
            sig = (len(riders[f]), wait_count[f], later[f])
            signature[f] = sig
            groups.setdefault(sig, {})[f] = True

    for f in sorted(set(riders) | set(wait)):
        refresh(f)

    # 2. Board one passenger who waits here and has destination d
    def board(d):
        nonlocal cap, n_riders, n_waiting
        here = wait[cur]
        p = here[d].pop()
        if not here[d]:
            del here[d]
        plan.append(f"(board {cur} {p})")
        wait_count[cur] -= 1
        n_waiting -= 1
        if d != cur:
            later[d] -= 1
        riders[d].append(p)
        n_riders += 1
        cap -= 1
        refresh(d)

    # 3. Let out one rider of the given list
    def depart(group):
        nonlocal cap, n_riders
        p = group.pop()
        plan.append(f"(depart {cur} {p})")
        if p in todo:
            todo.remove(p)
            n_riders -= 1
        cap += 1

    # 4. Move to a neighbouring floor
    def step(g):
        nonlocal cur, half
        direction = "up" if ("above", cur, g) in init else "down"
        if cap >= 1:
            plan.append(f"({direction}_fast {cur} {g})")
        else:
            if not half:
                plan.append(f"({direction}_slow_part_1 {cur} {g})")
            plan.append(f"({direction}_slow_part_2 {cur} {g})")
            half = False
        previous = cur
        cur = g
        refresh(previous)
        refresh(g)

    # 5. Move to any floor
    neighbours = defaultdict(list)

    def go(t):
        if ("above", cur, t) in init or ("above", t, cur) in init:
            step(t)
            return True
        if not neighbours:
            for fact in init:
                if fact[0] == "above":
                    neighbours[fact[1]].append(fact[2])
                    neighbours[fact[2]].append(fact[1])
        towards = {t: None}
        queue = deque([t])
        while queue and cur not in towards:
            a = queue.popleft()
            for b in neighbours[a]:
                if b not in towards:
                    towards[b] = a
                    queue.append(b)
        if cur not in towards:
            return False
        while cur != t:
            step(towards[cur])
        return True

    # 6. How many may board
    def room(c, n):
        if c >= 2:
            return c - 1
        if c == 1 and n == 0:
            return 1
        return 0

    # 7. Main loop
    while todo:
        # 7.1
        while riders[cur]:
            depart(riders[cur])
        while others[cur] and cap <= 1 and n_waiting > 0:
            depart(others[cur])

        # 7.2
        here = wait[cur]
        while cur in here and cap >= 1:
            board(cur)
            depart(riders[cur])

        # 7.3
        if not todo:
            break

        # 7.4
        while here:
            r = room(cap, n_riders)
            if r < 1:
                break
            board(max(
                here,
                key=lambda d: (
                    1 if riders[d] else 0,
                    min(r, len(here[d])),
                    wait_count[d],
                ),
            ))

        # 7.5
        best_key = None
        best_sig = None
        for sig in groups:
            out, waiting, lat = sig
            inn = min(waiting, room(cap + out, n_riders - out))
            if out + inn < 1:
                continue
            done = 1 if lat == 0 and inn == waiting else 0
            key = (done, out + inn, out, -lat)
            if best_key is None or key > best_key:
                best_key = key
                best_sig = sig

        # 7.6 and 7.7
        if best_sig is not None:
            target = next(iter(groups[best_sig]))
        else:
            target = next((f for f, ps in others.items() if ps and f != cur), None)
            if target is None or n_waiting == 0:
                return plan

        # 7.8
        if not go(target):
            return plan

    return plan
