"""The arcs that the programs took, as an ordinary data file of coverage.py."""

import os
from collections.abc import Sequence
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting.report import Entry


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
