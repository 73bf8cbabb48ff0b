import heapq
import random
from bisect import bisect_left
from collections import defaultdict, deque

MOVE, CHANGE, PAINT = 0, 1, 2


# ----------------------------------------------------------------------
# The general strategy, used as a fallback
# ----------------------------------------------------------------------

class _Stuck(Exception):
    pass


def _build(init, goal, ignore_robots_on_clear, plan):
    adj = defaultdict(dict)
    above, below = {}, {}
    has = defaultdict(set)
    available, clear = set(), set()
    placements = []
    for f in sorted(init):
        p = f[0]
        if p in ("up", "down", "left", "right"):
            y, x = f[1], f[2]
            adj[x][y] = "move_" + p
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

    def move(r, y):
        x = pos[r]
        plan.append(f"({adj[x][y]} {r} {x} {y})")
        pos[r] = y
        del occ[x]
        occ[y] = r
        clear.add(x)
        clear.discard(y)

    def levels(c, allowed, prev):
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


def _old(init, goal):
    """Return (plan, whether it is complete)."""
    plan = []
    for ignore in (False, True):
        plan = []
        try:
            _build(init, goal, ignore, plan)
            return plan, True
        except _Stuck:
            continue
    return plan, False


# ----------------------------------------------------------------------
# Recognising a regular task. A cell is row * W + column.
# ----------------------------------------------------------------------

def _recognise(objects, init, goal):
    tiles = {o for o, t in objects if t == "tile"}
    rel = {"up": {}, "down": {}, "left": {}, "right": {}}
    has = defaultdict(list)
    available, clear = set(), set()
    placements = []
    for f in init:
        p = f[0]
        if p in rel:
            if f[2] in rel[p]:
                return None
            rel[p][f[2]] = f[1]
        elif p == "clear":
            clear.add(f[1])
        elif p == "robot-at":
            placements.append((f[1], f[2]))
        elif p == "robot-has":
            has[f[1]].append(f[2])
        elif p == "available-color":
            available.add(f[1])
    up, down, left, right = rel["up"], rel["down"], rel["left"], rel["right"]

    corners = [t for t in tiles if t not in down and t not in left]
    if len(corners) != 1:
        return None
    names = [corners[0]]
    while names[-1] in right:
        names.append(right[names[-1]])
        if len(names) > len(tiles):
            return None
    W = len(names)
    if len(tiles) % W:
        return None
    H = len(tiles) // W - 1
    if H < 1:
        return None
    N = H * W
    for x in range(N):
        t = up.get(names[x])
        if t is None:
            return None
        names.append(t)
    if set(names) != tiles:
        return None
    for x, t in enumerate(names):
        c = x % W
        if (up.get(t) != (names[x + W] if x < N else None)
                or down.get(t) != (names[x - W] if x >= W else None)
                or left.get(t) != (names[x - 1] if c else None)
                or right.get(t) != (names[x + 1] if c < W - 1 else None)):
            return None
    index = {t: x for x, t in enumerate(names)}

    need = [None] * N  # color to be painted from each standing cell
    for f in goal:
        if f in init:
            continue
        if f[0] != "painted" or f[2] not in available:
            return None
        x = index.get(f[1], -1) - W
        if x < 0 or need[x] is not None:
            return None
        need[x] = f[2]
    if None in need:
        return None

    k = len(placements)
    occupied = {t for _, t in placements}
    if not 1 <= k <= W or len(occupied) != k:
        return None
    if len({r for r, _ in placements}) != k:
        return None
    if any(len(has[r]) != 1 or t not in index for r, t in placements):
        return None
    if any(t not in clear and t not in occupied for t in names):
        return None
    placements.sort(key=lambda p: index[p[1]])
    robots = [r for r, _ in placements]
    start = [index[t] for _, t in placements]
    colors = [has[r][0] for r in robots]
    return H, W, names, need, robots, start, colors


# ----------------------------------------------------------------------
# Covering intervals
# ----------------------------------------------------------------------

def _order(a, b, s, e):
    """All columns of [a, b], from s to e, with hops of at most 2."""
    if a == b:
        return [a]
    flip = s > e
    if flip:
        s, e = e, s
    out = list(range(s, a - 1, -2))
    out.extend(reversed(range(s - 1, a - 1, -2)))
    out.extend(range(s + 1, e))
    out.extend(range(e + 1, b + 1, 2))
    out.extend(reversed(range(e, b + 1, 2)))
    if flip:
        out.reverse()
    return out


