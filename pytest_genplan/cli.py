"""The `genplan` command. It translates arguments and prints; the core decides."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.domains.exports import write_folder, write_generated
from pytest_genplan.domains.pairing import is_pddl
from pytest_genplan.domains.variants import KINDS, make_variant, variant_kinds
from pytest_genplan.errors import GenplanError, Paused
from pytest_genplan.language.plans import format_plan, read_plan
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.formats import FORMATS, format_report
from pytest_genplan.settings import Settings, add_arguments, from_arguments
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.validation.validator import Validator
from pytest_genplan.wording import harmless

OK, NO, BAD_INPUT, PAUSED, INTERRUPTED = 0, 1, 2, 3, 130

Command = Callable[[argparse.Namespace, Settings], int]

_DOMAIN = "a domain's name, folder or file"
_JUDGING = ("validator", "val")
_RUNNING = ("timeout", "memory", "unconfined", "imports", *_JUDGING)
_SYNTHESIZING = ("configs", "runs", "debug_tasks", "jobs", "token_budget")
_ASKING = ("models", "base_url", "api_key_env", "relay", "replay", "params", "reasoning")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        status: int = arguments.command(arguments, from_arguments(arguments))
        sys.stdout.flush()
    except GenplanError as error:
        _tell(f"genplan: error: {error}")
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

    def add(function: Command) -> argparse.ArgumentParser:
        summary, _, details = (function.__doc__ or "").partition("\n")
        command = commands.add_parser(
            function.__name__.lstrip("_"), help=summary, description=f"{summary} {details}"
        )
        command.set_defaults(command=function)
        return command

    command = add(_validate)
    command.add_argument("domain", metavar="DOMAIN", help=_DOMAIN)
    for name in ("task", "plan"):
        command.add_argument(name, type=Path, metavar=name.upper(), help=f"the {name}'s file")
    add_arguments(command, _JUDGING)

    command = add(_solve)
    command.add_argument("domain", metavar="DOMAIN", help=_DOMAIN)
    command.add_argument("task", type=Path, metavar="TASK", help="the task's file")
    add_arguments(command, ("programs", "shuffles", *_RUNNING))

    command = add(_synthesize)
    command.add_argument("domains", nargs="+", metavar="DOMAIN", help=f"{_DOMAIN}, or all")
    command.add_argument(
        "--generator", action="store_true", help="write a task generator, in place of programs"
    )
    add_arguments(command, (*_ASKING, *_SYNTHESIZING, *_RUNNING))

    command = add(_report)
    command.add_argument("files", nargs="+", type=Path, metavar="FILE", help="JSON or JUnit XML")
    command.add_argument("--format", choices=FORMATS, default="terminal", help="default: terminal")
    add_arguments(command, ("json", "html"))

    command = add(_generate)
    command.add_argument("domain", metavar="DOMAIN", help=_DOMAIN)
    command.add_argument("--size", type=int, required=True, metavar="N", help="from 1")
    command.add_argument("--count", type=int, default=1, metavar="K", help="default: 1")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")

    command = add(_variant)
    command.add_argument("domain", metavar="DOMAIN", help=_DOMAIN)
    command.add_argument("kind", choices=KINDS, metavar="KIND", help=" or ".join(KINDS))
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")

    add(_list)
    return parser


def _validate(arguments: argparse.Namespace, settings: Settings) -> int:
    """Judge a plan.
    Exit status: 0 valid, 1 invalid, 2 bad input."""
    given = Path(arguments.domain)
    if is_pddl(given) or (given.exists() and not given.is_dir()):
        task = read_task(arguments.task, read_domain(given))
    else:
        task = find_domain(arguments.domain, settings.project).read_task(arguments.task)
    _warn([*task.domain.warnings, *task.warnings])
    plan = read_plan(arguments.plan, task)
    verdict = Validator(settings.validator, settings.val).judge_one(task, plan)
    if verdict.val is ValOpinion.ROUNDED:
        _warn(["VAL's rounding gives another verdict; the exact one counts"])
    if verdict.fault:
        print(harmless(f"invalid: {verdict.fault.describe()}"))
        return NO
    print(f"valid: length {len(plan)}, cost {_cost(verdict.cost)}")
    return OK


def _solve(arguments: argparse.Namespace, settings: Settings) -> int:
    """Print a validated plan for a task.
    Tries the domain's programs, best first, and then a planner. Exit status: 1 if no plan."""
    from pytest_genplan.solving import solve

    folder = find_domain(arguments.domain, settings.project)
    task = folder.read_task(arguments.task)
    _warn([*task.domain.warnings, *task.warnings])
    result = solve(settings, folder.name, task, _tell)
    if result is None:
        _tell("no valid plan was found")
        return NO
    kind = "general" if task.minimizes_cost else "unit"
    print(f"{format_plan(result.plan or ())}; cost = {_cost(result.cost)} ({kind} cost)")
    return OK


