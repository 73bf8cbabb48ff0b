"""Rounds as the page tells them, from stories and recordings that the pipeline wrote."""

import shutil
from dataclasses import replace

from pytest_genplan.evaluation.program import Program
from pytest_genplan.planners.fast_downward import FastDownward
from pytest_genplan.reporting.page.rounds import rounds_of
from pytest_genplan.reporting.page.story import Stories
from pytest_genplan.reporting.report import Entry, ProvenanceSummary, Report
from pytest_genplan.store.provenance import Event, Score, read_provenance
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis
from tests.synthesis.test_optimized import NEVER_DROPS, PADDED

FIRST_RELEASE = ROOT / "tests/first_release/project"


def revisions(path, project):
    made = read_provenance(path)
    origin, digest = ProvenanceSummary.of(made), Program(path.read_text()).digest
    story = Stories(project).read(Entry(made.domain, str(path), digest, 1, "", origin=origin))
    return {each.check.name: each for each in story.rounds if each.diffs}


def side(diff, sign):
    """The lines that a diff shows of the old version, or of the new one."""
    return [line[1:] for line in diff if line[0] in (" ", sign)]


def test_a_guided_round_of_a_bundled_run():
    folder = ROOT / "synthesized/beluga/relay"
    found = revisions(folder / "guided-run1.py", ROOT)["guided, round 1, revision 1"]
    failures = [each for each in found.findings if each.brief.startswith("The program fails on")]
    assert len(failures) == 3
    assert all(len(each.brief) < 400 and "objects = {" in each.whole for each in failures)
    assert found.conclusion.endswith("FAULT: STRATEGY")
    assert len(found.conclusion) < 1000
    diffs = dict(found.diffs)
    assert list(diffs) == ["strategy", "program"]
    for name, sign in (("f3-6-run1.py", "-"), ("guided-run1.py", "+")):
        assert set(side(diffs["program"], sign)) <= set((folder / name).read_text().splitlines())


def test_runs_of_the_first_release_with_own_prompts_and_appended_code():
    folder = FIRST_RELEASE / "synthesized/post/scripted%2Fv1"
    careful = revisions(folder / "careful-run1.py", FIRST_RELEASE)
    assert [what for what, _ in careful["strategy, revision 1"].diffs] == ["strategy"]
    assert "unmet-precondition" in careful["guided, round 1, revision 1"].findings[0].brief
    silver = revisions(folder / "silver-run1.py", FIRST_RELEASE)
    assert len(silver) == 4
    for each in silver.values():
        assert {line[0] for line in dict(each.diffs)["program"]} == {"@", " ", "+"}


def test_optimized_rounds_from_a_users_own_program(tmp_path, monkeypatch):
    monkeypatch.setattr(FastDownward, "installed", staticmethod(lambda: False))
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.short]\nbase = "optimized"\nguided_tasks = 6\n'
    )
    generator = (
        shutil.copytree(ROOT / "domains/gripper", tmp_path / "domains/gripper") / "generator.py"
    )
    generator.write_text(generator.read_text().replace("LARGEST = 42", "LARGEST = 6"))
    (tmp_path / "mine.py").write_text("def (\n")
    model = Scripted([PADDED, NEVER_DROPS, CORRECT])
    settings = {"configs": ("short",), "validator": "builtin", "runs": None}
    run = Synthesis(tmp_path, model, original=tmp_path / "mine.py", **settings)
    repair, improvement, mending, *_ = revisions(run.paths[0], tmp_path).values()

    assert side(dict(repair.diffs)["program"], "-") == ["def ("]
    assert "SyntaxError" in repair.findings[-1].brief
    assert improvement.check.name == "optimized, round 1"
    headings = [each.brief.split("\n")[0] for each in improvement.findings]
    assert (headings[0], headings[-1]) == ("Cost", "Time")
    assert improvement.conclusion == "THOUGHTS"
    assert any(
        line.startswith("-") and "* 5" in line for line in dict(improvement.diffs)["program"]
    )
    assert mending.findings[0].brief.startswith("That program cannot be kept")
    changed = [line for line in dict(mending.diffs)["program"] if line[0] in "+-"]
    assert changed == ["-    return plan[:-1]", "+    return plan"]


def test_a_question_that_was_asked_twice_has_two_names():
    story = [Event("code", "program 1", key) for key in "ab"]
    story += [Event("code", "program 2", "c"), Event("code", "program 2", score=Score(1, 1))]
    names = [[step.name for step in each.exchanges] for each in rounds_of(story, {})]
    assert names == [["code, program 1"], ["code, program 1 (2)"], ["code, program 2"]]


def test_a_copy_with_recordings_serves_an_installed_program(project, tmp_path):
    (entry,) = Report.read(project / "report.json").programs
    site, own = tmp_path / "site", tmp_path / "own"
    without = shutil.ignore_patterns("recordings")
    shutil.copytree(project / "synthesized", site / "synthesized", ignore=without)
    installed = replace(entry, program=str(site / entry.program))
    bare = Stories(own).read(installed)
    assert bare.absent == len(bare.provenance.requests) > 0
    whole = Stories(project).read(installed)
    assert whole.absent == 0
    assert any(each.diffs for each in whole.rounds)
