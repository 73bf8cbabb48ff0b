import random
from collections import Counter, deque
from math import log

INF = 10 ** 8      # distance of an unreachable location
LIMIT = INF // 2   # costs at or above this count as infinite
PICK = -1          # the kind of a stop is also its change in free slots
DROP = 1

# In the optimizer, packages are numbers. Event p (>= 0) picks package p up,
# and event ~p (< 0) drops it. D[b][a] is the distance between a and b, where
# b is a package's origin or goal, or the END marker.


def list_find(items, value, start):
    try:
        return items.index(value, start)
    except ValueError:
        return -1


def lower_bound(O, T, starts, caps, D):
    C = max(caps)
    arriving, leaving, room = Counter(T), Counter(O), Counter()
    for s, c in zip(starts, caps):
        room[s] += c
    visits = 0
    for l in set(O) | set(T):
        need = max(arriving[l], leaving[l] - room[l])
        visits += (need + C - 1) // C
    carried = (sum(D[t][o] for o, t in zip(O, T)) + C - 1) // C
    places = set(starts)
    fetch = {o: min(map(D[o].__getitem__, places)) for o in leaving}
    single = max(fetch[o] + D[t][o] for o, t in zip(O, T))
    return max(visits, carried, single)


def solve_exactly(O, T, starts, caps, D, bound):
    """The cheapest routes that cost less than bound, or None."""
    P = len(O)
    full = (1 << P) - 1

    def tours(start, capacity):
        result = {}
        layer = {(0, 0, start): (0, ())}
        while layer:
            following = {}
            for (picked, done, a), (cost, seq) in layer.items():
                if picked == done and done:
                    if done not in result or cost < result[done][0]:
                        result[done] = (cost, seq)
                has_room = (picked ^ done).bit_count() < capacity
                for p in range(P):
                    bit = 1 << p
                    if done & bit:
                        continue
                    if picked & bit:
                        b, e = T[p], ~p
                        key = (picked, done | bit, b)
                    elif has_room:
                        b, e = O[p], p
                        key = (picked | bit, done, b)
                    else:
                        continue
                    c = cost + D[b][a]
                    if c < bound:
                        old = following.get(key)
                        if old is None or c < old[0]:
                            following[key] = (c, seq + (e,))
            layer = following
        return result

    cache = {}
    table = {0: (0, ())}
    for v, key in enumerate(zip(starts, caps)):
        if key not in cache:
            cache[key] = tours(*key)
        extended = dict(table)
        for mask, (cost, parts) in table.items():
            for subset, (extra, seq) in cache[key].items():
                if not mask & subset and cost + extra < bound:
                    old = extended.get(mask | subset)
                    if old is None or cost + extra < old[0]:
                        extended[mask | subset] = (cost + extra, parts + ((v, seq),))
        table = extended
    if full not in table:
        return None
    routes = [[] for _ in starts]
    for v, seq in table[full][1]:
        routes[v] = list(seq)
    return routes


