"""Ways to take something out of a task and stay in its family. None promises that a plan exists."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from pytest_genplan.language.formulas import Fact, Formula, Literal, conjoin, conjuncts, terms
from pytest_genplan.language.model import Task
from pytest_genplan.search.effort import Effort
from pytest_genplan.search.family import Family
from pytest_genplan.validation.conditions import atoms_in

_STEPS_TO_CHECK = 30  # For each object and fact.


class Editor:
    """Each edit yields the tasks that it can give: often one, and maybe none."""

    def __init__(self, family: Family, effort: Effort) -> None:
        self._family = family
        self._effort = effort

    def droppable(self, task: Task) -> dict[str, list[str]]:
        """The objects of each kind, but for those that the domain or the metric names."""
        fixed = _fixed(task)
        groups = defaultdict(list)
        for name, kind in self._family.kinds(task).items():
            if name not in fixed:
                groups[kind].append(name)
        return dict(groups)

    def fits(self, task: Task) -> bool:
        self._effort.spend(_STEPS_TO_CHECK * task.size)
        return self._family.violation(task) is None

    def trimmed(self, task: Task) -> Iterator[Task]:
        """Without the objects that break a rule, such as a car that has lost its goal."""
        while True:
            self._effort.spend(_STEPS_TO_CHECK * task.size)
            culprits = [things for _, things in self._family.breaches(task)]
            misfits = {thing[0] for things in culprits for thing in things if len(thing) == 1}
            if not (misfits := misfits - _fixed(task)):
                break
            task = _without(task, misfits, {}, {})
        if not culprits:
            yield task

    def without_goals(self, task: Task, goals: Collection[Formula]) -> Iterator[Task]:
        gone = set(goals)
        kept = (goal for goal in conjuncts(task.goal) if goal not in gone)
        return self.trimmed(replace(task, goal=conjoin(kept)))

    def without_facts(self, task: Task, facts: Collection[Fact]) -> Iterator[Task]:
        return filter(self.fits, [replace(task, init=task.init.difference(facts))])

    def without_objects(self, task: Task, names: Collection[str]) -> Iterator[Task]:
        """For objects of one kind. Their facts go to their neighbours, which closes the gap in a
        road or a tower; or to one other object, as cars go to another port; or they go too."""
        gone, kinds = set(names), self._family.kinds(task)
        kind = kinds[min(gone)]
        kept = [name for name in kinds if kinds[name] == kind and name not in gone]
        in_init = _nearest(kept, gone, sorted(task.init))
        in_goal = in_init | _nearest(kept, gone, atoms_in(task.goal))
        one = dict.fromkeys(gone, kept[0]) if kept else {}
        for heirs in ((in_init, in_goal), (one, one)):
            if heirs[1] and self.fits(smaller := _without(task, gone, *heirs)):
                yield smaller
        yield from self.trimmed(_without(task, gone, {}, {}))


def goals_of(task: Task) -> list[Formula]:
    """In an order that does not depend on the file's."""
    return sorted(set(conjuncts(task.goal)), key=str)


def _fixed(task: Task) -> set[str]:
    measured = () if task.metric is None else terms(task.metric)
    return {*task.domain.constants, *task.domain.undeclared}.union(*(t[1:] for t in measured))


def _nearest(kept: list[str], gone: set[str], facts: Iterable[Fact]) -> dict[str, str]:
    """For each object that goes, the kept one that the fewest facts lead to."""
    neighbours: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        for name in fact[1:]:
            neighbours[name] += [other for other in fact[1:] if other in gone]
    heirs: dict[str, str] = {}
    queue = list(kept)
    for name in queue:
        for other in sorted(neighbours[name]):
            if other not in heirs:
                heirs[other] = heirs.get(name, name)
                queue.append(other)
    return heirs


def _without(
    task: Task, gone: set[str], in_init: Mapping[str, str], in_goal: Mapping[str, str]
) -> Task:
    """The two mappings say who inherits an object's facts."""

    def inherited(fact: Fact, heirs: Mapping[str, str]) -> Iterator[Fact]:
        names = [heirs.get(name, name) for name in fact[1:]]
        if gone.isdisjoint(names) and len(set(names)) == len(set(fact[1:])):
            yield (fact[0], *names)

    goals: list[Formula] = []
    for goal in conjuncts(task.goal):
        if isinstance(goal, Literal):
            goals += [Literal(fact, goal.positive) for fact in inherited(goal.fact, in_goal)]
        elif all(gone.isdisjoint(atom[1:]) for atom in atoms_in(goal)):
            goals.append(goal)
    values = {term: value for term, value in task.values.items() if gone.isdisjoint(term[1:])}
    for term, value in sorted(task.values.items()):
        for heir in inherited(term, in_init):
            values.setdefault(heir, value)
    return replace(
        task,
        objects={name: kind for name, kind in task.objects.items() if name not in gone},
        other_types={name: kinds for name, kinds in task.other_types.items() if name not in gone},
        init=frozenset(heir for fact in task.init for heir in inherited(fact, in_init)),
        goal=conjoin(dict.fromkeys(goals)),
        values=values,
    )
