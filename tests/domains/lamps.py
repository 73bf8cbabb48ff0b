"""A tiny domain of lamps to switch on, written into folders of any layout."""

from pytest_genplan.domains.catalog import find_domain

DOMAIN = """\
; Switch on some lamps.
; A second line.
(define (domain lamps)
  (:requirements :strips :typing)
  (:types lamp socket)
  (:constants mains - socket)
  (:predicates (off ?lamp - lamp) (on ?lamp - lamp) (live ?socket - socket))
  (:action switch
    :parameters (?lamp - lamp)
    :precondition (and (off ?lamp) (live mains))
    :effect (and (on ?lamp) (not (off ?lamp)))))
"""

GENERATOR = """\
from pytest_genplan import build_problem

LARGEST = 30


def generate(size, rng):
    lamps = [f"lamp{n}" for n in range(rng.randint((size + 1) // 2, size))]
    init = [("live", "mains"), *((rng.choice(["off", "off", "off", "on"]), x) for x in lamps)]
    return build_problem("lamps", dict.fromkeys(lamps, "lamp"), init, [("on", x) for x in lamps])
"""


def task_text(count):
    lamps = [f"lamp{n}" for n in range(count)]
    return f"""(define (problem some-lamps) (:domain lamps)
      (:objects {" ".join(lamps)} - lamp)
      (:init (live mains) {" ".join(f"(off {lamp})" for lamp in lamps)})
      (:goal (and {" ".join(f"(on {lamp})" for lamp in lamps)})))"""


def plan_text(count):
    return "".join(f"(switch lamp{n})\n" for n in range(count))


def write_lamps(folder, files=None):
    return write_files(folder, {"domain.pddl": DOMAIN, **(files or {})})


def write_files(folder, files):
    """`files` maps relative paths to texts; a number stands for the task with that many lamps."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(task_text(content) if isinstance(content, int) else content)
    return folder


def open_lamps(project, files=None):
    return find_domain(str(write_lamps(project / "lamps", files)), project)
