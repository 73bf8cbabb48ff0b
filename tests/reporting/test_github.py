"""The project's workflow, the action, and the workflows that the docs show."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from tests.domains.lamps import write_lamps
from tests.reporting.workflows import ACTION, ROOT, WORKFLOW, Job, evaluate, expand
from tests.testing.project import FAILS_FROM_3, FAILS_ON_4, source

DOCS = (ROOT / "docs/ci.md").read_text()
SIMPLE, SHARDED = re.findall(r"```yaml\n(.*?)```", DOCS, re.DOTALL)
REGRESSION = "::error file=synthesized/lamps/prog.py,title=Regression on 1 task in lamps::"


def write_program(project, domain, fault=""):
    (project / "synthesized" / domain).mkdir(parents=True, exist_ok=True)
    (project / "synthesized" / domain / "prog.py").write_text(source(fault))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """Two domains, of which lamps has one known failure."""
    project = tmp_path_factory.mktemp("recorded")
    for domain, fault in {"lamps": FAILS_ON_4, "lights": ""}.items():
        write_lamps(project / "domains" / domain, {f"p{n}.pddl": n for n in range(1, 5)})
        write_program(project, domain, fault)
    update = [sys.executable, "-m", "pytest", "--genplan-domain=./domains", "--genplan-update"]
    subprocess.run(update, cwd=project, check=True, capture_output=True)
    return project


@pytest.fixture
def project(recorded, tmp_path):
    return Path(shutil.copytree(recorded, tmp_path / "my project"))


def action(project, job=(), **inputs):
    inputs = {name.replace("_", "-"): value for name, value in inputs.items()}
    return Job(project, [{"uses": "./", "with": inputs}], **dict(job))


def artifacts(project, pattern):
    return sorted((project.parent / "artifacts").glob(pattern))


def test_the_projects_workflow(project):
    shutil.copytree(ROOT / "scripts", project / "scripts")
    # A .venv that the scripts take for ready, and that leads to this one.
    (project / ".venv/bin").mkdir(parents=True)
    for name in ("pip", "pytest"):
        (project / ".venv/bin" / name).symlink_to(Path(sysconfig.get_path("scripts"), "pytest"))
    for name in ("pyproject.toml", ".venv/installed"):
        (project / name).touch()
    write_program(project, "lamps", FAILS_FROM_3)
    jobs = WORKFLOW["jobs"]

    listed = expand(jobs["list"]["outputs"]["domains"], Job(project, jobs["list"]["steps"]).context)
    matrix = jobs["domain"]["strategy"]["matrix"]["domain"].strip("${} ")
    domains = evaluate(matrix, {"needs.list.outputs.domains": listed})
    assert domains == ["lamps", "lights"]
    runs = [Job(project, jobs["domain"]["steps"], domain=domain) for domain in domains]
    assert [run.failed for run in runs] == [True, False]

    needs = {"needs.list.outputs.domains": listed}
    summary = Job(project, jobs["summary"]["steps"], needs)
    assert not summary.failed, summary.log
    assert "| lamps | 4 | 50.0 | 50.0 | | lights | 4 | 100.0 | 100.0 |" in summary.summary
    assert "| regression | 1 | p3 |" in summary.summary
    (annotation,) = [line for job in (*runs, summary) for line in job.annotations]
    assert annotation.startswith(REGRESSION)
    assert "p3" in (project.parent / "artifacts/genplan-page/genplan.html").read_text()

    shutil.rmtree(project.parent / "artifacts/genplan-report-lights")  # Its job died early.
    short = Job(project, jobs["summary"]["steps"], needs)
    assert short.failed
    assert short.annotations[-1] == "::error title=Missing domain::No report holds lights."
    assert "| lamps | 4 | 50.0 | 50.0 |" in short.summary


def test_the_short_workflow_is_green_on_what_is_known_and_red_on_a_regression(project):
    steps = yaml.safe_load(SIMPLE)["jobs"]["plans"]["steps"]
    green = Job(project, steps)
    assert not green.failed, green.log
    assert "| lamps | 4 | 75.0 | 75.0 |" in green.summary
    assert green.annotations == []
    assert artifacts(project, "genplan-page/genplan.html")

    write_program(project, "lamps", FAILS_FROM_3)
    red = Job(project, steps)
    assert red.failed
    assert "| lamps | 4 | 50.0 | 50.0 |" in red.summary
    assert [line[: len(REGRESSION)] for line in red.annotations] == [REGRESSION]


def test_the_sharded_workflow_needs_every_shard(project):
    jobs = yaml.safe_load(SHARDED)["jobs"]
    for shard in jobs["plans"]["strategy"]["matrix"]["shard"]:
        if shard == 2:
            early = Job(project, jobs["summary"]["steps"])
            assert early.failed
            assert "missing shard 2/2" in early.log
        part = Job(project, jobs["plans"]["steps"], shard=shard)
        assert not part.failed, part.log
        assert part.summary == ""
    summary = Job(project, jobs["summary"]["steps"]).summary
    assert "| lamps | 4 | 75.0 | 75.0 | | lights | 4 | 100.0 | 100.0 |" in summary
    assert "10 s and" in summary


def test_a_run_that_dies_fails_the_summary_by_name(project):
    assert action(project, step="test", domain="$(touch ran); lamp").failed
    assert not (project / "ran").exists()
    summary = action(project, step="report")
    assert summary.failed
    assert re.search(r"lamp-1of1-\d+\.json: is empty", summary.log)


def test_a_job_that_cannot_install_fails_the_summary_by_name(project):
    assert action(project, {"installs": False}, step="test", domain="domains/lights").failed
    summary = action(project, step="report")
    assert summary.failed
    assert re.search(r"lights-1of1-\d+\.json: is empty", summary.log)


def test_a_domain_without_a_report_is_a_warning_unless_it_is_expected(project):
    action(project, step="test", domain="domains/lamps")

    unexpected = action(project, step="report")
    assert not unexpected.failed
    assert unexpected.annotations == ["::warning title=Missing domain::No report holds lights."]
    assert "No report holds lights." in unexpected.summary
    assert action(project, step="report", expect="domains/lamps\nlights").failed


def test_set_ups_that_test_the_same_each_keep_their_report(project):
    action(project, step="test")
    action(project, {"system": "macos15"}, step="test")
    write_program(project, "lamps", FAILS_FROM_3)
    action(project, step="test", python_version="3.14")

    summary = action(project, step="report", expect="lamps lights")

    assert not summary.failed, summary.log
    assert re.findall(r"## (\S+-python\S+) .*?\| lamps \| 4 \| (\S+)", summary.summary) == [
        ("macos15-X64-python3.11", "75.0"),
        ("ubuntu24-X64-python3.11", "75.0"),
        ("ubuntu24-X64-python3.14", "50.0"),
    ]
    assert len(artifacts(project, "genplan-page/*.html")) == 3


def test_other_packages_or_another_label_make_another_report(project):
    for inputs in ({}, {}, {"packages": "pytest-xdist"}, {"label": "debian:13"}):
        action(project, {"installs": False}, step="test", **inputs)
    assert len(artifacts(project, "genplan-report-*")) == 3


def test_set_ups_may_share_out_one_run_but_not_make_up_for_each_other(project):
    action(project, step="test", shard="1/2")
    action(project, {"system": "macos15"}, step="test", shard="2/2")
    shared = action(project, step="report")
    assert not shared.failed, shared.log
    assert "| lamps | 4 | 75.0 | 75.0 |" in shared.summary

    action(project, step="test", shard="2/2")
    short = action(project, step="report")
    assert short.failed
    assert "missing shard 1/2" in short.log


def test_each_job_of_a_matrix_keeps_its_page(project):
    for index in range(2):
        context = {"strategy.job-index": index, "strategy.job-total": 2}
        assert not action(project, {"context": context}, domain="domains/lights").failed
    assert len(artifacts(project, "genplan-page-*/genplan.html")) == 2
    assert artifacts(project, "genplan-page") == []


def test_an_unknown_step_is_refused(project):
    job = action(project, step="merge")
    assert job.failed
    assert "must be test, report or both" in job.log


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on the PATH")
def test_actionlint(tmp_path):
    shutil.copytree(ROOT / ".github", tmp_path / ".github")
    shutil.copy(ROOT / "action.yml", tmp_path)
    (tmp_path / ".git").mkdir()
    # actionlint looks into the steps of workflows only, so the action's are given as one.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}})
    for name, text in {"steps": steps, "simple": SIMPLE, "sharded": SHARDED}.items():
        local = text.replace("OWNER/pytest-genplan@main", "./")
        (tmp_path / f".github/workflows/{name}.yml").write_text(local)
    done = subprocess.run(["actionlint", "-verbose"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Found 0 errors in 4 files" in done.stderr


def test_the_action_passes_on_the_gate_on_cost(project):
    program = project / "synthesized/lamps/prog.py"
    program.write_text(program.read_text() + "# Edited.\n")
    expected = program.with_suffix(".expected.json")
    expected.write_text(expected.read_text().replace('": 3\n', '": 2\n'))
    job = action(project, domain="./domains/lamps", max_cost_increase="10")
    assert job.failed
    assert "| cost rose beyond the limit | 1 | p3 |" in job.summary
