import heapq
import math
import random
from collections import defaultdict, deque
from functools import lru_cache
from types import SimpleNamespace

SOIL = "communicated_soil_data"
ROCK = "communicated_rock_data"
IMAGE = "communicated_image_data"
INF = 10 ** 8
LIMIT = 12_000_000


class _OutOfWork(Exception):
    pass


class _Lazy(dict):
    """A dictionary that computes missing values."""

    def __init__(self, function):
        super().__init__()
        self.function = function

    def __missing__(self, key):
        value = self[key] = self.function(key)
        return value


class _Route:
    __slots__ = ("stops", "cost", "union", "slots", "gaps", "savings")


class _Solution:
    __slots__ = ("routes", "missing", "carried", "bonus", "value")

    def __init__(self, routes):
        self.routes = list(routes)


def _distances(adj, sources):
    dist = {s: 0 for s in sources}
    queue = deque(dist)
    while queue:
        a = queue.popleft()
        for b in adj.get(a, ()):
            if b not in dist:
                dist[b] = dist[a] + 1
                queue.append(b)
    return dist


def _path(adj, start, targets):
    """Waypoints after start on a shortest path to the nearest target."""
    parent = {start: None}
    queue = deque([start])
    while queue:
        a = queue.popleft()
        if a in targets:
            path = []
            while a != start:
                path.append(a)
                a = parent[a]
            return path[::-1]
        for b in adj.get(a, ()):
            if b not in parent:
                parent[b] = a
                queue.append(b)
    raise ValueError("no path")


def _bits(mask):
    result = []
    while mask:
        low = mask & -mask
        result.append(low.bit_length() - 1)
        mask ^= low
    return result


def _hit(layers, mask):
    for k, m in layers:
        m &= mask
        if m:
            return k, m
    return INF, 0


def _match(masks, free):
    """Maximum matching of masks (subsets of free) to bits.
    Returns (bit or 0 for each mask, unmatched bits, steps)."""
    got = [0] * len(masks)
    owner = {}
    waiting = []
    steps = len(masks)
    for i, m in enumerate(masks):
        m &= free
        if m:
            bit = m & -m
            free ^= bit
            got[i] = bit
            owner[bit.bit_length()] = i
            if not free:
                break
        elif masks[i]:
            waiting.append(i)
    dead = 0
    for i in waiting:
        if not free:
            break
        seen = dead
        queue = [i]
        parent = {}
        bit = 0
        u = i
        for u in queue:
            m = masks[u] & free
            if m:
                bit = m & -m
                break
            m = masks[u] & ~seen
            seen |= m
            while m:
                low = m & -m
                m ^= low
                v = owner[low.bit_length()]
                parent[v] = u
                queue.append(v)
        steps += len(queue)
        if not bit:
            dead = seen
            continue
        free ^= bit
        while True:
            old = got[u]
            got[u] = bit
            owner[bit.bit_length()] = u
            if u == i:
                break
            bit = old
            u = parent[u]
    return got, free, steps


def _communicate(r, g, x, link):
    l, y = link[x]
    if g[0] == SOIL:
        return ("communicate_soil_data", r, l, g[1], x, y)
    if g[0] == ROCK:
        return ("communicate_rock_data", r, l, g[1], x, y)
    return ("communicate_image_data", r, l, g[1], g[2], x, y)


def _sample(plan, r, g, stores, empty, full):
    s = next((s for s in stores if s in empty), None)
    if s is None:
        s = next(s for s in stores if s in full)
        plan.append(("drop", r, s))
    plan.append(("sample_soil" if g[0] == SOIL else "sample_rock", r, s, g[1]))
    empty.discard(s)
    full.add(s)


def _index(objects, init, goal):
    init = set(init)
    facts = defaultdict(list)
    for f in init:
        facts[f[0]].append(f[1:])

    def group(pred, key, value):
        result = defaultdict(list)
        for args in facts[pred]:
            result[args[key]].append(args[value])
        for values in result.values():
            values.sort()
        return result

    t = SimpleNamespace(facts=facts)
    t.waypoints = sorted(n for n, kind in objects if kind == "waypoint")
    t.start = dict(sorted(facts["at"]))
    t.rovers = sorted(t.start)
    visible = set(facts["visible"])
    t.fwd = {r: {} for r in t.rovers}
    t.bwd = {r: {} for r in t.rovers}
    for r, a, b in facts["can_traverse"]:
        if r in t.start and a != b and (a, b) in visible:
            t.fwd[r].setdefault(a, []).append(b)
            t.bwd[r].setdefault(b, []).append(a)
    for r in t.rovers:
        for adj in (t.fwd[r], t.bwd[r]):
            for neighbours in adj.values():
                neighbours.sort()

    lander_at = {y: l for l, y in sorted(facts["at_lander"])}
    t.link = {}
    for x, y in sorted(e for e in visible if e[1] in lander_at):
        t.link.setdefault(x, (lander_at[y], y))
    t.home = {r: _distances(t.bwd[r], t.link) for r in t.rovers}

    t.stores = group("store_of", 1, 0)
    on_board = group("on_board", 1, 0)
    t.modes = group("supports", 0, 1)
    t.seen_from = group("visible_from", 0, 1)
    t.empty = {a[0] for a in facts["empty"]}
    t.full = {a[0] for a in facts["full"]}
    t.cal = defaultdict(dict)  # camera -> waypoint -> target
    for c, target in sorted(facts["calibration_target"]):
        for w in t.seen_from[target]:
            t.cal[c].setdefault(w, target)

    t.cameras = {}
    t.kinds = {}
    for r in t.rovers:
        t.cameras[r] = on_board[r] if ("equipped_for_imaging", r) in init else []
        t.kinds[r] = []
        if any(s in t.empty or s in t.full for s in t.stores[r]):
            if ("equipped_for_soil_analysis", r) in init:
                t.kinds[r].append(SOIL)
            if ("equipped_for_rock_analysis", r) in init:
                t.kinds[r].append(ROCK)

    t.available = {(SOIL, a[0]) for a in facts["at_soil_sample"]}
    t.available |= {(ROCK, a[0]) for a in facts["at_rock_sample"]}
    t.goals = sorted(g for g in goal
                     if g[0] in (SOIL, ROCK, IMAGE) and g not in init)
    return t


