"""What a run found, as typed records. Every table, page and summary is derived from these."""

import json
import shlex
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from pytest_genplan.domains.bounds import Bound
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.settings import Shard
from pytest_genplan.store.codec import Finite, decode, encode, read_record
from pytest_genplan.store.provenance import Provenance
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.wording import one_line

FORMAT = 1


class Kind(StrEnum):
    """Where a task comes from. Only evaluation tasks count in the paper's coverage."""

    EVALUATION = "evaluation"
    DEBUGGING = "debugging"  # An evaluation task that this program's synthesis saw.
    OTHER = "other"  # A task of the folder outside its test split, such as a training task.
    FUZZ = "fuzz"
    DERIVED = "derived"  # Made from a task of the folder, where there is no generator.
    RENAMED = "renamed"
    RESTARTED = "restarted"  # It starts in the middle of the program's own plan for another.
    SAVED = "saved"  # A counterexample that an earlier run saved.

    @property
    def is_generated(self) -> bool:
        """Whether the run made the task, so that no file holds it."""
        return not self.is_of_folder and self is not Kind.SAVED

    @property
    def is_of_folder(self) -> bool:
        """Whether the task is a file of the domain's folder, or one that the user picked."""
        return self in (Kind.EVALUATION, Kind.DEBUGGING, Kind.OTHER)


class Expectation(StrEnum):
    """What the program's expected results say of a task."""

    NOTHING = "nothing"
    SOLVED = "solved"
    FAILS = "fails"
    MAY_FAIL = "may-fail"  # It failed under some shuffles, which this run need not have.


class Basis(StrEnum):
    """What a case has in common with the run that stored its task's cost."""

    SAME_PROGRAM = "same-program"
    SAME_ORDER = "same-order"  # The program has changed, but not the seed, shuffle or Python.
    OTHER_ORDER = "other-order"


@dataclass(frozen=True, slots=True)
class CaseRecord:
    """One program on one task under one shuffle."""

    domain: str
    program: str
    task: str
    shuffle: int
    outcome: Outcome
    plan_length: int | None
    seconds: Finite
    kind: Kind = Kind.EVALUATION
    digest: str = ""  # Of the task's content; empty if it could not be read.
    size: int = 0  # Objects, plus facts of the initial state and the goal.
    cost: int | Finite | None = None
    val: ValOpinion = ValOpinion.NOT_ASKED
    expected: Expectation = Expectation.NOTHING
    cause: str = ""  # The same for cases that fail in the same way.
    message: str = ""  # The failure in one line.
    text: str = ""  # The failure in full, for one shuffle of a few tasks of each cause.
    counterexample: str = ""  # The shrunk task as PDDL, for a few cases of each cause.
    pddl: str = ""  # A generated task itself, for one of its shuffles, as far as there is room.
    file: str = ""  # The task's, relative to the project if it is inside.
    subfolder: str = ""  # Such as `easy`, where the tasks lie in several.
    maximized: bool = False  # Its cost is a gain, negated.
    bound: int | Finite | None = None  # From a file or a stored plan. Planners are scored apart.
    bound_source: str = ""
    bad_stored_plan: str = ""  # Why the plan that is stored with the task gives no bound.
    expected_cost: int | Finite | None = None  # The stored one, of the task's worst shuffle.
    expected_spread: int | Finite = 0  # How much the stored cost varied over the shuffles.
    basis: Basis = Basis.SAME_PROGRAM

    @property
    def known_bound(self) -> Bound | None:
        return None if self.bound is None else Bound(self.bound, self.bound_source)

    @property
    def failed(self) -> bool:
        """Whether this is a verdict against the program."""
        return self.outcome not in (Outcome.SOLVED, Outcome.SKIPPED, Outcome.ERROR)

    @property
    def left_out(self) -> bool:
        """Whether there was no task to run, as for a restart without a plan. `message` says why."""
        return self.outcome is Outcome.SKIPPED and bool(self.message)

    @property
    def may_fail(self) -> bool:
        """Whether the expected results know of a failure on this task."""
        return self.expected in (Expectation.FAILS, Expectation.MAY_FAIL)


@dataclass(frozen=True)
class ProvenanceSummary:
    """What a report keeps of a program's provenance."""

    model: str
    configuration: str
    run: int
    prompt_tokens: int
    completion_tokens: int

    @classmethod
    def of(cls, made: Provenance) -> Self:
        return decode(cls, vars(made))


