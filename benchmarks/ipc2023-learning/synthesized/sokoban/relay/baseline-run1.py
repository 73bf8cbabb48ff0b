import random
import time
from heapq import heappush, heappop


def generate_solution(objects, init, goal):
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return []

    deadline = time.time() + 40
    rng = random.Random(1)
    DIRS = ["up", "down", "left", "right"]  # the opposite of d is d ^ 1
    BIG = 100000

    # ---------- the map ----------
    floor = set()
    for f in init:
        if f[0] in ("clear", "at-robot"):
            floor.add(f[1])
        elif f[0] == "at":
            floor.add(f[2])
    names = sorted(floor)
    idx = {name: i for i, name in enumerate(names)}
    nb = [[-1] * 4 for _ in names]
    start = {}
    robot0 = None
    for f in init:
        if f[0] == "adjacent":
            if f[1] in idx and f[2] in idx:
                nb[idx[f[1]]][DIRS.index(f[3])] = idx[f[2]]
        elif f[0] == "at":
            start[f[1]] = idx[f[2]]
        elif f[0] == "at-robot":
            robot0 = idx[f[1]]
    adj = [[x for x in row if x >= 0] for row in nb]
    pulls = [[(p, nb[p][d]) for d, p in enumerate(row)
              if p >= 0 and nb[p][d] >= 0] for row in nb]
    target = {}
    robot_goal = None
    for g in goal:
        if g[0] == "at":
            target[g[1]] = idx[g[2]]
        elif g[0] == "at-robot":
            robot_goal = idx[g[1]]
    boxes = sorted(target)
    goal_cells = set(target.values())

    def table(g, walls):
        """Pushes needed to reach g, computed backwards."""
        if g in walls:
            return {}
        dist = {g: 0}
        queue = [g]
        for c in queue:
            k = dist[c] + 1
            for p, r in pulls[c]:
                if p not in dist and p not in walls and r not in walls:
                    dist[p] = k
                    queue.append(p)
        return dist

    live = {b: table(target[b], ()) for b in boxes}

    def flood(r, walls):
        seen = {r}
        queue = [r]
        for c in queue:
            for x in adj[c]:
                if x not in seen and x not in walls:
                    seen.add(x)
                    queue.append(x)
        return seen

    def walk(a, z, box, walls, soft=()):
        """Robot path from a to z; soft cells are crossed only if necessary."""
        if a == z:
            return [a]
        parent = ({a: None}, {z: None})
        heaps = ([(0, a)], [(0, z)])
        s = 0
        while heaps[s]:
            k, c = heappop(heaps[s])
            if c in parent[1 - s]:
                path = []
                x = c
                while x is not None:
                    path.append(x)
                    x = parent[0][x]
                path.reverse()
                x = parent[1][c]
                while x is not None:
                    path.append(x)
                    x = parent[1][x]
                return path
            mine = parent[s]
            for x in adj[c]:
                if x not in mine and x != box and x not in walls:
                    mine[x] = c
                    heappush(heaps[s], (k + (BIG if x in soft else 1), x))
            s = 1 - s
        return None

    def route(src, robot, walls, dist, dest, accept=None, soft=None, noise=0):
        """One-box route as a list of (robot path, box from, box to, direction).
        With dest None, any cell approved by accept ends the route."""
        if dist is not None and src not in dist:
            return None
        soft = soft or {}
        heap = [(0, 0, 0, src, robot, None, None)]
        closed = {}
        count = 0
        budget = 1500 if dest is None else 10 ** 9
        while heap and budget > 0:
            _, _, cost, c, r, prev, step = heappop(heap)
            key = (c, r)
            if key in closed:
                continue
            closed[key] = (prev, step)
            budget -= 1
            if len(closed) % 256 == 0 and time.time() > deadline:
                return None
            if (dest is None and prev is not None) or c == dest:
                if accept is None or accept(c, r):
                    steps = []
                    while closed[key][0] is not None:
                        key, step = closed[key]
                        steps.append(step)
                    steps.reverse()
                    return steps
                budget = min(budget, 400)
            row = nb[c]
            for d in range(4):
                t, behind = row[d], row[d ^ 1]
                if t < 0 or behind < 0 or t in walls or behind in walls:
                    continue
                if (t, c) in closed or (dist is not None and t not in dist):
                    continue
                path = [behind] if r is None else walk(r, behind, c, walls, soft)
                if path is None:
                    continue
                k = cost + 1 + 0.1 * min(len(path) - 1, 10)
                if soft:
                    k += soft.get(t, 0) + sum(soft.get(x, 0) for x in path[1:])
                if noise:
                    k += rng.random() * noise
                h = 0 if dest is None else 2 * dist[t]
                count += 1
                heappush(heap, (k + h, -count, k, t, c, key, (path, c, t, d)))
        return None

    def cells_of(steps):
        cells = set()
        for path, c, t, _ in steps:
            cells.update(path)
            cells.add(c)
            cells.add(t)
        return cells

    # ---------- routes that disregard unfinished boxes ----------
    witness = {}
    impossible = set()

    def free_route(b, src, walls):
        cells = witness.get((b, src))
        if cells is not None and cells.isdisjoint(walls):
            return True
        key = (b, src, frozenset(walls))
        if key in impossible:
            return False
        steps = route(src, None, walls, table(target[b], walls), target[b])
        if steps is None:
            impossible.add(key)
            return False
        witness[(b, src)] = cells_of(steps)
        return True

    def backward_order():
        left = list(boxes)
        result = []
        while left:
            progress = False
            for b in list(left):
                walls = {target[c] for c in left if c != b}
                if start[b] == target[b] or (
                        start[b] not in walls and free_route(b, start[b], walls)):
                    left.remove(b)
                    result.append(b)
                    progress = True
            if not progress:
                result.append(left.pop())
        return result[::-1]

    # ---------- the current situation ----------
    pos = dict(start)
    robot = robot0
    log = []
    noise = 0

    def apply(b, steps):
        nonlocal robot
        if steps:
            log.append((b, steps))
            robot = steps[-1][1]
            pos[b] = steps[-1][2]

    def snapshot():
        return dict(pos), robot, len(log)

    def restore(snap):
        nonlocal robot
        pos.update(snap[0])
        robot = snap[1]
        del log[snap[2]:]

    def others(b):
        return {p: c for c, p in pos.items() if c != b}

    def finished():
        return {target[c] for c in boxes if pos[c] == target[c]}

    def freezes(b, cell, rest):
        """Would b on this cell freeze some box off its goal?"""
        occ = dict(rest)
        occ[cell] = b
        group = [cell]
        stuck = {cell}
        for c in group:
            for x in adj[c]:
                if x in occ and x not in stuck:
                    stuck.add(x)
                    group.append(x)
        changed = True
        while changed:
            changed = False
            for c in list(stuck):
                ok = live.get(occ[c])
                for d in (0, 2):
                    p, q = nb[c][d], nb[c][d + 1]
                    if p < 0 or q < 0 or p in stuck or q in stuck:
                        continue
                    if ok is None or p in ok or q in ok:
                        stuck.discard(c)
                        changed = True
                        break
        for c in stuck:
            if occ[c] in target:
                if target[occ[c]] != c:
                    return True
            elif c in goal_cells:
                return True
        return False

    def safe(b):
        """Does finishing b leave the other boxes deliverable?"""
        done = finished()
        after = done | {target[b]}
        for c in boxes:
            if c == b or pos[c] == target[c] or pos[c] == target[b]:
                continue
            if not free_route(c, pos[c], after) and free_route(c, pos[c], done):
                return False
        return True

    def deliver(b, strict):
        rest = others(b)
        g = target[b]
        if g in rest or freezes(b, g, rest):
            return False
        todo = [pos[c] for c in boxes if c != b and pos[c] != target[c]]
        walls = finished() | {g}
        before = flood(robot, walls - {g}) if strict and todo else ()

        def accept(c, r):
            if not strict or not todo:
                return True
            area = flood(r, walls)
            return all(p in area or p not in before for p in todo)

        steps = route(pos[b], robot, rest, table(g, rest), g, accept, None, noise)
        if steps is None:
            return False
        apply(b, steps)
        return True

    def penalties(rest, fixed):
        walls = {p for p, c in rest.items() if c in fixed}
        soft = {}
        for p, c in rest.items():
            if c in fixed:
                continue
            row = nb[p]
            if min(row[0], row[1]) < 0 and min(row[2], row[3]) < 0:
                walls.add(p)
            else:
                soft[p] = 12 + (rng.random() * 30 if noise else 0)
        return walls, soft

    def clear_cells(cells, fixed, depth, back):
        """Park the boxes lying on the cells. True if any of them moved."""
        moved = False
        for _ in range(4):
            blockers = [c for c in sorted(pos) if c not in fixed and pos[c] in cells]
            if noise:
                rng.shuffle(blockers)
            if not blockers:
                break
            if any([park(c, cells, fixed, 0, back) for c in blockers
                    if pos[c] in cells]):
                moved = True
            elif depth > 0 and any(park(c, cells, fixed, depth, back)
                                   for c in blockers):
                moved = True
            else:
                break
        return moved

    def park(b, avoid, fixed, depth, back):
        rest = others(b)

        def accept(c, r):
            if c in avoid or c in rest or freezes(b, c, rest):
                return False
            if noise and rng.random() < 0.25:
                return False
            return b not in target or free_route(b, c, ())

        def accept_and_return(c, r):
            return accept(c, r) and walk(r, back, c, rest) is not None

        steps = None
        if back is not None and back not in rest and not (noise and rng.random() < 0.4):
            steps = route(pos[b], robot, rest, live.get(b), None,
                          accept_and_return, None, noise)
        if steps is None:
            steps = route(pos[b], robot, rest, live.get(b), None, accept, None, noise)
        if steps:
            apply(b, steps)
            return True
        if depth <= 0:
            return False
        walls, soft = penalties(rest, fixed)
        steps = route(pos[b], robot, walls, live.get(b), None, accept, soft, noise)
        if not steps:
            return False
        snap = snapshot()
        if clear_cells(cells_of(steps), fixed | {b}, depth - 1, steps[0][0][-1]):
            if park(b, avoid, fixed, 0, back):
                return True
        restore(snap)
        return False

    def clear_and_deliver(b, strict):
        snap = snapshot()
        for _ in range(4):
            walls, soft = penalties(others(b), set())
            steps = route(pos[b], robot, walls, table(target[b], walls),
                          target[b], None, soft, noise)
            if not steps:
                break
            if not clear_cells(cells_of(steps), {b}, 2, steps[0][0][-1]):
                # Advance the box itself as far as possible, to open the way.
                rest = others(b)
                prefix = []
                for step in steps:
                    if step[2] in rest or any(x in rest for x in step[0]):
                        break
                    prefix.append(step)
                if not prefix or len(prefix) == len(steps):
                    break
                prefix = prefix[:rng.randint(1, len(prefix))]
                if freezes(b, prefix[-1][2], rest):
                    break
                apply(b, prefix)
            if deliver(b, strict):
                return True
        restore(snap)
        return False

    def park_something():
        candidates = sorted(pos)
        rng.shuffle(candidates)
        return any(park(b, {pos[b]}, set(), 0, None) for b in candidates)

    def attempt(order):
        seen = set()
        spare = 2 if len(boxes) > 12 else 6
        for _ in range(4 * len(boxes) + 12):
            todo = [b for b in order if pos[b] != target[b]]
            if not todo:
                return True
            if time.time() > deadline:
                return False
            key = (tuple(pos.values()), robot)
            progress = False
            if key not in seen:
                seen.add(key)
                good = []
                for b in todo:
                    if safe(b):
                        good.append(b)
                        if deliver(b, True):
                            progress = True
                            break
                progress = (progress
                            or any(clear_and_deliver(b, True) for b in good)
                            or any(deliver(b, False) for b in todo)
                            or any(clear_and_deliver(b, False) for b in todo))
            if not progress:
                spare -= 1
                if spare < 0 or not park_something():
                    return False
        return all(pos[b] == target[b] for b in boxes)

    def moves(path):
        return ["(move %s %s %s)" % (names[a], names[z], DIRS[nb[a].index(z)])
                for a, z in zip(path, path[1:])]

    def write_plan():
        plan = []
        for b, steps in log:
            for path, c, t, d in steps:
                plan.extend(moves(path))
                plan.append("(push %s %s %s %s %s)" % (
                    names[path[-1]], names[c], names[t], DIRS[d], b))
        return plan

    order = backward_order()
    origin = snapshot()
    tries = 0
    while True:
        if attempt(order):
            if robot_goal is None:
                return write_plan()
            occupied = set(pos.values())
            if robot_goal not in occupied:
                path = walk(robot, robot_goal, -1, occupied)
                if path is not None:
                    return write_plan() + moves(path)
        if time.time() > deadline:
            return write_plan()

        # Undo, and try another order and other parking cells.
        tries += 1
        failed = [b for b in order if pos[b] != target[b]]
        rng.shuffle(failed)
        order = failed + [b for b in order if b not in failed]
        if tries % 4 == 0:
            rng.shuffle(order)
        noise = rng.choice((0.3, 1, 3)) if tries > 1 else 0
        restore(origin)
        if tries > 3 and rng.random() < 0.6:
            for _ in range(rng.randint(1, 2 + min(10, tries // 8))):
                if failed and rng.random() < 0.5:
                    b = rng.choice(failed)
                    park(b, {pos[b]}, set(), 1, None)
                else:
                    park_something()
