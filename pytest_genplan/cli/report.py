"""Print the tables of one or more reports.

Shards and domains are merged; a missing, doubled or mismatched shard is refused.
"""

import argparse
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pytest_genplan.cli.console import BAD_INPUT, OK, tell
from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting.formats import FORMATS, format_report, write_cases
from pytest_genplan.settings import Settings, add_arguments


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", nargs="+", type=Path, metavar="FILE", help="JSON or JUnit XML")
    command.add_argument("--format", choices=FORMATS, default="terminal", help="default: terminal")
    add_arguments(command, ("bounds", "json", "html", "csv"))
    command.add_argument(
        "--plot", type=Path, metavar="FILE", help="plot the tasks solved over time: SVG, PDF or PNG"
    )


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.domains.bounds import read_bounds
    from pytest_genplan.reporting.bounding import with_bounds
    from pytest_genplan.reporting.json_report import write_report
    from pytest_genplan.reporting.merging import load_one, load_reports
    from pytest_genplan.reporting.page import write_page
    from pytest_genplan.reporting.plots import plot_solved

    files = arguments.files
    for flag, path in (("--html", settings.html), ("--csv", settings.csv)):
        # Mistaken for a switch, the option takes the first report for the file to write.
        if path and path.suffix.lower() in (".json", ".xml"):
            raise GenplanError(f"{flag} takes the file to write, and {path} is named like a report")
    try:
        report = load_reports(files)
    except GenplanError as error:
        if len(files) != 2 or any(load_one(file).sharded for file in files):
            raise
        command = shlex.join(["genplan", "compare", *map(str, files)])
        raise GenplanError(f"{error}\nTo see how two runs differ: {command}") from None
    report = with_bounds(report, read_bounds(settings.bounds), settings.project)
    written = write_all(
        (settings.json, partial(write_report, report=report)),
        (settings.html, partial(write_page, report=report, project=settings.project)),
        (settings.csv, partial(write_cases, report=report)),
        (arguments.plot, partial(plot_solved, report=report)),
    )
    print(format_report(report, arguments.format, settings.project), end="")
    return OK if written else BAD_INPUT


def write_all(*files: tuple[Path | None, Callable[[Path], None]]) -> bool:
    """Write each file that has a path, even after a failure. Returns whether all succeeded."""
    written = True
    for path, write in files:
        try:
            if path:
                write(path)
        except GenplanError as error:
            tell(f"genplan: error: {error}")
            written = False
    return written
