import heapq
import math
from fractions import Fraction


def _linear(expr, values):
    """Return (a, b) such that expr = a * cash + b."""
    if not isinstance(expr, tuple):
        return Fraction(0), Fraction(expr)
    op = expr[0]
    if op == "cash":
        return Fraction(1), Fraction(0)
    if op not in ("+", "-", "*", "/"):
        return Fraction(0), Fraction(values.get(expr, 0))
    parts = [_linear(e, values) for e in expr[1:]]
    a, b = parts[0]
    if op == "-" and len(parts) == 1:
        return -a, -b
    for c, d in parts[1:]:
        if op == "+":
            a, b = a + c, b + d
        elif op == "-":
            a, b = a - c, b - d
        elif op == "*":
            a, b = a * d + b * c, b * d
        elif d != 0:
            a, b = a / d, b / d
    return a, b


def _lower_bound(cond, values, scale, default, negated=False):
    """The least scaled cash that the condition demands."""
    op = cond[0]
    if op == "not":
        return _lower_bound(cond[1], values, scale, default, not negated)
    if op in ("and", "or"):
        bounds = [_lower_bound(c, values, scale, default, negated) for c in cond[1:]]
        if not bounds:
            return default
        return max(bounds) if (op == "and") != negated else min(bounds)
    if op not in ("<", "<=", "=", ">=", ">"):
        return default
    if negated:
        if op == "=":
            return default
        op = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}[op]
    a1, b1 = _linear(cond[1], values)
    a2, b2 = _linear(cond[2], values)
    a, b = a1 - a2, b1 - b2
    if a == 0:
        return default
    if a < 0:
        op = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}[op]
    bound = -b / a * scale
    if op == ">":
        return math.floor(bound) + 1
    if op in (">=", "="):
        return math.ceil(bound)
    return default


