import heapq
from collections import defaultdict


class FloorMap:
    """Cached shortest paths for one kind of elevator and one set of floors."""

    def __init__(self, kind, reach, above, values):
        self.function = "travel-" + kind
        self.floors = sorted(reach)
        self.above = above
        self.values = values
        self.edge_cache = {}
        self.dist_cache = {}
        self.parent_cache = {}
        self.min_weight = min(
            (w for a in self.floors for w in self.edges(a).values()), default=0
        )

    def edges(self, a):
        out = self.edge_cache.get(a)
        if out is None:
            out = {}
            for b in self.floors:
                if a == b:
                    continue
                w = None
                if (a, b) in self.above:
                    w = self.values.get((self.function, a, b))
                if w is None and (b, a) in self.above:
                    w = self.values.get((self.function, b, a))
                if w is not None:
                    out[b] = w
            self.edge_cache[a] = out
        return out

    def dist(self, source):
        d = self.dist_cache.get(source)
        if d is not None:
            return d
        d = dict(self.edges(source))
        parent = {b: source for b in d}
        heap = [(w, b) for b, w in d.items()]
        heapq.heapify(heap)
        d[source] = 0
        bound = max(d.values()) if all(f in d for f in self.floors) else None
        done = {source}
        while heap:
            c, a = heapq.heappop(heap)
            if bound is not None and c + self.min_weight >= bound:
                break  # no path can be improved any more
            if a in done:
                continue
            done.add(a)
            for b, w in self.edges(a).items():
                if b not in done and (b not in d or c + w < d[b]):
                    d[b] = c + w
                    parent[b] = a
                    heapq.heappush(heap, (c + w, b))
        self.dist_cache[source] = d
        self.parent_cache[source] = parent
        return d

    def path(self, a, b):
        self.dist(a)
        parent = self.parent_cache[a]
        result = []
        while b != a:
            result.append(b)
            b = parent[b]
        result.reverse()
        return result


