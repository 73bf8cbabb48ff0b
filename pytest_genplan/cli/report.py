"""Print the tables of one or more reports.

Shards and domains are merged; a missing, doubled or mismatched shard is refused.
"""

import argparse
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


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.domains.bounds import read_bounds
    from pytest_genplan.reporting.bounding import with_bounds
    from pytest_genplan.reporting.json_report import write_report
    from pytest_genplan.reporting.merging import load_reports
    from pytest_genplan.reporting.page import write_page

    report = load_reports(arguments.files)
    report = with_bounds(report, read_bounds(settings.bounds), settings.project)
    page = partial(write_page, project=settings.project)
    status = OK
    files = (settings.json, write_report), (settings.html, page), (settings.csv, write_cases)
    for path, write in files:
        try:
            if path:
                write(path, report)
        except GenplanError as error:  # One report's failure costs no other.
            tell(f"genplan: error: {error}")
            status = BAD_INPUT
    print(format_report(report, arguments.format, settings.project), end="")
    return status
