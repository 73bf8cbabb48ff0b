"""What does hold where a plan fails, and the step that made it so.

It replays the plan, and so is worked out only for the failures that someone reads.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pytest_genplan.language.formulas import EQUALS, Fact, Term, bracketed, terms
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.numbers import exact, format_number
from pytest_genplan.validation.arithmetic import evaluate
from pytest_genplan.validation.conditions import facts_in
from pytest_genplan.validation.faults import (
    Condition,
    Fault,
    TermCondition,
    UnmetGoal,
    UnmetPrecondition,
)
from pytest_genplan.validation.playthrough import Playthrough
from pytest_genplan.wording import shortened

_MOST_STEPS = 100_000
_MOST_CONDITIONS = 3
_MOST_EACH = 6  # lines for one condition
_FEW = 3
_LONGEST_TEXT = 200


class Since(NamedTuple):
    """Something that is so where the plan fails."""

    state: str  # such as "(at tray1 kitchen) holds" or "(fuel truck1) = 3"
    number: int = 0  # of the step that last changed it; 0 if none did
    step: Step = ()

    def __str__(self) -> str:
        step = f"step {self.number}, {shortened(bracketed(self.step), _LONGEST_TEXT)}"
        when = step if self.number else "the start"
        return f"{shortened(self.state, _LONGEST_TEXT)} since {when}"


def history(task: Task, plan: Sequence[Step], fault: Fault | None) -> list[Since]:
    """For the first few unmet conditions: their own facts and values, then those nearby."""
    conditions: Sequence[Condition]
    if isinstance(fault, UnmetPrecondition):
        conditions, plan = fault.static + fault.changeable, plan[: fault.number - 1]
    elif isinstance(fault, UnmetGoal):
        conditions = fault.missing + fault.forbidden
    else:
        return []
    if len(plan) > _MOST_STEPS:
        return []
    start = Playthrough(task)
    end = start.copy()
    for step in plan:
        end.advance(step)
    shown: dict[Fact, bool] = {}  # Whether it is a fact, and not a term.
    for condition in conditions[:_MOST_CONDITIONS]:
        shown.update(list(dict(_atoms_for(condition, task, end.facts)).items())[:_MOST_EACH])
    changed = _last_changes(start, plan, shown)

    def since(atom: Fact, is_fact: bool) -> Since:
        if is_fact:
            state = "holds" if atom in end.facts else "is false"
        else:
            value = evaluate(atom, end.facts.values)
            state = "has no value" if value is None else f"= {format_number(exact(value))}"
        number = changed.get(atom, 0)
        return Since(f"{bracketed(atom)} {state}", number, plan[number - 1] if number else ())

    return [since(*each) for each in shown.items()]


def _atoms_for(
    condition: Condition, task: Task, state: Collection[Fact]
) -> Iterator[tuple[Fact, bool]]:
    facts: list[Fact] = []
    read: list[Term]
    if isinstance(condition, TermCondition):
        read = [condition.term]
    else:
        facts = [fact for fact in facts_in(condition) if fact[0] != EQUALS]
        read = list(terms(condition))
    derived = task.domain.derived_predicates
    yield from ((term, False) for term in read if _is_ground(term))
    yield from ((fact, True) for fact in facts if _is_ground(fact) and fact[0] not in derived)
    objects = {name for atom in facts + read for name in atom[1:]}
    predicates = {fact[0] for fact in facts}
    others = task.domain.static_predicates - predicates
    relevant = (fact for fact in state if fact[0] not in others)
    yield from ((fact, True) for fact in _nearby(relevant, objects, predicates))


def _is_ground(atom: Fact) -> bool:
    return not any(name.startswith("?") for name in atom)


def _nearby(state: Iterable[Fact], objects: set[str], predicates: set[str]) -> Iterator[Fact]:
    """The rarest first: where one ball is says more than which other balls are in the room."""
    groups: dict[tuple[str, str], list[Fact]] = defaultdict(list)
    for fact in state:
        for name in objects.intersection(fact[1:]):
            groups[fact[0], name].append(fact)
        if fact[0] in predicates:  # For an unmet (at-robot a), this finds (at-robot b).
            groups[fact[0], ""].append(fact)

    def rank(key: tuple[str, str]) -> tuple[object, ...]:
        predicate, name = key
        return len(groups[key]), predicate not in predicates, not name, key

    for predicate, name in sorted(groups, key=rank):
        group = groups[predicate, name]
        if name or len(group) == 1:
            yield from sorted(group)[:_FEW]


def _last_changes(
    play: Playthrough, plan: Sequence[Step], atoms: dict[Fact, bool]
) -> dict[Fact, int]:
    def look() -> list[object]:
        return [
            atom in play.facts if is_fact else evaluate(atom, play.facts.values)
            for atom, is_fact in atoms.items()
        ]

    changed: dict[Fact, int] = {}
    before = look()
    for number, step in enumerate(plan, 1):
        play.advance(step)
        if (after := look()) != before:
            pairs = zip(atoms, before, after, strict=True)
            changed.update({atom: number for atom, old, new in pairs if old != new})
            before = after
    return changed
