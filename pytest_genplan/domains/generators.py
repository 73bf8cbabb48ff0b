"""A domain's `generator.py`, and the `tasks.toml` that says which of its tasks are stored."""

import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes, read_toml
from pytest_genplan.language.model import Domain, Task

GENERATOR_FILE = "generator.py"

_DEFAULT_LARGEST = 20
_LOADING = threading.Lock()


class Recipe(NamedTuple):
    """The task `generate(size, random.Random(seed))`."""

    size: int
    seed: int


@dataclass(frozen=True)
class Generator:
    """The file is user code, and runs only when a task or `largest` is asked for."""

    path: Path
    domain: Domain  # the one that the file builds tasks for
    adapters: tuple[Callable[[Task], Task], ...] = ()

    @property
    def largest(self) -> int:
        """The size of the largest evaluation task."""
        largest = getattr(self._module(), "LARGEST", _DEFAULT_LARGEST)
        if not isinstance(largest, int) or largest < 1:
            raise GenplanError(f"{self.path}: LARGEST must be a whole number from 1: {largest!r}")
        return largest

    @property
    def lines(self) -> list[str]:
        """The file's lines without their ends, so that recordings match under LF and CRLF."""
        return read_bytes(self.path).decode("latin-1").splitlines()

    def generate(self, size: int, rng: random.Random, name: str = "generated") -> Task:
        from pddl.core import Problem

        from pytest_genplan.language.interop import task_from_pddl

        if size < 1:
            raise GenplanError(f"a task's size must be 1 or more, not {size}")
        generate = self._module().generate
        with _blaming(self.path, f"generate({size}, rng)"):
            problem = generate(size, rng)
            if not isinstance(problem, Problem):
                raise GenplanError(
                    f"it returned {type(problem).__name__}, not the result of build_problem"
                )
            task = replace(task_from_pddl(problem, self.domain), name=name)
        for adapt in self.adapters:
            task = adapt(task)
        return task

    def task(self, recipe: Recipe, name: str = "generated") -> Task:
        return self.generate(recipe.size, random.Random(recipe.seed), name)

    def then(self, adapt: Callable[[Task], Task]) -> "Generator":
        """This generator with each task passed through `adapt`, such as a variant's renaming."""
        return replace(self, adapters=(*self.adapters, adapt))

    def _module(self) -> ModuleType:
        with _LOADING:
            return _execute(self.path, read_bytes(self.path))


@cache
def _execute(path: Path, source: bytes) -> ModuleType:
    # An import would leave bytecode beside the file, which may be in the installation.
    module = ModuleType(f"genplan_generator_{abs(hash((path, source)))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with _blaming(path, "loading the generator"):
        exec(compile(source, path, "exec"), module.__dict__)
    if not callable(getattr(module, "generate", None)):
        raise GenplanError(f"{path}: defines no function generate(size, rng)")
    return module


@contextmanager
def _blaming(path: Path, activity: str) -> Iterator[None]:
    """Turn whatever goes wrong in the generator into an error that names its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        cause = f"{type(error).__name__}: {error}"
        if isinstance(error, GenplanError):
            cause = str(error)
        elif isinstance(error, SyntaxError) and error.filename == str(path):
            lines, cause = [error.lineno], f"SyntaxError: {error.msg}"
        place = f"{path}:{lines[-1]}" if lines else path
        raise GenplanError(f"{place}: {activity} failed: {cause}") from None


def read_recipes(folder: Path) -> dict[Path, Recipe]:
    """The task files that the folder's `tasks.toml` stands for; none if it has no such file."""
    path = folder / "tasks.toml"
    if not path.is_file():
        return {}
    content = read_toml(path)
    recipes = {}
    for part, stem in (("debug", "debug-{}"), ("eval", "eval-{:02}")):
        entries = content.get(part)
        if not isinstance(entries, list):
            raise GenplanError(f"{path}: needs `{part} = [[size, seed], ...]`")
        for number, entry in enumerate(entries, 1):
            match entry:
                case [int(size), int(seed)] if size >= 1:
                    recipes[folder / part / f"{stem.format(number)}.pddl"] = Recipe(size, seed)
                case _:
                    raise GenplanError(
                        f"{path}: entry {number} of `{part}` is not [size from 1, seed]: {entry}"
                    )
    return recipes