def _option(b, p, m, d):
    """Best (waste, |e - d|, s, e) for the interval [0, b], or ()."""
    best = ()
    for e in (d, d - 1, d + 1, d - 2, d + 2):
        if e < 0 or e > b:
            continue
        x = abs(e - d)
        for s in (p, p - 1, p + 1, p - 2, p + 2):
            if s < 0 or s > b:
                continue
            if b:
                if s == e:
                    continue
                if abs(s - e) == 1 and 0 < s < b and 0 < e < b:
                    continue
            y = abs(s - p)
            waste = y + ((y + m) & 1) - m + 2 * (x // 2)
            if waste == 0:
                return (0, x, s, e)
            if not best or waste < best[0]:
                best = (waste, x, s, e)
    return best


def _simple(ps, W):
    out = []
    n = len(ps)
    for i, p in enumerate(ps):
        a = p if i else 0
        b = ps[i + 1] - 1 if i + 1 < n else W - 1
        out.append((a, b, p, b if p != b else a))
    return out


def _assign(ends, blocked, W):
    free = [c for c in range(W) if c not in blocked]
    out = []
    lo = 0
    n = len(ends)
    for i, e in enumerate(ends):
        hi = len(free) - (n - i)
        j = min(max(bisect_left(free, e), lo), hi)
        if j > lo and abs(free[j - 1] - e) <= abs(free[j] - e):
            j -= 1
        out.append(free[j])
        lo = j + 1
    return out


def _plan_row(ps, ms, blocked, pen, W, memo, work):
    n = len(ps)
    # state: (waste, penalty, b, d, a, s, e, previous state)
    states = [(0, 0.0, -1, -1, 0, 0, 0, None)]
    count = 0
    for i, p in enumerate(ps):
        m = ms[i]
        if i + 1 < n:
            q = ps[i + 1]
            ends = sorted({b for b in (p, p + 1, q - 2, q - 1) if p <= b < q})
        else:
            ends = [W - 1]
        by_a = {}
        for st in states:
            by_a.setdefault(st[2] + 1, []).append(st)
        ranked = sorted((pen[d], abs(d - p), d)
                        for d in range(min(by_a) + 1, ends[-1])
                        if d not in blocked)
        count += len(ranked)
        new = {}
        for a, group in by_a.items():
            group.sort(key=lambda z: (z[0], z[1]))
            for b in ends:
                cands = []
                for _, _, d in ranked:
                    if a < d < b:
                        cands.append(d)
                        if len(cands) == 5:
                            break
                for d in ((a, a - 1, b + 1) if a == b else (a, b, a - 1, b + 1)):
                    if 0 <= d < W and d not in blocked:
                        cands.append(d)
                count += len(cands) + 2
                for d in cands:
                    for st in group:
                        if st[3] < d:
                            break
                    else:
                        continue
                    key = (b - a, p - a, m, d - a)
                    opt = memo.get(key)
                    if opt is None:
                        opt = memo[key] = _option(*key)
                    if not opt:
                        continue
                    waste = st[0] + opt[0]
                    penalty = st[1] + pen[d] + (0.05 if opt[1] else 0.0)
                    cls = (b, d - b if d >= b else -1)
                    cur = new.get(cls)
                    if (cur is None or waste < cur[0]
                            or (waste == cur[0] and penalty < cur[1])):
                        new[cls] = (waste, penalty, b, d, a,
                                    opt[2] + a, opt[3] + a, st)
        if not new:
            work[0] += count
            return None
        states = list(new.values())
    work[0] += count
    st = min(states, key=lambda z: (z[0], z[1]))
    parts, drops = [], []
    while st[7] is not None:
        parts.append((st[4], st[2], st[5], st[6]))
        drops.append(st[3])
        st = st[7]
    parts.reverse()
    drops.reverse()
    return parts, drops


# ----------------------------------------------------------------------
# The sweep
# ----------------------------------------------------------------------

def _neighbours(x, W, limit):
    out = []
    if x + W < limit:
        out.append(x + W)
    if x >= W:
        out.append(x - W)
    if x % W:
        out.append(x - 1)
    if x % W < W - 1:
        out.append(x + 1)
    return out


def _extra(x, color, H, W, need):
    """Additional cost of climbing from x to row H - 1."""
    r, c = divmod(x, W)
    return (H - 1 - r) + (color != need[(H - 1) * W + c]) - (color != need[x])


def _sweep(H, W, need, start, colors, rng, memo, work):
    N = H * W
    k = len(start)
    pos = list(start)
    col = list(colors)
    steps = []

    def step(i, y):
        steps.append((MOVE, i, pos[i], y))
        pos[i] = y

    def walk(i, y):
        while pos[i] < y:
            step(i, pos[i] + 1)
        while pos[i] > y:
            step(i, pos[i] - 1)

    def in_row(r):
        lo, hi = r * W, (r + 1) * W
        return sorted((i for i in range(k) if lo <= pos[i] < hi),
                      key=pos.__getitem__)

    def drop(r, ids, targets):
        straight, lefts, rights = [], [], []
        for i, d in zip(ids, targets):
            y = r * W + d
            if y == pos[i]:
                straight.append((i, y))
            elif y < pos[i]:
                lefts.append((i, y))
            else:
                rights.append((i, y))
        for i, y in straight + lefts + rights[::-1]:
            walk(i, y)
            step(i, y - W)

    # Free first steps of robots whose color does not match
    if rng is not None:
        prob = rng.choice((0.0, 0.15, 0.5))
        if prob:
            occupied = set(pos)
            ids = list(range(k))
            rng.shuffle(ids)
            for i in ids:
                x = pos[i]
                if x < N and col[i] != need[x] and rng.random() < prob:
                    options = [y for y in _neighbours(x, W, N) if y not in occupied]
                    if options:
                        y = rng.choice(options)
                        occupied.discard(x)
                        occupied.add(y)
                        step(i, y)

    top = in_row(H)
    if top:
        blocked = {pos[i] % W for i in in_row(H - 1)}
        drop(H, top, _assign([pos[i] % W for i in top], blocked, W))

    if not in_row(H - 1):
        highest = {}
        for i in sorted(range(k), key=pos.__getitem__):
            highest[pos[i] % W] = i
        climber = min(
            highest.values(),
            key=lambda j: (_extra(pos[j], col[j], H, W, need),
                           rng.random() if rng is not None else -pos[j]))
        while pos[climber] < N - W:
            step(climber, pos[climber] + W)

    for r in range(H - 1, -1, -1):
        base = r * W
        ids = in_row(r)
        ps = [pos[i] - base for i in ids]
        drops = None
        if r == 0:
            parts = _simple(ps, W)
        else:
            blocked = set()
            pen = [0.0] * W
            for x in pos:
                if x < base:
                    rr, c = divmod(x, W)
                    if rr == r - 1:
                        blocked.add(c)
                    else:
                        pen[c] = max(pen[c], 1.0 / (r - rr))
            if rng is not None:
                pen = [v + 0.3 * rng.random() for v in pen]
            ms = [int(col[i] != need[pos[i]]) for i in ids]
            res = _plan_row(ps, ms, blocked, pen, W, memo, work)
            if res is not None:
                parts, drops = res
            else:
                parts = _simple(ps, W)
                drops = _assign([part[3] for part in parts], blocked, W)
        for i, part in zip(ids, parts):
            for c in _order(*part):
                x = base + c
                walk(i, x)
                if col[i] != need[x]:
                    steps.append((CHANGE, i, col[i], need[x]))
                    col[i] = need[x]
                steps.append((PAINT, i, x, need[x]))
        if drops is not None:
            drop(r, ids, drops)

    work[0] += len(steps)
    return steps


# ----------------------------------------------------------------------
# Bounded A* for tiny tasks
# ----------------------------------------------------------------------

def _astar(H, W, need, start, colors, bound):
    total = (H + 1) * W
    nbrs = [_neighbours(x, W, total) for x in range(total)]
    row = [x // W for x in range(total)]
    column = [x % W for x in range(total)]
    palette = sorted(set(need))

    def estimate(hts, bots):
        rest = sum(hts)
        if rest == 0:
            return 0
        h1, h2 = rest, 3 * rest
        for x, c in bots:
            h1 += row[x]
            if row[x] < hts[column[x]]:
                h2 -= 2 if need[x] == c else 1
            else:
                for y in nbrs[x]:
                    if row[y] < hts[column[y]] and need[y] == c:
                        h2 -= 1
                        break
        return h1 if h1 > h2 else h2

    first = ((H,) * W, tuple(sorted(zip(start, colors))))
    info = {first: (0, None, None)}
    heap = [(estimate(*first), 0, 0, first)]
    serial = 0
    expansions = 0
    while heap and expansions < 4000:
        _, neg, _, state = heapq.heappop(heap)
        g = -neg
        if info[state][0] < g:
            continue
        hts, bots = state
        if not any(hts):
            actions = []
            while info[state][1] is not None:
                actions.append(info[state][2])
                state = info[state][1]
            at = {x: i for i, x in enumerate(start)}
            steps = []
            for kind, x, u, v in reversed(actions):
                i = at[x]
                steps.append((kind, i, u, v))
                if kind == MOVE:
                    del at[x]
                    at[v] = i
            return steps
        expansions += 1
        occupied = {x for x, _ in bots}
        succ = []
        for j, (x, c) in enumerate(bots):
            others = bots[:j] + bots[j + 1:]
            cx = column[x]
            if hts[cx] == row[x] + 1 and need[x] == c and x + W not in occupied:
                lower = hts[:cx] + (row[x],) + hts[cx + 1:]
                succ.append(((lower, bots), (PAINT, x, x, c)))
            for y in nbrs[x]:
                if y not in occupied and row[y] <= hts[column[y]]:
                    moved = tuple(sorted(others + ((y, c),)))
                    succ.append(((hts, moved), (MOVE, x, x, y)))
            for c2 in palette:
                if c2 != c:
                    changed = bots[:j] + ((x, c2),) + bots[j + 1:]
                    succ.append(((hts, changed), (CHANGE, x, c, c2)))
        g += 1
        for nxt, action in succ:
            known = info.get(nxt)
            if known is not None and known[0] <= g:
                continue
            f = g + estimate(*nxt)
            if f >= bound:
                continue
            info[nxt] = (g, state, action)
            serial += 1
            heapq.heappush(heap, (f, -g, serial, nxt))
    return None


# ----------------------------------------------------------------------
# Main procedure
# ----------------------------------------------------------------------

def generate_solution(objects, init, goal):
    init = set(init)
    if all(f in init for f in goal):
        return []
    task = _recognise(objects, init, goal)
    if task is None:
        return _old(init, goal)[0]
    H, W, names, need, robots, start, colors = task
    N = H * W

    shades = (set(), set())
    for x in range(N):
        shades[(x // W + x % W) & 1].add(need[x])
    checker = len(shades[0]) <= 1 and len(shades[1]) <= 1 and shades[0] != shades[1]

    if checker:
        lb = 3 * N
        for x, c in zip(start, colors):
            if x < N:
                lb += (c != need[x]) - 2
            else:
                lb += (c != need[x - W]) - 1
        if max(start) < N - W:
            lb += min(_extra(x, c, H, W, need) for x, c in zip(start, colors))
    else:
        lb = N

    memo = {}
    work = [0]
    best = _sweep(H, W, need, start, colors, None, memo, work)
    if len(best) > lb:
        rng = random.Random(12345)
        limit = min(1000000, 4000 * N)
        for _ in range(150):
            if len(best) <= lb or work[0] > limit:
                break
            steps = _sweep(H, W, need, start, colors, rng, memo, work)
            if len(steps) < len(best):
                best = steps

    if len(best) > lb and checker and N <= 16:
        steps = _astar(H, W, need, start, colors, len(best))
        if steps is not None and len(steps) < len(best):
            best = steps

    if len(best) > lb and (N <= 400 or not checker):
        plan, complete = _old(init, goal)
        if complete and len(plan) < len(best):
            return plan

    plan = []
    for kind, i, u, v in best:
        r = robots[i]
        if kind == MOVE:
            if v - u == W:
                name = "move_up"
            elif u - v == W:
                name = "move_down"
            elif v > u:
                name = "move_right"
            else:
                name = "move_left"
            plan.append(f"({name} {r} {names[u]} {names[v]})")
        elif kind == CHANGE:
            plan.append(f"(change_color {r} {u} {v})")
        else:
            plan.append(f"(paint_up {r} {names[u + W]} {names[u]} {v})")
    return plan
