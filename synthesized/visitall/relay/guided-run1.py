from collections import defaultdict


def count_reachable(start, succ):
    reach = {start}
    stack = [start]
    while stack:
        u = stack.pop()
        for v in succ[u]:
            if v not in reach:
                reach.add(v)
                stack.append(v)
    return len(reach)


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    remaining = set()
    final = None
    never_enter = set()
    never_end = set()
    for fact in goal:
        if fact[0] == "visited":
            if fact not in init:
                remaining.add(fact[1])
        elif fact[0] == "at-robot":
            final = fact[1]
        elif fact[0] == "not":
            inner = fact[1]
            if inner[0] == "visited":
                never_enter.add(inner[1])
            elif inner[0] == "at-robot":
                never_end.add(inner[1])

    current = None
    edges = set()
    for fact in init:
        if fact[0] == "at-robot":
            current = fact[1]
        elif fact[0] == "connected" and fact[2] not in never_enter:
            edges.add((fact[1], fact[2]))

    succ = defaultdict(list)
    for a, b in sorted(edges):  # sorted only to make the result repeatable
        succ[a].append(b)

    # Step 2: rank the goal places.
    symmetric = all((b, a) in edges for a, b in edges if a not in never_enter)
    rank = {p: 0 if symmetric else count_reachable(p, succ) for p in remaining}
    groups = defaultdict(set)
    for p, r in rank.items():
        groups[r].add(p)

    # Step 6: walk to a nearest target, using at least one move.
    def walk(targets):
        nonlocal current
        parent = {}
        layer = [current]
        target = None
        while target is None:
            next_layer = []
            for u in layer:
                for v in succ[u]:
                    if v not in parent:
                        parent[v] = u
                        next_layer.append(v)
            if not next_layer:
                raise ValueError("The task is unsolvable: no target is reachable.")
            candidates = [v for v in next_layer if v in targets]
            if candidates:
                target = min(
                    candidates,
                    key=lambda c: sum(1 for n in succ[c] if n in remaining),
                )
            layer = next_layer

        route = [target]
        p = parent[target]
        while p != current:
            route.append(p)
            p = parent[p]

        for q in reversed(route):
            plan.append(f"(move {current} {q})")
            current = q
            if q in remaining:
                remaining.remove(q)
                groups[rank[q]].discard(q)

    # Step 3: visit the goal places, highest rank first.
    for r in sorted(groups, reverse=True):
        while groups[r]:
            walk(groups[r])

    # Step 4: reach the required final position, if any.
    if final is not None:
        if current != final:
            walk({final})
    elif current in never_end:
        walk({name for name, _ in objects} - never_end)

    # Step 5.
    return plan
