"""Logistics tasks with `size` packages. Every city has one airport and at least one truck."""

import random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 53

# Published tasks name their packages, trucks, airplanes, cities and locations in several ways.
STEMS = [
    ("p", "t", "a", "c", "l"),
    ("package", "truck", "plane", "city", "city"),
    ("obj", "tru", "apn", "cit", "pos"),
]


def generate(size: int, rng: random.Random) -> Problem:
    package_stem, truck_stem, plane_stem, city_stem, place_stem = rng.choice(STEMS)
    widest = rng.randint(1, min(size + 3, 12))
    narrowest = rng.choice([1, widest])
    cities = {
        f"{city_stem}{c}": [f"{place_stem}{c}-{n}" for n in range(rng.randint(narrowest, widest))]
        for c in range(rng.randint(1, size + 2))
    }
    places = [place for city in cities.values() for place in city]
    airports = [rng.choice(city) for city in cities.values()]

    garages = [rng.choice(city) for city in cities.values()]
    if rng.random() > 0.4:
        garages += [rng.choice(places) for _ in range(rng.randint(1, len(cities) + size + 2))]
        rng.shuffle(garages)
    trucks = {f"{truck_stem}{n}": place for n, place in enumerate(garages)}
    planes = {
        f"{plane_stem}{n}": rng.choice(airports) for n in range(rng.randint(1, 3 + size // 4))
    }
    packages = {f"{package_stem}{n}": rng.choice(places) for n in range(size)}

    wanted = list(packages)
    if rng.random() > 0.7:
        rng.shuffle(wanted)
        wanted = wanted[: rng.randint(1, size)]
    goal = [("at", package, rng.choice(places)) for package in wanted]

    init = [
        *(("city", city) for city in cities),
        *(("location", place) for place in places),
        *(("airport", place) for place in airports),
        *(("in-city", place, city) for city in cities for place in cities[city]),
        *(("truck", truck) for truck in trucks),
        *(("airplane", plane) for plane in planes),
        *(("obj", package) for package in packages),
        *(("at", thing, place) for thing, place in (trucks | planes | packages).items()),
    ]
    objects = [*cities, *places, *trucks, *planes, *packages]
    return build_problem("logistics-strips", objects, init, goal)
