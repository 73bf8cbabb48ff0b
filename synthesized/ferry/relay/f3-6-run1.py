from collections import defaultdict


def generate_solution(objects, init, goal):
    # Step 1: read the initial state and the goal.
    plan = []
    ferry = None
    aboard = None
    position = {}
    for fact in init:
        if fact[0] == "at-ferry":
            ferry = fact[1]
        elif fact[0] == "on":
            aboard = fact[1]
        elif fact[0] == "at":
            position[fact[1]] = fact[2]

    destination = {}
    final_port = None
    final_car = None
    for fact in goal:
        if fact[0] == "at":
            destination[fact[1]] = fact[2]
        elif fact[0] == "at-ferry":
            final_port = fact[1]
        elif fact[0] == "on":
            final_car = fact[1]

    # Pending cars, grouped by port. Only ports with pending cars are keys.
    waiting = {}
    # Pending departures minus pending arrivals, for each port.
    surplus = defaultdict(int)
    for car in sorted(destination):
        if car in position and position[car] != destination[car]:
            waiting.setdefault(position[car], []).append(car)
            surplus[position[car]] += 1
            surplus[destination[car]] -= 1

    # Step 2: procedures.
    def sail_to(port):
        nonlocal ferry
        if ferry != port:
            plan.append(f"(sail {ferry} {port})")
            ferry = port

    def board(vehicle):
        nonlocal aboard
        plan.append(f"(board {vehicle} {ferry})")
        aboard = vehicle
        del position[vehicle]

    def debark():
        nonlocal aboard
        plan.append(f"(debark {aboard} {ferry})")
        position[aboard] = ferry
        aboard = None

    # Step 3: deal with a car that is aboard at the start.
    if aboard is not None:
        if aboard in destination:
            sail_to(destination[aboard])
            debark()
        elif (
            waiting
            or ("empty-ferry",) in goal
            or (final_car is not None and final_car != aboard)
        ):
            debark()

    # Step 4: deliver the pending cars.
    while waiting:
        if ferry in waiting:
            source = ferry
        else:
            source = max(waiting, key=surplus.__getitem__)
        car = waiting[source].pop()
        if not waiting[source]:
            del waiting[source]
        target = destination[car]

        sail_to(source)
        board(car)
        sail_to(target)
        debark()

        surplus[source] -= 1
        surplus[target] += 1

    # Step 5: board the car that must end aboard.
    if final_car is not None and aboard != final_car:
        sail_to(position[final_car])
        board(final_car)

    # Step 6: sail to the ferry's final port.
    if final_port is not None:
        sail_to(final_port)

    return plan
