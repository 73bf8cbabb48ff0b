from collections import defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    plan = []
    cur = {}
    goal_dir = {}
    sat = {}
    modes = defaultdict(set)
    targets = defaultdict(set)
    avail = set()
    on = set()
    cal = set()

    for fact in sorted(init):
        predicate = fact[0]
        if predicate == "pointing":
            cur[fact[1]] = fact[2]
        elif predicate == "on_board":
            sat.setdefault(fact[1], fact[2])
        elif predicate == "supports":
            modes[fact[1]].add(fact[2])
        elif predicate == "calibration_target":
            targets[fact[1]].add(fact[2])
        elif predicate == "power_avail":
            avail.add(fact[1])
        elif predicate == "power_on":
            on.add(fact[1])
        elif predicate == "calibrated":
            cal.add(fact[1])

    pending = defaultdict(set)  # direction -> modes still to be imaged
    needed = set()
    for fact in goal:
        if fact[0] == "pointing":
            goal_dir[fact[1]] = fact[2]
        elif fact[0] == "have_image" and fact not in init:
            pending[fact[1]].add(fact[2])
            needed.add(fact[2])

    powered = defaultdict(set)  # satellite -> its instruments that are on
    for i in on:
        if i in sat:
            powered[sat[i]].add(i)

    # 2. Helpers.
    def turn(s, d):
        if cur[s] != d:
            plan.append(f"(turn_to {s} {d} {cur[s]})")
            cur[s] = d

    def ready(i):
        return i in on and i in cal

    def setup(i):
        if ready(i):
            return 0
        return 1 + int(i not in on) + int(cur[sat[i]] not in targets[i])

    def images_at(i, d):
        return len(modes[i].intersection(pending.get(d, ())))

    # 3. Choose the instruments.
    usable = [
        i
        for i in sorted(sat)
        if sat[i] in cur
        and (ready(i) or targets[i])
        and (sat[i] in avail or powered[sat[i]])
    ]

    supporters = defaultdict(list)
    gain = {}
    setup_cost = {}
    free_images = {}
    for i in usable:
        useful = modes[i] & needed
        if not useful:
            continue
        for m in useful:
            supporters[m].append(i)
        gain[i] = len(useful)
        setup_cost[i] = setup(i)
        free_dirs = set(targets[i])
        if sat[i] in goal_dir:
            free_dirs.add(goal_dir[sat[i]])
        free_images[i] = sum(images_at(i, d) for d in free_dirs)

    uncovered = set(needed)
    chosen = []
    used_sats = set()

    def choice_key(i):
        s = sat[i]
        extra = int(s in used_sats or goal_dir.get(s) == cur[s])
        return (setup_cost[i] + extra, -free_images[i], i)

    while uncovered:
        if not gain:
            return []  # The task is unsolvable.
        top = max(gain.values())
        best = min((i for i, g in gain.items() if g == top), key=choice_key)
        chosen.append(best)
        used_sats.add(sat[best])
        for m in modes[best] & uncovered:
            uncovered.remove(m)
            for j in supporters[m]:
                gain[j] -= 1
                if gain[j] == 0:
                    del gain[j]

    covering = defaultdict(set)  # needed mode -> chosen instruments
    for i in chosen:
        for m in modes[i] & needed:
            covering[m].add(i)

    redundant = set()
    for i in reversed(chosen):
        useful = modes[i] & needed
        if all(len(covering[m]) > 1 for m in useful):
            redundant.add(i)
            for m in useful:
                covering[m].remove(i)
    chosen = [i for i in chosen if i not in redundant]
    position = {i: k for k, i in enumerate(chosen)}

    # 4. Order the instruments and fix their calibration directions.
    queue = defaultdict(list)
    for i in chosen:
        queue[sat[i]].append(i)

    start = {}
    after = {}
    visits = {}
    jobs = {}  # instrument -> direction -> modes
    for s, instruments in queue.items():
        instruments.sort(
            key=lambda i: (
                not ready(i),
                i not in on,
                cur[s] not in targets[i],
                position[i],
            )
        )
        for k, i in enumerate(instruments):
            if ready(i) or (k == 0 and cur[s] in targets[i]):
                start[i] = cur[s]
            else:
                start[i] = min(targets[i], key=lambda d: (-images_at(i, d), d))
        for k, i in enumerate(instruments):
            if k + 1 < len(instruments):
                after[i] = start[instruments[k + 1]]
            else:
                after[i] = goal_dir.get(s)
            visits[i] = {start[i]}
            if after[i] is not None:
                visits[i].add(after[i])
            jobs[i] = defaultdict(set)

    # 5. Assign each pending image (directions are independent of each other).
    for d in sorted(pending):
        remaining = set()
        for m in pending[d]:
            if len(covering[m]) == 1:
                i = next(iter(covering[m]))
                jobs[i][d].add(m)
                visits[i].add(d)
            else:
                remaining.add(m)

        while remaining:
            can = defaultdict(set)
            for m in remaining:
                for i in covering[m]:
                    can[i].add(m)
            best = min(
                can,
                key=lambda i: (d not in visits[i], -len(can[i]), position[i]),
            )
            jobs[best][d].update(can[best])
            visits[best].add(d)
            remaining -= can[best]

    # 6. Take the images.
    for s in sorted(queue):
        for i in queue[s]:
            if i not in on:
                if s not in avail:
                    j = min(powered[s])
                    plan.append(f"(switch_off {j} {s})")
                    on.discard(j)
                    powered[s].discard(j)
                    avail.add(s)
                plan.append(f"(switch_on {i} {s})")
                on.add(i)
                powered[s].add(i)
                cal.discard(i)
                avail.discard(s)

            if i not in cal:
                c = cur[s] if cur[s] in targets[i] else start[i]
                turn(s, c)
                plan.append(f"(calibrate {s} {i} {c})")
                cal.add(i)

            # Current direction first, the direction needed next last.
            here = cur[s]
            order = sorted(jobs[i], key=lambda d: (d != here, d == after[i], d))
            for d in order:
                turn(s, d)
                for m in sorted(jobs[i][d]):
                    plan.append(f"(take_image {s} {d} {i} {m})")

    # 7. Fulfil the pointing goals.
    for s in sorted(goal_dir):
        if s in cur:
            turn(s, goal_dir[s])

    return plan
