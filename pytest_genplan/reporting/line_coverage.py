"""The arcs in a report, through coverage.py: what no case took, and its data file."""

import json
import os
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import write_text
from pytest_genplan.reporting.report import Entry

_UNCOMPILABLE = (SyntaxError, ValueError, LookupError, RecursionError, MemoryError)


@dataclass(frozen=True)
class LineCoverage:
    executed: list[int]
    missed: list[int]
    branches: int
    missed_branches: list[tuple[int, int]]  # From line, to line; below 0 is out of the function.


def line_coverage(entry: Entry) -> LineCoverage | None:
    """None if it was not measured, or if the program does not compile."""
    try:
        return None if entry.arcs is None else _analyse(entry.source, entry.arcs)
    except (OSError, GenplanError) as error:
        raise GenplanError(f"{entry.program}: its lines cannot be counted: {error}") from None


def _analyse(source: str, arcs: Sequence[tuple[int, int]]) -> LineCoverage | None:
    import coverage

    # coverage.py reads only files, and the program's own may have changed or be elsewhere.
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        program, result = Path(folder).resolve() / "program.py", Path(folder, "coverage.json")
        write_text(program, source)
        measured = coverage.Coverage(data_file=None, branch=True, config_file=False)
        measured.clear_exclude()
        data = measured.get_data()
        try:
            data.add_arcs({str(program): arcs})
            measured.json_report([str(program)], outfile=str(result))
        except (coverage.CoverageException, *_UNCOMPILABLE):
            return None
        finally:
            data.erase()  # Closes its database.
        (found,) = json.loads(result.read_bytes())["files"].values()
    lines = found["executed_lines"], found["missing_lines"]
    untaken = [(start, end) for start, end in found["missing_branches"]]
    return LineCoverage(*lines, found["summary"]["num_branches"], untaken)


def data_file(folder: Path) -> Path:
    """Where the `coverage` command looks when it is started in `folder`."""
    return folder / (os.environ.get("COVERAGE_FILE") or ".coverage")


def write_data(path: Path, programs: Sequence[tuple[Path, Entry]]) -> None:
    import sqlite3

    import coverage

    try:
        data = coverage.CoverageData(str(path))
        data.erase()
        data.add_arcs({})  # Makes it a file of branch data, even if nothing ran.
        for file, entry in programs:
            data.add_arcs({str(file.resolve()): entry.arcs or ()})
            data.touch_file(str(file.resolve()))
        data.write()
    except UnicodeEncodeError:
        cause = "coverage.py cannot store a program's path that is not UTF-8"
        raise GenplanError(f"{path}: cannot be written: {cause}") from None
    except (coverage.CoverageException, OSError, sqlite3.Error) as error:
        raise GenplanError(f"{path}: cannot be written: {error}") from None
