from collections import defaultdict, deque
from heapq import heappop, heappush


class Unreachable(Exception):
    pass


def generate_solution(objects, init, goal):
    INF = float("inf")

    # Step 1: tracked state
    cur = None
    held = None
    loc = {}
    keys_at = defaultdict(set)
    places = set()
    opened = set()
    locked = set()
    succ = defaultdict(list)
    pred = defaultdict(list)
    KS = defaultdict(set)
    LS = defaultdict(set)
    keys_of_shape = defaultdict(list)
    plan = []

    for f in sorted(init):
        name = f[0]
        if name == "place":
            places.add(f[1])
        elif name == "conn":
            succ[f[1]].append(f[2])
            pred[f[2]].append(f[1])
        elif name == "key-shape":
            KS[f[1]].add(f[2])
            keys_of_shape[f[2]].append(f[1])
        elif name == "lock-shape":
            LS[f[1]].add(f[2])
        elif name == "at":
            loc[f[1]] = f[2]
            keys_at[f[2]].add(f[1])
        elif name == "at-robot":
            cur = f[1]
        elif name == "holding":
            held = f[1]
        elif name == "open":
            opened.add(f[1])
        elif name == "locked":
            locked.add(f[1])

    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return plan

    goal_robot = None
    goal_hold = None
    goal_empty = False
    goal_open = set()
    goal_at = {}
    for g in goal:
        if g[0] == "at-robot":
            goal_robot = g[1]
        elif g[0] == "holding":
            goal_hold = g[1]
        elif g[0] == "arm-empty":
            goal_empty = True
        elif g[0] == "open":
            goal_open.add(g[1])
        elif g[0] == "at":
            goal_at[g[1]] = g[2]
        elif g[0] == "not":
            f = g[1]
            if f[0] == "locked" and f[1] in locked:
                goal_open.add(f[1])
            elif f[0] == "holding":
                goal_empty = True

    door_cost = len(places) + 1

    # Step 2: map functions
    def bfs(start, targets=()):
        """Breadth-first over open places; stops at the nearest target."""
        dist = {start: 0}
        parent = {start: None}
        queue = deque([start])
        while queue:
            x = queue.popleft()
            if x in targets:
                return x, dist, parent
            d = dist[x] + 1
            for y in succ[x]:
                if y in opened and y not in dist:
                    dist[y] = d
                    parent[y] = x
                    queue.append(y)
        return None, dist, parent

    def distances_to(end):
        dist = {end: 0}
        queue = deque([end])
        while queue:
            y = queue.popleft()
            if y not in opened:
                continue
            for x in pred[y]:
                if x not in dist:
                    dist[x] = dist[y] + 1
                    queue.append(x)
        return dist

    # Step 3: walk to the nearest of the given places
    def walk(targets):
        nonlocal cur
        end, _, parent = bfs(cur, targets)
        if end is None:
            raise Unreachable()
        path = []
        while end != cur:
            path.append(end)
            end = parent[end]
        for y in reversed(path):
            plan.append(f"(move {cur} {y})")
            cur = y

    # Step 4
    def take(k):
        nonlocal held
        if held == k:
            return
        if k not in loc:
            raise Unreachable()
        walk({loc[k]})
        if held is None:
            plan.append(f"(pickup {cur} {k})")
        else:
            plan.append(f"(pickup-and-loose {cur} {k} {held})")
            loc[held] = cur
            keys_at[cur].add(held)
        keys_at[cur].discard(k)
        del loc[k]
        held = k

    def put_down():
        nonlocal held
        plan.append(f"(putdown {cur} {held})")
        loc[held] = cur
        keys_at[cur].add(held)
        held = None

    # Steps 5.1.1 and 5.1.2
    def analyse(target):
        """Return the first (door, here) on the way to the target, the round
        of each shape, and the first (door, here) on the way to its key."""
        rounds = {s: 0 for s in KS[held]}
        key_door = {}
        cost = {cur: 0}
        first = {cur: None}
        waiting = defaultdict(set)
        heap = [(0, cur)]
        r = 0
        while True:
            new = {}
            while heap:
                c, x = heappop(heap)
                if c > cost[x]:
                    continue
                fx = first[x]
                if x == target:
                    return fx, rounds, key_door
                if x in keys_at:
                    for k in keys_at[x]:
                        for s in KS[k]:
                            if s not in rounds and s not in new:
                                new[s] = fx
                for y in succ[x]:
                    if y in opened:
                        nc = c + 1
                        fy = fx
                    elif y not in locked:
                        continue
                    elif any(s in rounds for s in LS[y]):
                        nc = c + door_cost
                        fy = fx or (y, x)
                    else:
                        for s in LS[y]:
                            waiting[s].add(x)
                        continue
                    if nc < cost.get(y, INF):
                        cost[y] = nc
                        first[y] = fy
                        heappush(heap, (nc, y))
            if not new:
                raise Unreachable()
            r += 1
            resume = set()
            for s, step in new.items():
                rounds[s] = r
                key_door[s] = step
                resume.update(waiting.pop(s, ()))
            for x in resume:
                heappush(heap, (cost[x], x))

    # Step 5
    def open_way(target):
        while True:
            found, dist, _ = bfs(cur, {target})
            if found is not None:
                return
            step, rounds, key_door = analyse(target)
            while True:
                door, here = step
                if KS[held] & LS[door]:
                    usekey = held
                    break
                candidates = [
                    k
                    for s in LS[door]
                    for k in keys_of_shape[s]
                    if k in loc and loc[k] in dist
                ]
                if len(candidates) == 1:
                    usekey = candidates[0]
                    break
                if candidates:
                    back = distances_to(here)
                    usekey = min(
                        candidates,
                        key=lambda k: (dist[loc[k]] + back.get(loc[k], INF), k),
                    )
                    break
                shape = min((rounds[s], s) for s in LS[door] if s in rounds)[1]
                step = key_door[shape]
            take(usekey)
            walk(set(pred[door]))
            shape = min(KS[held] & LS[door])
            plan.append(f"(unlock {cur} {door} {held} {shape})")
            locked.discard(door)
            opened.add(door)

    try:
        # Step 6: all unlocking
        for p in sorted(goal_open):
            if p not in opened:
                open_way(p)
        for k, p in sorted(goal_at.items()):
            if loc.get(k) != p:
                if k in loc:
                    open_way(loc[k])
                open_way(p)
        if goal_hold is not None and goal_hold in loc:
            open_way(loc[goal_hold])
        if goal_robot is not None:
            open_way(goal_robot)

        # Step 7: goals about keys
        pending = {k for k, p in goal_at.items() if loc.get(k) != p}
        while pending:
            if held in pending:
                k = held
            else:
                spot, _, _ = bfs(cur, {loc[q] for q in pending if q in loc})
                if spot is None:
                    raise Unreachable()
                k = min(keys_at[spot] & pending)
            take(k)
            walk({goal_at[k]})
            put_down()
            pending.discard(k)
        if goal_hold is not None:
            take(goal_hold)
        elif goal_empty and held is not None:
            put_down()

        # Step 8: final walk
        if goal_robot is not None:
            walk({goal_robot})
    except Unreachable:
        # The strategy stops with failure; return the actions found so far.
        pass

    return plan
