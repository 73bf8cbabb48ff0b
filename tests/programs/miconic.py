"""Serve one passenger at a time, with the lift of that passenger's building."""


def generate_solution(objects, init, goal):
    origin = {fact[1]: fact[2] for fact in init if fact[0] == "origin"}
    destination = {fact[1]: fact[2] for fact in init if fact[0] == "destin"}
    lifts = {fact[1] for fact in init if fact[0] == "lift-at"}
    plan = []

    def call_lift(there):
        for here in lifts:
            for action, pair in [("up", (here, there)), ("down", (there, here))]:
                if ("above", *pair) in init:
                    plan.append(f"({action} {here} {there})")
                    lifts.remove(here)
                    lifts.add(there)
                    return

    for _, passenger in goal:
        call_lift(origin[passenger])
        plan.append(f"(board {origin[passenger]} {passenger})")
        call_lift(destination[passenger])
        plan.append(f"(depart {destination[passenger]} {passenger})")
    return plan
