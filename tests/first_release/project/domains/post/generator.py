from pytest_genplan import build_problem

LARGEST = 6


def generate(size, rng):
    houses = [f"h{n}" for n in range(rng.randint(1, size))]
    parcels = [f"p{n}" for n in range(size)]
    init = [("shut", house) for house in houses if rng.randint(0, 1)]
    for parcel in parcels:
        init += [(rng.choice(["loose", "packed"]), parcel), ("addressed", parcel, rng.choice(houses))]
    goal = [("delivered", parcel) for parcel in parcels] + [("not", ("loose", "p0"))]
    objects = dict.fromkeys(houses, "house") | dict.fromkeys(parcels, "parcel")
    return build_problem("post", objects, init, goal)
