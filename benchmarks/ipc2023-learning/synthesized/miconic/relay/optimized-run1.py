from collections import defaultdict


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    current = None
    higher = defaultdict(set)
    neighbours = defaultdict(set)
    orig, dest = {}, {}
    boarded, served = set(), set()

    for fact in init:
        name = fact[0]
        if name == "above":
            a, b = fact[1], fact[2]
            if a != b:
                higher[a].add(b)
                neighbours[a].add(b)
                neighbours[b].add(a)
        elif name == "origin":
            orig[fact[1]] = fact[2]
        elif name == "destin":
            dest[fact[1]] = fact[2]
        elif name == "boarded":
            boarded.add(fact[1])
        elif name == "served":
            served.add(fact[1])
        elif name == "lift-at":
            current = fact[1]

    waiting = {}  # origin floor -> passengers waiting there
    riding = {}   # destination floor -> passengers in the lift
    succ = defaultdict(set)  # remaining trips, by origin
    pred = defaultdict(set)  # remaining trips, by destination

    for p in sorted(g[1] for g in goal if g[0] == "served"):
        if p in served or p not in dest:
            continue
        if p in boarded:
            riding.setdefault(dest[p], []).append(p)
        elif p in orig:
            waiting.setdefault(orig[p], []).append(p)
            if orig[p] != dest[p]:
                succ[orig[p]].add(dest[p])
                pred[dest[p]].add(orig[p])

    ready = {f for f in set(waiting) | set(riding) if not pred[f]}

    def service(floor):
        # Steps 2.1 and 2.2.
        for p in waiting.pop(floor, ()):
            plan.append(f"(board {floor} {p})")
            riding.setdefault(dest[p], []).append(p)
        for g in succ.pop(floor, ()):
            pred[g].discard(floor)
            if not pred[g]:
                ready.add(g)
        for p in riding.pop(floor, ()):
            plan.append(f"(depart {floor} {p})")
        ready.discard(floor)

    def choose_target(here):
        # Step 2.4.
        near = neighbours[here]
        if ready:
            return min((ready & near) or ready)

        out = {f: len(s) for f, s in succ.items() if s}
        stack = [f for f, s in pred.items() if s and f not in out]
        while stack:
            b = stack.pop()
            for a in pred[b]:
                out[a] -= 1
                if out[a] == 0:
                    stack.append(a)
        # All trips into a floor that still has outgoing trips are kept.
        return max(
            (f for f in out if out[f] > 0),
            key=lambda f: (len(pred[f]) * out[f], out[f], f in near, f),
        )

    def find_route(start, target):
        # Step 2.5.
        if target in neighbours[start]:
            return [target]
        toward = {target: None}
        layer = [target]
        while layer and start not in toward:
            next_layer = []
            for f in layer:
                for g in neighbours[f]:
                    if g not in toward:
                        toward[g] = f
                        next_layer.append(g)
            layer = next_layer
        if start not in toward:
            return None
        route = []
        f = start
        while f != target:
            f = toward[f]
            route.append(f)
        return route

    # Step 2: main loop.
    service(current)
    while waiting or riding:
        route = find_route(current, choose_target(current))
        if route is None:
            break  # the task is unsolvable
        for nxt in route:
            action = "up" if nxt in higher[current] else "down"
            plan.append(f"({action} {current} {nxt})")
            current = nxt
            service(current)

    return plan
