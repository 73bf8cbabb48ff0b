"""Bug: `in` on two names tests for a substring, so a car at l10 seems to be at l1."""


def generate_solution(objects, init, goal):
    at = {fact[1]: fact[2] for fact in init if fact[0] == "at"}
    ferry = next(fact[1] for fact in init if fact[0] == "at-ferry")
    plan = []
    for _, car, destination in goal:
        origin = at[car]
        if destination in origin:
            continue
        if ferry != origin:
            plan.append(f"(sail {ferry} {origin})")
        plan.append(f"(board {car} {origin})")
        plan.append(f"(sail {origin} {destination})")
        plan.append(f"(debark {car} {destination})")
        ferry = destination
    return plan
