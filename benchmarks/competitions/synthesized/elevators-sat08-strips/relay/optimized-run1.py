import heapq
import math
import random
from collections import defaultdict, deque
from operator import itemgetter

INF = 1 << 58
TIME_COST = itemgetter(0, 1)
BUDGET = 2200000       # work units of phase one
MAX_INSERTIONS = 9500
MAX_WORK = 9000000     # ceiling for both phases together
WIDTH = 32
WINDOW_WORK = 170000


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
                break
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


class Model:
    """The building in integers. True costs are multiples of 64."""

    def __init__(self, nfloors, dist, cap, floors, cls, start):
        self.F = nfloors
        self.D = dist          # class -> floor -> floor -> cost
        self.cap = cap         # class -> capacity
        self.floors = floors   # class -> sorted served floors
        self.cls = cls         # elevator -> class
        self.start = start     # elevator -> floor
        self.rng = random.Random(20080914)
        self.members = [[] for _ in cap]
        for e, c in enumerate(cls):
            self.members[c].append(e)
        self.at = [[] for _ in range(nfloors)]
        for c, fl in enumerate(floors):
            for f in fl:
                self.at[f].append(c)
        self.hubs = [[f for f in fl if len(self.at[f]) > 1] for fl in floors]
        shortest = sorted(
            min(dist[c][fl[0]][f] for f in fl[1:]) for c, fl in enumerate(floors)
        )
        self.unit = max(64, shortest[(len(shortest) - 1) // 2])
        self.pen = self.unit // 16 + 2
        self.pops = 100
        self.tree_cache = {}
        self.route_cache = {}
        self.rank_cache = {}

    def tree(self, d, pen):
        result = self.tree_cache.get((d, pen))
        if result is None:
            h, via = {d: 0}, {}
            heap = [(0, d)]
            while heap:
                g, x = heapq.heappop(heap)
                if g > h[x]:
                    continue
                for c in self.at[x]:
                    row, q = self.D[c][x], self.cap[c]
                    for y in self.floors[c]:
                        w = g + row[y] // q + pen
                        if w < h.get(y, INF):
                            h[y] = w
                            via[y] = (c, y, x)
                            if len(self.at[y]) > 1:
                                heapq.heappush(heap, (w, y))
            result = self.tree_cache[d, pen] = (h, via)
        return result

    def first_route(self, o, d):
        via = self.tree(d, self.pen)[1]
        route = []
        while o != d:
            leg = via[o]
            route.append(leg)
            o = leg[2]
        return tuple(route)

    def routes(self, o, d):
        result = self.route_cache.get((o, d))
        if result is not None:
            return result
        h = self.tree(d, self.pen)[0]
        first = self.first_route(o, d)
        result = [first]
        max_legs = len(first) + 2
        limit = 2 * h[o] + self.unit
        heap = [(h[o], 0, o, ())]
        pops = 0
        while heap and pops < self.pops and len(result) < 12:
            _, g, x, route = heapq.heappop(heap)
            if x == d:
                if route != first:
                    result.append(route)
                continue
            pops += 1
            seen = {leg[1] for leg in route}
            seen.add(x)
            for c in self.at[x]:
                if route and route[-1][0] == c:
                    continue
                row, q = self.D[c][x], self.cap[c]
                targets = self.hubs[c] if len(route) + 2 <= max_legs else []
                if self.D[c][d] is not None and d not in targets:
                    targets = targets + [d]
                for y in targets:
                    if y not in seen and y in h:
                        w = g + row[y] // q + self.pen
                        if w + h[y] <= limit:
                            heapq.heappush(
                                heap, (w + h[y], w, y, route + ((c, x, y),))
                            )
        self.route_cache[o, d] = result
        return result

    def split(self, route):
        rand = self.rng.random
        i = int(rand() * len(route))
        c, a, b = route[i]
        options = self.floors[c]
        if rand() < 0.75:
            options = [f for f in options if a < f < b or b < f < a] or options
        m = options[int(rand() * len(options))]
        for leg in route:
            if m == leg[1] or m == leg[2]:
                return None
        return route[:i] + ((c, a, m), (c, m, b)) + route[i + 1:]

    def ranks(self, o, d):
        result = self.rank_cache.get((o, d))
        if result is None:
            result = tuple(
                1000 ** (1 + (self.D[c][d] is not None) - (self.D[c][o] is not None))
                for c in self.cls
            )
            self.rank_cache[o, d] = result
        return result

    def evaluate(self, moves, requests):
        """Simulate a solution; return its cost, or INF if it is invalid."""
        pos = list(self.start)
        where = [o for o, _ in requests]
        total = 0
        for e, a, b, group in moves:
            c = self.cls[e]
            D = self.D[c]
            if D[a] is None or D[b] is None or len(group) > self.cap[c]:
                return INF
            total += D[pos[e]][a] + D[a][b]
            pos[e] = b
            for p in group:
                if where[p] != a:
                    return INF
                where[p] = b
        for f, (_, d) in zip(where, requests):
            if f != d:
                return INF
        return total

    def lower_bound(self, requests):
        seats = sum(self.tree(d, 0)[0][o] for o, d in requests)
        needed = {d for _, d in requests}
        needed |= {o for o, _ in requests} - set(self.start)
        entries = sum(
            min(self.D[c][f][g] for c in self.at[f] for g in self.floors[c] if g != f)
            for f in needed
        )
        return max(seats, entries)


class Flow:
    """Routes for groups of passengers, priced by whole trips and empty moves."""

    def __init__(self, model, requests):
        self.m = model
        self.n = len(requests)
        groups = defaultdict(list)
        for p, key in enumerate(requests):
            groups[key].append(p)
        self.keys = sorted(groups)
        self.groups = [groups[key] for key in self.keys]
        self.demand = {}
        self.balance = [[0] * model.F for _ in model.cap]
        self.end = list(model.start)
        self.pen = max(1, model.unit // 100)
        self.use = []
        for (o, d), group in zip(self.keys, self.groups):
            route = model.first_route(o, d)
            self.use.append({route: len(group)})
            self.shift(route, len(group), set())

    def shift(self, route, k, touched):
        demand, cap = self.demand, self.m.cap
        delta = k * len(route) * self.pen
        for leg in route:
            c, a, b = leg
            old = demand.get(leg, 0)
            demand[leg] = old + k
            q = cap[c]
            x = (old + k + q - 1) // q - (old + q - 1) // q
            if x:
                delta += x * self.m.D[c][a][b]
                row = self.balance[c]
                row[a] -= x
                row[b] += x
                touched.add(c)
        return delta

    def empty_cost(self, c, out=None):
        row, floors, D = self.balance[c], self.m.floors[c], self.m.D[c]
        total = need = b = 0
        j = -1
        for a in floors:
            have = row[a]
            while have > 0:
                while need <= 0:
                    j += 1
                    b = floors[j]
                    need = -row[b]
                x = have if have < need else need
                total += x * D[a][b]
                have -= x
                need -= x
                if out is not None:
                    out.setdefault((c, a), {})[b] = x
        return total

    def partner(self, by_leg, g, old, new, k):
        """A second shift that may complement the first one."""
        rand = self.m.rng.random
        r = rand()
        route = old if r < 0.4 else new
        leg = route[int(rand() * len(route))]
        if r > 0.8:
            leg = (leg[0], leg[2], leg[1])
        options = by_leg.get(leg)
        if not options:
            return None
        other, target = options[int(rand() * len(options))]
        if other == g:
            return None
        use = self.use[other]
        source = list(use)[int(rand() * len(use))]
        if source == target:
            return None
        return use, source, target, min(use[source], k if rand() < 0.6 else 1)

    def anneal(self, steps, heat=0.4, paired=False):
        m = self.m
        rand = m.rng.random
        owner = [g for g, group in enumerate(self.groups) for _ in group]
        empty = [self.empty_cost(c) for c in range(len(m.cap))]
        sizes = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 6, 0, 0, INF)
        by_leg = defaultdict(list)
        if paired:
            for g, key in enumerate(self.keys):
                for route in m.routes(*key)[:6]:
                    for leg in route:
                        by_leg[leg].append((g, route))
        temp = heat * m.unit
        cool = (0.03 / heat) ** (1.0 / steps)
        for _ in range(steps):
            temp *= cool
            allowed = -temp * math.log(1.0 - rand())
            if rand() < 0.08:
                e = int(rand() * len(m.cls))
                c = m.cls[e]
                f = m.floors[c][int(rand() * len(m.floors[c]))]
                row = self.balance[c]
                row[self.end[e]] += 1
                row[f] -= 1
                x = self.empty_cost(c)
                if x - empty[c] <= allowed:
                    empty[c] = x
                    self.end[e] = f
                else:
                    row[self.end[e]] -= 1
                    row[f] += 1
                continue
            if rand() < 0.5:
                g = owner[int(rand() * self.n)]
            else:
                g = int(rand() * len(self.keys))
            use = self.use[g]
            old = list(use)[int(rand() * len(use))]
            options = m.routes(*self.keys[g])
            new = options[int(rand() * rand() * len(options))]
            if new == old or rand() < 0.2:
                new = m.split(new)
                if new is None or new == old:
                    continue
            have = use[old]
            k = sizes[int(rand() * len(sizes))] or 1 + int(rand() * rand() * have)
            if k > have:
                k = have
            touched = set()
            delta = self.shift(old, -k, touched) + self.shift(new, k, touched)
            second = None
            if paired and rand() < 0.55:
                second = self.partner(by_leg, g, old, new, k)
                if second is not None:
                    use2, old2, new2, k2 = second
                    delta += self.shift(old2, -k2, touched)
                    delta += self.shift(new2, k2, touched)
            for c in touched:
                delta -= empty[c]
            changes = []
            for c in sorted(touched):
                if delta > allowed:
                    break
                x = self.empty_cost(c)
                delta += x
                changes.append((c, x))
            if delta <= allowed:
                for c, x in changes:
                    empty[c] = x
                if k == have:
                    del use[old]
                else:
                    use[old] = have - k
                use[new] = use.get(new, 0) + k
                if second is not None:
                    use2[old2] -= k2
                    if not use2[old2]:
                        del use2[old2]
                    use2[new2] = use2.get(new2, 0) + k2
            else:
                if second is not None:
                    self.shift(new2, -k2, touched)
                    self.shift(old2, k2, touched)
                self.shift(new, -k, touched)
                self.shift(old, k, touched)

    def schedule(self):
        m = self.m
        rand = m.rng.random
        route = [None] * self.n
        for group, use in zip(self.groups, self.use):
            i = 0
            for r, k in use.items():
                for p in group[i:i + k]:
                    route[p] = r
                i += k
        step = [0] * self.n
        left = sum(len(r) for r in route)
        remaining = dict(self.demand)
        waiting = [{f: {} for f in fl} for fl in m.floors]
        planned = {}
        for c in range(len(m.cap)):
            self.empty_cost(c, planned)
        pos = list(m.start)
        moves = []

        def enqueue(p):
            c, a, b = route[p][step[p]]
            queue = waiting[c][a].get(b)
            if queue is None:
                queue = waiting[c][a][b] = deque()
            if step[p] + 1 < len(route[p]):
                queue.appendleft(p)
            else:
                queue.append(p)

        def ready_arc(c, a):
            q = m.cap[c]
            choice, top = None, -1.0
            for b, queue in waiting[c][a].items():
                r = remaining[c, a, b]
                if len(queue) > (r - 1) % q:
                    p = queue[0]
                    score = rand() * ((r + q - 1) // q)
                    if step[p] + 1 < len(route[p]):
                        score *= 3
                    if score > top:
                        choice, top = b, score
            return choice

        def carry(e, a, b):
            c = m.cls[e]
            queue = waiting[c][a][b]
            group = [queue.popleft() for _ in range(min(len(queue), m.cap[c]))]
            if not queue:
                del waiting[c][a][b]
            remaining[c, a, b] -= len(group)
            moves.append((e, a, b, group))
            pos[e] = b
            for p in group:
                step[p] += 1
                if step[p] < len(route[p]):
                    enqueue(p)
            return len(group)

        order = list(range(self.n))
        m.rng.shuffle(order)
        for p in order:
            enqueue(p)

        while left:
            before = left
            for e, c in enumerate(m.cls):
                a = pos[e]
                b = ready_arc(c, a)
                if b is None:
                    empties = planned.get((c, a))
                    if empties:
                        for f in sorted(empties, key=lambda z: -rand() * empties[z]):
                            b = ready_arc(c, f)
                            if b is not None:
                                a = f
                                empties[f] -= 1
                                if not empties[f]:
                                    del empties[f]
                                break
                if b is not None:
                    left -= carry(e, a, b)
            if left == before:
                choice, low = None, INF
                for c, table in enumerate(waiting):
                    D, q = m.D[c], m.cap[c]
                    for a, arcs in table.items():
                        if not arcs:
                            continue
                        near, e = min((D[a][pos[x]], x) for x in m.members[c])
                        if near >= low:
                            continue
                        for b, queue in arcs.items():
                            waste = near + int(rand() * 60)
                            if len(queue) <= (remaining[c, a, b] - 1) % q:
                                waste += D[a][b]
                            if waste < low:
                                choice, low = (e, a, b), waste
                left -= carry(*choice)
        return moves


class Search:
    """Ruin and recreate. A tour is a list of (destination, time, rider mask)."""

    def __init__(self, model, part, start, ends, extended=False):
        m = self.m = model
        self.start = start
        self.extended = extended
        zero = [0] * m.F
        self.tails = [
            zero if f is None else m.D[m.cls[e]][f] for e, f in enumerate(ends)
        ]
        self.gap = [1] * len(start)
        self.signature = None
        self.work = 0
        self.names, self.req, self.favorite = [], [], []
        self.home = [0] * m.F
        self.origin = [0] * m.F

        paths = defaultdict(list)
        for i, move in enumerate(part):
            for p in move[3]:
                paths[p].append(i)
        masks = [0] * len(part)
        for p in sorted(paths):
            visited, kept = [part[paths[p][0]][1]], []
            for i in paths[p]:
                b = part[i][2]
                if b in visited:
                    k = visited.index(b)
                    del visited[k + 1:]
                    del kept[k:]
                else:
                    visited.append(b)
                    kept.append(i)
            if not kept:
                continue
            bit = 1 << len(self.names)
            self.names.append(p)
            self.req.append((visited[0], visited[-1]))
            self.origin[visited[0]] |= bit
            self.home[visited[-1]] |= bit
            route, last = [], None
            for i in kept:
                masks[i] |= bit
                e, a, b, _ = part[i]
                if e == last:
                    a = route.pop()[1]
                route.append((m.cls[e], a, b))
                last = e
            self.favorite.append(tuple(route))

        moves = [(e, a, b, mk) for (e, a, b, _), mk in zip(part, masks)]
        self.initial = self.remove(self.build(moves), 0)

    def build(self, moves):
        tours = [[] for _ in self.start]
        pos = list(self.start)
        for t, (e, a, b, mk) in enumerate(moves, 1):
            if mk:
                if pos[e] != a:
                    tours[e].append((a, t, 0))
                tours[e].append((b, t, mk))
                pos[e] = b
        return tours

    def loaded_moves(self, tours):
        items = []
        for e, tour in enumerate(tours):
            u = self.start[e]
            for k, (v, t, mk) in enumerate(tour):
                if mk:
                    items.append((t, e, k, u, v, mk))
                u = v
        items.sort()
        return [(e, u, v, mk) for _, e, _, u, v, mk in items]

    def cost(self, tours):
        m = self.m
        total = 0
        for e, tour in enumerate(tours):
            D = m.D[m.cls[e]]
            u = self.start[e]
            for v, _, _ in tour:
                total += D[u][v]
                u = v
            total += self.tails[e][u]
        return total

    def remove(self, tours, mask):
        keep = ~mask
        result = []
        for s, tour in zip(self.start, tours):
            out = []
            for move in tour:
                mk = move[2]
                if mk & mask:
                    mk &= keep
                    move = (move[0], move[1], mk)
                if out and out[-1][2] == mk:
                    t = out.pop()[1]
                    if (out[-1][0] if out else s) != move[0]:
                        out.append((move[0], t, mk))
                else:
                    out.append(move)
            while out and not out[-1][2]:
                out.pop()
            result.append(out)
            self.work += len(tour) + 3
        return result

    def retime(self, tours, signature):
        rand = self.m.rng.random
        gap = self.gap = [r * (2 + int(rand() * 6)) for r in signature]
        self.signature = signature
        items = [
            (move[1], e, k) for e, tour in enumerate(tours) for k, move in enumerate(tour)
        ]
        items.sort()
        last = [0] * len(tours)
        previous = [0] * len(tours)
        home = self.home
        ready = {}
        moved = 0
        for _, e, k in items:
            tour = tours[e]
            v, _, mk = tour[k]
            t = last[e] + gap[e]
            x = mk & moved & ~previous[e]
            while x:
                bit = x & -x
                x ^= bit
                if ready[bit] >= t:
                    t = ready[bit] + 1
            x = mk & ~home[v]
            if x:
                if k + 1 < len(tour):
                    x &= ~tour[k + 1][2]
                moved |= x
                while x:
                    bit = x & -x
                    x ^= bit
                    ready[bit] = t
            tour[k] = (v, t, mk)
            last[e] = t
            previous[e] = mk
        self.work += 3 * len(items) + 2 * len(tours) + 8

    def suggest(self, tours, o, d):
        """A route that makes use of seats that are free at present."""
        m = self.m
        rand = m.rng.random
        cls = m.cls
        items = []
        for e, tour in enumerate(tours):
            cap = m.cap[cls[e]]
            u = self.start[e]
            for k, (v, t, mk) in enumerate(tour):
                if mk.bit_count() < cap:
                    items.append((t, e, k, u, v))
                u = v
            self.work += len(tour) + 2
        items.sort()
        forward = {o: ((), -1, -1)}
        for _, e, k, u, v in items:
            if u in forward and v not in forward:
                route, lift, index = forward[u]
                if lift == e and index == k - 1:
                    route = route[:-1] + ((cls[e], route[-1][1], v),)
                else:
                    route = route + ((cls[e], u, v),)
                forward[v] = (route, e, k)
        backward = {d: ((), -1, -1)}
        for _, e, k, u, v in reversed(items):
            if v in backward and u not in backward:
                route, lift, index = backward[v]
                if lift == e and index == k + 1:
                    route = ((cls[e], u, route[0][2]),) + route[1:]
                else:
                    route = ((cls[e], u, v),) + route
                backward[u] = (route, e, k)
        pairs = len(forward) * len(backward)
        self.work += len(items) + pairs + 12
        if pairs == 1:
            return None
        low, choice = INF, None
        noise = m.unit // 3
        for y, (suffix, _, _) in backward.items():
            h = m.tree(y, m.pen)[0]
            for x, (prefix, _, _) in forward.items():
                w = h.get(x, INF) + m.pen * (len(prefix) + len(suffix))
                if w < low:
                    w += int(rand() * noise)
                    if w < low:
                        low, choice = w, (prefix, x, y, suffix)
        if choice is None:
            return None
        prefix, x, y, suffix = choice
        route = prefix + m.first_route(x, y) + suffix
        stops = {leg[2] for leg in route}
        if not route or len(route) > 6 or o in stops or len(stops) < len(route):
            return None
        return route

    def mutate(self, current):
        """Rearrange whole moves. Return tours and the passengers to reinsert."""
        m = self.m
        rand = m.rng.random
        moves = self.loaded_moves(current)
        self.work += 5 * len(moves) + 40
        if not moves:
            return None
        i = int(rand() * len(moves))
        e = moves[i][0]
        mates = m.members[m.cls[e]]
        if len(mates) > 1 and rand() < 0.3:
            others = [x for x in mates if x != e]
            f = others[int(rand() * len(others))]
            if rand() < 0.3:
                i = 0
            moves[i:] = [
                (f if x == e else e if x == f else x, u, v, mk)
                for x, u, v, mk in moves[i:]
            ]
        else:
            size = 1 + int(rand() * 4)
            chosen = [j for j in range(i, len(moves)) if moves[j][0] == e][:size]
            block = [moves[j] for j in chosen]
            for j in reversed(chosen):
                del moves[j]
            a, b = block[0][1], block[-1][2]
            able = []
            for c in m.at[a]:
                D, cap = m.D[c], m.cap[c]
                for _, u, v, mk in block:
                    if D[u] is None or D[v] is None or mk.bit_count() > cap:
                        break
                else:
                    able.extend(m.members[c])
            if not able:
                return None
            f = able[int(rand() * len(able))]
            D = m.D[m.cls[f]]
            places = []
            u, lo = self.start[f], 0
            for j, move in enumerate(moves):
                if move[0] == f:
                    v = move[1]
                    if f != e or not lo <= i <= j:
                        w = D[u][a] + D[b][v] - D[u][v]
                        places.append((w + int(rand() * m.unit), lo, j))
                    u, lo = move[2], j + 1
            if f != e or i < lo:
                tail = self.tails[f]
                w = D[u][a] + tail[b] - tail[u]
                places.append((w + int(rand() * m.unit), lo, len(moves)))
            if not places:
                return None
            _, lo, hi = min(places)
            if rand() < 0.6:
                j = max(lo, min(hi, i))
            else:
                j = lo + int(rand() * (hi - lo + 1))
            moves[j:j] = [(f, u, v, mk) for _, u, v, mk in block]

        at, seen = list(self.origin), list(self.origin)
        broken = 0
        for _, u, v, mk in moves:
            broken |= (mk & ~at[u]) | (mk & seen[v])
            at[u] &= ~mk
            at[v] |= mk
            seen[v] |= mk
        if broken.bit_count() > 7:
            return None
        return self.remove(self.build(moves), broken), broken

    def scan(self, tours, leg, labels, bound):
        """A label is (time, cost, blocked elevators, parent, elevator, i, j, a, b)."""
        if labels[-1][1] >= bound:
            return []
        c, a, b = leg
        m = self.m
        D, cap = m.D[c], m.cap[c]
        da, db = D[a], D[b]
        dab = da[b]
        single = len(labels) == 1
        out = []
        for e in m.members[c]:
            ebit = 1 << e
            if single:
                if labels[0][2] & ebit:
                    continue
                ls = labels
            else:
                ls = [x for x in labels if not x[2] & ebit and x[1] < bound]
                if not ls:
                    continue
            tour = tours[e]
            k = len(tour)
            self.work += k + 8
            held = None
            low = bound
            u = self.start[e]
            t = 0
            if k:
                count = len(ls)
                li = ci = 0
                upcoming = ls[0][0]
                label = None
                base = carry = INF
                for j, (v, t, mk) in enumerate(tour):
                    while upcoming < t:
                        label = ls[li]
                        base = label[1]
                        li += 1
                        upcoming = ls[li][0] if li < count else INF
                    if label is not None:
                        if mk.bit_count() >= cap:
                            # An excursion before a full move.
                            x = base + da[u] + dab + db[u] + 1
                            if x < low:
                                low = x
                                out.append((t, x, label[2], label, e, j, j, a, b))
                            if held is not None:
                                x = carry + 2 * db[u]
                                if x < low:
                                    low = x
                                    out.append((t, x, held[2], held, e, ci, j, a, b))
                                held = None
                        else:
                            duv = D[u][v]
                            if held is not None:
                                x = carry + db[u] + db[v] - duv
                                if x < low:
                                    low = x
                                    out.append((t, x, held[2], held, e, ci, j, a, b))
                                carry += 1
                            pick = base + da[u] - duv
                            x = pick + dab + db[v]
                            if x < low:
                                low = x
                                out.append((t, x, label[2], label, e, j, j, a, b))
                            if v != a:
                                pick += da[v] + 1
                                if pick < low and (held is None or pick <= carry):
                                    carry = pick
                                    held = label
                                    ci = j
                    u = v
            # Appending to the tour.
            t += self.gap[e]
            tail = self.tails[e]
            extra = tail[b] - tail[u]
            if held is not None:
                x = carry + db[u] + extra
                if x < low:
                    low = x
                    out.append((t, x, held[2] | ebit, held, e, ci, k, a, b))
            extra += da[u] + dab + 1
            for label in ls:
                x = label[1] + extra
                if x < low:
                    low = x
                    when = t if t > label[0] else label[0] + 1
                    out.append((when, x, label[2] | ebit, label, e, k, k, a, b))
        if len(out) < 2:
            return out
        out.sort(key=TIME_COST)
        front = []
        low = INF
        for label in out:
            if label[1] < low:
                low = label[1]
                front.append(label)
        return front

    def apply(self, tours, label, bit):
        m = self.m
        while label[3] is not None:
            when, _, _, parent, e, i, j, a, b = label
            tour = tours[e]
            u = tour[i - 1][0] if i else self.start[e]
            new = []
            if i < j:
                if u != a:
                    new.append((a, tour[i][1], tour[i][2]))
                for k in range(i, j):
                    u, t, mk = tour[k]
                    new.append((u, t, mk | bit))
            origin = u
            inside = j < len(tour)
            if inside:
                v, t, mk = tour[j]
                full = mk.bit_count() >= m.cap[m.cls[e]]
                side = 0 if full else mk
            else:
                v, t, mk, full, side = None, when, 0, False, 0
            if i == j and u != a:
                new.append((a, t, side))
                u = a
            if u != b:
                new.append((b, t, side | bit))
            if inside:
                if full:
                    if b != origin:
                        new.append((origin, t, 0))
                    new.append((v, t, mk))
                elif b != v:
                    new.append((v, t, mk))
            tour[i:j + 1] = new
            label = parent

    def insert(self, tours, p, favorite, bound, noise):
        """Insert p and return the added cost, or None if it exceeds the bound."""
        m = self.m
        rand = m.rng.random
        o, d = self.req[p]
        options = m.routes(o, d)
        count = len(options)
        self.work += 45
        if bound < INF and rand() < 0.06:
            sample = [options[int(rand() * rand() * count)]]
        else:
            if count <= 6:
                sample = list(options)
            else:
                sample = options[:3]
                for _ in range(2 if self.extended else 3):
                    route = options[3 + int(rand() * (count - 3))]
                    if route not in sample:
                        sample.append(route)
            if favorite[p] not in sample:
                sample.append(favorite[p])
            if rand() < 0.5:
                route = m.split(options[int(rand() * rand() * min(count, 4))])
                if route is not None:
                    sample.append(route)

        signature = m.ranks(o, d)
        if signature != self.signature:
            if len(options[0]) > 1 or len(favorite[p]) > 1 or rand() < 0.25:
                self.retime(tours, signature)
        elif rand() < 0.15:
            self.retime(tours, signature)

        if self.extended and len(sample) > 1 and rand() < 0.55:
            route = self.suggest(tours, o, d)
            if route is not None and route not in sample:
                sample.insert(1, route)

        root = [(-1, 0, 0, None)]
        cache = {}
        best = chosen = None
        score = INF
        for route in sample:
            handicap = int(rand() * noise)
            limit = bound if best is None else min(bound, score - handicap)
            if limit <= 0:
                continue
            labels = root
            for i, leg in enumerate(route):
                key = route[:i + 1]
                found = cache.get(key)
                if found is None:
                    found = cache[key] = self.scan(tours, leg, labels, limit)
                labels = found
                if not labels:
                    break
            if labels and labels[-1][1] < limit:
                best, chosen = labels[-1], route
                score = best[1] + handicap
                if best[1] < 64:
                    break  # a free ride cannot be beaten
        if best is None:
            return None
        self.apply(tours, best, 1 << p)
        favorite[p] = chosen
        return best[1] & ~63

    def ruin(self, tours):
        rng = self.m.rng
        rand = rng.random
        n = len(self.req)
        q = min(n, 2 + int(rand() * (4 if rand() < 0.65 else 7)))
        r = rand()
        mask = 0
        used = [tour for tour in tours if tour]
        if r < 0.68 and used:
            sizes = [len(tour) for tour in used]
            if r < 0.36:  # consecutive moves
                for quota in ((q,) if rand() < 0.5 else ((q + 1) // 2, q)):
                    tour = rng.choices(used, sizes)[0]
                    lo = hi = int(rand() * len(tour))
                    mask |= tour[lo][2]
                    while mask.bit_count() < quota and hi - lo + 1 < len(tour):
                        if lo > 0 and (hi + 1 == len(tour) or rand() < 0.5):
                            lo -= 1
                            mask |= tour[lo][2]
                        else:
                            hi += 1
                            mask |= tour[hi][2]
            elif r < 0.64:  # particular stops
                for tour in rng.choices(used, sizes, k=q):
                    k = int(rand() * len(tour))
                    mask |= tour[k][2] ^ (tour[k + 1][2] if k + 1 < len(tour) else 0)
                    if mask.bit_count() >= q:
                        break
            else:  # one elevator
                for move in reversed(used[int(rand() * len(used))]):
                    mask |= move[2]
                    if mask.bit_count() >= 10:
                        break
        elif r < 0.86:  # similar journeys
            o, d = self.req[int(rand() * n)]
            spread = 2 + self.m.F / 4
            near = sorted(
                (abs(a - o) + abs(b - d) + rand() * spread, p)
                for p, (a, b) in enumerate(self.req)
            )
            for _, p in near[:q]:
                mask |= 1 << p
            self.work += n
        if not mask:
            for p in rng.sample(range(n), q):
                mask |= 1 << p
        return mask

    def arrange(self, group):
        rng, req = self.m.rng, self.req
        rng.shuffle(group)
        r = rng.random()
        if r < 0.25:
            group.sort(key=lambda p: -abs(req[p][0] - req[p][1]))
        elif r < 0.35:
            group.sort(key=lambda p: req[p][0] < req[p][1])
        elif r < 0.45:
            group.sort(key=lambda p: req[p][0] > req[p][1])

    def run(self, insertions, ceiling, heat, lower, fresh, scratch=False):
        m = self.m
        rand = m.rng.random
        n = len(self.req)
        if not n:
            return []
        current, favorite = self.initial, self.favorite
        value = INF if scratch else self.cost(current)

        for _ in range(fresh):
            if value <= lower or self.work * 16 > ceiling:
                break
            tours = [[] for _ in self.start]
            liked = list(favorite)
            group = list(range(n))
            self.arrange(group)
            self.signature = None
            if all(self.insert(tours, p, liked, INF, 8) is not None for p in group):
                x = self.cost(tours)
                if x < value:
                    current, favorite, value = tours, liked, x

        value = self.cost(current)
        best, best_value = current, value
        noises = (8, 8, 8, m.unit // 3, m.unit)
        done = 0
        while best_value > lower:
            progress = max(done / insertions, self.work / ceiling)
            if progress >= 1:
                break
            temp = m.unit * heat * (0.06 / heat) ** progress
            limit = value - int(temp * math.log(1.0 - rand()))
            if self.extended and rand() < 0.3:
                result = self.mutate(current)
                if result is None:
                    continue
                tours, mask = result
            else:
                mask = self.ruin(current)
                tours = self.remove(current, mask)
            group = []
            while mask:
                bit = mask & -mask
                mask ^= bit
                group.append(bit.bit_length() - 1)
            self.arrange(group)
            liked = list(favorite)
            noise = noises[int(rand() * len(noises))]
            self.signature = None
            self.work += 50
            x = self.cost(tours)
            if self.extended and x > limit:
                continue
            for p in group:
                done += 1
                added = self.insert(tours, p, liked, limit - x + 48, noise)
                if added is None:
                    break
                x += added
            else:
                x = self.cost(tours)
                if x <= limit:
                    current, favorite, value = tours, liked, x
                    if x < best_value:
                        best, best_value = tours, x

        return [
            (e, u, v, [self.names[p] for p in range(n) if mk >> p & 1])
            for e, u, v, mk in self.loaded_moves(best)
        ]


def wasteful_window(m, moves):
    last = max(0, len(moves) - WIDTH)
    pos = list(m.start)
    waste = [0]
    for e, a, b, group in moves:
        c = m.cls[e]
        D, q = m.D[c], m.cap[c]
        waste.append(waste[-1] + D[pos[e]][a] + D[a][b] * (q - len(group)) // q)
        pos[e] = b
    tries = max(2, min(40, len(moves) // 50))
    return max(
        (m.rng.randint(0, last) for _ in range(tries)),
        key=lambda i: waste[min(len(moves), i + WIDTH)] - waste[i],
    )


def improve_window(m, moves, lo, work, extended):
    hi = lo + WIDTH
    before, after = moves[:lo], moves[hi:]
    start = list(m.start)
    for move in before:
        start[move[0]] = move[2]
    ends = [None] * len(start)
    for move in reversed(after):
        ends[move[0]] = move[1]
    search = Search(m, moves[lo:hi], start, ends, extended)
    return before + search.run(800, work, 0.16, 0, 0) + after


def optimize(m, requests):
    n = len(requests)
    count = len(m.start)
    factor = max(1.0, min(2.5, n / 600))
    total = budget = int(BUDGET * factor)
    step_work = 20 + max(len(fl) for fl in m.floors)
    flow = Flow(m, requests)
    hubs = 1 + sum(len(h) for h in m.hubs)
    m.pops = max(3, min(100, 300000 // (len(flow.keys) * hubs)))
    best = flow.schedule()
    value = m.evaluate(best, requests)
    lower = m.lower_bound(requests)

    def offer(moves):
        nonlocal best, value
        x = m.evaluate(moves, requests)
        if x < INF and x <= value:
            best, value = moves, x
        return x

    def improve(moves, work, heat, scratch=False):
        search = Search(m, moves, list(m.start), [None] * count, True)
        return search.run(INF, max(1000, work), heat, lower, int(scratch), scratch)

    def cheapest_schedule(model, runs):
        return min(
            (model.schedule() for _ in range(runs)),
            key=lambda moves: m.evaluate(moves, requests),
        )

    if value <= lower:
        return best

    # Phase one.
    if n >= 12:
        steps = min(n * (150 if n < 40 else 300), budget * 45 // 100 // step_work)
        steps = max(500, steps)
        flow.anneal(steps)
        runs = max(2, min(n, 40, int(6000 * factor) // n))
        for _ in range(runs):
            offer(flow.schedule())
        if value <= lower:
            return best
        budget = max(budget // 4, budget - steps * step_work - runs * n * 25)

    short = len(best) <= 70 or n <= 45
    used = total
    if short:
        if n <= 15:
            heat = 0.65
        elif n <= 30:
            heat = 0.4
        elif n <= 45:
            heat = 0.28
        else:
            heat = 0.16
        search = Search(m, best, list(m.start), [None] * count)
        insertions = min(40 * n * n, MAX_INSERTIONS)
        offer(search.run(insertions, budget, heat, lower, min(n, 5)))
        used = total - budget + search.work
    else:
        for attempt in range(max(1, budget // (WINDOW_WORK + 4 * len(best)))):
            if value <= lower:
                break
            if attempt % 4:
                lo = wasteful_window(m, best)
            else:
                lo = max(0, len(best) - WIDTH)
            offer(improve_window(m, best, lo, WINDOW_WORK, False))
    if value <= lower:
        return best

    # Phase two.
    extra = min(800 * n ** 3, 9000 * n * n, max(int(420000 * factor), 2450000 - used))
    extra += max(0, m.F - 9) * 400000 * min(n, 16) ** 2 // 256
    extra = min(extra, MAX_WORK - used)
    if extra < 2000:
        return best
    pair_work = step_work * 3 // 2

    if short:
        each = max(40000, 1500 * n * n)
        restarts = min(8, extra * 6 // 10 // each)
        if restarts >= 2:
            rival, rival_value = None, INF
            for r in range(restarts):
                if r % 2 == 0:
                    other = Flow(m, requests)
                    other.anneal(max(100, each * 3 // 10 // pair_work), 0.4, True)
                    moves = improve(cheapest_schedule(other, 4), each * 65 // 100, 0.35)
                else:
                    moves = improve(best, each, 0.5, True)
                x = offer(moves)
                if value <= lower:
                    return best
                if x < rival_value:
                    rival, rival_value = moves, x
                extra -= each
            if value < rival_value <= value + m.unit:
                share = extra // 2
                offer(improve(rival, share, 0.3))
                extra -= share
        if n <= 15:
            heat = 0.4
        elif extra > 2000000:
            heat = 0.33
        elif n <= 30:
            heat = 0.24
        else:
            heat = 0.15
        offer(improve(best, extra, heat))
        return best

    steps = max(100, extra * 4 // 10 // pair_work)
    flow.anneal(steps, 0.1, True)
    runs = max(1, min(8, 1500 // n))
    rival = cheapest_schedule(flow, runs)
    x = offer(rival)
    extra -= steps * pair_work + runs * n * 25
    work = 110000
    if x <= value + 3 * m.unit:
        offer(improve_window(m, rival, max(0, len(rival) - WIDTH), work, True))
        extra -= work
    for attempt in range(max(1, extra // (work + 4 * len(best)))):
        if value <= lower:
            break
        if attempt % 4 == 1:
            lo = max(0, len(best) - WIDTH)
        else:
            lo = wasteful_window(m, best)
        offer(improve_window(m, best, lo, work, True))
    return best


def generate_solution(objects, init, goal, values):
    succ, pred, pos, cnt, loc, boarded = {}, {}, {}, {}, {}, {}
    reach = defaultdict(set)
    height = defaultdict(int)
    above, can_hold = set(), set()
    for fact in init:
        name = fact[0]
        if name == "above":
            above.add((fact[1], fact[2]))
            height[fact[2]] += 1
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

    kinds = {"slow-elevator": "slow", "fast-elevator": "fast"}
    kind = {o: kinds[t] for o, t in objects if t in kinds and o in pos and o in cnt}
    plan = []
    maps, fmap, capacity = {}, {}, {}

    def board(p, e):
        n = succ[cnt[e]]
        plan.append(f"(board {p} {e} {pos[e]} {cnt[e]} {n})")
        cnt[e] = n

    def leave(p, e):
        n = pred[cnt[e]]
        plan.append(f"(leave {p} {e} {pos[e]} {cnt[e]} {n})")
        cnt[e] = n
        loc[p] = pos[e]

    def move(e, f):
        a = pos[e]
        for b in fmap[e].path(a, f):
            up = (a, b) in above and ("travel-" + kind[e], a, b) in values
            direction = "up" if up else "down"
            plan.append(f"(move-{direction}-{kind[e]} {e} {a} {b})")
            a = b
        pos[e] = f

    # Everyone who starts on board gets out.
    for p in sorted(boarded):
        e = boarded[p]
        if e in pos and cnt.get(e) in pred:
            leave(p, e)

    usable = []
    for e in sorted(kind):
        q, z = 0, cnt[e]
        while q <= len(succ) and z in succ and (e, succ[z]) in can_hold:
            z = succ[z]
            q += 1
        if q:
            key = (kind[e], frozenset(reach[e]))
            if key not in maps:
                maps[key] = FloorMap(kind[e], reach[e], above, values)
            fmap[e] = maps[key]
            capacity[e] = q
            usable.append(e)

    # Elevators that start on a floor to which they cannot return.
    covered = set()
    for e in usable:
        covered |= reach[e]
    for e in usable:
        a = pos[e]
        if a in reach[e]:
            continue
        d = fmap[e].dist(a)
        options = [f for f in sorted(reach[e]) if f in d]
        if not options:
            continue
        group = []
        if a not in covered:
            group = [p for p in sorted(dest) if loc.get(p) == a and dest[p] != a]
            group = group[:capacity[e]]
        wanted = {dest[p] for p in group}
        target = min(options, key=lambda f: (f not in wanted, d[f]))
        for p in group:
            board(p, e)
        move(e, target)
        for p in group:
            leave(p, e)

    # Classes of elevators, and integer distances.
    lifts, cls, class_index, examples = [], [], {}, []
    for e in usable:
        if pos[e] not in reach[e]:
            continue
        served = frozenset(fmap[e].dist(pos[e]))
        if len(served) < 2:
            continue
        key = (kind[e], served, capacity[e])
        if key not in class_index:
            class_index[key] = len(examples)
            examples.append((e, served))
        lifts.append(e)
        cls.append(class_index[key])
    if not lifts:
        return plan

    names = sorted(
        {f for _, served in examples for f in served}, key=lambda f: (height[f], f)
    )
    index = {f: i for i, f in enumerate(names)}
    scale = 64 * math.lcm(1, *{getattr(v, "denominator", 1) for v in values.values()})
    dist, floors = [], []
    for e, served in examples:
        table = [None] * len(names)
        for a in served:
            row = [0] * len(names)
            for b, w in fmap[e].dist(a).items():
                row[index[b]] = int(w * scale)
            table[index[a]] = row
        dist.append(table)
        floors.append(sorted(index[f] for f in served))
    model = Model(
        len(names),
        dist,
        [capacity[e] for e, _ in examples],
        floors,
        cls,
        [index[pos[e]] for e in lifts],
    )

    todo = []
    for p, g in dest.items():
        a = loc.get(p)
        if a != g and a in index and g in index:
            if index[a] in model.tree(index[g], model.pen)[0]:
                todo.append((index[a], index[g], p))
    if not todo:
        return plan
    todo.sort()
    people = [p for _, _, p in todo]
    moves = optimize(model, [(o, d) for o, d, _ in todo])

    # Write the actions.
    stays = [None] * len(moves)
    next_of_lift, next_of_person = {}, {}
    for i in range(len(moves) - 1, -1, -1):
        e, _, _, group = moves[i]
        following = next_of_lift.get(e, -1)
        stays[i] = {p for p in group if next_of_person.get(p, -2) == following}
        next_of_lift[e] = i
        for p in group:
            next_of_person[p] = i

    inside = [set() for _ in lifts]
    for (e, a, b, group), stay in zip(moves, stays):
        lift = lifts[e]
        move(lift, names[a])
        for p in group:
            if p not in inside[e]:
                board(people[p], lift)
        move(lift, names[b])
        for p in group:
            if p not in stay:
                leave(people[p], lift)
        inside[e] = stay
    return plan
