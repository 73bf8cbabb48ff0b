"""The variants of the pipeline, as data: the paper's seven, our two, and the user's own."""

import dataclasses
import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_tool_table


@dataclass(frozen=True)
class Configuration:
    """The defaults are the paper's F3-6."""

    name: str
    initial_programs: int = 3  # N
    code_revisions: int = 6  # K_C
    strategy_revisions: int = 5  # K_S
    separate_descriptions: bool = True
    pseudocode: bool = True  # Else the strategy is prose, which cannot be debugged.
    example_plan: bool = True
    code_reflection: bool = True
    positive_feedback: bool = True
    detailed_feedback: bool = True  # Else the validator's advice, as always in a single chat.
    single_chat: bool = False  # Silver et al.'s method, in place of the three stages.
    guided_rounds: int = 0
    guided_tasks: int = 400
    optimized_rounds: int = 0
    prompts: str = ""  # A folder of templates that override all others.

    @property
    def has_rounds(self) -> bool:
        """Whether guided or optimized rounds follow stage 3."""
        return bool(self.guided_rounds or self.optimized_rounds)


DEFAULT = "guided"

BUILT_IN = {
    configuration.name: configuration
    for configuration in (
        Configuration("silver", code_revisions=4, single_chat=True),
        Configuration(
            "baseline",
            initial_programs=1,
            code_revisions=5,
            separate_descriptions=False,
            pseudocode=False,
            example_plan=False,
            code_reflection=False,
            positive_feedback=False,
            detailed_feedback=False,
        ),
        Configuration("f5-3", initial_programs=5, code_revisions=3),
        Configuration("f3-6"),
        Configuration("no-mc", initial_programs=1),
        Configuration("no-sd", strategy_revisions=0),
        Configuration("no-cr", code_reflection=False),
        Configuration("guided", guided_rounds=8),
        Configuration("optimized", guided_rounds=8, optimized_rounds=3),
    )
}

# The run in which a model writes a task generator. No user's configuration can have this name.
GENERATOR = Configuration("task generator", single_chat=True)

_AT_LEAST_ONE = {"initial_programs", "guided_tasks"}
_KINDS = {bool: "true or false", int: "a whole number", str: "a string"}


def find_configuration(name: str, project: Path) -> Configuration:
    known = BUILT_IN | _defined_in(project / "pyproject.toml")
    if name not in known:
        raise GenplanError(
            f"no configuration is named {name!r}{_suggestion(name, known)}; "
            f"there are: {', '.join(known)}"
        )
    return known[name]


def _defined_in(path: Path) -> dict[str, Configuration]:
    return {
        name: _define(name, values, f"{path}: [tool.genplan.configurations.{name}]")
        for name, values in read_tool_table(path, "configurations").items()
    }


def _define(name: str, values: object, place: str) -> Configuration:
    if name in BUILT_IN and name != "optimized":  # Projects of the first release may have one.
        raise GenplanError(f"{place}: that name is built in; choose another")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", name):
        raise GenplanError(f"{place}: a name has only lower-case letters, digits, - and _")
    if not isinstance(values, dict):
        raise GenplanError(f"{place}: must be a table")
    changes = dict(values)
    base = changes.pop("base", "f3-6")
    if not isinstance(base, str) or base not in BUILT_IN:
        raise GenplanError(f"{place}: base must be one of {', '.join(BUILT_IN)}")
    return adjust(dataclasses.replace(BUILT_IN[base], name=name), changes, place)


def adjust(base: Configuration, changes: Mapping[str, Any], place: str) -> Configuration:
    """`base` with changes that were read from a file, each checked."""
    defaults = settings_of(base)
    for key, value in changes.items():
        if key not in defaults:
            raise GenplanError(f"{place}: unknown setting {key!r}{_suggestion(key, defaults)}")
        kind = type(defaults[key])
        if type(value) is not kind:
            raise GenplanError(f"{place}: {key} must be {_KINDS[kind]}, not {value!r}")
        least = int(key in _AT_LEAST_ONE)
        if isinstance(value, int) and value < least:
            raise GenplanError(f"{place}: {key} must be at least {least}, not {value}")
    return dataclasses.replace(base, **changes)


def settings_of(configuration: Configuration) -> dict[str, Any]:
    settings = dataclasses.asdict(configuration)
    del settings["name"]
    return settings


def _suggestion(name: str, known: Mapping[str, object]) -> str:
    nearest = difflib.get_close_matches(name.lower(), known, n=1)
    return f" (did you mean {nearest[0]!r}?)" if nearest else ""
