"""Make up each order from the heaviest weights that fit, and clear the pan of others first."""


def generate_solution(objects, init, goal, values):
    mass = {name: values["mass", name] for name, kind in objects if kind == "weight"}
    pan = {fact[1] for fact in init if fact[0] == "on-pan"}
    plan = []
    for _, (_, bag), amount in sorted(goal, key=lambda order: (order[2], order[1])):
        wanted = set()
        for weight in sorted(mass, key=lambda name: (-mass[name], name)):
            if mass[weight] <= amount:
                wanted.add(weight)
                amount -= mass[weight]
        plan += [f"(take-off {weight})" for weight in sorted(pan - wanted)]
        plan += [f"(put-on {weight})" for weight in sorted(wanted - pan)]
        plan.append(f"(fill {bag})")
        pan = wanted
    return plan
