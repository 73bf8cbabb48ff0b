"""Whatever a run leaves out, it says so, and it fails where something was expected."""

import json
import os
import shutil
import tempfile

import pytest

from pytest_genplan.reporting.formats import format_report
from pytest_genplan.store.notes import RunNote, note_path, write_note
from tests.chat_server import ChatServer
from tests.domains.lamps import GENERATOR, write_lamps
from tests.testing.project import DEPENDS_ON_ORDER, FAILS_ON_4, LOOPS_ON_2, collected, source

UPDATE = "--genplan-update"


def annotations(project):
    return format_report(project.report, "github", project.path)


def assert_told(project, result, level, words):
    result.stdout.fnmatch_lines([f"{level}: *{words}*"])
    assert any(
        line.startswith(f"::{level}") and words in line for line in annotations(project).split("\n")
    )
    assert words in format_report(project.report, "terminal", project.path)
    assert result.ret == (level == "error")


@pytest.fixture
def two(project):
    """Runs over `domains/`, where lamps and bulbs each have a program with expected results."""
    for name in ("lamps", "bulbs"):
        shutil.copytree(project.lamps, project.path / "domains" / name)
        project.write(name=f"synthesized/{name}/m/a.py")
    shutil.rmtree(project.lamps)

    def run(*arguments, program=None):
        return project.run("-q", *arguments, domain="./domains", program=program)

    assert run(UPDATE).ret == 0
    return run


@pytest.mark.parametrize("silent", ["bulbs", "b"])
def test_a_run_without_a_program_scores_0_and_fails(project, silent):
    tasks = {f"p{n}.pddl": n for n in range(1, 9)}
    for name in ("lamps", "bulbs"):
        folder = write_lamps(project.path / "domains" / name, tasks)
        for file in folder.glob("*.pddl"):
            file.write_text(file.read_text().replace("domain lamps", f"domain {name}"))
    answer = f"```python\n{source()}```"

    def respond(body):
        return "" if body["model"] == silent or f"domain {silent})" in str(body) else answer

    options = ["--genplan-config=silver", "--genplan-runs=1", "--genplan-fail-under=100"]
    with ChatServer(respond) as server:
        models = ["--genplan-model=a", "--genplan-model=b", f"--genplan-base-url={server.url}"]
        assert project.run(*models, *options, domain="./domains", program=None).ret == 1
    for more in ([], [UPDATE], ["--genplan-fail-under=0"]):
        result = project.run(*more, domain="./domains", program=None)
        assert result.ret == 1
    result.stdout.re_match_lines([r".*bad-output: no program", r"bulbs +b +silver +1 +0.0% +0.0%"])
    mean = "50.0,50.0" if silent == "bulbs" else "0.0,0.0"
    assert f"Coverage of b,mean,,{mean}" in format_report(project.report, "csv", project.path)
    project.rerun(result).assert_outcomes(failed=1)


def test_an_earlier_program_does_not_pass_for_a_run_that_gave_none(project):
    write_lamps(project.lamps, {f"p{n}.pddl": n for n in range(5, 9)})
    project.store(configuration="silver")
    options = ["--genplan-model=m", "--genplan-config=silver", "--genplan-runs=1"]
    with ChatServer(lambda body: "") as server:
        url = f"--genplan-base-url={server.url}"
        result = project.run("--genplan-synthesize", *options, url, program=None)
    assert_told(project, result, "error", "gave no program")


@pytest.mark.parametrize("gone", ["domains/bulbs/domain.pddl", "domains/bulbs"])
def test_expected_results_whose_domain_is_gone_fail(project, two, gone):
    (project.path / gone).rename(project.path / ".trash")
    assert_told(project, two(), "error", "the domain bulbs is gone")
    assert project.run(domain="lamps", program=None).ret == 0


def test_a_domain_that_lies_elsewhere_is_only_mentioned(project, two):
    (project.path / "other").mkdir()
    (project.path / "domains/bulbs").rename(project.path / "other/bulbs")
    assert_told(project, two(), "warning", "bulbs is not in this run")


def test_a_named_programs_results_for_a_domain_that_is_gone_fail(project, two):
    two(UPDATE, program="prog.py")
    shutil.rmtree(project.path / "domains/bulbs")
    assert_told(project, two(program="prog.py"), "error", "prog.expected.json")


@pytest.mark.parametrize("program", [None, "synthesized"])
def test_expected_results_whose_program_is_gone_fail(project, two, program):
    (project.path / "synthesized/bulbs/m/a.py").unlink()
    assert_told(project, two(program=program), "error", "synthesized/bulbs/m/a.py is gone")


def test_a_program_or_a_domain_without_expected_results_is_left_out_aloud(project, two):
    shutil.rmtree(project.path / "synthesized/bulbs")
    project.store().unlink()
    result = two()
    assert_told(project, result, "warning", "left out, for want of a program: bulbs")
    assert_told(project, result, "warning", "f3-6-run1.py is gone")


