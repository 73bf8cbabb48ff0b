import heapq
from collections import defaultdict, deque


def routes_to(targets, predecessors):
    """Distance to the nearest target and next hop, for waypoints that reach one."""
    dist = {w: 0 for w in targets}
    next_hop = {}
    queue = deque(dist)
    while queue:
        w = queue.popleft()
        for v in predecessors.get(w, ()):
            if v not in dist:
                dist[v] = dist[w] + 1
                next_hop[v] = w
                queue.append(v)
    return dist, next_hop


def generate_solution(objects, init, goal):
    # 1. Initialise.
    facts = defaultdict(list)
    for fact in init:
        facts[fact[0]].append(tuple(fact[1:]))

    def unary(predicate):
        return {args[0] for args in facts[predicate]}

    def grouped(predicate, key_index):
        result = defaultdict(list)
        for args in sorted(facts[predicate]):
            result[args[key_index]].append(args[1 - key_index])
        return result

    plan = []

    def add(*parts):
        plan.append("(" + " ".join(parts) + ")")

    pos = dict(facts["at"])
    rovers = sorted(r for r in unary("available") if r in pos)
    empty = unary("empty")
    full = unary("full")
    calibrated = set(facts["calibrated"])
    samples = {"soil": unary("at_soil_sample"), "rock": unary("at_rock_sample")}
    equipped = {
        "soil": unary("equipped_for_soil_analysis"),
        "rock": unary("equipped_for_rock_analysis"),
        "image": unary("equipped_for_imaging"),
    }
    stores = grouped("store_of", 1)
    cameras = grouped("on_board", 1)
    modes = grouped("supports", 0)
    targets = grouped("calibration_target", 0)
    viewpoints = grouped("visible_from", 0)
    seen_at = {w: set(found) for w, found in grouped("visible_from", 1).items()}
    visible = set(facts["visible"])

    goal_kinds = {
        "communicated_soil_data": "soil",
        "communicated_rock_data": "rock",
        "communicated_image_data": "image",
    }
    open_items = set()
    open_images = defaultdict(set)  # mode -> objectives
    for fact in goal:
        if fact[0] in goal_kinds and fact not in init:
            item = (goal_kinds[fact[0]],) + tuple(fact[1:])
            open_items.add(item)
            if item[0] == "image":
                open_images[item[2]].add(item[1])
    if not open_items:
        return plan

    def close(item):
        open_items.discard(item)
        if item[0] == "image":
            open_images[item[2]].discard(item[1])

    pending = {r: [] for r in rovers}

    free = unary("channel_free")
    lander_at = {}
    for lander, base in sorted(facts["at_lander"]):
        if lander in free:
            lander_at.setdefault(base, lander)
    link = {}
    for w, base in sorted(e for e in visible if e[1] in lander_at):
        link.setdefault(w, (lander_at[base], base))

    # 2. Maps.
    successors = {r: defaultdict(list) for r in rovers}
    predecessors = {r: defaultdict(list) for r in rovers}
    for r, a, b in facts["can_traverse"]:
        if r in successors and (a, b) in visible:
            successors[r][a].append(b)
            predecessors[r][b].append(a)

    comm_dist = {}
    comm_hop = {}
    for r in rovers:
        for table in (successors[r], predecessors[r]):
            for neighbours in table.values():
                neighbours.sort()
        comm_dist[r], comm_hop[r] = routes_to(link, predecessors[r])
    # A rover that cannot reach a communication point is of no use.
    rovers = [r for r in rovers if pos[r] in comm_dist[r]]

    return_cache = {}
    calibration_cache = {}

    def can_return(r):
        """Waypoints from which r can get back to its current position."""
        if r not in return_cache:
            return_cache[r] = routes_to([pos[r]], predecessors[r])[0]
        return return_cache[r]

    def calibrations(r):
        """waypoint -> {mode: (camera, target)}"""
        if r not in calibration_cache:
            table = {}
            if r in equipped["image"]:
                for c in cameras[r]:
                    wanted = [m for m in modes[c] if open_images[m]]
                    if not wanted:
                        continue
                    for t in targets[c]:
                        for w in viewpoints[t]:
                            options = table.setdefault(w, {})
                            for m in wanted:
                                options.setdefault(m, (c, t))
            calibration_cache[r] = table
        return calibration_cache[r]

    # 3. Sending.
    def send(r):
        here = pos[r]
        if here not in link:
            return
        lander, base = link[here]
        for item in sorted(pending[r]):
            add("communicate_" + item[0] + "_data", r, lander, *item[1:], here, base)
        pending[r] = []

    # 4. Moving.
    def step(r, w):
        add("navigate", r, pos[r], w)
        pos[r] = w
        send(r)

    # 5. Choosing jobs.
    def nearest_job(r, allowed):
        """Shortest route within `allowed` to a sample, or to a shot point by way
        of a calibration point. A route entry is (waypoint, mode), where the mode
        is None until a calibration point is passed.
        Returns (cost, item, camera, target, route) or None."""
        kinds = []
        if any(s in empty or s in full for s in stores[r]):
            kinds = [k for k in ("rock", "soil") if r in equipped[k]]
        table = calibrations(r)
        edges = successors[r]

        start = (pos[r], None)
        parent = {start: None}
        queue = deque([(start, 0, None, None)])
        if r in equipped["image"]:
            for c in cameras[r]:
                if (c, r) in calibrated:
                    for m in modes[c]:
                        entry = (pos[r], m)
                        if open_images[m] and entry not in parent:
                            parent[entry] = None
                            queue.append((entry, 0, c, None))

        while queue:
            entry, cost, camera, target = queue.popleft()
            w, mode = entry

            item = None
            if mode is None:
                for kind in kinds:
                    if (kind, w) in open_items and w in samples[kind]:
                        item = (kind, w)
                        break
            elif w in seen_at:
                in_view = seen_at[w] & open_images[mode]
                if in_view:
                    item = ("image", min(in_view), mode)

            if item is not None:
                route = []
                while entry is not None:
                    route.append(entry)
                    entry = parent[entry]
                route.reverse()
                return cost, item, camera, target, route

            if mode is None and w in table:
                for m, (c, t) in table[w].items():
                    following = (w, m)
                    if open_images[m] and following not in parent:
                        parent[following] = entry
                        queue.append((following, cost + 1, c, t))
            for n in edges.get(w, ()):
                following = (n, mode)
                if n in allowed and following not in parent:
                    parent[following] = entry
                    queue.append((following, cost + 1, camera, target))
        return None

    jobs = {}
    heap = []

    def schedule(r):
        if not open_items:
            return
        no_return = 0
        job = nearest_job(r, can_return(r))
        if job is None:
            no_return = 1
            job = nearest_job(r, comm_dist[r])
        if job is not None:
            jobs[r] = job
            heapq.heappush(heap, (no_return, job[0], r))

    # 6. Data held from the start.
    usable = set(rovers)
    holders = defaultdict(list)
    for predicate, kind in (
        ("have_soil_analysis", "soil"),
        ("have_rock_analysis", "rock"),
        ("have_image", "image"),
    ):
        for args in facts[predicate]:
            item = (kind,) + args[1:]
            if args[0] in usable and item in open_items:
                holders[item].append(args[0])
    for item in sorted(holders):
        r = min(holders[item], key=lambda x: (comm_dist[x][pos[x]], x))
        pending[r].append(item)
        close(item)
    for r in rovers:
        send(r)

    # 7. Collect the remaining data.
    for r in rovers:
        schedule(r)

    while open_items:
        if not heap:
            raise ValueError("No rover can obtain %r" % (min(open_items),))
        no_return, _, r = heapq.heappop(heap)
        _, item, camera, target, route = jobs.pop(r)
        if item not in open_items:  # Another rover has taken this item.
            schedule(r)
            continue

        for (_, previous_mode), (w, mode) in zip(route, route[1:]):
            if mode == previous_mode:
                step(r, w)
            elif (camera, r) not in calibrated:
                add("calibrate", r, camera, target, w)
                calibrated.add((camera, r))

        if item[0] == "image":
            add("take_image", r, pos[r], item[1], camera, item[2])
            calibrated.discard((camera, r))
        else:
            kind, site = item
            store = next((s for s in stores[r] if s in empty), None)
            if store is None:
                store = next(s for s in stores[r] if s in full)
                add("drop", r, store)
            add("sample_" + kind, r, store, site)
            samples[kind].discard(site)
            empty.discard(store)
            full.add(store)

        close(item)
        pending[r].append(item)
        send(r)
        if no_return:
            return_cache.pop(r, None)
        schedule(r)

    # 8. Deliver what has not yet been sent.
    for r in rovers:
        send(r)
        while pending[r]:
            step(r, comm_hop[r][pos[r]])

    return plan
