"""The pytest entry point. Every pytest run loads it, so it imports nothing until it is needed.

PYTEST_DONT_REWRITE
"""

# ruff: noqa: E402 (our own modules are imported after the finder is in place)

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any, Literal

import pytest


class _PlainImports:
    """pytest would rewrite the assertions of every module of a plugin's package.

    That ignores the installed bytecode, and is done on each run where its result cannot be cached.
    """

    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("pytest_genplan.") else None


sys.meta_path.insert(0, _PlainImports)

from pytest_genplan.errors import GenplanError
from pytest_genplan.settings import OPTIONS, Option, Settings, find_project

if TYPE_CHECKING:
    from pytest_genplan.testing.fixture import Genplan

# These say how a case is run, so they also make sense in a run without a domain.
_HOW_CASES_RUN = {"shuffles", "timeout", "memory", "unconfined", "imports"}
_HOW_CASES_RUN |= {"seed", "validator", "val"}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("genplan", "generalized plans for PDDL domains")
    for option in OPTIONS.values():
        group.addoption(option.pytest_flag, dest=option.ini_key, **option.argparse_keywords())
        parser.addini(option.ini_key, f"as {option.pytest_flag}", _ini_type(option), default=None)


def _ini_type(option: Option) -> Literal["bool", "linelist", "int", "float", "string"]:
    if option.parse is None:
        return "bool"
    if option.repeatable:
        return "linelist"
    if option.metavar in ("N", "MIB", "TRIES"):
        return "int"
    return "float" if option.metavar in ("SECONDS", "PERCENT") else "string"


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        if "genplan" in config.workerinput:
            from pytest_genplan.testing.collection import Collection

            config.pluginmanager.register(Collection.on_worker(config), "genplan-collection")
        return

    typed = [
        name for name, option in OPTIONS.items() if config.getoption(option.ini_key) is not None
    ]
    if "domains" not in typed and not _ini_value(config, OPTIONS["domains"]):
        if idle := [OPTIONS[name].pytest_flag for name in typed if name not in _HOW_CASES_RUN]:
            raise pytest.UsageError(f"{idle[0]} needs a domain: add --genplan-domain=NAME|PATH|all")
        return

    from pytest_genplan.testing.arguments import asks_for_cases, split_arguments

    settings = read_settings(config)
    arguments = split_arguments(config, settings)
    if set(typed) <= _HOW_CASES_RUN and not asks_for_cases(config, arguments):
        return  # The ini file names a domain, but this run asks for the project's own tests.

    from pytest_genplan.testing.session import Session

    config.pluginmanager.register(Session(config, settings, arguments, typed), "genplan-session")


@pytest.fixture(scope="session")
def genplan(pytestconfig: pytest.Config) -> "Genplan":
    """`genplan.assert_solves(program, domain, task)` tests a generalized plan on one task."""
    from pytest_genplan.testing.fixture import Genplan

    return Genplan(pytestconfig, read_settings(pytestconfig))


def read_settings(config: pytest.Config) -> Settings:
    """An option on the command line replaces its ini key."""
    here = config.invocation_params.dir
    ini_folder = config.inipath.parent if config.inipath else here
    values = {}
    try:
        for name, option in OPTIONS.items():
            if (given := config.getoption(option.ini_key)) is not None:
                values[name] = option.value(given, option.pytest_flag, here)
            elif (given := _ini_value(config, option)) is not None:
                values[name] = option.value(given, _ini_place(config, option), ini_folder)
    except GenplanError as error:
        raise pytest.UsageError(str(error)) from None
    return Settings(project=find_project(here), **values)


def _ini_value(config: pytest.Config, option: Option) -> Any:
    try:
        value = config.getini(option.ini_key)
    except (TypeError, ValueError, pytest.UsageError) as error:
        cause = str(error).removeprefix(f"{config.inipath}: ")
        raise pytest.UsageError(f"{_ini_place(config, option)}: {cause}") from None
    if value is None or value == "":
        return None
    return value if isinstance(value, bool | list) else str(value)


def _ini_place(config: pytest.Config, option: Option) -> str:
    return f"{config.inipath}: {option.ini_key}" if config.inipath else option.ini_key
