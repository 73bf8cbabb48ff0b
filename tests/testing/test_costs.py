"""Quality against bounds, and the gate on costs, through real runs."""

import csv
import json
from pathlib import Path

import pytest

from pytest_genplan.cli import main
from tests.domains.lamps import DOMAIN, plan_text, task_text, write_files
from tests.testing.project import FAILS_ON_4

UPDATE = "--genplan-update"
BOUNDS = "--genplan-bounds=bounds.json"
# Waiting is of no use, and costs 2 where a task counts costs.
COSTLY = DOMAIN.replace(
    "(:action switch",
    """(:functions (total-cost))
    (:action wait :parameters () :precondition (and) :effect (increase (total-cost) 2))
    (:action switch""",
).replace("(not (off ?lamp))", "(not (off ?lamp)) (increase (total-cost) 10)")


def padded(waits):
    return f"return ['(wait)'] * ({waits}) + [f'(switch {{lamp}})' for lamp in lamps]"


BY_ORDER = padded("int(lamps[0][-1])")


def gate(percent):
    return f"--genplan-max-cost-increase={percent}"


def with_metric(count, metric):
    return f"{task_text(count)[:-1]} (:metric {metric}))"


@pytest.fixture
def project(project):
    (project.lamps / "domain.pddl").write_text(COSTLY)
    write_bounds({f"lamps/p{n}.pddl": n for n in range(1, 5)})
    return project


