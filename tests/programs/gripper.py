"""Fetch each misplaced ball and take it to its room, always in the same gripper."""


def generate_solution(objects, init, goal):
    at = {fact[1]: fact[2] for fact in init if fact[0] == "at"}
    here = next(fact[1] for fact in init if fact[0] == "at-robby")
    hand = next(fact[1] for fact in init if fact[0] == "free")
    plan = []
    for _, ball, destination in goal:
        origin = at[ball]
        if origin == destination:
            continue
        if here != origin:
            plan.append(f"(move {here} {origin})")
        plan.append(f"(pick {ball} {origin} {hand})")
        plan.append(f"(move {origin} {destination})")
        plan.append(f"(drop {ball} {destination} {hand})")
        here = destination
    return plan
