from collections import defaultdict, deque


class Miner:
    """Tracks the state and builds the plan."""

    def __init__(self, objects, init):
        self.plan = []
        self.all = {name for name, _ in objects}
        self.next = defaultdict(list)
        self.prev = defaultdict(set)
        unary = defaultdict(set)
        for fact in init:
            if fact[0] == "connected":
                self.next[fact[1]].append(fact[2])
                self.prev[fact[2]].add(fact[1])
            elif len(fact) == 2:
                unary[fact[0]].add(fact[1])
        for neighbours in self.next.values():
            neighbours.sort()  # only to make ties reproducible

        self.pos = min(unary["robot-at"])
        self.clear = unary["clear"]
        self.soft = unary["soft-rock-at"]
        self.bombs = unary["bomb-at"]
        self.lasers = unary["laser-at"]
        self.usable = {
            g for g in unary["gold-at"]
            if g in self.clear or g in self.soft or g == self.pos
        }
        if ("holds-laser",) in init:
            self.hand = "laser"
        elif ("holds-bomb",) in init:
            self.hand = "bomb"
        else:
            self.hand = "empty"

    def add(self, *words):
        self.plan.append("(" + " ".join(words) + ")")

    def beside(self, cells):
        """The locations with a connection to one of the cells."""
        return {x for c in cells for x in self.prev[c]}

    # Step 2
    def route(self, targets, allowed):
        if self.pos in targets:
            return [self.pos]
        if not targets:
            return None
        parent = {self.pos: None}
        queue = deque([self.pos])
        while queue:
            x = queue.popleft()
            for y in self.next[x]:
                if y in allowed and y not in parent:
                    parent[y] = x
                    if y in targets:
                        path = [y]
                        while parent[path[-1]] is not None:
                            path.append(parent[path[-1]])
                        path.reverse()
                        return path
                    queue.append(y)
        return None

    def reachable(self, targets):
        return self.route(targets, self.clear) is not None

    # Step 3
    def walk(self, targets):
        path = self.route(targets, self.clear)
        if path is None:
            raise ValueError("no clear route to the target")
        for y in path[1:]:
            self.add("move", self.pos, y)
            self.pos = y

    # Step 4
    def drop_laser(self):
        if self.hand == "laser":
            self.add("putdown-laser", self.pos)
            self.lasers.add(self.pos)
            self.hand = "empty"

    # Step 5
    def blast(self, c):
        if self.hand != "bomb":
            self.walk(self.bombs)
            self.drop_laser()
            self.add("pickup-bomb", self.pos)
            self.hand = "bomb"
        self.walk(self.prev[c])
        self.add("detonate-bomb", self.pos, c)
        self.soft.discard(c)
        self.clear.add(c)
        self.hand = "empty"

    # Step 6
    def open_path(self, path):
        if path is None:
            raise ValueError("no route that can be opened")
        for c in path[1:]:
            if c in self.clear:
                continue
            if self.hand == "laser":
                self.walk(self.prev[c])
                self.add("fire-laser", self.pos, c)
                self.soft.discard(c)
                self.usable.discard(c)
                self.clear.add(c)
            else:
                self.blast(c)

    # Step 7
    def use_initial_bomb(self):
        chosen = None
        diggable = self.clear | self.soft
        for targets in (self.usable, self.lasers, self.bombs):
            path = self.route(targets, diggable)
            if path is not None:
                chosen = next((c for c in path[1:] if c not in self.clear), None)
            if chosen is not None:
                break
        if chosen is None:
            path = self.route(self.beside(self.soft), self.clear)
            if path is None:
                raise ValueError("the bomb cannot be used up")
            chosen = next(c for c in self.next[path[-1]] if c in self.soft)
        self.blast(chosen)

    # Step 8
    def open_way_to_gold(self):
        if self.reachable(self.usable):
            return

        # 8.1, 8.2: one bomb is enough.
        buried = self.usable & self.soft
        near = self.route(self.beside(buried), self.clear)
        if near is not None and self.reachable(self.bombs):
            self.blast(next(c for c in self.next[near[-1]] if c in buried))
            return

        # 8.3: fetch a laser.
        if self.hand != "laser":
            path = self.route(self.lasers, self.clear)
            if path is None and self.reachable(self.bombs):
                path = self.route(self.lasers, self.clear | self.soft)
            if path is not None:
                self.open_path(path)
                if self.reachable(self.usable):
                    return
                self.walk(self.lasers)
                self.add("pickup-laser", self.pos)
                self.lasers.discard(self.pos)
                self.hand = "laser"

        # 8.4: dig with bombs only.
        if self.hand != "laser":
            self.open_path(self.route(self.usable, self.clear | self.soft))
            return

        # 8.5: dig with the laser.
        path = self.route(self.usable & self.clear, self.all)
        if path is not None:
            self.open_path(path)
            return
        path = self.route(self.usable, self.all)
        if path is None:
            raise ValueError("no route to the gold")
        g = path[-1]
        self.open_path(path[:-1])
        if not self.reachable(self.bombs):
            self.open_path(self.route(self.bombs, self.all - {g}))
        self.blast(g)

    # Step 9
    def collect_gold(self):
        self.walk(self.usable)
        self.drop_laser()
        self.add("pick-gold", self.pos)


def generate_solution(objects, init, goal):
    if ("holds-gold",) in init or ("holds-gold",) not in goal:
        return []
    miner = Miner(objects, init)
    if miner.hand == "bomb":
        miner.use_initial_bomb()
    miner.open_way_to_gold()
    miner.collect_gold()
    return miner.plan
