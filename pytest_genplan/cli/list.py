"""List the domains, with their tasks, programs and variants."""

import argparse

from pytest_genplan.cli.console import OK, tell
from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.variants import variant_kinds
from pytest_genplan.settings import Settings
from pytest_genplan.wording import harmless


def declare(command: argparse.ArgumentParser) -> None:
    """This command takes no arguments."""


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from tabulate import tabulate

    from pytest_genplan.store.programs import find_programs

    rows = [
        (
            folder.name,
            len(folder.evaluation),
            len(find_programs(folder.name, settings.project)),
            ", ".join(variant_kinds(folder)),
            folder.description,
        )
        for folder in find_domains(["all"], settings.project, tell)
    ]
    print(harmless(tabulate(rows, ["domain", "tasks", "programs", "variants", "description"])))
    return OK
