import heapq
from collections import defaultdict, deque

INF = float("inf")


class Stop(Exception):
    """Ends the strategy with the plan built so far."""


def compute_room(nums, add):
    """For each num, count the nums reachable from it by adding sizes."""
    succ = defaultdict(set)
    nodes = set(nums)
    for (load, _), total in add.items():
        nodes.add(load)
        nodes.add(total)
        if total != load:
            succ[load].add(total)
    bit = {n: 1 << i for i, n in enumerate(nodes)}
    reach = {}
    entered = set()
    stack = [(n, False) for n in nodes]
    while stack:
        n, finished = stack.pop()
        if finished:
            mask = bit[n]
            for m in succ[n]:
                mask |= reach.get(m, bit[m])
            reach[n] = mask
        elif n not in entered:
            entered.add(n)
            stack.append((n, True))
            stack.extend((m, False) for m in succ[n] if m not in entered)
    return {n: mask.bit_count() for n, mask in reach.items()}


def movable(parts):
    """The parts of a row that a factory truck can take."""
    return parts[:] if len(parts) == 1 else parts[1:]


def follow(start, successor):
    """Follow a chain, ending before nonep or a part without a successor."""
    chain, seen = [], set()
    p = start
    while p != "nonep" and p in successor and p not in seen:
        chain.append(p)
        seen.add(p)
        p = successor[p]
    return chain


