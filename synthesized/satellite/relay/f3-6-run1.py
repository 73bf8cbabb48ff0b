from collections import defaultdict


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    sat = {}
    modes = defaultdict(set)
    supporters = defaultdict(set)
    targets = defaultdict(set)
    direction = {}
    avail = set()
    on = set()
    cal = set()

    for fact in sorted(init):
        predicate = fact[0]
        if predicate == "on_board":
            sat.setdefault(fact[1], fact[2])
        elif predicate == "supports":
            modes[fact[1]].add(fact[2])
            supporters[fact[2]].add(fact[1])
        elif predicate == "calibration_target":
            targets[fact[1]].add(fact[2])
        elif predicate == "pointing":
            direction.setdefault(fact[1], fact[2])
        elif predicate == "power_avail":
            avail.add(fact[1])
        elif predicate == "power_on":
            on.add(fact[1])
        elif predicate == "calibrated":
            cal.add(fact[1])

    on_at = defaultdict(set)  # satellite -> its instruments that are on
    for i in on:
        if i in sat:
            on_at[sat[i]].add(i)

    missing = {}  # mode -> directions that still need an image in it
    goal_dir = {}
    for fact in goal:
        if fact[0] == "have_image" and fact not in init:
            missing.setdefault(fact[2], set()).add(fact[1])
        elif fact[0] == "pointing":
            goal_dir[fact[1]] = fact[2]

    job_count = defaultdict(int)
    for m, dirs in missing.items():
        for i in supporters[m]:
            job_count[i] += len(dirs)

    # Step 2: turning.
    def turn(s, d):
        if direction[s] != d:
            plan.append(f"(turn_to {s} {d} {direction[s]})")
            direction[s] = d

    def is_ready(i):
        return i in on and i in cal

    def is_usable(i):
        if is_ready(i):
            return True
        return bool(targets[i]) and (sat[i] in avail or bool(on_at[sat[i]]))

    def priority(i):
        return (
            not is_ready(i),
            -job_count[i],
            i not in on,
            direction[sat[i]] not in targets[i],
            sat[i] not in avail,
            i,
        )

    # Step 3: take the images, one instrument at a time.
    instruments = [i for i in sat if sat[i] in direction]
    while missing:
        # 3.1: choose an instrument and claim all of its jobs.
        instruments = [k for k in instruments if job_count[k] > 0]
        candidates = [k for k in instruments if is_usable(k)]
        if not candidates:
            raise ValueError("Unsolvable task: no usable instrument for a missing image.")
        i = min(candidates, key=priority)
        s = sat[i]
        final = goal_dir.get(s)

        jobs = {}  # direction -> modes, in alphabetical order
        for m in sorted(modes[i]):
            if m in missing:
                dirs = missing.pop(m)
                for d in dirs:
                    jobs.setdefault(d, []).append(m)
                for k in supporters[m]:
                    job_count[k] -= len(dirs)

        # 3.2: switch it on.
        if i not in on:
            if s not in avail:
                j = min(on_at[s])
                plan.append(f"(switch_off {j} {s})")
                on.remove(j)
                on_at[s].remove(j)
                avail.add(s)
            plan.append(f"(switch_on {i} {s})")
            on.add(i)
            on_at[s].add(i)
            avail.remove(s)
            cal.discard(i)

        # 3.3: calibrate it.
        if i not in cal:
            if direction[s] in targets[i]:
                t = direction[s]
            else:
                shared = [d for d in targets[i] if d in jobs]
                if shared:
                    t = min(shared, key=lambda d: (d == final, d))
                else:
                    t = min(targets[i])
            turn(s, t)
            plan.append(f"(calibrate {s} {i} {t})")
            cal.add(i)

        # 3.4: the current direction first, the goal direction last.
        current = direction[s]
        for d in sorted(jobs, key=lambda d: (d != current, d == final, d)):
            turn(s, d)
            for m in jobs[d]:
                plan.append(f"(take_image {s} {d} {i} {m})")

    # Step 4: final directions.
    for s in sorted(goal_dir):
        turn(s, goal_dir[s])

    return plan
