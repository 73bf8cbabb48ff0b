from collections import defaultdict


class Contradiction(Exception):
    """The precedence rules of a trip contradict each other."""


def bits(mask):
    """Indices of the set bits, in ascending order."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


class Precedence:
    """A transitively closed order between stops. Node 0 is START."""

    def __init__(self, start_floor):
        self.fl = [start_floor]
        self.before = [0]
        self.after = [0]

    def create(self, floor):
        x = len(self.fl)
        self.fl.append(floor)
        self.before.append(1)
        self.after.append(0)
        self.after[0] |= 1 << x
        return x

    def value(self, x, y, strict=True):
        """1 for TRUE, -1 for FALSE, 0 for OPEN."""
        if x == y:
            return -1 if strict else 1
        if (self.after[x] >> y) & 1:
            return 1
        if (self.after[y] >> x) & 1:
            return -1
        return 0

    def record(self, x, y, strict=True):
        v = self.value(x, y, strict)
        if v > 0:
            return
        if v < 0:
            raise Contradiction()
        low = self.before[x] | (1 << x)
        high = self.after[y] | (1 << y)
        for a in bits(low):
            self.after[a] |= high
        for b in bits(high):
            self.before[b] |= low

    def possible_options(self, rule):
        """None if the rule is satisfied, otherwise its possible options."""
        result = []
        for option in rule:
            status = 1
            for x, y, strict in option:
                v = self.value(x, y, strict)
                if v < status:
                    status = v
                    if v < 0:
                        break
            if status > 0:
                return None
            if status == 0:
                result.append(option)
        return result

    def settle(self, rules):
        while rules:
            forced = False
            remaining = []
            for rule in rules:
                options = self.possible_options(rule)
                if options is None:
                    continue
                if not options:
                    raise Contradiction()
                if len(options) == 1:
                    for relation in options[0]:
                        self.record(*relation)
                    forced = True
                else:
                    remaining.append(options)
            rules = remaining
            if rules and not forced:
                chosen = min(rules, key=len)
                for relation in chosen[0]:
                    self.record(*relation)

    def linearise(self):
        fl = self.fl
        stops = []
        pos = fl[0]
        unplaced = (1 << len(fl)) - 2
        while unplaced:
            x = min(
                (y for y in bits(unplaced) if not self.before[y] & unplaced),
                key=lambda y: (abs(fl[y] - pos), fl[y]),
            )
            unplaced ^= 1 << x
            pos = fl[x]
            stops.append(pos)
        return stops


class Solver:
    def __init__(self, objects, init, goal):
        height = {name: 0 for name, kind in objects if kind == "floor"}
        people = [name for name, kind in objects if kind == "passenger"]
        facts = defaultdict(list)
        for fact in init:
            if fact[0] == "above":
                if fact[1] != fact[2]:
                    height[fact[2]] += 1
            else:
                facts[fact[0]].append(fact[1:])

        # Floors are numbered by height, passengers by (origin, destination).
        self.floors = sorted(height, key=lambda f: (height[f], f))
        level = {f: i for i, f in enumerate(self.floors)}
        origin = {p: level[f] for p, f in facts["origin"]}
        destin = {p: level[f] for p, f in facts["destin"]}
        people.sort(key=lambda p: (origin.get(p, -1), destin.get(p, -1), p))
        index = {p: i for i, p in enumerate(people)}
        self.o = [origin.get(p, -1) for p in people]
        self.d = [destin.get(p, -1) for p in people]

        def mask_of(predicate):
            mask = 0
            for args in facts[predicate]:
                mask |= 1 << index[args[0]]
            return mask

        self.up = mask_of("going_up")
        self.down = mask_of("going_down")
        self.vip = mask_of("vip")
        self.nonstop = mask_of("going_nonstop")
        self.att = mask_of("attendant")
        self.alone = mask_of("never_alone")
        self.ca = mask_of("conflict_a")
        self.cb = mask_of("conflict_b")
        self.boarded = mask_of("boarded")
        self.served = mask_of("served")
        self.cur = level[facts["lift-at"][0][0]] if facts["lift-at"] else None

        self.starts = defaultdict(int)
        self.ends = defaultdict(int)
        self.barred = defaultdict(int)
        self.clash = []
        for p in range(len(people)):
            bit = 1 << p
            if self.o[p] >= 0:
                self.starts[self.o[p]] |= bit
            if self.d[p] >= 0:
                self.ends[self.d[p]] |= bit
            mask = 0
            if bit & self.ca:
                mask |= self.cb
            if bit & self.cb:
                mask |= self.ca
            if bit & self.up:
                mask |= self.down
            if bit & self.down:
                mask |= self.up
            self.clash.append(mask)
        for p, f in facts["no-access"]:
            self.barred[level[f]] |= 1 << index[p]

        self.vip_floors = set()
        for v in bits(self.vip):
            self.vip_floors.update(f for f in (self.o[v], self.d[v]) if f >= 0)

        self.fit = {}
        for n in bits(self.alone & ~self.att):
            mask = 0
            for a in bits(self.att):
                if self.fits(a, n):
                    mask |= 1 << a
            self.fit[n] = mask

        self.wanted = 0
        for fact in goal:
            if fact[0] == "served":
                self.wanted |= 1 << index[fact[1]]

        # Only floors at which somebody is waiting are keys of self.wait.
        self.wait = {}
        gone = self.boarded | self.served
        for f in sorted(self.starts):
            mask = self.starts[f] & ~gone
            if mask:
                self.wait[f] = mask
        self.cache = {}
        self.plan = []

    # ----- basic notions -----

    def fits(self, a, n):
        o, d = self.o, self.d
        bit = 1 << a
        if a == n or self.clash[n] & bit or d[a] == o[n]:
            return False
        if self.barred[d[n]] & bit:
            return False
        if o[a] != o[n] and self.barred[o[n]] & bit:
            return False
        if self.nonstop & bit and (o[a] != o[n] or d[a] != d[n]):
            return False
        if self.up & bit and not o[a] <= o[n] <= d[n] <= d[a]:
            return False
        if self.down & bit and not o[a] >= o[n] >= d[n] >= d[a]:
            return False
        return True

    def riders(self):
        return self.boarded & ~self.served

    def needy(self):
        return self.alone & ~self.att & ~self.served

    def open_vips(self):
        return self.vip & ~self.served

    def finished(self):
        return not self.wanted & ~self.served

    def escort_table(self):
        table = []
        for n in bits(self.needy()):
            escorts = self.fit[n] & ~self.served
            if escorts:
                table.append((1 << n, escorts, escorts.bit_count()))
        return table

    def damage(self, group, table):
        """Return (stranded, loss) for a group."""
        stranded = 0
        loss = 0.0
        if group & self.att:
            for bit, escorts, size in table:
                if not bit & group:
                    used = (escorts & group).bit_count()
                    loss += used / size
                    if used == size:
                        stranded += 1
        return stranded, round(loss, 9)

    def load(self, f):
        return (self.boarded & ~self.ends[f]) | (self.starts[f] & ~self.served)

    def legal(self, f):
        if f > self.cur and self.boarded & self.down:
            return False
        if f < self.cur and self.boarded & self.up:
            return False
        load = self.load(f)
        if load & self.ca and load & self.cb:
            return False
        if load & self.alone and not load & self.att:
            return False
        if self.boarded & self.nonstop & ~self.ends[f]:
            return False
        if self.open_vips() and f not in self.vip_floors:
            return False
        return not self.boarded & self.barred[f]

    def visit(self, f):
        source, target = self.floors[self.cur], self.floors[f]
        if f > self.cur:
            self.plan.append(f"(up {source} {target})")
        elif f < self.cur:
            self.plan.append(f"(down {source} {target})")
        self.plan.append(f"(stop {target})")
        self.cur = f
        load = self.load(f)
        self.served |= self.boarded & self.ends[f]
        self.boarded = load
        self.wait.pop(f, None)

    # ----- groups -----

    def closure(self, masks):
        """Return the closure as an ordered list and as a mask."""
        group = []
        seen = 0
        for mask in masks:
            group.extend(bits(mask & ~seen))
            seen |= mask
        i = 0
        while i < len(group):
            new = self.wait.get(self.d[group[i]], 0) & ~seen
            if new:
                group.extend(bits(new))
                seen |= new
            i += 1
        return group, seen

    def floor_closures(self):
        gone = self.boarded | self.served
        old = self.cache
        new = {}
        for f, waiting in self.wait.items():
            mask = old.get(f)
            if mask is None or mask & gone:
                mask = self.closure([waiting])[1]
            new[f] = mask
        self.cache = new
        return new

    # ----- choosing a trip -----

    def choose_trip(self):
        wait, o, cur, att = self.wait, self.o, self.cur, self.att
        riders = self.riders()
        needy = self.needy()
        reach = self.floor_closures()
        vip_origins = sorted(
            {o[v] for v in bits(self.open_vips() & ~self.boarded) if o[v] in wait}
        )
        vip_masks = [wait[f] for f in vip_origins]
        base = self.closure([riders] + vip_masks)[1]

        def first_trip(candidates):
            candidates.sort()
            for candidate in candidates:
                lead, follow = candidate[-2], candidate[-1]
                masks = [riders, wait.get(lead, 0)]
                masks.extend(wait[f] for f in follow)
                masks.extend(vip_masks)
                group, mask = self.closure(masks)
                try:
                    return self.order(lead, follow, group, mask)
                except Contradiction:
                    continue
            return None

        # Simple candidates. A lead of -1 stands for NONE.
        simple = list(reach.items())
        if base:
            simple = [(-1, base)] + [(f, mask | base) for f, mask in simple]
        harmless = []
        others = []
        for lead, group in simple:
            if not group & att or needy & group == needy:
                distance = abs(lead - cur) if lead >= 0 else -1
                harmless.append((group.bit_count(), distance, lead, ()))
            else:
                others.append((lead, ()))
        stops = first_trip(harmless)
        if stops is not None:
            return stops

        # Compound candidates and the remaining simple ones.
        table = self.escort_table()
        waiting_needy = [n for n in bits(needy & ~self.boarded) if o[n] in wait]
        needy_floors = sorted({o[n] for n in waiting_needy})
        escort_floors = [f for f, mask in wait.items() if mask & att]
        blockers = 0
        for f in needy_floors:
            blockers |= reach[f]

        def ranked(pairs):
            result = []
            for lead, follow in set(pairs):
                group = base | reach.get(lead, 0)
                for f in follow:
                    group |= reach[f]
                stranded, loss = self.damage(group, table)
                if stranded:
                    continue
                if not group & att or needy & group == needy:
                    kind = 0
                elif group & needy:
                    kind = 1
                elif group & blockers:
                    kind = 2
                else:
                    kind = 3
                distance = abs(lead - cur) if lead >= 0 else -1
                result.append(
                    (kind, loss, group.bit_count(), len(follow), distance, lead, follow)
                )
            return result

        if len(escort_floors) * len(needy_floors) > 2500:
            # Very many pairs: rank them in batches, small groups first.
            leads = sorted(escort_floors, key=lambda e: (reach[e].bit_count(), e))
            for f in sorted(needy_floors, key=lambda g: (reach[g].bit_count(), g)):
                for i in range(0, len(leads), 40):
                    batch = [(e, (f,)) for e in leads[i:i + 40] if e != f]
                    stops = first_trip(ranked(batch))
                    if stops is not None:
                        return stops
        else:
            others.extend(
                (e, (f,)) for e in escort_floors for f in needy_floors if e != f
            )

        for e in escort_floors:
            follow = {
                o[n] for n in waiting_needy if o[n] != e and self.fit[n] & wait[e]
            }
            if follow:
                others.append((e, tuple(sorted(follow))))
        for f in vip_origins:
            for e in self.vip_floors:
                if e != f and e in wait:
                    others.append((e, (f,)))
        return first_trip(ranked(others))

    # ----- ordering the stops of a trip -----

    def order(self, lead, follow, group, mask):
        o, d = self.o, self.d
        if mask & self.ca & self.cb or any(d[p] < 0 for p in group):
            raise Contradiction()
        riders = self.riders()
        vips = self.open_vips() & mask
        graph = Precedence(self.cur)
        fl = graph.fl
        at = defaultdict(list)
        on = {}
        off = {}

        for p in group:
            if (riders >> p) & 1:
                on[p] = 0
            else:
                if not at[o[p]]:
                    at[o[p]].append(graph.create(o[p]))
                on[p] = at[o[p]][0]
        for f in follow:
            graph.record(at[lead][0], at[f][0])

        def assign(p):
            nodes = at[d[p]]
            for x in nodes:
                if graph.value(on[p], x) >= 0:
                    break
            else:
                x = graph.create(d[p])
                for y in nodes:
                    graph.record(y, x)
                nodes.append(x)
            off[p] = x
            graph.record(on[p], x)

        def vips_first():
            for v in bits(vips):
                for x in range(1, len(fl)):
                    if fl[x] not in self.vip_floors:
                        graph.record(off[v], x)

        for p in group:
            if (vips >> p) & 1:
                assign(p)
        vips_first()
        for p in group:
            if not (vips >> p) & 1:
                assign(p)
        vips_first()

        count = len(fl)
        rules = []

        def add(rule):
            options = graph.possible_options(rule)
            if options is None:
                return
            if not options:
                raise Contradiction()
            rules.append(options)

        # Clashes.
        for i, p in enumerate(group):
            enemies = self.clash[p] & mask
            if enemies:
                for q in group[i + 1:]:
                    if (enemies >> q) & 1:
                        add([[(off[p], on[q], False)], [(off[q], on[p], False)]])

        # Access and nonstop.
        for p in group:
            bit = 1 << p
            nonstop = self.nonstop & bit
            for x in range(1, count):
                if self.barred[fl[x]] & bit or (nonstop and fl[x] != d[p]):
                    add([[(off[p], x, True)], [(x, on[p], False)]])

        # Direction.
        for p in group:
            up = (self.up >> p) & 1
            down = (self.down >> p) & 1
            if not (up or down):
                continue
            for x in range(count):
                if graph.value(x, on[p]) > 0:
                    continue
                for y in range(count):
                    if (up and fl[y] < fl[x]) or (down and fl[y] > fl[x]):
                        add([[(off[p], y, True)], [(x, on[p], True)], [(y, x, True)]])

        # Attendance.
        needy = self.needy() & mask
        if needy:
            attendants = [a for a in group if (self.att >> a) & 1]
            for n in group:
                if not (needy >> n) & 1:
                    continue
                fit = self.fit[n]
                helpers = sorted(attendants, key=lambda a: not (fit >> a) & 1)
                for x in range(1, count):
                    rule = [[(off[n], x, False)], [(x, on[n], True)]]
                    for a in helpers:
                        rule.append([(on[a], x, False), (x, off[a], True)])
                    add(rule)

        graph.settle(rules)
        return graph.linearise()

    # ----- fallback: a single stop -----

    def single_stop(self):
        d = self.d
        riders = self.riders()
        needy = self.needy()
        vips = self.open_vips()
        table = self.escort_table()
        useful = set(self.wait) | {d[p] for p in bits(riders) if d[p] >= 0}
        best = None
        for f in useful:
            if not self.legal(f):
                continue
            out = riders & self.ends[f]
            load = self.load(f) & ~self.served & ~out
            members = list(bits(load))

            dead = 1 if load & self.up and load & self.down else 0
            for p in members:
                bit = 1 << p
                if (
                    (bit & self.up and d[p] < f)
                    or (bit & self.down and d[p] > f)
                    or bit & self.barred[d[p]]
                ):
                    dead = 1

            directed = list(bits(load & (self.up | self.down)))
            blocked_by = {}
            for p in members:
                g = d[p]
                waiting = self.wait.get(g, 0) if g != f else 0
                blockers = self.nonstop | self.barred[g]
                for q in directed:
                    bit = 1 << q
                    if (bit & self.up and g > d[q]) or (bit & self.down and g < d[q]):
                        blockers |= bit
                for w in bits(waiting):
                    blockers |= self.clash[w]
                if not load & self.att & ~self.ends[g] and not waiting & self.att:
                    blockers |= needy
                blocked_by[p] = blockers & load & ~self.ends[g]

            rest = load
            changed = True
            while changed:
                changed = False
                for p in bits(rest):
                    if not blocked_by[p] & rest:
                        rest &= ~(1 << p)
                        changed = True

            touched = out | self.wait.get(f, 0)
            key = (
                dead,
                rest.bit_count(),
                self.damage(out, table)[0],
                -(touched & vips).bit_count(),
                -(touched & needy).bit_count(),
                len(members),
                abs(f - self.cur),
                f,
            )
            if best is None or key < best:
                best = key
        return None if best is None else best[-1]

    # ----- main loop -----

    def solve(self):
        if self.cur is None:
            return []
        while not self.finished():
            done = 0
            for f in self.choose_trip() or ():
                if self.finished() or not self.legal(f):
                    break
                self.visit(f)
                done += 1
            if done == 0:
                f = self.single_stop()
                if f is None:
                    break
                self.visit(f)
        return self.plan


def generate_solution(objects, init, goal):
    return Solver(objects, init, goal).solve()
