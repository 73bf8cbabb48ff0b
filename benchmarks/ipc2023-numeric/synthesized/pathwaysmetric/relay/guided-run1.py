import heapq
from collections import defaultdict
from fractions import Fraction


class Reaction:
    def __init__(self, action, product, produced, entries):
        self.action = action
        self.product = product
        self.need = {}
        self.delta = {product: produced}
        for x, quantity, consumed in entries:
            if quantity > 0:
                self.need[x] = max(self.need.get(x, 0), quantity)
            if consumed:
                self.delta[x] = self.delta.get(x, 0) - quantity
        self.use = {x: max(0, -self.delta.get(x, 0)) for x in self.need}
        self.gain = self.delta[product]


def build_reactions(init, values, amount):
    reactions = []
    for fact in sorted(init):
        predicate = fact[0]
        args = tuple(fact[1:])
        if predicate == "association-reaction":
            a, b, p = args
            name = "associate"
            produced = values.get(("prod-by-association", a, b, p))
            entries = [
                (a, values.get(("need-for-association", a, b, p)), True),
                (b, values.get(("need-for-association", b, a, p)), True),
            ]
        elif predicate == "catalyzed-association-reaction":
            a, b, p = args
            name = "associate-with-catalyze"
            produced = values.get(("prod-by-catalyzed-association", a, b, p))
            entries = [
                (a, values.get(("need-for-catalyzed-association", a, b, p)), True),
                (b, values.get(("need-for-catalyzed-association", b, a, p)), False),
            ]
        elif predicate == "catalyzed-self-association-reaction":
            a, p = args
            name = "self-associate-with-catalyze"
            produced = values.get(("prod-by-catalyzed-self-association", a, p))
            entries = [
                (a, values.get(("need-for-catalyzed-self-association", a, p)), True),
            ]
        elif predicate == "synthesis-reaction":
            a, p = args
            name = "synthesize"
            produced = values.get(("prod-by-synthesis", a, p))
            entries = [(a, values.get(("need-for-synthesis", a, p)), False)]
        else:
            continue
        if produced is None or any(q is None for _, q, _ in entries):
            continue
        if any(x not in amount for x in args):
            continue
        reaction = Reaction("(" + " ".join((name,) + args) + ")", p, produced, entries)
        if reaction.gain > 0:
            reactions.append(reaction)
    return reactions


def scale(form, factor):
    coef, const = form
    return {m: c * factor for m, c in coef.items()}, const * factor


def add(forms):
    coef = {}
    const = 0
    for part, k in forms:
        const += k
        for m, c in part.items():
            coef[m] = coef.get(m, 0) + c
    return {m: c for m, c in coef.items() if c != 0}, const


def linear(expr, values):
    """Return (coefficients of the available amounts, constant)."""
    if not isinstance(expr, (tuple, list)):
        return {}, expr
    op = expr[0]
    if op == "available":
        return {expr[1]: 1}, 0
    if op not in ("+", "-", "*", "/"):
        return {}, values.get(tuple(expr), 0)
    parts = [linear(e, values) for e in expr[1:]]
    if op == "+":
        return add(parts)
    if op == "-":
        if len(parts) == 1:
            return scale(parts[0], -1)
        return add([parts[0]] + [scale(p, -1) for p in parts[1:]])
    result = parts[0]
    for part in parts[1:]:
        if op == "/":
            if part[0] or part[1] == 0:
                raise ValueError("unsupported division in the goal")
            result = scale(result, Fraction(1) / part[1])
        elif not part[0]:
            result = scale(result, part[1])
        elif not result[0]:
            result = scale(part, result[1])
        else:
            raise ValueError("non-linear goal")
    return result


def read_goals(goal, values):
    """Return a list of (coefficients, bound, strict)."""
    conditions = []
    todo = sorted(goal, key=repr)
    while todo:
        g = todo.pop()
        op = g[0]
        if op == "and":
            todo.extend(g[1:])
        elif op in (">=", ">", "<=", "<", "="):
            difference = add([linear(g[1], values), scale(linear(g[2], values), -1)])
            if op in (">=", ">", "="):
                conditions.append((difference[0], -difference[1], op == ">"))
            if op in ("<=", "<", "="):
                coef, const = scale(difference, -1)
                conditions.append((coef, -const, op == "<"))
    return conditions


