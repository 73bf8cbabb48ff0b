from collections import deque
from fractions import Fraction
from math import ceil, floor, isqrt


def _scale(form, factor):
    return {key: value * factor for key, value in form.items()}


def _add(a, b):
    if len(a) < len(b):
        a, b = b, a
    for key, value in b.items():
        a[key] = a.get(key, 0) + value
    return a


def _is_constant(form):
    return all(key is None or value == 0 for key, value in form.items())


def _linear(expression):
    """Return {function: coefficient}; the key None holds the constant."""
    stack = [(expression, False)]
    results = []
    while stack:
        e, ready = stack.pop()
        if not isinstance(e, (tuple, list)):
            results.append({None: Fraction(e)})
        elif e[0] not in ("+", "-", "*", "/"):
            results.append({tuple(e): Fraction(1)})
        elif not ready:
            stack.append((e, True))
            for operand in reversed(e[1:]):
                stack.append((operand, False))
        else:
            op = e[0]
            start = len(results) - (len(e) - 1)
            args = results[start:]
            del results[start:]
            form = args[0]
            if op == "-" and len(args) == 1:
                form = _scale(form, -1)
            for other in args[1:]:
                if op == "+":
                    form = _add(form, other)
                elif op == "-":
                    form = _add(form, _scale(other, -1))
                elif op == "*":
                    if _is_constant(form):
                        form = _scale(other, form.get(None, 0))
                    else:
                        form = _scale(form, other.get(None, 0))
                else:
                    form = _scale(form, Fraction(1) / other[None])
            results.append(form)
    return results[0]


def _comparisons(goal):
    """Yield (form, strict), meaning form > 0 if strict, else form >= 0."""
    opposite = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
    stack = [(condition, True) for condition in goal]
    while stack:
        condition, positive = stack.pop()
        op = condition[0]
        if op == "not":
            stack.append((condition[1], not positive))
        elif (op == "and" and positive) or (op == "or" and not positive):
            stack.extend((part, positive) for part in condition[1:])
        elif op in opposite:
            if not positive:
                op = opposite[op]
            left, right = condition[1], condition[2]
            if op in ("<", "<="):
                left, right = right, left
            yield _linear(("-", left, right)), op in ("<", ">")


def _whole(number):
    return int(number) if number.denominator == 1 else number


