"""A user's project with the lamps domain, whose tasks p1 to p4 have one to four lamps."""

import re
import shlex
from textwrap import dedent, indent

# pytester forgets what a run imports; imported here, it is loaded once and its classes stay.
import pytest_genplan.testing.session  # noqa: F401
from pytest_genplan.evaluation.program import Program
from pytest_genplan.reporting.report import Report
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.store.provenance import Provenance, Score, save_program
from tests.domains.lamps import write_lamps

FAILS_ON_4 = "if len(lamps) == 4: return []"
FAILS_FROM_3 = "if len(lamps) >= 3: return []"
LOOPS_ON_2 = "while len(lamps) == 2: pass"
DEPENDS_ON_ORDER = "if lamps[0] == 'lamp3': return []"


def source(fault=""):
    return (
        "def generate_solution(objects, init, goal):\n"
        "    lamps = [fact[1] for fact in init if fact[0] == 'off']\n"
        f"{indent(dedent(fault), '    ')}\n"
        "    return [f'(switch {lamp})' for lamp in lamps]\n"
    )


class Project:
    def __init__(self, pytester):
        self.pytester = pytester
        self.path = pytester.path
        self.lamps = write_lamps(self.path / "lamps", {f"p{n}.pddl": n for n in range(1, 5)})
        self.write()

    def write(self, fault="", name="prog.py"):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source(fault))
        return path

    def store(self, fault="", *, run=1, model="m", configuration="f3-6", seen=(), root=None):
        """Put a program with a provenance where synthesis would."""
        path = (root or self.path) / "synthesized/lamps" / model / f"{configuration}-run{run}.py"
        program, score = Program(source(fault)), Score(6, 6)
        made = Provenance(
            "lamps", model, configuration, run, program.digest, score, score, seen, 70, 30, ()
        )
        save_program(path, program, "Switch them on.", made)
        return path

    def pytest(self, *arguments):
        return self.pytester.runpytest("-p", "no:hypothesispytest", "-p", "no:anyio", *arguments)

    def run(self, *arguments, program="prog.py", domain="lamps"):
        """With two shuffles unless the arguments say otherwise, and with a JSON report."""
        fixed = [f"--genplan-domain={domain}", "--genplan-shuffles=2", "--genplan-json=out.json"]
        if program:
            fixed.append(f"--genplan-program={program}")
        return self.pytest(*fixed, *arguments)

    def rerun(self, result):
        command = re.search(r"^rerun: pytest (.*)$", result.stdout.str(), re.MULTILINE)[1]
        return self.pytest(*shlex.split(command))

    @property
    def report(self):
        return Report.read(self.path / "out.json")

    @property
    def coverage(self):
        (score,) = score_programs(self.report)
        return score.coverage().solved, score.coverage().total

    @property
    def outcomes(self):
        return {(case.task, case.shuffle): case.outcome for case in self.report.cases}


def collected(result):
    return [line for line in result.outlines if "::" in line]
