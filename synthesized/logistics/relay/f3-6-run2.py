import heapq
from collections import Counter, defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    facts = defaultdict(list)
    for fact in sorted(init):
        facts[fact[0]].append(fact[1:])

    def kind(name):
        return {args[0] for args in facts[name]}

    packages = kind("obj")
    trucks = kind("truck")
    airplanes = kind("airplane")
    locations = kind("location")
    airports = kind("airport")
    cities = kind("city")

    plan = []
    pos = dict(facts["at"])
    inside = dict(facts["in"])
    city_of = {
        l: c for l, c in facts["in-city"] if l in locations and c in cities
    }
    hubs = airports & locations

    trucks_of = defaultdict(list)
    for t in sorted(trucks):
        c = city_of.get(pos.get(t))
        if c is not None:
            trucks_of[c].append(t)

    hubs_of = defaultdict(list)
    for h in sorted(hubs):
        if h in city_of:
            hubs_of[city_of[h]].append(h)

    planes = {a for a in airplanes if pos.get(a) in airports}

    dest, vehicle_goal, goal_vehicle = {}, {}, {}
    for name, x, y in sorted(f for f in goal if f[0] in ("at", "in")):
        if name == "in":
            goal_vehicle[x] = y
        elif x in packages:
            dest[x] = y
        elif x in trucks or x in airplanes:
            vehicle_goal[x] = y

    # 2. Procedures.
    def can_drive(v, l):
        c = city_of.get(l)
        return v in trucks and c is not None and city_of.get(pos.get(v)) == c

    def move(v, l):
        if pos[v] == l:
            return
        if can_drive(v, l):
            plan.append(f"(drive-truck {v} {pos[v]} {l} {city_of[l]})")
        else:
            plan.append(f"(fly-airplane {v} {pos[v]} {l})")
        pos[v] = l

    def load(p, v):
        action = "load-truck" if v in trucks else "load-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        inside[p] = v
        pos[p] = None

    def unload(p, v):
        action = "unload-truck" if v in trucks else "unload-airplane"
        plan.append(f"({action} {p} {v} {pos[v]})")
        inside[p] = None
        pos[p] = pos[v]

    def ensure_at_location(v):
        if v in planes and pos[v] not in locations and hubs:
            move(v, min(hubs))

    def serve(vehicles, jobs):
        if not jobs:
            return
        if not vehicles:
            raise ValueError("unsolvable task: no vehicle for a delivery")

        waiting = {}          # pickup place -> [(package, target)]
        aboard = {}           # target -> [package]
        incoming = Counter()  # place -> number of waiting jobs that end there
        for p, source, target in jobs:
            waiting.setdefault(source, []).append((p, target))
            incoming[target] += 1

        v = max(vehicles, key=lambda x: len(waiting.get(pos[x], ())))
        heap = [(incoming[l], l) for l in waiting]
        heapq.heapify(heap)

        while True:
            here = pos[v]
            for p in aboard.pop(here, ()):
                unload(p, v)
            for p, target in waiting.pop(here, ()):
                load(p, v)
                aboard.setdefault(target, []).append(p)
                incoming[target] -= 1
                if target in waiting:
                    heapq.heappush(heap, (incoming[target], target))

            if waiting:
                while True:
                    count, next_place = heapq.heappop(heap)
                    if next_place in waiting and count == incoming[next_place]:
                        break
            elif aboard:
                next_place = next(iter(aboard))
            else:
                return
            move(v, next_place)

    # 3. Packages that start inside vehicles.
    for p, v in list(inside.items()):
        if goal_vehicle.get(p) == v or (p not in dest and p not in goal_vehicle):
            continue
        g = dest.get(p)
        if g is not None and (can_drive(v, g) or (v in planes and g in hubs)):
            move(v, g)
        ensure_at_location(v)
        unload(p, v)

    # 4. Packages that must end inside a vehicle.
    for p, v in goal_vehicle.items():
        if inside.get(p) == v:
            continue
        ensure_at_location(v)
        if (v in planes and pos[p] in hubs) or can_drive(v, pos[p]):
            dest[p] = pos[p]
        else:
            dest[p] = pos[v]

    # 5. Split the deliveries into legs.
    air_jobs = []
    first_jobs = defaultdict(list)
    last_jobs = defaultdict(list)
    local_jobs = defaultdict(list)

    plane_places = {pos[a] for a in planes}
    hub = {
        c: next((h for h in hs if h in plane_places), hs[0])
        for c, hs in hubs_of.items()
    }

    for p, g in dest.items():
        s = pos.get(p)
        if s == g:
            continue
        cs, cg = city_of.get(s), city_of.get(g)
        if cs is not None and cs == cg and trucks_of[cs]:
            local_jobs[cs].append((p, s, g))
            continue
        depart = s if s in hubs else hub.get(cs)
        arrive = g if g in hubs else hub.get(cg)
        if depart is None or arrive is None:
            raise ValueError("unsolvable task: no airport for a delivery")
        if s != depart:
            first_jobs[cs].append((p, s, depart))
        if depart != arrive:
            air_jobs.append((p, depart, arrive))
        if arrive != g:
            last_jobs[cg].append((p, arrive, g))

    for c, jobs in local_jobs.items():
        if last_jobs.get(c):
            last_jobs[c].extend(jobs)
        else:
            first_jobs[c].extend(jobs)

    # 6. First truck phase.
    for c, jobs in first_jobs.items():
        serve(trucks_of[c], jobs)

    # 7. Air phase.
    serve(sorted(planes), air_jobs)

    # 8. Second truck phase.
    for c, jobs in last_jobs.items():
        serve(trucks_of[c], jobs)

    # 9. Load the packages that must end inside a vehicle.
    pickups = defaultdict(list)
    for p, v in goal_vehicle.items():
        if inside.get(p) != v:
            pickups[(v, pos[p])].append(p)
    for v, place in sorted(pickups, key=lambda k: pos[k[0]] != k[1]):
        move(v, place)
        for p in pickups[(v, place)]:
            load(p, v)

    # 10. Final positions of vehicles.
    for v, l in vehicle_goal.items():
        move(v, l)

    return plan
