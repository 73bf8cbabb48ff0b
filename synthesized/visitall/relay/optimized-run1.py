import random
from collections import defaultdict, deque

BIG = 10 ** 9
BREADTH = (5, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1)


# ---------------------------------------------------------------- fallback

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


def greedy_walk(objects, start, succ, symmetric, required, final, never_end):
    """The old strategy. Returns the places of the walk, start included."""
    remaining = set(required)
    path = [start]
    rank = {p: 0 if symmetric else count_reachable(p, succ) for p in remaining}
    groups = defaultdict(set)
    for p, r in rank.items():
        groups[r].add(p)

    def walk(targets):
        current = path[-1]
        parent = {}
        layer = [current]
        target = None
        while target is None:
            following = []
            for u in layer:
                for v in succ[u]:
                    if v not in parent:
                        parent[v] = u
                        following.append(v)
            if not following:
                raise ValueError("The task is unsolvable: no target is reachable.")
            candidates = [v for v in following if v in targets]
            if candidates:
                target = min(
                    candidates,
                    key=lambda c: sum(1 for n in succ[c] if n in remaining),
                )
            layer = following
        route = [target]
        p = parent[target]
        while p != current:
            route.append(p)
            p = parent[p]
        for q in reversed(route):
            path.append(q)
            if q in remaining:
                remaining.remove(q)
                groups[rank[q]].discard(q)

    for r in sorted(groups, reverse=True):
        while groups[r]:
            walk(groups[r])
    if final is not None:
        if path[-1] != final:
            walk({final})
    elif path[-1] in never_end:
        walk({name for name, _ in objects} - never_end)
    return path


# ---------------------------------------------------------------- helpers

def find(parent, x):
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


def components(links):
    parent = list(range(len(links)))
    for a, row in enumerate(links):
        for b in row:
            if a < b:
                ra, rb = find(parent, a), find(parent, b)
                parent[rb] = ra
    return parent


def shortest_path(adj, a, b):
    """The places after a on a shortest path from a to b."""
    if a == b:
        return []
    parent = {a: a}
    queue = [a]
    for u in queue:
        for v in adj[u]:
            if v not in parent:
                parent[v] = u
                queue.append(v)
        if b in parent:
            break
    path = []
    while b != a:
        path.append(b)
        b = parent[b]
    path.reverse()
    return path


def two_matching(unit, cap, colour):
    """Bipartite 2-matching. Also tells whether it is proved maximum."""
    n = len(unit)
    mate = [[] for _ in range(n)]
    options = [len(row) for row in unit]
    for u in sorted(range(n), key=options.__getitem__):
        for v in sorted(unit[u], key=options.__getitem__):
            if len(mate[u]) >= cap[u]:
                break
            if len(mate[v]) < cap[v] and v not in mate[u]:
                mate[u].append(v)
                mate[v].append(u)
    left = [u for u in range(n) if colour[u] == 0]
    for _ in range(40):
        seen = [False] * n
        progress = False
        for s in left:
            if seen[s] or len(mate[s]) >= cap[s]:
                continue
            seen[s] = True
            queue = [s]
            parent = {}
            found = -1
            for u in queue:
                for v in unit[u]:
                    if seen[v] or v in mate[u]:
                        continue
                    seen[v] = True
                    parent[v] = u
                    if len(mate[v]) < cap[v]:
                        found = v
                        break
                    for w in mate[v]:
                        if not seen[w]:
                            seen[w] = True
                            parent[w] = v
                            queue.append(w)
                if found >= 0:
                    break
            if found >= 0:
                progress = True
                v = found
                while True:
                    u = parent[v]
                    mate[u].append(v)
                    mate[v].append(u)
                    if u == s:
                        break
                    v = parent[u]
                    mate[u].remove(v)
                    mate[v].remove(u)
        if not progress:
            return mate, True
    return mate, False


