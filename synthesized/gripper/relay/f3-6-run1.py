import heapq
from collections import Counter


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    here = None
    hands = []
    loc = {}
    held = {}
    for fact in sorted(init):
        if fact[0] == "at-robby":
            here = fact[1]
        elif fact[0] == "gripper":
            hands.append(fact[1])
        elif fact[0] == "at":
            loc[fact[1]] = fact[2]
        elif fact[0] == "carry":
            held[fact[2]] = fact[1]

    goals = sorted(fact for fact in goal if fact[0] != "not")
    dest = {fact[1]: fact[2] for fact in goals if fact[0] == "at"}

    waiting = {}          # room -> destination -> balls; no empty entries
    balance = Counter()   # room -> balls waiting in it minus those bound for it
    for ball, target in dest.items():
        source = loc.get(ball)
        if source is not None and source != target:
            waiting.setdefault(source, {}).setdefault(target, []).append(ball)
            balance[source] += 1
            balance[target] -= 1

    # Source rooms by largest balance; outdated entries are skipped when read.
    heap = [(-balance[room], room) for room in waiting]
    heapq.heapify(heap)

    empty_hands = [h for h in reversed(hands) if h not in held]
    cargo = {}            # destination -> hands holding a ball bound for it
    for hand, ball in held.items():
        if ball in dest:
            cargo.setdefault(dest[ball], []).append(hand)

    # Step 2: procedures.
    def move(room):
        nonlocal here
        if room != here:
            plan.append(f"(move {here} {room})")
            here = room

    def pick(ball, hand):
        plan.append(f"(pick {ball} {here} {hand})")
        held[hand] = ball
        loc.pop(ball, None)

    def drop(hand):
        ball = held.pop(hand)
        plan.append(f"(drop {ball} {here} {hand})")
        loc[ball] = here

    def priority(room):
        return len(cargo[room]), room in waiting

    def choose_destination(groups):
        shared = [room for room in cargo if room in groups]
        if shared:
            return max(shared, key=priority)
        small, large = sorted((groups, waiting), key=len)
        for room in small:
            if room in large:
                return room
        return next(iter(groups))

    # Step 3: deliver the balls.
    while True:
        # 3.1
        for hand in cargo.pop(here, []):
            drop(hand)
            empty_hands.append(hand)

        # 3.2
        if here in waiting and not empty_hands and not cargo:
            if not held:
                break  # No grippers: the task is unsolvable.
            hand = min(held, key=lambda h: ("carry", held[h], h) in goal)
            drop(hand)
            empty_hands.append(hand)

        # 3.3
        while empty_hands and here in waiting:
            hand = empty_hands.pop()
            groups = waiting[here]
            target = choose_destination(groups)
            ball = groups[target].pop()
            if not groups[target]:
                del groups[target]
            if not groups:
                del waiting[here]
            pick(ball, hand)
            cargo.setdefault(target, []).append(hand)
            balance[here] -= 1
            balance[target] += 1
            for room in (here, target):
                if room in waiting:
                    heapq.heappush(heap, (-balance[room], room))

        # 3.4
        if not cargo and not waiting:
            break

        if cargo:
            # 3.5
            move(max(cargo, key=priority))
        else:
            # 3.6
            while True:
                score, room = heap[0]
                if room in waiting and score == -balance[room]:
                    break
                heapq.heappop(heap)
            move(room)

    # Step 4: grippers that must be free.
    for fact in goals:
        if fact[0] == "free" and fact[1] in held:
            drop(fact[1])

    # Step 5: balls that must be carried.
    for fact in goals:
        if fact[0] != "carry":
            continue
        _, ball, hand = fact
        if held.get(hand) == ball:
            continue
        other = next((h for h, b in held.items() if b == ball), None)
        if other is not None:
            drop(other)
        if hand in held:
            drop(hand)
        move(loc[ball])
        pick(ball, hand)

    # Step 6: the robot's final position.
    for fact in goals:
        if fact[0] == "at-robby":
            move(fact[1])

    return plan
