import random
from collections import namedtuple
from heapq import heappush, heappop

INF = 10 ** 9
EMPTY = frozenset()
Route = namedtuple("Route", "pushes length box_end robot_end entry core cells")


def distances(source, graph):
    dist = [INF] * len(graph)
    dist[source] = 0
    queue = [source]
    for u in queue:
        k = dist[u] + 1
        for v in graph[u]:
            if dist[v] == INF:
                dist[v] = k
                queue.append(v)
    return dist


def join(meet, fwd, bwd):
    path = []
    u = meet
    while u is not None:
        path.append(u)
        u = fwd[u]
    path.reverse()
    u = bwd[meet]
    while u is not None:
        path.append(u)
        u = bwd[u]
    return path


def merge(legs):
    """A leg is (box, (robot entry, box start, ..., box end))."""
    out = []
    for leg in legs:
        if out:
            b, c = out[-1]
            d = leg[1]
            if b == leg[0] and c[-2] == d[0] and c[-1] == d[1]:
                out[-1] = (b, c + d[2:])
                continue
        out.append(leg)
    return out


def construct(robot, start, target, floor, succ, pred, lanes, lanes_into, H, rng):
    """Rule-based first solution, as a list of legs."""
    PENALTY = 1000
    n_cells = len(succ)
    pos = list(start)
    boxes = list(range(len(pos)))
    used = set()
    corridor = {}
    reserve = []

    def waiting(P):
        return [b for b in boxes if target[b] >= 0 and P[b] != target[b]]

    def walk(s, t, box_cell, blocked, costly):
        if s == t:
            return [s], 0
        if t not in floor or t in blocked or t == box_cell:
            return None
        parents = ({s: None}, {t: None})
        graphs = (succ, pred)
        if not costly:
            fronts = [[s], [t]]
            while fronts[0] and fronts[1]:
                side = 0 if len(parents[0]) <= len(parents[1]) else 1
                mine, other = parents[side], parents[1 - side]
                graph = graphs[side]
                nxt = []
                for u in fronts[side]:
                    for v in graph[u]:
                        if v in mine or v == box_cell or v in blocked:
                            continue
                        mine[v] = u
                        if v in other:
                            path = join(v, parents[0], parents[1])
                            return path, len(path) - 1
                        nxt.append(v)
                fronts[side] = nxt
            return None
        dists = ({s: 0}, {t: 0})
        heaps = ([(0, s)], [(0, t)])
        best, meet = INF, None
        side = 1
        while heaps[0] and heaps[1]:
            if heaps[0][0][0] + heaps[1][0][0] >= best:
                break
            side = 1 - side
            mine, other = dists[side], dists[1 - side]
            k, u = heappop(heaps[side])
            if k > mine[u]:
                continue
            for v in graphs[side][u]:
                if v == box_cell or v in blocked:
                    continue
                entered = v if side == 0 else u
                nk = k + (PENALTY if entered in costly else 1)
                if nk < mine.get(v, INF):
                    mine[v] = nk
                    parents[side][v] = u
                    heappush(heaps[side], (nk, v))
                    if v in other and nk + other[v] < best:
                        best, meet = nk + other[v], v
        if meet is None:
            return None
        return join(meet, parents[0], parents[1]), best

    def build_route(b, node, link):
        box_end, robot_end = node
        steps = []
        while node in link:
            prev, path = link[node]
            steps.append((path, node[1], node[0]))
            node = prev
        steps.reverse()
        pushes = []
        core = set()
        cells = []
        length = 0
        for i, (path, x, y) in enumerate(steps):
            p = path[-1]
            pushes.append((b, (p, x, y)))
            length += len(path)
            cells.extend(path)
            cells.extend((x, y))
            if i > 0:
                core.update(path)
            core.update((p, x, y))
        return Route(pushes, length, box_end, robot_end, steps[0][0][-1], core,
                     list(dict.fromkeys(cells)))

    def route(b, x0, r0, targets, blocked, costly, banned):
        h = H[b]
        if h[x0] == INF or not targets:
            return None
        w = 0
        if len(targets) == 1 and target[b] in targets:
            w = 3
            g = target[b]
            if g in blocked:
                return None
            if not any(x not in blocked and p not in blocked
                       and (g, x) not in banned for x, p in lanes_into[g]):
                return None
        first = (x0, r0)
        cost = {first: 0}
        link = {}
        settled = set()
        heap = [(w * h[x0], 0, first)]
        counter = 0
        while heap:
            node = heappop(heap)[2]
            if node in settled:
                continue
            settled.add(node)
            x, r = node
            if x in targets and node != first and node not in banned:
                return build_route(b, node, link)
            base = cost[node]
            for p, y, _ in lanes[x]:
                if y in blocked or h[y] == INF:
                    continue
                nxt = (y, x)
                if nxt in settled:
                    continue
                k = base + (PENALTY if y in costly else 1)
                old = cost.get(nxt, INF)
                if k >= old:
                    continue
                found = walk(r, p, x, blocked, costly)
                if found is None:
                    continue
                k += found[1]
                if k < old:
                    cost[nxt] = k
                    link[nxt] = (node, found[0])
                    counter += 1
                    heappush(heap, (k + w * h[y], counter, nxt))
        return None

    def stuck(P, r):
        left = sorted(waiting(P), key=lambda c: H[c][P[c]])
        if not left:
            return []
        obst = set(P)
        reach = bytearray(n_cells)

        def flood(source):
            reach[source] = 1
            queue = [source]
            for u in queue:
                for v in succ[u]:
                    if not reach[v] and v not in obst:
                        reach[v] = 1
                        queue.append(v)

        def release(c):
            left.remove(c)
            x = P[c]
            obst.discard(x)
            if any(reach[u] for u in pred[x]):
                flood(x)

        flood(r)
        while left:
            changed = True
            while changed:
                changed = False
                for c in list(left):
                    known = corridor.get(c)
                    if known is None:
                        continue
                    first, entry, core = known
                    if first == P[c] and reach[entry] and obst.isdisjoint(core):
                        release(c)
                        changed = True
            released = False
            for c in list(left):
                x = P[c]
                if not any(reach[p] and y not in obst for p, y, _ in lanes[x]):
                    continue
                R = route(c, x, r, {target[c]}, obst - {x}, EMPTY, EMPTY)
                if R is not None:
                    corridor[c] = (x, R.entry, R.core - {x})
                    release(c)
                    released = True
                    break
            if not released:
                break
        return left

    def used_key(b, R):
        return (b, pos[b], R.box_end, R.robot_end, frozenset(waiting(pos)))

    def select(b, targets, limit, max_ends):
        banned = set()
        others = {pos[o] for o in boxes if o != b}
        for _ in range(max_ends):
            R = route(b, pos[b], robot, targets, others, EMPTY, banned)
            if R is None:
                return None
            banned.add((R.box_end, R.robot_end))
            if used_key(b, R) in used:
                continue
            P = list(pos)
            P[b] = R.box_end
            n = len(stuck(P, R.robot_end))
            if n <= limit:
                return b, R
            reserve.append((n, b, R))
        return None

    def unblock(c, limit, n_stuck):
        box_at = {pos[o]: o for o in boxes if o != c}
        Q = route(c, pos[c], robot, {target[c]}, EMPTY, set(box_at), EMPTY)
        if Q is None:
            return None
        blockers = [box_at[x] for x in Q.cells if x in box_at]
        if not blockers:
            return None
        parking = floor - set(Q.cells)
        for o in blockers:
            found = select(o, parking, limit, 12)
            if found is not None:
                return found
        area = {pos[o] for o in blockers}
        for _ in range(2):
            area |= {v for u in area for v in succ[u]}
        near = blockers + [c]
        near += [o for o in boxes if o not in near and pos[o] in area]
        for o in near:
            found = select(o, floor - {pos[o]}, min(limit, n_stuck - 1), 12)
            if found is not None:
                return found
        return None

    def choose(todo):
        reserve.clear()
        S = stuck(pos, robot)
        n = len(S)
        for c in S:
            found = unblock(c, n - 1, n)
            if found is not None:
                return found
        dist = distances(robot, succ)
        if rng is None:
            order = sorted(todo, key=lambda o: dist[pos[o]])
        else:
            order = sorted(todo, key=lambda o: (dist[pos[o]] + 5) * rng.random())
        for b in order:
            found = select(b, {target[b]}, n, 4)
            if found is not None:
                return found
        for c in order:
            if c not in S:
                found = unblock(c, n, n)
                if found is not None:
                    return found
        if not reserve:
            return None
        best = min(reserve, key=lambda e: (e[0], e[2].box_end != target[e[1]],
                                           e[2].length))
        return best[1], best[2]

    result = []
    for _ in range(200 + 20 * len(boxes)):
        todo = waiting(pos)
        if not todo:
            break
        choice = choose(todo)
        if choice is None:
            break
        box, chosen = choice
        used.add(used_key(box, chosen))
        result.extend(chosen.pushes)
        pos[box] = chosen.box_end
        robot = chosen.robot_end
        corridor.pop(box, None)
    return merge(result)


