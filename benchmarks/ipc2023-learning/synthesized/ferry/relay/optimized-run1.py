from collections import defaultdict


def delivery_order(ferry, pending, position, target):
    """Order the deliveries so that few empty sailings are needed."""
    hub = object()
    edges = defaultdict(list)
    balance = defaultdict(int)

    for car in pending:
        edges[position[car]].append((target[car], car))
        balance[position[car]] += 1
        balance[target[car]] -= 1
    balance[ferry] -= 1

    for loc, amount in balance.items():
        if amount > 0:
            edges[hub].extend([(loc, None)] * amount)
        elif amount < 0:
            edges[loc].extend([(hub, None)] * (-amount))

    order = []
    for start in [ferry] + [position[car] for car in pending]:
        stack = [(start, None)]
        chain = []
        while stack:
            node, car = stack[-1]
            if edges[node]:
                stack.append(edges[node].pop())
            else:
                stack.pop()
                if car is not None:
                    chain.append(car)
        order.extend(reversed(chain))
    return order


def generate_solution(objects, init, goal):
    plan = []
    ferry = None
    carried = None
    position = {}
    target = {}

    for fact in init:
        if fact[0] == "at-ferry":
            ferry = fact[1]
        elif fact[0] == "at":
            position[fact[1]] = fact[2]
        elif fact[0] == "on":
            carried = fact[1]

    for fact in goal:
        if fact[0] == "at":
            target[fact[1]] = fact[2]

    # Sorted only to make the result reproducible.
    pending = sorted(
        car for car in target
        if car in position and position[car] != target[car]
    )

    def sail_to(destination):
        nonlocal ferry
        if ferry != destination:
            plan.append(f"(sail {ferry} {destination})")
            ferry = destination

    if carried is not None:
        if carried in target:
            sail_to(target[carried])
            plan.append(f"(debark {carried} {ferry})")
        elif pending:
            plan.append(f"(debark {carried} {ferry})")

    if not pending:
        return plan

    for car in delivery_order(ferry, pending, position, target):
        sail_to(position[car])
        plan.append(f"(board {car} {ferry})")
        sail_to(target[car])
        plan.append(f"(debark {car} {ferry})")

    return plan
