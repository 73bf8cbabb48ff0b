"""Time `genplan validate` on a 120,000-step plan for a 5 MB task. Exits 1 if it misses a target."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PARCELS = 30_000  # each at a place of its own, and worth four steps
TARGET_SECONDS = 5
TARGET_MB = 1000

DOMAIN = """(define (domain courier)
  (:types parcel place)
  (:predicates (van-at ?l - place) (road ?a ?b - place) (at ?p - parcel ?l - place)
               (loaded ?p - parcel))
  (:action drive :parameters (?a ?b - place)
    :precondition (and (van-at ?a) (road ?a ?b)) :effect (and (not (van-at ?a)) (van-at ?b)))
  (:action load :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (at ?p ?l)) :effect (and (not (at ?p ?l)) (loaded ?p)))
  (:action unload :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (loaded ?p)) :effect (and (not (loaded ?p)) (at ?p ?l))))
"""


def task_text() -> str:
    """A ring of places around a depot, with one parcel at each place."""
    parcels = " ".join(f"parcel{n}" for n in range(PARCELS))
    places = " ".join(f"place{n}" for n in range(PARCELS))
    init = "".join(
        f"    (at parcel{n} place{n}) (road depot place{n}) (road place{n} depot)\n"
        f"    (road place{n} place{(n + 1) % PARCELS}) (road place{(n + 1) % PARCELS} place{n})\n"
        for n in range(PARCELS)
    )
    goal = "".join(f"    (at parcel{n} depot)\n" for n in range(PARCELS))
    return (
        "(define (problem long) (:domain courier)\n"
        f"  (:objects {parcels} - parcel depot {places} - place)\n"
        f"  (:init (van-at depot)\n{init})\n  (:goal (and\n{goal})))\n"
    )


def plan_text() -> str:
    return "".join(
        f"(drive depot place{n})\n(load parcel{n} place{n})\n"
        f"(drive place{n} depot)\n(unload parcel{n} depot)\n"
        for n in range(PARCELS)
    )


def main() -> int:
    texts = {"domain.pddl": DOMAIN, "task.pddl": task_text(), "long.plan": plan_text()}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in texts.items():
            (Path(folder) / name).write_text(text)
        command = [str(Path(sys.executable).with_name("genplan")), "validate", *texts]
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True)
        seconds = time.perf_counter() - start
    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
    print(f"task:   {len(texts['task.pddl']) / 1e6:.1f} MB")
    print(f"time:   {seconds:.2f} s (target: under {TARGET_SECONDS} s)")
    print(f"memory: {megabytes:.0f} MB (target: under {TARGET_MB} MB)")
    return int(seconds >= TARGET_SECONDS or megabytes >= TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
