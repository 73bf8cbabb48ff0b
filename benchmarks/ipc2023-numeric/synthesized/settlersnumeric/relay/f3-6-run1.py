import heapq
import math
from collections import defaultdict, deque
from fractions import Fraction

RESOURCES = ("timber", "wood", "coal", "stone", "iron", "ore")
MATERIALS = {
    "cabin": (),
    "quarry": (),
    "coal-stack": (("timber", 1),),
    "sawmill": (("timber", 2),),
    "mine": (("wood", 2),),
    "ironworks": (("stone", 2), ("wood", 2)),
}
FLIP = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}


class NoPlan(Exception):
    pass


class OutOfVehicles(NoPlan):
    pass


def constant(e):
    """The value of an expression without functions, otherwise None."""
    if not isinstance(e, tuple):
        return Fraction(e)
    if e[0] not in ("+", "-", "*", "/"):
        return None
    xs = [constant(x) for x in e[1:]]
    if any(x is None for x in xs):
        return None
    if e[0] == "+":
        return sum(xs)
    if e[0] == "*":
        return math.prod(xs)
    if e[0] == "-":
        return -xs[0] if len(xs) == 1 else xs[0] - sum(xs[1:])
    return xs[0] / xs[1]


def read_goal(goal):
    """Returns the goal facts and the lower bound of each numeric term."""
    facts, bounds = set(), {}
    stack = list(goal)
    while stack:
        g = stack.pop()
        if g[0] == "and":
            stack.extend(g[1:])
        elif g[0] in FLIP:
            op, left, right = g
            if constant(left) is not None:
                op, left, right = FLIP[op], right, left
            c = constant(right)
            if c is None or not isinstance(left, tuple) or op in ("<", "<="):
                continue
            n = math.floor(c) + 1 if op == ">" else math.ceil(c)
            bounds[left] = max(bounds.get(left, 0), n)
        elif g[0] not in ("not", "or"):
            facts.add(g)
    return sorted(facts), bounds


class Ball:
    """Breadth-first layers around a place, expanded on demand."""

    def __init__(self, centre, adj, size):
        self.adj = adj
        self.size = size
        self.parent = {centre: None}
        self.layers = [[centre]]

    def grow(self):
        parent = self.parent
        layer = []
        for x in self.layers[-1]:
            if len(parent) == self.size:
                break
            for y in self.adj[x]:
                if y not in parent:
                    parent[y] = x
                    layer.append(y)
        if layer:
            self.layers.append(layer)
        return bool(layer)


class Island:
    def __init__(self, places):
        self.places = places
        self.W, self.M, self.E = set(), set(), set()
        self.complete = False
        self.local = set()
        self.actions = []
        self.imports = []
        self.clients = []
        self.port = None
        self.route = None
        self.carts = {}
        self.ironworks = set()
        self.stocked = defaultdict(set)  # resource -> places with free stock
        self.goals = defaultdict(list)


