def generate_solution(objects, init, goal):
    packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]
    gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
    return packs + gives
