import runpy

import coverage
import pytest

from pytest_genplan.evaluation.program import Program
from tests.evaluation import lamps

SOURCE = """\
import contextlib


class Panel:
    def __init__(self, goal):
        self.lamps = sorted(lamp for _, lamp in goal)

    def steps(self):
        for lamp in self.lamps:
            if lamp == "z":
                continue
            yield f"(switch-on {lamp})"
        yield from ()


def generate_solution(objects, init, goal):
    with contextlib.suppress(KeyError):
        {}["missing"]
    try:
        plan = [step for step in Panel(goal).steps()]
    except ValueError:
        plan = []
    finally:
        plan.sort(key=lambda step: step)
    while not plan:
        plan = None
    return plan
"""


def test_arcs_are_those_that_coverage_itself_measures(evaluator, tmp_path):
    path = tmp_path / "program.py"
    path.write_text(SOURCE)
    reference = coverage.Coverage(data_file=None, branch=True, config_file=False, include=str(path))
    reference.set_option("run:core", "ctrace")
    with reference.collect():
        runpy.run_path(str(path))["generate_solution"]((), (), {("on", "a"), ("on", "b")})
    arcs = evaluator.arcs(Program(SOURCE), lamps.task(), 0)
    assert arcs == set(reference.get_data().arcs(str(path)))

    ours = coverage.Coverage(data_file=None, branch=True, config_file=False)
    ours.get_data().add_arcs({str(path): arcs})
    assert ours.analysis2(str(path))[3] == [11, 21, 22, 26]


@pytest.mark.parametrize("ending", ["raise KeyError", "time.sleep(60)", "os.abort()"])
def test_arcs_survive_any_ending(evaluator, ending):
    program = lamps.program(f"if goal:\n    {ending}\nreturn []", "import os, time\n")
    arcs = evaluator.arcs(program, lamps.task(), 0, seconds=0.5)
    assert {(-2, 3), (3, 4)} <= arcs
    assert not any(5 in arc for arc in arcs)