def generate_solution(objects, init, goal, values):
    # ---- 1. Initialise ----
    markets = {n for n, ty in objects if ty == "market"}
    camels = {n for n, ty in objects if ty == "camel"}
    goods = sorted(n for n, ty in objects if ty == "goods")

    scale = 1
    for den in {v.denominator for v in values.values()}:
        scale = math.lcm(scale, den)

    def scaled(v):
        return v.numerator * (scale // v.denominator)

    RESERVE, UP_COST, UP_NEED = 7 * scale, 50 * scale, 57 * scale

    plan = []
    cash = scaled(values.get(("cash",), 0))
    capacity = math.floor(values.get(("capacity",), 0))
    bought = {g: math.floor(values[("bought", g)])
              for g in goods if ("bought", g) in values}
    target = max([_lower_bound(c, values, scale, cash) for c in goal], default=cash)
    if cash >= target:
        return plan

    pos = {}
    roads = {m: {} for m in markets}
    for f in init:
        if f[0] == "at" and f[1] in camels and f[2] in markets:
            pos[f[1]] = f[2]
        elif (f[0] == "can-drive" and f[1] != f[2]
              and f[1] in markets and f[2] in markets):
            v = values.get(("drive-cost", f[1], f[2]))
            if v is not None:
                roads[f[1]][f[2]] = scaled(v)
    if not pos:
        return plan

    # ---- 2. Fixed tables (computed on demand) ----
    price = {m: {} for m in markets}
    for key, v in values.items():
        if key[0] == "price" and key[2] in markets and key[1] in bought:
            price[key[2]][key[1]] = scaled(v)

    # A route's weight is cost * BASE + number of edges.
    BASE = len(markets) + 1
    adj = {x: [(y, max(c, 0) * BASE + 1) for y, c in roads[x].items()]
           for x in markets}

    def dijkstra(sources):
        dist = {s: 0 for s in sources}
        prev = {}
        heap = [(0, s) for s in sources]
        heapq.heapify(heap)
        while heap:
            d, x = heapq.heappop(heap)
            if d > dist[x]:
                continue
            for y, w in adj[x]:
                nd = d + w
                old = dist.get(y)
                if old is None or nd < old:
                    dist[y] = nd
                    prev[y] = x
                    heapq.heappush(heap, (nd, y))
        return dist, prev

    trees = {}

    def tree(x):
        if x not in trees:
            trees[x] = dijkstra([x])
        return trees[x]

    def route(x, y):
        """(cost, edges) of the cheapest route, or None."""
        w = tree(x)[0].get(y)
        return None if w is None else divmod(w, BASE)

    offer_cache = {}
    good_cache = {}

    def good(a, b):
        """Undominated profitable goods as (price, margin, g), cheapest first."""
        res = good_cache.get((a, b))
        if res is None:
            if a not in offer_cache:
                offer_cache[a] = sorted(
                    (p, g) for g, p in price[a].items()
                    if values.get(("on-sale", g, a), 0) > 0 and bought[g] >= 0)
            res = []
            top = 0
            there = price[b]
            for p, g in offer_cache[a]:
                q = there.get(g)
                if q is not None and q - p > top:
                    top = q - p
                    res.append((p, top, g))
            good_cache[(a, b)] = res
        return res

    # ---- 3. Formulas ----
    def units(p, d, c, k):
        budget = c - max(RESERVE, d)
        if budget < 0 or k < 1:
            return 0
        return k if p <= 0 else min(k, budget // p)

    def needed(margin, d, c):
        return max(1, -((c - d - target) // margin))

    def leg(a, b, d, c, k):
        if c < d:
            return None
        best_g, best_n, best_profit = None, 0, 0
        for p, margin, g in good(a, b):
            n = units(p, d, c, k)
            if n < 1:
                break
            profit = n * margin
            if profit > best_profit or (profit == best_profit and n < best_n):
                best_g, best_n, best_profit = g, n, profit
        return best_g, best_n, c - d + best_profit

    # ---- 4. Procedures that add actions ----
    def move(t, y):
        nonlocal cash
        start = pos[t]
        if start == y:
            return
        prev = tree(start)[1]
        path = []
        while y != start:
            path.append(y)
            y = prev[y]
        for z in reversed(path):
            plan.append(f"(travel {t} {pos[t]} {z})")
            cash -= roads[pos[t]][z]
            pos[t] = z

    def sell(t, g):
        nonlocal cash, capacity
        m = pos[t]
        action = f"(sell {t} {g} {m})"
        while bought[g] >= 1 and cash < target:
            plan.append(action)
            cash += price[m][g]
            bought[g] -= 1
            capacity += 1

    def deliver(t, g, n, a, b):
        nonlocal cash, capacity
        if n >= 1:
            n = min(n, needed(price[b][g] - price[a][g], route(a, b)[0], cash))
            plan.extend([f"(buy {t} {g} {a})"] * n)
            cash -= n * price[a][g]
            bought[g] += n
            capacity -= n
        move(t, b)
        if n >= 1:
            sell(t, g)

    def upgrade(t, u):
        nonlocal cash, capacity
        plan.extend([f"(upgrade {t})"] * u)
        cash -= u * UP_COST
        capacity += 20 * u

    # The pool of markets in use: those nearest to the camels.
    start_dist = dijkstra(set(pos.values()))[0]
    order = sorted(start_dist, key=lambda m: (start_dist[m], m))
    pool = order[:40]

    def stations():
        """One camel for each occupied market of the pool."""
        inside = set(pool)
        res = {}
        for t in sorted(pos):
            if pos[t] in inside:
                res.setdefault(pos[t], t)
        return res

    def candidate_pairs(among):
        """Entries (t, A, B, approach cost, approach edges, D[A][B], H[A][B])."""
        st = stations()
        res = []
        for a in among:
            near = None
            for x, t in st.items():
                r = route(x, a)
                if r is not None and (near is None or r < near[0]):
                    near = (r, t)
            if near is None or near[0][0] > cash:
                continue
            (d0, h0), t = near
            for b in among:
                if b != a:
                    r = route(a, b)
                    if r is not None:
                        res.append((t, a, b, d0, h0, r[0], r[1]))
        return res

    def upgrade_counts():
        yield 0
        u = 1
        while cash - UP_COST * (u - 1) >= UP_NEED:
            yield u
            u += 1 if u < 20 else u // 4

    # ---- 5. Sell the goods held at the start ----
    held = [g for g in bought if bought[g] >= 1]
    if held:
        worth = {m: sum(bought[g] * price[m].get(g, 0) for g in held) for m in pool}
        choice = None
        for x, t in stations().items():
            for m in pool:
                r = route(x, m)
                if r is None or r[0] > cash:
                    continue
                value = cash - r[0] + worth[m]
                if value >= target:
                    key = (1, -r[1], value)
                elif route(m, x) is not None:
                    key = (0, value, -r[1])
                else:
                    continue
                if choice is None or key > choice[0]:
                    choice = (key, t, m)
        if choice is not None:
            _, t, m = choice
            move(t, m)
            for g in sorted((g for g in held if g in price[m]),
                            key=lambda g: -price[m][g]):
                sell(t, g)

    # ---- 6 and 7. Main loop ----
    bar = cash
    last_pair = None
    iteration = 0
    while cash < target:
        iteration += 1
        narrow = last_pair is not None and iteration > 100 and iteration % 100 != 0
        pairs = candidate_pairs(last_pair if narrow else pool)

        # 7.1 Finish with one delivery if possible.
        finish = None
        for t, a, b, d0, h0, d, h in pairs:
            c = cash - d0
            for p, margin, g in good(a, b):
                n = needed(margin, d, c)
                if n <= units(p, d, c, capacity):
                    steps = h0 + h + 2 * n
                    if finish is None or steps < finish[0]:
                        finish = (steps, t, g, n, a, b)
        if finish is not None:
            _, t, g, n, a, b = finish
            move(t, a)
            deliver(t, g, n, a, b)
            continue

        # 7.2 Find the best paying round trip.
        best = None   # exceeds bar, with the largest gain per step
        other = None  # does not exceed bar, with the largest final cash
        for u in upgrade_counts():
            k = capacity + 20 * u
            for t, a, b, d0, h0, d, h in pairs:
                c0 = cash - UP_COST * u - d0
                if c0 < 0:
                    continue
                first = leg(a, b, d, c0, k)
                if first is None:
                    continue
                back = route(b, a)
                if back is None:
                    continue
                g1, n1, c1 = first
                second = leg(b, a, back[0], c1, k)
                if second is None:
                    continue
                g2, n2, c2 = second
                if c2 <= c0:
                    continue
                steps = u + h0 + h + back[1] + 2 * (n1 + n2)
                entry = (c2, steps, u, t, a, b, g1, n1, g2, n2)
                if c2 > bar:
                    if best is None or (c2 - bar) * best[1] > (best[0] - bar) * steps:
                        best = entry
                elif other is None or (c2, -steps) > (other[0], -other[1]):
                    other = entry
            if best is not None or other is not None:
                break

        # 7.3 Carry it out.
        entry = best or other
        if entry is not None:
            c2, _, u, t, a, b, g1, n1, g2, n2 = entry
            upgrade(t, u)
            move(t, a)
            deliver(t, g1, n1, a, b)
            if cash < target and n2 >= 1:
                deliver(t, g2, n2, b, a)
            bar = c2
            last_pair = [a, b]
            continue

        # Look at more markets before giving up on round trips.
        last_pair = None
        if narrow:
            continue
        if len(pool) < len(order):
            pool = order[:3 * len(pool)]
            continue

        # 7.4 - 7.6 One-way delivery.
        oneway = None
        for u in upgrade_counts():
            for t, a, b, d0, h0, d, h in pairs:
                c0 = cash - UP_COST * u - d0
                if c0 < 0:
                    continue
                res = leg(a, b, d, c0, capacity + 20 * u)
                if res is None:
                    continue
                g, n, c1 = res
                if c1 > cash and (oneway is None or c1 > oneway[0]):
                    oneway = (c1, u, t, a, b, g, n)
            if oneway is not None:
                break
        if oneway is None:
            break  # no profitable trade was found
        _, u, t, a, b, g, n = oneway
        upgrade(t, u)
        move(t, a)
        deliver(t, g, n, a, b)
        bar = cash

    return plan
