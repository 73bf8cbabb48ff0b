from collections import defaultdict


def generate_solution(objects, init, goal):
    unary = defaultdict(set)
    waiting = {}
    tray_pos = {}
    on_tray = {}
    for fact in sorted(init):
        if fact[0] == "waiting":
            waiting[fact[1]] = fact[2]
        elif fact[0] == "at":
            tray_pos[fact[1]] = fact[2]
        elif fact[0] == "ontray":
            on_tray[fact[1]] = fact[2]
        elif len(fact) == 2:
            unary[fact[0]].add(fact[1])

    plan = []

    def emit(*parts):
        plan.append("(" + " ".join(parts) + ")")

    def move(tray, place):
        if tray_pos[tray] != place:
            emit("move_tray", tray, tray_pos[tray], place)
            tray_pos[tray] = place

    def stack(items):
        return sorted(items, reverse=True)

    children = sorted(f[1] for f in goal if f[0] == "served" and f not in init)
    tolerant = unary["not_allergic_gluten"]
    allergic_children = [c for c in children if c not in tolerant]
    other_children = [c for c in children if c in tolerant]

    # Supplies, split into gluten-free and ordinary ones.
    existing = unary["at_kitchen_sandwich"] | set(on_tray)
    free_ready = stack(existing & unary["no_gluten_sandwich"])
    plain_ready = stack(existing - unary["no_gluten_sandwich"])
    free_bread = stack(unary["at_kitchen_bread"] & unary["no_gluten_bread"])
    plain_bread = stack(unary["at_kitchen_bread"] - unary["no_gluten_bread"])
    free_content = stack(unary["at_kitchen_content"] & unary["no_gluten_content"])
    plain_content = stack(unary["at_kitchen_content"] - unary["no_gluten_content"])
    unmade = stack(unary["notexist"])

    # Assign or make the sandwiches, allergic children first.
    assigned = {}
    for child in allergic_children:
        if free_ready:
            assigned[child] = free_ready.pop()
        elif unmade and free_bread and free_content:
            s = unmade.pop()
            emit("make_sandwich_no_gluten", s, free_bread.pop(), free_content.pop())
            assigned[child] = s

    ready = free_ready + plain_ready
    bread = free_bread + plain_bread
    content = free_content + plain_content
    for child in other_children:
        if ready:
            assigned[child] = ready.pop()
        elif unmade and bread and content:
            s = unmade.pop()
            emit("make_sandwich", s, bread.pop(), content.pop())
            assigned[child] = s

    # Load one tray.
    to_load = [s for s in assigned.values() if s not in on_tray]
    if to_load:
        tray = min(tray_pos, key=lambda t: (tray_pos[t] != "kitchen", t))
        move(tray, "kitchen")
        for s in to_load:
            emit("put_on_tray", s, tray)
            on_tray[s] = tray

    # Deliver, grouped by tray and place.
    deliveries = defaultdict(lambda: defaultdict(list))
    for child, s in assigned.items():
        deliveries[on_tray[s]][waiting[child]].append(child)

    for tray in sorted(deliveries):
        start = tray_pos[tray]
        for place in sorted(deliveries[tray], key=lambda p: (p != start, p)):
            move(tray, place)
            for child in deliveries[tray][place]:
                action = "serve_sandwich" if child in tolerant else "serve_sandwich_no_gluten"
                emit(action, assigned[child], child, tray, place)

    # Final tray positions, if the goal asks for any.
    for fact in sorted(f for f in goal if f[0] == "at"):
        move(fact[1], fact[2])

    return plan
