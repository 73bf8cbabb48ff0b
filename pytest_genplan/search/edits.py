"""Ways to take something out of a task and stay in its family. None promises that a plan exists."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from pytest_genplan.language.formulas import (
    Fact,
    Formula,
    Literal,
    Term,
    comparisons,
    conjoin,
    conjuncts,
    terms,
)
from pytest_genplan.language.model import Task
from pytest_genplan.search.effort import Effort
from pytest_genplan.search.family import Family
from pytest_genplan.validation.conditions import atoms_in

_STEPS_TO_CHECK = 30  # For each object and fact.
_MANY_OBJECTS = 60

Heirs = Mapping[str, Mapping[str, str]]  # By predicate: who gets the facts of an object that goes.


def is_large(task: Task) -> bool:
    """Whether the task is likely too large for a proof, even after a small edit."""
    return len(task.objects) > _MANY_OBJECTS


class Editor:
    """Each edit yields the tasks that it can give: often one, and maybe none."""

    def __init__(self, family: Family, effort: Effort) -> None:
        self._family = family
        self._effort = effort

    def droppable(self, task: Task) -> dict[str, list[str]]:
        """The objects of each kind, but for those that must stay."""
        fixed = self._fixed(task)
        groups = defaultdict(list)
        for name, kind in self._family.kinds(task).items():
            if name not in fixed:
                groups[kind].append(name)
        return dict(groups)

    def fits(self, task: Task) -> bool:
        self._effort.spend(_STEPS_TO_CHECK * task.size)
        return self._family.violation(task) is None

    def trimmed(self, task: Task) -> Iterator[Task]:
        """Drop the objects that break a rule, such as a car that has lost its goal."""
        while True:
            self._effort.spend(_STEPS_TO_CHECK * task.size)
            culprits = [things for _, things in self._family.breaches(task)]
            misfits = {thing[0] for things in culprits for thing in things if len(thing) == 1}
            if not (misfits := misfits - self._fixed(task)):
                break
            task = _without(task, misfits, {}, {})
        if not culprits:
            yield task

    def without_goals(self, task: Task, goals: Collection[Formula]) -> Iterator[Task]:
        gone = set(goals)
        kept = (goal for goal in conjuncts(task.goal) if goal not in gone)
        return self.trimmed(replace(task, goal=conjoin(kept)))

    def without_facts(self, task: Task, facts: Collection[Fact]) -> Iterator[Task]:
        init = task.init - (set(facts) - self._tables(task))
        return filter(self.fits, [replace(task, init=init)])

    def without_objects(self, task: Task, names: Collection[str]) -> Iterator[Task]:
        """Drop objects of one kind. Their facts pass to neighbours, which closes a gap in a road
        or a tower; or to one other object, as cars move to another port; or are dropped too."""
        gone, kinds = set(names), self._family.kinds(task)
        kind = kinds[min(gone)]
        kept = [name for name in kinds if kinds[name] == kind and name not in gone]
        init, goal = sorted((*task.init, *task.values)), atoms_in(task.goal)
        usual = _nearest(kept, gone, init)
        neighbours = [_heirs(kept, gone, facts, usual, self._fixed(task)) for facts in (init, goal)]
        yield from self.trimmed(_without(task, gone, *neighbours))
        # Where objects of the kind are related, as floors are, a stranger cannot stand in for one.
        if kept and all(sum(kinds[name] == kind for name in fact[1:]) < 2 for fact in init):
            one = {fact[0]: dict.fromkeys(gone, kept[0]) for fact in (*init, *goal)}
            yield from filter(self.fits, [_without(task, gone, one, one)])
        yield from self.trimmed(_without(task, gone, {}, {}))

    def core(self, task: Task, most: int, rng: random.Random) -> Task:
        """A far smaller task, with luck: up to `most` goals, and about as many objects of a kind.

        Of each kind it keeps the objects nearest to those kept so far, such as a package's city.
        """
        goals = goals_of(task)
        kept_goals = rng.sample(goals, min(most, len(goals)))
        for kept in (kept_goals, [*kept_goals, *_goals_near_lone_facts(task)]):
            if fewer := next(self.without_goals(task, {*goals} - {*kept}), None):
                task, kept_goals = fewer, kept
                break
        anchors = {name for goal in kept_goals for atom in atoms_in(goal) for name in atom[1:]}
        # Objects that go can free others that had to stay, such as the places of spanners.
        smaller = self._around(task, anchors, most, rng)
        return task if smaller is task else self._around(smaller, anchors, most, rng)

    def _around(self, task: Task, anchors: set[str], most: int, rng: random.Random) -> Task:
        done = set[str]()
        while groups := {k: v for k, v in self.droppable(task).items() if k not in done}:
            done.add(kind := min(groups, key=lambda kind: len(groups[kind])))
            names = rng.sample(groups[kind], len(groups[kind]))
            nearest = _nearest(names, task.objects.keys() - names, sorted(task.init))
            kept = {nearest.get(name, name) for name in anchors}.intersection(names)
            kept.update([name for name in names if name not in kept][: max(most - len(kept), 0)])
            if gone := set(names) - kept:
                smaller = self.without_objects(task, gone)
                task = next((each for each in smaller if kept <= each.objects.keys()), task)
            anchors = anchors | kept
        return task

    def _fixed(self, task: Task) -> set[str]:
        measured = () if task.metric is None else terms(task.metric)
        atoms = (*measured, *self._tables(task), *_denominations(task))
        named = {name for atom in atoms for name in atom[1:]}
        return {*task.domain.constants, *task.domain.undeclared, *named}

    def _tables(self, task: Task) -> set[Fact]:
        """Static facts of three objects of one kind, such as sums. They must all stay."""
        static, kinds = task.domain.static_predicates, self._family.kinds(task)
        wide = (fact for fact in task.init if len(fact) > 3 and fact[0] in static)
        return {fact for fact in wide if max(Counter(map(kinds.get, fact[1:])).values()) >= 3}


def goals_of(task: Task) -> list[Formula]:
    """The parts of the goal, in an order that does not depend on the file's."""
    return sorted(set(conjuncts(task.goal)), key=str)


