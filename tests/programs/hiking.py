"""Follow the trail, and climb wherever it enters a hill."""


def generate_solution(objects, init, goal):
    following = {fact[1]: fact[2] for fact in init if fact[0] == "ontrail"}
    here = next(fact[1] for fact in init if fact[0] == "at")
    plan = []
    while ("at", here) not in goal:
        there = following[here]
        action = "climb" if ("ishill", there) in init else "walk"
        plan.append(f"({action} {here} {there})")
        here = there
    return plan
