"""Line and branch coverage of the programs, as an ordinary data file of coverage.py."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting.report import Entry


@dataclass(frozen=True)
class CodeCoverage:
    program: str
    lines: int
    missed_lines: tuple[int, ...]
    branches: int
    taken_branches: int
    untaken: tuple[int, ...]  # The lines that ran, but never went one of their ways.


def data_file(folder: Path) -> Path:
    """Where the `coverage` command looks when it is started in `folder`."""
    return folder / (os.environ.get("COVERAGE_FILE") or ".coverage")


def write_data(path: Path, programs: Sequence[tuple[Path, Entry]]) -> None:
    import coverage

    try:
        data = coverage.CoverageData(str(path))
        data.erase()
        data.add_arcs({})  # Makes it a file of branch data, even if nothing ran.
        for file, entry in programs:
            data.add_arcs({str(file.resolve()): entry.arcs or ()})
            data.touch_file(str(file.resolve()))
        data.write()
    except (coverage.CoverageException, OSError) as error:
        raise GenplanError(f"{path}: cannot be written: {error}") from None


def measure(path: Path, programs: Sequence[tuple[Path, Entry]]) -> list[CodeCoverage]:
    """One row for each program in the data file that compiles."""
    import coverage

    reader = coverage.Coverage(data_file=str(path), config_file=False)
    reader.load()
    rows = []
    for file, name in {file.resolve(): entry.program for file, entry in programs}.items():
        try:
            _, lines, _, missed, _ = reader.analysis2(str(file))
            exits = reader.branch_stats(str(file))
        except (coverage.CoverageException, SyntaxError, ValueError, RecursionError):
            continue
        untaken = [line for line, (ways, taken) in exits.items() if 0 < taken < ways]
        branches = sum(ways for ways, _ in exits.values())
        taken = sum(taken for _, taken in exits.values())
        rows.append(
            CodeCoverage(name, len(lines), tuple(missed), branches, taken, tuple(sorted(untaken)))
        )
    return rows
