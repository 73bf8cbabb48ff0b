import heapq
import math
import random
import sys
from array import array
from collections import defaultdict
from functools import lru_cache
from itertools import permutations
from operator import itemgetter

INF = 10 ** 7
HALF = INF // 2
CLAMP = bytes(min(i, 60) for i in range(256))


# ---------------------------------------------------------------------------
# Nearest job first: fallback and competitor
# ---------------------------------------------------------------------------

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


def old_strategy(objects, init, goal):
    """Nearest job first. Returns None on failure."""
    DELIVER, FETCH = 0, 1
    plan = []
    below, above, pos, level = {}, {}, {}, {}
    cargo = defaultdict(set)
    roads = []
    locations = {n for n, t in objects if t == "location"}
    for f in sorted(init):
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

    dests = {v: {} for v in vehicles}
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

    road_map = RoadMap(sorted(locations), roads)
    comp, reach, comp_reach = road_map.comp, road_map.reach, road_map.comp_reach

    trip = {}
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

    heap = []

    def schedule(v):
        job = best_job(v)
        if job is not None:
            heapq.heappush(heap, job)

    for v in vehicles:
        schedule(v)

    while heap:
        if heap[0][0][0] > 0:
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
        elif p in waiting:
            move(v, t)
            if level[v] not in below:
                drop(v, spare[v].pop())
            pick(v, p)
        schedule(v)

    if waiting or any(dests.values()):
        return None
    for v in vehicles:
        if v in target and pos[v] != target[v]:
            if not reach(pos[v], target[v]):
                return None
            move(v, target[v])
    return plan


# ---------------------------------------------------------------------------
# Distances
# ---------------------------------------------------------------------------

def bfs(adj, s):
    dist = [INF] * len(adj)
    dist[s] = 0
    layer = [s]
    d = 0
    while layer:
        d += 1
        new = []
        for a in layer:
            for b in adj[a]:
                if dist[b] > d:
                    dist[b] = d
                    new.append(b)
        layer = new
    return dist


def bit_table(succ, k, wide):
    """Bit-parallel BFS on a strongly connected map."""
    n = len(succ)
    lane = 2 if wide else 1
    codec = "utf-16-be" if wide else "ascii"
    rows = [bytearray() for _ in range(n)]
    for lo in range(0, k, 4096):
        m = min(4096, k - lo)
        full = (1 << m) - 1
        reached = [0] * n
        for i in range(m):
            reached[lo + i] = 1 << i
        planes = []
        active = [x for x in range(n) if reached[x] != full]
        d = 0
        while active:
            d += 1
            if d.bit_length() > len(planes):
                planes.append([0] * n)
            used = [pl for b, pl in enumerate(planes) if (d >> b) & 1]
            after = reached[:]
            still = []
            for x in active:
                r = before = reached[x]
                for y in succ[x]:
                    r |= reached[y]
                if r != before:
                    after[x] = r
                    new = r ^ before
                    for pl in used:
                        pl[x] |= new
                if r != full:
                    still.append(x)
            reached = after
            active = still
        ones = int.from_bytes((b"\x00\x01" if wide else b"\x01") * m, "big")
        for x in range(n):
            total = 0
            for b, pl in enumerate(planes):
                if pl[x]:
                    text = format(pl[x], "b").encode(codec)
                    total |= (int.from_bytes(text, "big") & ones) << b
            rows[x] += total.to_bytes(m * lane, "little")
    for x in range(n):
        data = bytes(rows[x]) + bytes(lane)
        if wide:
            row = array("H")
            row.frombytes(data)
            if sys.byteorder == "big":
                row.byteswap()
            rows[x] = row
        else:
            rows[x] = data
    return rows


