"""Compare two reports, or two programs of one, task by task.

The exit status is 1 if a task that was solved is lost.
"""

import argparse
from functools import partial
from pathlib import Path

from pytest_genplan.cli.console import BAD_INPUT, NO, OK
from pytest_genplan.cli.report import write_all
from pytest_genplan.errors import GenplanError
from pytest_genplan.settings import Settings, add_arguments


def declare(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("old", type=Path, metavar="OLD", help="a report, as JSON or JUnit XML")
    add("new", type=Path, metavar="NEW", nargs="?", help="without it, OLD has both programs")
    add("--format", choices=("terminal", "markdown"), default="terminal", help="default: terminal")
    for side in ("old", "new"):
        add(f"--{side}-program", metavar="NAME", help="a planner, or the end of a program's path")
    add("--all", action="store_true", help="list every change, not only the largest")
    for what in ("cost", "time"):
        add(
            f"--plot-{what}", type=Path, metavar="FILE", help=f"plot the {what}s as SVG, PDF or PNG"
        )
    add_arguments(command, ("bounds",))


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.domains.bounds import read_bounds
    from pytest_genplan.reporting import comparison_tables as tables
    from pytest_genplan.reporting import pairing
    from pytest_genplan.reporting.bounding import with_bounds
    from pytest_genplan.reporting.comparison import Change, ProgramPair
    from pytest_genplan.reporting.formats import format_tables
    from pytest_genplan.reporting.merging import load_one
    from pytest_genplan.reporting.plots import plot_against
    from pytest_genplan.reporting.scores import score_programs

    bounds = read_bounds(settings.bounds)
    paths = [path for path in (arguments.old, arguments.new) if path]
    stored = [load_one(path) for path in paths]
    reports = [with_bounds(report, bounds, settings.project) for report in stored]
    scores, names = map(score_programs, reports), (arguments.old_program, arguments.new_program)
    if arguments.new:
        old, new = map(pairing.named, scores, names, map(str, paths))
    else:
        old, new = pairing.sides_of_one_run(next(scores), *names, str(arguments.old))
    matches, only_old, only_new = pairing.pair_programs(old, new)
    pairs = [ProgramPair.of(*match) for match in matches]

    preface = [
        tables.describe_outcome(pairs),
        *tables.describe_differences(stored[0], stored[-1], pairs),
    ]
    added = {r: None for report in reports for r in report.remarks}
    preface += [str(r) for r in added if not any(r in report.remarks for report in stored)]
    most_rows = None if arguments.all else tables.MOST_ROWS
    shown = tables.comparison_tables(pairs, only_old, only_new, most_rows)
    print(format_tables(preface, shown, arguments.format), end="")
    if not any(pair.tasks for pair in pairs):
        raise GenplanError(f"nothing could be compared in {' and '.join(map(str, paths))}")
    written = write_all(
        (arguments.plot_cost, partial(plot_against, pairs=pairs, what="cost")),
        (arguments.plot_time, partial(plot_against, pairs=pairs, what="time")),
    )
    if any(pair.changed(Change.LOST) for pair in pairs):
        return NO
    return OK if written else BAD_INPUT
