from collections import deque


def compute_reach(succ):
    """For each location, a bit mask of the locations reachable from it."""
    count = len(succ)
    pred = [[] for _ in range(count)]
    for u in range(count):
        for v in succ[u]:
            pred[v].append(u)

    # Strongly connected components (Kosaraju), in topological order.
    seen = [False] * count
    finished = []
    for root in range(count):
        if seen[root]:
            continue
        seen[root] = True
        stack = [(root, iter(succ[root]))]
        while stack:
            u, successors = stack[-1]
            for v in successors:
                if not seen[v]:
                    seen[v] = True
                    stack.append((v, iter(succ[v])))
                    break
            else:
                finished.append(u)
                stack.pop()

    assigned = [False] * count
    components = []
    for root in reversed(finished):
        if assigned[root]:
            continue
        assigned[root] = True
        members = [root]
        for u in members:
            for v in pred[u]:
                if not assigned[v]:
                    assigned[v] = True
                    members.append(v)
        components.append(members)

    reach = [0] * count
    for members in reversed(components):
        mask = 0
        for u in members:
            mask |= 1 << u
            for v in succ[u]:
                mask |= reach[v]
        for u in members:
            reach[u] = mask
    return reach


def route_to_nearest(succ, start, targets):
    """Shortest route in the link graph from start to the nearest target."""
    parent = {start: None}
    queue = deque([start])
    while queue:
        u = queue.popleft()
        if u in targets:
            route = []
            while u is not None:
                route.append(u)
                u = parent[u]
            route.reverse()
            return route
        for v in succ[u]:
            if v not in parent:
                parent[v] = u
                queue.append(v)
    return None


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    pending = {f[1] for f in goal if f[0] == "tightened" and f not in init}
    if not pending:
        return plan

    type_of = dict(objects)
    names = sorted(name for name, kind in objects if kind == "location")
    index = {name: i for i, name in enumerate(names)}
    count = len(names)
    usable = {f[1] for f in init if f[0] == "usable"}
    loose = {f[1] for f in init if f[0] == "loose"}

    succ = [[] for _ in range(count)]
    ground = [[] for _ in range(count)]
    nuts_at = [[] for _ in range(count)]
    pos = {}
    held = {name: [] for name, kind in objects if kind == "man"}

    for fact in sorted(init):
        if fact[0] == "link":
            succ[index[fact[1]]].append(index[fact[2]])
        elif fact[0] == "carrying":
            if fact[2] in usable:
                held[fact[1]].append(fact[2])
        elif fact[0] == "at":
            thing, place = fact[1], index[fact[2]]
            kind = type_of.get(thing)
            if kind == "man":
                pos[thing] = place
            elif kind == "spanner" and thing in usable:
                ground[place].append(thing)
            elif kind == "nut" and thing in pending and thing in loose:
                nuts_at[place].append(thing)

    # Step 2: reachability in the fixed link graph.
    reach = compute_reach(succ)
    reach_size = [mask.bit_count() for mask in reach]
    bit = [1 << i for i in range(count)]

    def score(man):
        mask = reach[pos[man]]
        supply, demand = len(held[man]), 0
        for l in range(count):
            if (ground[l] or nuts_at[l]) and mask & bit[l]:
                supply += len(ground[l])
                demand += len(nuts_at[l])
        return min(supply, demand)

    # Step 3: let the men work, the most capable one first.
    men = sorted(pos)
    while pending and men:
        man = max(men, key=score)
        if score(man) == 0:
            break
        men.remove(man)
        bag = held[man]

        nut_mask = 0
        for l in range(count):
            if nuts_at[l]:
                nut_mask |= bit[l]
        places = [l for l in range(count) if ground[l] or nuts_at[l]]
        todo = sum(len(nuts) for nuts in nuts_at)
        rank = {}
        ranked_for = None

        while True:
            cur = pos[man]
            here = reach[cur]

            # Only the nuts that can still be reached count.
            if nut_mask & here != nut_mask:
                nut_mask &= here
                todo = sum(len(nuts_at[l]) for l in places if nut_mask & bit[l])

            while ground[cur] and len(bag) < todo:
                spanner = ground[cur].pop()
                plan.append(f"(pickup_spanner {names[cur]} {spanner} {man})")
                bag.append(spanner)

            while nuts_at[cur] and bag:
                spanner = bag.pop()
                nut = nuts_at[cur].pop()
                plan.append(f"(tighten_nut {names[cur]} {spanner} {man} {nut})")
                pending.discard(nut)
                todo -= 1
            if not nuts_at[cur]:
                nut_mask &= ~bit[cur]

            if todo == 0:
                break

            # The ranking changes only when the set of nut places does.
            if ranked_for != nut_mask:
                ranked_for = nut_mask
                rank = {
                    l: ((reach[l] & nut_mask).bit_count(), reach_size[l])
                    for l in places
                    if (ground[l] or nuts_at[l]) and here & bit[l]
                }
                places = sorted(
                    (l for l in rank if rank[l][0] > 0), key=rank.get, reverse=True
                )

            # Collect the best-ranked useful destinations.
            need_more = len(bag) < todo
            best = None
            targets = set()
            for l in places:
                if best is not None and rank[l] != best:
                    break
                useful = (bag and nuts_at[l]) or (need_more and ground[l])
                if useful and l != cur and here & bit[l]:
                    best = rank[l]
                    targets.add(l)
            if not targets:
                break

            route = route_to_nearest(succ, cur, targets)
            for u, v in zip(route, route[1:]):
                plan.append(f"(walk {names[u]} {names[v]} {man})")
            pos[man] = route[-1]

    return plan