def optimize(O, T, starts, caps, D, END, first_routes):
    """Return one list of events per vehicle, no dearer than first_routes."""
    P, V, C = len(O), len(starts), max(caps)
    where = O + T[::-1]  # the location of an event
    length = [D[t][o] for o, t in zip(O, T)]
    compact = END < 256
    find = bytearray.find if compact else list_find

    def build(routes):
        loc, ev, free, size = [], [], [], []
        total = 0
        for a, capacity, events in zip(starts, caps, routes):
            room = capacity
            loc.append(a)
            ev.append(())
            free.append(room)
            size.append(capacity)
            for e in events:
                b = where[e]
                room += 1 if e < 0 else -1
                if b == a:
                    ev[-1] += (e,)
                    free[-1] = room
                else:
                    total += D[b][a]
                    loc.append(b)
                    ev.append((e,))
                    free.append(room)
                    size.append(capacity)
                    a = b
            loc.append(END)
            ev.append(())
            free.append(0)
            size.append(0)
        return total, (bytearray(loc) if compact else loc, ev, free, size)

    def decode(state):
        routes, events = [], []
        for a, here in zip(state[0], state[1]):
            if a == END:
                routes.append(events)
                events = []
            else:
                events.extend(sorted(here))  # drops come first
        return routes

    cost, current = build(first_routes)
    bound = lower_bound(O, T, starts, caps, D)
    if cost <= bound:
        return first_routes
    if P <= 6 and 3 ** P * P * V <= 20000:
        return solve_exactly(O, T, starts, caps, D, cost) or first_routes

    rng = random.Random(20240607)
    rnd = rng.random
    dense = sum(length) < 2.2 * P
    skip = 0.9 if dense else 0.3
    old_place = [-1] * P
    work = 0

    def remove(state, p):
        """Take p out of the routes; return the change in distance."""
        nonlocal work
        loc, ev, free, size = state
        o, t, q = O[p], T[p], ~p
        steps = 16
        i = loc.index(o)
        while p not in ev[i]:
            i = loc.index(o, i + 1)
            steps += 1
        j = loc.index(t, i)
        while q not in ev[j]:
            j = loc.index(t, j + 1)
        work += steps + (j - i) // 4 + (0 if compact else j // 12)
        old_place[p] = i
        free[i:j] = [x + 1 for x in free[i:j]]
        delta = 0
        for k, e in ((j, q), (i, p)):
            here = ev[k]
            a = loc[k - 1]
            if len(here) > 1 or a == END:
                x = here.index(e)
                ev[k] = here[:x] + here[x + 1:]
            else:
                b, c = loc[k], loc[k + 1]
                delta += D[c][a] - D[b][a] - D[c][b]
                if a == c:
                    ev[k - 1] += ev[k + 1]
                    free[k - 1] = free[k + 1]
                    del loc[k:k + 2], ev[k:k + 2], free[k:k + 2], size[k:k + 2]
                else:
                    del loc[k], ev[k], free[k], size[k]
        return delta

    def insert(state, p, price, noise):
        """Put p into the routes; return the added distance."""
        nonlocal work
        loc, ev, free, size = state
        o, t = O[p], T[p]
        Do, Dt = D[o], D[t]
        direct = length[p]
        n = len(loc)
        best = 1e9
        added = INF
        bg = bh = -1
        split = False
        steps = 25 if compact else 25 + n // 6

        # Pick up at an existing visit.
        i = find(loc, o, 0)
        while i >= 0:
            h, a, ride = i, o, price
            while free[h] and ride < best:
                b = loc[h + 1]
                c = Dt[a] + Dt[b] - D[b][a]
                if c + ride < best:
                    s = c + ride + noise * rnd()
                    if s < best:
                        best, added, bg, bh = s, c, i, h
                h += 1
                if b == o or b == t:
                    break
                a = b
                ride += price
            steps += h - i + 2
            i = find(loc, o, i + 1)

        # Drop at an existing visit.
        j = find(loc, t, 0)
        while j >= 0:
            g, b, ride = j - 1, t, price
            while free[g] and ride < best:
                a = loc[g]
                if a == o or a == t:
                    break  # covered above, or by an earlier visit
                c = Do[a] + Do[b] - D[b][a]
                if c + ride < best:
                    s = c + ride + noise * rnd()
                    if s < best:
                        best, added, bg, bh = s, c, g, j - 1
                g -= 1
                b = a
                ride += price
            steps += j - g + 1
            j = find(loc, t, j + 1)

        # Scan the gaps in general.
        if added > 1 or (added == 1 and rnd() >= skip):
            lo, hi = 0, n - 1
            if n > 450 and old_place[p] >= 0 and rnd() < 0.8:
                lo = max(0, min(old_place[p] - 150, n - 301))
                hi = lo + 300
            alone = direct + price
            while True:
                opened, open_gap = 1e18, -1
                a = loc[lo]
                for h in range(lo, hi):
                    b = loc[h + 1]
                    if free[h]:
                        base = D[b][a]
                        approach = Do[a]
                        leave = Dt[b] - base
                        opened += price
                        s = opened + (Dt[a] + leave)
                        if s < best:
                            s += noise * rnd()
                            if s < best:
                                best, bg, bh, split = s, open_gap, h, False
                        s = approach + leave + alone
                        if s < best:
                            s += noise * rnd()
                            if s < best:
                                best, bg, bh, split = s, h, h, False
                        s = approach + Do[b] - base + price
                        if s <= opened:
                            opened = s
                            open_gap = h
                    else:
                        opened = 1e18
                        if a != END:
                            s = Do[a] + Dt[a] + alone
                            if s < best and (loc[h - 1] == END or min(ev[h]) < 0):
                                s += noise * rnd()
                                if s < best:
                                    best, bg, bh, split = s, h, h, True
                    a = b
                steps += (hi - lo) * 3 // 2
                if bg >= 0 or hi - lo == n - 1:
                    break
                lo, hi = 0, n - 1

        g, h = bg, bh
        if split:
            here = ev[g]
            picks = tuple(e for e in here if e >= 0)
            ev[g] = tuple(e for e in here if e < 0)
            ev.insert(g + 1, picks)
            loc.insert(g + 1, loc[g])
            size.insert(g + 1, size[g])
            free.insert(g, free[g] + len(picks))
        else:
            if g < h and loc[h] == t:
                h -= 1
            if g < h and loc[g + 1] == o:
                g += 1

        a, b = loc[g], loc[g + 1]
        if g == h:
            added = Do[a] + direct + Dt[b] - D[b][a]
        else:
            x, y = loc[h], loc[h + 1]
            added = Do[a] + Do[b] - D[b][a] + Dt[x] + Dt[y] - D[y][x]

        if loc[h + 1] == t:
            ev[h + 1] += (~p,)
        else:
            loc.insert(h + 1, t)
            ev.insert(h + 1, (~p,))
            free.insert(h + 1, free[h])
            size.insert(h + 1, size[h])
        if a == o:
            ev[g] += (p,)
        else:
            loc.insert(g + 1, o)
            ev.insert(g + 1, (p,))
            free.insert(g + 1, free[g])
            size.insert(g + 1, size[g])
            g += 1
            h += 1
        free[g:h + 1] = [f - 1 for f in free[g:h + 1]]
        work += steps + (h - g) // 4
        return added

    def trip_moves(state):
        """Move whole trips, without adding distance."""
        nonlocal work
        trips = []  # per vehicle: (first location, last location, peak, events)
        total = 0
        for events in decode(state):
            own, load, peak, begin = [], 0, 0, 0
            for k, e in enumerate(events):
                if e >= 0:
                    load += 1
                    if load > peak:
                        peak = load
                else:
                    load -= 1
                    if load == 0:
                        own.append(
                            (where[events[begin]], where[e], peak, events[begin:k + 1])
                        )
                        begin, peak = k + 1, 0
            trips.append(own)
            total += len(own)

        tries = min(10, total)
        for _ in range(tries):
            i, v = int(rnd() * total), 0
            while i >= len(trips[v]):
                i -= len(trips[v])
                v += 1
            own = trips[v]
            a = own[i - 1][1] if i else starts[v]
            head = D[own[i][0]]
            best, choice = 0.9, None
            if V > 1 and rnd() < 0.5:
                # Exchange the tails of two routes.
                peak = max(trip[2] for trip in own[i:])
                for w, other in enumerate(trips):
                    if w == v or caps[w] < peak:
                        continue
                    row = D[END]
                    for j in range(len(other), -1, -1):
                        b = other[j - 1][1] if j else starts[w]
                        s = row[a] + head[b] - head[a] - row[b]
                        if s < best:
                            s += 0.5 * rnd()
                            if s < best:
                                best, choice = s, (w, j)
                        if j == 0 or other[j - 1][2] > caps[v]:
                            break
                        row = D[other[j - 1][0]]
                if choice is not None:
                    w, j = choice
                    other = trips[w]
                    trips[v], trips[w] = own[:i] + other[j:], other[:j] + own[i:]
            else:
                # Move a run of trips.
                run = own[i:i + 1 + int(rnd() * 3)]
                del own[i:i + len(run)]
                last = run[-1][1]
                peak = max(trip[2] for trip in run)
                row = D[own[i][0] if i < len(own) else END]
                gain = head[a] + row[last] - row[a]
                choice = (v, i)
                for w, other in enumerate(trips):
                    if caps[w] < peak:
                        continue
                    m = len(other)
                    for j in range(m + 1):
                        b = other[j - 1][1] if j else starts[w]
                        row = D[other[j][0] if j < m else END]
                        s = head[b] + row[last] - row[b] - gain
                        if s < best and (w != v or j != i):
                            s += 0.5 * rnd()
                            if s < best:
                                best, choice = s, (w, j)
                w, j = choice
                trips[w][j:j] = run
        work += 30 + 7 * P + 4 * V + tries * (12 + 2 * total + 3 * V)
        return build([[e for trip in own for e in trip[3]] for own in trips])

    # The second construction.
    if P <= 1000:
        other_cost, state = build([[] for _ in starts])
        for p in sorted(range(P), key=lambda x: (O[x], T[x])):
            other_cost += insert(state, p, 0.2 / C, 0.01)
        if other_cost < cost:
            cost, current = other_cost, state

    # Ruin and recreate, under simulated annealing.
    # A state is never changed once it is current or best.
    best_cost, best_state = cost, current
    use = sum(current[3]) - sum(current[2])
    work = 0
    budget = min(16000000, 5000 * P * P)
    hot = 0.6 if P <= 25 else 0.35 if P <= 80 else 0.25 if P <= 300 else 0.15
    scale = max(1.0, cost / sum(1 for here in current[1] if here)) ** 0.7
    spots = sorted(set(where))
    near = {}
    next_trip_moves = 0

    while work < budget and best_cost > bound:
        if work >= next_trip_moves:
            before = work
            cost, current = trip_moves(current)
            use = sum(current[3]) - sum(current[2])
            next_trip_moves = work + 14 * (work - before)
            if cost < best_cost:
                best_cost, best_state = cost, current
            continue

        progress = work / budget
        temperature = scale * hot * (0.08 / hot) ** progress
        mu = 0.2 * (1.0 - progress) / C
        threshold = cost + mu * use - temperature * log(1.0 - rnd())

        loc, ev, free, size = current
        n = len(loc)
        work += 80 + n // 7
        k = min(P, 2 + int(rnd() * (19 if rnd() < 0.1 else 9)))
        if rnd() < 0.1:
            chosen = rng.sample(range(P), k)
        else:
            i = int(rnd() * n)
            while not ev[i]:
                i = int(rnd() * n)
                work += 1
            chosen, seen = [], set()
            for _ in range(6):
                span = 1 + int(rnd() * (8 if rnd() < 0.12 else 3))
                lo = max(0, i - int(rnd() * span))
                for here in ev[lo:lo + span]:
                    work += 2 + len(here)
                    for e in here:
                        p = e if e >= 0 else ~e
                        if p not in seen:
                            seen.add(p)
                            chosen.append(p)
                if len(chosen) >= k:
                    break
                p = chosen[int(rnd() * len(chosen))]
                l = O[p] if rnd() < 0.5 else T[p]
                if not dense and rnd() < 0.5:
                    if l not in near:
                        near[l] = sorted(spots, key=D[l].__getitem__)[:8]
                        work += len(spots) // 2
                    l = near[l][int(rnd() * len(near[l]))]
                i = find(loc, l, int(rnd() * n))
                if i < 0:
                    i = find(loc, l, 0)
                work += 6 if compact else 6 + n // 16
            rng.shuffle(chosen)
            del chosen[25:]

        state = (loc[:], ev[:], free[:], size[:])
        new_cost = cost
        for p in chosen:
            new_cost += remove(state, p)

        r = rnd()
        if r < 0.25:
            chosen.sort(key=length.__getitem__, reverse=True)
        elif r < 0.32:
            chosen.sort(key=length.__getitem__)
        elif r < 0.41:
            chosen.sort(key=O.__getitem__, reverse=rnd() < 0.5)
        elif r < 0.5:
            chosen.sort(key=T.__getitem__, reverse=rnd() < 0.5)

        price = rnd() * 0.4 / C
        noise = 1.5 if rnd() < 0.15 else 0.3
        ceiling = max(threshold - mu * (sum(state[3]) - sum(state[2])), best_cost - 1)
        for p in chosen:
            new_cost += insert(state, p, price, noise)
            if new_cost > ceiling:
                break
        else:
            if new_cost < best_cost:
                best_cost, best_state = new_cost, state
            new_use = sum(state[3]) - sum(state[2])
            if new_cost + mu * new_use <= threshold:
                cost, use, current = new_cost, new_use, state

    return decode(best_state)


