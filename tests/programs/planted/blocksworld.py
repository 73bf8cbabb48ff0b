"""Bug: a tower is left standing if the goal does not mention its top block."""


def generate_solution(objects, init, goal):
    if all(fact in init for fact in goal):
        return []
    plan = []
    below = {fact[1]: fact[2] for fact in init if fact[0] == "on"}
    mentioned = {block for fact in goal for block in fact[1:]}
    for block in sorted(mentioned & {fact[1] for fact in init if fact[0] == "clear"}):
        while block in below:
            plan += [f"(unstack {block} {below[block]})", f"(put-down {block})"]
            block = below[block]

    above = {fact[2]: fact[1] for fact in goal}
    for block in sorted(set(above) - set(above.values())):
        while block in above:
            plan += [f"(pick-up {above[block]})", f"(stack {above[block]} {block})"]
            block = above[block]
    return plan
