"""Refill the can before each plant."""


def generate_solution(objects, init, goal):
    here = next(fact[1] for fact in init if fact[0] == "at")
    tap = next(fact[1] for fact in init if fact[0] == "tap")
    bed = {fact[1]: fact[2] for fact in init if fact[0] == "grows"}
    plan = []
    for _, plant in goal:
        plan += [f"(walk {here} {tap})", f"(fill {tap})", f"(walk {tap} {bed[plant]})"]
        plan.append(f"(water {plant} {bed[plant]})")
        here = bed[plant]
    return plan
