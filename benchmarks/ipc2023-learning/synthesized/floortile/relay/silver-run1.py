def get_plan(objects, init, goal):
    # Tiles that still have to be painted, with their colors.
    todo = {f[1]: f[2] for f in goal if f[0] == "painted" and f not in init}
    if not todo:
        return []

    # step[d][x] is the neighbor of tile x in direction d.
    step = {"up": {}, "down": {}, "left": {}, "right": {}}
    opposite = {"left": "right", "right": "left"}
    pos, occupant, color = {}, {}, {}
    clear = set()
    for f in init:
        if f[0] in step:
            step[f[0]][f[2]] = f[1]
        elif f[0] == "robot-at":
            pos[f[1]] = f[2]
            occupant[f[2]] = f[1]
        elif f[0] == "robot-has":
            color[f[1]] = f[2]
        elif f[0] == "clear":
            clear.add(f[1])

    # Work out the grid: order the bottom row, then build the columns.
    tiles = sorted(name for name, kind in objects if kind == "tile")
    bottoms = []
    for start in tiles:
        if start not in step["down"] and start not in step["left"]:
            t = start
            while t is not None:
                bottoms.append(t)
                t = step["right"].get(t)

    columns, row, base = {}, {}, {}
    for b in bottoms:
        columns[b] = []
        t = b
        while t is not None:
            row[t] = len(columns[b])
            base[t] = b
            columns[b].append(t)
            t = step["up"].get(t)

    plan = []

    def move(r, d):
        x = pos[r]
        y = step[d][x]
        plan.append(f"(move_{d} {r} {x} {y})")
        del occupant[x]
        occupant[y] = r
        pos[r] = y
        clear.add(x)
        clear.discard(y)

    def nearest(start, wanted):
        """Nearest tile of the same row that is in wanted, and its direction."""
        ends = {"left": start, "right": start}
        while ends:
            for d in list(ends):
                t = step[d].get(ends[d])
                if t is None:
                    del ends[d]
                elif t in wanted:
                    return t, d
                else:
                    ends[d] = t
        return None, None

    # Bring every robot to the bottom row, lowest robots first.
    for r in sorted(pos, key=lambda r: (row[pos[r]], r)):
        if row[pos[r]] == 0:
            continue
        b = base[pos[r]]
        if b in occupant:
            t, d = nearest(b, clear)
            while t is not None and t != b:
                t = step[opposite[d]][t]
                move(occupant[t], d)
        while step["down"].get(pos[r]) in clear:
            move(r, "down")

    # Paint the columns from left to right, each from top to bottom.
    for b in bottoms:
        top = max((row[t] for t in columns[b] if t in todo), default=0)
        if top == 0:
            continue

        if b in occupant:
            r = occupant[b]
        else:
            t, d = nearest(b, occupant)
            if t is None:
                continue
            r = occupant[t]
            while pos[r] != b:
                move(r, opposite[d])

        while row[pos[r]] < top - 1:
            move(r, "up")

        while True:
            x = pos[r]
            y = step["up"][x]
            if y in todo:
                c = todo.pop(y)
                if color[r] != c:
                    plan.append(f"(change_color {r} {color[r]} {c})")
                    color[r] = c
                plan.append(f"(paint_up {r} {y} {x} {c})")
                clear.discard(y)
            if x == b:
                break
            move(r, "down")

    return plan
