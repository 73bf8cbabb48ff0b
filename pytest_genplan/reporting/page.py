"""A report as one HTML page that needs no other file and no network.

The overview is plain HTML. Each program and each exchange with the model is a JSON block of its
own, which the page's script parses only when it is opened.
"""

import base64
import hashlib
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.files import write_text
from pytest_genplan.reporting.coverage import KINDS
from pytest_genplan.reporting.layout import Percent
from pytest_genplan.reporting.line_coverage import line_coverage
from pytest_genplan.reporting.prices import read_prices
from pytest_genplan.reporting.report import Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, Standing, TaskScore, score_programs
from pytest_genplan.reporting.story import Stories
from pytest_genplan.reporting.tables import build_tables, describe_conditions, describe_gap
from pytest_genplan.store.codec import encode
from pytest_genplan.wording import one_line

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("elements.js", "charts.js", "results.js", "source.js", "story.js", "main.js")
_TASK_FIELDS = ("name", "kind", "size", "shuffles", "outcome", "standing", "order_dependent")
_CASE_FIELDS = (
    *("shuffle", "outcome", "plan_length", "seconds", "cost", "val"),
    *("cause", "message", "text", "counterexample"),
)
_MOST_MARKS = 60


def write_page(path: Path, report: Report, project: Path) -> None:
    """Strategies, stories and prices are read from `project`, as far as it has them."""
    import jinja2

    scores = sorted(score_programs(report), key=lambda score: score.entry.domain)
    stories = Stories(project)
    programs = [_program(score, stories) for score in scores]
    script = "\n".join((_ASSETS / name).read_text("utf-8") for name in _SCRIPTS)
    style = (_ASSETS / "page.css").read_text("utf-8")

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"line": lambda text: one_line(str(text), 2000), "marks": _marks}
    environment.tests["percent"] = lambda cell: isinstance(cell, Percent)
    page = environment.get_template("page.html").render(
        report=report,
        conditions=describe_conditions(report),
        gap=describe_gap(report),
        tables=build_tables(report, read_prices(project)),
        programs=programs,
        links={score.entry.heading: index for index, score in enumerate(scores)},
        standings=Counter(t.standing for s in scores if not s.entry.planner for t in s.tasks),
        errors=sum(case.outcome is Outcome.ERROR for case in report.cases),
        turns={key: asdict(turn) for key, turn in stories.turns.items()},
        run={
            "kinds": KINDS,
            "ff": {p["domain"]: n for n, p in enumerate(programs) if p["planner"] == "ff"},
        },
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}",
    )
    write_text(path, page)


def _program(score: ProgramScore, stories: Stories) -> dict[str, Any]:
    entry, coverage = score.entry, score.coverage()
    lines = None
    with suppress(GenplanError):  # The terminal says why, and the rest of the page is still of use.
        lines = line_coverage(entry)
    return {
        "domain": entry.domain,
        "name": entry.short_name,
        "path": entry.program,
        "planner": entry.planner,
        "edited": entry.edited,
        "origin": encode(entry.origin),
        "coverage": asdict(coverage),
        "percent": None if coverage.percent is None else str(coverage.percent),
        "regressed": bool(score.standing(Standing.REGRESSION)),
        "tasks": [_task(task) for task in sorted(score.tasks, key=lambda t: (t.size, t.name))],
        "source": entry.source,
        "measured": entry.arcs is not None,
        "lines": lines and asdict(lines),
        "story": None if entry.planner else asdict(stories.read(entry)),
    }


def _task(task: TaskScore) -> dict[str, Any]:
    cases = [{name: getattr(case, name) for name in _CASE_FIELDS} for case in task.cases]
    cases = [{name: v for name, v in case.items() if v not in (None, "")} for case in cases]
    return {name: getattr(task, name) for name in _TASK_FIELDS} | {"cases": cases}


def _marks(tasks: list[dict[str, Any]]) -> list[str]:
    """One mark for each evaluation task. Where several share a mark, it shows a failure first."""
    outcomes = [task["outcome"] for task in tasks if task["kind"] is Kind.EVALUATION]
    step = len(outcomes) // (_MOST_MARKS + 1) + 1
    return [
        min(outcomes[start : start + step], key=lambda outcome: outcome is Outcome.SOLVED)
        for start in range(0, len(outcomes), step)
    ]


def _hash(text: str) -> str:
    """How a content security policy names the one script or style that may run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
