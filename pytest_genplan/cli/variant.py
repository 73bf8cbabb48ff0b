"""Write a domain and its tasks under other names."""

import argparse
from pathlib import Path

from pytest_genplan.cli.console import OK, tell
from pytest_genplan.cli.flags import DOMAIN
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.exports import write_folder
from pytest_genplan.domains.variants import KINDS, make_variant
from pytest_genplan.settings import Settings
from pytest_genplan.wording import harmless


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("domain", metavar="DOMAIN", help=DOMAIN)
    command.add_argument("kind", choices=KINDS, metavar="KIND", help=" or ".join(KINDS))
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    variant = make_variant(find_domain(arguments.domain, settings.project), arguments.kind)
    files = write_folder(variant, arguments.out)
    for note in variant.listing.notes:
        tell(note)
    print(harmless(f"wrote {variant.name} to {arguments.out}: {len(files)} files"))
    return OK