def generate_solution(objects, init, goal, values):
    # Step 1: tracked state.
    plan = []
    amount = {key[1]: v for key, v in values.items() if key[0] == "available"}
    reserve = defaultdict(int)
    chosen = {f[1] for f in init if f[0] == "chosen"}
    possible = {f[1] for f in init if f[0] == "possible"}

    # Step 2: reactions.
    reactions = build_reactions(init, values, amount)

    # Step 3: ranks, producers (None means direct supply) and cost estimates.
    rank, producer, unit, setup = {}, {}, {}, {}
    for m, kind in sorted(objects):
        if kind == "simple" and m in amount and m not in rank:
            if m in possible or m in chosen:
                rank[m] = len(rank)
                producer[m] = None
                unit[m] = 1
                setup[m] = 0 if m in chosen else 1

    def estimate(i):
        r = reactions[i]
        u, s = 1, 0
        for x, need in r.need.items():
            if x in rank:
                u += r.use[x] * unit[x]
                s += setup[x] + max(0, need - r.use[x]) * unit[x]
        u = Fraction(u) / r.gain
        return (s + 6 * u, i, u, s)

    def from_stock(r, x):
        return r.use[x] == 0 and amount[x] >= r.need[x]

    users = defaultdict(list)
    waiting = [0] * len(reactions)   # unranked inputs
    blocking = [0] * len(reactions)  # unranked inputs that stock cannot cover
    ready, stocked = [], []

    def offer(i):
        if reactions[i].product in rank:
            return
        if waiting[i] == 0:
            heapq.heappush(ready, estimate(i))
        elif blocking[i] == 0:
            heapq.heappush(stocked, estimate(i))

    for i, r in enumerate(reactions):
        for x in r.need:
            if x not in rank:
                users[x].append(i)
                waiting[i] += 1
                if not from_stock(r, x):
                    blocking[i] += 1
        offer(i)

    while ready or stocked:
        i = heapq.heappop(ready if ready else stocked)[1]
        r = reactions[i]
        p = r.product
        if p in rank:
            continue
        _, _, u, s = estimate(i)
        for x, need in r.need.items():
            if x not in rank:
                reserve[x] = max(reserve[x], need)
        producer[p] = r
        unit[p] = u
        setup[p] = s
        rank[p] = len(rank)
        for j in users[p]:
            waiting[j] -= 1
            if not from_stock(reactions[j], p):
                blocking[j] -= 1
            offer(j)

    # For each produced molecule: the input levels, highest rank first.
    requirements = {}
    for m, r in producer.items():
        if r is not None:
            inputs = sorted((x for x in r.need if x in rank), key=lambda x: -rank[x])
            requirements[m] = [
                (x, max(r.need[x], r.use[x] + reserve[x])) for x in inputs
            ]

    # Step 4: goals and the molecule selected for each.
    conditions = read_goals(goal, values)

    def shortfall(g):
        coef, bound, _ = conditions[g]
        return bound - sum(c * amount.get(m, 0) for m, c in coef.items())

    def holds(g):
        gap = shortfall(g)
        return gap < 0 if conditions[g][2] else gap <= 0

    def missing(g, m):
        if holds(g):
            return 0
        coef, _, strict = conditions[g]
        gap = shortfall(g)
        if strict:
            return gap // coef[m] + 1
        return -((-gap) // coef[m])

    pick = {}
    watchers = defaultdict(list)
    for g, (coef, _, _) in enumerate(conditions):
        candidates = [m for m, c in coef.items() if c > 0 and m in rank]
        if candidates:
            pick[g] = min(
                candidates,
                key=lambda m: (setup[m] + max(1, missing(g, m)) * unit[m], rank[m]),
            )
            for m in coef:
                watchers[m].append(g)

    # Step 5: ENSURE. Returns the molecules whose amounts changed.
    def ensure(target, quantity):
        touched = set()
        stack = [[target, quantity, 0]]
        while stack:
            frame = stack[-1]
            m, q, position = frame
            if position == 0 and amount[m] >= q:
                stack.pop()
                continue
            r = producer[m]
            if r is None:
                if m not in chosen:
                    plan.append("(choose %s)" % m)
                    chosen.add(m)
                count = int(-((amount[m] - q) // 1))
                plan.extend(["(initialize %s)" % m] * count)
                amount[m] += count
                touched.add(m)
                stack.pop()
            elif position < len(requirements[m]):
                x, level = requirements[m][position]
                frame[2] += 1
                if amount[x] < level:
                    stack.append([x, level, 0])
            else:
                plan.append(r.action)
                for x, change in r.delta.items():
                    amount[x] += change
                    touched.add(x)
                frame[2] = 0
        return touched

    # Step 6: achieve the goals, highest rank first, rechecking affected ones.
    agenda = [(-rank[m], g) for g, m in pick.items()]
    heapq.heapify(agenda)
    queued = set(pick)
    rounds_left = 100000 + 1000 * len(conditions)  # guards against contradictory goals
    while agenda and rounds_left > 0:
        _, g = heapq.heappop(agenda)
        queued.discard(g)
        if holds(g):
            continue
        rounds_left -= 1
        m = pick[g]
        for x in ensure(m, amount[m] + missing(g, m)):
            for h in watchers.get(x, ()):
                if h not in queued and not holds(h):
                    queued.add(h)
                    heapq.heappush(agenda, (-rank[pick[h]], h))

    # Step 7.
    if not all(holds(g) for g in range(len(conditions))):
        raise ValueError("a goal condition cannot be reached with producible molecules")
    return plan