def generate_solution(objects, init, goal, values):
    # 1. Read the task.
    farms = sorted({name for name, _ in objects if ("x", name) in values})
    X = {f: values[("x", f)] for f in farms}
    cost = values.get(("cost",), 0)
    cars = values.get(("num-of-cars",), 0)
    can_drive = ("cost",) in values and ("num-of-cars",) in values
    can_hire = ("dummy",) not in init

    succ = {f: [] for f in farms}
    pred = {f: [] for f in farms}
    slow_action = {}
    for _, a, b in sorted(fact for fact in init if fact[0] == "adj"):
        if a != b and a in X and b in X:
            succ[a].append(b)
            pred[b].append(a)
            slow_action[a, b] = f"(move-slow {a} {b})"

    low = {f: 0 for f in farms}
    w = {f: Fraction(0) for f in farms}
    k = Fraction(0)
    K = Fraction(0)
    for form, strict in _comparisons(goal):
        a0 = Fraction(form.get(None, 0))
        ac = Fraction(form.get(("cost",), 0))
        coefficients = {
            key[1]: value
            for key, value in form.items()
            if key is not None and key[0] == "x" and value != 0 and key[1] in X
        }
        if not coefficients:
            continue
        if ac == 0 and len(coefficients) == 1:
            f, a = next(iter(coefficients.items()))
            if a > 0:
                v = -a0 / a
                if strict:
                    v = floor(v) + 1
                low[f] = max(low[f], _whole(v))
                continue
        w = {f: Fraction(coefficients.get(f, 0)) for f in farms}
        k = -ac
        K = a0 - (Fraction(1, 1000000) if strict else 0)

    # 2. Definitions.
    plan = []
    gap = -(sum(w[f] * X[f] for f in farms) - k * cost + K)

    def surplus(f):
        return max(0, floor(X[f] - low[f]))

    def shift(source, target, amount):
        nonlocal gap
        X[source] -= amount
        X[target] += amount
        gap -= amount * (w[target] - w[source])

    def send_slow(path, n):
        links = zip(path, path[1:])
        if n == 1:
            plan.extend(map(slow_action.__getitem__, links))
        else:
            for link in links:
                plan.extend([slow_action[link]] * n)
        shift(path[0], path[-1], n)

    def explore(source, stop_weight=None):
        dist = {source: 0}
        parent = {source: None}
        queue = deque([source])
        while queue:
            u = queue.popleft()
            if stop_weight is not None and w[u] == stop_weight:
                return dist, parent, u
            for v in succ[u]:
                if v not in dist:
                    dist[v] = dist[u] + 1
                    parent[v] = u
                    queue.append(v)
        return dist, parent, None

    def chain(links, node):
        path = []
        while node is not None:
            path.append(node)
            node = links[node]
        return path

    # 3. Satisfy the lower bounds.
    donors = {f for f in farms if surplus(f) >= 1}
    trees = {}

    def path_from_nearest_donor(f):
        if len(donors) <= 32:
            # With few donors, their shortest-path trees are reused.
            options = []
            for s in donors:
                if s not in trees:
                    trees[s] = explore(s)
                if f in trees[s][0]:
                    options.append((trees[s][0][f], w[s], -surplus(s), s))
            if not options:
                return None
            s = min(options)[3]
            return chain(trees[s][1], f)[::-1]
        following = {f: None}
        layer = [f]
        while layer:
            next_layer = []
            for u in layer:
                for v in pred[u]:
                    if v not in following:
                        following[v] = u
                        next_layer.append(v)
            found = [v for v in next_layer if v in donors]
            if found:
                s = min(found, key=lambda v: (w[v], -surplus(v), v))
                return chain(following, s)
            layer = next_layer
        return None

    for f in farms:
        while X[f] < low[f]:
            path = path_from_nearest_donor(f)
            if path is None:
                return plan  # failure: no surplus can reach this farm
            s = path[0]
            send_slow(path, min(surplus(s), ceil(low[f] - X[f])))
            if surplus(s) < 1:
                donors.discard(s)

    # 4. Prepare the reward phase.
    if gap <= 0:
        return plan
    top = {}
    for t in sorted(farms, key=lambda f: -w[f]):
        if t in top:
            continue
        top[t] = w[t]
        stack = [t]
        while stack:
            u = stack.pop()
            for v in pred[u]:
                if v not in top:
                    top[v] = w[t]
                    stack.append(v)

    # 5. Close the gap. A farm that receives a whole surplus has w = top,
    # so the order of the sources can be fixed in advance.
    sources = [f for f in farms if surplus(f) >= 1 and top[f] > w[f]]
    sources.sort(key=lambda f: -surplus(f) * (top[f] - w[f]))
    for s in sources:
        if gap <= 0:
            break
        D = gap
        S = surplus(s)
        dist, parent, nearest_top = explore(s, top[s])

        if S * (top[s] - w[s]) < D:
            send_slow(chain(parent, nearest_top)[::-1], S)
            continue

        targets = []
        record = w[s]
        for t in sorted(dist, key=lambda f: (dist[f], -w[f])):
            if w[t] > record:
                record = w[t]
                if S * (w[t] - w[s]) >= D:
                    targets.append(t)

        choice = None
        best_steps = None
        for t in targets:
            g = w[t] - w[s]
            d = dist[t]
            r = ceil(D / g)
            if best_steps is None or d * r < best_steps:
                best_steps = d * r
                choice = (t, 0, 0, r)
            if not can_drive:
                continue
            max_hires = 0
            if can_hire:
                cmax = min(S // 4, isqrt(S * d - 1) + 1)
                max_hires = max(0, floor(cmax - cars))
            for hires in range(max_hires + 1):
                if hires + d >= best_steps:
                    break
                B = 4 * (cars + hires)
                if B <= 0 or B.denominator != 1:
                    continue
                loss = k * B * d / 10
                h = B * g - loss
                if h <= 0:
                    continue
                b = min(S // B, ceil(D / h))
                if loss > 0:
                    b = min(b, floor((S * g - D) / loss))
                if b < 1:
                    continue
                r = max(0, ceil((D - b * h) / g))
                steps = hires + d * (b + r)
                if steps < best_steps:
                    best_steps = steps
                    choice = (t, hires, b, r)

        t, hires, b, r = choice
        path = chain(parent, t)[::-1]
        plan.extend(["(hire-car)"] * hires)
        cars += hires
        if b > 0:
            for u, v in zip(path, path[1:]):
                plan.extend([f"(move-by-car {u} {v})"] * b)
            moved = b * 4 * cars
            shift(s, t, moved)
            gap += k * moved * dist[t] / 10
        if r > 0:
            send_slow(path, r)

    # 6. Done.
    return plan
