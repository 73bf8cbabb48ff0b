"""Bug: the balls of a room are split into a first load and the rest, which may not fit."""


def generate_solution(objects, init, goal):
    at = {fact[1]: fact[2] for fact in init if fact[0] == "at"}
    here = next(fact[1] for fact in init if fact[0] == "at-robby")
    hands = [fact[1] for fact in init if fact[0] == "free"]
    waiting = {}
    for _, ball, room in goal:
        if at[ball] != room:
            waiting.setdefault(at[ball], []).append((ball, room))
    plan = []

    def move(there):
        nonlocal here
        if here != there:
            plan.append(f"(move {here} {there})")
        here = there

    for origin, balls in waiting.items():
        for load in (balls[:2], balls[2:]):
            held = list(zip(hands, load, strict=False))
            for hand, (ball, _) in held:
                move(origin)
                plan.append(f"(pick {ball} {origin} {hand})")
            for hand, (ball, room) in held:
                move(room)
                plan.append(f"(drop {ball} {room} {hand})")
    return plan