def generate_solution(objects, init, goal):
    # ---------- set up ----------
    names = []
    index = {}

    def cell(name):
        if name not in index:
            index[name] = len(names)
            names.append(name)
        return index[name]

    robot = None
    where_box = {}
    floor = set()
    edges = []
    for fact in sorted(init):
        if fact[0] == "at-robot":
            robot = cell(fact[1])
        elif fact[0] == "at":
            where_box[fact[1]] = cell(fact[2])
            floor.add(where_box[fact[1]])
        elif fact[0] == "clear":
            floor.add(cell(fact[1]))
        elif fact[0] == "adjacent":
            edges.append((cell(fact[1]), cell(fact[2]), fact[3]))
    wanted = {}
    for fact in sorted(q for q in goal if q[0] == "at"):
        if fact[1] in where_box:
            wanted[fact[1]] = cell(fact[2])
    if robot is None or all(where_box[b] == g for b, g in wanted.items()):
        return []

    box_names = sorted(where_box)
    B = len(box_names)
    N = len(names)
    start = [where_box[b] for b in box_names]
    target = [wanted.get(b, -1) for b in box_names]
    goals = [(b, g) for b, g in enumerate(target) if g >= 0]

    succ = [[] for _ in range(N)]
    pred = [[] for _ in range(N)]
    outgoing = [[] for _ in range(N)]
    direction = {}
    edges = [(u, v, d) for u, v, d in edges
             if u != v and v in floor and (u in floor or u == robot)]
    for u, v, d in edges:
        outgoing[u].append((v, d))
        if (u, v) not in direction:
            direction[(u, v)] = d
            succ[u].append(v)
            pred[v].append(u)
    lanes = [[] for _ in range(N)]
    lanes_into = [[] for _ in range(N)]
    for u, v, d in edges:
        for v2, d2 in outgoing[v]:
            if d2 == d:
                lanes[v].append((u, v2, d))
                lanes_into[v2].append((v, u))
    push_pred = [[x for x, _ in entries] for entries in lanes_into]
    zeros = [0] * N
    H = [distances(g, push_pred) if g >= 0 else zeros for g in target]
    lower = sum(H[b][start[b]] for b in range(B))

    CX = [0] * N
    CY = [0] * N
    delta = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
    region = [robot]
    placed = {robot}
    for u in region:
        for v, d in outgoing[u]:
            if v not in placed:
                placed.add(v)
                step = delta.get(d, (0, 0))
                CX[v] = CX[u] + step[0]
                CY[v] = CY[u] + step[1]
                region.append(v)

    rng = random.Random(12345)
    work = 0
    best = None
    best_cost = INF

    # ---------- distance estimates ----------
    balls = {}

    def ball(s):
        nonlocal work
        found = balls.get(s)
        if found is None:
            dist = {s: 0}
            front = [s]
            k = 0
            while front and len(dist) < 450:
                k += 1
                nxt = []
                for u in front:
                    for v in succ[u]:
                        if v not in dist:
                            dist[v] = k
                            nxt.append(v)
                front = nxt
            work += len(dist) // 2
            found = balls[s] = (dist, k + 1)
        return found

    def est(s, t):
        dist, far = ball(s)
        d = dist.get(t)
        if d is None:
            d = max(far, abs(CX[s] - CX[t]) + abs(CY[s] - CY[t])) + 2
        return d

    # ---------- cached walks: (length, cell set, blockers, path) ----------
    STAY = (0, EMPTY, EMPTY, ())
    FAIL = (INF, EMPTY, EMPTY, ())
    cache = {}

    def search_walk(s, t, occ):
        nonlocal work
        fwd, bwd = {s: None}, {t: None}
        ff, bf = [s], [t]
        fhit, bhit = [], []
        while ff and bf:
            forward = len(fwd) <= len(bwd)
            if forward:
                mine, other, graph, front, hit = fwd, bwd, succ, ff, fhit
            else:
                mine, other, graph, front, hit = bwd, fwd, pred, bf, bhit
            nxt = []
            for u in front:
                for v in graph[u]:
                    if v in mine:
                        continue
                    if v in occ:
                        hit.append(v)
                        continue
                    mine[v] = u
                    if v in other:
                        work += 6 + (len(fwd) + len(bwd)) // 2
                        path = join(v, fwd, bwd)[1:]
                        n = len(path)
                        sx, sy, tx, ty = CX[s], CY[s], CX[t], CY[t]
                        blockers = frozenset([
                            z for z in fhit + bhit
                            if abs(CX[z] - sx) + abs(CY[z] - sy)
                            + abs(CX[z] - tx) + abs(CY[z] - ty) < n])
                        return (n, frozenset(path), blockers or EMPTY, path)
                    nxt.append(v)
            if forward:
                ff = nxt
            else:
                bf = nxt
        work += 4 + (len(fwd) + len(bwd)) // 2
        return (INF, EMPTY, frozenset(bhit if ff else fhit), ())

    def walk(s, t, occ):
        if s == t:
            return STAY
        if t in occ:
            return FAIL
        key = s * N + t
        entries = cache.get(key)
        if entries is None:
            entries = cache[key] = []
        for e in entries:
            if e[2] <= occ and occ.isdisjoint(e[1]):
                return e
        e = search_walk(s, t, occ)
        entries.insert(0, e)
        if len(entries) > 8:
            entries.pop()
        return e

    def walk_with(s, t, occ, x):
        """Walk when there is one more box, at x."""
        if x in occ:
            return walk(s, t, occ)
        occ.add(x)
        e = walk(s, t, occ)
        occ.remove(x)
        return e

    # ---------- exact simulation ----------
    def evaluate(legs, record=None):
        nonlocal work
        work += 3 + 3 * len(legs) // 2
        pos = start[:]
        occ = set(pos)
        r = robot
        total = 0
        for b, c in legs:
            if pos[b] != c[1]:
                return INF
            d = walk(r, c[0], occ)[0]
            if record is not None:
                record.append(d)
            if d >= INF:
                return INF
            occ.discard(c[1])
            if not occ.isdisjoint(c):
                return INF
            pos[b] = c[-1]
            occ.add(c[-1])
            r = c[-2]
            total += d + len(c) - 2
        for b, g in goals:
            if pos[b] != g:
                return INF
        return total

    def offer(legs, cost):
        nonlocal best, best_cost
        if cost < best_cost:
            best, best_cost = legs, cost

    def write(legs):
        plan = []
        occ = set(start)
        r = robot
        for b, c in legs:
            for v in walk(r, c[0], occ)[3]:
                plan.append("(move %s %s %s)"
                            % (names[r], names[v], direction[(r, v)]))
                r = v
            for i in range(len(c) - 2):
                p, x, y = c[i:i + 3]
                d = next(q[2] for q in lanes[x] if q[0] == p and q[1] == y)
                plan.append("(push %s %s %s %s %s)"
                            % (names[p], names[x], names[y], d, box_names[b]))
            occ.discard(c[1])
            occ.add(c[-1])
            r = c[-2]
        return plan

    # ---------- route of one box: a tuple of pushes (p, x, y) ----------
    def find_route(b, r0, occ, weight, cap, after=-1, avoid=-1, last=-1):
        nonlocal work
        h = H[b]
        g = target[b]
        x0 = start[b]
        if g in occ or h[x0] >= INF:
            return None
        first = (x0, r0)
        cost = {first: 0}
        link = {}
        done = set()
        heap = [(weight * h[x0], 0, first)]
        end, end_cost = None, INF
        while heap and len(done) < cap:
            priority, _, node = heappop(heap)
            if priority >= end_cost:
                break
            if node in done:
                continue
            done.add(node)
            x, r = node
            base = cost[node]
            occ.add(x)
            if x == g and (last < 0 or r == last):
                total = base
                if after >= 0:
                    extra = walk(r, after, occ)[0] - est(g, after) + 1
                    total += max(0, min(25, extra))
                if total < end_cost:
                    end, end_cost = node, total
            else:
                for p, y, _ in lanes[x]:
                    if y in occ or y == avoid or h[y] >= INF:
                        continue
                    nxt = (y, x)
                    old = cost.get(nxt, INF)
                    if base + 1 >= old or nxt in done:
                        continue
                    k = base + 1 + walk(r, p, occ)[0]
                    if k < old:
                        cost[nxt] = k
                        link[nxt] = (node, p)
                        heappush(heap, (k + weight * h[y], -k, nxt))
            occ.discard(x)
        work += 5 + 6 * len(done)
        if end is None:
            return None
        pushes = []
        while end in link:
            prev, p = link[end]
            pushes.append((p, end[1], end[0]))
            end = prev
        return tuple(reversed(pushes))

    def route_of(legs, b):
        return tuple(c[i:i + 3] for o, c in legs if o == b
                     for i in range(len(c) - 2))

    def new_route(legs, b, plain):
        nonlocal work
        if target[b] < 0 or target[b] == start[b]:
            return ()
        work += len(legs) // 3 + B // 4
        own = [i for i, leg in enumerate(legs) if leg[0] == b]
        if not own:
            return None
        k = own[0]
        after = legs[own[-1] + 1][1][0] if own[-1] + 1 < len(legs) else -1
        r = legs[k - 1][1][-2] if k else robot
        avoid = last = -1
        keep = 1.0
        if not plain:
            roll = rng.random()
            if roll < 0.35:
                k = rng.randint(0, len(legs))
                after = -1
            elif roll < 0.55:
                k = rng.choice(own)
            if roll < 0.35 or rng.random() < 0.3:
                if lanes[start[b]]:
                    r = rng.choice(lanes[start[b]])[0]
            if rng.random() < 0.25 and lanes_into[target[b]]:
                last = rng.choice(lanes_into[target[b]])[0]
            if rng.random() < 0.35:
                avoid = rng.choice(legs[rng.choice(own)][1][2:])
                if avoid == target[b]:
                    avoid = -1
            keep = rng.choice((1.0, 1.0, 1.0, 0.5, 0.0))
        pos = start[:]
        for o, c in legs[:k]:
            pos[o] = c[-1]
        occ = {pos[o] for o in range(B) if o != b and rng.random() < keep}
        occ.discard(start[b])
        occ.discard(target[b])
        occ.discard(r)
        if r == start[b]:
            if not lanes[r]:
                return None
            r = rng.choice(lanes[r])[0]
            occ.discard(r)
        span = H[b][start[b]]
        if plain:
            weight = 1.0 if span <= 20 else 1.15
            cap = 2500
        else:
            weight = rng.choice((1.0, 1.2, 1.5) if span <= 20 else (1.2, 1.4, 1.7))
            cap = min(1500, 150 + 25 * span)
        return find_route(b, r, occ, weight, cap, after, avoid, last)

    # ---------- reinsertion of one box ----------
    route_info = {}
    observed = {}

    def describe(route, b):
        nonlocal work
        key = (b, route)
        info = route_info.get(key)
        if info is None:
            work += 10 + 3 * len(route)
            X = [start[b]] + [q[2] for q in route]
            C = [0]
            at = {}
            for i, x in enumerate(X):
                at.setdefault(x, []).append(i)
            for i, (p, x, y) in enumerate(route):
                turn = walk(route[i - 1][1], p, {x})[0] if i else 0
                C.append(C[-1] + 1 + (turn if turn < INF else 2))
            cells = X + [q[0] for q in route]
            xs = [CX[z] for z in cells]
            ys = [CY[z] for z in cells]
            near = {X[0], X[-1]}
            for _ in range(2):
                near |= {v for u in near for v in succ[u]}
            info = route_info[key] = (X, C, at, frozenset(at), near,
                                      (min(xs), max(xs), min(ys), max(ys)))
        return info

    def reinsert(rest, b, route, absent, allowed, final, fine):
        nonlocal work
        X, C, at, cellset, near, (x1, x2, y1, y2) = describe(route, b)
        L = len(route)
        legs = []
        for leg in rest:
            c = leg[1]
            if len(c) > 3 and (fine or not near.isdisjoint(c)):
                for i in range(len(c) - 2):
                    legs.append((leg[0], c[i:i + 3]))
            else:
                legs.append(leg)
        work += 10 + len(legs) * (3 + B // 60)
        occ = {start[o] for o in range(B) if o not in absent}
        r = robot
        gaps = []
        total = 0
        for o, c in legs:
            e = walk(r, c[0], occ)
            if e[0] >= INF:
                return None
            gaps.append((r, c[0], e[0], e[1], occ.copy(), c))
            total += e[0] + len(c) - 2
            occ.discard(c[1])
            occ.add(c[-1])
            r = c[-2]
        gaps.append((r, -1, 0, EMPTY, occ, ()))
        limit = allowed - total
        cap = max(limit - C[L], 0) + (8 if final else 14)

        segments = []
        for _attempt in range(3):
            f = [INF] * (L + 1)
            f[0] = 0
            trace = [None] * (L + 1)
            work += len(gaps)
            for k, (e, s, w, path, occ, c) in enumerate(gaps):
                ex, ey = CX[e], CY[e]
                away = ((x1 - ex if ex < x1 else ex - x2 if ex > x2 else 0)
                        + (y1 - ey if ey < y1 else ey - y2 if ey > y2 else 0))
                sx = sy = 0
                if s >= 0:
                    sx, sy = CX[s], CY[s]
                    away += ((x1 - sx if sx < x1 else sx - x2 if sx > x2 else 0)
                             + (y1 - sy if sy < y1 else sy - y2 if sy > y2 else 0))
                sweep = L > 0 and away - w <= cap
                nf = f[:] if sweep else f
                if not cellset.isdisjoint(path):
                    for z in cellset & path:
                        for i in at[z]:
                            if nf[i] < INF:
                                work += 2
                                d = walk_with(e, s, occ, z)[0]
                                nf[i] = nf[i] + d - w if d < INF else INF
                if sweep:
                    work += 3 + L // 2
                    ntrace = trace[:]
                    de, efar = ball(e)
                    ds, sfar = ball(s) if s >= 0 else (None, 0)
                    carry = INF
                    origin = 0
                    room = cap + w
                    for i in range(L):
                        fi = f[i]
                        if fi >= INF and carry >= INF:
                            continue
                        p, x, y = route[i]
                        if y in occ or p in occ or x in occ:
                            carry = INF
                            continue
                        if carry < INF and p != X[i - 1]:
                            work += 1
                            carry += walk_with(X[i - 1], p, occ, x)[0]
                            if carry - C[i + 1] > room:
                                carry = INF
                        if fi < carry:
                            d = de.get(p)
                            if d is None:
                                d = abs(CX[p] - ex) + abs(CY[p] - ey)
                                d = (d if d > efar else efar) + 2
                            if fi + d < carry and fi + d - C[i] <= room:
                                work += 1
                                if d <= 4:
                                    d = walk_with(e, p, occ, x)[0]
                                else:
                                    d = observed.get((e, p, x), d)
                                if d < INF and fi + d < carry:
                                    carry = fi + d
                                    origin = i
                        if carry >= INF:
                            continue
                        carry += 1
                        j = i + 1
                        if s < 0:
                            if j < L:
                                continue
                            value = carry
                        else:
                            d = ds.get(x)
                            if d is None:
                                d = abs(CX[x] - sx) + abs(CY[x] - sy)
                                d = (d if d > sfar else sfar) + 2
                            value = carry + d - w
                            if value > nf[j] or value - C[j] > cap:
                                continue
                            work += 1
                            if d <= 4:
                                d = walk_with(x, s, occ, y)[0]
                            else:
                                d = observed.get((x, s, y), d)
                            if d >= INF:
                                continue
                            value = carry + d - w
                        if value < nf[j] or (value == nf[j] and rng.random() < 0.4):
                            nf[j] = value
                            ntrace[j] = (k, origin, j, trace[origin])
                    f = nf
                    trace = ntrace
                if not cellset.isdisjoint(c):
                    for z in c:
                        if z in at:
                            for i in at[z]:
                                f[i] = INF
            if f[L] >= INF or (final and f[L] > limit + 1):
                return None

            # Check the estimated walks of the chosen insertion.
            segments = []
            node = trace[L]
            error = 0
            while node is not None:
                k, i, j, node = node
                segments.append((k, i, j))
                e, s, _, _, occ, _ = gaps[k]
                checks = [(e, route[i][0], X[i], e, route[i][0])]
                if s >= 0:
                    checks.append((X[j - 1], s, X[j], s, X[j - 1]))
                for a, z, x, u, v in checks:
                    guess = est(u, v)
                    if guess > 4:
                        d = walk_with(a, z, occ, x)[0]
                        error += d - observed.get((a, z, x), guess)
                        observed[(a, z, x)] = d
            if error <= 0 or (error <= 2 and f[L] + error < limit):
                break

        out = []
        done = 0
        for k, i, j in reversed(segments):
            out.extend(legs[done:k])
            done = k
            out.extend((b, q) for q in route[i:j])
        out.extend(legs[done:])
        work += (len(out)) // 2
        return merge(out)

    # ---------- reordering by block swaps ----------
    def reorder(legs, cost, split, effort):
        nonlocal work
        units = [[]]
        for leg in legs:
            if units[-1] and units[-1][-1][0] == leg[0] and rng.random() >= split:
                units[-1].append(leg)
            else:
                units.append([leg])
        n = len(units) - 1
        if n < 2 or n > 1200:
            return legs, cost
        units.append([])
        ids = range(1, n + 1)
        entry = [units[i][0][1][0] for i in ids]
        m = []
        for i in range(n + 1):
            e = units[i][-1][1][-2] if i else robot
            m.append([0] + [est(e, t) for t in entry] + [0])
        work += n * n // 2 + 4 * len(legs)
        uses, ends, same = {}, {}, {}
        for i in ids:
            unit = units[i]
            bit = 1 << i
            same[unit[0][0]] = same.get(unit[0][0], 0) | bit
            for z in (unit[0][1][1], unit[-1][1][-1]):
                ends[z] = ends.get(z, 0) | bit
            for _, c in unit:
                for z in c:
                    uses[z] = uses.get(z, 0) | bit
        conf = [0] * (n + 2)
        for i in ids:
            unit = units[i]
            mask = same[unit[0][0]] | uses[unit[0][1][1]] | uses[unit[-1][1][-1]]
            for _, c in unit:
                for z in c:
                    mask |= ends.get(z, 0)
            conf[i] = mask
        nearest = [[j for j in sorted(ids, key=m[i].__getitem__)[:8] if j != i]
                   for i in range(n + 1)]
        stop = work + effort

        def flatten(order):
            return [leg for u in order for leg in units[u]]

        def measure(order):
            record = []
            value = evaluate(flatten(order), record)
            k = 0
            for i in ids:
                if k >= len(record):
                    break
                a, u = order[i - 1], order[i]
                m[a][u] = record[k] if record[k] < INF else m[a][u] + 20
                k += len(units[u])
            return value

        def model(order):
            return sum([m[a][u] for a, u in zip(order, order[1:])])

        def best_swap(order, i):
            nonlocal work
            a, a1 = order[i], order[i + 1]
            row = m[a]
            top, move = 0, None
            work += 2
            for c in nearest[a]:
                g1 = row[a1] - row[c]
                if g1 <= 0:
                    continue
                j = order.index(c)
                mask = 0
                if j > i + 1:
                    for u in order[i + 1:j]:
                        mask |= conf[u]
                    tail = m[order[j - 1]]
                    g1 += tail[c]
                    k = j
                    for k in range(j, n + 1):
                        u = order[k]
                        if mask >> u & 1:
                            break
                        v = order[k + 1]
                        gain = g1 + m[u][v] - m[u][a1] - tail[v]
                        if gain > top:
                            top, move = gain, (i + 1, j, k + 1)
                    work += 2 + (j - i) // 12 + (k - j) // 4
                elif j < i:
                    bits = 0
                    for u in order[j:i + 1]:
                        bits |= 1 << u
                    head = m[order[j - 1]]
                    g1 += head[c]
                    k = j
                    for k in range(j + 1, i + 1):
                        u = order[k - 1]
                        mask |= conf[u]
                        if mask >> a & 1:
                            break
                        bits ^= 1 << u
                        if not mask & bits:
                            v = order[k]
                            gain = g1 + m[u][v] - head[v] - m[u][a1]
                            if gain > top:
                                top, move = gain, (j, k, i + 1)
                    work += 2 + (i - j) // 10 + (k - j) // 3
            return move

        def swapped(order, lo, mid, hi):
            return order[:lo] + order[mid:hi] + order[lo:mid] + order[hi:]

        def descend(order, active, value):
            """If value is given, every swap is verified by simulation."""
            while active and work < stop:
                move = best_swap(order, order.index(active.pop()))
                if move is None:
                    continue
                new = swapped(order, *move)
                if value is not None:
                    v = measure(new)
                    if v >= value:
                        continue
                    value = v
                for k in move:
                    if order[k - 1] not in active:
                        active.append(order[k - 1])
                order = new
            return order, value

        order = list(range(n + 2))
        measure(order)
        order, cost = descend(order, list(range(n + 1)), cost)
        idle = 0
        while work < stop and idle < 6 * n:
            idle += 1
            work += 8 + n // 4
            new = order
            active = []
            kicks = rng.randint(1, 3)
            for _ in range(10):
                work += 4
                lo = rng.randint(1, n - 1)
                reach = rng.choice((2, 5, 15))
                mid = min(n, lo + rng.randint(1, reach))
                top = min(n + 1, mid + rng.randint(1, reach))
                mask = 0
                for u in new[lo:mid]:
                    mask |= conf[u]
                hi = mid
                while hi < top and not mask >> new[hi] & 1:
                    hi += 1
                if hi == mid:
                    continue
                active += [new[lo - 1], new[mid - 1], new[hi - 1]]
                new = swapped(new, lo, mid, hi)
                kicks -= 1
                if kicks == 0:
                    break
            new, _ = descend(new, active, None)
            if new != order and model(new) <= model(order):
                value = measure(new)
                if value <= cost:
                    if value < cost:
                        idle = 0
                    order, cost = new, value
        result = merge(flatten(order))
        return result, evaluate(result)

    # ---------- local search ----------
    def improve(budget):
        nonlocal work
        begin = work
        stop = work + budget
        cur, cost = best, best_cost
        movers = sorted({leg[0] for leg in cur})
        if not movers:
            return
        pool = {b: [route_of(cur, b)] for b in movers}

        def remember(b, route):
            routes = pool[b]
            if route not in routes:
                routes.append(route)
                if len(routes) > 8:
                    del routes[0]

        def attempt(chosen, slack):
            nonlocal cur, cost, work
            absent = {b for b, _ in chosen}
            legs = merge([leg for leg in cur if leg[0] not in absent])
            work += 10 + len(cur) // 2
            pending = sum(describe(route, b)[1][-1] for b, route in chosen)
            fine = cost < 250 and rng.random() < 0.25
            for b, route in chosen:
                pending -= describe(route, b)[1][-1]
                legs = reinsert(legs, b, route, absent, cost + slack - pending,
                                len(absent) == 1, fine)
                if legs is None:
                    return
                absent.discard(b)
            if legs == cur:
                return
            value = evaluate(legs)
            if value <= cost + slack:
                cur, cost = legs, value
                offer(cur, cost)

        def shuffle_units(split, effort):
            nonlocal cur, cost
            legs, value = reorder(cur, cost, split, effort)
            if value <= cost:
                cur, cost = legs, value
                offer(cur, cost)

        shuffle_units(0.0, budget // 14)

        # Better routes, starting with the boxes that waste the most.
        def waste(b):
            return H[b][start[b]] - describe(pool[b][0], b)[1][-1]

        for b in sorted(movers, key=waste):
            if work > begin + budget * 0.55:
                break
            own = route_of(cur, b)
            route = new_route(cur, b, True)
            before = cost
            if route is not None and route != own:
                remember(b, route)
                attempt([(b, route)], 0)
            if cost == before:
                attempt([(b, own)], 0)

        next_reorder = work
        rounds = 0
        idle = 0
        count = 0
        route_work = 0
        loop_start = work
        patience = 60 + 60 * len(movers)
        while work < stop and best_cost > lower and idle < patience:
            before = best_cost
            idle += 1
            count += 1
            work += 15 + len(cur) // 4
            if count % 200 == 0:
                observed.clear()
            if work >= next_reorder:
                if cost > best_cost + 6 + len(movers) // 3:
                    cur, cost = best, best_cost
                split = min(1.0, 90.0 / len(cur)) if rounds % 2 else 0.0
                rounds += 1
                shuffle_units(split, budget // 45)
                next_reorder = work + budget // 10

            group = [rng.choice(movers)]
            size = min(len(movers), rng.choice((1, 1, 1, 2, 2, 3)))
            for _ in range(size - 1):
                a = rng.choice(group)
                options = []
                if rng.random() < 0.5:
                    for i, leg in enumerate(cur):
                        if leg[0] == a:
                            options += [q[0] for q in cur[max(0, i - 1):i + 2]
                                        if q[0] not in group]
                if not options:
                    z = start[a]
                    if target[a] >= 0 and rng.random() < 0.5:
                        z = target[a]
                    options = sorted(
                        (o for o in movers if o not in group),
                        key=lambda o: min(est(z, start[o]),
                                          est(z, target[o]) if target[o] >= 0
                                          else INF))[:4]
                    work += len(movers)
                group.append(rng.choice(options))
            rng.shuffle(group)

            chosen = []
            for b in group:
                own = route_of(cur, b)
                remember(b, own)
                route = own
                roll = rng.random()
                if roll < 0.35 and route_work <= 0.3 * (work - loop_start):
                    mark = work
                    found = new_route(cur, b, rng.random() < 0.25)
                    route_work += work - mark
                    if found is not None:
                        route = found
                        remember(b, route)
                elif roll < 0.6:
                    route = rng.choice(pool[b])
                chosen.append((b, route))
            heat = 2.0 * max(0.0, (stop - work) / budget)
            attempt(chosen, int(heat * rng.expovariate(1.0)))
            if best_cost < before:
                idle = 0

    # ---------- layered search for small tasks ----------
    solo, least, from_goal = [], [], []

    def prepare_tables():
        for b in range(B):
            g = target[b]
            if g < 0:
                solo.append(None)
                least.append(zeros)
                from_goal.append(zeros)
                continue
            table = [None] * N
            low = [INF] * N
            low[g] = 0
            table[g] = [0] * N
            queue = [(g, r) for r in region if r != g]
            for x, r in queue:
                row = table[x]
                k = row[r] + 1
                for u in pred[r]:
                    if row[u] == INF and u != x:
                        row[u] = k
                        queue.append((x, u))
                for z, p in lanes_into[x]:
                    if z == r:
                        if table[z] is None:
                            table[z] = [INF] * N
                            low[z] = k
                        if table[z][p] == INF:
                            table[z][p] = k
                            queue.append((z, p))
            solo.append(table)
            least.append(low)
            from_goal.append(distances(g, succ))

    configs = {}

    def config_info(P):
        todo = [b for b, g in goals if P[b] != g]
        pushes = 0
        rank = 0
        rows = []
        links = []
        for b in todo:
            x = P[b]
            if solo[b][x] is None:
                return (INF, INF, ())
            pushes += H[b][x]
            rank += least[b][x]
            rows.append((solo[b][x], least[b][x]))
            if len(todo) > 1:
                d = min([from_goal[o][x] for o in todo if o != b])
                links.append(max(0, min(d, 50) - 1))
        if links:
            rank += 0.6 * (sum(links) - max(links))
        return (pushes, rank, rows)

    def beam(width, max_states):
        """Return True if the search was exhaustive."""
        upper = min(best_cost, 1500)
        exact = best_cost <= 1500
        first = (tuple(start), robot)
        seen = {first: 0}
        layers = {0: [(0, first, None)]}
        answer = None
        expanded = 0
        g = -1
        while layers and g + 1 < upper:
            g += 1
            layer = layers.pop(g, None)
            if not layer:
                continue
            layer = [item for item in layer if seen[item[1]] == g]
            if len(layer) > width:
                exact = False
                layer.sort(key=lambda item: item[0])
                del layer[width:]
            expanded += len(layer)
            if expanded > max_states:
                exact = False
                break
            for _, (P, r), history in layer:
                dist = [-1] * N
                for x in P:
                    dist[x] = -2
                dist[r] = 0
                queue = [r]
                for u in queue:
                    k = dist[u] + 1
                    for v in succ[u]:
                        if dist[v] == -1:
                            dist[v] = k
                            queue.append(v)
                for b, x in enumerate(P):
                    low = least[b]
                    for p, y, _ in lanes[x]:
                        if dist[p] < 0 or dist[y] == -2:
                            continue
                        k = g + dist[p] + 1
                        if k + low[y] >= upper:
                            continue
                        Q = P[:b] + (y,) + P[b + 1:]
                        state = (Q, x)
                        if seen.get(state, INF) <= k:
                            continue
                        info = configs.get(Q)
                        if info is None:
                            info = configs[Q] = config_info(Q)
                        if k + info[0] >= upper:
                            continue
                        if not info[2]:
                            upper = k
                            answer = (history, b, (p, x, y))
                            continue
                        approach = INF
                        for row, base in info[2]:
                            d = row[x]
                            if k + d >= upper:
                                break
                            if d - base < approach:
                                approach = d - base
                        else:
                            seen[state] = k
                            layers.setdefault(k, []).append(
                                (info[1] + approach, state, (history, b, (p, x, y))))
        if answer is not None:
            pushes = []
            while answer is not None:
                answer, b, q = answer
                pushes.append((b, q))
            legs = merge(pushes[::-1])
            offer(legs, evaluate(legs))
        return exact

    # ---------- main ----------
    if B == 1:
        only = find_route(0, robot, set(), 1, INF)
        if only is not None:
            solution = merge([(0, q) for q in only])
            if evaluate(solution) < INF:
                return write(solution)

    def build(source):
        legs = construct(robot, start, target, floor, succ, pred, lanes,
                         lanes_into, H, source)
        offer(legs, evaluate(legs))

    build(None)
    small = B <= 8 and len(region) <= 230 and N <= 700
    if small:
        prepare_tables()
        if beam(25, 5000) and best is not None:
            return write(best)
    if best is None:
        for _ in range(8 if N < 1500 else 2):
            build(rng)
            if best is not None:
                break
    if best is None and small:
        beam(1000, 80000)
    if best is None:
        return []

    if best_cost > lower:
        improve(min(4500000, max(10000, (300 if small else 600) * B * best_cost)))
    if small and best_cost > lower:
        states = 200000 * min(B, 6) // (len(region) // 2 + 20 * B)
        previous = best_cost
        proven = beam(max(40, 3 * states // (2 * best_cost)), 2 * states)
        if not proven and best_cost < previous:
            improve(min(500000, 150 * B * best_cost))
    return write(best)