def exact_tour(m, dist):
    """Subset dynamic programming over cities 1..m; m + 1 is the dummy end."""
    end = m + 1
    d = [[dist(a + 1, b + 1) for b in range(m)] for a in range(m)]
    size = 1 << m
    f = [None] * size
    members = [()] * size
    for s in range(1, size):
        top = s.bit_length() - 1
        inside = members[s ^ (1 << top)] + (top,)
        members[s] = inside
        row = [BIG] * m
        if len(inside) == 1:
            row[top] = dist(0, top + 1)
        else:
            for c in inside:
                rest = s ^ (1 << c)
                before = f[rest]
                dc = d[c]
                row[c] = min([before[b] + dc[b] for b in members[rest]])
        f[s] = row
    s = size - 1
    c = min(range(m), key=lambda x: f[s][x] + dist(x + 1, end))
    order = [end]
    while True:
        order.append(c + 1)
        s ^= 1 << c
        if not s:
            break
        c = min(members[s], key=lambda b: f[s][b] + d[c][b])
    order.append(0)
    order.reverse()
    return order


# ---------------------------------------------------------------- path TSP

def solve_tsp(adj, loc, K, height, depth, base):
    """Cities 0..K-1 are distinct places; city K, if any, is the start's copy.
    Returns a tour [0, ..., END]."""
    END = len(loc)
    m = END - 1
    has_copy = END > K
    top_height = max(height[p] for p in loc)
    end_cost = [top_height - height[p] for p in loc] + [0]
    city_at = [-1] * len(adj)
    for c in range(K):
        city_at[loc[c]] = c

    maps = [{p: 0} for p in loc]
    fronts = [[p] for p in loc]
    radius = [0] * END
    work = 0
    stored = 0

    def dist(a, b, limit=BIG):
        """The exact distance, or possibly BIG if it exceeds limit."""
        nonlocal work, stored
        if a == END:
            return end_cost[b]
        if b == END:
            return end_cost[a]
        pb = loc[b]
        r = maps[a].get(pb)
        if r is not None:
            return r
        r = maps[b].get(loc[a])
        if r is not None:
            return r
        if radius[a] >= limit or radius[b] >= limit:
            return BIG
        if stored > 2000000:
            for c in range(END):
                maps[c] = {loc[c]: 0}
                fronts[c] = [loc[c]]
                radius[c] = 0
            stored = 0
        known = maps[a]
        front = fronts[a]
        r = radius[a]
        before = len(known)
        while front and r < limit and pb not in known:
            r += 1
            following = []
            for u in front:
                for v in adj[u]:
                    if v not in known:
                        known[v] = r
                        following.append(v)
            front = following
        fronts[a] = front
        radius[a] = r
        grown = len(known) - before
        stored += grown
        work += grown + 3
        return known.get(pb, BIG)

    if m <= 7:
        return exact_tour(m, dist)

    # Neighbour lists of (distance, city).
    close = []
    for c in range(K):
        seen = {loc[c]}
        front = [loc[c]]
        row = []
        r = 0
        wanted = min(8, K - 1)
        while front and len(row) < wanted:
            r += 1
            following = []
            for u in front:
                for v in adj[u]:
                    if v not in seen:
                        seen.add(v)
                        following.append(v)
                        if city_at[v] >= 0:
                            row.append((r, city_at[v]))
            front = following
        close.append(row[:12])
    unit = [[city_at[v] for v in adj[loc[c]] if city_at[v] >= 0] for c in range(K)]
    cap = [2] * K
    cap[0] = 1

    # Lower bound.
    bound = sum(close[c][0][0] for c in range(1, K))
    colour = [depth[loc[c]] & 1 for c in range(K)]
    matching = None
    if all(colour[a] != colour[b] for a in range(K) for b in unit[a]):
        matching, proved = two_matching(unit, cap, colour)
        if proved:
            matched = sum(len(row) for row in matching) // 2
            bound = max(bound, 2 * (K - 1) - matched)

    # Constructions.
    def nearest_open(c, is_open):
        found = [x for x in unit[c] if is_open[x]]
        if found:
            return found
        seen = {loc[c]}
        front = [loc[c]]
        while front and not found:
            following = []
            for u in front:
                for v in adj[u]:
                    if v not in seen:
                        seen.add(v)
                        following.append(v)
                        x = city_at[v]
                        if x >= 0 and is_open[x]:
                            found.append(x)
            front = following
        return found

    def base_order():
        order = []
        used = [False] * K
        for p in base:
            c = city_at[p]
            if c >= 0 and not used[c]:
                used[c] = True
                order.append(c)
        order.extend(c for c in range(K) if not used[c])
        return order

    def nearest_order(tie):
        is_open = [True] * K
        free = [len(row) for row in unit]
        order = []
        c = 0
        while True:
            order.append(c)
            is_open[c] = False
            for x in unit[c]:
                free[x] -= 1
            if len(order) == K:
                return order
            c = min(nearest_open(c, is_open), key=lambda x: (free[x], tie[x]))

    def join(links):
        parent = components(links)
        pairs = [
            (d, len(unit[a]) + len(unit[b]), a, b)
            for a in range(K) if len(links[a]) < cap[a]
            for d, b in close[a] if len(links[b]) < cap[b]
        ]
        pairs.sort()
        for _, _, a, b in pairs:
            if len(links[a]) < cap[a] and len(links[b]) < cap[b]:
                ra, rb = find(parent, a), find(parent, b)
                if ra != rb:
                    parent[rb] = ra
                    links[a].append(b)
                    links[b].append(a)
        is_open = [len(row) < 2 for row in links]
        used = [False] * K
        order = []
        c = 0
        while True:
            order.append(c)
            used[c] = True
            is_open[c] = False
            if len(order) == K:
                return order
            for x in links[c]:
                if not used[x]:
                    c = x
                    break
            else:
                c = nearest_open(c, is_open)[0]

    def merge_cycles(links):
        parent = components(links)
        cyclic = [True] * K
        for a in range(K):
            if len(links[a]) < 2:
                cyclic[find(parent, a)] = False

        def cut(a, b):
            links[a].remove(b)
            links[b].remove(a)

        def tie(a, b):
            links[a].append(b)
            links[b].append(a)

        def merge_at(a, ra, threshold):
            for dac, c in close[a]:
                rc = find(parent, c)
                if rc == ra:
                    continue
                for b in links[a]:
                    slack = threshold + dist(a, b) - dac
                    if len(links[c]) < cap[c] and slack >= 0:
                        cut(a, b)
                        tie(a, c)
                        parent[ra] = rc
                        return True
                    for e in links[c]:
                        limit = slack + dist(c, e)
                        if limit >= 1 and dist(b, e, limit) <= limit:
                            cut(a, b)
                            cut(c, e)
                            tie(a, c)
                            tie(b, e)
                            parent[ra] = rc
                            return True
            return False

        for threshold in (0, 2, 4):
            for _ in range(5):
                merged = False
                for a in range(K):
                    ra = find(parent, a)
                    if cyclic[ra] and merge_at(a, ra, threshold):
                        merged = True
                if not merged:
                    break
        longest = {}
        for a in range(K):
            ra = find(parent, a)
            if cyclic[ra]:
                for b in links[a]:
                    item = (dist(a, b), a, b)
                    if ra not in longest or item > longest[ra]:
                        longest[ra] = item
        for _, a, b in longest.values():
            cut(a, b)
        return links

    def constructions():
        yield base_order()
        if matching is not None:
            yield join(merge_cycles(matching))
        yield nearest_order([-depth[loc[c]] for c in range(K)])
        yield nearest_order([depth[loc[c]] for c in range(K)])
        if m <= 4000:
            yield nearest_order(list(range(K)))
            yield nearest_order([-c for c in range(K)])
        yield join([[] for _ in range(K)])

    starts = []
    for order in constructions():
        if has_copy:
            extra = end_cost[order[-1]] - end_cost[K]
            if extra > 0 and dist(K, order[-1]) < extra:
                order.append(K)
            else:
                order.insert(1, K)
        order.append(END)
        total = sum(dist(order[i], order[i + 1]) for i in range(END))
        if total <= bound:
            return order
        if (total, order) not in starts:
            starts.append((total, order))

    if m <= 11:
        return exact_tour(m, dist)

    # Local search.
    near = [list(row) for row in close]
    if has_copy:
        for row in near:
            row.extend([(d, K) for d, c in row if c == 0])
        near[0].append((0, K))
        near.append([(0, 0)] + close[0])
    around = [[c for _, c in row] for row in near]
    for c in range(END):
        near[c].append((end_cost[c], END))
        near[c].sort()
    near.append(sorted(
        ((end_cost[c], c) for c in range(1, END)),
        key=lambda item: (item[0], -depth[loc[item[1]]]),
    )[:8])

    budget = min(6000000, 8000 * m, 200 * m * m)
    work = 0
    tour = []
    pos = [0] * (END + 1)
    length = 0
    flips = []
    added = set()
    touched = []
    tries = 0

    def renumber(lo, hi):
        nonlocal work
        for i, c in enumerate(tour[lo:hi + 1], lo):
            pos[c] = i
        work += (hi - lo) // 6 + 2

    def chain(t1, p1, t2, p2, g, level):
        """Lin-Kernighan step on virtual reversals; at most 12 levels deep."""
        nonlocal work, tries
        direction = p2 - p1
        candidates = []
        spent = 4
        for d23, t3 in near[t2]:
            if d23 >= g:
                break
            spent += 2 + level
            p3 = pos[t3]
            for l, r in flips:
                if l <= p3 <= r:
                    p3 = l + r - p3
            if -1 <= p3 - p2 <= 1:
                continue
            p4 = p3 - direction
            if p4 < 0 or p4 > END:
                continue
            q = p4
            for l, r in reversed(flips):
                if l <= q <= r:
                    q = l + r - q
            t4 = tour[q]
            if (t3, t4) in added or (t4, t3) in added:
                continue
            candidates.append((g - d23 + dist(t3, t4), t3, t4, p3, p4))
            spent += 2
        work += spent
        if not candidates:
            return 0
        candidates.sort(reverse=True)
        i = p1 if p1 < p2 else p2
        for g2, t3, t4, p3, p4 in candidates[:BREADTH[level]]:
            if tries >= 50:
                break
            tries += 1
            work += 5
            j = p3 if p3 < p4 else p4
            if i < j:
                l, r = i + 1, j
            else:
                l, r = j + 1, i
            flips.append((l, r))
            gain = g2 - dist(t1, t4, g2 - 1)
            if gain <= 0 and level < 11:
                edge = (t2, t3)
                added.add(edge)
                gain = chain(
                    t1, l + r - p1 if l <= p1 <= r else p1,
                    t4, l + r - p4 if l <= p4 <= r else p4,
                    g2, level + 1,
                )
                added.discard(edge)
            if gain > 0:
                touched.extend((t2, t3, t4))
                return gain
            flips.pop()
        return 0

    def try_chains(t):
        nonlocal tries, work
        p = pos[t]
        for q in (p - 1, p + 1):
            if q < 0 or q > END:
                continue
            u = tour[q]
            g = dist(u, t)
            if g <= near[t][0][0]:
                continue
            tries = 0
            gain = chain(u, q, t, p, g, 0)
            if gain > 0:
                span = 0
                for l, r in flips:
                    tour[l:r + 1] = tour[r:l - 1:-1]  # l is at least 1
                    span += r - l
                work += span // 40
                lo = min(l for l, _ in flips)
                hi = max(r for _, r in flips)
                if hi - lo <= span:
                    renumber(lo, hi)
                else:
                    for l, r in flips:
                        renumber(l, r)
                flips.clear()
                touched.append(u)
                return gain
        return 0

    def try_segments(t):
        nonlocal work
        p = pos[t]
        for i, j in ((p, p), (p, p + 1), (p - 1, p), (p, p + 2), (p - 2, p)):
            if i < 1 or j > m:
                continue
            work += 4
            before, after = tour[i - 1], tour[j + 1]
            first, last = tour[i], tour[j]
            gain = dist(before, first) + dist(last, after)
            gain -= dist(before, after, gain - 1)
            if gain <= 0:
                continue
            other = last if i == p else first
            for dc, c in near[t]:
                if dc > gain:
                    break
                work += 1
                pc = pos[c]
                if i <= pc <= j:
                    continue
                for pe in (pc - 1, pc + 1):
                    if pe < 0 or pe > END or i <= pe <= j:
                        continue
                    work += 3
                    e = tour[pe]
                    room = gain + dist(c, e) - dc
                    saved = room - dist(other, e, room - 1)
                    if saved <= 0:
                        continue
                    segment = tour[i:j + 1]
                    if (pc < pe) != (first == t):
                        segment.reverse()
                    q = min(pc, pe)
                    if q < i:
                        tour[q + 1:j + 1] = segment + tour[q + 1:i]
                        renumber(q + 1, j)
                    else:
                        tour[i:q + 1] = tour[j + 1:q + 1] + segment
                        renumber(i, q)
                    touched.extend((before, after, other, c, e))
                    return saved
        return 0

    def optimise(cities):
        nonlocal length, work
        queue = deque(dict.fromkeys(cities))
        queued = set(queue)
        while queue and work < budget and length > bound:
            t = queue.popleft()
            queued.discard(t)
            work += 5
            gain = try_chains(t) or try_segments(t)
            if gain:
                length -= gain
                touched.append(t)
                for c in touched:
                    if c not in queued:
                        queued.add(c)
                        queue.append(c)
                touched.clear()

    starts.sort()
    if m > 300:
        starts = starts[:3]
    best_length, best = starts[0][0], starts[0][1][:]
    for total, order in starts:
        if work > budget // 2:
            break
        tour[:] = order
        renumber(0, END)
        length = total
        active = []
        for i in range(END):
            if i == m or dist(tour[i], tour[i + 1]) > 1:
                active.extend((tour[i], tour[i + 1]))
        optimise(active)
        if length < best_length:
            best_length, best = length, tour[:]
        if best_length <= bound:
            return best

    # Iterated local search.
    rand = random.Random(20240607).random

    def swap_pieces(a, b, c):
        nonlocal length
        a0, a1 = tour[a], tour[a + 1]
        b0, b1 = tour[b], tour[b + 1]
        c0, c1 = tour[c], tour[c + 1]
        length += (dist(a0, b1) + dist(c0, a1) + dist(b0, c1)
                   - dist(a0, a1) - dist(b0, b1) - dist(c0, c1))
        tour[a + 1:c + 1] = tour[b + 1:c + 1] + tour[a + 1:b + 1]
        renumber(a + 1, c)
        return [a0, a1, b0, b1, c0, c1]

    def kick_ending():
        nonlocal length
        p = m
        if rand() < 0.5:
            p = pos[near[END][int(rand() * len(near[END]))][1]]
        if p >= m:
            p = 1 + int(rand() * (m - 1))
        if rand() < 0.5:
            return swap_pieces(p - 1, p, m)
        a, b, c = tour[p - 1], tour[p], tour[m]
        length += dist(c, a) + end_cost[b] - dist(a, b) - end_cost[c]
        tour[p:m + 1] = tour[m:p - 1:-1]
        renumber(p, m)
        return [a, b, c, END]

    def kick_locally():
        nonlocal work
        p = int(rand() * END)
        if rand() < 0.5:
            for _ in range(20):
                if dist(tour[p], tour[p + 1]) > 1:
                    break
                p = int(rand() * END)
                work += 2
        cuts = {p}
        if rand() >= 0.25:
            for _ in range(5):
                c = tour[p]
                for _step in range(1 + int(rand() * 3)):
                    row = around[c]
                    c = row[int(rand() * len(row))]
                cuts.add(pos[c])
                if len(cuts) == 3:
                    break
        lo, hi = max(0, p - 12), min(m, p + 12)
        while len(cuts) < 3:
            cuts.add(lo + int(rand() * (hi - lo + 1)))
        a, b, c = sorted(cuts)
        return swap_pieces(a, b, c)

    tour[:] = best
    renumber(0, END)
    length = best_length
    ending_rate = 0.1 if m <= 300 else 0.03
    patience = 100 + 15 * m
    since_best = 0
    since_change = 0
    while work < budget and best_length > bound and since_best < patience:
        old_tour, old_pos, old_length = tour[:], pos[:], length
        work += 30 + m // 30
        optimise(kick_ending() if rand() < ending_rate else kick_locally())
        since_best += 1
        since_change += 1
        if length < best_length:
            best_length, best = length, tour[:]
            since_best = 0
        if length < old_length:
            since_change = 0
        elif length > old_length:
            if since_change >= 2 * m and length <= best_length + 2:
                since_change = 0
            else:
                tour, pos, length = old_tour, old_pos, old_length
    return best


