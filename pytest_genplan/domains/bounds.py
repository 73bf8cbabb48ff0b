"""The best known cost of a task, from files of bounds and stored plans; and a plan's quality."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json
from pytest_genplan.language.formulas import Arithmetic
from pytest_genplan.language.model import Task
from pytest_genplan.paths import absolute
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.wording import harmless_name, one_line

STORED_PLAN = "stored plan"
_LARGEST = 1e300

_Parts = tuple[str, ...]


class Bound(NamedTuple):
    """The cost of the best plan that is known for a task."""

    cost: float
    source: str  # The name of a file of bounds or of a planner, or `STORED_PLAN`.


@dataclass(frozen=True)
class BoundsFile:
    path: Path
    costs: Mapping[_Parts, float | None]  # By the end of a task's path. None is no bound.

    @classmethod
    def read(cls, path: Path) -> Self:
        # Objects are read as tuples of pairs, since a dict would hide a key that is there twice.
        content = read_json(path, tuple)
        if not isinstance(content, tuple):
            raise GenplanError(
                f"{path}: expected a JSON object from the end of a task's path to its cost, such "
                'as {"easy/p01.pddl": 10}'
            )
        costs: dict[_Parts, float | None] = {}
        for key, cost in content:
            if cost is not None and not (type(cost) in (int, float) and abs(cost) <= _LARGEST):
                found = "an object" if isinstance(cost, tuple) else one_line(json.dumps(cost), 40)
                raise GenplanError(f"{path}: {key!r:.200}: expected a number or null, not {found}")
            known = (each for each in (cost, costs.get(_parts(key))) if each is not None)
            costs[_parts(key)] = min(known, default=None)
        return cls(path, costs)

    def keys_for(self, file: Path) -> set[_Parts]:
        """The keys that the file's path ends in, with or without following links."""
        paths = _parts(str(absolute(file))), _parts(str(absolute(file).resolve()))
        return {p[start:] for p in paths for start in range(len(p)) if p[start:] in self.costs}

    def bounds(self, file: Path, *, maximized: bool) -> Iterator[Bound]:
        for key in self.keys_for(file):
            if (cost := self.costs[key]) is not None:
                # Tables of results give the gain itself, and our reports give it negated.
                yield Bound(-abs(cost) if maximized else cost, harmless_name(self.path.name))


def _parts(path: str) -> _Parts:
    parts = path.replace("\\", "/").removesuffix(".pddl").split("/")
    return tuple(part for part in parts if part not in ("", ".", ".."))


def read_bounds(paths: Iterable[Path]) -> list[BoundsFile]:
    return [BoundsFile.read(path) for path in dict.fromkeys(paths)]


def is_maximized(task: Task) -> bool:
    """Whether a plan's cost is a gain, negated. `maximize (- (total-cost))` is a plain cost."""
    metric, negated = task.metric, False
    while isinstance(metric, Arithmetic) and metric.operator == "-" and len(metric.operands) == 1:
        metric, negated = metric.operands[0], not negated
    return negated


def stored_bound(source: TaskSource, task: Task) -> Bound | None:
    """The real cost of the plan that is stored with a task. Raises if that plan is no good."""
    if (plan := source.plan()) is None:
        return None
    verdict = simulate(task, plan)
    if verdict.fault:
        raise GenplanError(verdict.fault.describe())
    return None if verdict.cost is None else Bound(verdict.cost, STORED_PLAN)


def best_known(source: TaskSource, task: Task, files: Sequence[BoundsFile] = ()) -> Bound | None:
    """From the files and the stored plan. A stored plan that is no good is passed over."""
    path, maximized = source.file, is_maximized(task)
    bounds = [b for file in files if path for b in file.bounds(path, maximized=maximized)]
    try:
        return lowest([*bounds, stored_bound(source, task)])
    except GenplanError:
        return lowest(bounds)


def lowest(bounds: Iterable[Bound | None]) -> Bound | None:
    """The bound with the lowest cost; the first one if several are equal."""
    return min(filter(None, bounds), key=lambda bound: bound.cost, default=None)


def exceeds(cost: float, other: float) -> bool:
    """Whether it is higher by more than the rounding of a float."""
    return cost > other and not math.isclose(cost, other, rel_tol=1e-12)


def quality(cost: float, bound: float) -> float:
    """The bound over the cost, from 0 to 1. For gains (negative costs) the ratio is inverted."""
    if not exceeds(cost, bound):
        return 1.0
    return max(0.0, cost / bound if bound < 0 else bound / cost)
