"""Every setting, once: one table gives the pytest options, the ini keys and the command's flags."""

# ruff: noqa: RUF009 (`_option` returns a dataclass field)

import argparse
import json
import math
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pytest_genplan.errors import GenplanError

_PROJECT_FILES = ("pyproject.toml", "pytest.toml", "pytest.ini", "tox.ini", "setup.cfg")


class Shard(NamedTuple):
    number: int  # From 1.
    of: int

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"


@dataclass(frozen=True)
class Option:
    """How a field of `Settings` is spelt. One without a `parse` function is a switch."""

    flag: str
    help: str
    metavar: str | None
    parse: Callable[[str], Any] | None  # Raises ValueError with what it expected.
    default: Any

    @property
    def repeatable(self) -> bool:
        return bool(self.default == ())

    @property
    def pytest_flag(self) -> str:
        return f"--genplan-{self.flag}"

    @property
    def ini_key(self) -> str:
        return f"genplan_{self.flag.replace('-', '_')}"

    def argparse_keywords(self) -> dict[str, Any]:
        """Values stay text, and None unless given, so that `value` checks every source alike."""
        if self.parse is None:
            return {"action": "store_true", "default": None, "help": self.help}
        notes = "; repeatable" if self.repeatable else ""
        if isinstance(self.default, int | float):
            notes = f" (default: {self.default:g})"
        action = "append" if self.repeatable else "store"
        return {"action": action, "metavar": self.metavar, "help": self.help + notes}

    def value(self, given: Any, place: str, base: Path) -> Any:
        """Parse what was `given` at `place`, where paths are relative to `base`."""
        if self.parse is None:
            return bool(given)
        values = []
        for text in given if self.repeatable else [given]:
            try:
                if not text:
                    raise ValueError(self.metavar)
                value = self.parse(text)
            except ValueError as error:
                raise GenplanError(f"{place}: expected {error}, not {text!r}") from None
            values.append(base / value if isinstance(value, Path) else value)
        return tuple(values) if self.repeatable else values[0]


def _number(
    kind: Callable[[str], float], expected: str, allows: Callable[[float], bool]
) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            number = kind(text)
        except ValueError:
            raise ValueError(expected) from None
        if not allows(number):
            raise ValueError(expected)
        return number

    return parse


def _whole(least: int, most: float = math.inf) -> Callable[[str], float]:
    expected = f"a whole number from {least}" + (f" to {most}" if most < math.inf else "")
    return _number(int, expected, lambda number: least <= number <= most)


_integer = _number(int, "a whole number", lambda number: True)
_seconds = _number(float, "seconds, above 0 and up to 1000000", lambda number: 0 < number <= 1e6)
_percent = _number(float, "a number from 0 to 100", lambda number: 0 <= number <= 100)
_increase = _number(float, "a number from 0, without %", lambda number: 0 <= number < 1e300)