# ---------------------------------------------------------------- walk

def improved_walk(start_name, succ, edges, required_names, base_names):
    """An optimised walk as place names, or None if the method does not apply."""
    level = {start_name: 0}
    queue = [start_name]
    for u in queue:
        for v in succ[u]:
            if (v, u) not in edges:
                return None
            if v not in level:
                level[v] = level[u] + 1
                queue.append(v)
    names = sorted(level)
    index = {name: i for i, name in enumerate(names)}
    n = len(names)
    full = [[index[v] for v in succ[u] if v != u] for u in names]
    depth = [level[u] for u in names]
    start = index[start_name]
    required = {index[p] for p in required_names}

    # Peel the dead-end trees.
    need = [v in required for v in range(n)]
    height = [0] * n
    children = [[] for _ in range(n)]
    degree = [len(row) for row in full]
    alive = [True] * n
    leaves = [v for v in range(n) if degree[v] == 1 and v != start]
    for v in leaves:
        alive[v] = False
        for p in full[v]:
            if alive[p]:
                if need[v]:
                    need[p] = True
                    children[p].append(v)
                    height[p] = max(height[p], height[v] + 1)
                degree[p] -= 1
                if degree[p] == 1 and p != start:
                    leaves.append(p)
                break
    adj = [[v for v in full[u] if alive[v]] if alive[u] else [] for u in range(n)]

    loc = [start] + [v for v in range(n) if alive[v] and need[v] and v != start]
    distinct = len(loc)
    if height[start] > 0:
        loc.append(start)
    if len(loc) == 1:
        return None
    tour = solve_tsp(adj, loc, distinct, height, depth,
                     [index[p] for p in base_names])

    # Expand the tour into single moves.
    stops = [loc[c] for c in tour[1:-1]]
    last = stops[-1]
    walk = [start]
    toured = [False] * n

    def tour_trees(root):
        toured[root] = True
        if not children[root]:
            return
        stack = [(root, iter(sorted(children[root], key=height.__getitem__)))]
        while stack:
            v = next(stack[-1][1], None)
            if v is None:
                stack.pop()
                if stack:
                    walk.append(stack[-1][0])
            else:
                walk.append(v)
                stack.append((v, iter(sorted(children[v], key=height.__getitem__))))

    if start != last:
        tour_trees(start)
    for stop in stops:
        for v in shortest_path(adj, walk[-1], stop):
            walk.append(v)
            if v != last and not toured[v]:
                tour_trees(v)
    tour_trees(last)

    # Stop as soon as every goal has been entered.
    for i in range(1, len(walk)):
        required.discard(walk[i])
        if not required:
            return [names[v] for v in walk[:i + 1]]
    return None