@pytest.mark.parametrize(
    ("finished", "words"), [(True, "has no program"), (False, "is unfinished")]
)
def test_a_run_that_left_only_its_note_is_left_out_aloud(project, finished, words):
    note = RunNote("m", "f3-6", {}, 2, {}, False, 45.0, 4096, finished)
    write_note(note_path(project.store().with_name("f3-6-run2.py")), note)
    result = project.run("-q", program=None)
    assert_told(project, result, "warning", f"lamps f3-6 run 2 (m) {words}")
    assert "run 2" not in project.run("--genplan-runs=1", program=None).stdout.str()


def test_fewer_runs_than_were_asked_for_get_a_warning(project):
    project.store()
    result = project.run("-q", "--genplan-model=m", "--genplan-runs=3", program=None)
    assert_told(project, result, "warning", "fewer than 3 runs of lamps f3-6 (m)")


def test_without_a_summary_a_failing_run_still_says_why(project, two):
    (project.path / "synthesized/bulbs/m/a.py").unlink()
    assert_told(project, two("--no-summary"), "error", "bulbs/m/a.py is gone")


def test_without_a_summary_a_missed_coverage_gate_is_named(project):
    project.write(FAILS_ON_4)
    result = project.run("--no-summary", "--genplan-fail-under=80")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*75.0% is below --genplan-fail-under=80"])


def test_a_picked_task_whose_file_is_out_of_reach_counts_as_gone(project):
    (project.lamps / "p1.pddl").rename(project.path / "far.pddl")
    project.run(UPDATE, "--genplan-tasks=far.pddl")
    stored = project.path / "prog.expected.json"
    stored.write_text(stored.read_text().replace("far.pddl", "x" * 300))
    assert_told(project, project.run("-q"), "warning", "1 task that the domain no longer has: far;")


def test_an_id_whose_path_is_out_of_reach_is_not_found(project):
    result = project.run(f"{'x' * 300}.py::lamps::p1[shuffle0]")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["this run has no such program*"])


def test_a_stored_task_that_is_gone_gets_a_warning_and_a_full_update_drops_it(project):
    (project.lamps / "generator.py").write_text(GENERATOR)
    project.run(UPDATE, "--genplan-rename", "--genplan-fuzz=1")
    (project.lamps / "p2.pddl").unlink()
    (project.lamps / "p3.pddl").rename(project.lamps / "moved.pddl")
    assert_told(project, project.run("-q"), "warning", "1 task that the domain no longer has: p2;")

    project.run(UPDATE, "-kp1")
    assert '"p2 ' in (project.path / "prog.expected.json").read_text()
    project.run(UPDATE)
    text = (project.path / "prog.expected.json").read_text()
    assert '"p2' not in text
    assert all(f'"{name} ' in text for name in ("moved", "p1+renamed", "fuzz-1+renamed"))


def test_a_known_timeout_that_is_not_run_is_annotated(project):
    project.write(LOOPS_ON_2)
    project.run(UPDATE, "--genplan-timeout=0.2", "-kp2")
    project.run()
    assert "title=Not run in lamps::prog.py%0Ap2" in annotations(project)


def test_programs_behind_a_link_are_tested(project):
    project.store()
    project.write(FAILS_ON_4, name="elsewhere/a.py")
    link = project.path / "synthesized/lamps/linked"
    link.symlink_to(project.path / "elsewhere")
    project.run(program=None).assert_outcomes(passed=14, failed=2)

    shutil.rmtree(project.path / "elsewhere")
    project.run(program=None).stderr.fnmatch_lines(["ERROR: *linked: is a link to nothing*"])


def test_links_that_hide_no_program_change_nothing(project):
    folder = project.store().parent
    before = collected(project.run("--co", "-q", program=None))
    folder.with_name("best").symlink_to(folder)
    (folder / "last.log").symlink_to("nowhere")
    assert collected(project.run("--co", "-q", program=None)) == before != []


def test_a_folder_of_programs_that_cannot_be_listed_is_bad_input(project, monkeypatch):
    project.store()
    project.store(model="locked")
    scandir = os.scandir

    def refusing(path="."):  # Root may list any folder, whatever its mode.
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    result = project.run(program=None)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*locked: cannot be listed: Permission denied"])


@pytest.mark.parametrize(
    ("name", "message"),
    [("f36", "did you mean 'f3-6'"), ("silver", "no program of the configuration silver")],
)
def test_a_configuration_without_programs_is_refused_beside_one_with(project, name, message):
    project.store()
    result = project.run("--genplan-config=f3-6", f"--genplan-config={name}", program=None)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()