def generate_solution(objects, init, goal):
    # Read the task.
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

    # Distances on the road map. The extra last entry is for the END marker.
    def distances(start, neighbours):
        row = [INF] * count + [0]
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

    zeros = [0] * (count + 1)
    rows = [None] * count + [zeros]

    def to(t):
        """to(t)[a] is the distance from a to t."""
        if rows[t] is None:
            rows[t] = distances(t, incoming)
        return rows[t]

    reach_cache = {}

    def reach(a):
        if a not in reach_cache:
            reach_cache[a] = count - distances(a, outgoing).count(INF)
        return reach_cache[a]

    standard = (
        bool(waiting)
        and not on_board
        and incoming == outgoing
        and not any(v in target for v in vehicles)
    )
    if standard:
        region = to(place[waiting[0]])
        standard = all(
            region[place[p]] < INF and region[target[p]] < INF for p in waiting
        )
        if standard:
            alike, kept = Counter(), []
            for v in vehicles:
                key = (place[v], slots[v])
                if slots[v] and region[place[v]] < INF and alike[key] < len(waiting):
                    alike[key] += 1
                    kept.append(v)
            vehicles = kept

    # Schedule the packages that start on board, and end each route with a marker.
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
        if v in target:
            route[v].append((0, None, target[v], to(target[v])))
        else:
            route[v].append((0, None, None, zeros))

    # The first construction: cheapest insertion.
    def best_insertion(p, v):
        """Return (cost, -slots, vehicle, i, j); the cost is LIMIT if impossible."""
        o, t = place[p], target[p]
        to_o, to_t = rows[o], rows[t]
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

    if waiting:
        if not vehicles:
            raise ValueError("there is no usable vehicle")
        for p in waiting:
            to(place[p])
            to(target[p])
        effort = 4000000 if standard else 10000000
        window = max(1, effort // (len(waiting) ** 2))
        length = {p: rows[target[p]][place[p]] for p in waiting}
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
            route[v].insert(j, (DROP, p, target[p], rows[target[p]]))
            route[v].insert(i, (PICK, p, place[p], rows[place[p]]))

            for q, table in offers.items():
                offer = best_insertion(q, v)
                table[v] = offer
                if offer <= cheapest[q]:
                    cheapest[q] = offer
                elif cheapest[q][2] == v:
                    cheapest[q] = min(table.values())

    # Improve the routes.
    if standard:
        number = {p: i for i, p in enumerate(waiting)}
        origins = [place[p] for p in waiting]
        goals = [target[p] for p in waiting]
        first_routes = [
            [
                number[p] if kind == PICK else ~number[p]
                for kind, p, _, _ in route[v] if kind
            ]
            for v in vehicles
        ]
        improved = optimize(
            origins,
            goals,
            [place[v] for v in vehicles],
            [slots[v] for v in vehicles],
            rows,
            count,
            first_routes,
        )
        for v, events in zip(vehicles, improved):
            route[v] = [
                (PICK, waiting[e], origins[e], None) if e >= 0
                else (DROP, waiting[~e], goals[~e], None)
                for e in events
            ]

    # Write the plan.
    plan = []

    def drive_to(v, t):
        row = to(t)
        a = place[v]
        if row[a] >= INF:
            raise ValueError("vehicle " + v + " cannot reach " + locations[t])
        while a != t:
            if row[a] == 1:
                b = t
            else:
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

    for v in vehicles:
        for kind, p, where, _ in route[v]:
            if where is not None:
                drive_to(v, where)
            if kind == PICK:
                pick_up(v, p)
            elif kind == DROP:
                unload(v, p)

    return plan
