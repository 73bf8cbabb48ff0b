"""Have a model write programs, or a task generator, into synthesized/.

Exit status: 3 while the relay waits for answers or the budget is spent; run it again.
"""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from pytest_genplan.cli.console import NO, OK, PAUSED, print_paths, tell
from pytest_genplan.cli.flags import ASKING, DOMAIN, RUNNING, SYNTHESIZING
from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.errors import Paused
from pytest_genplan.settings import Settings, add_arguments
from pytest_genplan.wording import harmless


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("domains", nargs="+", metavar="DOMAIN", help=f"{DOMAIN}, or all")
    command.add_argument(
        "--generator", action="store_true", help="write a task generator, in place of programs"
    )
    command.add_argument(
        "--from",
        dest="original",
        metavar="PROGRAM",
        type=Path,
        help="repair this program, and under --config optimized improve it (default: 1 run)",
    )
    add_arguments(command, (*ASKING, *SYNTHESIZING, "bounds", *RUNNING))


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.store.programs import check_imports
    from pytest_genplan.synthesis.campaign import synthesize
    from pytest_genplan.synthesis.planned_runs import planned_runs

    original = arguments.original and Path(os.path.expanduser(arguments.original))  # noqa: PTH111
    settings = replace(settings, generator=arguments.generator, original=original)
    folders = find_domains(arguments.domains, settings.project, tell)
    check_imports(settings, (folder.name for folder in folders))
    planned = len(planned_runs(settings, folders))
    try:
        paths = synthesize(settings, folders, tell)
    except Paused as pause:
        print(harmless(str(pause)))
        return PAUSED
    print_paths(paths)
    return OK if len(paths) == planned else NO