def distance_table(succ, pred, k):
    """(D, strongly connected). Column k is all zero. D is None if too dear."""
    n = len(succ)
    edges = sum(map(len, succ))
    out, back = max(bfs(succ, 0)), max(bfs(pred, 0))
    strong = out < INF and back < INF
    plain = k * (n + edges)
    if plain <= 2000000 or not strong:
        if plain > 40000000:
            return None, strong
        columns = [bfs(pred, t) for t in range(k)]
        columns.append([0] * n)
        return list(zip(*columns)), strong
    wide = out + back > 255
    if out + back > 65535 or n * k * (2 if wide else 1) > 400000000:
        return None, strong
    bits = 4 * max(out, back) * ((k + 4095) // 4096) * (edges + 6 * n) + n * k // 2
    if min(bits, plain) > 350000000:
        return None, strong
    if bits < plain:
        return bit_table(succ, k, wide), strong
    code = "H" if wide else "B"
    w = k + 1
    flat = array(code, [0]) * (n * w)
    for t in range(k):
        flat[t::w] = array(code, bfs(pred, t))
    return [flat[x * w:(x + 1) * w] for x in range(n)], strong


def shortest_path(D, succ, x, t):
    """The locations after x on a shortest path to the reachable key t."""
    path = []
    for want in range(D[x][t] - 1, -1, -1):
        for y in succ[x]:
            if D[y][t] == want:
                path.append(y)
                x = y
                break
    return path


# ---------------------------------------------------------------------------
# Lower bound and exact search. A place is a location, or ~v for "in v".
# ---------------------------------------------------------------------------

def lower_bound(D, vpos, places, goals, ends, room):
    handling = total = drives = 0
    enter = set()
    approach = len(places) * len(vpos) <= 100000
    standing = set(vpos)
    for x, t in zip(places, goals):
        if x == t:
            continue
        if x < 0:
            handling += 1
            d = D[vpos[~x]][t]
            total += d
            if d:
                enter.add(t)
        else:
            handling += 2
            d = D[x][t]
            total += d
            enter.add(t)
            if x not in standing:
                enter.add(x)
                if approach:
                    d += min([D[y][x] for y in vpos])
        if d > drives:
            drives = d
    home = 0
    for y, t in zip(vpos, ends):
        home += D[y][t]
    return handling + max(drives, -(-total // room), len(enter), home)


def exact_search(D, succ, starts, places, goals, ends, cap, room, upper):
    """Bounded A*. Returns actions (kind, vehicle, argument), or None."""
    first = (tuple(starts), tuple(places))
    h0 = lower_bound(D, first[0], first[1], goals, ends, room)
    heap = [(h0, 0, first)]
    info = {first: (0, None, None)}
    generated = 0
    while heap:
        f, neg, state = heapq.heappop(heap)
        c = -neg
        if c > info[state][0]:
            continue
        if f == c:
            actions = []
            while info[state][1] is not None:
                actions.append(info[state][2])
                state = info[state][1]
            actions.reverse()
            return actions
        if generated > 3000:
            return None
        vp, pp = state
        moves = []
        for i, x in enumerate(pp):
            if x < 0 and vp[~x] == goals[i]:
                moves.append((("drop", ~x, i), (vp, pp[:i] + (goals[i],) + pp[i + 1:])))
                break
        if not moves:
            for v, y in enumerate(vp):
                for z in succ[y]:
                    moves.append((("drive", v, z), (vp[:v] + (z,) + vp[v + 1:], pp)))
                has_room = pp.count(~v) < cap[v]
                for i, x in enumerate(pp):
                    if x == ~v:
                        moves.append((("drop", v, i), (vp, pp[:i] + (y,) + pp[i + 1:])))
                    elif x == y and has_room and x != goals[i]:
                        moves.append((("pick", v, i), (vp, pp[:i] + (~v,) + pp[i + 1:])))
        c += 1
        for action, new in moves:
            known = info.get(new)
            if known is not None and known[0] <= c:
                continue
            generated += 1
            info[new] = (c, state, action)
            f = c + lower_bound(D, new[0], new[1], goals, ends, room)
            if f < upper:
                heapq.heappush(heap, (f, -c, new))
    return None


# ---------------------------------------------------------------------------
# Insertion prices of many packages at once, one lane of a big integer each
# ---------------------------------------------------------------------------

class Prices:
    def __init__(self, D, k, origins, dests, symmetric, diameter):
        self.D = D
        self.m = m = len(origins)
        self.symmetric = symmetric
        self.wide = diameter > 85
        self.get_s = itemgetter(*origins)
        self.get_g = itemgetter(*dests)
        self.rows_s = [D[s] for s in origins]
        self.rows_g = [D[g] for g in dests]
        self.ones = self.pack([1] * m)
        self.trips = self.pack([D[s][g] for s, g in zip(origins, dests)])
        self.high = int.from_bytes(b"\x80" * m, "little")
        self.wide_high = self.ones << 15
        self.wide_top = self.ones * 60
        self.outs = {}
        self.ins = {k: (0, 0)}
        self.gaps = {}
        self.most = 20000000 // max(m, 300)
        self.gap_work = 5 + m // 65
        self.new_work = (8 + m // 28) * (2 if self.wide else 1)
        self.work = 0

    def pack(self, values):
        if not self.wide:
            return int.from_bytes(bytes(values), "little")
        data = array("H", values)
        if sys.byteorder == "big":
            data.byteswap()
        return int.from_bytes(data.tobytes(), "little")

    def clamp(self, a):
        if self.wide:
            b, high = self.wide_top, self.wide_high
            t = ((a | high) - b) & high
            a ^= (a ^ b) & (t - (t >> 15))
            return int.from_bytes(a.to_bytes(2 * self.m, "little")[::2], "little")
        return int.from_bytes(a.to_bytes(self.m, "little").translate(CLAMP), "little")

    def leaving(self, x):
        pair = self.outs.get(x)
        if pair is None:
            r = self.D[x]
            pair = self.outs[x] = (self.pack(self.get_s(r)), self.pack(self.get_g(r)))
            self.work += self.m // 8
        return pair

    def entering(self, y):
        pair = self.ins.get(y)
        if pair is None:
            if self.symmetric:
                pair = self.leaving(y)
            else:
                pair = (self.pack([r[y] for r in self.rows_s]),
                        self.pack([r[y] for r in self.rows_g]))
                self.work += self.m // 3
            self.ins[y] = pair
        return pair

    def new_gap(self, key):
        x, y = key
        to_s, to_g = self.leaving(x)
        from_s, from_g = self.entering(y)
        e = self.ones * self.D[x][y]
        if len(self.gaps) >= self.most:
            self.gaps.clear()
        # No lane goes below zero, by the triangle inequality.
        result = self.gaps[key] = (self.clamp(to_s + from_s - e),
                                   self.clamp(to_g + from_g - e),
                                   self.clamp(to_s + self.trips + from_g - e))
        self.work += self.new_work
        return result

    def price(self, places):
        """Each package's cheapest insertion along an open stretch, as bytes."""
        keys = list(zip(places, places[1:]))
        if len(keys) > 20:
            keys = keys[:10] + keys[-10:]
        gaps, high = self.gaps, self.high
        self.work += self.gap_work * len(keys)
        m, _, best = gaps.get(keys[0]) or self.new_gap(keys[0])
        last = len(keys) - 1
        for i in range(1, last + 1):
            key = keys[i]
            pick, drop, both = gaps.get(key) or self.new_gap(key)
            c = m + drop
            t = ((c | high) - both) & high
            c ^= (c ^ both) & (t - (t >> 7))
            t = ((best | high) - c) & high
            best ^= (best ^ c) & (t - (t >> 7))
            if i < last:
                t = ((m | high) - pick) & high
                m ^= (m ^ pick) & (t - (t >> 7))
        return bytearray(best.to_bytes(self.m, "little"))


def smallest_lanes(data, low, bound, banned, count, offset):
    """Up to count pairs (value, lane), value <= bound, least first. Alters data."""
    result = []
    for value in range(low, min(bound, 254) + 1):
        while value in data:
            i = data.find(value, offset)
            if i < 0:
                i = data.find(value)
            data[i] = 255
            if i not in banned:
                result.append((value, i))
                if len(result) == count:
                    return result
    return result


# ---------------------------------------------------------------------------
# Routing
# ---------------------------------------------------------------------------

def optimise(D, succ, k, strong, symmetric, S, G, starts, ends, free0, cap, own, floor):
    """Returns a list of solutions (cost, stops of each vehicle), best first.

    The cost is the drives plus 2 per hand-over. A stop is
    (kind, package, location, whether it must wait for a first leg).

    Nodes: 2p is the pick-up of request p and 2p+1 its drop. Request P+p is the
    second leg of p, if p is split. Then come the STARTs, the ENDs, and the
    drops of initial cargo, own = [(vehicle, goal)]. The last slot of each node
    array (index -1) is a sentinel.
    """
    rng = random.Random(20240607)
    rnd = rng.random
    P, V = len(S), len(starts)
    START = 4 * P
    END = START + V
    OWN = END + V
    loc = []
    for p in range(P):
        loc.append(S[p])
        loc.append(G[p])
    loc += [k] * (2 * P)
    loc += starts
    loc += ends
    loc += [t for _, t in own]
    loc.append(k)
    N = len(loc)
    busy = sorted(set(loc) - {k})
    row = [D[l] if l < k else None for l in loc]
    trip = [D[S[p]][G[p]] for p in range(P)]
    if any(t >= INF for t in trip):
        return []
    trip_of = trip.__getitem__

    nxt, prv, veh = [-1] * N, [-1] * N, [-1] * N
    fr, ed, slot = [0] * N, [0] * N, [0] * N
    at = [[] for _ in range(k)]
    cost = steps = linked = 0
    near_cache = [None] * k

    base = [[] for _ in range(V)]
    groups = defaultdict(dict)
    for i, (v, t) in enumerate(own):
        groups[v].setdefault(t, []).append(OWN + i)
    for v, todo in groups.items():
        x = starts[v]
        while todo:
            x = min(todo, key=D[x].__getitem__)
            base[v] += todo.pop(x)

    def length(routes):
        total = 0
        for v, route in enumerate(routes):
            r = D[starts[v]]
            for u in route:
                total += r[loc[u]]
                r = row[u]
            total += r[ends[v]]
        return total

    def export(routes):
        result = []
        for route in routes:
            stops = []
            for u in route:
                if u >= OWN:
                    stops.append(("drop", P + u - OWN, loc[u], False))
                elif u & 1:
                    stops.append(("drop", (u >> 1) % P, loc[u], False))
                else:
                    stops.append(("pick", (u >> 1) % P, loc[u], u >= 2 * P))
            result.append(stops)
        return result

    if length(base) >= HALF:
        return []
    if P == 0:
        return [(length(base), export(base))]

    ALL = sorted((v for v in range(V) if cap[v] > 0), key=lambda v: -cap[v])
    if not ALL:
        return []
    top = cap[ALL[0]]
    BIG = [v for v in ALL if cap[v] == top]
    usable = [c > 0 for c in cap]
    longest = sorted(range(P), key=trip_of, reverse=True)

    # ----- linked routes -----

    def load(routes):
        nonlocal cost, linked
        for here in at:
            here.clear()
        veh[:] = [-1] * N
        prv[:] = [-1] * N
        cost = linked = 0
        for v, route in enumerate(routes):
            linked += len(route)
            f = free0[v]
            chain = [START + v] + route + [END + v]
            for i in range(len(chain) - 1):
                a, b = chain[i], chain[i + 1]
                if i:
                    f += -1 if a < START and not a & 1 else 1
                fr[a] = f
                veh[a] = v
                nxt[a] = b
                prv[b] = a
                ed[a] = row[a][loc[b]]
                cost += ed[a]
                here = at[loc[a]]
                slot[a] = len(here)
                here.append(a)

    def snapshot():
        routes = []
        for v in range(V):
            route = []
            a, stop = nxt[START + v], END + v
            while a != stop:
                route.append(a)
                a = nxt[a]
            routes.append(route)
        return routes

    def link(u, a):
        nonlocal cost
        c = nxt[a]
        nxt[a] = u
        prv[u] = a
        nxt[u] = c
        prv[c] = u
        veh[u] = veh[a]
        fr[u] = fr[a]
        l = loc[u]
        e1 = row[a][l]
        e2 = row[u][loc[c]]
        cost += e1 + e2 - ed[a]
        ed[a] = e1
        ed[u] = e2
        here = at[l]
        slot[u] = len(here)
        here.append(u)

    def unlink(u):
        nonlocal cost
        a, c = prv[u], nxt[u]
        nxt[a] = c
        prv[c] = a
        veh[u] = -1
        e = row[a][loc[c]]
        cost += e - ed[a] - ed[u]
        ed[a] = e
        here = at[loc[u]]
        last = here.pop()
        if last != u:
            here[slot[u]] = last
            slot[last] = slot[u]

    def insert(p, a, b):
        nonlocal steps, linked
        u = 2 * p
        w = u + 1
        link(u, a)
        link(w, u if b == a else b)
        work = 0
        while u != w:
            fr[u] -= 1
            u = nxt[u]
            work += 1
        linked += 2
        steps += 6 + (work >> 2)

    def remove(p):
        nonlocal steps, linked
        x = u = 2 * p
        w = u + 1
        record = (p, prv[u], prv[w])
        work = 0
        while x != w:
            fr[x] += 1
            x = nxt[x]
            work += 1
        unlink(w)
        unlink(u)
        linked -= 2
        steps += 6 + (work >> 2)
        return record

    def undo(inserted, log):
        for p in inserted:
            remove(p)
        for p, a, b in reversed(log):
            insert(p, a, b)

    def saving(p):
        u = 2 * p
        w = u + 1
        a = prv[u]
        if nxt[u] == w:
            return ed[a] + ed[u] + ed[w] - row[a][loc[nxt[w]]]
        b = prv[w]
        return (ed[a] + ed[u] - row[a][loc[nxt[u]]]
                + ed[b] + ed[w] - row[b][loc[nxt[w]]])

    def near(l):
        if k <= 1200:
            result = sorted(busy, key=D[l].__getitem__)[:24]
        else:
            result = []
            queue, seen = [l], {l}
            for x in queue:
                if x < k:
                    result.append(x)
                    if len(result) == 24:
                        break
                for y in succ[x]:
                    if y not in seen:
                        seen.add(y)
                        queue.append(y)
        near_cache[l] = result
        return result

    def nearby(l, count):
        """Up to count linked nodes close to location l."""
        result = []
        for x in near_cache[l] or near(l):
            here = at[x]
            if here:
                m = len(here)
                if m < count:
                    result += here
                    count -= m
                else:
                    i = int(rnd() * m)
                    part = here[i:i + count]
                    result += part
                    result += here[:count - len(part)]
                    break
        return result

    # ----- cheapest insertion -----

    def full_scan(p, fleet, best, blink):
        nonlocal steps
        s, g, t = S[p], G[p], trip[p]
        rs, rg = D[s], D[g]
        ba = bb = bc = -1
        work = 2
        for v in fleet:
            cv = cap[v]
            a, stop = START + v, END + v
            m = INF
            ma = -1
            while a != stop:
                b = nxt[a]
                work += 1
                if fr[a]:
                    r = row[a]
                    lb = loc[b]
                    e = ed[a]
                    to_s = r[s] - e
                    from_g = rg[lb]
                    c = to_s + t + from_g
                    first = a
                    if m <= best:
                        c2 = m + r[g] + from_g - e
                        if c2 < c:
                            c = c2
                            first = ma
                    if c <= best and (c < best or cv > bc
                                      or (blink and cv == bc and rnd() < 0.3)):
                        if ba < 0 or rnd() >= blink:
                            best, ba, bb, bc = c, first, a, cv
                    c = to_s + rs[lb]
                    if c <= m:
                        m = c
                        ma = a
                else:
                    m = INF
                a = b
        steps += work
        return ba, bb

    def local_scan(p, fleet, ok, best, blink):
        nonlocal steps
        s, g, t = S[p], G[p], trip[p]
        rs, rg = D[s], D[g]
        ba = bb = bc = -1

        nodes = nearby(s, 24)
        anchors = set(nodes)
        anchors.update([prv[a] for a in nodes])
        former = prv[2 * p]
        if veh[former] >= 0:
            anchors.add(former)
        for _ in range(min(3, len(fleet))):
            anchors.add(prv[END + fleet[int(rnd() * len(fleet))]])
        work = 30 + len(anchors)
        for a in anchors:
            if not fr[a]:
                continue
            b = nxt[a]
            lb = loc[b]
            to_s = row[a][s] - ed[a]
            m = to_s + rs[lb]
            if m > best or not ok[veh[a]]:
                continue
            c = to_s + t + rg[lb]
            last = a
            left = 30
            while fr[b] and left:  # fr is 0 at every END
                left -= 1
                x = nxt[b]
                c2 = m + row[b][g] + rg[loc[x]] - ed[b]
                if c2 < c:
                    c = c2
                    last = b
                b = x
            work += 31 - left
            if c <= best:
                cv = cap[veh[a]]
                if (c < best or cv > bc) and (ba < 0 or rnd() >= blink):
                    best, ba, bb, bc = c, a, last, cv

        nodes = nearby(g, 24)
        anchors = set(nodes)
        anchors.update([prv[a] for a in nodes])
        work += len(anchors)
        for b in anchors:
            if not fr[b]:
                continue
            lb = loc[nxt[b]]
            from_g = rg[lb] - ed[b]
            r = row[b]
            m = r[g] + from_g
            if m > best or not ok[veh[b]]:
                continue
            c = r[s] + t + from_g
            first = b
            a = prv[b]
            lb = loc[b]
            left = 30
            while fr[a] and left:  # fr is 0 at the sentinel before a START
                left -= 1
                c2 = m + row[a][s] + rs[lb] - ed[a]
                if c2 < c:
                    c = c2
                    first = a
                lb = loc[a]
                a = prv[a]
            work += 31 - left
            if c <= best:
                cv = cap[veh[b]]
                if (c < best or cv > bc) and (ba < 0 or rnd() >= blink):
                    best, ba, bb, bc = c, first, b, cv
        steps += work
        return ba, bb

    def scan(p, slack, blink):
        if linked <= 200:
            return full_scan(p, ALL, slack, blink)
        return local_scan(p, ALL, usable, slack, blink)

    def window_scan(p, a, count, best):
        """The cheapest feasible insertion in the count gaps from node a on."""
        nonlocal steps
        s, g, t = S[p], G[p], trip[p]
        rs, rg = D[s], D[g]
        ba = bb = ma = -1
        m = INF
        steps += 3 + count
        while count and veh[a] >= 0:  # veh is -1 at every END
            count -= 1
            b = nxt[a]
            if fr[a]:
                r = row[a]
                lb = loc[b]
                e = ed[a]
                c = r[s] + t + rg[lb] - e
                first = a
                c2 = m + r[g] + rg[lb] - e
                if ma >= 0 and c2 < c:
                    c = c2
                    first = ma
                if c <= best:
                    best, ba, bb = c - 1, first, a
                c = r[s] + rs[lb] - e
                if c <= m:
                    m = c
                    ma = a
            else:
                m = INF
                ma = -1
            a = b
        return ba, bb

    # ----- constructions -----

    def cheapest(fleet):
        load(base)
        ok = [False] * V
        for v in fleet:
            ok[v] = True
        for p in longest:
            a = b = -1
            if linked > 200:
                a, b = local_scan(p, fleet, ok, HALF, 0.0)
            if a < 0:
                a, b = full_scan(p, fleet, HALF, 0.0)
            if a < 0:
                return None
            insert(p, a, b)
        return snapshot()

    def take(wait, p):
        here = wait[S[p]]
        here.remove(p)
        if not here:
            del wait[S[p]]

    def candidates(wait, x, count, radius):
        nonlocal steps
        r = D[x]
        if len(wait) > 200:
            result = []
            queue, seen = [x], {x}
            work, most = 0, 2 * len(wait)
            for y in queue:
                if y < k:
                    if r[y] > radius:
                        break
                    if y in wait:
                        result += wait[y][:count - len(result)]
                        if len(result) >= count:
                            break
                work += len(succ[y])
                if work > most:
                    result = None
                    break
                for z in succ[y]:
                    if z not in seen:
                        seen.add(z)
                        queue.append(z)
            steps += work >> 1
            if result is not None:
                return result
        result = []
        steps += 1 + (len(wait) >> 2)
        for y in sorted(wait, key=r.__getitem__):
            if r[y] > radius:
                break
            result += wait[y][:count - len(result)]
            if len(result) >= count:
                break
        return result

    def fill(fleet, lam):
        nonlocal steps
        K = max(6, min(60, 600000 // (P * (min(top, 20) + 2))))
        wait = {}
        for p in longest:
            wait.setdefault(S[p], []).append(p)
        routes = [route[:] for route in base]
        where = [loc[routes[v][-1]] if routes[v] else starts[v] for v in range(V)]
        heap = [(0, -cap[v], v) for v in fleet]
        heapq.heapify(heap)
        while wait:
            _, minus, v = heapq.heappop(heap)
            r = D[where[v]]
            p = min(candidates(wait, where[v], 4, INF),
                    key=lambda q: (r[S[q]], -trip[q]))
            key = (r[S[p]], minus, v)
            if heap and key > heap[0]:
                heapq.heappush(heap, key)
                continue
            route = routes[v]
            take(wait, p)
            route.append(2 * p)
            x = S[p]
            pending = [p]
            while True:
                steps += 4 + (len(pending) >> 2)
                due = [q for q in pending if G[q] == x]
                if due:
                    route += [2 * q + 1 for q in due]
                    pending = [q for q in pending if G[q] != x]
                    if not pending:
                        break
                head = G[pending[0]]
                choice = None
                if wait and len(pending) < cap[v]:
                    r = D[x]
                    direct = r[head]
                    stops = [G[q] for q in pending[:20]]
                    legs = [(i, D[stops[i - 1]], stops[i], D[stops[i - 1]][stops[i]])
                            for i in range(1, len(stops))]
                    tail = D[G[pending[-1]]]
                    score = INF
                    options = candidates(wait, x, K, direct)
                    steps += len(options) * (2 + len(legs))
                    for q in options:
                        s, g, t = S[q], G[q], trip[q]
                        on = D[s][head]
                        detour = r[s] + on - direct
                        if detour >= t:
                            continue
                        rg = D[g]
                        add, place = t + rg[head] - on, 0
                        for i, ra, lb, e in legs:
                            c = ra[g] + rg[lb] - e
                            if c < add:
                                add, place = c, i
                        if tail[g] < add:
                            add, place = tail[g], len(pending)
                        delta = detour + add
                        if delta < t and delta - lam * t < score:
                            score = delta - lam * t
                            choice = (q, place)
                if choice is None:
                    x = head
                    continue
                q, place = choice
                take(wait, q)
                route.append(2 * q)
                x = S[q]
                pending.insert(place, q)
                if 3 <= len(pending) <= 4:
                    least, chosen = INF, pending
                    for order in permutations(pending):
                        y, c = x, 0
                        for q in order:
                            c += D[y][G[q]]
                            y = G[q]
                        if c < least:
                            least, chosen = c, order
                        steps += 2
                    pending = list(chosen)
            where[v] = x
            heapq.heappush(heap, (0, minus, v))
        return routes

    def polish():
        """Move whole trips and exchange tails in the linked solution."""
        nonlocal steps
        if own or cost <= floor:
            return
        blocks = []
        for route in snapshot():
            mine, nodes, aboard, peak = [], [], 0, 0
            for u in route:
                nodes.append(u)
                aboard += -1 if u & 1 else 1
                if aboard > peak:
                    peak = aboard
                if aboard == 0:
                    mine.append((loc[nodes[0]], row[u], peak, nodes))
                    nodes, peak = [], 0
            blocks.append(mine)
        count = sum(map(len, blocks))
        if count > 400:
            return
        count += V

        def make_cuts():
            result = []
            for v, mine in enumerate(blocks):
                peaks = [0] * (len(mine) + 1)
                for j in range(len(mine) - 1, -1, -1):
                    peaks[j] = max(peaks[j + 1], mine[j][2])
                r = D[starts[v]]
                for j, block in enumerate(mine):
                    e = r[block[0]]
                    last = mine[-1][1]
                    result.append((v, j, r, block[0], e, peaks[j], last,
                                   e + last[ends[v]]))
                    r = block[1]
                e = r[ends[v]]
                result.append((v, len(mine), r, ends[v], e, 0, None, e))
            return result

        cuts = make_cuts()
        i = int(rnd() * count)
        idle = work = 0
        changed = False
        while idle < count and work < 150000:
            i = (i + 1) % count
            idle += 1
            v, j, r, first, e, tail_peak, last, old = cuts[i]
            if last is None:
                continue
            mine = blocks[v]
            best, move, peak = 0, None, 0
            for size in range(1, min(3, len(mine) - j) + 1):
                peak = max(peak, mine[j + size - 1][2])
                after = cuts[i + size]
                out = after[2]
                gain = e + after[4] - r[after[3]]
                work += count
                for w, h, r2, first2, e2, _, _, _ in cuts:
                    c = r2[first] + out[first2] - e2 - gain
                    if c < best and peak <= cap[w] and (w != v or h < j or h > j + size):
                        best, move = c, (size, w, h)
            work += count
            for w, h, r2, first2, _, peak2, last2, old2 in cuts:
                if w != v and tail_peak <= cap[w] and peak2 <= cap[v]:
                    c = r2[first] + last[ends[w]] - old - old2
                    c += r[ends[v]] if last2 is None else r[first2] + last2[ends[v]]
                    if c < best:
                        best, move = c, (0, w, h)
            if move is None:
                continue
            size, w, h = move
            if size:
                part = mine[j:j + size]
                del mine[j:j + size]
                if w == v and h > j:
                    h -= size
                blocks[w][h:h] = part
            else:
                other = blocks[w]
                blocks[v] = mine[:j] + other[h:]
                blocks[w] = other[:h] + mine[j:]
            cuts = make_cuts()
            work += 2 * count
            idle = 0
            changed = True
        steps += work // 2
        if changed:
            load([[u for block in mine for u in block[3]] for mine in blocks])

    recipes = [(BIG, 0.6), (BIG, None), (ALL, None), (ALL, 0.6), (BIG, 1.0), (BIG, 0.3)]
    if P <= 40:
        recipes += [([v], None) for v in ALL[:4]]
    tags = set()
    best_cost, best_routes = HALF, None
    for fleet, lam in recipes:
        tag = (tuple(fleet), lam)
        if tag in tags or (lam is not None and not strong):
            continue
        if best_routes is not None and (best_cost <= floor or steps > 1500000):
            break
        tags.add(tag)
        routes = cheapest(fleet) if lam is None else fill(fleet, lam)
        if routes is not None:
            c = length(routes)
            if c < best_cost:
                best_cost, best_routes = c, routes
    if best_routes is None:
        return []
    if best_cost <= floor:
        return [(best_cost, export(best_routes))]

    load(best_routes)
    polish()
    best_cost, best_routes = cost, snapshot()

    # ----- cyclic exchanges -----

    use_chains = strong and P >= 25
    diameter = 0
    if use_chains:
        diameter = max(D[0]) + max([D[x][0] for x in busy])
        if diameter > 85 and k <= 2500:
            diameter = max([max(D[x]) for x in busy])
        use_chains = diameter <= 10000
    prices = None
    active = []
    lane_of = [-1] * N  # node -> lane of its request

    def hole(p):
        """The nodes around the open stretch that removing p would leave."""
        u = 2 * p
        w = u + 1
        a = prv[u]
        nodes = [a]
        for _ in range(3):
            a = prv[a]
            if not fr[a]:
                break
            nodes.append(a)
        nodes.reverse()
        b = nxt[u]
        while b != w:
            nodes.append(b)
            b = nxt[b]
        b = nxt[w]
        nodes.append(b)
        for _ in range(3):
            if not fr[b]:
                break
            b = nxt[b]
            nodes.append(b)
        return nodes

    def open_stretch():
        """The nodes around a random open gap, or None."""
        for _ in range(4):
            if rnd() < 0.1:
                b = START + ALL[int(rnd() * len(ALL))]
            else:
                b = int(rnd() * 2 * P)
            if fr[b]:
                break
        else:
            return None
        nodes = [b]
        a = prv[b]
        while fr[a] and len(nodes) < 5:
            nodes.append(a)
            a = prv[a]
        nodes.reverse()
        while fr[b] and len(nodes) < 10:
            b = nxt[b]
            nodes.append(b)
        return nodes

    def exchange(share):
        """Search and apply chains for about share steps. Never raises the cost."""
        nonlocal steps, prices
        if cost <= floor:
            return
        if prices is None:
            if P <= 1500:
                active.extend(range(P))
            else:
                active.extend(sorted(range(P), key=saving, reverse=True)[:1500])
            for i, p in enumerate(active):
                lane_of[2 * p] = lane_of[2 * p + 1] = i
            prices = Prices(D, k, [S[p] for p in active], [G[p] for p in active],
                            symmetric, diameter)
        outer_steps = steps
        steps = prices.work = 0
        m = len(active)
        node_work = 30 + m // 70
        matrix = bytearray(m * m)
        vectors = [0] * m
        members = [None] * m
        dirty = [False] * m

        def price(nodes):
            nonlocal steps
            data = prices.price([loc[u] for u in nodes])
            inside = {lane_of[u] for u in nodes}
            inside.discard(-1)
            for i in inside:
                data[i] = 90
            steps += 10 + len(nodes) + m // 100
            return data, inside

        def refresh(h):
            data, members[h] = price(hole(active[h]))
            matrix[h * m:(h + 1) * m] = data
            vectors[h] = int.from_bytes(data, "little")
            dirty[h] = False

        for h in range(m):
            refresh(h)
        # A lane of neg holds 60 minus the saving of its request.
        neg = bytearray([60 - min(59, saving(p)) for p in active])
        neg_vector = int.from_bytes(neg, "little")
        low = min(neg)

        allowed = max(share, steps + prices.work + share // 2)
        idle = 0
        while steps + prices.work < allowed and idle < 4 * m and cost > floor:
            idle += 1
            steps += 12
            if rnd() < 0.75:
                q = int(rnd() * m)
                other = int(rnd() * m)
                if neg[other] < neg[q]:
                    q = other
                if dirty[q]:
                    refresh(q)
                root = None
                column = matrix[q::m]
                close = int.from_bytes(column, "little")
                steps += m // 60
                partial = [(neg[q] - 60, (), members[q] | {q}, vectors[q])]
            else:
                root = open_stretch()
                if root is None:
                    continue
                q = -1
                column = None
                close = 0
                data, inside = price(root)
                partial = [(0, (), inside, int.from_bytes(data, "little"))]

            bar = 0 if rnd() < 0.3 else -1
            found, total = None, 0
            offset = int(rnd() * m)
            for depth in range(5):
                children = []
                for value, chain, banned, vector in partial:
                    steps += node_work
                    step = vector + neg_vector
                    data = bytearray((step + close).to_bytes(m, "little"))
                    for c, i in smallest_lanes(data, low, bar + 60 - value,
                                               banned, 1, offset):
                        total = value + c - 60
                        found = chain + (i,)
                        bar = total - 1
                    if depth < 4:
                        data = bytearray(step.to_bytes(m, "little"))
                        for c, i in smallest_lanes(data, low, 60 - value,
                                                   banned, 4, offset):
                            if rnd() < 0.85:
                                children.append((value + c - 60, rnd(), i, chain, banned))
                if not children or (found is not None and total < 0):
                    break
                children.sort(key=itemgetter(0, 1))
                partial = []
                seen = set()
                for value, _, i, chain, banned in children:
                    if i in seen:
                        continue
                    seen.add(i)
                    if dirty[i]:
                        refresh(i)
                    partial.append((value, chain + (i,), banned | members[i] | {i},
                                    vectors[i]))
                    if len(partial) == 3:
                        break
            if found is None:
                continue

            last = found[-1]
            if q >= 0 and dirty[last]:
                refresh(last)
                if total - column[last] + matrix[last * m + q] > 0:
                    continue

            # Each request goes into the hole of the one before it.
            order = [active[i] for i in found]
            if q >= 0:
                windows = [hole(active[q])] + [hole(p) for p in order]
                order.append(active[q])
            else:
                windows = [root] + [hole(p) for p in order]
            steps += sum(map(len, windows)) + 15 * len(order)
            before = cost
            log = [remove(p) for p in order]
            anchors = [next((u for u in nodes if veh[u] >= 0), -1) for nodes in windows]
            done = 0
            for p, anchor, nodes in zip(order, anchors, windows):
                a, b = window_scan(p, anchor, len(nodes) + 1, before - cost)
                if a < 0:
                    a, b = scan(p, before - cost, 0.0)
                if a < 0:
                    break
                insert(p, a, b)
                done += 1
            if done < len(order):
                undo(order[:done], log)
                for p in order:
                    dirty[lane_of[2 * p]] = True
                continue

            if cost < before:
                idle = 0
            touched = {lane_of[u] for nodes in windows for u in nodes}
            for p in order:
                u = 2 * p
                touched.update((lane_of[u], lane_of[prv[u]], lane_of[nxt[u]],
                                lane_of[prv[u + 1]], lane_of[nxt[u + 1]]))
            touched.discard(-1)
            for i in touched:
                dirty[i] = True
                c = neg[i] = 60 - min(59, saving(active[i]))
                if c < low:
                    low = c
            neg_vector = int.from_bytes(neg, "little")
            steps += 3 * len(touched)
        steps = outer_steps

    # ----- annealing by removal and reinsertion -----

    def add_string(chosen, u, size, back, q):
        for _ in range(back):
            if prv[u] < 0:
                break
            u = prv[u]
        for _ in range(size):
            if len(chosen) >= q or END <= u < OWN:
                break
            if u < START and (u >> 1) not in chosen:
                chosen.append(u >> 1)
            u = nxt[u]

    def similar(seed):
        """Other requests, those with ends closest to the seed's first."""
        nonlocal steps
        if P <= 20:
            pool = set(range(P))
        else:
            pool = {u >> 1 for u in nearby(S[seed], 40) if u < 2 * P and not u & 1}
            pool.update([u >> 1 for u in nearby(G[seed], 40) if u < 2 * P and u & 1])
        pool.discard(seed)
        rs, rg = D[S[seed]], D[G[seed]]
        ranked = sorted([(rs[S[p]] + rg[G[p]] + 3 * rnd(), p) for p in pool])
        steps += 2 * len(pool)
        return [p for _, p in ranked[:8]]

    def choose():
        nonlocal steps
        if P <= 12 and rnd() < 0.1:
            return list(range(P))
        seed = int(rnd() * P)
        q = 1 + int(rnd() * min(P, 8))
        chosen = [seed]
        if q == 1:
            return chosen
        rule = rnd()
        if rule < 0.5:
            u = 2 * seed + (rnd() < 0.5)
            others = nearby(loc[u], 12)
            for _ in range(6):
                size = 2 + int(rnd() * 4)
                add_string(chosen, u, size, int(rnd() * size), q)
                steps += 6
                if len(chosen) >= q:
                    break
                u = others[int(rnd() * len(others))]
        elif rule < 0.85:
            chosen += similar(seed)[:q - 1]
        elif P <= 30 and rnd() < 0.5:
            chosen = rng.sample(range(P), q)
        else:
            add_string(chosen, 2 * seed, 3 * q, 0, q)
        return chosen

    budget = min(1500 * P * P, 5000000 if use_chains else 7000000)
    shares = {}
    if use_chains:
        epochs = range(1, 13) if P <= 400 else range(2, 13, 2)
        chain_budget = min(1000 * P * P, 5000000)
        weight = sum(e + 4 for e in epochs)
        shares = {e: chain_budget * (e + 4) // weight for e in epochs}
    hot = 0.4 + 0.04 * sum(trip) / P
    if P > 300:
        hot /= 2
    steps = stall = late = 0
    epoch = 1
    lowest = HALF
    while steps < budget and best_cost > floor and cost > floor:
        steps += 20
        progress = steps / budget
        heat = 0.0 if progress > 0.95 else hot * (0.1 / hot) ** progress
        limit = cost + int(-heat * math.log(1.0 - rnd()))
        chosen = choose()
        log = [remove(p) for p in chosen]
        if len(chosen) > 1:
            rng.shuffle(chosen)
            rule = rnd()
            if rule >= 0.5:
                chosen.sort(key=trip_of, reverse=rule < 0.9)
        forced = P <= 60 and len(ALL) > 1 and rnd() < 0.15
        done = 0
        for p in chosen:
            if forced:
                forced = False
                a, b = full_scan(p, [ALL[int(rnd() * len(ALL))]], limit - cost, 0.02)
            else:
                a, b = scan(p, limit - cost, 0.02)
            if a < 0:
                break
            insert(p, a, b)
            done += 1
        if done < len(chosen):
            undo(chosen[:done], log)

        save = P <= 300
        if epoch < 12 and steps >= epoch * budget // 12:
            if epoch % 3 == 0:
                polish()
            if epoch in shares:
                exchange(shares[epoch])
            epoch += 1
            save = True
        stall += 1
        if save and cost < best_cost:
            best_cost, best_routes = cost, snapshot()
            steps += (P + V) // 2
            stall = 0
        if P <= 8:
            if stall >= 30 * P:
                break
        elif progress > 0.5:
            late += 1
            if cost < lowest:
                lowest, late = cost, 0
            elif late >= 200 * P:
                break

    if best_cost < cost:
        load(best_routes)
    polish()
    if use_chains:
        exchange(shares[12])
        polish()
    best_cost, best_routes = cost, snapshot()
    solutions = [(best_cost, export(best_routes))]

    # ----- hand-overs -----

    if not strong or P < 3 or cost < floor + 3:
        return solutions
    if P < 20 and all(saving(p) < 3 for p in range(P)):
        return solutions

    tm = [0.0] * N
    for v, route in enumerate(best_routes):
        tm[END + v] = 1.0
        for i, u in enumerate(route):
            tm[u] = (i + 1) / (len(route) + 1)
    tight = False
    paths = {}

    def stamp(p, after=0.0, until=1.0):
        """Time p's nodes: the pick-up later than after, the drop before until."""
        nonlocal tight
        u = 2 * p
        w = u + 1
        lo = max(tm[prv[u]], after)
        hi = min(tm[nxt[w]], until)
        if nxt[u] == w:
            width = hi - lo
            tm[u] = lo + width / 3
            tm[w] = hi - width / 3
        else:
            right, left = tm[nxt[u]], tm[prv[w]]
            tm[u] = (lo + right) / 2
            tm[w] = (left + hi) / 2
            width = min(right - lo, hi - left)
        if width < 1e-8:
            tight = True

    def on_path(x, t):
        nonlocal steps
        result = paths.get((x, t))
        if result is None:
            way = shortest_path(D, succ, x, t) if t != k else []
            steps += 2 + len(way)
            result = paths[(x, t)] = frozenset([y for y in way if y < k] + [x])
        return result

    def find_rides(p, forward, most):
        """Rides (base, const, from, to, gap at the hub, gap at the package's end)."""
        nonlocal steps
        x = S[p] if forward else G[p]
        rx = D[x]
        if linked <= 60:
            anchors = [u for u in range(N) if veh[u] >= 0]
        else:
            nodes = nearby(x, 32)
            anchors = set(nodes)
            anchors.update([prv[a] for a in nodes])
            former = prv[2 * p + (0 if forward else 1)]
            if veh[former] >= 0:
                anchors.add(former)
        ranked = []
        for a in anchors:
            if fr[a]:
                m = row[a][x] + rx[loc[nxt[a]]] - ed[a]
                if m <= most:
                    ranked.append((m, a))
        ranked.sort()
        rides, seen = [], set()
        step = nxt if forward else prv
        for m, a in ranked:
            if len(rides) >= 20:
                break
            following = loc[nxt[a]]
            if forward:
                rides.append((m, row[a][x] - ed[a], x, following, a, a))
            else:
                rides.append((m, rx[following] - ed[a], loc[a], x, a, a))
            b = step[a]
            left = 12
            while left and fr[b] and b not in seen:
                left -= 1
                seen.add(b)
                rides.append((m, m - ed[b], loc[b], loc[nxt[b]], b, a))
                b = step[b]
        steps += 10 + len(anchors) + 2 * len(rides)
        return rides

    def relay(p, slack):
        """The cheapest two-leg insertion within slack: (hub, a, b, a2, b2)."""
        nonlocal steps
        most = slack - 2
        outgoing = find_rides(p, True, most)
        if not outgoing:
            return None
        incoming = find_rides(p, False, most - outgoing[0][0])
        s, g = S[p], G[p]
        found = None
        work = 0
        for m1, c1, f1, t1, b, a in outgoing:
            r1 = D[f1]
            for m2, c2, f2, t2, a2, b2 in incoming:
                if m1 + m2 > most:
                    break
                work += 1
                r2 = D[f2]
                # No hub can be cheaper than this, by the triangle inequality.
                if c1 + c2 + r1[t2] + r2[t1] > most:
                    continue
                if veh[b] == veh[a2]:
                    if tm[b] >= tm[a2]:
                        continue
                elif tm[b] + 1e-9 >= tm[nxt[a2]]:
                    continue
                hubs = [f1, t1, f2, t2]
                hubs.extend(sorted(on_path(f1, t1) & on_path(f2, t2))[:3])
                work += 10
                for h in hubs:
                    if h != k and h != s and h != g:
                        rh = D[h]
                        c = c1 + c2 + r1[h] + rh[t1] + r2[h] + rh[t2]
                        if c <= most:
                            most = c - 1
                            found = (h, a, b, a2, b2)
        steps += work
        return found

    whole = list(range(P))
    split = [False] * P + [True] * P  # legs are never removed
    handovers = steps = stall = 0
    budget = min(300 * P * P, 1500000)
    while whole and steps < budget and stall < 15 * P and cost + 2 * handovers > floor:
        if tight:
            stops = sorted([u for route in snapshot() for u in route], key=tm.__getitem__)
            for i, u in enumerate(stops):
                tm[u] = (i + 1) / (len(stops) + 1)
            steps += len(stops)
            tight = False
        steps += 30
        stall += 1
        seed = max([whole[int(rnd() * len(whole))] for _ in range(3)], key=saving)
        extra = int(rnd() * 4)
        others = []
        if extra:
            if rnd() < 0.65:
                add_string(others, 2 * seed + (rnd() < 0.5), 2 * extra + 1,
                           int(rnd() * (extra + 2)), 8)
            else:
                others = similar(seed)
            others = [p for p in others if p != seed and not split[p]][:extra]
            rng.shuffle(others)

        limit = cost
        chosen = others + [seed]
        times = [(p, tm[2 * p], tm[2 * p + 1]) for p in chosen]
        log = [remove(p) for p in chosen]
        done = 0
        for p in others:
            a, b = scan(p, limit - cost, 0.02)
            if a < 0:
                break
            insert(p, a, b)
            stamp(p)
            done += 1

        if done == len(others):
            slack = limit - cost
            a, b = scan(seed, slack, 0.0)
            s, g = S[seed], G[seed]
            if a >= 0:
                if a == b:
                    slack = row[a][s] + trip[seed] + D[g][loc[nxt[a]]] - ed[a]
                else:
                    slack = (row[a][s] + D[s][loc[nxt[a]]] - ed[a]
                             + row[b][g] + D[g][loc[nxt[b]]] - ed[b])
            found = relay(seed, slack - 1) if slack >= 3 else None
            if found is not None:
                h, a, b, a2, b2 = found
                second = P + seed
                for u, l in ((2 * seed + 1, h), (2 * second, h), (2 * second + 1, g)):
                    loc[u] = l
                    row[u] = D[l]
                deadline = tm[nxt[a2]]
                insert(seed, a, b)
                stamp(seed, 0.0, deadline)
                insert(second, a2, b2)
                stamp(second, tm[2 * seed + 1], 1.0)
                split[seed] = True
                whole.remove(seed)
                handovers += 1
                stall = 0
                continue
            if a >= 0:
                insert(seed, a, b)
                stamp(seed)
                if cost < limit:
                    stall = 0
                continue

        undo(others[:done], log)
        for p, first, last in times:
            tm[2 * p] = first
            tm[2 * p + 1] = last

    if cost + 2 * handovers < best_cost:
        solutions.insert(0, (cost + 2 * handovers, export(snapshot())))
    return solutions


def merge_routes(D, succ, k, starts, ends, routes):
    """Actions for the routes, with second legs after first legs, or None."""
    actions = []
    where = list(starts)
    done = [0] * len(routes)
    dropped, blocked = set(), {}
    ready = list(range(len(routes) - 1, -1, -1))

    def drive(v, t):
        if D[where[v]][t] >= HALF:
            return False
        for y in shortest_path(D, succ, where[v], t):
            actions.append(("drive", v, y))
            where[v] = y
        return where[v] == t

    while ready:
        v = ready.pop()
        route = routes[v]
        while done[v] < len(route):
            kind, p, t, waits = route[done[v]]
            if waits and p not in dropped:
                blocked[p] = v
                break
            if not drive(v, t):
                return None
            actions.append((kind, v, p))
            done[v] += 1
            if kind == "drop":
                dropped.add(p)
                if p in blocked:
                    ready.append(blocked.pop(p))
    if blocked:
        return None
    for v, t in enumerate(ends):
        if t != k and not drive(v, t):
            return None
    return actions


# ---------------------------------------------------------------------------
# The new strategy
# ---------------------------------------------------------------------------

def new_strategy(objects, init, goal):
    """Returns (plan, whether the old strategy should compete), or None."""
    if any(f[0] != "at" for f in goal):
        return None
    below, above, pos, level = {}, {}, {}, {}
    cargo = defaultdict(list)
    roads = []
    locations = {n for n, t in objects if t == "location"}
    links = 0
    for f in sorted(init):
        if f[0] == "road":
            locations.update(f[1:])
            if f[1] != f[2]:
                roads.append((f[1], f[2]))
        elif f[0] == "at":
            pos[f[1]] = f[2]
            locations.add(f[2])
        elif f[0] == "in":
            cargo[f[2]].append(f[1])
        elif f[0] == "capacity":
            level[f[1]] = f[2]
        elif f[0] == "capacity-predecessor":
            below[f[2]] = f[1]
            above[f[1]] = f[2]
            links += 1
    if links != len(below) or links != len(above):
        return None

    target = {f[1]: f[2] for f in sorted(goal)}
    locations.update(target.values())
    vehicles = sorted(n for n, t in objects if t == "vehicle" and n in pos)
    packages = sorted(n for n, t in objects if t == "package")
    if not vehicles:
        return None
    V = len(vehicles)
    requests = [p for p in packages if p in target and p in pos and pos[p] != target[p]]
    P = len(requests)
    aboard = [(v, p) for v, name in enumerate(vehicles)
              for p in cargo.get(name, ()) if p in target]

    free0, room = [], 1
    for name in vehicles:
        c, count = level.get(name), 0
        while c in below and count < len(packages):
            c = below[c]
            count += 1
        free0.append(count)
        room = max(room, count + len(cargo.get(name, ())))
    cap = free0[:]
    for v, _ in aboard:
        cap[v] += 1

    movers = requests + [p for _, p in aboard]
    if len(locations) <= 12 or (len(locations) <= 700 and P >= 25):
        keys = set(locations)
    else:
        keys = {pos[x] for x in requests + vehicles}
        keys.update(target[x] for x in movers + vehicles if x in target)
    names = sorted(keys) + sorted(locations - keys)
    n, k = len(names), len(keys)
    index = {name: i for i, name in enumerate(names)}
    succ = [[] for _ in range(n)]
    pred = [[] for _ in range(n)]
    for a, b in roads:
        succ[index[a]].append(index[b])
        pred[index[b]].append(index[a])
    D, strong = distance_table(succ, pred, k)
    if D is None:
        return None
    symmetric = all(("road", b, a) in init for a, b in roads)

    S = [index[pos[p]] for p in requests]
    G = [index[target[p]] for p in requests]
    starts = [index[pos[v]] for v in vehicles]
    ends = [index[target[v]] if v in target else k for v in vehicles]
    own = [(v, index[target[p]]) for v, p in aboard]
    places = S + [~v for v, _ in own]
    goals = G + [t for _, t in own]
    handling = 2 * P + len(own)
    bound = lower_bound(D, starts, places, goals, ends, room)

    def write(actions):
        """The plan, or None if a check fails. Drives always follow roads."""
        if actions is None:
            return None
        plan = []
        where, free = dict(pos), dict(level)
        inside = {p: vehicles[v] for v, p in aboard}
        for kind, v, arg in actions:
            truck = vehicles[v]
            here = where[truck]
            if kind == "drive":
                plan.append(f"(drive {truck} {here} {names[arg]})")
                where[truck] = names[arg]
                continue
            p = movers[arg]
            c = free.get(truck)
            if kind == "pick":
                if where.get(p) != here or c not in below:
                    return None
                plan.append(f"(pick-up {truck} {here} {p} {below[c]} {c})")
                free[truck] = below[c]
                del where[p]
                inside[p] = truck
            else:
                if inside.get(p) != truck or c not in above:
                    return None
                plan.append(f"(drop {truck} {here} {p} {c} {above[c]})")
                free[truck] = above[c]
                del inside[p]
                where[p] = here
        if any(where.get(x) != t for x, t in target.items()):
            return None
        return plan

    solutions = optimise(D, succ, k, strong, symmetric, S, G, starts, ends,
                         free0, cap, own, bound - handling)
    plan = None
    for _, routes in solutions:
        plan = write(merge_routes(D, succ, k, starts, ends, routes))
        if plan is not None:
            break

    total = HALF if plan is None else len(plan)
    if total > bound and len(movers) <= 6 and n <= 12 and V <= 3:
        better = write(exact_search(D, succ, starts, places, goals, ends,
                                    cap, room, total))
        if better is not None and len(better) < total:
            plan = better
    if plan is None:
        return None

    small = len(objects) + len(init) + len(goal) <= 3000
    return plan, len(plan) > bound and (small or bool(cargo))


def generate_solution(objects, init, goal):
    if all(f in init for f in goal):
        return []
    result = new_strategy(objects, init, goal)
    if result is None:
        plan = old_strategy(objects, init, goal)
        if plan is None:
            raise ValueError("no plan was found")
        return plan
    plan, compete = result
    if compete:
        other = old_strategy(objects, init, goal)
        if other is not None and len(other) < len(plan):
            return other
    return plan
