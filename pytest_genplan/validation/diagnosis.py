"""Why a step does not apply or a goal does not hold: the conditions at fault, and the values."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Arithmetic,
    Comparison,
    Exists,
    Forall,
    Formula,
    Literal,
    Not,
    Term,
    conjuncts,
    map_expression,
    negate,
    subexpressions,
    substitute,
    terms,
)
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.numbers import exact, format_number
from pytest_genplan.validation.arithmetic import Values, evaluate
from pytest_genplan.validation.conditions import Row, Slots, atoms_in, facts_in
from pytest_genplan.validation.faults import (
    Condition,
    HasValue,
    Reading,
    StepFault,
    TermCondition,
    UnknownAction,
    UnknownObject,
    UnmetGoal,
    UnmetPrecondition,
    WrongArity,
    WrongType,
)
from pytest_genplan.validation.joins import compile_search, holds_in
from pytest_genplan.validation.operators import Operator, Updater
from pytest_genplan.validation.states import State

_MOST_EXCEPTIONS = 10_000  # the most failing instances of one `forall` that are reported


def step_fault(
    task: Task, state: State, number: int, step: Step, operators: Sequence[Operator]
) -> StepFault:
    """For a step to which none of the `operators` of its name applies."""
    if not operators:
        return UnknownAction(number, step, tuple(task.domain.actions))
    action = max(operators, key=lambda o: (o.fits(step), len(o.ranges) == len(step) - 1)).action
    if len(action.parameters) != len(step) - 1:
        return WrongArity(number, step, len(action.parameters))
    for name in step[1:]:
        if name not in task.objects:
            return UnknownObject(number, step, name)
    for name, parameter in zip(step[1:], action.parameters, strict=True):
        if name not in task.objects_of(parameter.types):
            actual = task.objects[name]
            return WrongType(number, step, name, actual, parameter.name, parameter.type)
    condition = action.precondition
    if action.variables:
        condition = Exists(action.variables, condition)
    arguments = {p.name: name for p, name in zip(action.parameters, step[1:], strict=True)}
    unmet = _unmet(task, state, substitute(condition, arguments))
    return precondition_fault(task, state.values, number, step, unmet)


def precondition_fault(
    task: Task, values: Values, number: int, step: Step, conditions: Iterable[Condition]
) -> UnmetPrecondition:
    predicates, functions = task.domain.static_predicates | {EQUALS}, task.domain.static_functions

    def is_static(part: Condition) -> bool:
        if isinstance(part, TermCondition):
            return isinstance(part, HasValue) and part.term[0] in functions
        return all(fact[0] in predicates for fact in facts_in(part)) and all(
            term[0] in functions for term in terms(part)
        )

    unmet = dict.fromkeys(conditions)
    static = tuple(filter(is_static, unmet))
    changeable = tuple(part for part in unmet if not is_static(part))
    return UnmetPrecondition(number, step, changeable, static, _readings(unmet, values))


def goal_fault(task: Task, state: State) -> UnmetGoal | None:
    missing, forbidden = set[Formula](), set[Formula]()
    for part in _unmet(task, state, task.goal):
        if isinstance(part, Literal) and not part.positive:
            forbidden.add(negate(part))
        else:
            missing.add(part)
    if not missing and not forbidden:
        return None
    ordered = tuple(sorted(missing, key=str))
    values = _readings(ordered, state.values) if task.numeric else ()
    return UnmetGoal(ordered, tuple(sorted(forbidden, key=str)), values)


def lacking(updater: Updater, row: Row, values: Values) -> Iterator[Condition]:
    """What an update needs for its result to have a value."""
    result = map_expression(updater.update.result, partial(updater.ground, row))
    for part in subexpressions(result):
        match part:
            case tuple() if evaluate(part, values) is None:
                yield HasValue(part)
            case Arithmetic("/", [_, divisor]) if evaluate(divisor, values) == 0:
                yield Not(Comparison(EQUALS, divisor, 0))


def _unmet(task: Task, state: State, condition: Formula) -> Iterator[Formula]:
    """The conjuncts that do not hold, and of a `forall` the instances."""
    for part in conjuncts(condition):
        if isinstance(part, Literal) and part.fact[0] != EQUALS:
            if (part.fact in state) is not part.positive:
                yield part
            continue
        inner = part
        if isinstance(part, Not) and isinstance(part.part, Exists):
            inner = Forall(part.part.variables, negate(part.part.body))
        if isinstance(inner, Forall):
            slots = Slots.of(atoms_in(part))
            names = [variable.name for variable in inner.variables]
            search = compile_search(inner.variables, inner.body, slots, task, holds=False)
            for row in islice(search(state, slots.start), _MOST_EXCEPTIONS):
                objects = dict(zip(names, row[slots.width :], strict=True))
                instance = substitute(inner.body, objects)
                has_parts = isinstance(instance, And | Forall | Not)
                yield from _unmet(task, state, instance) if has_parts else [instance]
        elif not holds_in(state, part, task):
            yield part


def _readings(conditions: Iterable[Condition], values: Values) -> tuple[Reading, ...]:
    def reading(term: Term) -> Reading:
        value = evaluate(term, values)
        # Floats only tell whether VAL's verdict is due to rounding, and are never shown.
        shown = value is not None and values.kind is not float
        return Reading(term, format_number(exact(value)) if shown else None)

    formulas = [part for part in conditions if not isinstance(part, TermCondition)]
    read = dict.fromkeys(term for formula in formulas for term in terms(formula))
    return tuple(reading(term) for term in read if not any(name[0] == "?" for name in term))
