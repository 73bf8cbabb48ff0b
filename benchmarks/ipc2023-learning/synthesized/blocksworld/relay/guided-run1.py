def generate_solution(objects, init, goal):
    # Step 1
    plan = []
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return plan

    blocks = sorted(objects)

    # Step 2: read the goal.
    goal_below, goal_above = {}, {}
    goal_table, goal_clear = set(), set()
    for fact in goal:
        if fact[0] == "on":
            goal_below[fact[1]] = fact[2]
            goal_above[fact[2]] = fact[1]
        elif fact[0] == "on-table":
            goal_table.add(fact[1])
        elif fact[0] == "clear":
            goal_clear.add(fact[1])

    # Step 3: read the initial state. `below` only has blocks that are on blocks.
    below, above = {}, {}
    initially_on_table = set()
    held = None
    for fact in init:
        if fact[0] == "on":
            below[fact[1]] = fact[2]
            above[fact[2]] = fact[1]
        elif fact[0] == "on-table":
            initially_on_table.add(fact[1])
        elif fact[0] == "holding":
            held = fact[1]

    # Step 4: find the settled blocks.
    settled = set()
    for b in initially_on_table:
        if b in goal_below:
            continue
        settled.add(b)
        y = b
        while y in above:
            x = above[y]
            if (x in goal_table or y in goal_clear
                    or goal_below.get(x, y) != y
                    or goal_above.get(y, x) != x):
                break
            settled.add(x)
            y = x

    # Step 5: find the blocks above a block that is also beneath them in the goal.
    position = {}
    for b in initially_on_table:
        x, height = b, 0
        while x is not None:
            position[x] = (b, height)
            x = above.get(x)
            height += 1

    must_park = set()
    for b in blocks:
        if b in goal_below:
            continue
        lowest = {}  # initial tower -> lowest height seen in this goal tower
        seen = set()
        x = b
        while x is not None and x not in seen:
            seen.add(x)
            if x in position:
                tower, height = position[x]
                if tower in lowest and lowest[tower] < height:
                    if x not in settled:
                        must_park.add(x)
                else:
                    lowest[tower] = height
            x = goal_above.get(x)

    # Step 6: helpers.
    ready_stack = []  # blocks that may be ready; checked again when taken
    park_stack = []   # must-park blocks that may be movable; checked again too
    candidates = {}   # ordered set of clear unsettled blocks standing on blocks

    def is_top(x):
        return x is not None and x not in settled and x not in above

    def ready(x):
        y = goal_below.get(x)
        return y is None or (y in settled and y not in above)

    def note(x):
        """Record the moves that x makes possible if it is clear."""
        if x in above:
            return
        if x in settled:
            if x in goal_above:
                ready_stack.append(goal_above[x])
            return
        if ready(x):
            ready_stack.append(x)
        if x in below:
            candidates[x] = True
            if x in must_park:
                park_stack.append(x)

    def lift(x):
        candidates.pop(x, None)
        if x in below:
            y = below.pop(x)
            del above[y]
            plan.append(f"(unstack {x} {y})")
            note(y)
        else:
            plan.append(f"(pickup {x})")

    def place(x):
        if x not in goal_below:
            plan.append(f"(putdown {x})")
            settled.add(x)
        elif ready(x):
            y = goal_below[x]
            plan.append(f"(stack {x} {y})")
            below[x] = y
            above[y] = x
            settled.add(x)
        else:
            plan.append(f"(putdown {x})")
        note(x)

    def choose():
        while ready_stack:
            x = ready_stack.pop()
            if is_top(x) and ready(x):
                return x
        while park_stack:
            x = park_stack.pop()
            if x in candidates:
                return x
        # The two scoring cases exclude each other, so the top score is 1.
        for c in candidates:
            y = below[c]
            if y in settled:
                if is_top(goal_above.get(y)):
                    return c
            elif ready(y):
                return c
        return next(iter(candidates), None)

    # Step 7
    if held is not None:
        place(held)

    # Step 8
    for b in blocks:
        note(b)
    while len(settled) < len(blocks):
        x = choose()
        if x is None:
            break
        lift(x)
        place(x)

    # Step 9
    return plan
