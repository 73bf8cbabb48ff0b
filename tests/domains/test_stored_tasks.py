import shutil
import subprocess
import sys

import pytest

from pytest_genplan.domains.variants import make_variant, variant_kinds
from pytest_genplan.paths import BUNDLED
from pytest_genplan.planners.fast_downward import planner_installed
from pytest_genplan.validation.validator import Validator
from tests.domains.bundled import NAMES, THOROUGH, bundled, correct_program, every_domain, unsolved


def rebuild(*arguments):
    command = [sys.executable, BUNDLED / "scripts/rebuild_domains.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@every_domain
def test_the_folder_is_complete_and_no_task_repeats(name):
    folder = bundled(name)
    assert folder.description.endswith(".")
    assert not folder.domain.warnings
    assert len(folder.debugging) == 6
    assert len(folder.evaluation) >= 25
    digests = [source.load().digest for source in folder.debugging + folder.evaluation]
    assert len(set(digests)) == len(digests)


@every_domain
def test_debugging_plans_are_valid_also_in_each_variant(name):
    folder = bundled(name)
    validator = Validator()
    for each in [folder, *(make_variant(folder, kind) for kind in variant_kinds(folder))]:
        for source in each.debugging:
            assert source.plan(), f"{source.name} has no plan"
            (verdict,) = validator.judge(source.load(), [source.plan()])
            assert verdict.fault is None, (each.name, source.name)


@every_domain
def test_evaluation_tasks_are_solvable(evaluator, name):
    sources = bundled(name).evaluation[:: 1 if THOROUGH else 6]
    assert not unsolved(evaluator, correct_program(name), (source.load() for source in sources))


def test_the_stored_files_are_what_the_generators_give():
    check = rebuild("--check", *([] if THOROUGH else ["--no-plans"]))
    assert check.returncode == 0, check.stdout + check.stderr
    assert check.stdout.count(": 0 files differ") == len(NAMES)


needs_planner = pytest.mark.skipif(not planner_installed(), reason="needs the planner extra")


@pytest.mark.parametrize("name", [pytest.param("gripper", marks=needs_planner), "grocer"])
def test_a_rebuild_notices_and_mends_changed_missing_and_surplus_files(tmp_path, name):
    original = BUNDLED / "domains" / name
    copy = shutil.copytree(original, tmp_path / name)
    (copy / "eval/eval-01.pddl").write_text("changed")
    (copy / "eval/eval-02.pddl").rename(copy / "eval/eval-99.pddl")
    (copy / "debug/debug-1.plan").unlink()

    check = rebuild(copy, "--check", "--no-plans")
    assert (check.returncode, check.stdout.splitlines()[-1]) == (1, f"{name}: 3 files differ")
    assert rebuild(copy).stdout == f"{name}: 4 files changed\n"

    def contents(folder):
        return {file.name: file.read_bytes() for file in folder.glob("*/*.p[dl]*")}

    assert contents(copy) == contents(original)


def test_the_domains_take_under_ten_megabytes():
    assert sum(file.stat().st_size for file in (BUNDLED / "domains").rglob("*.*")) < 10_000_000
