"""Beluga: store every part, then fetch each by turning two racks like a ring, and turn them back.

Numbers are only looked up in the table of sums, never read from their names.
"""

from collections import Counter, defaultdict

FRONT, BACK = 0, -1


class Yard:
    """The racks and trucks, and the plan that moved them."""

    def __init__(self, objects, facts):
        one_of = {kind: name for name, kind in sorted(objects)}
        self.trucks = {FRONT: one_of["beluga-truck"], BACK: one_of["fab-truck"]}
        self.carried = {FRONT: None, BACK: None}
        self.racks = {rack: [] for rack, _ in facts["level"]}
        self.sizes = dict(facts["size"])
        self.sums = {(load, size): total for load, size, total in facts["fit-n-sum"]}
        self.plan = []

    def load(self, parts):
        """The sum of the sizes, or None if that is too much for a rack."""
        total = "n00"
        for part in parts:
            total = self.sums.get((total, self.sizes[part]))
        return total

    def transfer(self, side, rack):
        """Put the truck's part into the rack, or else take one out. Return the part."""
        row, truck = self.racks[rack], self.trucks[side]
        putting = self.carried[side] is not None
        part = self.carried[side] if putting else row.pop(side)
        size, low, high = self.sizes[part], self.load(row), self.load([*row, part])
        verb = "put-on-rack" if putting else "put-on-truck"
        if side == FRONT and row:
            step = f"({verb}-beluga {truck} {part} {rack} {row[side]} {size} {low} {high})"
        elif side == FRONT:
            step = f"({verb}-first-beluga {truck} {part} {rack} {size})"
        elif row:
            step = f"({verb}-fab {truck} {rack} {part} {row[side]} {size} {high} {low})"
        else:
            step = f"({verb}-fab-last {truck} {rack} {part} {size} n00 n00)"
        self.plan.append(step)
        if putting:
            row.insert(0 if side == FRONT else len(row), part)
        self.carried[side] = None if putting else part
        return part

    def deliver(self, part, home):
        other = next(rack for rack in self.racks if rack != home)
        history = []
        while self.carried[BACK] != part:
            if self.carried[BACK] is None:
                move = BACK, home
            elif self.load([*self.racks[other], self.carried[BACK]]):
                move = BACK, other
            else:
                move = FRONT, home if self.carried[FRONT] else other
            if self.transfer(*move) != part:
                history.append(move)
        self.plan.append(f"(to-fab {self.trucks[BACK]} {part})")
        self.carried[BACK] = None
        for move in reversed(history):
            self.transfer(*move)

    def allot(self):
        """A rack for each part, such that all fit: first fit, longest first, with backtracking."""
        fits = Counter(size for _, size in self.sums)
        parts = sorted(self.sizes, key=lambda part: (fits[self.sizes[part]], self.sizes[part]))
        stack = [({}, dict.fromkeys(self.racks, "n00"))]
        seen = set()
        while True:
            homes, loads = stack.pop()
            if len(homes) == len(parts):
                return homes
            part = parts[len(homes)]
            options = []
            for rack, load in loads.items():
                if total := self.sums.get((load, self.sizes[part])):
                    after = loads | {rack: total}
                    state = len(homes), *sorted(after.values())
                    if state not in seen:
                        seen.add(state)
                        options.append((homes | {part: rack}, after))
            stack += reversed(options)


def chain(part, links):
    """Each part from this one on, with its successor."""
    following = dict(links)
    while part != "nonep":
        yield part, following[part]
        part = following[part]


def generate_solution(objects, init, goal):
    facts = defaultdict(list)
    for predicate, *arguments in sorted(init):
        facts[predicate].append(arguments)
    [[first_unloaded]] = facts["ready-to-unload"]
    [[line, first_needed]] = facts["p-line-next"]
    yard = Yard(objects, facts)
    homes = yard.allot()
    for part, following in chain(first_unloaded, facts["next-to-unload"]):
        yard.plan.append(f"(unload-from-beluga {part} {following} {yard.trucks[FRONT]})")
        yard.carried[FRONT] = part
        yard.transfer(FRONT, homes[part])
    for part, following in chain(first_needed, facts["p-line-succ"]):
        yard.plan.append(f"(set-next {line} {part} {following})")
        yard.deliver(part, homes[part])
    return yard.plan
