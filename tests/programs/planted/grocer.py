"""Bug: it looks for at most four weights that make up an order."""

from itertools import combinations


def generate_solution(objects, init, goal, values):
    mass = {name: values["mass", name] for name, kind in objects if kind == "weight"}
    pan = {fact[1] for fact in init if fact[0] == "on-pan"}
    choices = {sum(map(mass.get, few)): few for n in range(5) for few in combinations(mass, n)}
    plan = []
    for _, (_, bag), amount in goal:
        wanted = set(choices[amount])
        plan += [f"(take-off {weight})" for weight in pan - wanted]
        plan += [f"(put-on {weight})" for weight in wanted - pan]
        plan.append(f"(fill {bag})")
        pan = wanted
    return plan
