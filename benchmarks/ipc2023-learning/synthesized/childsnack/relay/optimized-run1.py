from collections import defaultdict

KITCHEN = "kitchen"


class Pool:
    """Items in alphabetical order, with a gluten-free subset and lazy removal."""

    def __init__(self, items, gluten_free, used):
        self.all_items = sorted(items, reverse=True)
        self.gf_items = [i for i in self.all_items if i in gluten_free]
        self.used = used

    def first(self, need_gf=False):
        stack = self.gf_items if need_gf else self.all_items
        while stack and stack[-1] in self.used:
            stack.pop()
        return stack[-1] if stack else None

    def take(self, need_gf=False):
        item = self.first(need_gf)
        if item is not None:
            self.used.add(item)
        return item


def first_of(pools, need_gf):
    """The first suitable item in any of the pools, or None."""
    items = (pool.first(need_gf) for pool in pools)
    return min((i for i in items if i is not None), default=None)


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    unary = defaultdict(set)
    places = defaultdict(set)
    loc = {}
    ontray = []
    for fact in init:
        if len(fact) == 2:
            unary[fact[0]].add(fact[1])
        elif fact[0] == "waiting":
            places[fact[1]].add(fact[2])
        elif fact[0] == "at":
            loc[fact[1]] = fact[2]
        elif fact[0] == "ontray":
            ontray.append((fact[1], fact[2]))

    todo = {g[1] for g in goal if g[0] == "served"} - unary["served"]
    if not todo:
        return plan

    regular = todo & unary["not_allergic_gluten"]
    allergic = todo - regular
    trays = sorted(loc)
    gf_sandwiches = unary["no_gluten_sandwich"]

    breads = Pool(unary["at_kitchen_bread"], unary["no_gluten_bread"], set())
    contents = Pool(unary["at_kitchen_content"], unary["no_gluten_content"], set())
    unmade = Pool(unary["notexist"], set(), set())
    free_kitchen = Pool(unary["at_kitchen_sandwich"], gf_sandwiches, set())

    # Sandwiches on trays: overall, by tray and by place, sharing one "used" set.
    tray_of = {s: t for s, t in sorted(ontray) if t in loc}
    by_tray = defaultdict(list)
    by_place = defaultdict(list)
    for s, t in tray_of.items():
        by_tray[t].append(s)
        by_place[loc[t]].append(s)
    used_ontray = set()
    free_ontray = Pool(tray_of, gf_sandwiches, used_ontray)
    tray_pool = {t: Pool(v, gf_sandwiches, used_ontray) for t, v in by_tray.items()}
    place_pool = {p: Pool(v, gf_sandwiches, used_ontray) for p, v in by_place.items()}

    sandwich = {}
    dest = {}
    to_load = []
    pending = {t: {} for t in trays}  # tray -> place -> children to serve
    visitors = defaultdict(set)       # place -> trays that will serve there

    def assign_tray(c, t):
        pending[t].setdefault(dest[c], []).append(c)
        visitors[dest[c]].add(t)

    def reserve_ontray(c, s):
        used_ontray.add(s)
        sandwich[c] = s
        assign_tray(c, tray_of[s])

    # Step 2: reserve a sandwich for every child, allergic children first.
    for group, need_gf in ((sorted(allergic), True), (sorted(regular), False)):
        for c in group:
            s = first_of((place_pool[p] for p in places[c] if p in place_pool), need_gf)
            if s is not None:
                dest[c] = loc[tray_of[s]]
                reserve_ontray(c, s)

        for c in group:
            if c in sandwich or not places[c]:
                continue
            dest[c] = KITCHEN if KITCHEN in places[c] else min(places[c])

            s = free_ontray.first(need_gf)
            if s is not None:
                preferred = first_of((tray_pool[t] for t in visitors[dest[c]]), need_gf)
                reserve_ontray(c, s if preferred is None else preferred)
                continue

            s = free_kitchen.take(need_gf)
            if s is None:
                s = unmade.take()
                b = breads.take(need_gf)
                x = contents.take(need_gf)
                if s is None or b is None or x is None:
                    continue  # only happens in an unsolvable task
                action = "make_sandwich_no_gluten" if need_gf else "make_sandwich"
                plan.append(f"({action} {s} {b} {x})")
            sandwich[c] = s
            to_load.append(c)

    # Step 3: helper procedures.
    def serve_here(t):
        for c in sorted(pending[t].pop(loc[t], [])):
            action = "serve_sandwich_no_gluten" if c in allergic else "serve_sandwich"
            plan.append(f"({action} {sandwich[c]} {c} {t} {loc[t]})")

    def move(t, p):
        if loc[t] != p:
            plan.append(f"(move_tray {t} {loc[t]} {p})")
            loc[t] = p

    # Step 4: serve what needs no move.
    for t in trays:
        serve_here(t)

    # Step 5: load one tray.
    if to_load and trays:
        candidates = [t for t in trays if loc[t] == KITCHEN] or trays
        main = next((t for t in candidates if pending[t]), candidates[0])
        move(main, KITCHEN)
        for c in to_load:
            plan.append(f"(put_on_tray {sandwich[c]} {main})")
            assign_tray(c, main)
        serve_here(main)

    # Step 6: deliver the rest.
    for t in trays:
        for p in sorted(pending[t]):
            move(t, p)
            serve_here(t)

    return plan
