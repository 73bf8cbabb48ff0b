"""`--genplan-allow-import`, with numpy, with helpers, and with packages that a test installs."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from pytest_genplan import GenplanError, evaluate
from pytest_genplan.cli import main
from pytest_genplan.evaluation.imports import read_program
from pytest_genplan.evaluation.program import Program
from pytest_genplan.reporting.report import Basis
from pytest_genplan.sandbox import client
from tests.evaluation.processes import linux_only
from tests.evaluation.test_confinement import kernel_has_the_guards
from tests.synthesis.scripted import CORRECT, Scripted, Synthesis, stored
from tests.testing.project import Project
from tests.testing.test_costs import COSTLY, gate, padded

guarded = pytest.mark.skipif(not kernel_has_the_guards(), reason="needs Landlock and seccomp")

NUMPY = """\
import numpy as np, numpy.fft
assert np.allclose(np.linalg.inv(np.eye(200) * 2) @ np.ones((200, 200)), 0.5)
lamps = list(np.array(lamps)[np.random.permutation(len(lamps))])"""
HELPED = "from helper import order\nlamps = order(lamps)"
HELPER = "def order(lamps):\n    return sorted(lamps)\n"
ALLOW = "--genplan-allow-import="


@pytest.fixture
def project(pytester):
    return Project(pytester)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def case_of(project, body, allowed, **options):
    found = evaluate(
        project.write(body), "lamps", "p2", shuffles=1, allow_import=allowed, **options
    )
    return found.cases[0]


@pytest.mark.parametrize(("name", "body"), [("numpy", NUMPY), ("helper", HELPED)])
def test_the_error_names_the_option_and_the_option_helps(project, name, body):
    write(project.path, {"helper.py": HELPER})
    project.write(body)
    refused = project.run("--genplan-unconfined")
    refused.assert_outcomes(failed=8)
    assert f"{ALLOW}{name}" in refused.stdout.str()
    allowed = project.run(f"{ALLOW}{name}", "--genplan-memory=128", "--genplan-cov")
    allowed.assert_outcomes(passed=8)
    allowed.stdout.fnmatch_lines([f"genplan: confinement: *; may import {name}"])


def test_the_ini_key_serves_cases_the_rerun_command_and_the_fixture(project, pytester):
    pytester.makeini("[pytest]\ngenplan_allow_import =\n  numpy\n  helper\n  elsewhere")
    write(project.path, {"helper.py": f"import numpy\n{HELPER}"})
    project.write(f"{HELPED}\nif len(lamps) == 4: return []")
    result = project.run()
    result.assert_outcomes(passed=6, failed=2)
    pytester.makepyfile(
        test_own="def test_own(genplan): genplan.assert_solves('prog.py', 'lamps', 'p2')"
    )
    project.pytest("test_own.py").assert_outcomes(passed=1)
    (project.path / "tox.ini").unlink()
    assert "goal-unmet" in project.rerun(result).stdout.str()


def test_solve_takes_the_option(project, capsys):
    write(project.path, {"programs/helper.py": HELPER})
    project.write(f"{HELPED}\n{NUMPY}", "programs/prog.py")
    command = ["solve", "lamps", "lamps/p2.pddl", "--program=programs"]
    assert main([*command, "--allow-import=numpy", "--allow-import=helper.py"]) == 0
    assert capsys.readouterr().err.endswith("prog.py, shuffle 0\n")


@pytest.mark.parametrize("name", ["nunpy", "scikit-learn", "numpy,helper", "../helper"])
def test_a_name_that_means_nothing_is_bad_usage(project, name):
    result = project.run(f"{ALLOW}{name}")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert name in result.stderr.str()
    assert main(["solve", "lamps", "lamps/p2.pddl", f"--allow-import={name}"]) == 2
    assert main(["synthesize", "lamps", "--relay=relay", f"--allow-import={name}"]) == 2
    with pytest.raises(GenplanError, match="allow-import"):
        case_of(project, "", name)


def test_each_program_gets_the_helper_beside_it_and_helpers_are_not_tested(project):
    for folder in "abc":
        project.write(HELPED, f"programs/{folder}/prog.py")
    package = {"__init__.py": "from .deep.er import order", "deep/er.py": HELPER}
    write(project.path / "programs/a/helper", package)
    write(project.path / "programs/b", {"helper.py": "def order(lamps): return []"})
    result = project.run(f"{ALLOW}helper", "-k", "p1", program="programs")
    outcomes = {case.program.split("/")[1]: case.outcome for case in project.report.cases}
    assert outcomes == {"a": "solved", "b": "goal-unmet", "c": "exception"}
    assert len(project.report.programs) == 3
    assert "helper is allowed, but" in result.stdout.str()


@pytest.mark.parametrize(
    ("helper", "outcome", "words"),
    [
        ("def order(lamps):\n  1 / 0", "exception", "line 4, in order (helper.py:2): 1 / 0"),
        ("def order(lamps):\n  while 1: pass", "timeout", "in order (helper.py:2): while 1"),
        ("\ndef order(", "exception", "line 3, in <module> (helper.py:2): def order("),
        (b"\n# caf\xe9", "exception", "(helper.py:2): # caf"),
        ("import other", "exception", f"{ALLOW}other"),
    ],
)
def test_a_failure_in_a_helper_shows_its_place(project, helper, outcome, words):
    write(project.path, {"helper.py": helper, "other.py": ""})
    case = case_of(project, HELPED, "helper", timeout=0.5 if outcome == "timeout" else 45)
    assert case.outcome == outcome
    assert words in case.message


def test_a_helper_starts_afresh_and_comes_before_the_standard_library(project):
    write(project.path, {"heapq.py": "calls = []"})
    project.write("import heapq\nheapq.calls.append(1)\nassert heapq.calls == [1]")
    project.run(f"{ALLOW}heapq").assert_outcomes(passed=8)


@guarded
@pytest.mark.parametrize(
    "deed",
    [
        "open(HERE + '/helper.py')",
        "os.listdir(HERE)",
        "numpy.save(HERE + '/new', [1])",
        f"open({pytest.__file__!r})",
        "os.listdir(numpy.__path__[0] + '/..')",
        "open(numpy.__file__, 'a')",
        "os.fork() or os._exit(0)",
    ],
)
def test_programs_and_helpers_stay_confined(project, deed):
    write(project.path, {"helper.py": f"import numpy, os\nHERE = {str(project.path)!r}\n{deed}"})
    assert "\nPermissionError" in case_of(project, "import helper", ["helper", "numpy"]).message
    assert not (project.path / "new.npy").exists()


def test_other_packages_stay_out_of_reach(project):
    assert f"{ALLOW}pluggy" in case_of(project, "import numpy, pluggy", "numpy").message


def test_a_package_gets_what_it_requires_and_its_own_metadata(project):
    body = "import jinja2, importlib.metadata\nimportlib.metadata.version('Jinja2')\n"
    body += "assert jinja2.Template('{{ x | e }}').render(x='<') == '&lt;'"
    assert case_of(project, body, "jinja2").outcome == "solved"
    # Its distribution has another name.
    assert case_of(project, "import yaml\nyaml.safe_load('a')", "yaml").outcome == "solved"


@linux_only
def test_numpy_is_loaded_once_is_seeded_and_keeps_to_the_memory_limit(project):
    loaded = "import sys\nassert 'numpy' in sys.modules\nimport numpy\n"
    draws = loaded + "raise ValueError(numpy.random.rand())"
    first, again, other = (case_of(project, draws, "numpy", seed=n).message for n in (0, 0, 1))
    assert "ValueError: 0." in first
    assert first == again != other
    assert case_of(project, "import numpy\nnumpy.ones(2**30)", "numpy").outcome == "memory"
    unused = "import sys\nassert 'numpy' not in sys.modules"
    assert case_of(project, unused, "numpy").outcome == "solved"


@pytest.fixture
def site_packages(tmp_path, monkeypatch):
    """Of a new environment, whose Python then runs the programs."""
    home = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    monkeypatch.setattr(sys, "executable", str(home / "bin/python"))
    yield Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    client.find_installed.cache_clear()
    client.packages_for_server.cache_clear()


def test_a_package_that_starts_a_thread_or_fails_is_imported_by_each_case(project, site_packages):
    pool = "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\n"
    write(site_packages, {"busy.py": f"{pool}pool.submit(int).result()", "broken.py": "1 / 0"})
    body = "import busy\nbusy.pool.submit(int).result()"
    assert case_of(project, body, "busy", timeout=10).outcome == "solved"
    assert "ZeroDivisionError" in case_of(project, "import broken", "broken").message


@guarded
def test_an_editable_install_is_only_imported_inside_the_case(project, site_packages, tmp_path):
    mark = tmp_path / "mark"
    write(tmp_path, {"src/mine.py": f"open({str(mark)!r}, 'w')"})
    write(site_packages, {"mine.pth": str(tmp_path / "src")})
    assert "\nPermissionError" in case_of(project, "import mine", "mine").message
    assert not mark.exists()


@pytest.mark.parametrize("kind", ["editable", "from a folder", "released"])
def test_the_gate_on_cost_sees_a_change_in_a_package(project, site_packages, tmp_path, kind):
    def install(waits, version):
        # As an installer does, or Python could take the old bytecode for current.
        shutil.rmtree(site_packages / "mine", ignore_errors=True)
        files = {"mine/__init__.py": "from .part import *", "mine/part.py": f"WAITS = {waits}"}
        write(tmp_path / "src" if kind == "editable" else site_packages, files)
        about = {"mine-1.dist-info/METADATA": f"Name: mine\nVersion: {version}\n"}
        about["mine.pth"] = str(tmp_path / "src")
        if kind != "released":
            about["mine-1.dist-info/direct_url.json"] = "{}"
        write(site_packages, about)
        client.find_installed.cache_clear()

    (project.lamps / "domain.pddl").write_text(COSTLY)
    project.write(f"import mine\n{padded('mine.WAITS')}")
    install(0, 1)
    project.run("--genplan-update", f"{ALLOW}mine")
    assert project.run(gate(0), f"{ALLOW}mine").ret == 0
    assert {case.basis for case in project.report.cases} == {Basis.SAME_PROGRAM}

    install(1, 2 if kind == "released" else 1)
    result = project.run(gate(0), f"{ALLOW}mine")
    result.assert_outcomes(passed=8)
    assert result.ret == 1


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("import os, helper as h", True),
        ("import os, \\\r\n  helper.part", True),
        ("if 1: from helper.part import x", True),
        ("x = importlib.import_module('helper')", True),
        ("import first", True),
        ("def helper(): pass  # a helper", False),
        ("from os import path as helper\nimport helpers", False),
    ],
)
def test_only_a_helper_that_it_imports_changes_a_programs_digest(tmp_path, text, uses):
    write(tmp_path, {"prog.py": text, "first.py": "import helper"})
    digests = {Program(text).digest}
    for helper in ("x = 1\n", "x = 1\r\n", "x = 2\n"):
        write(tmp_path, {"helper.py": helper})
        digests.add(read_program(tmp_path / "prog.py", ["first", "helper", "numpy"]).digest)
    assert len(digests) == (3 if uses else 1)


def test_shards_that_saw_different_helpers_are_not_merged(project, capsys):
    project.write(HELPED)
    for shard, report, extra in [(1, "a", ""), (2, "b", ""), (2, "c", "# edited")]:
        write(project.path, {"helper.py": HELPER + extra})
        project.run(f"{ALLOW}helper", f"--genplan-shard={shard}/2", f"--genplan-json={report}.json")
    assert main(["report", "a.json", "b.json"]) == 0
    assert main(["report", "a.json", "c.json"]) == 2
    assert "prog.py" in capsys.readouterr().err


def test_a_model_is_told_what_it_may_import_but_of_no_option(tmp_path):
    model = Scripted([f"import scipy\n{CORRECT}", f"import numpy\n{CORRECT}"])
    run = Synthesis(tmp_path, model, imports=("numpy", "elsewhere"))
    assert "standard library (you may also import numpy), with" in run.prompts("write")[0]
    assert "No module named 'scipy'" in json.dumps(run.requests)
    assert "allow-import" not in json.dumps(run.requests) + str(stored(tmp_path))
    assert run.provenance.debugging.solved == 6


def test_an_edited_helper_is_an_edited_program_for_synthesis_too(project):
    home = project.path / "synthesized/gripper/scripted"

    def solved():
        model = Scripted([f"import helper\n{CORRECT}"])
        run = Synthesis(project.path, model, configs=("baseline",), imports=("helper",))
        return run.provenance.debugging.solved

    def edited():
        options = f"{ALLOW}helper", "--genplan-model=scripted", "-k", "eval-01"
        project.run(*options, program=None, domain="gripper")
        (entry,) = project.report.programs
        return entry.edited

    write(home, {"helper.py": "x = 1"})
    assert solved() == 6
    assert not edited()
    before = stored(project.path)
    assert main(["synthesize", "gripper", "--replay", "--model=scripted"]) == 0
    assert stored(project.path) == before
    write(home, {"helper.py": "1 / 0"})
    assert edited()
    assert solved() == 0
    assert not list(home.glob("*.edited-*"))