def _goals_near_lone_facts(task: Task) -> list[Formula]:
    """Goals that a rule may need, as when every example has a car at the ferry's place."""
    uses = Counter(fact[0] for fact in task.init)
    lone = {name for fact in task.init if uses[fact[0]] == 1 for name in fact[1:]}
    about = {atom[1]: goal for goal in goals_of(task) for atom in atoms_in(goal) if atom[1:]}
    nearest = _nearest(sorted(about), task.objects.keys() - about, sorted(task.init))
    return [about[nearest[name]] for name in sorted(lone) if name in nearest]


def _denominations(task: Task) -> list[Term]:
    """The static terms, if a goal is an exact amount: a program may need every value of coin."""
    if all(comparison.operator != "=" for comparison in comparisons(task.goal)):
        return []
    return [term for term in task.values if term[0] in task.domain.static_functions]


def _heirs(
    kept: list[str],
    gone: set[str],
    facts: list[Fact],
    usual: Mapping[str, str],
    constants: set[str],
) -> Heirs:
    """The heirs for each predicate, except one that holds of every object, such as a size."""
    overall = {**usual, **_nearest(kept, gone, facts)}
    heirs = {}
    for predicate, group in groupby(sorted(facts), key=lambda fact: fact[0]):
        own = list(group)
        nearest = _nearest(kept, gone, own)
        holders = {name for fact in own for name in fact[1:]}
        if nearest or not holders.issuperset({*kept, *gone} - constants):
            heirs[predicate] = overall | nearest
    return heirs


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


def _without(task: Task, gone: set[str], in_init: Heirs, in_goal: Heirs) -> Task:
    def inherited(fact: Fact, heirs: Heirs) -> Iterator[Fact]:
        names = [heirs.get(fact[0], {}).get(name, name) for name in fact[1:]]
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
