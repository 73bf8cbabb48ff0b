"""Transport tasks with `size + 1` locations in one to three cities.

Solvable because the roads run both ways and connect all locations, and every truck has room.
"""

from itertools import combinations, pairwise
from random import Random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 65


def generate(size: int, rng: Random) -> Problem:
    cities = _cities(size + 1, rng)
    locations = [location for city in cities for location in city]
    roads = [road for city in cities for road in _streets(city, rng)]
    roads += [(rng.choice(one), rng.choice(other)) for one, other in combinations(cities, 2)]
    trucks = [f"truck-{n + 1}" for n in range(rng.randint(1, 3 + size // 15))]
    packages = [f"package-{n + 1}" for n in range(rng.randint(1 + size // 12, 3 + size // 2))]
    most_room = rng.randint(1, 12) if rng.random() > 0.8 else 4
    numbers = [f"capacity-{n}" for n in range(most_room + 1)]

    init = [("capacity-predecessor", less, more) for less, more in pairwise(numbers)]
    for here, there in roads:
        init += [("road", here, there), ("road", there, here)]
    for truck in trucks:
        init += [("at", truck, rng.choice(locations)), ("capacity", truck, rng.choice(numbers[1:]))]

    # In some tasks, a few packages have arrived already or have no destination.
    idle_share = 0.25 if rng.random() > 0.7 else 0
    goal = []
    for package in packages:
        origin, destination = rng.sample(locations, 2)
        init.append(("at", package, origin))
        if rng.random() <= 1 - idle_share:
            goal.append(("at", package, destination))
        elif not goal or rng.random() < 0.6:
            goal.append(("at", package, origin))

    objects = (
        dict.fromkeys(locations, "location")
        | dict.fromkeys(trucks, "vehicle")
        | dict.fromkeys(packages, "package")
        | dict.fromkeys(numbers, "capacity-number")
    )
    return build_problem("transport", objects, init, goal)


def _cities(locations: int, rng: Random) -> list[list[str]]:
    count = rng.randint(1, min(3, locations // 2))
    if count == 1:
        return [[f"city-loc-{n + 1}" for n in range(locations)]]
    return [
        [f"city-{city + 1}-loc-{n // count + 1}" for n in range(city, locations, count)]
        for city in range(count)
    ]


def _streets(city: list[str], rng: Random) -> list[tuple[str, str]]:
    """Join each location to a few of those just before it: a line, a tree or a mesh."""
    order = rng.sample(city, len(city))
    window, density = rng.randint(1, max(3, len(city) // 2)), rng.randint(1, 4)
    streets = []
    for index, here in enumerate(order[1:], start=1):
        nearby = order[max(0, index - window) : index]
        count = rng.randint(1, min(density, len(nearby)))
        streets += [(here, there) for there in rng.sample(nearby, count)]
    return streets
