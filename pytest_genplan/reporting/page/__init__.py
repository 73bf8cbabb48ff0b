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
from pytest_genplan.reporting.layout import Percent, TaskNames
from pytest_genplan.reporting.line_coverage import line_coverage
from pytest_genplan.reporting.page.results import CASE_FIELDS, TASK_FIELDS, Results
from pytest_genplan.reporting.page.sidebar import escaped, sidebar
from pytest_genplan.reporting.page.story import Stories
from pytest_genplan.reporting.prices import read_prices
from pytest_genplan.reporting.report import Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, score_programs
from pytest_genplan.reporting.tables import build_tables, describe_conditions, describe_gap
from pytest_genplan.store.codec import encode
from pytest_genplan.wording import one_line

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = (
    *("elements", "address", "program", "charts", "grid", "causes", "case", "results"),
    *("source", "story", "main"),
)


def write_page(path: Path, report: Report, project: Path) -> None:
    """Strategies, stories and prices are read from `project`, as far as it has them."""
    import jinja2

    scores = sorted(score_programs(report), key=lambda score: score.entry.domain)
    items, results, stories = sidebar(report, scores), Results(report), Stories(project)
    programs = [_program(score, stories) | results.of(score) for score in scores]
    headings = Counter(item.entry.heading for item in items)
    script = "\n".join((_ASSETS / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    style = (_ASSETS / "page.css").read_text("utf-8")

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"line": lambda text: one_line(str(text), 2000), "escaped": escaped}
    environment.tests["percent"] = lambda cell: isinstance(cell, Percent)
    environment.tests["task_names"] = lambda cell: isinstance(cell, TaskNames)
    page = environment.get_template("page.html").render(
        report=report,
        conditions=describe_conditions(report),
        gap=describe_gap(report),
        tables=build_tables(report, read_prices(project)),
        programs=programs,
        sidebar=items,
        links={
            item.entry.heading: item.link for item in items if headings[item.entry.heading] == 1
        },
        texts=list(results.texts),
        left_out=results.left_out,
        standings=Counter(t.standing for s in scores if not s.entry.planner for t in s.tasks),
        errors=sum(case.outcome is Outcome.ERROR for case in report.cases),
        turns={key: asdict(turn) for key, turn in stories.turns.items()},
        run={
            "kinds": KINDS,
            "generated": [kind for kind in Kind if kind.is_generated],
            "seed": str(report.seed),  # It may be too large for a number of JavaScript.
            "programs": [
                {"domain": item.entry.domain, "name": item.name, "planner": item.entry.planner}
                for item in items
            ],
            "fields": {"task": TASK_FIELDS, "case": CASE_FIELDS},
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
    coverages = {kind: score.coverage(kind) for kind in KINDS}
    return {
        "path": entry.program,
        "edited": entry.edited,
        "origin": encode(entry.origin),
        "shuffles": max((task.shuffles for task in score.tasks), default=0),
        "coverage": {kind: asdict(each) for kind, each in coverages.items()},
        "percent": None if coverage.percent is None else str(coverage.percent),
        "quality": score.quality,
        # The script puts a case's task and shuffle in the place of these two characters.
        "command": entry.rerun and entry.rerun.command("\0", "\1"),
        "folder": entry.rerun and entry.rerun.folder,
        "source": entry.source,
        "measured": entry.arcs is not None,
        "lines": lines and asdict(lines),
        "story": None if entry.planner else asdict(stories.read(entry)),
    }


def _hash(text: str) -> str:
    """How a content security policy names the one script or style that may run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
