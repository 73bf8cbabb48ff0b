"""The `genplan` command. It translates arguments and prints; the core decides.

Each subcommand is a module: its docstring is its help, `declare` adds its arguments, and `run`
gives its exit status.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from pytest_genplan.cli.console import BAD_INPUT, INTERRUPTED, NO, tell
from pytest_genplan.errors import GenplanError
from pytest_genplan.progress import shown
from pytest_genplan.settings import from_arguments

_COMMANDS = (
    "validate",
    "solve",
    "debug",
    "synthesize",
    "report",
    "compare",
    "generate",
    "variant",
    "list",
)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        with shown():
            status: int = arguments.command(arguments, from_arguments(arguments))
        sys.stdout.flush()
    except GenplanError as error:
        tell(f"genplan: error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As under `| head`. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return NO
    return status


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="genplan",
        description="Generalized plans for PDDL domains. Test them with pytest --genplan-domain.",
    )
    parser.add_argument("--version", action="version", version=version("pytest-genplan"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in _COMMANDS:
        module = import_module(f"{__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        command.set_defaults(command=module.run)
        module.declare(command)
    return parser
