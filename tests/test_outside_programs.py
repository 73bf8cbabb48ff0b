"""On published tasks, programs can use a quantified goal and the costs of actions."""

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.report import Report
from tests.domains.bundled import THOROUGH, correct_program

# The program's search finds no plan for these. Fast Downward proves the same for seven of them,
# and decides none of the others within 25 seconds.
WITHOUT_A_PLAN = {
    *("f10-2", "f16-4", "f17-1", "f20-3", "f21-3", "f21-4"),
    *("f24-1", "f25-2", "f27-2", "f28-4", "f30-2"),
}


def cases(pytester, folder, source, tasks):
    (pytester.path / "program.py").write_text(source)
    pytester.runpytest_subprocess(
        f"--genplan-domain={folder}",
        *(f"--genplan-tasks={task}" for task in tasks),
        *("--genplan-program=program.py", "--genplan-shuffles=1", "--genplan-seed=0"),
        "--genplan-json=report.json",
    )
    return {case.task: case for case in Report.read(pytester.path / "report.json").cases}


def test_a_program_solves_each_miconic_fulladl_task_that_has_a_plan(pytester, outside_benchmarks):
    folder = outside_benchmarks / "competitions/miconic-fulladl"
    tasks = sorted(folder.glob("f*.pddl" if THOROUGH else "f[123]0-[12].pddl"))
    found = cases(pytester, folder, correct_program("miconic_fulladl").source, tasks)

    assert len(found) == (150 if THOROUGH else 6)
    for name, case in found.items():
        if name in WITHOUT_A_PLAN:
            assert "ValueError: the task has no plan" in case.message, name
        else:
            assert case.outcome is Outcome.SOLVED, name


def test_values_make_the_plans_for_elevators_cheaper(pytester, outside_benchmarks):
    folder = outside_benchmarks / "competitions/elevators-sat08-strips"
    tasks = sorted(folder.glob("p*.pddl"))[:: 1 if THOROUGH else 6]
    informed = correct_program("elevators").source
    blind = informed.replace("goal, values):", "goal):\n    values = {}")

    def total_cost(source):
        found = cases(pytester, folder, source, tasks).values()
        assert [case.outcome for case in found] == [Outcome.SOLVED] * len(tasks)
        return sum(case.cost for case in found)

    assert total_cost(informed) < 0.9 * total_cost(blind)