def _greedy(t):
    """The fallback construction. Returns (plan, all goals achieved)."""
    facts, rovers, fwd, bwd = t.facts, t.rovers, t.fwd, t.bwd
    link, home, modes, cal = t.link, t.home, t.modes, t.cal
    cameras, kinds, available = t.cameras, t.kinds, t.available
    seen_from = t.seen_from
    pos = dict(t.start)
    empty, full = set(t.empty), set(t.full)
    calibrated = set(facts["calibrated"])
    open_goals = set(t.goals)
    pending = {r: [] for r in rovers}
    plan = []

    def send(r):
        if pos[r] in link:
            for g in pending[r]:
                plan.append(_communicate(r, g, pos[r], link))
            pending[r] = []

    def move(r, targets):
        for b in _path(fwd[r], pos[r], targets):
            plan.append(("navigate", r, pos[r], b))
            pos[r] = b
            send(r)

    def calibrate(r, c, w):
        move(r, (w,))
        plan.append(("calibrate", r, c, cal[c][w], w))
        calibrated.add((c, r))

    holders = defaultdict(list)
    for pred, kind in (("have_soil_analysis", SOIL),
                       ("have_rock_analysis", ROCK),
                       ("have_image", IMAGE)):
        for args in facts[pred]:
            r = args[0]
            if r in pos and pos[r] in home[r]:
                holders[(kind,) + args[1:]].append((home[r][pos[r]], r))
    for g in t.goals:
        if g in holders:
            pending[min(holders[g])[1]].append(g)
            open_goals.remove(g)
    for r in rovers:
        send(r)

    images_at = defaultdict(list)
    open_in_mode = defaultdict(int)
    for g in sorted(open_goals):
        if g[0] == IMAGE:
            open_in_mode[g[2]] += 1
            for p in seen_from[g[1]]:
                images_at[(p, g[2])].append(g)

    @lru_cache(maxsize=2048)
    def dist(r, a):
        return _distances(fwd[r], [a])

    regions = {r: {} for r in rovers}

    def region(r, a):
        if a not in regions[r]:
            back = _distances(bwd[r], [a])
            members = {v for v in dist(r, a) if v in back}
            entry = (a, members)
            for v in members:
                regions[r][v] = entry
        return regions[r][a]

    def best_returnable(r):
        a = pos[r]
        hm = home[r]
        if a not in hm:
            return None
        cams = [c for c in cameras[r] if any(open_in_mode[m] for m in modes[c])]
        if not cams and not kinds[r]:
            return None
        inside = region(r, a)[1]
        adj = fwd[r]
        unready = [c for c in cams if (c, r) not in calibrated]
        level = [(a, None, None)]
        level += [(a, c, None) for c in cams if (c, r) in calibrated]
        seen = {(v, c) for v, c, _ in level}
        cost = 0
        while level:
            for v in [e[0] for e in level if e[1] is None]:
                for c in unready:
                    if v in cal[c] and (v, c) not in seen:
                        seen.add((v, c))
                        level.append((v, c, v))
            best = None
            for v, c, w in level:
                if best is not None and hm[v] >= best[1]:
                    continue
                found = None
                if c is None:
                    for kind in kinds[r]:
                        g = (kind, v)
                        if g in open_goals and g in available:
                            found = g
                            break
                else:
                    for m in modes[c]:
                        todo = images_at.get((v, m))
                        while todo and todo[-1] not in open_goals:
                            todo.pop()
                        if todo:
                            found = todo[-1]
                            break
                if found is not None:
                    best = (cost, hm[v], r, found, v, c, w)
            if best is not None:
                return best
            following = []
            for v, c, w in level:
                for b in adj.get(v, ()):
                    if b in inside and (b, c) not in seen:
                        seen.add((b, c))
                        following.append((b, c, w))
            level = following
            cost += 1
        return None

    @lru_cache(maxsize=2048)
    def via(r, c, a):
        d = dist(r, a)
        queue = [(d[w], w, w) for w in cal[c] if w in d]
        heapq.heapify(queue)
        result = {}
        while queue:
            cost, v, w = heapq.heappop(queue)
            if v in result:
                continue
            result[v] = (cost, w)
            for b in fwd[r].get(v, ()):
                if b not in result:
                    heapq.heappush(queue, (cost + 1, b, w))
        return result

    def jobs(r, a, g, ready):
        d = dist(r, a)
        hm = home[r]
        if g[0] != IMAGE:
            p = g[1]
            if g[0] in kinds[r] and g in available and p in d and p in hm:
                yield (g, r, p, None, None, d[p])
            return
        for c in cameras[r]:
            if g[2] not in modes[c]:
                continue
            for p in seen_from[g[1]]:
                if p not in d or p not in hm:
                    continue
                if c in ready:
                    yield (g, r, p, c, None, d[p])
                else:
                    entry = via(r, c, a).get(p)
                    if entry is not None:
                        yield (g, r, p, c, entry[1], entry[0])

    def choose_one_way():
        ready = {r: {c for c in cameras[r] if (c, r) in calibrated}
                 for r in rovers}
        all_jobs = []
        sole = defaultdict(list)
        for g in sorted(open_goals):
            able = []
            for r in rovers:
                found = list(jobs(r, pos[r], g, ready[r]))
                if found:
                    able.append(r)
                    all_jobs.extend(found)
            if len(able) == 1:
                sole[able[0]].append(g)
        if not all_jobs:
            return None
        local = {}
        usable = {}
        for r in rovers:
            inside = region(r, pos[r])[1]
            for c in cameras[r]:
                local[(r, c)] = [v for v in cal[c] if v in inside]
            usable[r] = ready[r] | {c for c in cameras[r] if local[(r, c)]}
        memo = {}

        def rank(job):
            g, r, p, c, _, cost = job
            rep = region(r, p)[0]
            key = (r, rep, c)
            if key not in memo:
                cams = usable[r] - {c}
                lost = {h for h in sole[r]
                        if next(jobs(r, rep, h, cams), None) is None}
                memo[key] = (lost, len(dist(r, rep)))
            lost, reach = memo[key]
            return (len(lost) - (g in lost), -reach, cost)

        job = min(all_jobs, key=rank)
        r, p = job[1], job[2]
        used = {j[3] for j in all_jobs if j[1] == r}
        after = dist(r, p)
        here = dist(r, pos[r])
        options = [(here[v], k, v)
                   for k in cameras[r]
                   if k in used and k not in ready[r]
                   and not any(u in after for u in cal[k])
                   for v in local[(r, k)]]
        return job, (min(options)[1:] if options else None)

    def execute(g, r, p, c, w):
        if g[0] == IMAGE:
            if w is not None:
                calibrate(r, c, w)
            move(r, (p,))
            plan.append(("take_image", r, p, g[1], c, g[2]))
            calibrated.discard((c, r))
            open_in_mode[g[2]] -= 1
        else:
            move(r, (p,))
            _sample(plan, r, g, t.stores[r], empty, full)
        open_goals.remove(g)
        pending[r].append(g)
        send(r)

    heap = []

    def refresh(r):
        entry = best_returnable(r)
        if entry is not None:
            heapq.heappush(heap, entry)

    if open_goals:
        for r in rovers:
            refresh(r)
    while open_goals:
        if heap:
            _, _, r, g, p, c, w = heapq.heappop(heap)
            if g in open_goals:
                execute(g, r, p, c, w)
        else:
            choice = choose_one_way()
            if choice is None:
                break
            (g, r, p, c, w, _), preliminary = choice
            if preliminary is not None:
                calibrate(r, preliminary[0], preliminary[1])
            else:
                execute(g, r, p, c, w)
        if open_goals:
            refresh(r)

    for r in rovers:
        if pending[r]:
            move(r, link)
            send(r)
    return plan, not open_goals


