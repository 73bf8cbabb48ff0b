"""Which lines and branches of a program no case took, from the arcs in its report."""

import json
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.files import write_text
from pytest_genplan.reporting.report import Entry


@dataclass(frozen=True)
class LineCoverage:
    executed: list[int]
    missed: list[int]
    branches: int
    missed_branches: list[tuple[int, int]]  # From line, to line; below 0 is out of the function.


def line_coverage(entry: Entry) -> LineCoverage | None:
    """None if it was not measured, or if the program does not compile."""
    if entry.arcs is None:
        return None
    import coverage

    # coverage.py reads only files, and the program's own may have changed or be elsewhere.
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        program, result = Path(folder).resolve() / "program.py", Path(folder, "coverage.json")
        write_text(program, entry.source)
        measured = coverage.Coverage(data_file=None, branch=True, config_file=False)
        measured.clear_exclude()
        data = measured.get_data()
        try:
            data.add_arcs({str(program): entry.arcs})
            measured.json_report([str(program)], outfile=str(result))
        except (coverage.CoverageException, SyntaxError, ValueError, RecursionError, MemoryError):
            return None
        finally:
            data.erase()  # Closes its database.
        (found,) = json.loads(result.read_bytes())["files"].values()
    return LineCoverage(
        found["executed_lines"],
        found["missing_lines"],
        found["summary"]["num_branches"],
        [(start, end) for start, end in found["missing_branches"]],
    )
