import heapq
from collections import defaultdict
from functools import lru_cache


class RoadMap:
    """Reachability and shortest routes on the static road map."""

    def __init__(self, locations, roads):
        self.succ = {l: set() for l in locations}
        self.pred = {l: set() for l in locations}
        for a, b in roads:
            self.succ[a].add(b)
            self.pred[b].add(a)
        self._table = lru_cache(maxsize=256)(lambda s: ([{s}], {s}))
        self._find_components(locations)

    def _find_components(self, locations):
        order, seen = [], set()
        for s in locations:
            if s in seen:
                continue
            seen.add(s)
            stack = [(s, iter(self.succ[s]))]
            while stack:
                a, rest = stack[-1]
                for b in rest:
                    if b not in seen:
                        seen.add(b)
                        stack.append((b, iter(self.succ[b])))
                        break
                else:
                    order.append(a)
                    stack.pop()

        # Components are numbered in topological order.
        self.comp = comp = {}
        members = []
        for s in reversed(order):
            if s in comp:
                continue
            c = len(members)
            comp[s] = c
            group = [s]
            for a in group:
                for b in self.pred[a]:
                    if b not in comp:
                        comp[b] = c
                        group.append(b)
            members.append(group)

        self.mask = [0] * len(members)
        for c in reversed(range(len(members))):
            m = 1 << c
            for a in members[c]:
                for b in self.succ[a]:
                    m |= self.mask[comp[b]]
            self.mask[c] = m

    def comp_reach(self, c, d):
        return (self.mask[c] >> d) & 1

    def reach(self, s, t):
        return self.comp_reach(self.comp[s], self.comp[t])

    def layers(self, s):
        """Yield (d, set of locations at distance d from s) for d = 0, 1, ..."""
        layers, seen = self._table(s)
        d = 0
        while True:
            if d == len(layers):
                new = set().union(*[self.succ[a] for a in layers[-1]]) - seen
                seen.update(new)
                layers.append(new)
            if not layers[d]:
                return
            yield d, layers[d]
            d += 1

    def path(self, s, t):
        """The locations after s on a shortest route to t (t is reachable)."""
        earlier = []
        for _, layer in self.layers(s):
            if t in layer:
                break
            earlier.append(layer)
        result = []
        x = t
        for layer in reversed(earlier):
            result.append(x)
            x = min(self.pred[x] & layer)
        result.reverse()
        return result