def _choice(*choices: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(" or ".join(choices))
        return text

    return parse


def _path(text: str) -> Path:
    # A shell leaves the tilde of `--option=~/file` alone.
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


def _module(text: str) -> str:
    name = text.removesuffix(".py")
    if not all(part.isidentifier() for part in name.split(".")):
        raise ValueError("one module's name, as it follows `import`")
    return name


def _shard(text: str) -> Shard:
    number, _, of = text.partition("/")
    if not (number.isdecimal() and of.isdecimal() and 1 <= int(number) <= int(of)):
        raise ValueError("I/N with I from 1 to N")
    return Shard(int(number), int(of))


def _parameter(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise ValueError("KEY=VALUE")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        if value.startswith(("{", "[", '"')):
            raise ValueError("KEY=VALUE with well-formed JSON") from None
        return key, value


def _option(
    flag: str, metavar: str, parse: Callable[[str], Any], help: str, default: Any = None
) -> Any:
    return field(default=default, metadata={"option": Option(flag, help, metavar, parse, default)})


def _switch(flag: str, help: str) -> Any:
    return field(default=False, metadata={"option": Option(flag, help, None, None, False)})


def find_project(start: Path | None = None) -> Path:
    """The folder whose `domains/`, `prompts/` and `synthesized/` come before the bundled ones.

    This is not pytest's root folder, which moves when the id of an outside program is pasted.
    """
    start = (start or Path.cwd()).resolve()
    if (start / "domains").is_dir() or (start / "synthesized").is_dir():
        return start
    for folder in (start, *start.parents):
        if any((folder / name).is_file() for name in _PROJECT_FILES):
            return folder
    return start


def memory_ceiling() -> float:
    """The MiB that `ulimit -v` and `ulimit -d` leave to any process that we start."""
    if sys.platform != "linux":
        return math.inf
    import resource

    limits = (resource.getrlimit(kind)[1] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA))
    return min((limit >> 20 for limit in limits if limit >= 0), default=math.inf)


@dataclass(frozen=True)
class Settings:
    project: Path = field(default_factory=find_project)
    generator: bool = False  # Synthesis writes task generators. pytest has no such option.
    original: Path | None = None  # The program that synthesis starts from. Not in pytest either.

    domains: tuple[str, ...] = _option(
        "domain", "NAME|PATH|all", str, "a domain, its folder or file, or a folder of them", ()
    )
    programs: tuple[Path, ...] = _option(
        "program", "PATH", _path, "a program or a folder of them, in place of synthesized/", ()
    )
    tasks: tuple[Path, ...] = _option(
        "tasks", "PATH", _path, "a task or a folder of them, in place of the evaluation tasks", ()
    )
    planners: tuple[Literal["lm", "ff", "kairos"], ...] = _option(
        "planner", "lm|ff|kairos", _choice("lm", "ff", "kairos"), "a planner to compare with", ()
    )
    bounds: tuple[Path, ...] = _option(
        "bounds", "FILE", _path, "JSON from the end of a task's path to its best known cost", ()
    )

    shuffles: int = _option("shuffles", "N", _whole(1, 1000), "shuffles of each task", 4)
    timeout: float = _option("timeout", "SECONDS", _seconds, "wall-clock limit of a case", 45.0)
    memory: int = _option("memory", "MIB", _whole(64, 2**30), "memory limit of a case", 4096)
    unconfined: bool = _switch("unconfined", "let programs use files, network and processes")
    imports: tuple[str, ...] = _option(
        "allow-import", "NAME", _module, "a package, or a module beside a program, to allow", ()
    )
    run_timeouts: bool = _switch(
        "run-timeouts", "run tasks known to time out, and the shuffles after a timeout"
    )
    seed: int | None = _option("seed", "N", _integer, "seed of shuffles, fuzzing and renaming")
    validator: Literal["both", "builtin", "val"] | None = _option(
        "validator",
        "both|builtin|val",
        _choice("both", "builtin", "val"),
        "who judges plans (default: both, or builtin where no VAL is found)",
    )
    val: Path | None = _option("val", "PATH", _path, "VAL's Validate executable")

    synthesize: bool = _switch("synthesize", "synthesize even if programs exist")
    replay: bool = _switch("replay", "rebuild exactly the recorded runs, offline")
    models: tuple[str, ...] = _option("model", "NAME", str, "the model that writes programs", ())
    base_url: str | None = _option("base-url", "URL", str, "an OpenAI-compatible service")
    api_key_env: str | None = _option(
        "api-key-env", "NAME", str, "the environment variable that holds the service's key"
    )
    relay: Path | None = _option("relay", "DIR", _path, "exchange requests and answers as files")
    configs: tuple[str, ...] = _option(
        "config", "NAME", str, "a configuration of the pipeline (default: guided)", ()
    )
    runs: int | None = _option("runs", "N", _whole(1), "runs of each configuration (default: 3)")
    debug_tasks: tuple[Path, ...] = _option(
        "debug-tasks", "PATH", _path, "a debugging task for synthesis, or a folder of them", ()
    )
    params: tuple[tuple[str, Any], ...] = _option(
        "param", "KEY=VALUE", _parameter, "a request parameter, with a JSON or plain value", ()
    )
    reasoning: bool = _switch("reasoning", "do not ask the model to think step by step")
    jobs: int = _option("jobs", "N", _whole(1), "requests in flight at once", 4)
    token_budget: int | None = _option(
        "token-budget", "N", _whole(0), "stop, ready to resume, after this many new tokens"
    )

    update: bool = _switch("update", "write the expected results")
    fail_under: float | None = _option(
        "fail-under", "PERCENT", _percent, "gate on each program's coverage, not on single cases"
    )
    max_cost_increase: float | None = _option(
        "max-cost-increase", "PERCENT", _increase, "fail if a task's cost rises by more than this"
    )
    shard: Shard | None = _option("shard", "I/N", _shard, "run the I-th of N parts, from 1")

    fuzz: int = _option("fuzz", "N", _whole(0, 10**6), "add N generated or derived tasks", 0)
    restart: int = _option(
        "restart", "N", _whole(0, 1000), "start again from N states along each valid plan", 0
    )
    rename: bool = _switch("rename", "run the tasks again under other object names")
    shrink: int = _option("shrink", "TRIES", _whole(0), "budget for shrinking a failing task", 200)
    save_counterexamples: bool = _switch(
        "save-counterexamples", "keep shrunk tasks in counterexamples/, to be tested from then on"
    )

    json: Path | None = _option("json", "FILE", _path, "write the report as JSON")
    html: Path | None = _option("html", "FILE", _path, "write the report as one HTML page")
    csv: Path | None = _option("csv", "FILE", _path, "write one row of CSV for each case")
    cov: bool = _switch("cov", "measure line and branch coverage of the programs")

    def __post_init__(self) -> None:
        # Messages, reports and recordings must name the limit that really holds.
        object.__setattr__(self, "memory", min(self.memory, memory_ceiling()))


OPTIONS: Mapping[str, Option] = {
    each.name: each.metadata["option"] for each in fields(Settings) if each.metadata
}


def add_arguments(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    """Give a command the flags of these fields, spelt without pytest's `genplan-`."""
    for name in names:
        option = OPTIONS[name]
        parser.add_argument(
            f"--{option.flag}", dest=f"setting_{name}", **option.argparse_keywords()
        )


def from_arguments(arguments: argparse.Namespace) -> Settings:
    """The settings that the flags of `add_arguments` were given."""
    values = {
        name: option.value(given, f"--{option.flag}", Path())
        for name, option in OPTIONS.items()
        if (given := getattr(arguments, f"setting_{name}", None)) is not None
    }
    return Settings(**values)