class Planner:
    # ---------- 1. Read the task ----------
    def __init__(self, objects, init, goal):
        self.plan = []
        facts = defaultdict(list)
        for fact in sorted(init):
            facts[fact[0]].append(tuple(fact[1:]))
        typed = defaultdict(list)
        for name, kind in sorted(objects):
            typed[kind].append(name)

        self.size = dict(facts["size"])
        self.add = {(l, s): m for l, s, m in facts["fit-n-sum"]}
        self.sub = {(m, s): l for l, s, m in facts["fit-n-sum"]}
        self.room = compute_room(typed["num"] + ["n00"], self.add)

        keep_unused = {g[1] for g in goal if g[0] == "unused"}
        self.load = {r: l for r, l in facts["level"]
                     if r != "noner" and r not in keep_unused}
        self.racks = sorted(self.load)
        self.row = {r: [] for r in self.racks}
        self.where = {}
        no_pre = {a[0] for a in facts["no-rack-pre"]}
        behind = dict(facts["rack-succ"])
        for r, p in facts["on-rack"]:
            if r in self.row and p != "nonep" and p in no_pre and not self.row[r]:
                while p is not None and p != "nonep" and p not in self.where:
                    self.row[r].append(p)
                    self.where[p] = r
                    p = behind.get(p)
        self.marked = {a[0] for a in facts["no-rack-succ"]}

        self.btrucks = typed["beluga-truck"]
        self.ftrucks = typed["fab-truck"]
        self.cargo = {t: None for t in self.btrucks + self.ftrucks}
        for p, t in facts["on-truck"]:
            self.cargo[t] = p
        self.b = self.empty_truck(self.btrucks) or next(iter(self.btrucks), None)
        self.f = self.empty_truck(self.ftrucks) or next(iter(self.ftrucks), None)

        self.next_unload = dict(facts["next-to-unload"])
        ready = next((a[0] for a in facts["ready-to-unload"] if a[0] != "nonep"), None)
        self.queue = deque(follow(ready, self.next_unload))
        self.in_queue = set(self.queue)
        arrival = {p: i for i, p in enumerate(self.queue)}

        done = {a[0] for a in facts["processed"]}
        wanted = {g[1] for g in goal if g[0] == "processed"} - done

        self.line_succ = dict(facts["p-line-succ"])
        self.order = []
        if wanted:
            for (p,) in facts["needed-next"]:
                if p != "nonep":
                    self.order.append((p, None))
                    break
            chains, heap = {}, []
            for line, start in facts["p-line-next"]:
                chain = follow(start, self.line_succ)
                while chain and chain[-1] not in wanted:
                    chain.pop()
                if chain:
                    chains[line] = deque(chain)
                    heapq.heappush(heap, (arrival.get(chain[0], -1), line))
            while heap:
                _, line = heapq.heappop(heap)
                chain = chains[line]
                self.order.append((chain.popleft(), line))
                if chain:
                    heapq.heappush(heap, (arrival.get(chain[0], -1), line))
        self.rank = {p: i for i, (p, _) in enumerate(self.order)}
        self.visited = set()

    # ---------- 2. Calculations ----------
    def empty_truck(self, trucks, other_than=None):
        for t in trucks:
            if t != other_than and self.cargo[t] is None:
                return t
        return None

    def holder(self, trucks, p):
        for t in trucks:
            if self.cargo[t] == p:
                return t
        return None

    def plus(self, load, p):
        return self.add.get((load, self.size[p]))

    def minus(self, load, p):
        if load == self.size[p]:
            return "n00"
        return self.sub.get((load, self.size[p]))

    def fits(self, load, p):
        return (load, self.size[p]) in self.add

    def smallness(self, p):
        """The greater this value, the smaller the part."""
        return self.room[self.size[p]]

    def rack_room(self, r):
        return self.room[self.load[r]]

    def fitting(self, p):
        s = self.size[p]
        return [r for r in self.racks if (self.load[r], s) in self.add]

    def distinct(self, racks, copies=1):
        """Keep at most `copies` racks of each size profile."""
        count = defaultdict(int)
        result = []
        for r in racks:
            sizes = [self.size[p] for p in self.row[r]]
            key = (tuple(sizes[:1]), tuple(sorted(sizes[1:])))
            if count[key] < copies:
                count[key] += 1
                result.append(r)
        return result

    def packing(self, R, q, keep, lifted, limit=INF):
        """Step 2.5. None means FAIL, or more than `limit` transfers."""
        rows = dict(self.row)  # the lists are replaced, never changed in place
        load = dict(self.load)
        transfers = []

        def remove(r, p):
            rows[r] = [u for u in rows[r] if u != p]
            load[r] = self.minus(load[r], p)

        def move(p, source, target):
            remove(source, p)
            rows[target] = rows[target] + [p]
            load[target] = self.plus(load[target], p)
            transfers.append((p, target))

        if lifted is not None:
            remove(lifted, rows[lifted][0])
        spare = [t for t in self.ftrucks if t != self.f and self.cargo[t] is None]
        cache = {}

        def targets(p):
            """The two tightest racks other than R on which p fits."""
            s = self.size[p]
            if s not in cache:
                found = [(self.room[l], r) for r, l in load.items()
                         if r != R and (l, s) in self.add]
                cache[s] = [r for _, r in heapq.nsmallest(2, found)]
            return cache[s]

        while True:
            if ((q is not None and self.fits(load[R], q))
                    or (keep is not None and rows[R] == [keep])):
                return transfers
            if len(transfers) + 1 > limit:
                return None
            cache.clear()
            # Largest first; among equals, the part nearest the back.
            candidates = sorted(reversed(movable(rows[R])), key=self.smallness)
            if not candidates:
                return None

            c = next((u for u in candidates if targets(u)), None)
            if c is not None:
                move(c, R, targets(c)[0])
                continue

            if spare:
                c = candidates[0]
                remove(R, c)
                transfers.append((c, spare.pop()))
                continue

            if len(transfers) + 2 > limit:
                return None
            by_size = {}
            for c in candidates:
                by_size.setdefault(self.size[c], c)
            best = None
            for S in self.racks:
                if S == R:
                    continue
                for d in reversed(movable(rows[S])):
                    rest = self.minus(load[S], d)
                    for c in by_size.values():
                        if not self.fits(rest, c):
                            continue
                        T = next((r for r in targets(d) if r != S), None)
                        if T is None:
                            if not (self.fits(load[R], d)
                                    and self.smallness(d) > self.smallness(c)
                                    and rows[R][0] != c):
                                continue
                            T = R
                        key = (T == R, self.smallness(c), -self.smallness(d),
                               self.room[load[T]])
                        if best is None or key < best[0]:
                            best = (key, c, S, d, T)
            if best is None:
                return None
            _, c, S, d, T = best
            move(d, S, T)
            move(c, R, S)

    # ---------- 3. Basic moves ----------
    def emit(self, *words):
        if None in words:
            raise Stop
        self.plan.append("(" + " ".join(words) + ")")

    def unload(self):
        p = self.queue.popleft()
        self.in_queue.discard(p)
        self.emit("unload-from-beluga", p, self.next_unload[p], self.b)
        self.cargo[self.b] = p

    def front_put(self, t, r):
        p = self.cargo[t]
        row, s = self.row[r], self.size[p]
        if not row:
            new = s
            self.emit("put-on-rack-first-beluga", t, p, r, s)
        else:
            new = self.plus(self.load[r], p)
            self.emit("put-on-rack-beluga", t, p, r, row[0], s, self.load[r], new)
            self.marked.discard(p)
        row.insert(0, p)
        self.load[r] = new
        self.where[p] = r
        self.cargo[t] = None

    def front_take(self, t, r):
        row = self.row[r]
        p = row[0]
        s = self.size[p]
        new = self.minus(self.load[r], p)
        if len(row) == 1:
            self.emit("put-on-truck-first-beluga", t, p, r, s)
        else:
            self.emit("put-on-truck-beluga", t, p, r, row[1], s, new, self.load[r])
        row.pop(0)
        self.load[r] = new
        del self.where[p]
        self.marked.add(p)
        self.cargo[t] = p

    def back_put(self, t, r):
        p = self.cargo[t]
        row, s = self.row[r], self.size[p]
        if not row:
            new = s
            self.emit("put-on-rack-fab-last", t, r, p, s, "n00", "n00")
        else:
            new = self.plus(self.load[r], p)
            self.emit("put-on-rack-fab", t, r, p, row[-1], s, new, self.load[r])
        row.append(p)
        self.load[r] = new
        self.where[p] = r
        self.cargo[t] = None

    def back_take(self, t, p):
        r = self.where[p]
        row, full = self.row[r], self.load[r]
        i = row.index(p)

        def act(name, u, ahead):
            self.emit(name, t, r, u, ahead, self.size[u], full, self.minus(full, u))

        if len(row) == 1:
            self.emit("put-on-truck-fab-last", t, r, p, self.size[p], "n00", "n00")
        else:
            if i < len(row) - 1:
                for j in range(len(row) - 1, i - 1, -1):
                    if row[j - 1] not in self.marked:
                        act("put-on-truck-fab", row[j], row[j - 1])
                        act("put-on-rack-fab", row[j], row[j - 1])
                        self.marked.add(row[j - 1])
                act("put-on-truck-fab", row[i + 1], p)
                act("put-on-rack-fab", row[i + 1], row[i - 1])
            act("put-on-truck-fab", p, row[i - 1])
            self.marked.add(row[i - 1])
        row.pop(i)
        self.load[r] = self.minus(full, p)
        del self.where[p]
        self.cargo[t] = p

    def perform(self, transfers):
        for c, destination in transfers:
            if destination in self.row:
                self.back_take(self.f, c)
                self.back_put(self.f, destination)
            else:
                self.back_take(destination, c)

    # ---------- 4. Store ----------
    def choose_rack(self, p, x, fitting):
        if p == x:
            return max(fitting, key=self.rack_room)
        rank = self.rank.get(p, INF)
        in_order = [r for r in fitting if self.row[r]
                    and all(self.rank.get(u, INF) <= rank for u in self.row[r])]
        if in_order:
            return min(in_order, key=self.rack_room)
        empties = [r for r in fitting if not self.row[r]]
        if len(empties) >= 2:
            return empties[0]
        return min(fitting, key=self.rack_room)

    def store(self, x):
        while True:
            p = self.cargo[self.b]
            fitting = self.fitting(p)
            if fitting:
                self.front_put(self.b, self.choose_rack(p, x, fitting))
                return

            best, limit = None, INF
            for r in self.distinct(self.racks):
                transfers = self.packing(r, p, None, None, limit)
                if transfers is not None:
                    best = (r, transfers)
                    limit = len(transfers) - 1
                    if limit < 1:
                        break
            if best is not None:
                self.perform(best[1])
                self.front_put(self.b, best[0])
                return

            if p != x:
                other = self.empty_truck(self.btrucks, self.b)
                if other is not None:
                    self.b = other
                    return

            helpers = self.distinct(
                [S for S in self.racks
                 if self.row[S] and self.row[S][0] != x
                 and (p == x or self.smallness(self.row[S][0]) > self.smallness(p))],
                2)
            best = None
            for R in self.distinct(self.racks, 2):
                for c in reversed(movable(self.row[R])):
                    rest = self.minus(self.load[R], c)
                    if not self.fits(rest, p):
                        continue
                    for S in helpers:
                        q = self.row[S][0]
                        if S != R and self.fits(self.minus(self.load[S], q), c):
                            key = (self.smallness(q), self.room[rest])
                            if best is None or key > best[0]:
                                best = (key, R, c, S)
            if best is None:
                raise Stop
            _, R, c, S = best
            self.back_take(self.f, c)
            self.front_put(self.b, R)
            self.front_take(self.b, S)
            self.back_put(self.f, S)
            if p == x:
                return

    # ---------- 5. Uncover ----------
    def uncover(self, x, R):
        b = self.b
        others = [S for S in self.racks if S != R]

        # 5.1
        for E in others:
            if not self.row[E]:
                self.front_take(b, R)
                self.front_put(b, E)
                return

        # 5.2
        best, cost = None, INF
        direct = next((S for S in others
                       if self.fits(self.load[R], self.row[S][0])), None)
        if direct is not None:
            best, cost = (direct, []), 1
        transfers = self.packing(R, None, x, None, cost)
        if transfers is not None:
            best, cost = (None, transfers), len(transfers)
        if cost > 2:  # every remaining helper option costs at least 2
            for S in self.distinct(others):
                transfers = self.packing(R, self.row[S][0], x, S, cost - 2)
                if transfers is not None:
                    best, cost = (S, transfers), len(transfers) + 1
                    if cost <= 2:
                        break
        if best is not None:
            S, transfers = best
            if S is not None:
                self.front_take(b, S)
            self.perform(transfers)
            if S is not None and len(self.row[R]) > 1:
                self.front_put(b, R)
            return

        # 5.3
        t = self.empty_truck(self.btrucks, b)
        if t is not None:
            self.front_take(b, R)
            self.front_take(t, R)
            self.front_put(b, R)
            self.front_put(t, R)
            return

        # 5.4
        if self.queue:
            transfers = self.packing(R, self.queue[0], x, None)
            if transfers is not None:
                self.perform(transfers)
                if len(self.row[R]) > 1:
                    self.unload()
                    self.front_put(b, R)
                return

        # 5.5
        best, limit = None, INF
        for S in self.distinct([r for r in others if r not in self.visited]):
            transfers = self.packing(S, x, None, R, limit)
            if transfers is not None:
                key = (len(transfers), -self.rack_room(S))
                if best is None or key < best[0]:
                    best = (key, S, transfers)
                    limit = len(transfers)
        if best is not None:
            _, S, transfers = best
            self.visited.update((R, S))
            self.front_take(b, R)
            self.perform(transfers)
            self.front_put(b, S)
            return

        # 5.6
        if self.queue:
            self.unload()
            self.store(x)
            self.visited = set()
            return

        raise Stop

    # ---------- 6. Main procedure ----------
    def clear_fab_truck(self):
        c = self.cargo[self.f]
        other = self.empty_truck(self.ftrucks, self.f)
        if other is not None:
            self.f = other
            return
        fitting = self.fitting(c)
        if fitting:
            self.back_put(self.f, min(fitting, key=self.rack_room))
            return
        t = self.empty_truck(self.btrucks)
        options = [r for r in self.racks if self.row[r]
                   and self.fits(self.minus(self.load[r], self.row[r][0]), c)]
        if t is None or not options:
            raise Stop
        r = max(options, key=lambda k: self.smallness(self.row[k][0]))
        self.b = t
        self.front_take(t, r)
        self.back_put(self.f, r)

    def advance(self, x):
        """One round of step 6.2."""
        if self.cargo[self.f] is not None:
            self.clear_fab_truck()
            return
        t = self.holder(self.btrucks, x)
        if t is not None:
            self.b = t
            self.store(x)
            return
        if x in self.in_queue:
            if self.b is None:
                raise Stop
            if self.cargo[self.b] is not None:
                self.store(x)
            else:
                self.unload()
            return
        if x not in self.where:
            raise Stop
        R = self.where[x]
        row = self.row[R]
        if len(row) == 1 or row[0] != x:
            self.back_take(self.f, x)
        elif self.b is None:
            transfers = self.packing(R, None, x, None)
            if transfers is None:
                raise Stop
            self.perform(transfers)
        elif self.cargo[self.b] is not None:
            transfers = self.packing(R, self.cargo[self.b], x, None)
            if transfers is None:
                self.store(x)
            else:
                self.perform(transfers)
                if len(self.row[R]) > 1:
                    self.front_put(self.b, R)
        else:
            self.uncover(x, R)

    def run(self):
        if self.f is None:
            return
        for x, line in self.order:
            self.visited = set()
            while (t := self.holder(self.ftrucks, x)) is None:
                self.advance(x)
            if line is not None:
                self.emit("set-next", line, x, self.line_succ[x])
            self.emit("to-fab", t, x)
            self.cargo[t] = None


def generate_solution(objects, init, goal):
    planner = Planner(objects, init, goal)
    try:
        planner.run()
    except Stop:
        pass
    return planner.plan
