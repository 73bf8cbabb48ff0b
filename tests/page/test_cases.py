"""Single cases on the page: their commands, tasks and links, and the way there by keyboard."""

import re
import shlex
from dataclasses import replace

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.folders import parse_standalone
from pytest_genplan.reporting.merging import load_reports
from pytest_genplan.reporting.page import write_page
from pytest_genplan.reporting.page.results import ROOM
from pytest_genplan.reporting.report import Basis, Kind, Report, Rerun
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.reporting.summary import summarize
from tests.page.browsing import MADE_UP, focused, shell
from tests.reporting.made_up import report, results
from tests.synthesis.scripted import ROOT

LAMPS = "domain=lamps&program=my%20prog.py"

OPEN_EVERY_CASE = """async () => {
  const cards = {};
  for (const cell of document.querySelectorAll("a.cell")) {
    const shown = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    cell.click();
    await shown;
    const card = document.querySelector("#case .card");
    cards[card.ariaLabel] = [card.innerText, card.querySelector(".command")?.innerText];
  }
  return cards;
}"""


def cards_of(visit, path, run):
    """For each case that ran, the text of its card and its command."""
    found = {}
    for entry in run.programs:
        page = visit(path, f"domain={entry.domain}&program={entry.short_name.replace('%', '%25')}")
        cards = page.evaluate(OPEN_EVERY_CASE)
        for case in run.cases:
            if (case.domain, case.program) == entry.key and not case.left_out:
                found[case] = cards[f"{case.task}, shuffle {case.shuffle}"]
    return found


def id_of(case):
    return f"{case.program}::{case.domain}::{case.task}[shuffle{case.shuffle}]"


def test_every_case_has_its_own_command_and_no_other(merged, visit):
    run = Report.read(merged / "report.json")
    cards = cards_of(visit, merged / "report.html", run)
    assert {case.kind for case in cards if case.failed} == set(Kind) - {Kind.DEBUGGING}
    for case, (text, command) in cards.items():
        assert shlex.split(command)[:2] == ["pytest", id_of(case)]
        assert text.count("pytest '") == 1
        if case.text:
            assert f"rerun: {command}" in case.text, "as in the terminal"
        if case.failed and case.kind.is_generated:
            assert f"The task {case.task}" in text


def test_a_command_reruns_its_case_for_each_kind_of_task(merged, visit):
    run = Report.read(merged / "report.json")
    cards = cards_of(visit, merged / "report.html", run)
    chosen = {(case.kind, "'" in case.task): case for case in cards if case.failed}
    del chosen[Kind.RENAMED, False]
    chosen["order-dependent"] = next(case for case in cards if case.task == "p4" and case.failed)
    for case in chosen.values():
        shell(f"{cards[case][1]} --genplan-shrink=0 --genplan-json=again.json", merged, 1)
        (again,) = Report.read(merged / "again.json").cases
        fields = ("task", "shuffle", "digest", "size", "outcome", "message")
        assert [getattr(again, f) for f in fields] == [getattr(case, f) for f in fields]


def test_page_and_terminal_agree(merged, visit):
    run = Report.read(merged / "report.json")
    lines = [text for _, text in summarize(run, score_programs(run))[0].lines]
    on_page = []
    for entry in run.programs:
        page = visit(merged / "report.html", f"domain={entry.domain}&program={entry.program}")
        for cause in page.locator(".cause").all():
            cause.evaluate("node => node.open = true")
            cause.locator(".links").wait_for()
            names = cause.locator(".links a").all_inner_texts()[:8]
            on_page.append(f"{cause.locator('.aside').inner_text()}: {', '.join(names)}")
    listed = [re.sub(r" and \d+ more$", "", line[4:]) for line in lines if line.startswith("    ")]
    assert on_page == listed
    assert len(listed) > 3


