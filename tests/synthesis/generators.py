"""A folder without a generator, and what a scripted model writes for it."""

import shutil

from tests.synthesis.scripted import ROOT

GOOD = """\
def generate(size, rng):
    rooms = [f"room{n}" for n in range(rng.randint(3, 3 + size))]
    balls = [f"ball{n}" for n in range(size + 1)]
    trips = {ball: rng.sample(rooms, 2) for ball in balls}
    here = rng.choice(rooms)
    init = [f"(at-robby {here})", *(f"(room {room})" for room in rooms)]
    init += [f"(gripper gripper{n}) (free gripper{n})" for n in range(2)]
    goal, plan = [], []
    for ball, (start, end) in trips.items():
        init.append(f"(ball {ball}) (at {ball} {start})")
        goal.append(f"(at {ball} {end})")
        plan += [f"(move {here} {start})", f"(pick {ball} {start} gripper0)"]
        plan += [f"(move {start} {end})", f"(drop {ball} {end} gripper0)"]
        here = end
    # LAST
    return f'''(define (problem made) (:domain gripper-strips)
      (:objects gripper0 gripper1 {" ".join(rooms + balls)})
      (:init {" ".join(init)}) (:goal (and {" ".join(goal)})))''', plan
"""


def that(statement, *, first=False):
    """The good generator with one more statement, before it returns or as its `first`."""
    if first:
        return GOOD.replace("    rooms = ", f"    {statement}\n    rooms = ", 1)
    return GOOD.replace("# LAST", statement)


def without_generator(project, name="mine", like="gripper"):
    folder = project / "domains" / name
    shutil.copytree(
        ROOT / "domains" / like / "debug", folder, ignore=shutil.ignore_patterns("*.plan")
    )
    shutil.copy(ROOT / "domains" / like / "domain.pddl", folder)
    return folder
