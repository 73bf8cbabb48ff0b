"""pytest's positional arguments: which pick cases, and which are the project's own tests."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from pytest_genplan.evaluation.imports import ENTRY_POINT
from pytest_genplan.paths import absolute, search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER

_PLANNER = re.compile(r"planner-(lm|ff|kairos)")
_SHUFFLE = re.compile(r"\[shuffle\d+\]$")
_TEST = re.compile(
    r"^(?:(?:async +)?def +test|class +(?:Test|\w+Tests?\(|.*TestCase))", re.MULTILINE
)


@dataclass(frozen=True)
class Selector:
    """`PROGRAM[::DOMAIN][::TASK[[shuffleN]]]`, where PROGRAM may be a folder of programs."""

    text: str
    places: tuple[Path, ...]  # What its path may stand for.

    def picks(self, subject: Path) -> bool:
        """Whether it names this program's file, or this planner."""
        return any(_within(subject, place) for place in self.places)

    def picks_case(self, domain: str, task: str, name: str) -> bool:
        rest = self.text.partition("::")[2]
        return rest in ("", domain) or rest.removeprefix(f"{domain}::") in (task, name)


@dataclass(frozen=True)
class Arguments:
    selectors: tuple[Selector, ...] = ()  # With none, all cases run.
    own_tests: tuple[str, ...] = ()


def split_arguments(config: pytest.Config, settings: Settings) -> Arguments:
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        # A domain that was typed asks for its cases alone; one from the ini file adds them.
        return Arguments(own_tests=() if domain_is_typed(config) else tuple(config.args))
    here = config.invocation_params.dir
    homes = [*settings.programs, *search_path(settings.project, FOLDER)]
    selectors, own_tests = [], []
    for text in config.args:
        head = text.partition("::")[0]
        if _PLANNER.fullmatch(head):
            selectors.append(Selector(text, (Path(head),)))
        elif _within(here, here / head):
            own_tests.append(text)
        else:
            # pytest prints an id relative to the current folder in some places, and to its root
            # folder in others.
            path = here / head if os.path.lexists(here / head) else config.rootpath / head
            at_home = any(_within(path, home) for home in homes)
            inside = tuple(home for home in settings.programs if _within(home, path))
            if (
                _SHUFFLE.search(text)
                or is_program(path)
                or (at_home and (path in map(absolute, settings.programs) or not _is_test(path)))
            ):
                selectors.append(Selector(text, (path,)))
            elif inside:
                selectors.append(Selector(text, inside))
            else:
                own_tests.append(text)
                continue
            holds_programs = inside or any(_within(path, home) for home in settings.programs)
            if holds_programs and os.path.isdir(path):  # noqa: PTH112
                own_tests.append(text)  # Tests may lie beside the programs.
    return Arguments(tuple(selectors), tuple(own_tests))


def domain_is_typed(config: pytest.Config) -> bool:
    """Whether the command line itself names a domain. `addopts` does not count."""
    return any(str(word).startswith("--genplan-domain") for word in config.invocation_params.args)


def asks_for_cases(config: pytest.Config, arguments: Arguments) -> bool:
    """Whether the ini file's domain is tested: not if only some of the user's tests are named."""
    here = config.invocation_params.dir
    named = config.args_source is pytest.Config.ArgsSource.ARGS
    whole = any(_within(here, here / text) for text in arguments.own_tests)
    return bool(arguments.selectors) or whole or not named


def is_program(path: Path) -> bool:
    """A program must not pass for a test file, which pytest would import unconfined."""
    return bool(ENTRY_POINT.search(_code(path))) and not _is_test(path)


def _is_test(path: Path) -> bool:
    return bool(_TEST.search(_code(path)))


def _code(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", "replace") if path.suffix == ".py" else ""
    except OSError:
        return ""


def _within(path: Path, folder: Path) -> bool:
    """As written, or with links followed."""
    return any(
        Path(normal(path)).is_relative_to(normal(folder))
        for normal in (os.path.normpath, os.path.realpath)
    )