def test_the_first_link_leads_to_its_command_the_shrunk_task_and_the_task(merged, visit):
    run = Report.read(merged / "report.json")
    page = visit(merged / "report.html", LAMPS)
    cause = page.locator(".cause", has_text="goal-unmet")
    cause.locator("summary").first.click()
    name = cause.locator(".links a").first.inner_text()
    cause.locator(".links a").first.click()
    assert "(problem counterexample)" in page.inner_text("#case .card")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click("#case .command + button")
    page.wait_for_selector("text=copied")
    copied = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    assert copied[1] == f"my prog.py::lamps::{name}[shuffle0]"

    folder = find_domain("lamps", merged)
    digests = {case.task: case.digest for case in run.cases}
    for name in ("fuzz-1", "p3+renamed"):
        page = visit(merged / "report.html", f"{LAMPS}&task={name}&shuffle=2")
        page.click(".generated summary")
        shown = parse_standalone(page.inner_text(".generated pre"), folder)
        assert shown.digest.startswith(digests[name])


def test_order_dependent_tasks_errors_and_skipped_shuffles(merged, visit):
    page = visit(merged / "report.html", f"{LAMPS}&task=p4")
    assert page.locator("#case h2 .badge").all_inner_texts() == ["exception", "order-dependent"]
    page = visit(merged / "report.html", f"{LAMPS}&task=broken")
    assert "broken.pddl" in page.inner_text("#case .failure")
    text = visit(merged / "report.html", f"{LAMPS}&task=broken&shuffle=1").inner_text("#case")
    assert "Not run, since broken, shuffle 0 had an error." in text
    assert " ms" not in text


def test_a_shard_alone_is_a_partial_report_with_commands(merged, visit, tmp_path):
    run = Report.read(merged / "2.json")
    write_page(tmp_path / "page.html", run, merged)
    for case, (_, command) in cards_of(visit, tmp_path / "page.html", run).items():
        assert shlex.split(command)[1] == id_of(case)
        assert "shard" not in command
    assert "Partial run (shard 2/2)" in visit(tmp_path / "page.html").inner_text("#gap")


def test_a_report_of_the_first_release_shows_no_command_of_another_case(visit, tmp_path):
    old = ROOT / "tests/first_release/project"
    run = load_reports([old / "reports/search.xml"])
    write_page(tmp_path / "page.html", run, old)
    cards = cards_of(visit, tmp_path / "page.html", run)
    assert any(case.failed and not case.text for case in cards)
    for case, (text, _) in cards.items():
        assert re.findall(r"pytest '(.*?)'", text) == [id_of(case)] * bool(case.text)
        assert "from an older release" in text


def test_a_link_opens_the_same_case_in_the_next_report(visit, tmp_path):
    path = tmp_path / "page.html"
    write_page(path, report(results(".G")), tmp_path)
    page = visit(path)
    page.click("#overview .names a")
    page.wait_for_selector("#case h2")
    write_page(path, report(results("..", "blocks"), results("GG.G")), tmp_path)
    page.reload()
    assert page.inner_text("#program h1").startswith("ferry")
    assert page.inner_text("#case h2").startswith("task-1, shuffle 0")


def test_a_wrong_link_says_so(merged, visit):
    problems = {
        "0/results/1/0": "nothing at the address #0/results/1/0",
        "domain=lamps&program=gone.py": "no program gone.py on lamps",
        f"{LAMPS}&task=p9%": 'a task "p9%"',
        f"{LAMPS}&task=p3&shuffle=7": "p3 did not run under shuffle 7",
        f"{LAMPS}&task=fuzz-1&seed=5": "its fuzz-1 is another task",
        f"{LAMPS}&view=plot": 'no view "plot"',
        f"{LAMPS}&view=program&line=99": "no line 99",
        f"{LAMPS}&view=synthesis&round=7": 'no round "7"',
    }
    for view, problem in problems.items():
        page = visit(merged / "report.html", view)
        assert problem in page.inner_text("#lost")
        assert page.locator("#case .card").count() == 0
    assert not visit(merged / "report.html", f"{LAMPS}&task=p3+renamed&seed=1").is_visible("#lost")