@pytest.mark.parametrize("again", ["--lf", "--ff", "--sw"])
def test_the_last_failures_are_repeated_under_their_seed(project, again):
    project.run(UPDATE)
    project.write(DEPENDS_ON_ORDER)
    project.write(name="other.py")
    assert project.run("--genplan-seed=3", "--genplan-shuffles=8").ret == 1
    assert project.run("--genplan-seed=4", program="other.py").ret == 0

    assert project.run(again, "--genplan-shuffles=8").ret != 0
    assert project.report.seed == 3


def test_a_full_update_does_not_take_the_seed_of_the_last_failure(project):
    project.write(FAILS_ON_4)
    assert project.run("--genplan-seed=3").ret == 1
    project.run("--ff", UPDATE)
    assert project.report.seed == 0


def test_last_failures_that_this_run_lacks_are_named(project):
    project.write("lamps = [name for name in lamps if name.startswith('lamp')]")
    project.run("--genplan-rename", "-kp1")
    assert_told(project, project.run("--lf", "-q"), "warning", "2 cases that failed last time")


@pytest.mark.parametrize("same_section", [True, False])
def test_a_merge_that_leaves_a_task_solved_and_failed_is_refused(project, same_section):
    project.run(UPDATE)
    path = project.path / "prog.expected.json"
    content = json.loads(path.read_text())
    key = [*content["results"][0]["tasks"]][-1]
    if same_section:
        both = f'"{key}": "solved", "{key}": "goal-unmet"'
        path.write_text(path.read_text().replace(f'"{key}": "solved"', both))
    else:
        content["results"].append(content["results"][0] | {"seed": 1, "tasks": {key: "goal-unmet"}})
        path.write_text(json.dumps(content))
    project.write(FAILS_ON_4)

    result = project.run()
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*prog.expected.json*p4*twice, as 'solved' and 'goal-unmet'"])


def test_a_failure_under_another_name_does_not_excuse_a_solved_task(project):
    project.run(UPDATE)
    path = project.path / "prog.expected.json"
    content = json.loads(path.read_text())
    tasks = content["results"][0]["tasks"]
    tasks[[*tasks][-1].replace("p4", "q4")] = "goal-unmet"
    path.write_text(json.dumps(content))
    project.write(FAILS_ON_4)
    assert project.run().ret == 1


@pytest.mark.parametrize("trouble", ["latin-1", "no room", "no temporary folder"])
def test_line_coverage_that_cannot_be_written_costs_no_other_report(project, monkeypatch, trouble):
    program = project.write(name=os.fsdecode(b"caf\xe9/a.py") if trouble == "latin-1" else "a.py")
    if trouble == "no room":
        resource = pytest.importorskip("resource")
        # Reports of one case fit into this size, and coverage.py's database does not.
        project.pytester.makeconftest(
            f"import resource; resource.setrlimit({resource.RLIMIT_FSIZE}, (8000, 8000))"
        )
    if trouble == "no temporary folder":
        monkeypatch.setattr(tempfile, "TemporaryDirectory", lambda: open("/dev/full/x"))  # noqa: PTH123, SIM115
    run = project.pytester.runpytest_subprocess if trouble == "no room" else project.pytest
    options = ["--genplan-domain=lamps", f"--genplan-program={program.relative_to(project.path)}"]

    result = run(*options, "--genplan-cov", "--genplan-json=out.json", "-kp1", "-pno:cacheprovider")

    said = result.stdout.str() + result.stderr.str()
    assert "Traceback" not in said
    assert ("cannot be counted" if "temp" in trouble else ".coverage: cannot be written") in said
    assert project.coverage == (1, 1)


def test_single_shuffles_give_no_percentage(project):
    result = project.run("-kshuffle0")
    assert "%" not in result.stdout.str().partition("genplan: coverage")[2]
    result.stdout.fnmatch_lines(["no coverage is given where*"])
    assert "0.0" not in format_report(project.report, "markdown", project.path)
    assert project.run("-kshuffle0", "--genplan-fail-under=50").ret == 1


def test_a_picked_task_keeps_its_result_while_its_file_exists(project):
    extra = write_lamps(project.path / "extra", {"p9.pddl": 9}) / "p9.pddl"
    project.run(UPDATE, f"--genplan-tasks={extra}")
    assert "warning" not in project.run(UPDATE).stdout.str()
    assert '"p9 ' in (project.path / "prog.expected.json").read_text()

    extra.unlink()
    assert_told(project, project.run(UPDATE), "warning", "no longer has: p9; now dropped")
    assert "p9" not in (project.path / "prog.expected.json").read_text()


def test_another_tools_expected_file_is_no_lost_program(project):
    project.write(name="mine/a.py").with_name("parser.expected.json").write_text("[]")
    assert project.run(program="mine").ret == 0


def test_the_results_of_a_bundled_program_are_not_missed_in_a_namesakes_folder(project):
    folder = write_lamps(project.path / "ferry", {"p1.pddl": 1})
    result = project.run("-q", "--genplan-config=guided", domain=folder, program=None)
    assert "written for the bundled ferry" in result.stdout.str()
    assert "no longer has" not in result.stdout.str()
