from bisect import bisect_left, bisect_right
from math import lcm


def generate_solution(objects, init, goal, values):
    # 1. Set up. All numbers are multiplied by `unit` to make them integers.
    plan = []
    unit = 1
    for value in values.values():
        unit = lcm(unit, value.denominator)
    width = 25 * unit

    def scaled(function, name):
        return int(values[(function, name)] * unit)

    pending = {
        fact[1]
        for fact in goal
        if fact[0] == "saved" and fact not in init and ("d", fact[1]) in values
    }
    if not pending:
        return plan
    D = {p: scaled("d", p) for p in pending}

    S, T, V = {}, {}, {}
    usable = []
    for name, kind in sorted(objects):
        if kind != "boat" or any((f, name) not in values for f in ("x", "y", "v")):
            continue
        x, y, v = scaled("x", name), scaled("y", name), scaled("v", name)
        if v <= unit or v % unit == 0:
            S[name], T[name], V[name] = x + y, y - x, v
            usable.append(name)
    if not usable:
        return plan

    # 2. Definitions. work and dist are multiplied by 12 * unit.
    def work(c, lo):
        if c < lo:
            return 4 * (lo - c)
        if c > lo + width:
            return 3 * (c - lo - width)
        return 0

    def dist(b, lo):
        return work(S[b], lo) + work(T[b], lo)

    def moves(c, lo, w):
        return -(-work(c, lo) // (12 * unit * w))

    def accelerate(b):
        plan.append(f"(accelerate {b})")
        V[b] += unit

    def decelerate(b):
        plan.append(f"(decelerate {b})")
        V[b] -= unit

    def nearest_boat(lo):
        hi = lo + width
        best_boat, best_dist = None, None
        for boat in usable:
            s, t = S[boat], T[boat]
            total = 4 * (lo - s) if s < lo else 3 * (s - hi) if s > hi else 0
            total += 4 * (lo - t) if t < lo else 3 * (t - hi) if t > hi else 0
            if best_dist is None or total < best_dist:
                best_boat, best_dist = boat, total
                if total == 0:
                    break
        return best_boat

    # 3. Order the persons.
    persons = sorted(pending, key=lambda p: (D[p], p))
    ds = [D[p] for p in persons]

    def min_dist(b):
        # dist is convex and piecewise linear in d, so the closest person
        # is next to one of its breakpoints.
        candidates = set()
        for point in (S[b], S[b] - width, T[b], T[b] - width):
            i = bisect_left(ds, point)
            if i < len(ds):
                candidates.add(ds[i])
            if i > 0:
                candidates.add(ds[i - 1])
        return min(dist(b, lo) for lo in candidates)

    a = min(usable, key=min_dist)
    twice_m = S[a] + T[a]
    down = [p for p in reversed(persons) if 2 * D[p] + width < twice_m]
    up = [p for p in persons if 2 * D[p] + width >= twice_m]
    reach_down = max((dist(a, D[p]) for p in down), default=0)
    reach_up = max((dist(a, D[p]) for p in up), default=0)
    order = down + up if reach_down <= reach_up else up + down
    rank = {p: i for i, p in enumerate(order)}

    # 4. Save the persons.
    for p in order:
        if p not in pending:
            continue
        lo = D[p]
        hi = lo + width
        b = nearest_boat(lo)

        if dist(b, lo) > 0:
            if ("dummy",) in init:
                return plan
            while V[b] <= 0:
                accelerate(b)
            if V[b] % unit == 0:
                speed = V[b] // unit
                best = min(
                    (1, 2, 3),
                    key=lambda w: abs(w - speed) + (w - 1)
                    + moves(S[b], lo, w) + moves(T[b], lo, w),
                )
                while V[b] < best * unit:
                    accelerate(b)
                while V[b] > best * unit:
                    decelerate(b)

            s, t, v = S[b], T[b], V[b]
            while not (lo <= s <= hi and lo <= t <= hi):
                if s < lo and t > hi:
                    action = "go_est"
                    s += 3 * v
                    t -= 3 * v
                elif s > hi and t < lo:
                    action = "go_west"
                    s -= 3 * v
                    t += 3 * v
                elif s < lo:
                    action = "go_north_east"
                    s += 3 * v
                elif t < lo:
                    action = "go_north_west"
                    t += 3 * v
                elif s > hi:
                    action = "go_south_east"
                    s -= 4 * v
                else:
                    action = "go_south_west"
                    t -= 4 * v
                plan.append(f"({action} {b})")
            S[b], T[b] = s, t

        while V[b] > unit:
            decelerate(b)

        first = bisect_left(ds, max(S[b], T[b]) - width)
        last = bisect_right(ds, min(S[b], T[b]))
        in_reach = [q for q in persons[first:last] if q in pending]
        for q in sorted(in_reach, key=rank.get):
            plan.append(f"(save_person {b} {q})")
            pending.remove(q)

    # 5. Done.
    return plan
