"""What the results pages share: a real pytest run of one program, and a table's place in a page."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from tabulate import tabulate

from pytest_genplan.files import write_text
from pytest_genplan.reporting.report import Report
from pytest_genplan.reporting.scores import ProgramScore, Standing, score_programs

ROOT = Path(__file__).resolve().parent.parent


def scores(
    domain: str | Path, program: Path, *options: str, kept: Path | None = None
) -> list[ProgramScore]:
    """The program's, and those of any planners. A report that lies at `kept` is used again."""
    with tempfile.TemporaryDirectory() as folder:
        report = kept if kept and kept.exists() else Path(folder, "report.json")
        if not report.exists():
            command = [
                *[sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"],
                *[f"--genplan-domain={domain}", f"--genplan-program={program}"],
                *["--genplan-seed=0", f"--genplan-json={report}", *options],
            ]
            done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
            if done.returncode not in (0, 1) or not report.exists():
                sys.exit(done.stdout + done.stderr)
        found = score_programs(Report.read(report))
        for task in (task for each in found for task in each.standing(Standing.UNDECIDED)):
            sys.exit(f"{program} has no verdict on {task.name}: {task.cases[0].message}")
        if kept and kept != report:
            write_text(kept, report.read_text())
    return found


def table(rows: Iterable[Sequence[str]], headers: Sequence[str]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)


def fill(page: str, mark: str, text: str) -> None:
    """Put the text between `<!-- MARK -->` and `<!-- /MARK -->`, and print it."""
    path = ROOT / page
    marked = re.compile(rf"(<!-- {mark} -->\n).*?(<!-- /{mark} -->)", re.DOTALL)
    filled, places = marked.subn(lambda match: f"{match[1]}{text}\n{match[2]}", path.read_text())
    if not places:
        sys.exit(f"{page} has no place marked {mark}")
    write_text(path, filled)
    print(text, end="\n\n", flush=True)
