"""The short cut for plain actions: those of only literals, comparisons and updates.

Such an action is written out as two Python functions, since going through lists of its parts takes
longer than the work. Their text holds only operators and numbered names, and no word of a domain:

    def function(step):  # the transition          def function(terms):  # the advance
        if len(step) != 2: return None                 [t0] = terms
        [_, p0] = step                                 try:
        a0 = (n0, p0)                                      v0 = values[t0]
        a1 = (n1, p0)                                      v1 = v0 - c0
        if p0 not in r0: return None                   except UNDEFINED:
        return ((a0,), (), (a0,), (), (a1,))               return False
                                                       if not v0 >= c0: return False
                                                       values[t0] = v1
                                                       return True
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any, NamedTuple

from pytest_genplan.language.formulas import (
    EQUALS,
    Arithmetic,
    Comparison,
    Expression,
    Fact,
    Literal,
    Not,
    Term,
    Update,
    conjuncts,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.validation.arithmetic import OPPOSITES, UNDEFINED, Values

# The facts that a step needs, forbids, deletes and adds, and the terms for its `Advance`. Tuples of
# names alone cost the garbage collector nothing, however many are remembered.
Transition = tuple[tuple[Fact, ...], ...]
# It writes the new values and returns True, or else changes nothing.
Advance = Callable[[tuple[Term, ...]], bool]

_SYMBOLS = {"=": "==", **{each: each for each in ("<", "<=", "!=", ">=", ">", "+", "-", "*", "/")}}


class Plain(NamedTuple):
    # None for a step that is not well formed, or that applies in no state of the task.
    transition: Callable[[Step], Transition | None]
    advance_on: Callable[[Values], Advance]


def compile_plain(action: Action, task: Task) -> Plain | None:
    domain = task.domain
    written = _write(action, domain.derived_predicates, domain.static_predicates, task.keeps_values)
    if written is None:
        return None
    code, words, calculation = written
    ranges = {f"r{n}": task.objects_of(p.types) for n, p in enumerate(action.parameters)}
    return Plain(_define(code, {"init": task.init, **words, **ranges}), calculation.on)


@lru_cache(maxsize=1024)  # The tasks of a domain share the compiled code.
def _write(
    action: Action, derived: frozenset[str], static: frozenset[str], keeps_values: bool
) -> "tuple[CodeType, dict[str, str], _Calculation] | None":
    conditions: list[Literal] = []
    tests: list[Comparison] = []
    for part in conjuncts(action.precondition):
        match part:
            case Literal(fact) if fact[0] not in derived:
                conditions.append(part)
            case Comparison():
                tests.append(part)
            case Not(Comparison(operator, left, right)):
                tests.append(Comparison(OPPOSITES[operator], left, right))
            case _:
                return None
    if action.variables or not all(isinstance(e, Literal | Update) for e in action.effects):
        return None
    updates = [e for e in action.effects if isinstance(e, Update) and keeps_values]
    calculation = _Calculation(tests, updates)
    if tests and not calculation.terms:
        return None  # Without a term, its transitions would not show that there is a test.
    return *_transition(action, conditions, calculation, static), calculation


class _Names(dict[Any, str]):
    """A Python name for each thing that is looked up."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def __missing__(self, thing: Any) -> str:
        return self.setdefault(thing, f"{self._prefix}{len(self)}")


def _transition(
    action: Action,
    conditions: Sequence[Literal],
    calculation: "_Calculation",
    static: frozenset[str],
) -> tuple[CodeType, dict[str, str]]:
    """Its code, and the word of the domain that each name in it stands for."""
    arguments = [f"p{number}" for number in range(len(action.parameters))]
    variables = {p.name: name for p, name in zip(action.parameters, arguments, strict=True)}
    words, atoms = _Names("n"), _Names("a")

    def word(name: str) -> str:
        return variables.get(name) or words[name]

    def listed(group: Iterable[Fact]) -> str:
        return _tuple(atoms[atom] for atom in group)

    refusals = [f"{name} not in r{number}" for number, name in enumerate(arguments)]
    changing = []
    for fact, positive in conditions:
        if fact[0] == EQUALS:
            refusals.append(f"{word(fact[1])} {'!=' if positive else '=='} {word(fact[2])}")
        elif fact[0] in static:
            refusals.append(f"{atoms[fact]} {'not in' if positive else 'in'} init")
        else:
            changing.append(Literal(fact, positive))
    # A step in which two updates change the same value cannot take the short cut.
    targets = calculation.targets
    if len({term[0] for term in targets}) < len(targets):
        refusals.append(f"len(set({listed(targets)})) < {len(targets)}")
    effects = [effect for effect in action.effects if isinstance(effect, Literal)]
    groups = [
        listed(fact for fact, positive in literals if positive is sign)
        for literals, sign in (
            (changing, True),
            (changing, False),
            (effects, False),
            (effects, True),
        )
    ]
    groups.append(listed(calculation.terms))
    lines = [
        "def function(step):",
        f"if len(step) != {len(arguments) + 1}: return None",
        f"[{', '.join(['_', *arguments])}] = step",
        *(f"{name} = {_tuple(map(word, atom))}" for atom, name in atoms.items()),
        *(f"if {refusal}: return None" for refusal in refusals),
        f"return {_tuple(groups)}",
    ]
    return _compile(lines), {name: word for word, name in words.items()}


class _Calculation:
    """The comparisons and the updates of an action."""

    def __init__(self, tests: Sequence[Comparison], updates: Sequence[Update]) -> None:
        self.targets = [update.term for update in updates]
        self.terms, self._constants = _Names("t"), _Names("c")
        self._results = _Names("v")  # by their text, so that each is worked out once
        self._ending = [
            f"if not {self._operation(self._name(t.left), t.operator, t.right)}: return False"
            for t in tests
        ]
        self._ending += [f"values[{self.terms[u.term]}] = {self._name(u.result)}" for u in updates]

    def on(self, values: Values) -> Advance:
        constants = {name: values.of_kind(number) for number, name in self._constants.items()}
        advance: Advance = _define(
            self._code, {"values": values, "UNDEFINED": UNDEFINED, **constants}
        )
        return advance

    @cached_property
    def _code(self) -> CodeType:
        lines = [
            "def function(terms):",
            f"[{', '.join(self.terms.values())}] = terms",
            "try:",
            *([f"    {name} = {text}" for text, name in self._results.items()] or ["    pass"]),
            "except UNDEFINED:",
            "    return False",
            *self._ending,
            "return True",
        ]
        return _compile(lines)

    def _name(self, expression: Expression) -> str:
        if isinstance(expression, tuple):
            return self._results[f"values[{self.terms[expression]}]"]
        if not isinstance(expression, Arithmetic):
            return self._constants[expression]
        operands = expression.operands
        first, *others = operands if len(operands) > 1 else (0, *operands)
        name = self._name(first)
        for other in others:
            name = self._results[self._operation(name, expression.operator, other)]
        return name

    def _operation(self, left: str, operator: str, right: Expression) -> str:
        return f"{left} {_SYMBOLS[operator]} {self._name(right)}"


def _tuple(texts: Iterable[str]) -> str:
    return f"({''.join([f'{text}, ' for text in texts])})"


def _define(code: CodeType, names: dict[str, Any]) -> Any:
    exec(code, names)
    return names.pop("function")  # Left there, it would keep a cycle alive, and a task with it.


def _compile(lines: Sequence[str]) -> CodeType:
    return compile("\n    ".join(lines), "<plain action>", "exec")
