"""Bug: it takes an empty plan for a failure, though the goal may hold already."""


def generate_solution(objects, init, goal):
    at = {fact[1]: fact[2] for fact in init if fact[0] == "at"}
    city = {fact[1]: fact[2] for fact in init if fact[0] == "in-city"}
    airport = {city[fact[1]]: fact[1] for fact in init if fact[0] == "airport"}
    trucks = {city[at[fact[1]]]: fact[1] for fact in init if fact[0] == "truck"}
    plane = next(fact[1] for fact in init if fact[0] == "airplane")
    plan = []

    def move(vehicle, there):
        if at[vehicle] == there:
            return
        if vehicle == plane:
            plan.append(f"(fly-airplane {vehicle} {at[vehicle]} {there})")
        else:
            plan.append(f"(drive-truck {vehicle} {at[vehicle]} {there} {city[there]})")
        at[vehicle] = there

    def carry(package, vehicle, there):
        if at[package] == there:
            return
        kind = "airplane" if vehicle == plane else "truck"
        move(vehicle, at[package])
        plan.append(f"(load-{kind} {package} {vehicle} {at[package]})")
        move(vehicle, there)
        plan.append(f"(unload-{kind} {package} {vehicle} {there})")
        at[package] = there

    for _, package, destination in goal:
        first, last = city[at[package]], city[destination]
        if first != last:
            carry(package, trucks[first], airport[first])
            carry(package, plane, airport[last])
        carry(package, trucks[last], destination)
    return plan or None
