import heapq
from collections import defaultdict


def generate_solution(objects, init, goal):
    init = set(init)
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return []

    # ---------- Step 1: initialise ----------
    unary = defaultdict(set)
    loc, on, inside, lifting = {}, {}, {}, {}
    binary = {"at": loc, "on": on, "in": inside, "lifting": lifting}
    for f in sorted(init):
        if len(f) == 2:
            unary[f[0]].add(f[1])
        elif len(f) == 3 and f[0] in binary:
            binary[f[0]][f[1]] = f[2]

    places = unary["place"]
    crates = unary["crate"]
    clear = unary["clear"]
    available = unary["available"]
    trucks = sorted(t for t in unary["truck"] if loc.get(t) in places)

    hoists_at = {}
    for h in sorted(unary["hoist"]):
        if loc.get(h) in places and (h in available or h in lifting):
            hoists_at.setdefault(loc[h], []).append(h)

    target, wanted = {}, {}
    for g in goal:
        if g[0] == "on":
            target[g[1]] = g[2]
            wanted[g[2]] = g[1]

    def relevant(c):
        return c in target or c in wanted

    settled = unary["surface"] - crates
    above = {s: c for c, s in on.items()}
    stack = list(settled)
    while stack:
        s = stack.pop()
        c = above.get(s)
        if c is None or c in settled:
            continue
        if target.get(c, s) == s and wanted.get(s, c) == c:
            settled.add(c)
            stack.append(c)

    plan = []
    tops = defaultdict(list)  # place -> heap of (rank, liftable crate)
    deliverable = {}          # place -> truck -> heap of ready crates
    queued = set()            # crates that were entered in `deliverable`
    spare = {}                # place -> settled surfaces that no goal needs

    def ready(c):
        if c in settled or c not in target:
            return False
        s = target[c]
        return s in settled and s in clear and loc.get(s) in hoists_at

    def liftable(c):
        return (c in crates and c not in settled and c in clear
                and c in on and loc.get(c) in hoists_at)

    def rank(c):
        if c not in target or loc.get(target[c]) != loc[c]:
            return 1
        return 0 if ready(c) else 2

    def refresh_crate(c):
        if liftable(c):
            heapq.heappush(tops[loc[c]], (rank(c), c))
        elif c in inside and c not in queued and ready(c):
            queued.add(c)
            by_truck = deliverable.setdefault(loc[target[c]], {})
            heapq.heappush(by_truck.setdefault(inside[c], []), c)

    def refresh_surface(s):
        if s in settled and s in clear and loc.get(s) in hoists_at:
            if s in wanted:
                refresh_crate(wanted[s])
            else:
                spare.setdefault(loc[s], []).append(s)

    def pop_top(p):
        heap = tops[p]
        while heap:
            r, c = heapq.heappop(heap)
            if not liftable(c):
                continue
            current = rank(c)
            if current > r:
                heapq.heappush(heap, (current, c))
                continue
            return c
        return None

    def pop_deliverable(p, t):
        by_truck = deliverable[p]
        c = heapq.heappop(by_truck[t])
        if not by_truck[t]:
            del by_truck[t]
            if not by_truck:
                del deliverable[p]
        return c

    def local_truck(p):
        """A truck at p that holds a crate which is ready for p."""
        for t in deliverable.get(p, ()):
            if loc.get(t) == p:
                return t
        return None

    def pop_spare(preferred):
        while spare:
            p = preferred if preferred in spare else next(iter(spare))
            s = spare[p].pop()
            if not spare[p]:
                del spare[p]
            if s in clear:
                return s
        return None

    for c in sorted(crates):
        refresh_crate(c)
    for s in sorted(settled):
        if s not in wanted:
            refresh_surface(s)

    dirty = {}  # used as an ordered set
    for p in sorted(hoists_at):
        if tops[p] or any(h in lifting and relevant(lifting[h])
                          for h in hoists_at[p]):
            dirty[p] = True

    main = next((t for t in trucks if loc[t] in dirty),
                trucks[0] if trucks else None)

    # ---------- Procedures ----------
    def move(t, p):
        if loc[t] != p:
            plan.append(("drive", t, loc[t], p))
            loc[t] = p

    def lift(h, c, p):
        s = on.pop(c)
        plan.append(("lift", h, c, s, p))
        del loc[c]
        clear.discard(c)
        available.discard(h)
        lifting[h] = c
        clear.add(s)
        refresh_crate(s)
        refresh_surface(s)

    def drop(h, c, s, p):
        plan.append(("drop", h, c, s, p))
        lifting.pop(h, None)
        available.add(h)
        clear.discard(s)
        clear.add(c)
        loc[c] = p
        on[c] = s
        settled.add(c)
        refresh_surface(c)

    def put_away(h, c, p):
        if ready(c) and loc[target[c]] == p:
            drop(h, c, target[c], p)
        elif main is not None:
            move(main, p)
            plan.append(("load", h, c, main, p))
            lifting.pop(h, None)
            available.add(h)
            inside[c] = main
            refresh_crate(c)

    def free_hoist(p):
        if plan and plan[-1][0] != "drive":
            h = plan[-1][1]
            if h in available and loc[h] == p:
                return h
        for h in hoists_at[p]:
            if h in available:
                return h
        h = hoists_at[p][0]
        put_away(h, lifting[h], p)
        return h

    def deliver(c, s):
        p = loc[s]
        t = inside[c]
        h = free_hoist(p)
        move(t, p)
        if plan and plan[-1] == ("load", h, c, t, p):
            plan.pop()
        else:
            plan.append(("unload", h, c, t, p))
        del inside[c]
        lifting[h] = c
        available.discard(h)
        drop(h, c, s, p)

    def deliver_local(p):
        while True:
            t = local_truck(p)
            if t is None:
                return
            c = pop_deliverable(p, t)
            deliver(c, target[c])

    # ---------- Step 2: remove all unsettled crates ----------
    while dirty:
        p = loc.get(main)
        if p not in dirty:
            p, best = next(iter(dirty)), 0
            for q, by_truck in deliverable.items():
                if q in dirty:
                    n = len(by_truck.get(main, ()))
                    if n > best:
                        p, best = q, n
        del dirty[p]

        for h in hoists_at[p]:
            if h in lifting and relevant(lifting[h]):
                put_away(h, lifting[h], p)

        while True:
            c = pop_top(p)
            if c is None:
                break
            h = free_hoist(p)
            lift(h, c, p)
            put_away(h, c, p)

        deliver_local(p)

    # ---------- Step 3: build the remaining towers ----------
    bases = sorted(b for b in inside if b in wanted and b not in target)
    for p in list(deliverable):
        deliver_local(p)

    while deliverable or bases:
        if deliverable:
            p = next(iter(deliverable))
            t = next(iter(deliverable[p]))
            c = pop_deliverable(p, t)
            deliver(c, target[c])
        else:
            b = bases.pop()
            s = pop_spare(loc.get(inside[b]))
            if s is None:
                break
            p = loc[s]
            deliver(b, s)
        deliver_local(p)

    return ["(" + " ".join(action) + ")" for action in plan]