def generate_solution(objects, init, goal):
    required = set()
    final = None
    never_enter = set()
    never_end = set()
    for fact in goal:
        if fact[0] == "visited":
            if fact not in init:
                required.add(fact[1])
        elif fact[0] == "at-robot":
            final = fact[1]
        elif fact[0] == "not":
            inner = fact[1]
            if inner[0] == "visited":
                never_enter.add(inner[1])
            elif inner[0] == "at-robot":
                never_end.add(inner[1])

    start = None
    edges = set()
    for fact in init:
        if fact[0] == "at-robot":
            start = fact[1]
        elif fact[0] == "connected" and fact[2] not in never_enter:
            edges.add((fact[1], fact[2]))

    if not required and final in (None, start) and start not in never_end:
        return []

    succ = defaultdict(list)
    for a, b in sorted(edges):
        succ[a].append(b)
    symmetric = all((b, a) in edges for a, b in edges if a not in never_enter)

    path = greedy_walk(objects, start, succ, symmetric, required, final, never_end)

    if required and len(path) - 1 > len(required) and final is None and not never_end:
        better = improved_walk(start, succ, edges, required, path)
        if (better is not None and len(better) < len(path)
                and all(step in edges for step in zip(better, better[1:]))):
            path = better

    return [f"(move {a} {b})" for a, b in zip(path, path[1:])]
