"""The HTML page, in a real browser."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pytest_genplan.llm.protocol import Answer, Ending, Message, Request
from pytest_genplan.llm.recording import Recording
from pytest_genplan.reporting.line_coverage import LineCoverage, line_coverage
from pytest_genplan.reporting.page import write_page
from pytest_genplan.reporting.report import Entry, Report
from pytest_genplan.reporting.story import Stories
from pytest_genplan.store.codec import write_record
from pytest_genplan.store.programs import beside, recordings_beside
from pytest_genplan.store.provenance import Event, Provenance, Score
from tests.reporting.made_up import report, results
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, solving

# Right on the debugging tasks, wrong from its 30th step, and with a branch that no task takes.
FLAWED = CORRECT.replace("def generate_solution", "def solve") + (
    "\n\ndef generate_solution(objects, init, goal):\n"
    "    if not objects:\n"
    "        return None\n"
    "    plan = solve(objects, init, goal)\n"
    "    return plan[:29] + ['(fly away)'] * (len(plan) > 29)\n"
)
MARKUP = "</script><!--<script><img src=x onerror=alert(1)>\"'><b id=injected>{{ 7 * 7 }}"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A synthesis, and a run of its program that wrote report.json and report.html."""
    folder = tmp_path_factory.mktemp("project")
    Synthesis(folder, Scripted([solving(1, 2), FLAWED]))
    options = ["domain=gripper", "program=synthesized", "shuffles=2", "cov"]
    options += ["seed=0", "json=report.json", "html=report.html"]
    command = [sys.executable, "-m", "pytest", *(f"--genplan-{option}" for option in options)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return folder


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    from scripts.screenshot import find_chromium, launch

    if not find_chromium():
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver, launch(driver) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise no error, break no policy and ask for no other file."""
    page = browser.new_page()
    problems, requests = [], set()
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.add(request.url))

    def visit(path, view=""):
        page.goto(f"{path.as_uri()}#{view}")
        return page

    yield visit
    page.close()
    assert problems == []
    assert len(requests) == 1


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
    assert "rerun: pytest" in page.inner_text("#case")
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
    page = visit(project / "report.html", "0/program")
    assert page.locator(".line code").all_text_contents() == FLAWED.splitlines()
    assert page.locator(".line.missed").all_text_contents() == ["        return None"]
    untaken = page.locator(".line.partial", has_text="if not objects")
    line = FLAWED.splitlines().index("        return None") + 1
    assert untaken.get_attribute("data-remark") == f"never went to line {line}"


def test_the_story_shows_rounds_and_only_the_new_message(project, visit):
    page = visit(project / "report.html", "0/strategy")
    assert "VERSION 1" in page.inner_text("#program .card")
    page.click(".tabs >> text=synthesis")
    page.wait_for_selector(".round")
    assert page.locator(".round .badge").all_inner_texts() == ["6 of 6", "2 of 6", "6 of 6"]
    assert page.locator(".turn").count() == 0, "exchanges are drawn on demand"
    page.locator(".round > summary").last.click()
    page.locator(".round .event > summary").last.click()
    assert "Now correct the program" in page.inner_text(".prompt")
    assert "after 4 messages" in page.inner_text(".prompt")
    assert "Implement the strategy" not in page.inner_text(".prompt")
    assert "(fly away)" in page.inner_text(".answer")


def test_a_page_without_recordings_says_so(project, visit, tmp_path):
    run, folder = copy_of(project, tmp_path)
    shutil.rmtree(folder / "recordings")
    write_page(tmp_path / "page.html", run, tmp_path)
    page = visit(tmp_path / "page.html", "0/synthesis")
    assert "An installed package carries no recordings" in page.inner_text("#program .warning")
    page.locator(".event > summary").first.click()
    assert "not here" in page.inner_text(".event .note")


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

    views = {"": ".heat", "0/results/1/0": "#case pre", "0/program": ".source"}
    for view, place in (views | {"0/strategy": ".prose", "0/synthesis": ".answer pre"}).items():
        page = visit(tmp_path / "page.html", view)
        if view == "0/synthesis":
            page.click(".event > summary")
        assert MARKUP in page.inner_text(place)
        assert page.locator("img, #injected").count() == 0


def test_a_partial_run_planners_and_odd_addresses(visit, tmp_path):
    run = report(results(".T-!"), results("..TT", planner="ff"), results("..", "heavy"))
    write_page(tmp_path / "page.html", replace(run, cases=run.cases[1:-4]), tmp_path)
    page = visit(tmp_path / "page.html", "0")
    assert "Partial run: 11 of 16 cases ran" in page.inner_text("[role=alert]")
    assert page.locator("span.cell").count() == 1, "the case that did not run"
    assert page.locator("circle.baseline").count() == 4
    views = {
        "0/synthesis": "not in this project",
        "1/program": "Tasks by shuffles",
        "2": "No case of this program ran",
        "0/results/length/9": "Tasks by shuffles",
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
