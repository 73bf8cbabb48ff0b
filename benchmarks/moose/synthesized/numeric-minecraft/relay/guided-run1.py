from fractions import Fraction

POGO = ("pogo_sticks_to_make",)
TABLE = "crafting_table"
MIRRORED = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}


def ceil_div(a, b):
    """Exact ceiling of a / b, as an integer."""
    return int(-((-a) // b))


def pogos_needed(goal, values):
    """The number of pogo sticks that must be crafted to reach the goal."""
    start = values.get(POGO, 0)
    bounds = []
    pending = list(goal)
    while pending:
        condition = pending.pop()
        op = condition[0]
        if op == "and":
            pending.extend(condition[1:])
        elif op in MIRRORED:
            left, right = condition[1], condition[2]
            if right == POGO:
                left, right, op = right, left, MIRRORED[op]
            if left != POGO or isinstance(right, tuple):
                continue
            gap = start - Fraction(right)
            if op in ("=", "<="):
                bounds.append(ceil_div(gap, 1))
            elif op == "<":
                bounds.append(int(gap // 1) + 1)
            else:
                bounds.append(0)
    if bounds:
        return max(bounds)
    return ceil_div(start, 1) if goal else 0


def generate_solution(objects, init, goal, values):
    # Step 1: the tracked state.
    plan = []
    pos = next((f[1] for f in init if f[0] == "position"), None)
    trees = {f[1] for f in init if f[0] == "tree_cell"}
    tree_stack = sorted(trees, reverse=True)
    logs = values.get(("count_log_in_inventory",), 0)
    planks = values.get(("count_planks_in_inventory",), 0)
    sticks = values.get(("count_stick_in_inventory",), 0)
    sacks = values.get(("count_sack_polyisoprene_pellets_in_inventory",), 0)
    taps = values.get(("count_tree_tap_in_inventory",), 0)
    n = pogos_needed(goal, values)
    if n <= 0:
        return []

    # Step 2: procedures.
    def go_to(target):
        nonlocal pos
        if pos != target:
            plan.append(f"(tp_to {pos} {target})")
            pos = target

    def go_to_tree():
        if pos in trees:
            return
        if not trees:
            raise ValueError("The task is unsolvable: there are too few trees.")
        while tree_stack[-1] not in trees:
            tree_stack.pop()
        go_to(tree_stack[-1])

    def obtain(want_planks, want_sticks):
        nonlocal logs, planks, sticks
        stick_crafts = max(0, ceil_div(want_sticks - sticks, 4))
        plank_crafts = max(0, ceil_div(want_planks + 2 * stick_crafts - planks, 4))
        while plank_crafts > 0 and logs < plank_crafts:
            go_to_tree()
            plan.append(f"(break {pos})")
            trees.remove(pos)
            logs += 1
        plan.extend(["(craft_plank)"] * plank_crafts)
        logs -= plank_crafts
        planks += 4 * plank_crafts
        plan.extend(["(craft_stick)"] * stick_crafts)
        planks -= 2 * stick_crafts
        sticks += 4 * stick_crafts

    # Step 3: craft one tree tap if it is needed.
    if sacks < n and taps < 1:
        obtain(5, 1)
        go_to(TABLE)
        plan.append("(craft_tree_tap)")
        planks -= 5
        sticks -= 1
        taps += 1

    # Step 4: collect all missing sacks from one standing tree.
    if sacks < n:
        go_to_tree()
        while sacks < n:
            plan.append(f"(place_tree_tap {pos})")
            sacks += 1

    # Step 5: planks and sticks for all pogo sticks.
    obtain(2 * n, 4 * n)

    # Step 6: craft the pogo sticks.
    go_to(TABLE)
    plan.extend(["(craft_wooden_pogo)"] * n)

    return plan
