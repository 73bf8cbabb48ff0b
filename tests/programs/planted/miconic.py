"""Bug: floors are compared by name, and as text f10 comes before f2."""


def generate_solution(objects, init, goal):
    origin = {fact[1]: fact[2] for fact in init if fact[0] == "origin"}
    destination = {fact[1]: fact[2] for fact in init if fact[0] == "destin"}
    lifts = {fact[1].split("_")[1]: fact[1] for fact in init if fact[0] == "lift-at"}
    plan = []

    def call_lift(there):
        building = there.split("_")[1]
        here = lifts[building]
        if here != there:
            plan.append(f"({'up' if here < there else 'down'} {here} {there})")
        lifts[building] = there

    for _, passenger in goal:
        call_lift(origin[passenger])
        plan.append(f"(board {origin[passenger]} {passenger})")
        call_lift(destination[passenger])
        plan.append(f"(depart {destination[passenger]} {passenger})")
    return plan
