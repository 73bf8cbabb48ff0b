"""To and from the objects of the `pddl` package, which is imported only when it is needed.

Its objects become the tree that their file would give, which is checked like any file's. Its own
text will not do: that drops `either`, and gives an untyped variable the type of the next one.
"""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from numbers import Real
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.domain_reader import build_domain
from pytest_genplan.language.formulas import ARITHMETIC, COMPARISONS, EQUALS, ROOT_TYPE, Fact, Term
from pytest_genplan.language.model import Domain, Task
from pytest_genplan.language.numbers import exact, format_number
from pytest_genplan.language.syntax import Document, Node, parse_document
from pytest_genplan.language.task_reader import build_task

Goal = tuple[Any, ...]

_word = str.lower  # pddl's names are a slow subclass of str, and this gives a plain one


def build_problem(
    domain_name: str,
    objects: Iterable[str] | Mapping[str, str],
    init: Iterable[Fact],
    goal: Iterable[Goal],
    values: Mapping[Term, int | float | Fraction | Decimal] | None = None,
    metric: tuple[str, Any] | None = None,
) -> Any:
    """A `pddl.core.Problem`, from names (or a dict of name to type) and tuples of names.

    A goal is a fact, or a nested tuple such as `("not", fact)` or `("<=", ("load", "van"), 3)`.
    `values` are the initial ones, and a `metric` is `("minimize", ("total-cost",))` or the like.
    """
    from pddl.core import Problem
    from pddl.custom_types import parse_name
    from pddl.exceptions import PDDLValidationError
    from pddl.logic import Constant, Predicate, base, functions

    types = objects if isinstance(objects, Mapping) else dict.fromkeys(objects)
    constant = cache(lambda name: Constant(name, types.get(name)))
    predicate_name = cache(parse_name)
    connectives = {"and": base.And, "or": base.Or}
    operators = {kind.SYMBOL.value: kind for kind in functions.BinaryFunction.__subclasses__()}

    def condition(item: Any) -> Any:
        if isinstance(item, str) or not item:
            raise TypeError(f"a fact is a tuple such as ('at', 'p0', 'l1'), not {item!r}")
        if item[0] == "not" and len(item) == 2:
            return base.Not(condition(item[1]))
        if item[0] in connectives:
            return connectives[item[0]](*map(condition, item[1:]))
        if item[0] in COMPARISONS:
            return operation(*item)
        return Predicate(predicate_name(item[0]), *map(constant, item[1:]))

    def expression(item: Any) -> Any:
        if isinstance(item, Real | Decimal):
            # A float means the digits that it is printed with, so 0.1 is a tenth.
            number = exact(Fraction(str(item)))
            return functions.NumericValue(number if isinstance(number, int) else _Exact(number))
        if isinstance(item, str) or not item:
            raise TypeError(f"expected a number or a tuple such as ('fuel', 'van'), not {item!r}")
        if item[0] in ARITHMETIC:
            return operation(*item)
        return functions.NumericFunction(item[0], *map(constant, item[1:]))

    def operation(operator: str, *operands: Any) -> Any:
        return operators[operator](*map(expression, operands))

    try:
        given = [operation(EQUALS, *pair) for pair in (values or {}).items()]
        if metric and (len(metric) != 2 or metric[0] not in ("minimize", "maximize")):
            raise TypeError(f"a metric is a tuple such as ('minimize', ('fuel',)), not {metric!r}")
        return Problem(
            f"{domain_name}-task",
            domain_name=domain_name,
            objects=list(map(constant, types)),
            init=[*map(condition, init), *given],
            goal=base.And(*map(condition, goal)),
            metric=functions.Metric(expression(metric[1]), metric[0]) if metric else None,
        )
    except (PDDLValidationError, TypeError, ValueError) as error:
        raise GenplanError(f"cannot build a task of {domain_name}: {error}") from None


class _Exact(Fraction):
    """pddl writes a value with `str`, which must give PDDL."""

    def __str__(self) -> str:
        return format_number(self)


def domain_from_pddl(domain: Any) -> Domain:
    from pddl.core import Domain as PddlDomain

    if not isinstance(domain, PddlDomain):
        raise GenplanError(f"expected a pddl.core.Domain, found {type(domain).__name__}")
    tree = _tree_builder()
    definition: Node = [
        "define",
        ["domain", _word(domain.name)],
        [":types", *_typed_names(domain.types.items())],
        [":constants", *_typed_names((c.name, c.type_tag) for c in domain.constants)],
        [":predicates", *map(_signature, sorted(domain.predicates, key=str))],
        [":functions", *map(_signature, sorted(domain.functions, key=str))],
    ]
    for rule in sorted(domain.derived_predicates, key=str):
        definition.append([":derived", _signature(rule.predicate), tree(rule.condition)])
    for action in sorted(domain.actions, key=str):
        node: Node = [":action", _word(action.name), ":parameters", _variables(action.parameters)]
        for key, value in (":precondition", action.precondition), (":effect", action.effect):
            # pddl reads `()` as an empty disjunction, which is false; it means an empty `and`.
            if value is not None and (part := tree(value)) != ["or"]:
                node += [key, part]
        definition.append(node)
    return build_domain(Document([definition], f"<domain {domain.name}>"))


def task_from_pddl(problem: Any, domain: Domain) -> Task:
    from pddl.core import Problem

    if not isinstance(problem, Problem):
        raise GenplanError(f"expected a pddl.core.Problem, found {type(problem).__name__}")
    tree = _tree_builder()
    definition: Node = [
        "define",
        ["problem", _word(problem.name)],
        [":domain", _word(problem.domain_name)],
        [":objects", *_typed_names((c.name, c.type_tag) for c in problem.objects)],
        [":init", *map(tree, problem.init)],
        [":goal", tree(problem.goal)],
    ]
    if metric := problem.metric:
        definition.append([":metric", _word(metric.optimization), tree(metric.expression)])
    return build_task(Document([definition], f"<task {problem.name}>"), domain)


def _tree_builder() -> Callable[[Any], Any]:
    """A function from a formula or an effect to the tree that its text would give."""
    from pddl.logic import Constant, Predicate, base, effects

    def tree(item: Any) -> Any:
        match item:
            case Predicate():
                terms = [_word(t.name if type(t) is Constant else str(t)) for t in item.terms]
                return [_word(item.name), *terms]
            case base.And() | base.Or() | base.Imply():
                return [item.SYMBOL, *map(tree, item.operands)]
            case base.Not():
                return ["not", tree(item.argument)]
            case base.QuantifiedCondition():
                return [item.SYMBOL, _variables(sorted(item.variables)), tree(item.condition)]
            case effects.Forall():
                return ["forall", _variables(sorted(item.variables)), tree(item.effect)]
            case effects.When():
                return ["when", tree(item.condition), tree(item.effect)]
        root = parse_document(str(item), "<pddl object>").root
        return root[0] if len(root) == 1 else root

    return tree


def _signature(atom: Any) -> Node:
    return [_word(atom.name), *_variables(atom.terms)]


def _variables(variables: Iterable[Any]) -> Node:
    node: Node = []
    for variable in variables:
        types = list(map(_word, variable.type_tags)) or [ROOT_TYPE]
        node += [_word(str(variable)), "-", ["either", *types]]
    return node


def _typed_names(pairs: Iterable[tuple[str, str | None]]) -> list[str]:
    """Sorted, since pddl keeps sets, whose order changes with the hash seed."""
    typed = sorted((_word(name), _word(kind or ROOT_TYPE)) for name, kind in pairs)
    return [word for name, kind in typed for word in (name, "-", kind)]
