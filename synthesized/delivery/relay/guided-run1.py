def arguments(facts, predicate):
    """The objects of which the unary predicate holds in the given facts."""
    return {fact[1] for fact in facts if fact[0] == predicate}


def generate_solution(objects, init, goal):
    # Step 1: initialise.
    plan = []
    current = min(arguments(init, "at"), default=None)
    safe = arguments(init, "safe")
    homes = arguments(init, "ishomebase")
    targets = arguments(goal, "satisfied") - arguments(init, "satisfied")
    carried = arguments(init, "carrying")
    goal_carried = arguments(goal, "carrying")
    hand = sorted(carried - goal_carried)
    stock = sorted(
        arguments(init, "unpacked") - arguments(goal, "unpacked") - goal_carried
    )
    to_fetch = sorted(goal_carried - carried)
    final = min(arguments(goal, "at"), default=None)
    missing = max(0, len(targets) - len(hand))

    # Step 2.
    def go(place):
        nonlocal current
        if current != place:
            plan.append(f"(move {current} {place})")
            current = place

    # Step 3.
    def serve(place):
        if not hand:  # Only in an unsolvable task.
            return
        go(place)
        plan.append(f"(deliver {hand.pop()} {place})")
        targets.discard(place)

    # Step 4: collect papers.
    if (missing > 0 or to_fetch) and homes:
        if current in homes:
            home = current
        elif homes & safe:
            home = min(homes & safe)
        elif homes & targets:
            home = min(homes & targets)
        elif final in homes:
            home = final
        else:
            home = min(homes)

        if home not in safe:
            if current in targets and current != home:
                serve(current)
            for place in sorted(targets - {home}):
                serve(place)

        go(home)
        for paper in stock[:missing]:
            plan.append(f"(pick-up {paper} {home})")
            hand.append(paper)
        for paper in to_fetch:
            plan.append(f"(pick-up {paper} {home})")

    # Step 5: serve the current location.
    if current in targets:
        serve(current)

    # Step 6: serve the safe targets.
    for place in sorted(targets & safe):
        if place != final:
            serve(place)

    # Step 7: serve the unsafe target or the final location.
    for place in sorted(targets):
        serve(place)

    # Step 8: go to the required final position.
    if final is not None:
        go(final)

    return plan
