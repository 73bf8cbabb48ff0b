from collections import defaultdict, deque


def _is_function(term, name):
    return isinstance(term, tuple) and len(term) == 2 and term[0] == name


def _read_goal(goal):
    """Return the trucks' destinations and the goods whose request must be met."""
    dest = {}
    wanted = set()
    stack = list(goal)
    while stack:
        cond = stack.pop()
        head = cond[0]
        if head == "and":
            stack.extend(cond[1:])
        elif head == "loc":
            dest[cond[1]] = cond[2]
        elif head in (">=", "<=", "="):
            left, right = cond[1], cond[2]
            if head != "<=" and _is_function(left, "bought"):
                wanted.add(left[1])
            if head != ">=" and _is_function(right, "bought"):
                wanted.add(right[1])
    return dest, wanted


def generate_solution(objects, init, goal, values):
    # 1. Initialise.
    plan = []
    markets = {name for name, kind in objects if kind == "market"}
    pos = {fact[1]: fact[2] for fact in init if fact[0] == "loc"}
    dest, wanted = _read_goal(goal)

    need = {}
    for g in wanted:
        if ("request", g) in values and ("bought", g) in values:
            missing = values[("request", g)] - values[("bought", g)]
            if missing > 0:
                need[g] = missing

    roads = defaultdict(dict)    # place -> {place: cost}
    stock = {}                   # useful market -> {needed goods: amount}
    sellers = defaultdict(list)  # goods -> markets that sell it
    for key, value in values.items():
        if key[0] == "drive-cost":
            roads[key[1]][key[2]] = value
        elif key[0] == "on-sale":
            g, m = key[1], key[2]
            if g in need and m in markets and value > 0 and ("price", g, m) in values:
                stock.setdefault(m, {})[g] = value
                sellers[g].append(m)

    # 2. Moving a truck.
    def find_route(start, target):
        if target in roads[start]:
            return [target]
        parent = {start: None}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for nxt in roads[here]:
                if nxt in parent:
                    continue
                parent[nxt] = here
                if nxt == target:
                    route = []
                    p = target
                    while p != start:
                        route.append(p)
                        p = parent[p]
                    route.reverse()
                    return route
                queue.append(nxt)
        return None

    def move(t, target):
        if pos[t] == target:
            return True
        route = find_route(pos[t], target)
        if route is None:
            return False
        for p in route:
            plan.append(f"(drive {t} {pos[t]} {p})")
            pos[t] = p
        return True

    # 3. Buy the goods.
    trucks = sorted(pos)
    unreachable = {t: set() for t in trucks}
    nearest = {}  # truck -> cached best candidate, or None if it has none

    def best_candidate(t):
        """Return (distance is infinite, distance, market), or None."""
        here = pos[t]
        if here in stock:
            return (False, 0, here)
        costs = roads[here]
        excluded = unreachable[t]
        best = None
        for m in stock:
            if m in excluded:
                continue
            cost = costs.get(m)
            option = (True, 0, m) if cost is None else (False, cost, m)
            if best is None or option < best:
                best = option
        return best

    while stock:
        options = []
        for t in trucks:
            if t not in nearest or (nearest[t] is not None and nearest[t][2] not in stock):
                nearest[t] = best_candidate(t)
            if nearest[t] is not None:
                options.append((nearest[t], t))
        if not options:
            break

        (_, _, m), t = min(options)
        del nearest[t]
        if not move(t, m):
            unreachable[t].add(m)
            continue

        for g, amount in sorted(stock.pop(m).items()):
            if amount <= need[g]:
                plan.append(f"(buy-all {t} {g} {m})")
                need[g] -= amount
            else:
                plan.append(f"(buy-allneeded {t} {g} {m})")
                need[g] = 0
            if need[g] == 0:
                # These goods no longer make any market useful.
                for other in sellers[g]:
                    if other in stock:
                        stock[other].pop(g, None)
                        if not stock[other]:
                            del stock[other]

    # 4. Drive the trucks to their destinations.
    for t in sorted(dest):
        if t in pos:
            move(t, dest[t])

    # 5. Done.
    return plan
