from collections import defaultdict


def generate_solution(objects, init, goal):
    # 1. Read the task.
    plan = []
    needed = {
        fact[1]
        for fact in goal
        if fact[0] in ("packed", "nothing-above") and fact not in init
    }
    if not needed:
        return plan

    lighter = defaultdict(set)
    candidates = set(needed)
    for fact in init:
        if fact[0] == "heavier":
            if fact[1] != fact[2]:
                lighter[fact[1]].add(fact[2])
        elif fact[0] == "unpacked" and fact not in goal:
            candidates.add(fact[1])

    # 2. Order the candidates from heaviest to lightest.
    # The score is 2 * COUNT, plus 1 if not needed, so needed things win ties.
    remaining = {x: 0 if x in needed else 1 for x in sorted(candidates)}
    for x in candidates:
        for y in lighter[x]:
            if y in remaining:
                remaining[y] += 2

    order = []
    while remaining:
        x = min(remaining, key=remaining.get)
        order.append(x)
        del remaining[x]
        for y in lighter[x]:
            if y in remaining:
                remaining[y] -= 2

    pos = {x: i for i, x in enumerate(order)}
    targets = [x for x in order if x in needed]

    # 3. Establish the top of the stack.
    if ("box-empty",) in init:
        top = targets.pop(0)
        plan.append(f"(pack-first {top})")
    else:
        tops = [
            x
            for x in sorted(objects)
            if ("packed", x) in init and ("nothing-above", x) in init
        ]
        if not tops:
            return plan
        top = max(tops, key=lambda x: len(lighter[x]))

    # 4. Stack the targets, with linking things where necessary.
    for target in targets:
        while target not in lighter[top]:
            links = [
                y
                for y in lighter[top]
                if y in candidates and y not in needed and pos[y] < pos[target]
            ]
            if not links:
                return plan
            direct = [y for y in links if target in lighter[y]]
            link = min(direct or links, key=pos.get)
            plan.append(f"(stack {top} {link})")
            candidates.remove(link)
            top = link
        plan.append(f"(stack {top} {target})")
        top = target

    # 5. Return the plan.
    return plan
