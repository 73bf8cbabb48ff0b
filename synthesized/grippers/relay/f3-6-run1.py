import heapq


def generate_solution(objects, init, goal):
    # 1. Initialise.
    plan = []
    facts = sorted(init)
    dest = {f[1]: f[2] for f in goal if f[0] == "at"}
    pos = {f[1]: f[2] for f in facts if f[0] == "at-robby"}
    free = {r: [] for r in pos}  # robot -> heap of free grippers
    load = {r: {} for r in pos}  # robot -> destination or None -> [(ball, gripper)]
    load_size = {r: 0 for r in pos}
    waiting = {}  # room -> destination -> heap of balls
    count = {}  # room -> number of waiting balls (non-empty rooms only)
    remaining = 0  # balls still to be delivered

    for f in facts:
        if f[0] == "free" and f[1] in pos:
            heapq.heappush(free[f[1]], f[2])
        elif f[0] == "carry" and f[1] in pos:
            _, r, b, g = f
            load[r].setdefault(dest.get(b), []).append((b, g))
            load_size[r] += 1
            if b in dest:
                remaining += 1
        elif f[0] == "at":
            _, b, x = f
            if b in dest and dest[b] != x:
                heapq.heappush(waiting.setdefault(x, {}).setdefault(dest[b], []), b)
                count[x] = count.get(x, 0) + 1
                remaining += 1

    room_heap = [(-n, x) for x, n in count.items()]
    heapq.heapify(room_heap)

    def fullest_room():
        while room_heap:
            negative, x = room_heap[0]
            n = count.get(x, 0)
            if n == -negative:
                return x
            heapq.heappop(room_heap)
            if n:
                heapq.heappush(room_heap, (-n, x))
        return None

    def best_visit(r):
        """Return (negated key, room) for the robot's best visit, or None."""
        rooms = [y for y in load[r] if y is not None]
        hands = len(free[r])
        if hands:
            if pos[r] in count:
                rooms.append(pos[r])
            x = fullest_room()
            if x is not None:
                rooms.append(x)
        best = None
        for x in rooms:
            drops = len(load[r].get(x, ()))
            picks = min(hands + drops, count.get(x, 0))
            stay = 1 if pos[r] == x else 0
            candidate = ((-stay, -(drops + picks), -load_size[r], -picks), x)
            if best is None or candidate < best:
                best = candidate
        return best

    robot_heap = []

    def enqueue(r):
        visit = best_visit(r)
        if visit is not None:
            heapq.heappush(robot_heap, (visit[0], r))

    def next_visit():
        while robot_heap:
            key, r = heapq.heappop(robot_heap)
            visit = best_visit(r)
            if visit is None:
                continue
            if visit[0] == key:
                return r, visit[1]
            heapq.heappush(robot_heap, (visit[0], r))
        return None

    def choose_destination(r, x):
        groups = waiting[x]
        hands = len(free[r])
        options = [y for y in load[r] if y in groups] or groups
        best, best_score = None, -1
        for y in options:
            size = len(groups[y])
            # Encodes the pair (group, onward).
            score = 2 * (size if size < hands else hands) + (y in count)
            if score > best_score:
                best, best_score = y, score
                if score == 2 * hands + 1:
                    break
        return best

    def move(r, x):
        if pos[r] != x:
            plan.append(f"(move {r} {pos[r]} {x})")
            pos[r] = x

    def drop(r, b, g):
        plan.append(f"(drop {r} {b} {pos[r]} {g})")
        heapq.heappush(free[r], g)
        load_size[r] -= 1

    for r in pos:
        enqueue(r)

    # 2. Make visits until every ball is delivered.
    while remaining:
        visit = next_visit()
        if visit is None:
            # All grippers hold balls without a destination.
            r = next((q for q in pos if load[q].get(None)), None)
            if r is None:
                return plan
            b, g = load[r][None].pop()
            drop(r, b, g)
            enqueue(r)
            continue

        r, x = visit
        move(r, x)

        for b, g in sorted(load[r].pop(x, ())):
            drop(r, b, g)
            remaining -= 1

        while free[r] and x in count:
            y = choose_destination(r, x)
            b = heapq.heappop(waiting[x][y])
            if not waiting[x][y]:
                del waiting[x][y]
            count[x] -= 1
            if count[x] == 0:
                del count[x]
            g = heapq.heappop(free[r])
            plan.append(f"(pick {r} {b} {x} {g})")
            load[r].setdefault(y, []).append((b, g))
            load_size[r] += 1

        enqueue(r)

    # 3. Final robot positions.
    for _, r, x in sorted(f for f in goal if f[0] == "at-robby"):
        if r in pos:
            move(r, x)

    return plan
