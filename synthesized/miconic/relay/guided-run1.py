from collections import Counter, defaultdict


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    lifts = set()
    origin = {}
    destin = {}
    neighbours = defaultdict(set)
    for fact in init:
        name = fact[0]
        if name == "above":
            if fact[1] != fact[2]:
                neighbours[fact[1]].add(fact[2])
                neighbours[fact[2]].add(fact[1])
        elif name == "origin":
            origin[fact[1]] = fact[2]
        elif name == "destin":
            destin[fact[1]] = fact[2]
        elif name == "lift-at":
            lifts.add(fact[1])

    todo = {fact[1] for fact in goal if fact[0] == "served" and fact not in init}

    waiting = {}       # origin floor -> passengers waiting there
    riding = {}        # destination floor -> boarded passengers going there
    later = Counter()  # floor -> number of passengers waiting elsewhere to go there
    for p in sorted(todo):
        if ("boarded", p) in init:
            riding.setdefault(destin[p], []).append(p)
        else:
            waiting.setdefault(origin[p], []).append(p)
            if destin[p] != origin[p]:
                later[destin[p]] += 1
    free_pickups = {f for f in waiting if later[f] == 0}  # Pickups minus Later

    # Step 2.
    def move(a, b):
        action = "up" if ("above", a, b) in init else "down"
        plan.append(f"({action} {a} {b})")
        lifts.discard(a)
        lifts.add(b)

    # Step 3.
    def bring(target, usable):
        if target in lifts:
            return
        direct = usable & neighbours[target]
        if direct:
            move(min(direct), target)
            return
        layer = {target}
        seen = {target}
        following = {}
        while layer.isdisjoint(usable):
            new_layer = set()
            for f in sorted(layer):
                for g in neighbours[f] - seen:
                    following[g] = f
                    seen.add(g)
                    new_layer.add(g)
            if not new_layer:
                raise ValueError(f"no lift can reach {target}")
            layer = new_layer
        a = min(layer & usable)
        while a != target:
            move(a, following[a])
            a = following[a]

    # Step 4. After the first round, only the floor just reached can have new work.
    active = set(lifts)
    while waiting or riding:
        boarding = []
        for f in active:
            boarding.extend(waiting.pop(f, ()))
            free_pickups.discard(f)
        for p in sorted(boarding):
            plan.append(f"(board {origin[p]} {p})")
            d = destin[p]
            riding.setdefault(d, []).append(p)
            if d != origin[p]:
                later[d] -= 1
                if later[d] == 0 and d in waiting:
                    free_pickups.add(d)
            if d in lifts:
                active.add(d)

        leaving = []
        for f in active:
            leaving.extend(riding.pop(f, ()))
        for p in sorted(leaving):
            plan.append(f"(depart {destin[p]} {p})")

        if not waiting and not riding:
            break

        if free_pickups:
            target = min(free_pickups)
        elif waiting:
            target = min(waiting, key=lambda f: (-len(waiting[f]), f))
        else:
            target = min(riding)
        bring(target, lifts)
        active = {target}

    # Step 5: passengers who must be on board at the end.
    for p in sorted(fact[1] for fact in goal if fact[0] == "boarded"):
        if ("boarded", p) not in init or p in todo:
            bring(origin[p], lifts)
            plan.append(f"(board {origin[p]} {p})")

    # Step 6: final lift positions.
    goal_floors = {fact[1] for fact in goal if fact[0] == "lift-at"}
    for f in sorted(goal_floors):
        if f not in lifts:
            bring(f, lifts - goal_floors)

    return plan
