import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict


def generate_solution(objects, init, goal, values):
    if all((f[1] not in init) if f[0] == "not" else (f in init) for f in goal):
        return []

    INF = 10 ** 9
    plan = []

    # ---------- 1. Read the task ----------
    names = sorted(o for o, t in objects if t == "room")
    index = {r: k for k, r in enumerate(names)}
    succ = [[] for _ in names]
    pred = [[] for _ in names]
    target = {f[1]: index[f[2]] for f in goal if f[0] == "at"}
    loc, pos, held = {}, {}, {}
    mounts = defaultdict(list)
    tray = defaultdict(set)

    for f in sorted(init):
        p = f[0]
        if p == "at":
            loc[f[1]] = index[f[2]]
        elif p == "at-bot":
            pos[f[1]] = index[f[2]]
        elif p == "door":
            succ[index[f[1]]].append(index[f[2]])
            pred[index[f[2]]].append(index[f[1]])
        elif p == "free":
            held.setdefault(f[1], None)
        elif p == "in-arm":
            held[f[2]] = f[1]
        elif p == "in-tray":
            tray[f[2]].add(f[1])
        elif p == "mount":
            mounts[f[2]].append(f[1])

    arms = {b: [a for a in mounts[b] if a in held] for b in pos}
    bots = [b for b in sorted(pos) if arms[b] and ("current_load", b) in values]
    load = {b: values[("current_load", b)] for b in bots}
    limit = {b: values.get(("load_limit", b)) for b in bots}

    def w(i):
        return values.get(("weight", i), 0)

    def cargo(b):
        return [held[a] for a in arms[b] if held[a] is not None] + list(tray[b])

    # ---------- 2. The map ----------
    tables = [None] * len(names)

    def bfs(x):
        """Distances from x, and the reachable rooms by increasing distance."""
        if tables[x] is None:
            ds = [INF] * len(names)
            ds[x] = 0
            order = [x]
            for u in order:
                nd = ds[u] + 1
                for v in succ[u]:
                    if ds[v] == INF:
                        ds[v] = nd
                        order.append(v)
            tables[x] = (ds, order)
        return tables[x]

    def dist(x, y):
        return (tables[x] or bfs(x))[0][y]

    def reach(x, y):
        return (tables[x] or bfs(x))[0][y] < INF

    def comparable(x, y):
        return reach(x, y) or reach(y, x)

    # Sets of mutually reachable rooms, identified on demand.
    components = [None] * len(names)

    def component(x):
        if components[x] is None:
            ds = bfs(x)[0]
            components[x] = x
            stack = [x]
            while stack:
                for v in pred[stack.pop()]:
                    if components[v] is None and ds[v] < INF:
                        components[v] = x
                        stack.append(v)
        return components[x]

    def mutual(x, y):
        return component(x) == component(y)

    def up(x):
        return len(bfs(component(x))[1])

    # ---------- 3-6. Procedures ----------
    def go(b, t):
        ds = bfs(pos[b])[0]
        path = [t]
        while path[-1] != pos[b]:
            y = path[-1]
            path.append(next(x for x in pred[y] if ds[x] == ds[y] - 1))
        path.reverse()
        for x, y in zip(path, path[1:]):
            plan.append(f"(move {b} {names[x]} {names[y]})")
        pos[b] = t

    def free_arm(b):
        for a in arms[b]:
            if held[a] is None:
                return a
        ds = bfs(pos[b])[0]
        a = max(arms[b],
                key=lambda c: ds[target[held[c]]] if held[c] in target else INF)
        plan.append(f"(to-tray {held[a]} {a} {b})")
        tray[b].add(held[a])
        held[a] = None
        return a

    def drop(b, a):
        i = held[a]
        plan.append(f"(drop {i} {names[pos[b]]} {a} {b})")
        held[a] = None
        loc[i] = pos[b]
        load[b] -= w(i)

    def unload(b, items):
        for a in arms[b]:
            if held[a] in items:
                drop(b, a)
        for i in sorted(items & tray[b]):
            a = free_arm(b)
            plan.append(f"(from-tray {i} {a} {b})")
            tray[b].remove(i)
            held[a] = i
            drop(b, a)

    def trip(b, batch):
        todo = defaultdict(list)
        deliveries = defaultdict(set)
        for i in batch:
            todo[loc[i]].append(i)
        for i in cargo(b):
            deliveries[target[i]].add(i)
        while todo or deliveries:
            ds = bfs(pos[b])[0]
            t = min(set(todo) | set(deliveries), key=lambda r: (-up(r), ds[r], r))
            go(b, t)
            if t in deliveries:
                unload(b, deliveries.pop(t))
            for i in sorted(todo.pop(t, []), key=lambda j: (-dist(t, target[j]), j)):
                a = free_arm(b)
                plan.append(f"(pick {i} {names[t]} {a} {b})")
                held[a] = i
                load[b] += w(i)
                del loc[i]
                deliveries[target[i]].add(i)

    # ---------- 7. Initial cargo ----------
    for b in bots:
        carried = cargo(b)
        if carried:
            unload(b, {i for i in carried
                       if i not in target or target[i] == pos[b]
                       or not mutual(pos[b], target[i])})
            trip(b, [])

    # ---------- 8. Remaining items ----------
    # groups[source][destination] is a sorted list of (weight, item).
    groups = {}
    pending = set()
    for i in sorted(target):
        if i in loc and loc[i] != target[i] and reach(loc[i], target[i]):
            pending.add(i)
            groups.setdefault(loc[i], {}).setdefault(target[i], []).append((w(i), i))
    for by_goal in groups.values():
        for entries in by_goal.values():
            entries.sort()

    def first(entry):
        return entry[0]

    def heaviest(entries, capacity):
        k = bisect_right(entries, capacity, key=first)
        return entries[k - 1] if k else None

    def take(i):
        s, g = loc[i], target[i]
        entries = groups[s][g]
        del entries[bisect_left(entries, (w(i), i))]
        if not entries:
            del groups[s][g]
            if not groups[s]:
                del groups[s]
        pending.remove(i)

    def find_best(p, capacity):
        ds, order = bfs(p)
        best = None
        # Trips that stay within the robot's mutually reachable rooms.
        home = component(p)
        u = -up(p)
        for s in order:
            if best is not None and ds[s] > best[3]:
                break
            if s not in groups or component(s) != home:
                continue
            from_s = bfs(s)[0]
            for g, entries in groups[s].items():
                if entries[0][0] > capacity or component(g) != home:
                    continue
                e = heaviest(entries, capacity)
                key = (0, u, u, ds[s], -e[0], from_s[g], e[1])
                if best is None or key < best:
                    best = key
        if best is not None:
            return best
        # All other trips, upstream first.
        for s, by_goal in groups.items():
            if ds[s] == INF:
                continue
            us = -up(s)
            if best is not None and us > best[1]:
                continue
            for g, entries in by_goal.items():
                e = heaviest(entries, capacity)
                if e is not None:
                    key = (1, us, -up(g), ds[s], -e[0], dist(s, g), e[1])
                    if best is None or key < best:
                        best = key
        return best

    heap = []
    memo = {}

    def push(b):
        if limit[b] is None or not pending:
            return
        capacity = limit[b] - load[b]
        m = (pos[b], capacity)
        if m not in memo or (memo[m] is not None and memo[m][-1] not in pending):
            memo[m] = find_best(pos[b], capacity)
        best = memo[m]
        if best is not None:
            key = best[:4] + (-capacity, -len(arms[b])) + best[4:6]
            heapq.heappush(heap, (key, b, best[6]))

    for b in bots:
        push(b)

    while pending and heap:
        _, b, i = heapq.heappop(heap)
        if i not in pending:
            push(b)
            continue

        s, d = loc[i], target[i]
        batch = [i]
        take(i)
        spare = limit[b] - load[b] - w(i)
        n = len(arms[b])

        if mutual(s, d):
            from_s, from_d = bfs(s)[0], bfs(d)[0]
            candidates = []
            for g, entries in groups.get(s, {}).items():
                if entries[0][0] > spare or not mutual(s, g):
                    continue
                if (from_d[g] < from_d[s] + from_s[g]
                        or from_s[g] + dist(g, d) == from_s[d]):
                    candidates.append((from_d[g], -entries[-1][0], g, entries))
            candidates.sort(key=lambda c: c[:3])
            for _, _, g, entries in candidates:
                while entries and (len(batch) < n or 3 * from_s[g] >= n):
                    e = heaviest(entries, spare)
                    if e is None:
                        break
                    batch.append(e[1])
                    spare -= e[0]
                    take(e[1])
        else:
            rooms = {s, d}
            candidates = []
            for x, by_goal in groups.items():
                if not reach(s, x) or reach(d, x):
                    continue
                ux, dx = -up(x), dist(s, x)
                for g, entries in by_goal.items():
                    for wj, j in entries:
                        if wj > spare:
                            break
                        candidates.append((ux, 0 if g == d else 1, -wj, dx, j))
            candidates.sort()
            for c in candidates:
                j, wj = c[4], -c[2]
                if wj > spare:
                    continue
                stops = {loc[j], target[j]} - rooms
                if all(comparable(r, x) for x in stops for r in rooms):
                    batch.append(j)
                    spare -= wj
                    rooms |= stops
                    take(j)

        trip(b, batch)
        push(b)

    return plan