def _synthesize(arguments: argparse.Namespace, settings: Settings) -> int:
    """Have a model write programs, or a task generator, into synthesized/.
    Exit status: 3 while the relay waits for answers or the budget is spent; run it again."""
    from pytest_genplan.store.programs import check_imports
    from pytest_genplan.synthesis.campaign import synthesize
    from pytest_genplan.synthesis.planned_runs import planned_runs

    settings = replace(settings, generator=arguments.generator)
    folders = find_domains(arguments.domains, settings.project, _tell)
    check_imports(settings, (folder.name for folder in folders))
    try:
        paths = synthesize(settings, folders, _tell)
    except Paused as pause:
        print(harmless(str(pause)))
        return PAUSED
    _print_paths(paths)
    return OK if len(paths) == len(planned_runs(settings, folders)) else NO


def _report(arguments: argparse.Namespace, settings: Settings) -> int:
    """Print the tables of one or more reports.
    Shards and domains are merged; a missing, doubled or mismatched shard is refused."""
    from pytest_genplan.reporting.json_report import write_report
    from pytest_genplan.reporting.merging import load_reports
    from pytest_genplan.reporting.page import write_page

    report = load_reports(arguments.files)
    page = partial(write_page, project=settings.project)
    status = OK
    for path, write in ((settings.json, write_report), (settings.html, page)):
        try:
            if path:
                write(path, report)
        except GenplanError as error:  # One report's failure costs no other.
            _tell(f"genplan: error: {error}")
            status = BAD_INPUT
    print(format_report(report, arguments.format, settings.project), end="")
    return status


def _generate(arguments: argparse.Namespace, settings: Settings) -> int:
    """Write tasks from a domain's generator.
    Exit status: 1 if a model wrote it, and some of its tasks had to be left out."""
    from pytest_genplan.store.generators import find_generator, open_generator

    folder = find_domain(arguments.domain, settings.project)

    def warn(line: str) -> None:
        _warn([line])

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
    _print_paths(paths)
    return OK if len(paths) == arguments.count else NO


def _variant(arguments: argparse.Namespace, settings: Settings) -> int:
    """Write a domain and its tasks under other names."""
    variant = make_variant(find_domain(arguments.domain, settings.project), arguments.kind)
    files = write_folder(variant, arguments.out)
    for note in variant.listing.notes:
        _tell(note)
    print(harmless(f"wrote {variant.name} to {arguments.out}: {len(files)} files"))
    return OK


def _list(arguments: argparse.Namespace, settings: Settings) -> int:
    """List the domains, with their tasks, programs and variants."""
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
        for folder in find_domains(["all"], settings.project, _tell)
    ]
    print(harmless(tabulate(rows, ["domain", "tasks", "programs", "variants", "description"])))
    return OK


def _print_paths(paths: Iterable[Path]) -> None:
    for path in paths:
        print(harmless(str(relative_if_inside(path, Path.cwd()))))


def _cost(cost: float | None) -> str:
    return "undefined" if cost is None else str(cost)


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        _tell(f"genplan: warning: {warning}")


def _tell(text: str) -> None:
    print(harmless(text), file=sys.stderr, flush=True)
