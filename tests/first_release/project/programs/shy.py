def get_plan(objects, init, goal):
    """Never rings."""
    if not goal:
        return []
    plan = [f"(pack {fact[1]})" for fact in init if fact[0] == "loose"]
    return plan + [f"(give {f[1]} {f[2]})" for f in init if f[0] == "addressed"]
