"""The HTML page, in a real browser."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from pytest_genplan.llm.protocol import Answer, Ending, Message, Request
from pytest_genplan.llm.recording import Recording
from pytest_genplan.reporting.line_coverage import LineCoverage, line_coverage
from pytest_genplan.reporting.page import write_page
from pytest_genplan.reporting.page.story import Stories
from pytest_genplan.reporting.report import Entry, Report
from pytest_genplan.store.codec import write_record
from pytest_genplan.store.programs import beside, recordings_beside
from pytest_genplan.store.provenance import Event, Provenance, Score
from tests.page.browsing import FLAWED, MADE_UP, SYNTHESIZED, focused
from tests.reporting.made_up import report, results
from tests.synthesis.scripted import ROOT

MARKUP = "</script><!--<script><img src=x onerror=alert(1)>\"'><b id=injected>{{ 7 * 7 }}"


def copy_of(project, tmp_path):
    shutil.copytree(project / "synthesized", tmp_path / "synthesized")
    return Report.read(project / "report.json"), tmp_path / "synthesized/gripper/scripted"


def test_drilling_down_to_a_failure(project, visit):
    run = Report.read(project / "report.json")
    failed = [case for case in run.cases if case.failed]
    tasks, unsolved = len(run.cases) // 2, len({case.task for case in failed})
    page = visit(project / "report.html")
    assert f"{100 - 100 * unsolved / tasks:.1f}" in page.inner_text(".heat tbody")

    page.click("#overview td a")
    page.locator("a.cell.invalid-step").first.click()
    smallest = min(failed, key=lambda case: (case.size, case.task))
    assert page.inner_text("#case h2").startswith(f"{smallest.task}, shuffle {smallest.shuffle}")
    assert page.inner_text("#case mark").split() == [">", "30", "(fly", "away)"]
    assert f"::{smallest.task}[shuffle{smallest.shuffle}]'" in page.inner_text("#case .command")
    assert page.locator("a.cell").count() == len(run.cases)
    assert page.locator("a.cell.invalid-step").count() == len(failed)
    assert page.inner_text(".cause .aside") == f"{unsolved} tasks"
    assert page.locator("svg circle").count() == tasks + (tasks - unsolved)

    page.reload()
    assert "(fly away)" in page.inner_text("#case mark")
    page.go_back()
    page.go_back()
    page.wait_for_selector("#overview")
    assert not page.is_visible("#program")


def test_the_program_shows_what_no_case_ran(project, visit):
    page = visit(project / "report.html", f"{SYNTHESIZED}&view=program")
    assert page.locator(".line code").all_text_contents() == FLAWED.splitlines()
    assert page.locator(".line.missed").all_text_contents() == ["        return None"]
    untaken = page.locator(".line.partial", has_text="if not objects")
    line = FLAWED.splitlines().index("        return None") + 1
    assert untaken.get_attribute("data-remark") == f"never went to line {line}"
    page.locator(".links", has_text="Never ran").locator("a").click()
    page.wait_for_selector(".line.missed:focus")


def test_the_story_shows_rounds_and_only_the_new_message(project, visit):
    page = visit(project / "report.html", f"{SYNTHESIZED}&view=strategy")
    assert "VERSION 1" in page.inner_text("#program .card")
    page.click(".tabs >> text=synthesis")
    page.wait_for_selector(".round")
    assert page.locator(".round .badge").all_inner_texts() == ["6 of 6", "2 of 6", "6 of 6"]
    assert page.locator(".turn").count() == 0, "exchanges are drawn on demand"
    page.locator(".round > summary").last.click()
    page.locator(".round .exchange > summary").last.click()
    assert "Now correct the program" in page.inner_text(".prompt")
    assert "after 4 messages" in page.inner_text(".prompt")
    assert "Implement the strategy" not in page.inner_text(".prompt")
    assert "(fly away)" in page.inner_text(".answer")
    page.reload()
    assert "Now correct the program" in page.inner_text(".prompt")
    assert focused(page, "[data-exchange='code, program 1, revision 1'] > summary")


def test_a_round_shows_what_failed_the_conclusion_and_a_diff(project, visit):
    page = visit(project / "report.html", f"{SYNTHESIZED}&view=synthesis")
    page.locator(".round > summary").last.click()
    page.reload()
    assert page.inner_text(".finding").startswith("The program fails on task 3:")
    assert "the goal does not hold at its end" in page.inner_text(".finding")
    assert page.inner_text(".conclusion") == "ANSWER TO reflect"
    assert "+        return None" in page.locator(".diff .added").all_inner_texts()
    assert "-        return []" in page.locator(".diff .removed").all_inner_texts()
    page.click("text=in full")
    assert "objects = {" in page.inner_text(".finding pre")
    page.click("text=the whole answer")
    assert "Which part of the code" in page.inner_text(".prompt")


def test_a_phone_has_room_for_titles_and_code(project, visit):
    page = visit(project / "report.html")
    page.set_viewport_size({"width": 390, "height": 800})
    views = {
        "": (".cause", 300),
        "&view=program": (".line.partial code", 130),
        "&view=synthesis&round=code, program 1, revision 1": (".round[open] > summary .what", 150),
    }
    for view, (selector, least) in views.items():
        visit(project / "report.html", SYNTHESIZED + view)
        assert page.locator(selector).first.bounding_box()["width"] >= least
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_page_without_recordings_says_so(project, visit, tmp_path):
    run, folder = copy_of(project, tmp_path)
    shutil.rmtree(folder / "recordings")
    write_page(tmp_path / "page.html", run, tmp_path)
    page = visit(tmp_path / "page.html", f"{SYNTHESIZED}&view=synthesis")
    assert "An installed package carries no recordings" in page.inner_text("#program .warning")
    page.locator(".exchange > summary").first.click()
    assert "not here" in page.inner_text(".exchange .note")


def test_light_and_dark(project, visit):
    page = visit(project / "report.html")
    shades = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        shades.append(int(colour.removeprefix("rgb(").split(",")[0]))
    assert shades[0] > 200 > 50 > shades[1]


def test_markup_stays_text_in_every_view(visit, tmp_path):
    texts = dict.fromkeys(["cause", "message", "counterexample"], MARKUP)
    entry, cases = results("S.", MARKUP, model=MARKUP, configuration=MARKUP, stem=MARKUP, **texts)
    entry = replace(entry, program="<i>.py", source=MARKUP)
    path = tmp_path / entry.program

    class Model:
        def ask(self, request):
            return Answer(f"{MARKUP}\n```python\n{MARKUP}", Ending.CUT_OFF)

    request = Request("m", (Message("user", MARKUP),))
    Recording(recordings_beside(path), Model()).ask(request)
    story, score = (Event(MARKUP, MARKUP, request.key),), Score(1, 1)
    made = Provenance(MARKUP, MARKUP, MARKUP, 1, "code", score, score, (), 2000000, 100000, story)
    write_record(beside(path, "provenance.json"), 1, made)
    for file in (path, beside(path, "strategy.md")):
        file.write_text(MARKUP)
    cases = [replace(case, program=entry.program) for case in cases]
    write_page(tmp_path / "page.html", report((entry, cases), validator=MARKUP), tmp_path)

    program = f"domain={quote(MARKUP)}&program=<i>.py"
    views = {
        "": ".heat",
        f"{program}&task={quote(MARKUP)}-0": "#case .failure",
        f"{program}&task={quote(MARKUP)}-0&shuffle=1": "#case .shrunk",
        f"{program}&task={quote(MARKUP)}": "#lost",
        f"{program}&view=program": ".source",
        f"{program}&view=strategy": ".prose",
        f"{program}&view=synthesis&exchange={quote(f'{MARKUP}, {MARKUP}')}": ".answer pre",
    }
    for view, place in views.items():
        page = visit(tmp_path / "page.html", view)
        assert MARKUP in page.inner_text(place)
        assert page.locator("img, #injected").count() == 0


def test_a_partial_run_planners_and_odd_addresses(visit, tmp_path):
    run = report(results(".T-!"), results("..TT", planner="ff"), results("..", "heavy"))
    write_page(tmp_path / "page.html", replace(run, cases=run.cases[1:-4]), tmp_path)
    page = visit(tmp_path / "page.html", MADE_UP)
    assert "Partial run: 11 of 16 cases ran" in page.inner_text("#gap")
    assert page.locator("span.cell").count() == 1, "the case that did not run"
    assert page.locator("circle.baseline").count() == 4
    views = {
        f"{MADE_UP}&view=synthesis": "not in this project",
        "domain=ferry&program=planner-ff&view=program": "Tasks by shuffles",
        "domain=heavy&program=m/f3-6-run1.py": "No case of this program ran",
        f"{MADE_UP}&task=length&shuffle=9": "Tasks by shuffles",
        "nonsense": "Coverage of m (partial run)",
    }
    for view, text in views.items():
        assert visit(tmp_path / "page.html", view).wait_for_selector(f"text={text}")


def test_the_screenshot_script(project, browser, tmp_path):
    out = tmp_path / "report.png"
    script = ROOT / "scripts/screenshot.py"
    subprocess.run([sys.executable, script, project / "report.html", "--out", out], check=True)
    assert out.read_bytes().startswith(b"\x89PNG")


def test_a_story_is_found_for_a_report_from_another_machine(project):
    (entry,) = Report.read(project / "report.json").programs
    moved = replace(entry, program=str(Path("/elsewhere") / entry.program))
    assert Stories(project).read(moved).provenance.code_hash == entry.digest


def test_the_story_of_another_program_at_the_same_path_is_not_told(project):
    (entry,) = Report.read(project / "report.json").programs
    assert Stories(project).read(replace(entry, digest="older")).provenance is None
    assert Stories(project).read(replace(entry, digest="newer", edited=True)).provenance


@pytest.mark.parametrize("damaged", ["recordings/*.json", "*.provenance.json"])
def test_a_damaged_file_costs_only_its_part_of_the_page(project, tmp_path, damaged):
    run, folder = copy_of(project, tmp_path)
    file = min(folder.glob(damaged))
    file.write_text("{")
    write_page(tmp_path / "page.html", run, tmp_path)
    assert f"{file.name}:1:2: not JSON" in (tmp_path / "page.html").read_text()


def test_line_coverage_comes_from_the_report_alone():
    source = "x = 1\nif x:\n    y = '\\d'\nelse:\n    y = 2  # pragma: no cover\n"
    entry = Entry("d", "gone.py", "", 1, "", source=source, arcs=((-1, 1), (1, 2), (2, 3), (3, -1)))
    assert line_coverage(entry) == LineCoverage([1, 2, 3], [5], 2, [(2, 5)])
    assert line_coverage(replace(entry, arcs=())).missed == [1, 2, 3, 5]
    assert line_coverage(replace(entry, arcs=None)) is None


@pytest.mark.parametrize(
    "source", ["def f(:", "\0", "(" * 500, "# coding: nope\n", "-" * 9999 + "1"], ids=len
)
def test_a_program_that_does_not_compile_has_no_line_coverage(source):
    assert line_coverage(Entry("d", "p.py", "", 1, "", source=source, arcs=())) is None
