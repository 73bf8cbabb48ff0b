"""A report as a JSON file, with the coverage that follows from it."""

import json
from pathlib import Path
from typing import Any

from pytest_genplan.files import write_text
from pytest_genplan.reporting.report import Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, score_programs
from pytest_genplan.store.codec import encode


def write_report(path: Path, report: Report) -> None:
    """One case a line, which keeps a large report small, quick to write and easy to search."""
    content = report.to_json() | {"coverage": [_coverage(each) for each in score_programs(report)]}
    members = []
    for key, value in content.items():
        if value and key in ("programs", "cases", "coverage"):
            text = "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
        else:
            text = json.dumps(value)
        members.append(f' "{key}": {text}')
    write_text(path, "{\n" + ",\n".join(members) + "\n}\n")


def _coverage(score: ProgramScore) -> dict[str, Any]:
    others = {kind: score.coverage(kind) for kind in Kind if kind is not Kind.EVALUATION}
    apart = {kind.value: encode(coverage) for kind, coverage in others.items() if coverage.total}
    row = {"domain": score.entry.domain, "program": score.entry.program, **encode(score.coverage())}
    return row | ({} if score.quality is None else {"quality": score.quality}) | apart
