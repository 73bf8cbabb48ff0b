import heapq
from collections import defaultdict, deque
from functools import lru_cache

SOIL = "communicated_soil_data"
ROCK = "communicated_rock_data"
IMAGE = "communicated_image_data"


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
    return []


def generate_solution(objects, init, goal):
    # ---- 1. Prepare ----
    init = set(init)
    facts = defaultdict(list)
    for f in init:
        facts[f[0]].append(f[1:])

    def group(pred, key, value):
        result = defaultdict(list)
        for args in sorted(facts[pred]):
            result[args[key]].append(args[value])
        return result

    plan = []

    def add(*parts):
        plan.append("(" + " ".join(parts) + ")")

    pos = dict(facts["at"])
    rovers = sorted(pos)
    visible = set(facts["visible"])
    fwd = {r: {} for r in rovers}
    bwd = {r: {} for r in rovers}
    for r, a, b in facts["can_traverse"]:
        if r in pos and a != b and (a, b) in visible:
            fwd[r].setdefault(a, []).append(b)
            bwd[r].setdefault(b, []).append(a)
    for r in rovers:
        for neighbours in fwd[r].values():
            neighbours.sort()

    lander_at = {y: l for l, y in sorted(facts["at_lander"])}
    link = {}
    for x, y in sorted(e for e in visible if e[1] in lander_at):
        link.setdefault(x, (lander_at[y], y))
    home = {r: _distances(bwd[r], link) for r in rovers}

    stores = group("store_of", 1, 0)
    on_board = group("on_board", 1, 0)
    modes = group("supports", 0, 1)
    seen_from = group("visible_from", 0, 1)
    empty = {a[0] for a in facts["empty"]}
    full = {a[0] for a in facts["full"]}
    calibrated = set(facts["calibrated"])  # (camera, rover)

    cal = defaultdict(dict)  # camera -> waypoint -> target
    for c, t in sorted(facts["calibration_target"]):
        for w in seen_from[t]:
            cal[c].setdefault(w, t)

    cameras = {}
    kinds = {}
    for r in rovers:
        cameras[r] = on_board[r] if ("equipped_for_imaging", r) in init else []
        kinds[r] = []
        if any(s in empty or s in full for s in stores[r]):
            if ("equipped_for_soil_analysis", r) in init:
                kinds[r].append(SOIL)
            if ("equipped_for_rock_analysis", r) in init:
                kinds[r].append(ROCK)

    # A sample only disappears when its goal is closed, so this can be static.
    available = {(SOIL, a[0]) for a in facts["at_soil_sample"]}
    available |= {(ROCK, a[0]) for a in facts["at_rock_sample"]}

    open_goals = {g for g in goal if g[0] in (SOIL, ROCK, IMAGE) and g not in init}
    pending = {r: [] for r in rovers}

    def send(r):
        x = pos[r]
        if x not in link:
            return
        l, y = link[x]
        for g in pending[r]:
            if g[0] == SOIL:
                add("communicate_soil_data", r, l, g[1], x, y)
            elif g[0] == ROCK:
                add("communicate_rock_data", r, l, g[1], x, y)
            else:
                add("communicate_image_data", r, l, g[1], g[2], x, y)
        pending[r] = []

    def move(r, targets):
        for b in _path(fwd[r], pos[r], targets):
            add("navigate", r, pos[r], b)
            pos[r] = b
            send(r)

    def calibrate(r, c, w):
        move(r, (w,))
        add("calibrate", r, c, cal[c][w], w)
        calibrated.add((c, r))

    # ---- 2. Data that is already held ----
    holders = defaultdict(list)
    for pred, kind in (("have_soil_analysis", SOIL),
                       ("have_rock_analysis", ROCK),
                       ("have_image", IMAGE)):
        for args in facts[pred]:
            r = args[0]
            if r in pos and pos[r] in home[r]:
                holders[(kind,) + args[1:]].append((home[r][pos[r]], r))
    for g in sorted(open_goals):
        if g in holders:
            pending[min(holders[g])[1]].append(g)
            open_goals.remove(g)
    for r in rovers:
        send(r)

    # ---- Job selection ----
    images_at = defaultdict(list)  # (waypoint, mode) -> goals, cleaned lazily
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
        """(representative, waypoints mutually reachable with a)."""
        if a not in regions[r]:
            back = _distances(bwd[r], [a])
            members = {v for v in dist(r, a) if v in back}
            entry = (a, members)
            for v in members:
                regions[r][v] = entry
        return regions[r][a]

    def best_returnable(r):
        """Returns (cost, home, rover, goal, p, camera, w), or None."""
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
        # An entry (v, c, w): v is reached with camera c calibrated at w.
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
        """p -> (shortest distance from a via a calibration waypoint w, w)."""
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
        """Step 3.5. Returns (job, preliminary calibration or None), or None."""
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
            add("take_image", r, p, g[1], c, g[2])
            calibrated.discard((c, r))
            open_in_mode[g[2]] -= 1
        else:
            move(r, (p,))
            s = next((s for s in stores[r] if s in empty), None)
            if s is None:
                s = next(s for s in stores[r] if s in full)
                add("drop", r, s)
            add("sample_soil" if g[0] == SOIL else "sample_rock", r, s, p)
            empty.discard(s)
            full.add(s)
        open_goals.remove(g)
        pending[r].append(g)
        send(r)

    # ---- 3. Main loop ----
    heap = []  # at most one entry per rover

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
                break  # the remaining goals cannot be reached
            (g, r, p, c, w, _), preliminary = choice
            if preliminary is not None:
                calibrate(r, preliminary[0], preliminary[1])
            else:
                execute(g, r, p, c, w)
        if open_goals:
            refresh(r)

    # ---- 4. Deliver the remaining data ----
    for r in rovers:
        if pending[r]:
            move(r, link)
            send(r)

    return plan
