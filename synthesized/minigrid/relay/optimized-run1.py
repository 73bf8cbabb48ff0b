import random
from collections import defaultdict, deque
from heapq import heappop, heappush

INF = float("inf")
AUTO, END, FIRST = 0, 1, 2


class Unreachable(Exception):
    pass


class Solution:
    __slots__ = ("jobs", "steps", "final", "cost", "mask", "snaps", "runs", "run_of")

    def __init__(self, jobs, steps, final, cost, mask):
        self.jobs = jobs
        self.steps = steps
        self.final = final
        self.cost = cost
        self.mask = mask
        self.snaps = None
        self.runs = None
        self.run_of = None


def generate_solution(objects, init, goal):
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return []
    facts = sorted(init)
    if len(goal) == 1:
        target = next(iter(goal))
        if target[0] == "at-robot":
            try:
                plans = optimise(facts, goal, target[1])
            except Exception:
                plans = []
            for plan in sorted(plans, key=len):
                if is_valid(init, goal, plan):
                    return plan
    return fallback(facts, goal)


def is_valid(init, goal, plan):
    state = set(init)
    for action in plan:
        w = action[1:-1].split()
        if w[0] == "move":
            _, a, b = w
            need = [("place", a), ("place", b), ("conn", a, b), ("open", b)]
            rem = [("at-robot", a)]
            add = [("at-robot", b)]
        elif w[0] == "pickup":
            _, a, k = w
            need = [("place", a), ("key", k), ("at-robot", a)]
            rem = [("at", k, a), ("arm-empty",)]
            add = [("holding", k)]
        elif w[0] == "pickup-and-loose":
            _, a, k, h = w
            need = [("place", a), ("key", k), ("key", h), ("at-robot", a)]
            rem = [("at", k, a), ("holding", h)]
            add = [("holding", k), ("at", h, a)]
        elif w[0] == "putdown":
            _, a, k = w
            need = [("place", a), ("key", k), ("at-robot", a)]
            rem = [("holding", k)]
            add = [("at", k, a), ("arm-empty",)]
        else:
            _, a, d, k, s = w
            need = [
                ("place", a), ("place", d), ("key", k), ("shape", s),
                ("conn", a, d), ("key-shape", k, s), ("lock-shape", d, s),
                ("at-robot", a), ("holding", k),
            ]
            rem = [("locked", d)]
            add = [("open", d)]
        if not (state.issuperset(need) and state.issuperset(rem)):
            return False
        state.difference_update(rem)
        state.update(add)
    return all(g in state for g in goal)


def plain_path(succ, start, target, allowed):
    parent = {start: None}
    queue = [start]
    for x in queue:
        if x == target:
            path = []
            while x is not None:
                path.append(x)
                x = parent[x]
            return path[::-1]
        for y in succ[x]:
            if y in allowed and y not in parent:
                parent[y] = x
                queue.append(y)
    return None


def flood(succ, start, lock, keys_at, key_shapes, held_shapes, banned):
    """Reachable places; lock[v] is None if v is open, else its shapes."""
    known = set(held_shapes)
    waiting = defaultdict(list)
    reached = {start}
    stack = [start]
    while stack:
        x = stack.pop()
        todo = list(succ[x])
        for k in keys_at.get(x, ()):
            for s in key_shapes[k]:
                if s not in known:
                    known.add(s)
                    todo.extend(waiting.pop(s, ()))
        for y in todo:
            if y in reached or y == banned:
                continue
            shapes = lock[y]
            if shapes is None or not known.isdisjoint(shapes):
                reached.add(y)
                stack.append(y)
            else:
                for s in shapes:
                    waiting[s].append(y)
    return reached


def prune(succ, start, alive, marked):
    """Remove the pockets of the map that hold no marked place."""
    disc = {start: 0}
    low = {start: 0}
    parent = {}
    has = set(marked)
    cut = set()
    stack = [(start, iter(succ[start]))]
    while stack:
        v, it = stack[-1]
        for y in it:
            if y not in alive:
                continue
            if y not in disc:
                number = len(disc)
                disc[y] = number
                low[y] = number
                parent[y] = v
                stack.append((y, iter(succ[y])))
                break
            if disc[y] < low[v]:
                low[v] = disc[y]
        else:
            stack.pop()
            if stack:
                p = stack[-1][0]
                if v in has:
                    has.add(p)
                elif low[v] >= disc[p]:
                    cut.add(v)
                if low[v] < low[p]:
                    low[p] = low[v]
    keep = {start}
    for v, p in parent.items():
        if v not in cut and p in keep:
            keep.add(v)
    return keep


