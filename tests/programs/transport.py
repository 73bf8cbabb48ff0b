"""Carry the packages one at a time along shortest roads, each with the nearest truck."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    def pairs(facts, predicate):
        return sorted(fact[1:] for fact in facts if fact[0] == predicate)

    position = dict(pairs(init, "at"))
    room = dict(pairs(init, "capacity"))
    one_less = {more: less for less, more in pairs(init, "capacity-predecessor")}
    roads_into = defaultdict(list)
    for here, there in pairs(init, "road"):
        roads_into[there].append(here)
    plan = []

    def ways_to(destination):
        """Map each location, nearest first, to the next one on its way."""
        onward = {destination: None}
        queue = [destination]
        for there in queue:
            for here in roads_into[there]:
                if here not in onward:
                    onward[here] = there
                    queue.append(here)
        return onward

    def drive(truck, onward):
        while (there := onward[position[truck]]) is not None:
            plan.append(f"(drive {truck} {position[truck]} {there})")
            position[truck] = there

    for package, destination in pairs(goal, "at"):
        origin = position[package]
        if origin == destination:
            continue
        onward = ways_to(origin)
        truck_at = {position[truck]: truck for truck in room}
        truck = next(truck_at[location] for location in onward if location in truck_at)
        numbers = f"{one_less[room[truck]]} {room[truck]}"
        drive(truck, onward)
        plan.append(f"(pick-up {truck} {origin} {package} {numbers})")
        drive(truck, ways_to(destination))
        plan.append(f"(drop {truck} {destination} {package} {numbers})")
    return plan
