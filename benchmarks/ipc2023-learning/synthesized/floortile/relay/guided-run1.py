from collections import defaultdict, deque

INF = float("inf")


class _Stuck(Exception):
    pass


def _build(init, goal, ignore_robots_on_clear, plan):
    # 1. Initialise
    adj = defaultdict(dict)
    radj = defaultdict(list)
    above, below = {}, {}
    has = defaultdict(set)
    available, clear = set(), set()
    placements = []
    for f in sorted(init):
        p = f[0]
        if p in ("up", "down", "left", "right"):
            y, x = f[1], f[2]
            adj[x][y] = "move_" + p
            radj[y].append(x)
            if p == "up":
                above[x] = y
            elif p == "down":
                below[x] = y
        elif p == "robot-at":
            placements.append((f[1], f[2]))
        elif p == "robot-has":
            has[f[1]].add(f[2])
        elif p == "available-color":
            available.add(f[1])
        elif p == "clear":
            clear.add(f[1])

    pos, occ = {}, {}
    for r, x in placements:
        if ignore_robots_on_clear and x in clear:
            continue
        if x not in occ and r not in pos:
            pos[r] = x
            occ[x] = r
    clear -= set(occ)
    free = clear | set(occ)

    want = {f[1]: f[2] for f in goal if f[0] == "painted" and f not in init}
    pending = set(want)

    # 2. Fix how each pending tile is painted
    stand, act, depth = {}, {}, {}
    anchors = sorted(free - pending)
    for nxt, name in ((above, "paint_up"), (below, "paint_down")):
        for x in anchors:
            while x in nxt and nxt[x] in pending and nxt[x] not in stand:
                t = nxt[x]
                stand[t] = x
                act[t] = name
                depth[t] = depth.get(x, 0) + 1
                x = t
    if any(t not in stand or t not in free for t in pending):
        raise _Stuck()

    # 3. Procedures
    def move(r, y):
        x = pos[r]
        plan.append(f"({adj[x][y]} {r} {x} {y})")
        pos[r] = y
        del occ[x]
        occ[y] = r
        clear.add(x)
        clear.discard(y)

    def levels(c, allowed, prev):
        """Yield (cost, tiles) by increasing cost, filling prev."""
        layer, later = [], []
        for r, x in pos.items():
            if c in has[r]:
                layer.append(x)
                prev[x] = None
            elif c in available and has[r]:
                later.append(x)
                prev[x] = None
        d = 0
        while layer or later:
            yield d, layer
            for x in layer:
                for y in adj[x]:
                    if y not in prev and y in allowed:
                        prev[y] = x
                        later.append(y)
            layer, later = later, []
            d += 1

    def trace(prev, x):
        path = []
        while x is not None:
            path.append(x)
            x = prev[x]
        path.reverse()
        return path

    def route(c, allowed, s):
        prev = {}
        for _ in levels(c, allowed, prev):
            if s in prev:
                return trace(prev, s)
        return None

    def vacate(x, forbidden, avoid):
        prev = {x: None}
        layer = [x]
        best = None
        d = 0
        while layer and (best is None or best[0]):
            d += 1
            new = []
            for a in layer:
                for y in adj[a]:
                    if y in prev or y not in free or y in forbidden:
                        continue
                    prev[y] = a
                    if y in occ:
                        new.append(y)
                    else:
                        key = (y in avoid, d, depth.get(y, 0), y)
                        if best is None or key < best:
                            best = key
            layer = new
        if best is None:
            raise _Stuck()
        path = trace(prev, best[3])
        for i in range(len(path) - 2, -1, -1):
            move(occ[path[i]], path[i + 1])

    def safe(t):
        s = stand[t]
        # If all neighbours of t stay reachable, nothing is cut off.
        missing = {y for y in adj[t] if y in free and y != s}
        seen = {s}
        queue = deque([s])
        while queue and missing:
            x = queue.popleft()
            for y in adj[x]:
                if y != t and y not in seen and y in free:
                    seen.add(y)
                    missing.discard(y)
                    queue.append(y)
        if not missing:
            return True
        return all(stand[u] in seen for u in pending if u != t)

    def cheapest(tiles):
        targets = defaultdict(dict)
        for t in tiles:
            targets[want[t]].setdefault(stand[t], []).append(t)
        running = [(levels(c, clear, {}), targets[c]) for c in sorted(targets)]
        best = None
        d = 0
        while running and (best is None or d <= best[0]):
            alive = []
            for gen, by_stand in running:
                item = next(gen, None)
                if item is None:
                    continue
                alive.append((gen, by_stand))
                for x in item[1]:
                    if x in by_stand:
                        for t in by_stand[x]:
                            extra = 1 if t in occ and x in occ else 0
                            key = (d + extra, t not in occ, t)
                            if best is None or key < best:
                                best = key
            running = alive
            d += 1
        return best[2] if best is not None else min(tiles)

    # Ready tiles, grouped by the sort keys (a) and (b)
    ready = defaultdict(set)

    def group(t):
        return (want[t] in available, -depth[t])

    needed = defaultdict(int)
    for t in pending:
        needed[stand[t]] += 1
    for t in pending:
        if needed[t] == 0:
            ready[group(t)].add(t)

    def choose():
        first = None
        for g in sorted(ready):
            tiles = set(ready[g])
            while tiles:
                t = cheapest(tiles) if len(tiles) > 1 else next(iter(tiles))
                if first is None:
                    first = t
                if safe(t):
                    return t
                tiles.discard(t)
        if first is None:
            raise _Stuck()
        return first

    # 4. Main loop
    while pending:
        t = choose()
        s, c = stand[t], want[t]
        if t in occ:
            vacate(t, (), ())

        path = route(c, clear, s) or route(c, free, s)
        if path is None:
            raise _Stuck()
        r = occ[path[0]]
        for i in range(1, len(path)):
            if path[i] in occ:
                vacate(path[i], {pos[r]}, set(path[i:]) | {t})
            move(r, path[i])
        if t in occ:
            vacate(t, {s}, ())

        if c not in has[r]:
            old = min(has[r], key=lambda k: (k not in available, k))
            plan.append(f"(change_color {r} {old} {c})")
            has[r].discard(old)
            has[r].add(c)
        plan.append(f"({act[t]} {r} {t} {s} {c})")

        clear.discard(t)
        free.discard(t)
        pending.discard(t)
        g = group(t)
        ready[g].discard(t)
        if not ready[g]:
            del ready[g]
        needed[s] -= 1
        if s in pending and needed[s] == 0:
            ready[group(s)].add(s)


def generate_solution(objects, init, goal):
    init = set(init)
    plan = []
    for ignore_robots_on_clear in (False, True):
        plan = []
        try:
            _build(init, goal, ignore_robots_on_clear, plan)
            return plan
        except _Stuck:
            continue
    return plan
