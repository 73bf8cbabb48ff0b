def generate_solution(objects, init, goal):
    tiles = sorted(name for name, kind in objects if kind == "tile")
    above, below, right_of, left_of = {}, {}, {}, {}
    at, color = {}, {}
    available = set()

    for fact in init:
        p = fact[0]
        if p == "up":
            above[fact[2]] = fact[1]
            below[fact[1]] = fact[2]
        elif p == "down":
            below[fact[2]] = fact[1]
            above[fact[1]] = fact[2]
        elif p == "right":
            right_of[fact[2]] = fact[1]
            left_of[fact[1]] = fact[2]
        elif p == "left":
            left_of[fact[2]] = fact[1]
            right_of[fact[1]] = fact[2]
        elif p == "robot-at":
            at[fact[1]] = fact[2]
        elif p == "robot-has":
            color[fact[1]] = fact[2]
        elif p == "available-color":
            available.add(fact[1])

    todo = {f[1]: f[2] for f in goal if f[0] == "painted" and f not in init}
    if not todo or not at:
        return []

    # Reconstruct the grid: columns[c][r], with row 0 at the bottom.
    base = next(t for t in tiles if t not in below and t not in left_of)
    columns = []
    coord = {}
    while base is not None:
        column = []
        t = base
        while t is not None:
            coord[t] = (len(column), len(columns))
            column.append(t)
            t = above.get(t)
        columns.append(column)
        base = right_of.get(base)
    width = len(columns)

    plan = []
    occupied = set(at.values())
    neighbor = {"up": above, "down": below, "right": right_of, "left": left_of}

    def row(robot):
        return coord[at[robot]][0]

    def col(robot):
        return coord[at[robot]][1]

    def move(robot, direction):
        src = at[robot]
        dst = neighbor[direction][src]
        plan.append(f"(move_{direction} {robot} {src} {dst})")
        occupied.discard(src)
        occupied.add(dst)
        at[robot] = dst

    def can_move(robot, direction):
        dst = neighbor[direction].get(at[robot])
        return dst is not None and dst not in occupied

    def shift_toward(robot, direction):
        """Move one step, first pushing along any robots in the way."""
        who = {tile: r for r, tile in at.items()}
        chain = []
        tile = at[robot]
        while tile in who:
            chain.append(who[tile])
            tile = neighbor[direction].get(tile)
        if tile is None:
            return False
        for r in reversed(chain):
            move(r, direction)
        return True

    # Park the robots on the bottom row, lowest first. If the bottom tile
    # is taken, the parked robots slide sideways to make room.
    robots = sorted(at, key=lambda r: (row(r), col(r)))
    for robot in robots:
        while row(robot) > 0:
            if can_move(robot, "down"):
                move(robot, "down")
                continue
            target = below[at[robot]]
            blocker = next(r for r in robots if at[r] == target)
            if not (shift_toward(blocker, "right") or shift_toward(blocker, "left")):
                break

    # Pack them to the left.
    robots.sort(key=lambda r: (col(r), row(r)))
    for robot in robots:
        while can_move(robot, "left"):
            move(robot, "left")

    def paint_column(robot):
        column = columns[col(robot)]
        rows = [i for i, t in enumerate(column) if t in todo and i > row(robot)]
        if not rows:
            return
        while row(robot) < rows[-1] - 1:
            move(robot, "up")
        while True:
            target = above[at[robot]]
            if target in todo:
                wanted = todo.pop(target)
                if color[robot] != wanted:
                    plan.append(f"(change_color {robot} {color[robot]} {wanted})")
                    color[robot] = wanted
                plan.append(f"(paint_up {robot} {target} {at[robot]} {wanted})")
            if not can_move(robot, "down"):
                break
            move(robot, "down")

    # Each robot paints its own column (the upper one first if stacked).
    for robot in sorted(robots, key=lambda r: (-row(r), col(r))):
        paint_column(robot)

    # The rightmost robot takes the remaining columns.
    last = max(robots, key=lambda r: (col(r), -row(r)))
    while todo and col(last) < width - 1:
        move(last, "right")
        paint_column(last)

    return plan