def test_the_keyboard_reaches_a_failure_and_comes_back(merged, visit):
    page = visit(merged / "report.html")

    def tab_to(selector, most):
        for _ in range(most):
            page.keyboard.press("Tab")
            if focused(page, selector):
                return
        pytest.fail(f"{selector} is more than {most} tab stops away")

    def enter(selector):
        page.keyboard.press("Enter")
        page.wait_for_selector(f"{selector}:focus")

    tab_to("nav a[href*=lamps]", 4)
    enter("main")
    tab_to(".cause .links a", 6)
    enter("#case .card")
    tab_to(".command + button", 2)
    page.keyboard.press("Escape")
    assert focused(page, ".cause .links a")
    assert page.locator("#case .card").count() == 0

    tab_to(".cell", 10)
    page.keyboard.press("End")
    for key in ("ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    enter("#case .card")
    assert page.inner_text("#case h2").startswith("p4, shuffle 1")
    page.keyboard.press("Escape")
    assert focused(page, ".cell[title^='p4, shuffle 1']")
    assert page.locator(".cell[tabindex='0']").count() == page.locator(".grid").count()


def test_the_sidebar_shows_fuzzed_failures_and_tells_namesakes_apart(visit, tmp_path):
    one, other = {"program": "old/v1/solve.py"}, {"program": "new/v1/solve.py"}
    fuzzed = results(".GG", stem="fuzz", kind=Kind.FUZZ, cause="goal-unmet", **one)
    run = report(results("..", **one), fuzzed, results("..", **other))
    write_page(tmp_path / "page.html", run, tmp_path)
    links = visit(tmp_path / "page.html").locator("nav [data-program]")
    assert [text.split("\n") for text in links.all_inner_texts()] == [
        ["old/v1/solve.py", "100.0", "2 failed outside the coverage"],
        ["new/v1/solve.py", "100.0"],
    ]
    assert links.first.locator(".goal-unmet").count() == 2


def test_cost_quality_and_subfolders(visit, tmp_path):
    costs = {"cost": 10, "bound": 8, "bound_source": "best.json", "expected_cost": 9}
    costs["basis"] = Basis.SAME_ORDER
    parts = (results("..", stem=name, subfolder=name, **costs) for name in ("easy", "hard"))
    write_page(tmp_path / "page.html", report(*parts, max_cost_increase=5), tmp_path)
    page = visit(tmp_path / "page.html")
    assert {"Quality", "Coverage by subfolder"} <= {*page.locator("h2").all_inner_texts()}
    page = visit(tmp_path / "page.html", f"{MADE_UP}&task=hard-0")
    assert page.inner_text("nav .badge") == "cost rose"
    assert "cost rose beyond the limit (it was 9)" in page.inner_text("#case")
    assert "quality 3.20 of 4" in page.inner_text("#program header")
    assert "best known 8 (best.json) · the task's quality 0.80" in page.inner_text("#case")
    chart = page.locator(".card", has_text="Plan cost").last
    assert chart.locator("circle.baseline").count() == 4
    assert chart.text_content().count("log scale") == 2


def test_60000_failing_cases_make_a_page_of_bounded_size(visit, tmp_path):
    entry, cases = results("G" * 30_000, cause="goal-unmet")
    cases = [replace(case, message=f"{n:<300}!") for n, case in enumerate(cases)]
    entry = replace(entry, rerun=Rerun("p.py::ferry", "--genplan-seed=0", shuffled=True))
    write_page(tmp_path / "page.html", report((entry, cases)), tmp_path)
    assert (tmp_path / "page.html").stat().st_size < ROOM + 100 * len(cases)
    page = visit(tmp_path / "page.html")
    assert re.search(r"leaves out 50,\d+ texts", page.inner_text("#overview .warning"))
    page = visit(tmp_path / "page.html", f"{MADE_UP}&task=task-0&shuffle=1")
    assert "no room for this failure" in page.inner_text("#case")
    assert "task-0[shuffle1]" in page.inner_text("#case .command")
    assert page.inner_text(".grid button") == "show 29,500 more tasks"
    assert page.locator("#program *").count() < 10_000