def generate_solution(objects, init, goal):
    DELIVER, FETCH = 0, 1

    # Step 1: read the task.
    plan = []
    below, above, pos, level = {}, {}, {}, {}
    cargo = defaultdict(set)
    roads = []
    locations = {n for n, t in objects if t == "location"}
    for f in init:
        if f[0] == "road":
            roads.append((f[1], f[2]))
            locations.update(f[1:])
        elif f[0] == "at":
            pos[f[1]] = f[2]
            locations.add(f[2])
        elif f[0] == "in":
            cargo[f[2]].add(f[1])
        elif f[0] == "capacity":
            level[f[1]] = f[2]
        elif f[0] == "capacity-predecessor":
            below[f[2]] = f[1]
            above[f[1]] = f[2]

    target = {f[1]: f[2] for f in goal if f[0] == "at"}
    locations.update(target.values())
    vehicles = sorted(n for n, t in objects if t == "vehicle" and n in pos)
    packages = sorted(n for n, t in objects if t == "package")

    dests = {v: {} for v in vehicles}  # vehicle -> destination -> packages
    spare = {v: [] for v in vehicles}
    for v in vehicles:
        for p in sorted(cargo[v]):
            if p in target:
                dests[v].setdefault(target[p], []).append(p)
            elif ("in", p, v) not in goal:
                spare[v].append(p)

    waiting = set()
    waiting_at = {}
    for p in packages:
        if p in target and p in pos and pos[p] != target[p]:
            waiting.add(p)
            waiting_at.setdefault(pos[p], []).append(p)

    # Step 2: the road map.
    road_map = RoadMap(sorted(locations), roads)
    comp, reach, comp_reach = road_map.comp, road_map.reach, road_map.comp_reach

    trip = {}  # package -> distance from its start to its goal
    waiting_in_comp = defaultdict(int)
    for s, group in waiting_at.items():
        needed = {target[p] for p in group}
        found = {}
        for d, layer in road_map.layers(s):
            for t in needed & layer:
                found[t] = d
            if len(found) == len(needed):
                break
        for p in group:
            trip[p] = found.get(target[p], float("inf"))
        group.sort(key=trip.get)
        waiting_in_comp[comp[s]] += len(group)
    waiting_places = set(waiting_at)

    # Step 3: procedures.
    def move(v, t):
        for n in road_map.path(pos[v], t):
            plan.append(f"(drive {v} {pos[v]} {n})")
            pos[v] = n

    def pick(v, p):
        here, more = pos[v], level[v]
        plan.append(f"(pick-up {v} {here} {p} {below[more]} {more})")
        level[v] = below[more]
        dests[v].setdefault(target[p], []).append(p)
        waiting.remove(p)
        waiting_at[here].remove(p)
        waiting_in_comp[comp[here]] -= 1
        if not waiting_at[here]:
            waiting_places.remove(here)
        del pos[p]

    def drop(v, p):
        less = level[v]
        plan.append(f"(drop {v} {pos[v]} {p} {less} {above[less]})")
        level[v] = above[less]
        pos[p] = pos[v]

    def can_serve(v, p, dest_comps):
        s, g = pos[p], target[p]
        if not reach(s, g):
            return False
        if v in target and not reach(g, target[v]):
            return False
        cs, cg = comp[s], comp[g]
        return all(
            comp_reach(cs, c) and (comp_reach(c, cg) or comp_reach(cg, c))
            for c in dest_comps
        )

    def best_job(v):
        """The job of v with the smallest key, as (key, v, kind, p, t), or None."""
        lv = level.get(v)
        can_drop = lv in above
        has_room = lv in below
        can_deliver = can_drop and bool(dests[v])
        can_fetch = bool(waiting) and (has_room or (can_drop and bool(spare[v])))
        if not can_deliver and not can_fetch:
            return None
        extra = 0 if has_room else 1
        home = comp[pos[v]]
        dest_places = set(dests[v])
        dest_comps = {comp[t] for t in dest_places}
        losses = {home: 0}

        def loss(t):
            c = comp[t]
            if c not in losses:
                losses[c] = 1 + sum(
                    n for k, n in waiting_in_comp.items()
                    if comp_reach(home, k) and not comp_reach(c, k)
                )
            return losses[c]

        best = None
        for d, layer in road_map.layers(pos[v]):
            if can_deliver:
                for t in layer & dest_places:
                    if all(comp_reach(comp[t], c) for c in dest_comps):
                        job = ((loss(t), d, 0, 0), v, DELIVER, dests[v][t][-1], t)
                        if best is None or job < best:
                            best = job
            if can_fetch:
                for t in layer & waiting_places:
                    for p in waiting_at[t]:
                        if can_serve(v, p, dest_comps):
                            job = ((loss(t), d + extra, 1, trip[p]), v, FETCH, p, t)
                            if best is None or job < best:
                                best = job
                            break
            if best is not None and best[0][0] == 0 and best[0][1] <= d:
                break
        return best

    # Step 4: always do the job with the smallest key.
    heap = []

    def schedule(v):
        job = best_job(v)
        if job is not None:
            heapq.heappush(heap, job)

    for v in vehicles:
        schedule(v)

    while heap:
        if heap[0][0][0] > 0:
            # Only one-way moves are left, and their losses may have changed.
            active = [job[1] for job in heap]
            heap.clear()
            for v in active:
                schedule(v)
            if not heap:
                break
        _, v, kind, p, t = heapq.heappop(heap)
        if kind == DELIVER:
            move(v, t)
            drop(v, p)
            dests[v][t].pop()
            if not dests[v][t]:
                del dests[v][t]
        elif p in waiting:  # otherwise another vehicle has taken it meanwhile
            move(v, t)
            if level[v] not in below:
                drop(v, spare[v].pop())
            pick(v, p)
        schedule(v)

    if waiting or any(dests.values()):
        raise ValueError("some package cannot be delivered")

    # Step 5: goals of the vehicles.
    for v in vehicles:
        if v in target and pos[v] != target[v]:
            if not reach(pos[v], target[v]):
                raise ValueError("a vehicle cannot reach its goal")
            move(v, target[v])

    return plan
