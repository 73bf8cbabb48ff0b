"""Let one robot fetch each misplaced ball and take it to its room."""


def generate_solution(objects, init, goal):
    at = {fact[1]: fact[2] for fact in init if fact[0] in ("at", "at-robby")}
    robot, hand = next(fact[1:] for fact in init if fact[0] == "free")
    plan = []
    for _, ball, destination in goal:
        origin = at[ball]
        if origin == destination:
            continue
        if at[robot] != origin:
            plan.append(f"(move {robot} {at[robot]} {origin})")
        plan.append(f"(pick {robot} {ball} {origin} {hand})")
        plan.append(f"(move {robot} {origin} {destination})")
        plan.append(f"(drop {robot} {ball} {destination} {hand})")
        at[robot] = destination
    return plan