def _optimize(t, base):
    """Returns a plan made from optimized routes, or None."""
    rng = random.Random(20240607)
    rand = rng.random
    work = 0
    ceiling = LIMIT * 1.3

    def below(n):
        return int(rand() * n)

    def pick(mask):
        if mask & (mask - 1):
            s = int(rand() * mask.bit_length())
            mask >>= s
            return s + (mask & -mask).bit_length() - 1
        return mask.bit_length() - 1

    # ---------------- Index ----------------
    names = t.waypoints
    wid = {w: i for i, w in enumerate(names)}
    W = len(names)
    END = W        # the nearest waypoint that sees a lander
    UNUSED = W + 1  # END, for the only gap of an empty route
    goals = t.goals
    G = len(goals)
    ALL = (1 << G) - 1

    def mask_of(waypoints):
        m = 0
        for w in waypoints:
            m |= 1 << wid[w]
        return m

    kind_mask = {SOIL: 0, ROCK: 0, IMAGE: 0}
    samples_at = [0] * W
    of_objective = defaultdict(int)
    of_mode = defaultdict(int)
    for i, g in enumerate(goals):
        bit = 1 << i
        kind_mask[g[0]] |= bit
        if g[0] == IMAGE:
            of_objective[g[1]] |= bit
            of_mode[g[2]] |= bit
        else:
            samples_at[wid[g[1]]] |= bit
    IMAGES = kind_mask[IMAGE]
    SAMPLES = ALL ^ IMAGES
    sees = [0] * W
    view_of = {}
    for o, m in of_objective.items():
        view_of[o] = mask_of(t.seen_from[o])
        for w in t.seen_from[o]:
            sees[wid[w]] |= m
    view = [view_of[g[1]] if g[0] == IMAGE else 1 << wid[g[1]] for g in goals]
    breadth = [view[i].bit_count() if goals[i][0] == IMAGE else 0
               for i in range(G)]
    comm = mask_of(t.link)

    rovers, start, area, members = [], [], [], []
    neighbours, direct, cams, spare = [], [], [], []
    for name in t.rovers:
        if t.start[name] not in t.home[name]:
            continue
        if not t.kinds[name] and not t.cameras[name]:
            continue
        reach = _distances(t.fwd[name], [t.start[name]])
        inside = sorted(wid[w] for w in reach)
        can = 0
        for kind in t.kinds[name]:
            can |= kind_mask[kind]
        serve = [0] * W
        takes = 0
        if can:
            for v in inside:
                serve[v] = samples_at[v] & can
                takes |= serve[v]
        mine = []  # (name, goals by mode, CAL mask, CAL set)
        for c in t.cameras[name]:
            mm = 0
            for m in t.modes[c]:
                mm |= of_mode.get(m, 0)
            if not mm:
                continue
            spots = {wid[w] for w in t.cal[c] if w in reach}
            if spots:
                cm = 0
                for v in spots:
                    cm |= 1 << v
                    serve[v] |= sees[v] & mm
                mine.append((c, mm, cm, spots))
        if not takes and not mine:
            continue
        adj = [0] * W
        for w in reach:
            adj[wid[w]] = mask_of(t.fwd[name].get(w, ()))
        rovers.append(name)
        start.append(wid[t.start[name]])
        area.append(mask_of(reach))
        members.append(inside)
        neighbours.append(adj)
        direct.append(serve)
        cams.append(mine)
        spare.append(sum(s in t.empty for s in t.stores[name]) if takes else 0)
    R = len(rovers)
    store_owners = [r for r in range(R) for _ in range(spare[r])]
    rings = [{} for _ in range(R)]

    def make_row(r, a):
        nonlocal work
        if work > ceiling:
            raise _OutOfWork
        work += 10 + W // 20 + len(members[r]) * (2 + W // 800)
        adj = neighbours[r]
        row = [INF] * (W + 1)
        seen = level = comm & area[r] if a == END else 1 << a
        levels = []
        k = 0
        while level:
            levels.append(level)
            if row[END] == INF and level & comm:
                row[END] = k
            following = 0
            while level:
                v = level.bit_length() - 1
                level ^= 1 << v
                row[v] = k
                following |= adj[v]
            level = following & ~seen
            seen |= level
            k += 1
        rings[r][a] = levels if k <= 40 else None
        return row

    rows = [_Lazy(lambda a, r=r: make_row(r, a)) for r in range(R)]
    stored = 0

    def make_layers(r, key):
        nonlocal work, stored
        if work > ceiling:
            raise _OutOfWork
        a, b = key
        unused = b == UNUSED
        if unused:
            b = END
        da, db = rows[r][a], rows[r][b]
        D = da[b]
        offset = 0 if unused else D
        ra, rb = rings[r][a], rings[r][b]
        acc = defaultdict(int)
        size = len(members[r])
        steps = INF
        if ra and rb:
            steps = len(ra) * (len(rb) if b == END else min(len(rb), 2 * D + 1))
        if steps < 2 * size:
            for i, x in enumerate(ra):
                lo = max(0, D - i) if b == END else abs(D - i)
                for j in range(lo, min(len(rb), D + i + 1)):
                    m = x & rb[j]
                    if m:
                        acc[i + j - offset] |= m
            work += 15 + steps + 3 * len(ra)
        else:
            for v in members[r]:
                acc[da[v] + db[v] - offset] |= 1 << v
            work += 15 + size + len(acc)
        stored += (len(acc) + 2) * (1 + W // 1000)
        if stored > 500000:
            stored = 0
            for cache in layers:
                cache.clear()
        return sorted(acc.items())

    layers = [_Lazy(lambda key, r=r: make_layers(r, key)) for r in range(R)]

    def make_able(g):
        """Entries (rover, direct waypoints, cameras, viewing waypoints)."""
        nonlocal work
        work += 4 * R
        bit = 1 << g
        result = []
        for r in range(R):
            vm = view[g] & area[r]
            if not vm:
                continue
            if bit & SAMPLES:
                if direct[r][vm.bit_length() - 1] & bit:
                    result.append((r, vm, (), vm))
                continue
            cs = []
            cm = 0
            for c, cam in enumerate(cams[r]):
                if cam[1] & bit:
                    cs.append(c)
                    cm |= cam[2]
            if cs:
                result.append((r, cm & vm, cs, vm))
        return result

    able = _Lazy(make_able)

    # ---------------- Evaluation ----------------
    known = {}

    def route(r, stops):
        nonlocal work
        short = len(stops) <= 10
        if short:
            rt = known.get((r, stops))
            if rt is not None:
                work += 3
                return rt
        work += 15 + len(stops) * (1 + len(cams[r]))
        d = rows[r]
        serve = direct[r]
        a = start[r]
        cost = union = 0
        for v in stops:
            cost += d[a][v]
            union |= serve[v]
            a = v
        if stops:
            cost += d[a][END]
        slots = []
        for c, (_, mm, _, spots) in enumerate(cams[r]):
            begin = -1
            m = 0
            for i, v in enumerate(stops):
                if v in spots:
                    if m:
                        m &= mm
                        if m:
                            slots.append((m, r, c, begin))
                        m = 0
                    begin = i
                elif begin >= 0:
                    m |= sees[v]
            m &= mm
            if m:
                slots.append((m, r, c, begin))
        rt = _Route()
        rt.stops, rt.cost, rt.union, rt.slots = stops, cost, union, slots
        rt.gaps = rt.savings = None
        if short:
            if len(known) > 20000:
                known.clear()
            known[(r, stops)] = rt
        return rt

    def gaps(r, rt):
        nonlocal work
        if rt.gaps is None:
            stops = rt.stops
            cache = layers[r]
            work += 3 + len(stops)
            if stops:
                rt.gaps = [cache[key] for key in
                           zip((start[r],) + stops, stops + (END,))]
            else:
                rt.gaps = [cache[(start[r], UNUSED)]]
        return rt.gaps

    def cover(sol):
        nonlocal work
        routes = sol.routes
        union = 0
        for rt in routes:
            union |= rt.union
        need = ALL ^ union
        wanted = need & IMAGES
        carried = []  # (rover, camera, calibration stop, taking stop, goal bit)
        work += 6 + R
        if wanted:
            slots = [s for rt in routes for s in rt.slots if s[0] & wanted]
            work += 5 + sum([len(rt.slots) for rt in routes]) // 2
            if slots:
                got, free, steps = _match([s[0] & wanted for s in slots], wanted)
                need ^= wanted ^ free
                for (_, r, c, i), bit in zip(slots, got):
                    if bit:
                        stops = routes[r].stops
                        j = i + 1
                        while not sees[stops[j]] & bit:
                            j += 1
                        carried.append((r, c, i, j, bit))
                work += 10 + 3 * steps + 3 * len(carried)
        sol.missing = need
        sol.carried = carried

    def score(sol):
        nonlocal work
        routes = sol.routes
        sol.bonus = []
        if store_owners:
            got, _, steps = _match(
                [routes[r].union & SAMPLES for r in store_owners], SAMPLES)
            sol.bonus = [(r, bit) for r, bit in zip(store_owners, got) if bit]
            work += 10 + 3 * steps
        sol.value = sum([rt.cost for rt in routes]) - len(sol.bonus)

    # ---------------- Repair ----------------
    # An option (cost, r, j, m, j2, m2) inserts a waypoint of m in gap j and,
    # if m2 is not 0, a waypoint of m2 after it, in gap j2.
    def carry_options(sol, g, options, bound, slack):
        nonlocal work
        bit = 1 << g
        busy = {(r, c, i): j for r, c, i, j, _ in sol.carried}
        work += len(busy)
        pairs = []
        for r, _, cs, vm in able[g]:
            rt = sol.routes[r]
            stops = rt.stops
            n = len(stops)
            lays = gaps(r, rt)
            views = [_hit(lay, vm) for lay in lays]
            work += (n + 2) * (2 + 4 * len(cs))
            for c in cs:
                _, _, cm, spots = cams[r][c]
                idle = earlier = False
                arm = None
                until = -1
                for j, lay in enumerate(lays):
                    kv, mv = views[j]
                    if idle:
                        if kv <= bound:
                            options.append((kv, r, j, mv, 0, 0))
                            bound = min(bound, kv + slack)
                    else:
                        kc = mc = 0
                        for kc, m in lay:
                            if kc > bound:
                                break
                            mc = m & cm
                            if mc:
                                break
                        if j <= until:
                            if mc:
                                if earlier:
                                    options.append((kc, r, j, mc, 0, 0))
                                    bound = min(bound, kc + slack)
                                elif kv <= bound:
                                    pairs.append((max(kc, kv), rand(), r, j, vm, cm))
                        else:
                            if arm is not None and arm[0] + kv <= bound:
                                k = arm[0] + kv
                                options.append((k, r, arm[1], arm[2], j, mv))
                                bound = min(bound, k + slack)
                            if mc:
                                if kv <= bound:
                                    pairs.append((max(kc, kv), rand(), r, j, cm, vm))
                                if (arm is None or kc < arm[0]
                                        or (kc == arm[0] and rand() < 0.5)):
                                    arm = (kc, j, mc)
                    if j < n:
                        v = stops[j]
                        if v in spots:
                            arm = None
                            earlier = False
                            until = busy.get((r, c, j), -1)
                            idle = until < 0
                        elif sees[v] & bit:
                            if j <= until:
                                earlier = True
                            elif arm is not None and arm[0] <= bound:
                                options.append((arm[0], r, arm[1], arm[2], 0, 0))
                                bound = min(bound, arm[0] + slack)
        work += 2 * len(pairs)
        pairs.sort()
        for least, _, r, j, first, second in pairs[:4]:
            if least > bound:
                break
            work += 25
            rt = sol.routes[r]
            stops = rt.stops
            a = stops[j - 1] if j else start[r]
            b = stops[j] if j < len(stops) else END
            lay = rt.gaps[j]
            k1, m1 = _hit(lay, first)
            x = pick(m1)
            k2, m2 = _hit(layers[r][(x, b)], second)
            options.append((k1 + k2, r, j, 1 << x, j, m2))
            bound = min(bound, k1 + k2 + slack)
            k1, m1 = _hit(lay, second)
            y = pick(m1)
            k2, m2 = _hit(layers[r][(a, y)], first)
            options.append((k1 + k2, r, j, m2, j, 1 << y))
            bound = min(bound, k1 + k2 + slack)
        return bound

    def insert(sol, g, missing, slack, power, noise):
        """Adds stops for g. Returns the goals that they serve, or 0."""
        nonlocal work
        if work > ceiling:
            raise _OutOfWork
        bit = 1 << g
        routes = sol.routes
        options = []
        bound = INF - 1
        for r, dm, _, _ in able[g]:
            if not dm:
                continue
            rt = routes[r]
            rebate = 0
            if bit & SAMPLES and spare[r] > (rt.union & SAMPLES).bit_count():
                rebate = 1
            lays = gaps(r, rt)
            work += 3 + 2 * len(lays)
            for j, lay in enumerate(lays):
                for k, m in lay:
                    k -= rebate
                    if k > bound:
                        break
                    m &= dm
                    if m:
                        options.append((k, r, j, m, 0, 0))
                        if k + slack < bound:
                            bound = k + slack
        if bit & IMAGES and bound > slack:
            bound = carry_options(sol, g, options, bound, slack)
        work += 30 + len(options)
        options = [o for o in options if o[0] <= bound]
        if not options:
            return 0
        low = bound - slack
        cheapest = [o for o in options if o[0] <= low] or options
        first = cheapest[below(len(cheapest))]
        if power or slack:
            if len(options) > 12:
                options = [options[below(len(options))] for _ in range(11)]
                options.append(first)
            tries = max(1, 12 // len(options)) if power else 1
        else:
            options = [first]
            tries = 1
        chosen = None
        top = math.inf
        for cost, r, j, m, j2, m2 in options:
            serve = direct[r]
            for _ in range(tries):
                work += 7
                x = pick(m)
                served = serve[x] | bit
                y = -1
                if m2:
                    y = pick(m2)
                    served |= serve[y]
                value = ((cost + 1.1) * (1 + noise * rand())
                         / (served & missing).bit_count() ** power)
                if value < top:
                    top = value
                    chosen = (r, j, x, j2, y, served)
                m ^= 1 << x
                if not m:
                    break
        r, j, x, j2, y, served = chosen
        stops = routes[r].stops
        if y < 0:
            stops = stops[:j] + (x,) + stops[j:]
        else:
            stops = stops[:j] + (x,) + stops[j:j2] + (y,) + stops[j2:]
        routes[r] = route(r, stops)
        return served

    def repair(sol, order=None):
        nonlocal work
        if order is None:
            order = below(3)
            slack = (0, 0, 1, 1, 2)[below(5)]
            power = (0, 0.5, 1, 1)[below(4)]
            noise = (0.1, 0.3, 0.3, 1.2)[below(4)]
        else:
            slack, power, noise = 1, 0.5, 0.1
        cover(sol)
        allowed = 2 * G + 10
        while sol.missing:
            missing = sol.missing
            todo = _bits(missing)
            work += 4 * len(todo)
            if order == 0:
                todo.sort(key=lambda g: rand())
            elif order == 1:
                todo.sort(key=lambda g: (breadth[g] > 0) + rand())
            else:
                todo.sort(key=lambda g: breadth[g] + rand())
            dirty = False
            for g in todo:
                bit = 1 << g
                if not missing & bit:
                    continue
                if dirty and bit & IMAGES:
                    cover(sol)
                    dirty = False
                    missing = sol.missing
                    if not missing & bit:
                        continue
                allowed -= 1
                if allowed < 0:
                    return False
                served = insert(sol, g, missing, slack, power, noise)
                if not served:
                    return False
                if bit & IMAGES:
                    cover(sol)
                    missing = sol.missing
                else:
                    missing &= ~served
                    dirty = True
            if dirty:
                cover(sol)
        score(sol)
        return True

    def prune(sol):
        nonlocal work
        routes = sol.routes
        kept = 0
        protected = set()
        for r, _, i, j, bit in sol.carried:
            protected.add((r, i))
            protected.add((r, j))
            kept |= bit
        own = [0] * R
        for r, bit in sol.bonus:
            own[r] |= bit
        loose = []
        for r, rt in enumerate(routes):
            stops = rt.stops
            if not stops:
                continue
            work += 4 + 6 * len(stops)
            if rt.savings is None:
                if len(stops) == 1:
                    rt.savings = [rt.cost]
                else:
                    d = rows[r]
                    rt.savings = [d[a][v] + d[v][b] - d[a][b] for a, v, b in
                                  zip((start[r],) + stops, stops, stops[1:] + (END,))]
            serve = direct[r]
            mine = own[r]
            for i, saving in enumerate(rt.savings):
                m = serve[stops[i]]
                if (r, i) in protected or (saving <= 1 and m & mine):
                    kept |= m
                    mine &= ~m
                else:
                    loose.append((-saving - rand(), r, i, m))
        loose.sort()
        suffix = [0] * (len(loose) + 1)
        for i in range(len(loose) - 1, -1, -1):
            suffix[i] = suffix[i + 1] | loose[i][3]
        gone = defaultdict(set)
        for k, (_, r, i, m) in enumerate(loose):
            if m & ~(kept | suffix[k + 1]):
                kept |= m
            else:
                gone[r].add(i)
        if not gone:
            return sol
        new = _Solution(routes)
        for r, out in gone.items():
            stops = []
            for i, v in enumerate(routes[r].stops):
                if i not in out and (not stops or stops[-1] != v):
                    stops.append(v)
            new.routes[r] = route(r, tuple(stops))
        cover(new)
        if new.missing:
            return sol
        score(new)
        return new if new.value <= sol.value else sol

    # ---------------- Changes ----------------
    def remove(routes, places):
        gone = defaultdict(set)
        for r, i in places:
            gone[r].add(i)
        for r, out in gone.items():
            routes[r] = route(r, tuple(
                [v for i, v in enumerate(routes[r].stops) if i not in out]))

    def reorder(routes, r, i):
        nonlocal work
        stops = routes[r].stops
        n = len(stops)
        d = rows[r]
        work += 4 * n
        top = math.inf
        if rand() < 0.55:
            i = min(i, n - 2)
            seq = stops + (END,)
            da = d[stops[i - 1] if i else start[r]]
            di = d[stops[i]]
            end = i + 1
            for j in range(i + 1, n):
                v, b = seq[j], seq[j + 1]
                delta = da[v] + di[b] - d[v][b] + 1.5 * rand()
                if delta < top:
                    top, end = delta, j
            stops = stops[:i] + stops[i:end + 1][::-1] + stops[end + 1:]
        else:
            length = 1 + below(min(n - 1, 4 if rand() < 0.7 else 15))
            block = stops[i:i + length]
            rest = stops[:i] + stops[i + length:]
            turned = block[::-1]
            where = (i, block)
            for j, (a, b) in enumerate(zip((start[r],) + rest, rest + (END,))):
                if j == i:
                    continue
                da = d[a]
                for part in (block, turned):
                    delta = da[part[0]] + d[part[-1]][b] - da[b] + 1.5 * rand()
                    if delta < top:
                        top, where = delta, (j, part)
            j, part = where
            stops = rest[:j] + part + rest[j:]
        routes[r] = route(r, stops)

    def force(routes, places):
        nonlocal work
        chosen = None
        top = math.inf
        for _ in range(1 + below(4)):
            g = below(G)
            entries = able[g]
            if not entries:
                continue
            r, dm, _, _ = entries[below(len(entries))]
            if not dm:
                continue
            rt = routes[r]
            if rand() < 0.5:
                dm = 1 << pick(dm)
            lays = gaps(r, rt)
            work += 10 + 4 * len(lays)
            k, _, j, m = min((k, rand(), j, m) for j, (k, m) in
                             enumerate([_hit(lay, dm) for lay in lays]))
            v = pick(m)
            if v in rt.stops:
                k += 3
            if direct[r][v] & SAMPLES and spare[r] > (rt.union & SAMPLES).bit_count():
                k -= 1
            if k < top:
                top, chosen = k, (r, j, v)
        if chosen is None:
            return False
        r, j, v = chosen
        m = direct[r][v]
        sharing = [(q, i) for q, i in places if direct[q][routes[q].stops[i]] & m]
        work += len(places)
        out = rng.sample(sharing, min(len(sharing), below(4)))
        stops = routes[r].stops
        routes[r] = route(r, stops[:j] + (v,) + stops[j:])
        remove(routes, [(q, i + 1 if q == r and i >= j else i) for q, i in out])
        return True

    def change(sol):
        nonlocal work
        routes = sol.routes
        places = [(r, i) for r, rt in enumerate(routes)
                  for i in range(len(rt.stops))]
        total = len(places)
        work += 50 + R + total
        r, i = places[below(total)]
        stops = routes[r].stops
        x = rand()
        if x < 0.17:
            if len(stops) > 1:
                reorder(routes, r, i)
                return
        elif x < 0.33:
            if force(routes, places):
                return
        elif x < 0.38:
            active = [q for q in range(R) if 0 < len(routes[q].stops) <= 12]
            if active:
                q = active[below(len(active))]
                routes[q] = route(q, ())
                return
        elif x < 0.50:
            remove(routes, [places[below(total)] for _ in range(1 + below(4))])
            return
        elif x < 0.70:
            row = rows[r][stops[i]]
            work += 2 * total
            places.sort(key=lambda p: row[routes[p[0]].stops[p[1]]] + 1.8 * rand())
            remove(routes, [(r, i)] + places[:2 + below(5)])
            return
        out = []
        for _ in range(2 if rand() < 0.35 else 1):
            y = rand()
            length = 1 + below(3 if y < 0.55 else 6 if y < 0.95 else 14)
            first = max(0, i - below(length))
            out += [(r, j) for j in range(first, first + length)]
            r, i = places[below(total)]
        remove(routes, out)

    def construct(order=None):
        sol = _Solution([route(r, ()) for r in range(R)])
        return prune(sol) if repair(sol, order) else None

    def lower_bound():
        at_start = [0] * W
        for r in range(R):
            at_start[start[r]] |= direct[r][start[r]]
        moves = sum(1 for v in range(W) if samples_at[v] & ~at_start[v])
        if G * R <= 3000:
            for g in range(G):
                least = INF
                for r, _, cs, vm in able[g]:
                    lay = layers[r][(start[r], UNUSED)]
                    k = _hit(lay, vm)[0]
                    if cs and k < least:
                        k = max(k, min(_hit(lay, cams[r][c][2])[0] for c in cs))
                    least = min(least, k)
                if least < INF:
                    moves = max(moves, least)
        return moves - min(SAMPLES.bit_count(), len(store_owners))

    # ---------------- Search ----------------
    best = None
    try:
        floor = lower_bound()
        if len(base) - 3 * G <= floor:
            return None

        visited = defaultdict(list)
        for action in base:
            if action[0] == "take_image":
                v = wid[action[2]]
            elif action[0] in ("calibrate", "sample_soil", "sample_rock"):
                v = wid[action[-1]]
            else:
                continue
            seq = visited[action[1]]
            if not seq or seq[-1] != v:
                seq.append(v)
        sol = _Solution([route(r, tuple(visited[rovers[r]])) for r in range(R)])
        if not repair(sol, 2):
            return None
        best = prune(sol)

        ceiling = LIMIT * 0.55
        try:
            for order in (2, 1, 0):
                if work > LIMIT / 4 or best.value <= floor:
                    break
                sol = construct(order)
                if sol is not None and sol.value < best.value:
                    best = sol
        except _OutOfWork:
            pass
        ceiling = LIMIT * 1.2

        size = sum(len(rt.stops) for rt in best.routes)
        patience = min(6000, 20 + 8 * min(G, 60) + 25 * size + 2 * size * size)
        if W <= 3:
            patience = min(patience, 60)
        elif W <= 5:
            patience = min(patience, 200)
        heat = 0.4 if size <= 15 else 0.3 if size <= 40 else 0.22
        restart = max(30, patience // 4)
        current = best
        stale = 0
        while best.value > floor and work < LIMIT and stale < patience:
            stale += 1
            if size <= 20 and stale % restart == 0:
                sol = construct()
                if sol is None:
                    continue
                current = sol
            else:
                sol = _Solution(current.routes)
                change(sol)
                if not repair(sol):
                    continue
                sol = prune(sol)
                rise = sol.value - current.value
                temperature = heat * max(0.3, 1 - 0.7 * work / LIMIT)
                if rise <= 0 or rand() < math.exp(-rise / temperature):
                    current = sol
            if current.value < best.value:
                best = current
                stale = 0
    except _OutOfWork:
        pass
    if best is None:
        return None

    # ---------------- Write out the actions ----------------
    plan = []
    remaining = ALL
    takes_at = defaultdict(list)
    arms_at = defaultdict(list)
    for r, c, i, j, bit in best.carried:
        remaining &= ~bit
        arms_at[(r, i)].append(cams[r][c][0])
        takes_at[(r, j)].append((cams[r][c][0], goals[bit.bit_length() - 1]))
    reserved = [0] * R
    for r, bit in best.bonus:
        remaining &= ~bit
        reserved[r] |= bit
    empty, full = set(t.empty), set(t.full)
    sent = set()
    for r, name in enumerate(rovers):
        here = t.start[name]
        adj = t.fwd[name]
        held = []
        for i, v in enumerate(best.routes[r].stops):
            todo = direct[r][v] & (remaining | reserved[r])
            takes = takes_at.get((r, i), ())
            arms = arms_at.get((r, i), ())
            if not (todo or takes or arms):
                continue
            remaining &= ~todo
            reserved[r] &= ~todo
            for b in _path(adj, here, (names[v],)):
                plan.append(("navigate", name, here, b))
                here = b
            for c, g in takes:
                plan.append(("take_image", name, here, g[1], c, g[2]))
                held.append(g)
            for k in _bits(todo):
                g = goals[k]
                if g[0] == IMAGE:
                    # A camera that can be calibrated here carries nothing.
                    c = next(cam[0] for cam in cams[r]
                             if v in cam[3] and (cam[1] >> k) & 1)
                    plan.append(("calibrate", name, c, t.cal[c][here], here))
                    plan.append(("take_image", name, here, g[1], c, g[2]))
                else:
                    _sample(plan, name, g, t.stores[name], empty, full)
                held.append(g)
            for c in arms:
                plan.append(("calibrate", name, c, t.cal[c][here], here))
        if held:
            for b in _path(adj, here, t.link):
                plan.append(("navigate", name, here, b))
                here = b
            for g in held:
                plan.append(_communicate(name, g, here, t.link))
                sent.add(g)
    return plan if len(sent) == G else None


def generate_solution(objects, init, goal):
    t = _index(objects, init, goal)
    if not t.goals:
        return []
    plan, complete = _greedy(t)
    special = any(t.facts[p] for p in ("calibrated", "have_image",
                                       "have_soil_analysis", "have_rock_analysis"))
    two_way = all(t.fwd[r] == t.bwd[r] for r in t.rovers)
    if complete and two_way and not special:
        try:
            better = _optimize(t, plan)
        except Exception:
            better = None  # the greedy plan is always a valid fallback
        if better is not None and len(better) < len(plan):
            plan = better
    return ["(" + " ".join(action) + ")" for action in plan]
