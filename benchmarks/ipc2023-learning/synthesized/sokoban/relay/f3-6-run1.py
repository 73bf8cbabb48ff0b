from collections import namedtuple
from heapq import heappush, heappop

Route = namedtuple("Route", "actions box_end robot_end entry core cells")


def generate_solution(objects, init, goal):
    INF = 10 ** 9
    PENALTY = 1000
    EMPTY = frozenset()

    # ---------- 1. set up ----------
    names = []
    index = {}

    def cell(name):
        if name not in index:
            index[name] = len(names)
            names.append(name)
        return index[name]

    robot = None
    pos = {}
    floor = set()
    edges = []
    for f in sorted(init):
        if f[0] == "at-robot":
            robot = cell(f[1])
        elif f[0] == "at":
            pos[f[1]] = cell(f[2])
            floor.add(pos[f[1]])
        elif f[0] == "clear":
            floor.add(cell(f[1]))
        elif f[0] == "adjacent":
            edges.append((cell(f[1]), cell(f[2]), f[3]))

    target = {}
    for f in goal:
        if f[0] == "at" and f[1] in pos:
            target[f[1]] = cell(f[2])

    if robot is None:
        return []

    n_cells = len(names)
    boxes = sorted(pos)
    succ = [[] for _ in range(n_cells)]
    pred = [[] for _ in range(n_cells)]
    out = [[] for _ in range(n_cells)]
    direction = {}
    edges = [(u, v, d) for u, v, d in edges
             if u != v and v in floor and (u in floor or u == robot)]
    for u, v, d in edges:
        out[u].append((v, d))
        if (u, v) not in direction:
            direction[(u, v)] = d
            succ[u].append(v)
            pred[v].append(u)

    lanes = [[] for _ in range(n_cells)]
    lanes_into = [[] for _ in range(n_cells)]
    for p, x, d in edges:
        for y, e in out[x]:
            if e == d:
                lanes[x].append((p, y, d))
                lanes_into[y].append((x, p))
    push_pred = [[x for x, _ in entries] for entries in lanes_into]

    def distances(source, graph):
        dist = [INF] * n_cells
        dist[source] = 0
        queue = [source]
        for u in queue:
            k = dist[u] + 1
            for v in graph[u]:
                if dist[v] == INF:
                    dist[v] = k
                    queue.append(v)
        return dist

    zeros = [0] * n_cells
    H = {b: distances(target[b], push_pred) if b in target else zeros
         for b in boxes}

    used = set()
    corridor = {}
    reserve = []

    def waiting(P):
        return [b for b in boxes if b in target and P[b] != target[b]]

    # ---------- 4. WALK ----------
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

    def walk(s, t, box_cell, blocked, costly):
        """Return (cells from s to t, cost), or None."""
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

    # ---------- 5. ROUTE ----------
    def build_route(b, node, link):
        box_end, robot_end = node
        steps = []
        while node in link:
            prev, path, d = link[node]
            steps.append((path, node[1], node[0], d))
            node = prev
        steps.reverse()
        actions = []
        core = set()
        cells = []
        for i, (path, x, y, d) in enumerate(steps):
            for u, v in zip(path, path[1:]):
                actions.append(("move", names[u], names[v], direction[(u, v)]))
            p = path[-1]
            actions.append(("push", names[p], names[x], names[y], d, b))
            cells.extend(path)
            cells.extend((x, y))
            if i > 0:
                core.update(path)
            core.update((p, x, y))
        return Route(actions, box_end, robot_end, steps[0][0][-1], core,
                     list(dict.fromkeys(cells)))

    def route(b, x0, r0, targets, blocked, costly, banned):
        h = H[b]
        if h[x0] == INF or not targets:
            return None
        w = 0
        if b in target and len(targets) == 1 and target[b] in targets:
            w = 3
            g = target[b]
            if g in blocked:
                return None
            if not any(x not in blocked and p not in blocked
                       and (g, x) not in banned for x, p in lanes_into[g]):
                return None
        start = (x0, r0)
        cost = {start: 0}
        link = {}
        settled = set()
        heap = [(w * h[x0], 0, start)]
        counter = 0
        while heap:
            node = heappop(heap)[2]
            if node in settled:
                continue
            settled.add(node)
            x, r = node
            if x in targets and node != start and node not in banned:
                return build_route(b, node, link)
            base = cost[node]
            for p, y, d in lanes[x]:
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
                    link[nxt] = (node, found[0], d)
                    counter += 1
                    heappush(heap, (k + w * h[y], counter, nxt))
        return None

    # ---------- 6. STUCK ----------
    def stuck(P, r):
        left = sorted(waiting(P), key=lambda c: H[c][P[c]])
        if not left:
            return []
        obst = set(P.values())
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

    # ---------- 7. SELECT ----------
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
            P = dict(pos)
            P[b] = R.box_end
            n = len(stuck(P, R.robot_end))
            if n <= limit:
                return b, R
            reserve.append((n, b, R))
        return None

    # ---------- 8. UNBLOCK ----------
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

    # ---------- 2. main loop ----------
    def choose(todo):
        reserve.clear()
        S = stuck(pos, robot)
        n = len(S)
        for c in S:
            found = unblock(c, n - 1, n)
            if found is not None:
                return found
        dist = distances(robot, succ)
        order = sorted(todo, key=lambda o: dist[pos[o]])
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
        best = min(reserve, key=lambda e: (e[0],
                                           e[2].box_end != target.get(e[1]),
                                           len(e[2].actions)))
        return best[1], best[2]

    plan = []
    for _ in range(200 + 20 * len(boxes)):
        todo = waiting(pos)
        if not todo:
            break
        choice = choose(todo)
        if choice is None:
            break
        box, chosen = choice
        used.add(used_key(box, chosen))
        plan.extend("(" + " ".join(a) + ")" for a in chosen.actions)
        pos[box] = chosen.box_end
        robot = chosen.robot_end
        corridor.pop(box, None)

    return plan