def optimise(facts, goal, target):
    """Steps 1 and 2. Returns a list of candidate plans."""
    places, opened, locked, conn = set(), set(), set(), set()
    succ = defaultdict(list)
    KS = defaultdict(list)
    LS = defaultdict(list)
    loc = {}
    start = held = None
    for f in facts:
        name = f[0]
        if name == "conn":
            if f[1] != f[2]:
                succ[f[1]].append(f[2])
                conn.add((f[1], f[2]))
        elif name == "place":
            places.add(f[1])
        elif name == "open":
            opened.add(f[1])
        elif name == "locked":
            locked.add(f[1])
        elif name == "key-shape":
            KS[f[1]].append(f[2])
        elif name == "lock-shape":
            LS[f[1]].append(f[2])
        elif name == "at":
            loc[f[1]] = f[2]
        elif name == "at-robot":
            start = f[1]
        elif name == "holding":
            held = f[1]
    if start not in opened or start not in places:
        return []
    if any(a not in places or (b, a) not in conn for a, b in conn):
        return []

    path = plain_path(succ, start, target, opened)
    if path is not None and len(path) == len(plain_path(succ, start, target, places)):
        return [[f"(move {a} {b})" for a, b in zip(path, path[1:])]]

    lock = {}
    for p in places:
        if p in opened:
            lock[p] = None
        else:
            lock[p] = tuple(LS[p]) if p in locked else ()
    lying = sorted(k for k in loc if k != held)
    keys_at = defaultdict(list)
    for k in lying:
        keys_at[loc[k]].append(k)
    alive = flood(succ, start, lock, keys_at, KS, KS[held], None)
    if target not in alive:
        return []
    for _ in range(5):
        shapes = {s for v in alive if lock[v] for s in lock[v]}
        lying = [k for k in lying if loc[k] in alive and not shapes.isdisjoint(KS[k])]
        keep = prune(succ, start, alive, {loc[k] for k in lying} | {target})
        if len(keep) == len(alive):
            break
        alive = keep

    names = sorted(alive)
    index = {p: i for i, p in enumerate(names)}
    adj = [[index[y] for y in succ[p] if y in index] for p in names]
    knames = list(lying)
    kloc = [index[loc[k]] for k in lying]
    held0 = -1
    if held is not None:
        held0 = len(knames)
        knames.append(held)
        kloc.append(index[start])
    kshape = [tuple(KS[k]) for k in knames] + [()]
    old_plan = fallback(facts, goal) if len(places) <= 3000 else None
    return search(names, index, adj, [lock[p] for p in names], knames, kloc,
                  kshape, index[start], index[target], held0, old_plan)


