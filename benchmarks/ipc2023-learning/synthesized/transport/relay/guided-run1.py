from collections import deque

INF = 10 ** 8      # distance of an unreachable location
LIMIT = INF // 2   # costs at or above this count as infinite
PICK = -1          # the kind of a stop is also its change in free slots
DROP = 1


def generate_solution(objects, init, goal):
    # 1. Read the task.
    locations = sorted(name for name, kind in objects if kind == "location")
    packages = sorted(name for name, kind in objects if kind == "package")
    index = {name: i for i, name in enumerate(locations)}
    count = len(locations)

    incoming = [set() for _ in range(count)]
    outgoing = [set() for _ in range(count)]
    lower, higher, place, cap, on_board = {}, {}, {}, {}, {}
    for fact in init:
        predicate = fact[0]
        if predicate == "road":
            a, b = index[fact[1]], index[fact[2]]
            outgoing[a].add(b)
            incoming[b].add(a)
        elif predicate == "at":
            place[fact[1]] = index[fact[2]]
        elif predicate == "in":
            on_board.setdefault(fact[2], []).append(fact[1])
        elif predicate == "capacity":
            cap[fact[1]] = fact[2]
        elif predicate == "capacity-predecessor":
            lower[fact[2]] = fact[1]
            higher[fact[1]] = fact[2]

    target = {fact[1]: index[fact[2]] for fact in goal if fact[0] == "at"}
    vehicles = sorted(
        name for name, kind in objects if kind == "vehicle" and name in place
    )

    cargo, spare, slots, route = {}, {}, {}, {}
    for v in vehicles:
        load = sorted(on_board.get(v, []))
        cargo[v] = [p for p in load if p in target]
        spare[v] = [p for p in load if p not in target]
        seen = set()
        size = cap.get(v)
        while size in lower and size not in seen:
            seen.add(size)
            size = lower[size]
        slots[v] = len(seen) + len(spare[v])
        route[v] = []  # stops: (kind, package, location, distances to location)

    waiting = [
        p for p in packages
        if p in place and p in target and place[p] != target[p]
    ]

    # 2. Distances on the static road map.
    def distances(start, neighbours):
        row = [INF] * count
        row[start] = 0
        unseen = set(range(count))
        unseen.discard(start)
        queue = [start]
        for b in queue:
            if not unseen:
                break
            found = neighbours[b] & unseen
            if found:
                d = row[b] + 1
                for a in found:
                    row[a] = d
                    unseen.discard(a)
                    queue.append(a)
        return row

    rows = {}

    def to(t):
        """to(t)[a] is the distance from a to t."""
        if t not in rows:
            rows[t] = distances(t, incoming)
        return rows[t]

    reach_cache = {}

    def reach(a):
        if a not in reach_cache:
            reach_cache[a] = count - distances(a, outgoing).count(INF)
        return reach_cache[a]

    # 3. Schedule the packages that start on board.
    for v in vehicles:
        here = place[v]
        while cargo[v]:
            options = [q for q in cargo[v] if to(target[q])[here] < INF]
            if not options:
                raise ValueError("a loaded package cannot reach its goal")
            p = min(options, key=lambda q: (-reach(target[q]), to(target[q])[here]))
            cargo[v].remove(p)
            here = target[p]
            route[v].append((DROP, p, here, to(here)))

    # Every route ends with a marker for the vehicle's final location.
    # Without a goal, finishing costs nothing from anywhere.
    zeros = [0] * count
    for v in vehicles:
        if v in target:
            route[v].append((0, None, target[v], to(target[v])))
        else:
            route[v].append((0, None, None, zeros))

    # 4. Cheapest insertion of a package into a route.
    def best_insertion(p, v):
        """Return (cost, -slots, vehicle, i, j); the cost is LIMIT if impossible."""
        o, t = place[p], target[p]
        to_o, to_t = to(o), to(t)
        direct = to_t[o]
        best, best_i, best_j = LIMIT, -1, -1
        open_cost, open_gap = INF, -1
        free = slots[v]
        a = place[v]
        for g, (kind, _, b, to_b) in enumerate(route[v]):
            if free < 1:
                open_cost = INF
            else:
                base = to_b[a]
                if base >= INF:
                    best = LIMIT
                    break
                approach = to_o[a]
                leave = to_b[t] - base
                c = approach + direct + leave
                if c < best:
                    best, best_i, best_j = c, g, g
                c = open_cost + to_t[a] + leave
                if c < best:
                    best, best_i, best_j = c, open_gap, g
                if best == 0:
                    break  # nothing can be cheaper
                c = approach + to_b[o] - base
                if c <= open_cost and c < LIMIT:
                    open_cost, open_gap = c, g
            free += kind
            a = b
        return (best, -slots[v], v, best_i, best_j)

    # 5. Assign the waiting packages.
    if waiting:
        if not vehicles:
            raise ValueError("there is no vehicle")
        window = max(1, 10000000 // (len(waiting) ** 2))
        length = {p: to(target[p])[place[p]] for p in waiting}
        pending = deque(sorted(waiting, key=lambda q: -length[q]))
        offers = {}    # active package -> vehicle -> offer
        cheapest = {}  # active package -> its best offer
        while pending or offers:
            while pending and len(offers) < window:
                p = pending.popleft()
                offers[p] = {v: best_insertion(p, v) for v in vehicles}
                cheapest[p] = min(offers[p].values())

            p = min(
                offers,
                key=lambda q: (cheapest[q][0], -length[q], cheapest[q][1]),
            )
            cost, _, v, i, j = cheapest.pop(p)
            del offers[p]
            if cost >= LIMIT:
                raise ValueError("no vehicle can deliver package " + p)
            route[v].insert(j, (DROP, p, target[p], to(target[p])))
            route[v].insert(i, (PICK, p, place[p], to(place[p])))

            for q, table in offers.items():
                offer = best_insertion(q, v)
                table[v] = offer
                if offer <= cheapest[q]:
                    cheapest[q] = offer
                elif cheapest[q][2] == v:
                    cheapest[q] = min(table.values())

    # 6. Procedures that add actions.
    plan = []

    def drive_to(v, t):
        row = to(t)
        a = place[v]
        if row[a] >= INF:
            raise ValueError("vehicle " + v + " cannot reach " + locations[t])
        while a != t:
            b = min(x for x in outgoing[a] if row[x] == row[a] - 1)
            plan.append(f"(drive {v} {locations[a]} {locations[b]})")
            a = b
        place[v] = a

    def unload(v, p):
        after = higher[cap[v]]
        plan.append(f"(drop {v} {locations[place[v]]} {p} {cap[v]} {after})")
        cap[v] = after

    def pick_up(v, p):
        if cap[v] not in lower:
            unload(v, spare[v].pop())
        after = lower[cap[v]]
        plan.append(f"(pick-up {v} {locations[place[v]]} {p} {after} {cap[v]})")
        cap[v] = after

    # 7. Write the plan.
    for v in vehicles:
        for kind, p, where, _ in route[v]:
            if where is not None:
                drive_to(v, where)
            if kind == PICK:
                pick_up(v, p)
            elif kind == DROP:
                unload(v, p)

    return plan
