from collections import Counter, defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    plan = []
    kinds = defaultdict(set)
    city_of, pos, inside = {}, {}, {}
    for fact in init:
        if len(fact) == 2:
            kinds[fact[0]].add(fact[1])
        elif fact[0] == "in-city":
            city_of[fact[1]] = fact[2]
        elif fact[0] == "at":
            pos[fact[1]] = fact[2]
        elif fact[0] == "in":
            inside[fact[1]] = fact[2]

    packages = kinds["obj"]
    trucks = kinds["truck"]
    airplanes = kinds["airplane"]
    airports = kinds["airport"]
    cities = sorted(kinds["city"])

    trucks_of = defaultdict(list)
    for t in sorted(trucks):
        if pos.get(t) in city_of:
            trucks_of[city_of[pos[t]]].append(t)
    airports_of = defaultdict(list)
    for a in sorted(airports):
        if a in city_of:
            airports_of[city_of[a]].append(a)
    planes = [a for a in sorted(airplanes) if pos.get(a) in airports]

    at_goals = sorted((g[1], g[2]) for g in goal if g[0] == "at")
    in_goals = sorted((g[1], g[2]) for g in goal if g[0] == "in")
    target = {p: place for p, place in at_goals if p in packages}
    for p, v in in_goals:
        if inside.get(p) != v:
            target[p] = pos[v]

    # 9-12. Procedures.
    def move(v, place):
        if pos[v] == place:
            return
        if v in trucks:
            plan.append(f"(drive-truck {v} {pos[v]} {place} {city_of[place]})")
        else:
            plan.append(f"(fly-airplane {v} {pos[v]} {place})")
        pos[v] = place

    def load(p, v):
        action = "load-truck" if v in trucks else "load-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        inside[p] = v
        del pos[p]

    def unload(p, v):
        action = "unload-truck" if v in trucks else "unload-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        pos[p] = pos[v]
        del inside[p]

    def serve(vehicles, jobs):
        if not jobs:
            return
        waiting = {}  # source -> [(package, destination)]
        aboard = {}  # destination -> [package]
        incoming = Counter()  # destination -> number of waiting jobs
        for p, s, d in jobs:
            waiting.setdefault(s, []).append((p, d))
            incoming[d] += 1
        v = max(vehicles, key=lambda x: len(waiting.get(pos[x], ())))

        while True:
            here = pos[v]
            for p in aboard.pop(here, ()):
                unload(p, v)
            for p, d in waiting.pop(here, ()):
                load(p, v)
                aboard.setdefault(d, []).append(p)
                incoming[d] -= 1
            if not waiting and not aboard:
                return

            # Prefer places to which no waiting package is bound.
            free = [place for place in waiting if incoming[place] == 0]
            if free:
                nxt = max(free, key=lambda x: len(waiting[x]))
            else:
                nxt = next((x for x in aboard if incoming[x] == 0), None)
                if nxt is None:
                    nxt = max(waiting, key=lambda x: len(waiting[x]) - incoming[x])
            move(v, nxt)

    # 2. Unload packages that start inside a vehicle.
    for p in target:
        if p in inside:
            unload(p, inside[p])

    # 3. Split the deliveries into jobs.
    early, late, local = defaultdict(list), defaultdict(list), defaultdict(list)
    air = []
    for p, d in target.items():
        s = pos[p]
        if s == d:
            continue
        cs, cd = city_of.get(s), city_of.get(d)
        if cs == cd and trucks_of[cs]:
            local[cs].append((p, s, d))
            continue
        a1 = s if s in airports else airports_of[cs][0]
        a2 = d if d in airports else airports_of[cd][0]
        if s != a1:
            early[cs].append((p, s, a1))
        if a1 != a2:
            air.append((p, a1, a2))
        if a2 != d:
            late[cd].append((p, a2, d))

    for c in cities:
        has_early, has_late = bool(early[c]), bool(late[c])
        for job in local[c]:
            if has_late and (not has_early or job[1] in airports):
                late[c].append(job)
            else:
                early[c].append(job)

    # 4-6. Trucks, then the airplane, then trucks again.
    for c in cities:
        serve(trucks_of[c], early[c])
    serve(planes, air)
    for c in cities:
        serve(trucks_of[c], late[c])

    # 7. Other goals.
    for p, v in in_goals:
        if p not in inside:
            move(v, pos[p])
            load(p, v)
    for v, place in at_goals:
        if v in trucks or v in airplanes:
            move(v, place)

    return plan
