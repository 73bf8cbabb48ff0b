"""Walk to the end of the path, picking up every spanner, and use one on each nut."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    man = next(name for name, kind in objects if kind == "man")
    at = {fact[1]: fact[2] for fact in init if fact[0] == "at"}
    following = {fact[1]: fact[2] for fact in init if fact[0] == "link"}
    lying = defaultdict(list)
    for fact in init:
        if fact[0] == "useable":
            lying[at[fact[1]]].append(fact[1])

    here, carried, plan = at[man], [], []
    while here in following:
        plan.append(f"(walk {here} {following[here]} {man})")
        here = following[here]
        plan += [f"(pickup_spanner {here} {spanner} {man})" for spanner in lying[here]]
        carried += lying[here]
    return plan + [f"(tighten_nut {here} {carried.pop()} {man} {nut})" for _, nut in goal]
