from collections import Counter, defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    plan = []
    facts = defaultdict(list)
    for fact in sorted(init):
        facts[fact[0]].append(tuple(fact[1:]))

    def kind(name):
        return {args[0] for args in facts[name]}

    packages = kind("obj")
    trucks = kind("truck")
    airplanes = kind("airplane")
    locations = kind("location")
    airports = kind("airport")
    cities = kind("city")
    hubs = airports & locations

    city_of = {l: c for l, c in facts["in-city"] if l in locations and c in cities}
    pos = dict(facts["at"])
    inside = dict(facts["in"])

    trucks_of = defaultdict(list)
    for t in sorted(trucks):
        if pos.get(t) in city_of:
            trucks_of[city_of[pos[t]]].append(t)
    planes = [a for a in sorted(airplanes) if pos.get(a) in airports]

    target = {}
    vehicle_goal = {}
    final_vehicle = {}
    for _, x, l in sorted(f for f in goal if f[0] == "at"):
        if x in packages:
            target[x] = l
        elif x in trucks or x in airplanes:
            vehicle_goal[x] = l
    for _, p, v in sorted(f for f in goal if f[0] == "in"):
        if inside.get(p) != v:
            final_vehicle[p] = v
            if v not in vehicle_goal:
                vehicle_goal[v] = pos[v]
            target[p] = vehicle_goal[v]

    # 2. Procedures.
    def move(v, l):
        if pos[v] == l:
            return
        if v in trucks:
            plan.append(f"(drive-truck {v} {pos[v]} {l} {city_of[l]})")
        else:
            plan.append(f"(fly-airplane {v} {pos[v]} {l})")
        pos[v] = l

    def load(p, v):
        action = "load-truck" if v in trucks else "load-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        inside[p] = v
        pos.pop(p, None)

    def unload(p, v):
        action = "unload-truck" if v in trucks else "unload-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        pos[p] = pos[v]
        inside.pop(p, None)

    def serve(vehicles, jobs):
        waiting = {}          # source -> [(package, destination)]
        carried = {}          # destination -> [package]
        incoming = Counter()  # place -> number of waiting jobs that end there
        for p, s, d in jobs:
            if s != d:
                waiting.setdefault(s, []).append((p, d))
                incoming[d] += 1
        if not waiting or not vehicles:
            return
        v = max(vehicles, key=lambda x: len(waiting.get(pos[x], ())))
        while True:
            here = pos[v]
            for p in carried.pop(here, ()):
                unload(p, v)
            for p, d in waiting.pop(here, ()):
                load(p, v)
                incoming[d] -= 1
                carried.setdefault(d, []).append(p)
            if waiting:
                move(v, min(waiting, key=incoming.__getitem__))
            elif carried:
                move(v, next(iter(carried)))
            else:
                return

    # 3. Unload the packages that start in a vehicle and must go elsewhere.
    for p, g in target.items():
        if p in inside:
            v = inside[p]
            if pos[v] not in locations:
                move(v, g if g in hubs else min(hubs))
            unload(p, v)

    # 4. Assign the legs of each package.
    first_jobs = defaultdict(list)
    last_jobs = defaultdict(list)
    air_jobs = []

    plane_places = {pos[a] for a in planes}
    main_hub = {}
    for h in sorted(hubs, key=lambda x: (x not in plane_places, x)):
        if h in city_of:
            main_hub.setdefault(city_of[h], h)

    for p, g in target.items():
        s = pos.get(p)
        if s is None or s == g:
            continue
        cs, cg = city_of.get(s), city_of.get(g)
        if cs is not None and cs == cg and trucks_of[cs]:
            first_jobs[cs].append((p, s, g))
            continue
        departure = s if s in hubs else main_hub.get(cs)
        arrival = g if g in hubs else main_hub.get(cg)
        if departure is None or arrival is None:
            continue  # no route for this package
        if departure != s:
            first_jobs[cs].append((p, s, departure))
        if arrival != g:
            last_jobs[cg].append((p, arrival, g))
        air_jobs.append((p, departure, arrival))

    # 5. First truck leg.
    city_list = sorted(cities)
    for c in city_list:
        if last_jobs[c]:
            jobs = first_jobs[c]
            last_jobs[c].extend(j for j in jobs if j[2] == target[j[0]])
            first_jobs[c] = [j for j in jobs if j[2] != target[j[0]]]
    for c in city_list:
        serve(trucks_of[c], first_jobs[c])

    # 6. Air leg.
    serve(planes, air_jobs)

    # 7. Last truck leg.
    for c in city_list:
        serve(trucks_of[c], last_jobs[c])

    # 8. Goals that involve vehicles.
    for v, l in vehicle_goal.items():
        move(v, l)
    for p, v in final_vehicle.items():
        load(p, v)

    return plan
