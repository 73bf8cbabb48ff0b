def get_plan(objects, init, goal):
    packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]
    packs = packs and [f"(pack {n})" for n, kind in sorted(objects) if kind == "parcel"]
    gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
    return packs + gives


def get_plan(objects, init, goal):
    return [


def get_plan(objects, init, goal):
    rings = [f"(ring {f[1]})" for f in sorted(init) if f[0] == "shut"]
    packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]
    gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
    return rings + packs + gives


def get_plan(objects, init, goal):
    rings = [f"(ring {f[1]})" for f in sorted(init) if f[0] == "shut"]
    packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]
    gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
    return rings + packs + gives


def get_plan(objects, init, goal):
    rings = [f"(ring {f[1]})" for f in sorted(init) if f[0] == "shut"]
    packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]
    gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]
    return rings + packs + gives
