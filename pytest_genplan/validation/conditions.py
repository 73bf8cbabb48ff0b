"""Conditions made ready for compiling: their normal form, and the places of their names in a row.

A row is a tuple of names: first those that the formulas spell out, then the value of each variable
in scope. Grounding a fact is then one `itemgetter` call on the row.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pytest_genplan.language.formulas import (
    And,
    Comparison,
    Exists,
    Fact,
    Forall,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    Parameter,
    Term,
    conjoin,
    literals,
    negate,
    subformulas,
    terms,
)
from pytest_genplan.validation.arithmetic import OPPOSITES
from pytest_genplan.validation.states import ANY, picker

Row = tuple[str, ...]


@dataclass(frozen=True)
class Slots:
    """Where each name and variable is in a row."""

    start: Row
    of_name: Mapping[str, int]
    width: int

    @classmethod
    def of(cls, facts: Iterable[Fact]) -> "Slots":
        names = (ANY, *{name: None for fact in facts for name in fact if name[0] != "?"})
        return cls(names, {name: slot for slot, name in enumerate(names)}, len(names))

    def extend(self, variables: Sequence[Parameter]) -> "Slots":
        slots = {variable.name: slot for slot, variable in enumerate(variables, self.width)}
        return Slots(self.start, {**self.of_name, **slots}, self.width + len(variables))

    def grounder(self, fact: Fact) -> Callable[[Row], Fact]:
        return picker([self.of_name[name] for name in fact])

    def terms_grounder(self, read: Iterable[Term]) -> Callable[[Row, Term], Term]:
        grounders = {term: self.grounder(term) for term in read}
        return lambda row, term: grounders[term](row)


def facts_in(formula: Formula) -> Iterator[Fact]:
    return (literal.fact for literal in literals(formula))


def atoms_in(formula: Formula) -> list[Fact]:
    """Its facts and its terms."""
    atoms: list[Fact] = []
    for part, _ in subformulas(formula):
        if isinstance(part, Literal):
            atoms.append(part.fact)
        elif isinstance(part, Comparison):
            atoms += (*terms(part.left), *terms(part.right))
    return atoms


def normal_form(formula: Formula, holds: bool = True, negated: bool = False) -> Formula:
    """The test that `formula` is true, or false if `negated`. `holds=False` inverts the test.

    Not true is not the same as false: a comparison of undefined values is neither true nor false.
    The result has no `Imply` or `Forall`. Its `Not` says a comparison or `Exists` does not hold.
    """
    same = holds is not negated
    match formula:
        case Literal():
            return formula if same else negate(formula)
        case Comparison(operator, left, right):
            comparison = Comparison(OPPOSITES[operator], left, right) if negated else formula
            return comparison if holds else Not(comparison)
        case Not(part):
            return normal_form(part, holds, not negated)
        case Imply(premise, conclusion):
            return normal_form(Or((negate(premise), conclusion)), holds, negated)
        case And(parts) | Or(parts):
            normal = [normal_form(part, holds, negated) for part in parts]
            return conjoin(normal) if isinstance(formula, And) is same else Or(tuple(normal))
        case Exists(variables, body) | Forall(variables, body):
            if isinstance(formula, Exists) is same:
                return Exists(variables, normal_form(body, holds, negated))
            return Not(Exists(variables, normal_form(body, not holds, negated)))


def free_names(formula: Formula) -> set[str]:
    """The names in a normal form, without the variables that it binds itself."""
    match formula:
        case Literal(fact):
            return set(fact)
        case And(parts) | Or(parts):
            return set().union(*map(free_names, parts))
        case Not(part):
            return free_names(part)
        case Exists(variables, body):
            return free_names(body).difference(variable.name for variable in variables)
    return set().union(*terms(formula))


def distinct(variables: Sequence[Parameter]) -> list[Parameter]:
    """Of variables with one name the last counts. The others get names that no formula has."""
    last = {variable.name: index for index, variable in enumerate(variables)}
    return [
        Parameter(name if last[name] == index else f"{name} {index}", types)
        for index, (name, types) in enumerate(variables)
    ]
