import heapq
import random
import time
from collections import deque

NAMES = ("up", "down", "left", "right")  # the opposite of d is d ^ 1
VECTORS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def shift(mask, k):
    return mask << k if k >= 0 else mask >> -k


def side_connections(floor, D, root):
    """conn[a][b]: cells whose sides a and b stay connected around a box."""
    disc = {root: 0}
    low = {root: 0}
    parent = {root: None}
    order = []
    stack = [(root, iter(D))]
    while stack:
        u, it = stack[-1]
        for d in it:
            v = u + d
            if v not in floor:
                continue
            if v not in disc:
                number = len(disc)
                disc[v] = low[v] = number
                parent[v] = u
                order.append(v)
                stack.append((v, iter(D)))
                break
            low[u] = min(low[u], disc[v])
        else:
            stack.pop()
            if stack:
                p = parent[u]
                low[p] = min(low[p], low[u])
    block = {}
    for v in order:
        p = parent[v]
        block[v] = v if low[v] >= disc[p] else block[p]
    conn = [[0] * 4 for _ in range(4)]
    for u in floor:
        labels = []
        for a in range(4):
            v = u + D[a]
            if v in floor:
                labels.append((a, block[v if disc[v] > disc[u] else u]))
        bit = 1 << u
        for a, x in labels:
            for b, y in labels:
                if x == y:
                    conn[a][b] |= bit
    return conn


