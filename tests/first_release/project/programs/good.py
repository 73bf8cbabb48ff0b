def generate_solution(objects, init, goal):
    plan = [f"(ring {fact[1]})" for fact in sorted(init) if fact[0] == "shut"]
    plan += [f"(pack {fact[1]})" for fact in sorted(init) if fact[0] == "loose"]
    return plan + [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
