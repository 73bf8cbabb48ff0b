"""What the first release stored opens whole."""

import csv
import html
import json
import re
from pathlib import Path

import pytest

from tests.chat_server import ChatServer
from tests.first_release.scripted import CORRECT, knows_it_all
from tests.first_release.user import (
    RUNS,
    SAVED,
    SOLVED,
    STORED,
    files,
    outcomes,
    read_json,
    solved,
    start,
)


def assert_kept(old, new, place=""):
    """Every stored value is still there. Keys may be added, and the format may be a later one."""
    if isinstance(old, dict):
        for key in old.keys() - {"format"}:
            assert key in new, f"{place}/{key}"
            assert_kept(old[key], new[key], f"{place}/{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), place
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{place}/{index}")
    else:
        assert old == new, place


def in_order(report):
    def key(row):
        return row["program"], row.get("task", ""), row.get("shuffle", 0)

    return report | {
        name: sorted(report[name], key=key) for name in ("programs", "cases", "coverage")
    }


def verdicts(report):
    keys = "program", "task", "shuffle", "outcome", "plan_length", "digest", "kind", "expected"
    return [[case.get(key) for key in keys] for case in in_order(report)["cases"]]


def texts(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)
    elif isinstance(value, str):
        yield value


def test_a_plain_pytest_gives_the_stored_verdicts():
    with start("-m", "pytest", "--genplan-json=out.json") as process:
        out = process.stdout.read()
    assert process.returncode == 0, out
    report = read_json("out.json")
    assert solved(report) == SOLVED
    assert verdicts(report) == verdicts(read_json("reports/whole.json"))
    assert not any(program.get("edited") for program in report["programs"])
    assert files("synthesized") == files(STORED / "synthesized")


def test_expected_results_catch_a_regression(user):
    shy = Path("programs/shy.py")
    assert user.pytest(program=shy, json="out.json").status == 0
    assert outcomes(read_json("out.json"))[SAVED] == {"invalid-step"}
    shy.write_text(shy.read_text().replace("if not goal", "if len(goal) == 2"))
    assert user.pytest(program=shy, json="out.json").status == 1
    cases = read_json("out.json")["cases"]
    broken = {c["task"] for c in cases if c["expected"] == "solved" and c["outcome"] != "solved"}
    assert broken == {"eval-01"}


def test_a_stored_timeout_is_not_run(user):
    assert user.pytest("-k", "eval-01", program="programs/slow.py", json="out.json").status == 0
    assert outcomes(read_json("out.json")) == {"eval-01": {"skipped"}}


def test_a_stored_id_picks_its_case(user):
    case = f"{RUNS}/f3-6-run1.py::post::eval-03[shuffle1]"
    assert user.pytest(case, json="out.json").status == 0
    cases = read_json("out.json")["cases"]
    assert [(c["task"], c["shuffle"], c["outcome"]) for c in cases] == [
        ("eval-03", 1, "invalid-step")
    ]


def test_the_list_of_generated_tasks_is_read(user):
    Path("domains/post/tasks.toml").write_text("debug = []\neval = [[0, 1]]\n")
    ended = user.pytest(program="programs/shy.py", shrink=10)
    assert ended.status == 4
    assert "tasks.toml" in ended.out + ended.err


def test_replay_restores_every_program_and_changes_no_recording(user):
    programs = sorted(RUNS.glob("*.py"))
    assert [path.stem for path in programs] == list(SOLVED)
    for path in programs:
        path.unlink()
    ended = user.genplan("synthesize", "post", replay=True)
    assert ended.status == 0
    assert sorted(map(Path, ended.out.split())) == programs

    now, stored = files("synthesized"), files(STORED / "synthesized")
    assert now.keys() == stored.keys()
    for name, content in stored.items():
        if name.endswith(".provenance.json"):
            assert_kept(json.loads(content), json.loads(now[name]), name)
        else:
            assert now[name] == content, name


def test_the_unfinished_run_can_be_finished(user):
    folder = Path("synthesized/post/thrifty")
    answers = {path: path.read_bytes() for path in folder.glob("recordings/*.json")}
    assert answers
    with ChatServer(knows_it_all) as server:
        run = {"model": "thrifty", "base_url": server.url, "config": "f3-6", "runs": 1}
        # If the prompts have changed, the command may first pause to say so.
        ended = user.genplan("synthesize", "post", **run)
        if ended.status == 3:
            assert server.requests == []
            ended = user.genplan("synthesize", "post", **run)
    assert ended.status == 0
    assert (folder / "f3-6-run1.py").read_text() == CORRECT
    assert {path: path.read_bytes() for path in answers} == answers
    paid = [
        ["\n".join(message["lines"]) for message in json.loads(content)["request"]["messages"]]
        for content in answers.values()
    ]
    asked = [[message["content"] for message in body["messages"]] for body in server.requests]
    assert [messages for messages in asked if messages in paid] == []


@pytest.mark.parametrize("form", ["json", "xml"])
@pytest.mark.parametrize("name", ["whole", "search"])
def test_a_report_opens_whole(user, name, form):
    assert user.genplan("report", f"reports/{name}.{form}", json="out.json").status == 0
    assert_kept(in_order(read_json(f"reports/{name}.json")), in_order(read_json("out.json")))


@pytest.mark.parametrize("shards", [("1.json", "2.xml"), ("2.json", "1.xml")])
def test_shards_merge_into_the_whole_run(user, shards):
    paths = [f"reports/shard-{name}" for name in shards]
    assert user.genplan("report", *paths, json="out.json").status == 0
    merged = read_json("out.json")
    assert (solved(merged), merged["partial"]) == (SOLVED, False)
    assert verdicts(merged) == verdicts(read_json("reports/whole.json"))
    assert user.genplan("report", paths[0]).status == 2


@pytest.mark.parametrize(
    ("name", "mark"), [("terminal", " "), ("markdown", "|"), ("latex", "&"), ("csv", ",")]
)
def test_the_tables_give_the_coverage(user, name, mark):
    ended = user.genplan("report", "reports/whole.json", format=name)
    assert ended.status == 0
    rows = [line for line in ended.out.splitlines() if "baseline-run1" in line]
    assert any("25.0" in [cell.strip() for cell in row.split(mark)] for row in rows)


def test_annotations_name_the_failures(user):
    ended = user.genplan("report", "reports/search.xml", format="github")
    assert ended.status == 0
    assert re.search(r"^::error file=programs/shy\.py.*fuzz-1", ended.out, re.MULTILINE)


def test_the_projects_prices_give_the_cost(user):
    made = read_json(RUNS / "silver-run1.provenance.json")
    cost = (made["prompt_tokens"] * 1000 + made["completion_tokens"] * 3000) / 1e6
    rows = csv.reader(user.genplan("report", "reports/whole.json", format="csv").out.splitlines())
    cells = [cell for row in rows if "silver" in row for cell in row]
    figures = [float(cell) for cell in cells if re.fullmatch(r"\d+\.\d+", cell)]
    assert pytest.approx(cost, abs=0.01) in figures


def test_the_page_shows_every_stored_prompt_and_answer(user):
    assert user.genplan("report", "reports/whole.xml", html="out.html").status == 0
    page = Path("out.html").read_text("utf-8")
    blocks = re.findall(r'<script type="application/json"[^>]*>(.*?)</script>', page, re.DOTALL)
    shown = "\n".join([html.unescape(page), *texts([json.loads(block) for block in blocks])])
    recordings = list(RUNS.glob("recordings/*.json"))
    assert len(recordings) > 50
    for path in recordings:
        recording = read_json(path)
        assert "\n".join(recording["request"]["messages"][-1]["lines"]) in shown, path
        assert "\n".join(recording["answer"]["lines"]) in shown, path
    for path in [*RUNS.glob("*.py"), *RUNS.glob("*.strategy.md")]:
        assert path.read_text().replace("```text", "").strip("`\n") in shown, path
