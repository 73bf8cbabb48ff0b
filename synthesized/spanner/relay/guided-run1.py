from collections import defaultdict
from heapq import heappop, heappush


def compute_reach(locations, succ, own):
    """For each location, the union of the masks own[l] of all locations reachable from it."""
    pred = defaultdict(list)
    for a in locations:
        for b in succ[a]:
            pred[b].append(a)

    # Strongly connected components (iterative Kosaraju).
    order = []
    seen = set()
    for root in locations:
        if root in seen:
            continue
        seen.add(root)
        stack = [(root, iter(succ[root]))]
        while stack:
            node, neighbours = stack[-1]
            for nxt in neighbours:
                if nxt not in seen:
                    seen.add(nxt)
                    stack.append((nxt, iter(succ[nxt])))
                    break
            else:
                order.append(node)
                stack.pop()

    components = []
    seen = set()
    for root in reversed(order):
        if root in seen:
            continue
        seen.add(root)
        members = [root]
        for node in members:
            for prev in pred[node]:
                if prev not in seen:
                    seen.add(prev)
                    members.append(prev)
        components.append(members)

    # The components are in topological order, so handle the last one first.
    reach = {}
    for members in reversed(components):
        mask = 0
        for node in members:
            mask |= own[node]
            for nxt in succ[node]:
                mask |= reach.get(nxt, 0)
        for node in members:
            reach[node] = mask
    return reach


def by_distance(start, succ, parent):
    """Yield the other reachable locations, nearest first, and record routes in parent."""
    parent[start] = None
    layer = [start]
    while layer:
        following = []
        for node in layer:
            for nxt in succ[node]:
                if nxt not in parent:
                    parent[nxt] = node
                    following.append(nxt)
        following.sort()
        yield from following
        layer = following


def generate_solution(objects, init, goal):
    # Step 1: read the task.
    kind = dict(objects)
    locations = sorted(o for o, t in objects if t == "location")
    men = sorted(o for o, t in objects if t == "man")
    spanners = sorted(o for o, t in objects if t == "spanner")

    succ = defaultdict(list)
    pos = {}
    held = defaultdict(list)  # heaps of useable spanners
    for fact in sorted(init):
        if fact[0] == "link":
            succ[fact[1]].append(fact[2])
        elif fact[0] == "at":
            pos[fact[1]] = fact[2]
        elif fact[0] == "carrying" and ("useable", fact[2]) in init:
            heappush(held[fact[1]], fact[2])

    ground = defaultdict(list)
    for s in spanners:
        if s in pos and ("useable", s) in init:
            heappush(ground[pos[s]], s)

    wanted = set()
    for fact in goal:
        if fact[0] == "tightened" and fact not in init:
            wanted.add(fact[1])
        elif fact[0] == "not" and fact[1][0] == "loose" and fact[1] in init:
            wanted.add(fact[1][1])
    pending = sorted(n for n in wanted if n in pos and ("loose", n) in init)
    nuts_at = defaultdict(list)
    for n in pending:
        heappush(nuts_at[pos[n]], n)

    plan = []

    # Step 2: helpers. Each useable spanner on the ground and each pending nut has one bit.
    bit = {}
    own = defaultdict(int)
    spanner_mask = 0
    nut_mask = 0
    for place, tools in ground.items():
        for s in tools:
            b = 1 << len(bit)
            bit[s] = b
            own[place] |= b
            spanner_mask |= b
    for n in pending:
        b = 1 << len(bit)
        bit[n] = b
        own[pos[n]] |= b
        nut_mask |= b
    reach = compute_reach(locations, succ, own)

    def supply(place):
        return (reach[place] & spanner_mask).bit_count()

    def move(man, target, parent):
        route = []
        node = target
        while parent[node] is not None:
            route.append(node)
            node = parent[node]
        for nxt in reversed(route):
            plan.append(f"(walk {pos[man]} {nxt} {man})")
            pos[man] = nxt

    # Steps 3 to 5.
    remaining = len(pending)
    placed_men = [m for m in men if m in pos]
    if remaining and placed_men:
        w = max(
            placed_men,
            key=lambda m: (
                (reach[pos[m]] & nut_mask).bit_count(),
                len(held[m]) + supply(pos[m]),
            ),
        )
        bag = held[w]

        while remaining:
            here = pos[w]

            while len(bag) < remaining and ground[here]:
                s = heappop(ground[here])
                plan.append(f"(pickup_spanner {here} {s} {w})")
                heappush(bag, s)
                spanner_mask &= ~bit[s]

            while bag and nuts_at[here]:
                n = heappop(nuts_at[here])
                s = heappop(bag)
                plan.append(f"(tighten_nut {here} {s} {w} {n})")
                nut_mask &= ~bit[n]
                remaining -= 1

            if not remaining:
                break

            missing = remaining - len(bag)
            parent = {}
            target = None
            for place in by_distance(here, succ, parent):
                useful = (missing > 0 and ground[place]) or (bag and nuts_at[place])
                if not useful or (reach[place] & nut_mask) != nut_mask:
                    continue
                if supply(place) >= missing:
                    target = place
                    break
                if target is None:
                    target = place  # the nearest candidate, as a fallback

            if target is None:
                return plan  # the strategy finds no way to continue
            move(w, target, parent)

    # Step 6: final positions of the men.
    for _, man, target in sorted(f for f in goal if f[0] == "at"):
        if kind.get(man) == "man" and man in pos and pos[man] != target:
            parent = {}
            for place in by_distance(pos[man], succ, parent):
                if place == target:
                    move(man, target, parent)
                    break

    return plan