@pytest.fixture
def genplan(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main(arguments)
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


def write_bounds(content, name="bounds.json"):
    Path(name).write_text(json.dumps(content))


def quality(name="out.json"):
    (row,) = json.loads(Path(name).read_text())["coverage"]
    return row.get("quality")


def edit_expected(change):
    content = json.loads(Path("prog.expected.json").read_text())
    change(content["results"][0])
    Path("prog.expected.json").write_text(json.dumps(content))


def test_padded_plans_lose_quality_fail_the_gate_and_show_in_a_comparison(project, genplan):
    assert project.run(UPDATE, BOUNDS, "--genplan-json=good.json").ret == 0
    assert quality("good.json") == 4

    project.write(padded("{3: 3, 4: 1}.get(len(lamps), 0)"))
    result = project.run(BOUNDS, gate(25), "-q")
    assert quality() == pytest.approx(1 + 1 + 3 / 6 + 4 / 5)
    assert result.ret == 1
    result.stdout.fnmatch_lines(
        [
            f"prog.py on lamps: the cost of 1 task rose beyond {gate(25)}: p3 (3 to 6, +100.0%)",
            "prog.py on lamps: the cost of 1 task rose: p4 (4 to 5, +25.0%)",
            "lamps * prog.py * 3.30 * 4 * 82.5% *",
            "Bounds of lamps: bounds.json (4).",
        ]
    )
    _, annotations = genplan("report", "out.json", "--format=github")
    assert "::error file=prog.py,title=Cost rose beyond the limit on 1 task" in annotations
    assert "::warning file=prog.py,title=Cost rose on 1 task in lamps::prog.py%0Ap4" in annotations
    assert "cost rose beyond the limit 1 p3" in genplan("report", "out.json")[1]

    status, out = genplan("compare", "good.json", "out.json")
    assert status == 0
    assert "p3 dearer 3 6 +100.0%" in out
    assert "4.00 3.30" in out


def test_a_rise_is_reported_without_a_gate_and_accepted_by_an_update(project):
    project.run(UPDATE)
    project.write(padded(1))
    for arguments in (["-q", "--no-summary"], [UPDATE, gate(0)]):
        result = project.run(*arguments)
        assert result.ret == 0
        result.stdout.fnmatch_lines(["*the cost of 4 tasks rose: p1 (1 to 2, +100.0%), p2*"])
    project.run(gate(0)).stdout.fnmatch_lines([f"{gate(0)} holds for 4 tasks"])
    project.write()
    project.run(gate(0)).stdout.fnmatch_lines(["*4 tasks fell: p1 (2 to 1, -50.0%)*"])


@pytest.mark.parametrize(
    "arguments",
    [
        ["-kp2 and shuffle1"],
        ["--genplan-shard=2/2"],
        ["--genplan-fail-under=50"],
        ["--genplan-seed=5"],
        ["--no-summary", "-n1"],
    ],
)
def test_the_gate_holds_in_every_kind_of_run(project, arguments):
    project.run(UPDATE)
    project.write(padded("len(lamps) == 2"))
    result = project.run(gate(49), *arguments)
    assert result.ret == 1
    result.stdout.fnmatch_lines([f"*rose beyond {gate(49)}: p2 (2 to 3, +50.0%)"])


def test_the_order_alone_does_not_trip_the_gate(project):
    project.write(BY_ORDER)
    project.run(UPDATE, "--genplan-shuffles=1", "-kp4", "--genplan-seed=1")
    more = gate(0), "--genplan-shuffles=12", "-kp4", "--genplan-seed=1"
    result = project.run(*more)
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*rose with the same program: p4 (* to 7, *"])

    project.write(f"{BY_ORDER}  # An edit that changes nothing.")
    result = project.run(*more)
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*rose, perhaps only by order: p4 (* to 7, *"])


def test_under_another_python_a_changed_program_may_wobble_but_not_grow(project):
    project.write(BY_ORDER)
    arguments = gate(0), "--genplan-shuffles=12", "-kp4"
    project.run(UPDATE, *arguments)
    project.write(padded("int(lamps[0][-1]) + 1"))
    assert project.run(*arguments).ret == 1
    edit_expected(lambda section: section.update(python="3.99"))
    assert project.run(*arguments).ret == 0
    project.write(padded("int(lamps[0][-1]) + 7"))
    assert project.run(*arguments).ret == 1


def test_a_task_whose_shuffles_agreed_by_luck_may_wobble_as_the_others_did(project):
    project.run(UPDATE)
    edit_expected(lambda section: section.update(spreads=dict.fromkeys([*section["costs"]][1:], 1)))
    for waits, status in ((1, 0), (2, 1)):
        project.write(padded(waits))
        assert project.run(gate(0), "-kp1", "--genplan-seed=1").ret == status


def test_an_edited_helper_is_a_changed_program(project):
    Path("padding.py").write_text("WAITS = 0\n")
    project.write("import padding\n" + padded("padding.WAITS"))
    project.run(UPDATE, "--genplan-allow-import=padding")
    Path("padding.py").write_text("WAITS = 1\n")
    result = project.run(gate(10), "--genplan-allow-import=padding")
    result.assert_outcomes(passed=8)
    assert result.ret == 1


def test_results_without_costs_work_as_before_and_the_gate_says_so(project, genplan):
    project.run(UPDATE)
    edit_expected(lambda section: [section.pop(key) for key in ("costs", "program", "python")])
    project.write(padded(9))
    assert "stored" not in project.run().stdout.str()
    result = project.run(gate(0))
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*no cost is stored for 4 solved tasks*add --genplan-update"])
    for format in ("github", "markdown"):
        assert "no cost is stored" in genplan("report", "out.json", f"--format={format}")[1]


def test_bounds_come_from_files_and_valid_stored_plans_at_their_real_cost(project):
    tasks = {f"p{n}.pddl": with_metric(n, "minimize (total-cost)") for n in range(1, 6)}
    plans = {"p1.plan": f"(wait)\n{plan_text(1)}; cost = 1", "p2.plan": "", "p3.plan": plan_text(3)}
    write_files(project.lamps, tasks | plans)
    write_bounds({"p2.pddl": None, "p3.pddl": 40, "lamps/p4.pddl": 50, "amps/p5.pddl": 1})
    write_bounds({"lamps/p4.pddl": 45}, "more.json")
    write_bounds({"other/p1.pddl": 1}, "none.json")
    project.write(f"{FAILS_ON_4}\n{padded('5 * (len(lamps) == 3)')}")
    result = project.run(BOUNDS, "--genplan-bounds=more.json", "--genplan-bounds=none.json")
    assert {case.task: case.known_bound for case in project.report.cases} == {
        "p1": (12, "stored plan"),
        "p2": None,
        "p3": (30, "stored plan"),
        "p4": (45, "more.json"),
        "p5": None,
    }
    assert quality() == 1 + 30 / 40 + 0
    result.stdout.fnmatch_lines(
        [
            "*quality * tasks * % * beat bound * no bound",
            "lamps * 1.75 * 3 * 58.3% * 1 * 2",
            "Bounds of lamps: more.json (1), stored plan (2).",
            "warning: lamps: no bound from 1 invalid stored plan, of p2; p2: *",
            "warning: none.json matches no task of this run*",
        ]
    )


@pytest.mark.parametrize("best", [20, -20])
def test_a_maximized_metric_is_scored_by_its_gain(project, best):
    write_files(project.lamps, {"p1.pddl": with_metric(1, "maximize (total-cost)")})
    write_bounds({"p1.pddl": best})
    project.run(BOUNDS, "-kp1")
    assert quality() == 10 / 20


def test_a_cost_that_is_negated_and_maximized_is_scored_as_a_cost(project):
    write_files(project.lamps, {"p1.pddl": with_metric(1, "maximize (- (total-cost))")})
    write_bounds({"p1.pddl": 5})
    project.run(BOUNDS, "-kp1")
    assert quality() == 5 / 10


def test_bounds_survive_shards_and_junit_and_can_be_given_later(project, genplan):
    write_bounds({"lamps/p1.pddl": 1, "lamps/p3.pddl": 2})
    project.write(padded(1))
    project.run(BOUNDS, "--genplan-json=whole.json", "--genplan-csv=cases.csv", "--genplan-seed=0")
    for shard in "12":
        project.run(BOUNDS, f"--genplan-shard={shard}/2", f"--junitxml={shard}.xml")
    project.run("--genplan-seed=0")
    assert (quality("whole.json"), quality()) == (1, None)
    whole = genplan("report", "whole.json")
    assert "prog.py 1.00 2 50.0 0 2" in whole[1]
    assert genplan("report", "1.xml", "2.xml") == whole
    assert genplan("report", "out.json", "--bounds=bounds.json") == whole

    rows = list(csv.DictReader(Path("cases.csv").read_text().splitlines()))
    assert len(rows) == 8
    keys = "file", "shuffle", "outcome", "cost", "bound", "task_quality"
    assert [rows[5][key] for key in keys] == ["lamps/p3.pddl", "1", "solved", "4", "2", "0.5"]
    assert genplan("report", "whole.json", "--format=csv")[1].count("Cases,lamps,") == 8


def test_a_bad_file_of_bounds_stops_the_run_before_it_starts(project):
    write_bounds({"p1.pddl": "3"})
    result = project.run(BOUNDS)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*bounds.json: 'p1.pddl': expected a number or null, not \"3\""])