@dataclass(frozen=True)
class Rerun:
    """What the shell commands for all cases of an entry have in common."""

    collector: str  # The start of a case's id.
    options: str
    shuffled: bool  # Whether the ids name a shuffle. A planner's do not.
    folder: str = "."  # Where pytest was started, relative to the project if it is inside.

    def command(self, task: str, shuffle: int | str) -> str:
        case = f"{self.collector}::{task}" + f"[shuffle{shuffle}]" * self.shuffled
        return f"pytest {shlex.quote(case)} {self.options}"


@dataclass(frozen=True)
class Entry:
    """One program, or one planner, on one domain."""

    domain: str
    program: str  # Its path, relative to the project if it is inside; or `planner-ff`.
    digest: str  # Of its code; empty for a planner.
    cases: int  # How many it has in the whole run, over all shards.
    suite: str  # A hash of the domain and the names of all its tasks, over all shards.
    planner: str = ""  # `lm`, `ff` or `kairos`, if it is one.
    origin: ProvenanceSummary | None = None
    edited: bool = False  # Its code no longer matches its provenance.
    source: str = ""
    arcs: tuple[tuple[int, int], ...] | None = None  # coverage.py's, if they were measured.
    rerun: Rerun | None = None  # Older reports have none.

    @property
    def key(self) -> tuple[str, str]:
        return self.domain, self.program

    @property
    def short_name(self) -> str:
        """A row names the domain already, and a bundled program's path is long."""
        return self.program.rpartition(f"synthesized/{self.domain}/")[2]

    @property
    def heading(self) -> tuple[str, str]:
        return self.domain, self.short_name + (" (edited)" if self.edited else "")

    @property
    def made_by(self) -> tuple[str, str]:
        """The model and the configuration."""
        if self.origin:
            return self.origin.model, self.origin.configuration
        return "", self.planner or "programs"

    def __str__(self) -> str:
        return f"{self.program} on {self.domain}"


@dataclass(frozen=True)
class Remark:
    """Something that a run left out, or warns of."""

    text: str
    fails: bool = False
    of_whole_run: bool = False  # It holds for merged reports only if each of them has it.

    def __str__(self) -> str:
        return f"{'error' if self.fails else 'warning'}: {one_line(self.text, 1000)}"


@dataclass(frozen=True)
class Report:
    seed: int
    shuffles: int
    timeout: Finite
    memory: int
    validator: str
    programs: tuple[Entry, ...]
    cases: tuple[CaseRecord, ...]
    shard: Shard | None = None
    update: bool = False  # The run wrote the expected results, so no case failed it.
    fail_under: Finite | None = None  # The run gated on coverage, so no case failed it.
    remarks: tuple[Remark, ...] = ()
    max_cost_increase: Finite | None = None  # In percent.

    @property
    def sharded(self) -> bool:
        return self.shard is not None and self.shard.of > 1

    @property
    def partial(self) -> bool:
        """Derived from the cases, so that no way of cutting a run down can go unnoticed."""
        ran = Counter((case.domain, case.program) for case in self.cases)
        return self.sharded or any(ran[entry.key] < entry.cases for entry in self.programs)

    def remarks_in_brief(self, most: int = 10) -> list[Remark]:
        """All that fail the run, and the first few warnings."""
        warnings = [remark for remark in self.remarks if not remark.fails]
        if len(warnings) > most:
            warnings[most:] = [Remark(f"and {len(warnings) - most} more, in the JSON report")]
        return [*(remark for remark in self.remarks if remark.fails), *warnings]

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "partial": self.partial, **encode(self)}

    @classmethod
    def read(cls, source: Path, content: object = None) -> Self:
        """The stored `coverage` and `partial` are ignored, and derived from the cases again."""
        report = read_record(source, FORMAT, cls, "report", content)
        known = {entry.key for entry in report.programs}
        seen = set()
        for case in report.cases:
            key = (case.domain, case.program, case.task, case.shuffle)
            if key[:2] not in known:
                problem = "belongs to none of its programs"
            elif key in seen:
                problem = "is listed twice"
            elif not 0 <= case.shuffle < report.shuffles:
                problem = "has a shuffle that the run lacks"
            else:
                seen.add(key)
                continue
            raise GenplanError(f"{source}: damaged report: case {json.dumps(key)} {problem}")
        return report
