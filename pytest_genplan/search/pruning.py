"""Cut any failing task down by dropping goals, objects and facts.

What comes back is of the family and has a plan, so a program is rightly blamed for it.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pytest_genplan.language.model import Step, Task
from pytest_genplan.search.edits import Editor, goals_of, is_large
from pytest_genplan.search.effort import Effort, Spent
from pytest_genplan.search.family import Family
from pytest_genplan.search.proofs import DEFAULT_STEPS, NoProof, prove

_STEPS_PER_TRY = 200_000
_STEPS_PER_PROOF = DEFAULT_STEPS // 4
_CORES = (1, 2, 2, 4, 8)  # How many goals are kept of a large task, in turn.


class _Group(NamedTuple):
    """Parts of a task that are dropped in the same way."""

    members: Callable[[Task], Sequence[Any]]
    drop: Callable[[Task, Sequence[Any]], Iterator[Task]]


def prune(
    task: Task,
    family: Family,
    fails: Callable[[Task], bool],
    tries: int,
    hints: Iterable[Sequence[Step]] = (),
) -> Task:
    """The smallest failing task found in `tries` calls of `fails`; at worst `task` itself."""
    pruner = _Pruner(task, family, fails, tries)
    with suppress(Spent):
        if tries > 0:
            pruner.run(hints)
    return pruner.proved


class _Pruner:
    def __init__(
        self, task: Task, family: Family, fails: Callable[[Task], bool], tries: int
    ) -> None:
        self.proved = self._current = task
        self._plans: list[Sequence[Step]] = []  # That of the current task, if one is known.
        self._fails = fails
        self._tries = Effort(tries)
        self._effort = Effort(tries * _STEPS_PER_TRY + 2 * DEFAULT_STEPS)
        self._editor = Editor(family, self._effort)
        self._seen = {task.digest}
        self._rng = random.Random(task.digest)

    def run(self, hints: Iterable[Sequence[Step]]) -> None:
        if not (is_large(self._current) and any(map(self._take_core, _CORES))):
            plan = prove(self._current, hints, Effort(DEFAULT_STEPS, self._effort))
            self._plans = [] if isinstance(plan, NoProof) else [plan]
        editor = self._editor
        kinds = editor.droppable(self._current)
        groups = [_Group(goals_of, editor.without_goals)]
        for kind in sorted(kinds, key=lambda kind: -len(kinds[kind])):
            groups.append(_Group(partial(self._objects, kind), editor.without_objects))
        for group in groups:
            self._keep_few(group)
        facts = _Group(lambda task: sorted(task.init), editor.without_facts)
        while self._drop_parts(groups) or self._drop_parts([facts]):
            pass

    def _take_core(self, most: int) -> bool:
        """Cut a large task down at once, since small edits of it are slow and seldom proved."""
        core = self._editor.core(self._current, most, self._rng)
        return self._take(core, unproved=False)

    def _objects(self, kind: str, task: Task) -> list[str]:
        return self._editor.droppable(task).get(kind, [])

    def _keep_few(self, group: _Group) -> None:
        """Most bugs show in a tiny task, which is also the quickest to prove and to run."""
        members, kept = group.members(self._current), 1
        while 2 * kept < len(members) and not self._drop(group, members[kept:]):
            kept *= 2

    def _drop_parts(self, groups: Sequence[_Group]) -> bool:
        """Halves of each group, then quarters, down to single members. Whether any could go."""
        before, parts = self._current, 2
        while groups:
            groups = [group for group in groups if self._drop_each_part(group, parts) > 1]
            parts *= 2
        return self._current is not before

    def _drop_each_part(self, group: _Group, parts: int) -> int:
        """Split the group into `parts` and try to drop each. Returns the length of a part."""
        members = group.members(self._current)
        length, start = -(-len(members) // parts), 0
        while part := members[start : start + length]:
            if self._drop(group, part):
                members = group.members(self._current)
            else:
                start += length
        return length

    def _drop(self, group: _Group, members: Sequence[Any]) -> bool:
        return any(map(self._take, group.drop(self._current, members)))

    def _take(self, task: Task, unproved: bool = True) -> bool:
        if task.digest in self._seen:
            return False
        self._seen.add(task.digest)
        plan = prove(task, self._plans, Effort(_STEPS_PER_PROOF, self._effort))
        # A task that is too large to prove may still be a step towards one that is not.
        if plan is NoProof.UNSOLVABLE or (
            plan is NoProof.GAVE_UP and (self._plans or not unproved)
        ):
            return False
        self._tries.spend(1)
        if not self._fails(task):
            return False
        self._current = task
        if not isinstance(plan, NoProof):
            self.proved, self._plans = task, [plan]
        return True