def get_plan(objects, init, goal):
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return []
    deadline = time.time() + 40
    rng = random.Random(1)

    # ---------- rebuild the grid from the adjacency facts ----------
    adj, box_at, clear = {}, {}, set()
    robot_name = None
    for f in init:
        if f[0] == "adjacent":
            adj.setdefault(f[1], []).append((f[2], NAMES.index(f[3])))
        elif f[0] == "at":
            box_at[f[1]] = f[2]
        elif f[0] == "clear":
            clear.add(f[1])
        elif f[0] == "at-robot":
            robot_name = f[1]
    usable = clear | set(box_at.values())
    coord = {robot_name: (0, 0)}
    entry = {}
    queue = deque([robot_name])
    while queue:
        u = queue.popleft()
        for v, d in sorted(adj.get(u, ())):
            if v in usable and v not in coord:
                coord[v] = (coord[u][0] + VECTORS[d][0], coord[u][1] + VECTORS[d][1])
                entry[v] = d ^ 1
                queue.append(v)
    r0 = min(r for r, c in coord.values())
    c0 = min(c for r, c in coord.values())
    W = max(c for r, c in coord.values()) - c0 + 3
    cell = {v: (r - r0 + 1) * W + c - c0 + 1 for v, (r, c) in coord.items()}
    name = {c: v for v, c in cell.items()}
    floor = set(name)
    FLOOR = sum(1 << c for c in floor)
    D = (-W, W, -1, 1)
    robot0 = cell[robot_name]
    boxes = sorted(b for b in box_at if box_at[b] in cell)
    n = len(boxes)
    wanted = {g[1]: g[2] for g in goal if g[0] == "at"}
    target = [cell.get(wanted.get(b)) for b in boxes]
    robot_goal = next((cell.get(g[1]) for g in goal if g[0] == "at-robot"), None)
    required = [i for i in range(n) if target[i] is not None]
    conn = side_connections(floor, D, robot0)

    # ---------- push-distance tables, stored as bit planes ----------
    def build_table(t):
        front = [(1 << t) & conn[s][s] for s in range(4)]
        alive = front[:]
        planes = [[] for _ in range(4)]
        k = 0
        while any(front):
            k += 1
            pre = [shift(front[s], D[s]) for s in range(4)]
            bits = [j for j in range(k.bit_length()) if k >> j & 1]
            for a in range(4):
                m = 0
                for b in range(4):
                    m |= pre[b] & conn[a][b]
                m ^= m & alive[a]
                front[a] = m
                alive[a] |= m
                if len(planes[a]) < k.bit_length():
                    planes[a].append(0)
                for j in bits:
                    planes[a][j] |= m
        return alive, planes, {}

    tables = {i: build_table(target[i]) for i in required}

    def dist(i, c, s):
        """Pushes needed by box i on c with the robot on side s (-1: dead)."""
        if target[i] is None or target[i] == c:
            return 0
        alive, planes, cache = tables[i]
        v = cache.get(c * 4 + s)
        if v is None:
            if alive[s] >> c & 1:
                v = sum((p >> c & 1) << j for j, p in enumerate(planes[s]))
            else:
                v = -1
            cache[c * 4 + s] = v
        return v

    def flood(r, free, need=None):
        m = 1 << r
        free |= m
        while True:
            if need is not None and m & need == need:
                return m
            x = (m | ((free + m) ^ free) | m >> 1 | m << W | m >> W) & free
            if x == m:
                return m
            m = x

    def frozen(c, occ):
        group = {c}
        todo = [c]
        for u in todo:
            for d in D:
                v = u + d
                if v in occ and v not in group:
                    group.add(v)
                    todo.append(v)
        changed = True
        while changed:
            changed = False
            for u in list(group):
                for d in (1, W):
                    if (u + d in floor and u - d in floor
                            and u + d not in group and u - d not in group):
                        if u == c:
                            return False
                        group.discard(u)
                        changed = True
                        break
        return any(target[occ[u]] not in (None, u) for u in group)

    def acceptable(pos, r, strict):
        rest = [i for i in required if pos[i] != target[i]]
        if not rest:
            if robot_goal is None:
                return True
            need = 1 << robot_goal
            return bool(flood(r, FLOOR ^ sum(1 << c for c in pos), need) & need)
        if not strict:
            return True
        free = FLOOR
        for i in required:
            if pos[i] == target[i]:
                free ^= 1 << pos[i]
        need = 0
        for i in rest:
            need |= (1 << pos[i]) | (1 << target[i])
        need &= free
        return flood(r, free, need) & need == need

    # A state is (box cells, robot side for each box, robot cell).
    def search(state, movable, must, limit, strict, weight=3):
        pos, sides, robot = state
        mset = set(movable)
        fixed = {pos[i]: i for i in range(n) if i not in mset}
        base = FLOOR ^ sum(1 << c for c in fixed)
        ws = [weight if i in must else 0 for i in movable]
        hs = tuple(w * max(0, dist(i, pos[i], sides[i])) for i, w in zip(movable, ws))
        single = len(movable) == 1
        start = tuple(pos[i] for i in movable)
        heap = [(sum(hs), sum(hs), 0, 0, start, hs, robot, None)]
        seen = set()
        regions = {}
        count = 0
        while heap and limit > 0:
            _, h, _, g, ps, hs, r, trail = heapq.heappop(heap)
            if not single and any(m >> r & 1 for m in regions.get(ps, ())):
                continue
            limit -= 1
            if limit % 512 == 0 and time.time() > deadline:
                return None
            if h == 0:
                full = list(pos)
                for i, c in zip(movable, ps):
                    full[i] = c
                if acceptable(full, r, strict):
                    pushes = []
                    while trail is not None:
                        trail, i, d = trail
                        pushes.append((i, d))
                    pushes.reverse()
                    new_sides = list(sides)
                    for i, d in pushes:
                        new_sides[i] = d ^ 1
                    return (full, new_sides, r), pushes
            occ = dict(fixed)
            free = base
            for i, c in zip(movable, ps):
                occ[c] = i
                free ^= 1 << c
            options = []
            need = 0
            for k, c in enumerate(ps):
                for d in range(4):
                    t, b = c + D[d], c - D[d]
                    if t in floor and b in floor and t not in occ and b not in occ:
                        v = dist(movable[k], t, d ^ 1)
                        if v < 0:
                            continue
                        if single:
                            if (t, c) in seen:
                                continue
                            need |= 1 << b
                        options.append((k, c, d, t, b, v))
            reach = flood(r, free, need if single else None)
            if not single:
                regions.setdefault(ps, []).append(reach)
            for k, c, d, t, b, v in options:
                if not reach >> b & 1:
                    continue
                i = movable[k]
                del occ[c]
                occ[t] = i
                dead = frozen(t, occ)
                del occ[t]
                occ[c] = i
                if dead:
                    continue
                if single:
                    seen.add((t, c))
                v *= ws[k]
                nh = h - hs[k] + v
                count += 1
                heapq.heappush(heap, (
                    g + 1 + nh, nh, count, g + 1,
                    ps[:k] + (t,) + ps[k + 1:], hs[:k] + (v,) + hs[k + 1:],
                    c, (trail, i, d)))
        return None

    def walk(a, b, box, occ, soft):
        """Path from a to b; if soft, other boxes can be crossed at a cost."""
        br, bc = divmod(b, W)
        best = {a: 0}
        prev = {}
        heap = [(0, 0, a)]
        while heap:
            _, g, u = heapq.heappop(heap)
            g = -g
            if g > best[u]:
                continue
            if u == b:
                path = []
                while u != a:
                    path.append(u)
                    u = prev[u]
                return path[::-1]
            for d in D:
                v = u + d
                if v not in floor or v == box:
                    continue
                ng = g + 1
                if v in occ:
                    if not soft:
                        continue
                    ng += 25
                if v not in best or ng < best[v]:
                    best[v] = ng
                    prev[v] = u
                    f = ng + abs(v // W - br) + abs(v % W - bc)
                    heapq.heappush(heap, (f, -ng, v))
        return None

    def blockers(state, i):
        """The boxes that lie on an ideal route of box i."""
        pos, sides, r = state
        occ = {c: j for j, c in enumerate(pos) if j != i}
        c, s = pos[i], sides[i]
        found = set()
        while c != target[i]:
            h = dist(i, c, s)
            options = []
            for d in range(4):
                t = c + D[d]
                if (t in floor and conn[s][d ^ 1] >> c & 1
                        and dist(i, t, d ^ 1) == h - 1):
                    cost = (t in occ) + (c - D[d] in occ) + rng.random()
                    options.append((cost, d))
            if not options:
                break
            d = min(options)[1]
            path = walk(r, c - D[d], c, occ, True) or []
            r, c, s = c, c + D[d], d ^ 1
            found.update(occ[u] for u in path + [c] if u in occ)
        return found

    def deliver(state, i, hard, effort, strict):
        result = search(state, [i], {i}, 600 * effort, strict)
        if result or not hard:
            return result
        pos = state[0]
        group = blockers(state, i) | {i}
        for stage in range(2):
            if stage:
                old = len(group)
                spots = [pos[j] for j in group] + [target[i]]
                for j in range(n):
                    if any(abs(pos[j] // W - c // W) + abs(pos[j] % W - c % W) <= 2
                           for c in spots):
                        group.add(j)
                if len(group) == old:
                    break
            if len(group) > 1:
                must = {j for j in group if j == i or pos[j] == target[j]}
                result = search(state, sorted(group), must, 600 * effort, strict)
                if result:
                    return result
        return None

    pos0 = [cell[box_at[b]] for b in boxes]
    state0 = (pos0, [entry.get(box_at[b], 0) for b in boxes], robot0)

    def render(pushes):
        plan = []
        pos = pos0[:]
        occ = set(pos)
        r = robot0

        def go(a, b):
            for v in walk(a, b, None, occ, False) or []:
                plan.append(f"(move {name[a]} {name[v]} {NAMES[D.index(v - a)]})")
                a = v

        for i, d in pushes:
            c = pos[i]
            b, t = c - D[d], c + D[d]
            go(r, b)
            plan.append(f"(push {name[b]} {name[c]} {name[t]} {NAMES[d]} {boxes[i]})")
            occ.remove(c)
            occ.add(t)
            pos[i] = t
            r = c
        if robot_goal is not None:
            go(r, robot_goal)
        return plan

    # ---------- deliver the boxes, learning a good order ----------
    priority = [0.0] * n
    everything = list(range(n))
    required_set = set(required)
    attempt = 0
    pushes = []
    while time.time() < deadline:
        effort = 1 + attempt // 5
        strict = attempt % 4 != 3
        order = sorted(required, key=lambda i: (-priority[i], rng.random()))
        state, pushes = state0, []
        hard = False
        while time.time() < deadline:
            progress = False
            for i in order:
                if state[0][i] == target[i]:
                    continue
                eager = priority[i] > 0 and attempt % 3 != 1
                result = deliver(state, i, hard or eager, effort, strict)
                if result:
                    state = result[0]
                    pushes += result[1]
                    progress = True
            if all(state[0][i] == target[i] for i in required):
                return render(pushes)
            if not progress:
                if hard:
                    break
                hard = True
        stuck = [i for i in required if state[0][i] != target[i]]
        for i in stuck:
            priority[i] += 0.5 + rng.random()

        # Last resort: best-first search over the pushes of several boxes.
        group = set(stuck)
        for i in stuck:
            group |= blockers(state, i)
        if len(group) <= 10:
            result = search(state, sorted(group), required_set,
                            1000 * effort, False, 5)
            if result:
                return render(pushes + result[1])
        if n <= 20 and attempt % 4 == 1:
            limit = min(400000, 40000 << min(attempt // 4, 10))
            if n > 5:
                limit = limit * 2 // n
            result = search(state0, everything, required_set, limit, False, 6)
            if result:
                return render(result[1])
        attempt += 1
        if attempt % 12 == 0:
            priority = [p * 0.3 * rng.random() for p in priority]
    return render(pushes)