def search(names, index, adj, lock, knames, kloc, kshape, start, g, held0, old_plan):
    """Steps 3 to 12. "No key" and "no door" are both written as -1."""
    rng = random.Random(20240607)
    n = len(names)
    K = len(knames)
    budget = min(2200000, 2500 * n)
    work = 0
    best = None

    doors = [v for v in range(n) if lock[v] is not None]
    dbit = [0] * (n + 1)
    shape_mask = defaultdict(int)
    for i, d in enumerate(doors):
        dbit[d] = 1 << i
        for s in lock[d]:
            shape_mask[s] |= dbit[d]
    NEVER = 1 << len(doors)
    fits = []
    for shapes in kshape:
        m = 0
        for s in shapes:
            m |= shape_mask[s]
        fits.append(m)
    classes = {}
    kclass = [classes.setdefault(m, len(classes)) for m in fits]

    tables = {}

    def table(t):
        nonlocal work
        dist = tables.get(t)
        if dist is None:
            dist = [-1] * n
            dist[t] = 0
            queue = [t]
            for x in queue:
                dx = dist[x] + 1
                for y in adj[x]:
                    if dist[y] < 0:
                        dist[y] = dx
                        queue.append(y)
            tables[t] = dist
            work += n // 4
        return dist

    ds = table(start)
    dg = table(g)

    # ---------------------------------------------------- windows and legs
    wins = []
    win_ids = {}
    win_sets = {}

    def window(cells):
        w = win_ids.get(cells)
        if w is None:
            w = len(wins)
            win_ids[cells] = w
            wins.append(cells)
        return w

    leg_cache = {}
    popped = [0] * n
    leg_count = 0

    # A leg is (id, path, cost, unlocked mask, window id, unlocked doors).
    def leg(a, b, h, mask):
        nonlocal work, leg_count
        ck = (a, b, kclass[h])
        entries = leg_cache.get(ck)
        if entries is None:
            entries = leg_cache[ck] = []
        work += 1
        for touched, bits, res in entries:
            if (mask & touched) == bits:
                return res
        fit = fits[h]
        tab = tables.get(b, ds)
        off = tab[b]
        dist = {a: 0}
        parent = {a: -1}
        heap = [(0, 0, a)]
        touched = 0
        pops = 0
        found = False
        while heap:
            _, c, x = heappop(heap)
            c = -c
            if c > dist[x]:
                continue
            pops += 1
            if x == b:
                found = True
                break
            c += 1
            for y in adj[x]:
                old = dist.get(y, 1000000000)
                if old <= c:
                    continue
                nc = c
                bit = dbit[y]
                if bit:
                    touched |= bit
                    if not (mask & bit):
                        nc += 1
                        if old <= nc or not (fit & bit):
                            continue
                dist[y] = nc
                parent[y] = x
                heappush(heap, (nc + abs(tab[y] - off), -nc, y))
        work += pops + 4
        res = None
        if found:
            path = []
            x = b
            while x >= 0:
                path.append(x)
                x = parent[x]
            path = tuple(reversed(path))
            new = 0
            last = 0
            unlocked = []
            if dist[b] >= len(path):
                for i in range(1, len(path)):
                    bit = dbit[path[i]]
                    if bit and not (mask & bit):
                        new |= bit
                        last = i - 1
                        unlocked.append(path[i])
            work += len(path) // 4
            leg_count += 1
            res = (leg_count, path, dist[b], new, window(path[last:]), tuple(unlocked))
        entries.insert(0, (touched, mask & touched, res))
        del entries[8:]
        popped[b] += pops
        if popped[b] > n and len(tables) < 300:
            table(b)
        return res

    meet_cache = {}

    def meet(walk, w):
        nonlocal work
        ck = (walk[0], w)
        x = meet_cache.get(ck)
        if x is None:
            cells = win_sets.get(w)
            if cells is None:
                cells = win_sets[w] = set(wins[w])
            for x in walk[1]:
                if x in cells:
                    break
            work += 1 + len(walk[1]) // 16
            meet_cache[ck] = x
        return x

    # A step is (cost, F, x, dropped early, U, new position, new mask).
    def make_step(pos, h, mask, w, job):
        nonlocal work
        work += 3
        k, d, mode = job
        if k == h:
            U = leg(pos, d, k, mask)
            if U is None:
                return False
            return (U[2] - 1, None, -1, False, U, U[1][-2], mask | U[3])
        cells = wins[w]
        last = cells[-1]
        L = leg(pos, last, h, mask)
        if L is None:
            return False
        if len(cells) == 1 or mode == END:
            cands = [last]
        elif mode == FIRST:
            cands = [cells[0]]
        else:
            cands = [last]
            x = meet(L, w)
            if x != last:
                cands.append(x)
            if n <= 4000:
                other = leg(pos, cells[0], h, mask)
                if other is not None:
                    x = meet(other, w)
                    if x not in cands:
                        cands.append(x)
        result = False
        rank = None
        for x in cands:
            early = x != last
            F = leg(pos, x, h, mask) if early else L
            if F is None:
                continue
            m = mask | F[3]
            cost = F[2] + (2 if early else 1)
            U = None
            end = x
            if d >= 0 and not (m & dbit[d]):
                U = leg(x, d, k, m)
                if U is None:
                    continue
                cost += U[2] - 1
                m |= U[3]
                end = U[1][-2]
            r = (cost, early, -F[2])
            if rank is None or r < rank:
                rank = r
                result = (cost, F, x, early, U, end, m)
        return result

    # ------------------------------------------------------------ decoding
    state0 = (start, held0, 0, tuple(window((p,)) for p in kloc) + (-1,), 0)
    root = Solution([], [], None, INF, 0)
    root.snaps = [state0]
    step_cache = {}

    def decode(base, i, tail, bound):
        """Decode base.jobs[:i] + tail."""
        nonlocal work, best
        pos, h, mask, ws, cost = base.snaps[i]
        ws = list(ws)
        work += 2 + (K + len(tail)) // 40
        if len(step_cache) > 200000:
            step_cache.clear()
        jobs = []
        steps = []
        for job in tail:
            k, d, _ = job
            work += 1
            if d < 0:
                if k == h:
                    continue
            elif mask & dbit[d]:
                continue
            w = -1 if k == h else ws[k]
            ck = (pos, h, mask, w, job)
            st = step_cache.get(ck)
            if st is None:
                st = step_cache[ck] = make_step(pos, h, mask, w, job)
            if not st:
                return None
            cost += st[0]
            pos = st[5]
            if cost + dg[pos] > bound:
                return None
            mask = st[6]
            if k != h:
                ws[h] = st[1][4]
                h = k
            jobs.append(job)
            steps.append(st)
        final = leg(pos, g, h, mask)
        if final is None or cost + final[2] > bound:
            return None
        sol = Solution(base.jobs[:i] + jobs, base.steps[:i] + steps, final,
                       cost + final[2], mask | final[3])
        if best is None or sol.cost < best.cost:
            best = sol
        return sol

    def prepare(sol):
        nonlocal work
        if sol.snaps is not None:
            return
        _, h, _, ws, cost = state0
        snaps = [state0]
        runs = []
        run_of = []
        for i, (job, st) in enumerate(zip(sol.jobs, sol.steps)):
            k = job[0]
            if i == 0 or k != h:
                runs.append([i, i + 1])
            else:
                runs[-1][1] = i + 1
            run_of.append(len(runs) - 1)
            if k != h:
                changed = list(ws)
                changed[h] = st[1][4]
                ws = tuple(changed)
                h = k
            cost += st[0]
            snaps.append((st[5], h, st[6], ws, cost))
        sol.snaps = snaps
        sol.runs = runs
        sol.run_of = run_of
        work += len(snaps) * (1 + K // 100)

    def unlock_order(sol):
        order = []
        for st in sol.steps:
            if st[1] is not None:
                order.extend(st[1][5])
            if st[4] is not None:
                order.extend(st[4][5])
        order.extend(sol.final[5])
        return order

    # -------------------------------------------------------- construction
    def select(state, lam, mu, noise, ban_door=-1, ban_shape=None):
        nonlocal work
        pos, held, mask, ws, _ = state
        at = defaultdict(list)
        kp = []
        for k in range(K):
            if k == held:
                kp.append(pos)
            else:
                p = wins[ws[k]][-1]
                kp.append(p)
                at[p].append(k)
        kc = {s: 0 for s in kshape[held]}
        provider = {s: held for s in kshape[held]}
        waiting = defaultdict(list)
        door_factor = {}
        shape_factor = {}
        c = {}
        parent = {}
        dkey = {}
        up = {-1: -1}
        heap = [(0, pos, -1, -1)]
        while heap:
            cv, v, p, k = heappop(heap)
            if v in c:
                continue
            c[v] = cv
            parent[v] = p
            if k >= 0:
                dkey[v] = k
                up[v] = v
            else:
                up[v] = up[p]
            if v == g:
                break
            edges = [(v, y) for y in adj[v] if y not in c]
            for k in at.get(v, ()):
                for s in kshape[k]:
                    if s not in kc:
                        kc[s] = cv
                        provider[s] = k
                        edges.extend(waiting.pop(s, ()))
            for x, y in edges:
                if y in c:
                    continue
                bit = dbit[y]
                if not bit or (mask & bit):
                    heappush(heap, (c[x] + 1, y, x, -1))
                    continue
                if y == ban_door:
                    continue
                use = None
                for s in lock[y]:
                    if s != ban_shape and s in kc and (use is None or kc[s] < kc[use]):
                        use = s
                if use is None:
                    for s in lock[y]:
                        waiting[s].append((x, y))
                    continue
                penalty = lam
                if noise:
                    if y not in door_factor:
                        door_factor[y] = 1 + rng.getrandbits(2)
                    if use not in shape_factor:
                        shape_factor[use] = 1 + rng.getrandbits(2)
                    penalty *= door_factor[y] * shape_factor[use]
                a, b = c[x], kc[use]
                value = max(a, b) + (mu * min(a, b)) // 4 + 1 + penalty
                heappush(heap, (value, y, x, provider[use]))
        work += 2 * len(c) + K
        if g not in c:
            return None

        needed = []
        pre = {}
        done = {-1}
        stack = [up[g]]
        while stack:
            d = stack[-1]
            if d in done:
                stack.pop()
                continue
            a = up[parent[d]]
            b = up[kp[dkey[d]]]
            if a not in done:
                stack.append(a)
            elif b not in done:
                stack.append(b)
            else:
                done.add(d)
                needed.append(d)
                pre[d] = sorted({a, b} - {-1})

        anc = {pos: 1}
        for d in needed:
            for v in (parent[d], kp[dkey[d]]):
                chain = []
                while v not in anc:
                    chain.append(v)
                    v = parent[v]
                m = anc[v]
                for v in reversed(chain):
                    m |= 1 << len(anc)
                    anc[v] = m
        work += len(anc) // 2
        return needed, pre, dkey, parent, anc, kp, pos, held

    def schedule(selection, rho):
        """rho = None is the rule NEAREST, otherwise BATCH(rho)."""
        nonlocal work
        needed, pre, dkey, parent, anc, kp, p, h = selection
        kp = list(kp)
        count = {d: len(pre[d]) for d in needed}
        after = defaultdict(list)
        for d in needed:
            for q in pre[d]:
                after[q].append(d)
        avail = [d for d in needed if not count[d]]
        done = set()
        jobs = []
        nxt = 0
        while avail:
            work += 1 + len(avail)
            fit = fits[h]
            here = anc[p]
            choice = -1
            low = INF
            for d in avail:
                if fit & dbit[d]:
                    e = (here ^ anc[parent[d]]).bit_count()
                    if rho is not None and e > rho:
                        continue
                elif rho is None:
                    m = anc[kp[dkey[d]]]
                    e = (here ^ m).bit_count() + 2 + (m ^ anc[parent[d]]).bit_count()
                else:
                    continue
                if e < low:
                    low = e
                    choice = d
            if choice < 0:
                while needed[nxt] in done:
                    nxt += 1
                choice = needed[nxt]
            if not (fit & dbit[choice]):
                h = dkey[choice]
            jobs.append((h, choice, AUTO))
            p = parent[choice]
            kp[h] = p
            done.add(choice)
            avail.remove(choice)
            for d in after[choice]:
                count[d] -= 1
                if not count[d]:
                    avail.append(d)
        return jobs

    rules = (30, INF, None, 8, 0)

    def random_select(state, bannable):
        ban_door = -1
        ban_shape = None
        if bannable and rng.random() < 0.5:
            d = rng.choice(bannable)
            if rng.random() < 0.6:
                ban_door = d
            else:
                ban_shape = rng.choice(lock[d])
        return select(state, rng.choice((1, 1, 2, 4, 8, 20, 60)),
                      rng.choice((0, 0, 1, 2, 4)), True, ban_door, ban_shape)

    # -------------------------------------------------------- local search
    def gates(sol):
        nonlocal work
        gate = [NEVER] * n + [0]
        gate[start] = 0
        for src in [start] + unlock_order(sol):
            bit = dbit[src]
            stack = [src]
            while stack:
                for y in adj[stack.pop()]:
                    if gate[y] == NEVER:
                        gate[y] = bit
                        if not dbit[y]:
                            stack.append(y)
        work += n // 3 + 1
        return gate

    def allowed(gate, job, mask):
        m = gate[job[1]] | gate[kloc[job[0]]]
        return (m & mask) == m

    near_cache = {}

    def near_doors(p):
        nonlocal work
        res = near_cache.get(p)
        if res is None:
            queue = [p]
            visited = {p}
            for x in queue:
                if len(queue) >= 80:
                    break
                for y in adj[x]:
                    if y not in visited:
                        visited.add(y)
                        queue.append(y)
            work += len(queue) // 3
            res = near_cache[p] = [v for v in queue if dbit[v]]
        return res

    def halo(walk):
        nonlocal work
        work += 1 + len(walk[1]) // 4
        cells = set(walk[1])
        for x in walk[1]:
            cells.update(adj[x])
        return cells

    def relocate(jobs, a, b, p, block):
        if p <= a:
            return p, block + jobs[p:a] + jobs[b:]
        return a, jobs[b:p] + block + jobs[p:]

    def moves(sol, kind, i, gate):
        """Yield (index of the first change, new tail of the job list)."""
        nonlocal work
        work += 1
        jobs, steps, snaps, runs = sol.jobs, sol.steps, sol.snaps, sol.runs
        J = len(jobs)

        if kind == 5:  # ferry another key
            walk = steps[i][1] if i < J else sol.final
            if walk is None or K < 2:
                return
            _, h, mask, ws, _ = snaps[i]
            wanted = jobs[i][0] if i < J else -1
            cells = halo(walk)
            work += K // 4
            cands = []
            for j in range(K):
                if j != h and j != wanted and (fits[j] & ~mask):
                    w = wins[ws[j]]
                    if w[0] in cells or w[-1] in cells:
                        if allowed(gate, (j, -1, AUTO), mask):
                            cands.append(j)
            if len(cands) > 3:
                cands = rng.sample(cands, 3)
            for j in cands:
                yield i, [(j, -1, AUTO)] + jobs[i:]
            return

        if i >= J:
            return
        r = sol.run_of[i]
        a, b = runs[r]
        k = jobs[i][0]

        if kind == 0:  # deletions
            if i == 0:
                entered = set(sol.final[1])
                for st in steps:
                    if st[1] is not None:
                        entered.update(st[1][1])
                    if st[4] is not None:
                        entered.update(st[4][1][:-1])
                work += sol.cost // 20
                rest = [job for job in jobs if job[1] < 0 or job[1] in entered]
                if len(rest) < J:
                    yield 0, rest
            if i == a and b - a > 1:
                yield a, jobs[b:]
            yield i, jobs[i + 1:]

        elif kind == 1:  # merge into another run
            for lo, hi in dict.fromkeys(((i, b), (a, i + 1), (i, i + 1))):
                if i != a and lo == a and hi == b:
                    continue
                block = [job[1] for job in jobs[lo:hi] if job[1] >= 0]
                if not block:
                    continue
                need = 0
                for d in block:
                    need |= dbit[d]
                work += 1 + (len(runs) + len(block)) // 6
                for span in (range(r - 1, -1, -1), range(r + 1, len(runs))):
                    hits = 0
                    for q in span:
                        qa, qb = runs[q]
                        k2 = jobs[qa][0]
                        if (fits[k2] & need) != need:
                            continue
                        moved = [(k2, d, AUTO) for d in block]
                        for p in (qb, qa):
                            if p > lo or allowed(gate, moved[0], snaps[p][2]):
                                yield relocate(jobs, lo, hi, p, moved)
                        hits += 1
                        if hits == 2:
                            break

        elif kind == 2:  # shift a run
            if i == a:
                for t in (1, 2, 3, 5, 8):
                    if r - t >= 0:
                        p = runs[r - t][0]
                        if allowed(gate, jobs[a], snaps[p][2]):
                            yield relocate(jobs, a, b, p, jobs[a:b])
                    if r + t < len(runs):
                        yield relocate(jobs, a, b, runs[r + t][1], jobs[a:b])

        elif kind == 3:  # reorder within a run
            for t in (1, 2, 3, 4):
                p = i - t
                if p >= a and allowed(gate, jobs[i], snaps[p][2]):
                    yield relocate(jobs, i, i + 1, p, [jobs[i]])
                if t > 1 and i + t < b:
                    yield relocate(jobs, i, i + 1, i + t + 1, [jobs[i]])
            if i == a and b - a > 2:
                yield a, jobs[a:b][::-1] + jobs[b:]

        elif kind == 4:  # open one more door
            mask = snaps[i + 1][2]
            closed = fits[k] & ~mask
            if not closed:
                return
            cands = list(near_doors(snaps[i + 1][0]))
            following = steps[i + 1][1] if i + 1 < J else sol.final
            for walk in (steps[i][4], following):
                if walk is not None:
                    cands.extend(sorted(v for v in halo(walk) if dbit[v]))
            work += len(cands) // 4
            cands = [d for d in dict.fromkeys(cands)
                     if (closed & dbit[d]) and allowed(gate, (k, d, AUTO), mask)]
            if len(cands) > 5:
                cands = cands[:2] + rng.sample(cands[2:], 3)
            for d in cands:
                job = (k, d, AUTO)
                yield i + 1, [job] + jobs[i + 1:]
                if allowed(gate, job, snaps[i][2]):
                    yield i, [job] + jobs[i:]

        elif kind == 6:  # use another key
            if i == a:
                need = 0
                for job in jobs[a:b]:
                    need |= dbit[job[1]]
                if not need:
                    return
                pos, h, mask, ws, _ = snaps[a]
                tab = tables.get(pos, ds)
                work += K // 6
                cands = []
                for j in range(K):
                    if j != k and (fits[j] & need) == need:
                        if allowed(gate, (j, -1, AUTO), mask):
                            p = pos if j == h else wins[ws[j]][-1]
                            cands.append((abs(tab[p] - tab[pos]), j))
                cands.sort()
                for _, j in cands[:3]:
                    yield a, [(j, job[1], AUTO) for job in jobs[a:b]] + jobs[b:]

        else:  # change where the key is taken
            if steps[i][1] is not None and len(wins[snaps[i][3][k]]) > 1:
                for mode in (AUTO, END, FIRST):
                    if mode != jobs[i][2]:
                        yield i, [(k, jobs[i][1], mode)] + jobs[i + 1:]

    kinds = (0, 1, 2, 3, 4, 5, 6, 7) if n <= 1500 else (1, 5, 7, 6, 2, 3, 0, 4)

    def descend(sol, limit):
        prepare(sol)
        while work < limit:
            before = sol.cost
            gate = gates(sol)
            for kind in kinds:
                i = 0
                while i <= len(sol.jobs) and work < limit:
                    for p, tail in moves(sol, kind, i, gate):
                        new = decode(sol, p, tail, sol.cost - 1)
                        if new is not None:
                            sol = new
                            prepare(sol)
                            break
                        if work >= limit:
                            break
                    else:
                        i += 1
            if sol.cost >= before:
                break
        return sol

    def perturb(sol):
        prepare(sol)
        if not sol.jobs or rng.random() < 0.5:
            i = 0
            if sol.jobs and rng.random() < 0.8:
                i = rng.randrange(len(sol.jobs))
            state = sol.snaps[i]
            later = [d for d in unlock_order(sol) if not (state[2] & dbit[d])]
            selection = random_select(state, later)
            if selection is None:
                return None
            return decode(sol, i, schedule(selection, rng.choice(rules)), INF)
        gate = gates(sol)
        left = rng.choice((2, 3))
        for _ in range(20):
            options = list(moves(sol, rng.randrange(8),
                                 rng.randrange(len(sol.jobs) + 1), gate))
            if not options:
                continue
            p, tail = rng.choice(options)
            new = decode(sol, p, tail, INF)
            if new is not None:
                sol = new
                prepare(sol)
                left -= 1
            if not left or work >= budget:
                break
        return sol

    # -------------------------------------------------------- exact search
    def unlock_action(p, d, k):
        s = next(s for s in kshape[k] if s in lock[d])
        return f"(unlock {names[p]} {names[d]} {knames[k]} {s})"

    def take_action(p, k, h):
        if h < 0:
            return f"(pickup {names[p]} {knames[k]})"
        return f"(pickup-and-loose {names[p]} {knames[k]} {knames[h]})"

    def exact(upper):
        """Return (optimality proved, a cheaper plan or None)."""
        at = defaultdict(list)
        for k in range(K):
            if k != held0:
                at[kloc[k]].append(k)
        must = []
        for d in unlock_order(best):
            if g not in flood(adj, start, lock, at, kshape, kshape[held0], d):
                must.append((d, [k for k in range(K) if fits[k] & dbit[d]]))
        terms = {}
        effort = 0

        def estimate(state):
            nonlocal effort
            pos, h, locs, mask = state
            ck = (h, locs, mask)
            entry = terms.get(ck)
            if entry is None:
                count = 0
                sole = set()
                single = {g: 0}
                multi = []
                for d, ks in must:
                    effort += len(ks)
                    if mask & dbit[d]:
                        continue
                    count += 1
                    if fits[h] & dbit[d]:
                        p, off = d, dg[d]
                    elif len(ks) == 1:
                        sole.add(ks[0])
                        p = locs[ks[0]]
                        off = table(d)[p] + dg[d]
                    else:
                        td = table(d)
                        multi.append([(table(locs[k]), td[locs[k]] + dg[d]) for k in ks])
                        continue
                    if off > single.get(p, -1):
                        single[p] = off
                entry = terms[ck] = (
                    count + len(sole),
                    [(table(p), off) for p, off in single.items()],
                    multi,
                )
            const, singles, multi = entry
            far = 0
            for tab, off in singles:
                if tab[pos] + off > far:
                    far = tab[pos] + off
            effort += 3 + len(singles)
            for options in multi:
                effort += 2 + len(options)
                far = max(far, min(tab[pos] + off for tab, off in options))
            return const + far

        first = (start, held0, tuple(-1 if k == held0 else kloc[k] for k in range(K)), 0)
        f = estimate(first)
        if f >= upper:
            return True, None
        dist = {first: 0}
        back = {first: None}
        heap = [(f, 0, first)]
        left = min(15000, 100 * n)
        while heap:
            _, c, state = heappop(heap)
            c = -c
            if c > dist[state]:
                continue
            pos, h, locs, mask = state
            if pos == g:
                plan = []
                while back[state] is not None:
                    state, what, arg = back[state]
                    p, h = state[0], state[1]
                    if what == 0:
                        plan.append(f"(move {names[p]} {names[arg]})")
                    elif what == 1:
                        plan.append(unlock_action(p, arg, h))
                    elif what == 2:
                        plan.append(take_action(p, arg, h))
                    else:
                        plan.append(f"(putdown {names[p]} {knames[h]})")
                return True, plan[::-1]
            left -= 1
            if left < 0 or effort > 900000:
                return False, None
            successors = []
            for y in adj[pos]:
                bit = dbit[y]
                if not bit or (mask & bit):
                    successors.append(((y, h, locs, mask), 0, y))
                elif fits[h] & bit:
                    successors.append(((pos, h, locs, mask | bit), 1, y))
            if pos in locs:
                for k in range(K):
                    if locs[k] == pos:
                        changed = list(locs)
                        changed[k] = -1
                        if h >= 0:
                            changed[h] = pos
                        successors.append(((pos, k, tuple(changed), mask), 2, k))
            if h >= 0 and K > 1:
                successors.append(((pos, -1, locs[:h] + (pos,) + locs[h + 1:], mask), 3, h))
            c += 1
            for nxt, what, arg in successors:
                if c < dist.get(nxt, INF):
                    f = c + estimate(nxt)
                    if f < upper:
                        dist[nxt] = c
                        back[nxt] = (state, what, arg)
                        heappush(heap, (f, -c, nxt))
        return True, None

    # --------------------------------------------------------- writing out
    def write(sol):
        drops = {}
        released = {}
        h = held0
        for i, (job, st) in enumerate(zip(sol.jobs, sol.steps)):
            if st[1] is not None:
                if st[3]:
                    drops[released[job[0]]] = st[2]
                released[h] = i
                h = job[0]
        plan = []
        unlocked = set()

        def emit(path, hand, drop, enter_last):
            for j in range(len(path) - 1):
                p, q = path[j], path[j + 1]
                if dbit[q] and q not in unlocked:
                    plan.append(unlock_action(p, q, hand))
                    unlocked.add(q)
                if p == drop:
                    plan.append(f"(putdown {names[p]} {knames[hand]})")
                    hand = -1
                if enter_last or j < len(path) - 2:
                    plan.append(f"(move {names[p]} {names[q]})")
            return hand

        h = held0
        for i, (job, st) in enumerate(zip(sol.jobs, sol.steps)):
            if st[1] is not None:
                h = emit(st[1][1], h, drops.get(i, -1), True)
                plan.append(take_action(st[2], job[0], h))
                h = job[0]
            if st[4] is not None:
                emit(st[4][1], h, -1, False)
        emit(sol.final[1], h, -1, True)
        return plan

    # -------------------------------------------------- starting solutions
    plans = [] if old_plan is None else [old_plan]
    seen = set()
    seen_selections = set()
    starts = []

    def try_jobs(jobs):
        signature = tuple(jobs)
        if signature not in seen:
            seen.add(signature)
            sol = decode(root, 0, jobs, INF)
            if sol is not None:
                starts.append(sol)

    def enough():
        return best is not None and work > 0.3 * budget

    def try_selection(selection):
        if selection is None:
            return
        signature = tuple((d, selection[2][d], selection[3][d]) for d in selection[0])
        if signature in seen_selections:
            return
        seen_selections.add(signature)
        for rho in rules:
            if enough():
                break
            try_jobs(schedule(selection, rho))

    if old_plan is not None:
        kindex = {k: i for i, k in enumerate(knames)}
        old_jobs = []
        for action in old_plan:
            if action.startswith("(unlock "):
                parts = action[1:-1].split()
                if parts[2] in index and parts[3] in kindex:
                    old_jobs.append((kindex[parts[3]], index[parts[2]], AUTO))
        try_jobs(old_jobs)
    for lam, mu in ((8, 1), (n, 0), (1, 0), (1, 4), (30, 2), (3, 1)):
        if enough():
            break
        try_selection(select(state0, lam, mu, False))
    if best is None:
        return plans
    if n > 60:
        for _ in range(20):
            if enough():
                break
            try_selection(random_select(state0, unlock_order(best)))

    starts.sort(key=lambda s: s.cost)
    pool = []
    for sol in starts:
        if len(pool) < 4 and all(sol.mask != other.mask for other in pool):
            pool.append(sol)
    for sol in starts:
        if len(pool) < 4 and sol not in pool:
            pool.append(sol)

    # --------------------------------------------------------- improvement
    descend(pool[0], 0.75 * budget if n <= 300 else budget)
    proved = False
    if n <= 300:
        proved, exact_plan = exact(best.cost)
        if exact_plan is not None:
            plans.append(exact_plan)
    if not proved:
        for sol in pool[1:]:
            if work < budget:
                descend(sol, work + (budget - work) // 4)
        current = best
        failures = 0
        while work < budget and failures < min(150, 10 + 5 * len(best.jobs)):
            record = best.cost
            work += 10
            sol = perturb(current)
            if sol is not None and sol.cost <= 1.3 * best.cost + 10:
                signature = tuple(sol.jobs)
                if signature not in seen:
                    seen.add(signature)
                    sol = descend(sol, min(budget, work + budget // 10))
                    if sol.cost <= current.cost:
                        current = sol
            if best.cost < record:
                failures = 0
                current = best
            else:
                failures += 1

    plans.append(write(best))
    return plans


def fallback(facts, goal):
    """Step 13: the previous strategy, on the full task."""
    cur = None
    held = None
    loc = {}
    keys_at = defaultdict(set)
    places = set()
    opened = set()
    locked = set()
    succ = defaultdict(list)
    pred = defaultdict(list)
    KS = defaultdict(set)
    LS = defaultdict(set)
    keys_of_shape = defaultdict(list)
    plan = []

    for f in facts:
        name = f[0]
        if name == "place":
            places.add(f[1])
        elif name == "conn":
            succ[f[1]].append(f[2])
            pred[f[2]].append(f[1])
        elif name == "key-shape":
            KS[f[1]].add(f[2])
            keys_of_shape[f[2]].append(f[1])
        elif name == "lock-shape":
            LS[f[1]].add(f[2])
        elif name == "at":
            loc[f[1]] = f[2]
            keys_at[f[2]].add(f[1])
        elif name == "at-robot":
            cur = f[1]
        elif name == "holding":
            held = f[1]
        elif name == "open":
            opened.add(f[1])
        elif name == "locked":
            locked.add(f[1])

    goal_robot = None
    goal_hold = None
    goal_empty = False
    goal_open = set()
    goal_at = {}
    for g in goal:
        if g[0] == "at-robot":
            goal_robot = g[1]
        elif g[0] == "holding":
            goal_hold = g[1]
        elif g[0] == "arm-empty":
            goal_empty = True
        elif g[0] == "open":
            goal_open.add(g[1])
        elif g[0] == "at":
            goal_at[g[1]] = g[2]
        elif g[0] == "not":
            f = g[1]
            if f[0] == "locked" and f[1] in locked:
                goal_open.add(f[1])
            elif f[0] == "holding":
                goal_empty = True

    door_cost = len(places) + 1

    def bfs(start, targets=()):
        dist = {start: 0}
        parent = {start: None}
        queue = deque([start])
        while queue:
            x = queue.popleft()
            if x in targets:
                return x, dist, parent
            d = dist[x] + 1
            for y in succ[x]:
                if y in opened and y not in dist:
                    dist[y] = d
                    parent[y] = x
                    queue.append(y)
        return None, dist, parent

    def distances_to(end):
        dist = {end: 0}
        queue = deque([end])
        while queue:
            y = queue.popleft()
            if y not in opened:
                continue
            for x in pred[y]:
                if x not in dist:
                    dist[x] = dist[y] + 1
                    queue.append(x)
        return dist

    def walk(targets):
        nonlocal cur
        end, _, parent = bfs(cur, targets)
        if end is None:
            raise Unreachable()
        path = []
        while end != cur:
            path.append(end)
            end = parent[end]
        for y in reversed(path):
            plan.append(f"(move {cur} {y})")
            cur = y

    def take(k):
        nonlocal held
        if held == k:
            return
        if k not in loc:
            raise Unreachable()
        walk({loc[k]})
        if held is None:
            plan.append(f"(pickup {cur} {k})")
        else:
            plan.append(f"(pickup-and-loose {cur} {k} {held})")
            loc[held] = cur
            keys_at[cur].add(held)
        keys_at[cur].discard(k)
        del loc[k]
        held = k

    def put_down():
        nonlocal held
        plan.append(f"(putdown {cur} {held})")
        loc[held] = cur
        keys_at[cur].add(held)
        held = None

    def analyse(target):
        rounds = {s: 0 for s in KS[held]}
        key_door = {}
        cost = {cur: 0}
        first = {cur: None}
        waiting = defaultdict(set)
        heap = [(0, cur)]
        r = 0
        while True:
            new = {}
            while heap:
                c, x = heappop(heap)
                if c > cost[x]:
                    continue
                fx = first[x]
                if x == target:
                    return fx, rounds, key_door
                if x in keys_at:
                    for k in keys_at[x]:
                        for s in KS[k]:
                            if s not in rounds and s not in new:
                                new[s] = fx
                for y in succ[x]:
                    if y in opened:
                        nc = c + 1
                        fy = fx
                    elif y not in locked:
                        continue
                    elif any(s in rounds for s in LS[y]):
                        nc = c + door_cost
                        fy = fx or (y, x)
                    else:
                        for s in LS[y]:
                            waiting[s].add(x)
                        continue
                    if nc < cost.get(y, INF):
                        cost[y] = nc
                        first[y] = fy
                        heappush(heap, (nc, y))
            if not new:
                raise Unreachable()
            r += 1
            resume = set()
            for s, step in new.items():
                rounds[s] = r
                key_door[s] = step
                resume.update(waiting.pop(s, ()))
            for x in resume:
                heappush(heap, (cost[x], x))

    def open_way(target):
        while True:
            found, dist, _ = bfs(cur, {target})
            if found is not None:
                return
            step, rounds, key_door = analyse(target)
            while True:
                door, here = step
                if KS[held] & LS[door]:
                    usekey = held
                    break
                candidates = [
                    k
                    for s in LS[door]
                    for k in keys_of_shape[s]
                    if k in loc and loc[k] in dist
                ]
                if len(candidates) == 1:
                    usekey = candidates[0]
                    break
                if candidates:
                    back = distances_to(here)
                    usekey = min(
                        candidates,
                        key=lambda k: (dist[loc[k]] + back.get(loc[k], INF), k),
                    )
                    break
                shape = min((rounds[s], s) for s in LS[door] if s in rounds)[1]
                step = key_door[shape]
            take(usekey)
            walk(set(pred[door]))
            shape = min(KS[held] & LS[door])
            plan.append(f"(unlock {cur} {door} {held} {shape})")
            locked.discard(door)
            opened.add(door)

    try:
        for p in sorted(goal_open):
            if p not in opened:
                open_way(p)
        for k, p in sorted(goal_at.items()):
            if loc.get(k) != p:
                if k in loc:
                    open_way(loc[k])
                open_way(p)
        if goal_hold is not None and goal_hold in loc:
            open_way(loc[goal_hold])
        if goal_robot is not None:
            open_way(goal_robot)

        pending = {k for k, p in goal_at.items() if loc.get(k) != p}
        while pending:
            if held in pending:
                k = held
            else:
                spot, _, _ = bfs(cur, {loc[q] for q in pending if q in loc})
                if spot is None:
                    raise Unreachable()
                k = min(keys_at[spot] & pending)
            take(k)
            walk({goal_at[k]})
            put_down()
            pending.discard(k)
        if goal_hold is not None:
            take(goal_hold)
        elif goal_empty and held is not None:
            put_down()

        if goal_robot is not None:
            walk({goal_robot})
    except Unreachable:
        pass

    return plan