class Planner:
    def __init__(self, objects, init, goal, values, thrifty):
        self.thrifty = thrifty
        self.values = values
        self.facts = facts = set(init)
        places = sorted(n for n, t in objects if t == "place")
        vehicles = sorted(n for n, t in objects if t == "vehicle")

        # Graphs
        self.adj = {p: [] for p in places}
        self.sea = {p: [] for p in places}
        for f in facts:
            if f[0] == "connected-by-land":
                if f[1] != f[2] and (f[0], f[2], f[1]) in facts:
                    self.adj[f[1]].append(f[2])
            elif f[0] == "connected-by-sea" and f[1] != f[2]:
                self.sea[f[1]].append(f[2])
        for p in places:
            self.adj[p].sort()
            self.sea[p].sort()

        # Islands
        self.islands = []
        self.island = {}
        for p in places:
            if p not in self.island:
                isl = Island(sorted(self.distances([p])))
                self.islands.append(isl)
                for q in isl.places:
                    self.island[q] = isl
        self.dW, self.dM, self.dE = {}, {}, {}
        for isl in self.islands:
            for p in isl.places:
                if ("woodland", p) in facts or self.has("cabin", p):
                    isl.W.add(p)
                if ("mountain", p) in facts or self.has("quarry", p):
                    isl.M.add(p)
                if ("metalliferous", p) in facts or self.has("mine", p):
                    isl.E.add(p)
                if self.has("ironworks", p):
                    isl.ironworks.add(p)
                n = math.floor(values.get(("carts-at", p), 0))
                if n >= 1:
                    isl.carts[p] = n
            isl.complete = bool(isl.W and isl.M and isl.E)
            if isl.W:
                isl.local.update(("timber", "wood", "coal"))
            if isl.M:
                isl.local.add("stone")
            if isl.E:
                isl.local.add("ore")
            if isl.W and isl.E:
                isl.local.add("iron")
            for table, sources in ((self.dW, isl.W), (self.dM, isl.M), (self.dE, isl.E)):
                if sources:
                    table.update(self.distances(sources))
                else:
                    table.update(dict.fromkeys(isl.places, 0))

        # Goals
        goal_facts, self.bounds = read_goal(goal)
        self.goal_ships = deque()
        for g in goal_facts:
            if g in facts:
                continue
            if g[0] == "is-ship":
                self.goal_ships.append(g[1])
            elif len(g) > 1 and g[1] in self.island:
                self.island[g[1]].goals[g[0]].append(g)
        wanted = set(self.goal_ships)
        self.spare = deque(v for v in vehicles
                           if v not in wanted and ("potential", v) in facts)

        # Stocks; goal stock that is already in place is reserved
        self.free, self.want = {}, {}
        for p in places:
            for r in RESOURCES:
                have = values.get(("available", r, p), 0)
                need = self.bounds.get(("available", r, p), 0)
                self.free[r, p] = max(0, math.floor(have - need))
                self.want[r, p] = max(0, math.ceil(need - have))
                if self.free[r, p] >= 1:
                    self.island[p].stocked[r].add(p)

        self.balls = {}
        self.idle = defaultdict(list)  # port -> returned ships, each with space 6
        self.cur = None

    # ---------- basic helpers ----------

    def has(self, kind, p):
        return ("has-" + kind, p) in self.facts

    def emit(self, *words):
        self.cur.actions.append("(" + " ".join(words) + ")")

    def distances(self, sources):
        dist = dict.fromkeys(sources, 0)
        queue = deque(dist)
        while queue:
            x = queue.popleft()
            for y in self.adj[x]:
                if y not in dist:
                    dist[y] = dist[x] + 1
                    queue.append(y)
        return dist

    def ball(self, p):
        b = self.balls.get(p)
        if b is None:
            if len(self.balls) >= 1500:
                self.balls.clear()
            b = self.balls[p] = Ball(p, self.adj, len(self.island[p].places))
        return b

    def land_steps(self, a, b):
        if a == b:
            return []
        ball = self.ball(b)
        while a not in ball.parent:
            if not ball.grow():
                raise NoPlan("no land path")
        steps = []
        while a != b:
            nxt = ball.parent[a]
            steps.append((a, nxt))
            a = nxt
        return steps

    def nearest(self, p, candidates, extra=None, tie=None):
        """The candidate with the least distance + extra, then the least tie."""
        if len(candidates) == 1:
            return next(iter(candidates))
        if extra is None and p in candidates:
            return p
        ball = self.ball(p)
        best = None
        d = 0
        while best is None or d <= best[0]:
            if d >= len(ball.layers) and not ball.grow():
                break
            for s in ball.layers[d]:
                if s in candidates:
                    key = (d + (extra(s) if extra else 0), tie(s) if tie else 0, s)
                    if best is None or key < best:
                        best = key
            d += 1
        if best is None:
            raise NoPlan("no suitable place")
        return best[2]

    def iron_cost(self, p):
        return 2 * self.dW[p] + self.dE[p]

    def take(self, r, p):
        self.free[r, p] -= 1
        if self.free[r, p] < 1:
            self.island[p].stocked[r].discard(p)

    # ---------- production and land transport ----------

    def provide(self, r, p, n):
        cur = self.cur
        for _ in range(n):
            if self.free[r, p] >= 1:
                self.take(r, p)
            elif r in cur.local:
                self.carry(r, self.produce(r, p), p)
            elif cur.stocked[r]:
                s = self.nearest(p, cur.stocked[r])
                self.take(r, s)
                self.carry(r, s, p)
            elif cur.port is not None:
                cur.imports.append(r)
                self.carry(r, cur.port, p)
            else:
                raise NoPlan("cannot provide %s at %s" % (r, p))

    def produce(self, r, p):
        cur, has = self.cur, self.has
        if r == "timber":
            s = self.nearest(p, cur.W, tie=lambda x: not has("cabin", x))
            self.build("cabin", s)
            self.emit("fell-timber", s)
        elif r == "stone":
            s = self.nearest(p, cur.M, tie=lambda x: not has("quarry", x))
            self.build("quarry", s)
            self.emit("break-stone", s)
        elif r == "ore":
            s = self.nearest(p, cur.E, extra=lambda x: 0 if has("mine", x) else 3)
            self.build("mine", s)
            self.emit("mine-ore", s)
        elif r in ("wood", "coal"):
            if r == "wood":
                kind, action = "sawmill", "saw-wood"
            else:
                kind, action = "coal-stack", "burn-coal"
            if has(kind, p):
                s = p
            else:
                s = self.nearest(
                    p, cur.W, tie=lambda x: (not has(kind, x), not has("cabin", x)))
            self.build(kind, s)
            self.provide("timber", s, 1)
            self.emit(action, s)
        else:
            s = self.iron_site(p)
            self.build("ironworks", s)
            self.provide("ore", s, 1)
            self.provide("coal", s, 2)
            self.emit("make-iron", s)
        return s

    def iron_site(self, p):
        candidates = self.cur.ironworks or set(self.cur.places)
        if p is None:
            return min(candidates, key=lambda s: (self.iron_cost(s), self.dM[s], s))
        return self.nearest(p, candidates, extra=self.iron_cost, tie=self.dM.get)

    def build(self, kind, p):
        if self.has(kind, p):
            return
        for r, n in MATERIALS[kind]:
            self.provide(r, p, n)
        self.emit("build-" + kind, p)
        self.facts.add(("has-" + kind, p))
        if kind == "ironworks":
            self.cur.ironworks.add(p)

    def carry(self, r, s, p):
        if s == p:
            return
        cur = self.cur
        if not cur.carts:
            if cur.W:
                t = self.nearest(s, cur.W, tie=lambda x: not self.has("cabin", x))
            elif cur.stocked["timber"]:
                t = self.nearest(s, cur.stocked["timber"])
            elif cur.port is not None:
                t = cur.port
            else:
                raise NoPlan("no timber for a cart")
            self.provide("timber", t, 1)
            self.emit("build-cart", t)
            cur.carts[t] = 1
        c = self.nearest(s, cur.carts)
        for x, y in self.land_steps(c, s):
            self.emit("move-empty-cart", x, y)
        for x, y in self.land_steps(s, p):
            self.emit("move-laden-cart", x, y, r)
        cur.carts[c] -= 1
        if cur.carts[c] == 0:
            del cur.carts[c]
        cur.carts[p] = cur.carts.get(p, 0) + 1

    # ---------- sea transport ----------

    def new_ship(self, p):
        if self.goal_ships:
            v = self.goal_ships.popleft()
        elif self.spare:
            v = self.spare.popleft()
        else:
            raise OutOfVehicles("no vehicle left")
        self.provide("iron", p, 4)
        self.emit("build-ship", p, v)
        return v

    def voyage(self, v, route, rest, capacity, fuel):
        a, b = route[0], route[-1]
        cargo = [rest.popleft() for _ in range(min(capacity, len(rest)))]
        self.provide("coal", a, fuel)
        for _ in range(fuel):
            self.emit("load", v, a, "coal")
        for r in cargo:
            self.provide(r, a, 1)
            self.emit("load", v, a, r)
        for x, y in zip(route, route[1:]):
            self.emit("move-ship", v, x, y)
        for r in cargo:
            self.emit("unload", v, b, r)

    def supply(self, client):
        route = client.route
        a, b, d = route[0], route[-1], len(route) - 1
        can_return = d == 1 and ("connected-by-sea", b, a) in self.facts
        rest = deque(client.imports)
        while rest:
            if d <= 2 and self.idle[a]:
                self.voyage(self.idle[a].pop(), route, rest, 6 - 2 * d, 2 * d)
                continue
            v = self.new_ship(a)
            if can_return and (len(rest) > 8 or (self.thrifty and len(rest) <= 6)):
                self.voyage(v, route, rest, 6, 4)
                self.emit("move-ship", v, b, a)
                self.idle[a].append(v)
            else:
                self.voyage(v, route, rest, 10 - 2 * d, 2 * d)

    def choose_suppliers(self):
        order = [isl for isl in self.islands if isl.complete]
        placed = set(order)
        heap = []

        def offer(isl, cost):
            if len(placed) == len(self.islands):
                return
            penalty = 0 if isl.complete else (1 if "iron" in isl.local else 4)
            layer = sorted((p for p in isl.places if self.sea[p]), key=self.iron_cost)
            routes = {p: (p,) for p in layer}
            for d in range(1, 5):
                nxt = []
                for x in layer:
                    for y in self.sea[x]:
                        if y in routes:
                            continue
                        route = routes[y] = routes[x] + (y,)
                        nxt.append(y)
                        if self.island[y] not in placed:
                            heapq.heappush(
                                heap, (cost + d + penalty, self.iron_cost(route[0]), route))
                layer = nxt

        for isl in order:
            offer(isl, 0)
        while heap:
            value, _, route = heapq.heappop(heap)
            client = self.island[route[-1]]
            if client in placed:
                continue
            placed.add(client)
            order.append(client)
            client.port = route[-1]
            client.route = route
            self.island[route[0]].clients.append(client)
            offer(client, value)
        order.extend(isl for isl in self.islands if isl not in placed)
        return order

    # ---------- main procedure ----------

    def solve(self):
        order = self.choose_suppliers()
        home = order[0] if order and order[0].complete else None

        for isl in reversed(order):
            self.cur = isl
            for kind in ("sawmill", "coal-stack", "ironworks", "cabin", "quarry", "mine"):
                for g in isl.goals["has-" + kind]:
                    self.build(kind, g[1])
            for p in isl.places:
                term = ("housing", p)
                missing = math.ceil(self.bounds.get(term, 0) - self.values.get(term, 0))
                for _ in range(missing):
                    self.provide("wood", p, 1)
                    self.provide("stone", p, 1)
                    self.emit("build-house", p)
            for g in isl.goals["connected-by-rail"]:
                _, p, q = g
                if ("connected-by-land", p, q) not in self.facts:
                    raise NoPlan("a rail needs a land connection")
                self.provide("iron", p, 1)
                self.provide("wood", p, 1)
                self.emit("build-rail", p, q)
                self.facts.add(g)
            for p in isl.places:
                for r in RESOURCES:
                    self.provide(r, p, self.want[r, p])
            for client in isl.clients:
                if client.imports:
                    self.supply(client)
            if isl is home:
                while self.goal_ships:
                    self.new_ship(self.iron_site(None))

        # Without a complete island, ships need existing iron or ironworks.
        if self.goal_ships:
            for isl in order:
                self.cur = isl
                for p in isl.places:
                    while self.goal_ships and self.free["iron", p] >= 4:
                        self.new_ship(p)
                while self.goal_ships and "iron" in isl.local and isl.ironworks:
                    self.new_ship(self.iron_site(None))
            if self.goal_ships:
                raise NoPlan("no iron for the goal ships")

        return [action for isl in order for action in isl.actions]


def generate_solution(objects, init, goal, values):
    try:
        return Planner(objects, init, goal, values, False).solve()
    except OutOfVehicles:
        return Planner(objects, init, goal, values, True).solve()
