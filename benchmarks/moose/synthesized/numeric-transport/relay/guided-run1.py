import heapq
from math import floor


def generate_solution(objects, init, goal, values):
    # Step 1: initialise.
    plan = []
    vehicles = {name for name, kind in objects if kind == "vehicle"}
    packages = {name for name, kind in objects if kind == "package"}
    target = {f[1]: f[2] for f in goal if f[0] == "at"}
    facts = sorted(f for f in init if f[0] in ("at", "in"))

    pos = {f[1]: f[2] for f in facts if f[0] == "at" and f[1] in vehicles}
    cap = {v: values[("capacity", v)] for v in pos if ("capacity", v) in values}
    cargo = {v: {} for v in cap}  # vehicle -> destination -> packages
    spare = {v: [] for v in cap}
    waiting = {}                  # location -> destination -> packages
    count = {}                    # location -> number of waiting packages
    remaining = 0                 # packages still to be delivered

    for pred, p, where in facts:
        if p not in packages:
            continue
        if pred == "at":
            if p in target and target[p] != where:
                waiting.setdefault(where, {}).setdefault(target[p], []).append(p)
                count[where] = count.get(where, 0) + 1
                remaining += 1
        elif where in cap:
            if p in target:
                cargo[where].setdefault(target[p], []).append(p)
                remaining += 1
            else:
                spare[where].append(p)

    location_heap = [(-n, l) for l, n in count.items()]
    heapq.heapify(location_heap)

    def fullest_location():
        while location_heap:
            n, l = location_heap[0]
            if count[l] == -n:
                return l
            heapq.heappop(location_heap)
        return None

    def best_stop(v):
        """Return (negated key, location) of the best stop of v, or None."""
        options = [pos[v]]
        options.extend(cargo[v])
        fullest = fullest_location()
        if fullest is not None:
            options.append(fullest)
        room = floor(cap[v])
        best = None
        for l in options:
            drops = len(cargo[v].get(l, ()))
            picks = min(count.get(l, 0), max(0, room + drops))
            if drops + picks > 0:
                key = (-1 if pos[v] == l else 0, -(drops + picks), -drops, -cap[v])
                if best is None or key < best[0]:
                    best = (key, l)
        return best

    vehicle_heap = []

    def schedule(v):
        stop = best_stop(v)
        if stop is not None:
            heapq.heappush(vehicle_heap, (stop[0], v))

    def drive(v, l):
        if pos[v] != l:
            plan.append(f"(drive {v} {pos[v]} {l})")
            pos[v] = l

    for v in cap:
        schedule(v)

    # Step 2: deliver the packages.
    while remaining > 0:
        if not vehicle_heap:
            # Step 2.2: make room by dropping packages that have no goal.
            usable = [u for u in cap if cap[u] < 1 <= cap[u] + len(spare[u])]
            if not usable:
                return plan
            v = max(usable, key=lambda u: cap[u])
            while cap[v] < 1:
                plan.append(f"(drop {v} {pos[v]} {spare[v].pop()})")
                cap[v] += 1
            schedule(v)
            continue

        # Step 2.3: choose the best stop, refreshing outdated keys.
        stored_key, v = heapq.heappop(vehicle_heap)
        stop = best_stop(v)
        if stop is None:
            continue
        key, l = stop
        if key != stored_key:
            heapq.heappush(vehicle_heap, (key, v))
            continue

        # Steps 2.4 and 2.5: drive and unload.
        drive(v, l)
        load = cargo[v]
        for p in load.pop(l, ()):
            plan.append(f"(drop {v} {l} {p})")
            cap[v] += 1
            remaining -= 1

        # Step 2.6: load. A chosen destination stays best until it is used up.
        groups = waiting.get(l)
        if groups and cap[v] >= 1:
            order = sorted(
                groups,
                key=lambda d: (len(load.get(d, ())), len(groups[d]), count.get(d, 0)),
                reverse=True,
            )
            for d in order:
                if cap[v] < 1:
                    break
                group = groups[d]
                while group and cap[v] >= 1:
                    p = group.pop()
                    plan.append(f"(pick-up {v} {l} {p})")
                    load.setdefault(d, []).append(p)
                    cap[v] -= 1
                    count[l] -= 1
                if not group:
                    del groups[d]
            if count[l] > 0:
                heapq.heappush(location_heap, (-count[l], l))

        schedule(v)

    # Step 3: send vehicles to their own goals.
    for v in sorted(pos):
        if v in target:
            drive(v, target[v])

    return plan
