from collections import defaultdict


def get_plan(objects, init, goal):
    kitchen = "kitchen"
    unary = defaultdict(set)
    waiting = defaultdict(set)
    tray_at = {}
    on_tray = {}
    for fact in sorted(init):
        if len(fact) == 2:
            unary[fact[0]].add(fact[1])
        elif fact[0] == "waiting":
            waiting[fact[1]].add(fact[2])
        elif fact[0] == "at":
            tray_at[fact[1]] = fact[2]
        elif fact[0] == "ontray":
            on_tray[fact[1]] = fact[2]

    children = sorted(
        f[1] for f in goal if f[0] == "served" and f[1] not in unary["served"]
    )
    tolerant = unary["not_allergic_gluten"]
    allergic = [c for c in children if c not in tolerant]
    others = [c for c in children if c in tolerant]
    place_of = {c: min(waiting[c], default=kitchen) for c in children}

    plan = []

    def emit(*parts):
        plan.append("(" + " ".join(parts) + ")")

    def move(tray, place):
        if tray_at[tray] != place:
            emit("move_tray", tray, tray_at[tray], place)
            tray_at[tray] = place

    def split(items, gluten_free):
        return sorted(items & gluten_free), sorted(items - gluten_free)

    existing = unary["at_kitchen_sandwich"] | {
        s for s, t in on_tray.items() if t in tray_at
    }
    gf_ready, ready = split(existing, unary["no_gluten_sandwich"])
    gf_bread, bread = split(unary["at_kitchen_bread"], unary["no_gluten_bread"])
    gf_content, content = split(
        unary["at_kitchen_content"], unary["no_gluten_content"]
    )
    unused = sorted(unary["notexist"], reverse=True)

    # Assign sandwiches, allergic children first.
    assigned = {}
    for child in allergic:
        if gf_ready:
            assigned[child] = gf_ready.pop()
        elif unused and gf_bread and gf_content:
            s = unused.pop()
            emit("make_sandwich_no_gluten", s, gf_bread.pop(), gf_content.pop())
            assigned[child] = s

    ready = gf_ready + ready
    bread = gf_bread + bread
    content = gf_content + content
    for child in others:
        if ready:
            assigned[child] = ready.pop()
        elif unused and bread and content:
            s = unused.pop()
            emit("make_sandwich", s, bread.pop(), content.pop())
            assigned[child] = s

    # Load everything that is in the kitchen onto one tray.
    to_load = [s for s in assigned.values() if s not in on_tray]
    if to_load and tray_at:
        tray = min(tray_at, key=lambda t: (tray_at[t] != kitchen, t))
        move(tray, kitchen)
        for s in to_load:
            emit("put_on_tray", s, tray)
            on_tray[s] = tray

    # Deliver.
    deliveries = defaultdict(lambda: defaultdict(list))
    for child, s in assigned.items():
        if s in on_tray:
            deliveries[on_tray[s]][place_of[child]].append(child)

    for tray in sorted(deliveries):
        start = tray_at[tray]
        for place in sorted(deliveries[tray], key=lambda p: (p != start, p)):
            move(tray, place)
            for child in deliveries[tray][place]:
                if child in tolerant:
                    action = "serve_sandwich"
                else:
                    action = "serve_sandwich_no_gluten"
                emit(action, assigned[child], child, tray, place)

    # Final tray positions, if the goal asks for any.
    for fact in sorted(f for f in goal if f[0] == "at"):
        if fact[1] in tray_at:
            move(fact[1], fact[2])

    return plan
