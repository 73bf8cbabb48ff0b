def generate_solution(objects, init, goal):
    TABLE = object()
    plan = []

    # Step 1
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return plan

    blocks = sorted(objects)

    # Step 2: initial state
    below, above = {}, {}
    held = None
    for fact in init:
        if fact[0] == "on":
            below[fact[1]] = fact[2]
            above[fact[2]] = fact[1]
        elif fact[0] == "ontable":
            below[fact[1]] = TABLE
        elif fact[0] == "holding":
            held = fact[1]

    # Step 3: goal
    goal_below, goal_above = {}, {}
    must_be_clear = set()
    final_held = None
    for fact in goal:
        if fact[0] == "on":
            goal_below[fact[1]] = fact[2]
            goal_above[fact[2]] = fact[1]
        elif fact[0] == "ontable":
            goal_below[fact[1]] = TABLE
        elif fact[0] == "clear":
            must_be_clear.add(fact[1])
        elif fact[0] == "holding":
            final_held = fact[1]
            must_be_clear.add(fact[1])

    # Step 4: blocks that never have to move
    settled = set()
    for b in blocks:
        if below.get(b) is TABLE and goal_below.get(b, TABLE) is TABLE:
            settled.add(b)
            y = b
            while y in above:
                x = above[y]
                if (goal_below.get(x, y) != y
                        or goal_above.get(y, x) != x
                        or y in must_be_clear):
                    break
                settled.add(x)
                y = x

    # Step 5.4: blocks that lie above an unfinished lower part of their goal tower
    position = {}  # block -> (base of its goal tower, height in that tower)
    for b in blocks:
        if goal_below.get(b, TABLE) is TABLE:
            x, height = b, 0
            while x is not None and x not in position:
                position[x] = (b, height)
                x = goal_above.get(x)
                height += 1

    moves_twice = set()
    for b in blocks:
        if below.get(b) is TABLE:
            lowest = {}
            x = b
            while x is not None:
                if x in position:
                    base, height = position[x]
                    if lowest.get(base, height) < height:
                        moves_twice.add(x)
                    elif x not in settled or goal_above.get(x) not in settled:
                        lowest[base] = height
                x = above.get(x)

    # Steps 5.1 to 5.3
    def destination(x):
        y = goal_below.get(x, TABLE)
        if y is TABLE:
            return TABLE
        if y in settled and y not in above:
            return y
        return None

    def take(x):
        y = below.pop(x)
        if y is TABLE:
            plan.append(f"(pick-up {x})")
        else:
            plan.append(f"(unstack {x} {y})")
            del above[y]

    def place(x):
        d = destination(x)
        if d is None or d is TABLE:
            plan.append(f"(put-down {x})")
            below[x] = TABLE
        else:
            plan.append(f"(stack {x} {d})")
            below[x] = d
            above[d] = x
        if d is not None:
            settled.add(x)

    # Step 6
    if held is not None:
        place(held)

    # Step 7
    ready, preferred, others = [], [], []

    def consider(x):
        if x is None or x in settled or x in above or x not in below:
            return
        if destination(x) is not None:
            ready.append(x)
        elif below[x] is not TABLE:
            (preferred if x in moves_twice else others).append(x)

    def choose():
        while ready:
            x = ready.pop()
            if x not in settled and destination(x) is not None:
                return x
        for candidates in (preferred, others):
            while candidates:
                x = candidates.pop()
                if x not in settled and below[x] is not TABLE:
                    return x
        return None

    for b in blocks:
        consider(b)

    while True:
        x = choose()
        if x is None:
            break
        source = below[x]
        take(x)
        place(x)
        if source is not TABLE:
            consider(source)
            consider(goal_above.get(source))
        consider(goal_above.get(x))

    # Step 8
    if final_held is not None:
        if plan and plan[-1] == f"(put-down {final_held})":
            plan.pop()
        else:
            take(final_held)

    return plan