def generate_solution(objects, init, goal, values):
    # 1. Read the task.
    plan = []
    succ, pred, pos, cnt, loc, boarded = {}, {}, {}, {}, {}, {}
    reach = defaultdict(set)
    above, can_hold = set(), set()
    for fact in init:
        name = fact[0]
        if name == "above":
            above.add((fact[1], fact[2]))
        elif name == "next":
            succ[fact[1]] = fact[2]
            pred[fact[2]] = fact[1]
        elif name == "lift-at":
            pos[fact[1]] = fact[2]
        elif name == "passengers":
            cnt[fact[1]] = fact[2]
        elif name == "boarded":
            boarded[fact[1]] = fact[2]
        elif name == "reachable-floor":
            reach[fact[1]].add(fact[2])
        elif name == "can-hold":
            can_hold.add((fact[1], fact[2]))
        elif name == "passenger-at":
            loc[fact[1]] = fact[2]

    dest = {g[1]: g[2] for g in goal if g[0] == "passenger-at"}
    if all(loc.get(p) == g for p, g in dest.items()):
        return []

    kinds = {"slow-elevator": "slow", "fast-elevator": "fast", "elevator": "fixed"}
    kind = {o: kinds[t] for o, t in objects if t in kinds and o in pos and o in cnt}
    lifts = sorted(kind)
    initial_riders = defaultdict(list)
    for p in sorted(boarded):
        initial_riders[boarded[p]].append(p)

    # 2. Floor maps.
    maps, fmap, serve = {}, {}, {}
    servers = defaultdict(list)
    lifts_at = defaultdict(set)
    groups = set()
    for e in lifts:
        key = (kind[e], frozenset(reach[e]))
        if key not in maps:
            maps[key] = FloorMap(kind[e], reach[e], above, values)
        fmap[e] = maps[key]
        d = fmap[e].dist(pos[e])
        serve[e] = frozenset(f for f in reach[e] if f in d)
        for f in serve[e]:
            servers[f].append(e)
        lifts_at[pos[e]].add(e)
        z = cnt[e]
        for _ in initial_riders[e]:
            z = pred.get(z)
        if z in succ and (e, succ[z]) in can_hold:
            groups.add((key, serve[e]))

    # 3. Routes (leg costs are symmetric).
    legcost = defaultdict(dict)
    for key, floors in groups:
        for a in floors:
            row = legcost[a]
            for b, c in maps[key].dist(a).items():
                if b != a and b in floors and (b not in row or c < row[b]):
                    row[b] = c

    route_cache = {}

    def routes(g):
        if g not in route_cache:
            label, via = {g: (0, 0)}, {}
            frontier = {g: 0}
            remaining = set(legcost) - {g}
            legs = 0
            while frontier and remaining:
                legs += 1
                layer = {}
                for c, b in sorted((c, b) for b, c in frontier.items()):
                    row = legcost.get(b, {})
                    for a in row.keys() & remaining:
                        new = c + row[a]
                        if a not in layer or new < layer[a]:
                            layer[a] = new
                            via[a] = b
                for a, c in layer.items():
                    label[a] = (legs, c)
                    remaining.discard(a)
                frontier = layer
            route_cache[g] = (label, via)
        return route_cache[g]

    # 4. Helpers.
    riders = {e: {} for e in lifts}  # elevator -> target -> passengers
    picks = {e: {} for e in lifts}   # elevator -> floor -> number it could take
    waiting = defaultdict(dict)      # floor -> end of next leg -> passengers
    stranded = defaultdict(dict)     # floor without a route -> goal -> passengers
    dirty = set(lifts)

    def room(e):
        n = succ.get(cnt[e])
        return n is not None and (e, n) in can_hold

    def exit_floor(e, g):
        label = routes(g)[0]
        d = fmap[e].dist(pos[e])
        options = [
            (label[f][0], d[f] + label[f][1], f)
            for f in serve[e]
            if f in label and f in d
        ]
        return min(options)[2] if options else None

    def carries(e, a, b):
        return a in serve[e] and b in serve[e] and b in fmap[e].dist(a)

    def change_picks(a, b, delta):
        for e in servers[a]:
            if carries(e, a, b):
                n = picks[e].get(a, 0) + delta
                if n:
                    picks[e][a] = n
                else:
                    del picks[e][a]
                dirty.add(e)

    def add_waiting(p, a):
        g = dest.get(p)
        if g is None or g == a:
            return
        b = routes(g)[1].get(a)
        if b is None:
            stranded[a].setdefault(g, []).append(p)
        else:
            waiting[a].setdefault(b, []).append(p)
            change_picks(a, b, 1)

    def unload(e):
        f = pos[e]
        for p in riders[e].pop(f, []):
            n = pred.get(cnt[e])
            if n is None:
                break
            plan.append(f"(leave {p} {e} {f} {cnt[e]} {n})")
            cnt[e] = n
            add_waiting(p, f)
        dirty.add(e)

    def load(a):
        while waiting[a] or stranded[a]:
            options = []
            for e in lifts_at[a]:
                if not room(e):
                    continue
                candidates = []
                for g, group in stranded[a].items():
                    b = exit_floor(e, g)
                    if b is not None and b != a:
                        candidates.append((0, b, g, len(group)))
                for b, group in waiting[a].items():
                    if carries(e, a, b):
                        candidates.append((1, b, b, len(group)))
                if not candidates:
                    continue
                rows = [fmap[e].dist(a)] + [fmap[e].dist(t) for t in riders[e]]
                for urgent, b, slot, mates in candidates:
                    extra = min(row[b] for row in rows if b in row)
                    options.append((urgent, extra, -mates, e, b, slot))
            if not options:
                return
            urgent, _, _, e, b, slot = min(options)
            table = stranded[a] if urgent == 0 else waiting[a]
            p = table[slot].pop()
            if not table[slot]:
                del table[slot]
            if urgent == 1:
                change_picks(a, b, -1)
            n = succ[cnt[e]]
            plan.append(f"(board {p} {e} {a} {cnt[e]} {n})")
            cnt[e] = n
            riders[e].setdefault(b, []).append(p)
            dirty.add(e)

    def move(e, f):
        a = pos[e]
        lifts_at[a].discard(e)
        for b in fmap[e].path(a, f):
            up = (a, b) in above and ("travel-" + kind[e], a, b) in values
            direction = "up" if up else "down"
            plan.append(f"(move-{direction}-{kind[e]} {e} {a} {b})")
            a = b
        pos[e] = f
        lifts_at[f].add(e)

    def best_trip(e):
        here = pos[e]
        d = fmap[e].dist(here)
        best = None
        for f, group in riders[e].items():
            if f != here and f in d:
                drops = len(group)
                key = (d[f], -(drops + picks[e].get(f, 0)), -drops, e, f)
                if best is None or key < best:
                    best = key
        if room(e):
            for f, n in picks[e].items():
                if f != here and f in d:
                    key = (d[f], -n, 0, e, f)
                    if best is None or key < best:
                        best = key
        return best

    for p in sorted(loc):
        add_waiting(p, loc[p])

    # 5. Passengers who start on board.
    for e in lifts:
        for p in initial_riders[e]:
            target = None
            if p in dest and dest[p] != pos[e]:
                target = exit_floor(e, dest[p])
            if target is None:
                target = pos[e]
            riders[e].setdefault(target, []).append(p)

    # 6. Main loop. After a trip, only its destination can see new (un)loading.
    for e in lifts:
        unload(e)
    for f in sorted({pos[e] for e in lifts}):
        load(f)

    trips = {}
    while True:
        for e in dirty:
            trip = best_trip(e)
            if trip is None:
                trips.pop(e, None)
            else:
                trips[e] = trip
        dirty.clear()
        if not trips:
            break
        _, _, _, e, f = min(trips.values())
        move(e, f)
        unload(e)
        load(f)

    # 7. Done.
    return plan
