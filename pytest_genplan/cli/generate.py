"""Write tasks from a domain's generator.

Exit status: 1 if a model wrote it, and some of its tasks had to be left out.
"""

import argparse
from pathlib import Path

from pytest_genplan.cli.console import NO, OK, print_paths, warn
from pytest_genplan.cli.flags import DOMAIN
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.exports import write_generated
from pytest_genplan.settings import Settings


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("domain", metavar="DOMAIN", help=DOMAIN)
    command.add_argument("--size", type=int, required=True, metavar="N", help="from 1")
    command.add_argument("--count", type=int, default=1, metavar="K", help="default: 1")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.store.generators import find_generator, open_generator

    folder = find_domain(arguments.domain, settings.project)

    code = find_generator(folder, settings.project, warn)
    paths = write_generated(
        folder,
        arguments.out,
        size=arguments.size,
        count=arguments.count,
        seed=arguments.seed,
        generate=open_generator(code, folder, settings).generate if code else None,
        warn=warn,
    )
    print_paths(paths)
    return OK if len(paths) == arguments.count else NO
