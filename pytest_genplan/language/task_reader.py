"""From a file's tree to a task, checked against its domain."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from operator import itemgetter

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.declarations import find_definition, read_objects, sort_sections
from pytest_genplan.language.formula_reader import FormulaReader
from pytest_genplan.language.formulas import (
    EQUALS,
    TOTAL_COST,
    TOTAL_TIME,
    Arithmetic,
    Expression,
    Fact,
    Term,
    bracketed,
    terms,
)
from pytest_genplan.language.model import Domain, Task
from pytest_genplan.language.numbers import Number, exact
from pytest_genplan.language.syntax import Document, Node, head, is_name
from pytest_genplan.language.text import quote

_SECTIONS = (":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length")


def build_task(document: Document, domain: Domain) -> Task:
    """A task that names another domain is read if it fits this one, as published tasks need."""
    name, definition = find_definition(document, "problem")
    sections = sort_sections(document, definition, _SECTIONS)
    other = _other_domain(document, definition, sections[":domain"], domain)
    try:
        return _build(document, name, definition, sections, domain, foreign=other is not None)
    except GenplanError as error:
        if other is None:
            raise
        cause = f"this is a task of the domain {quote(other[1])}, not of {quote(domain.name)}"
        raise document.error(other, 1, f"{cause}, and does not fit it: {error}") from None


def _build(
    document: Document,
    name: str,
    definition: Node,
    sections: dict[str, list[Node]],
    domain: Domain,
    *,
    foreign: bool,
) -> Task:
    objects, other_types = dict(domain.constants), dict(domain.other_types)
    types = dict(domain.types)
    ignored = read_objects(document, sections[":objects"], types, objects, other_types)
    for constant in domain.undeclared:
        if constant not in objects:
            cause = f"the domain uses the object {quote(constant)}, which is not declared"
            raise document.error((sections[":objects"] or [definition])[0], None, cause)

    signatures = domain.predicates, domain.functions
    derived = domain.derived_predicates
    reader = FormulaReader(document, types, *signatures, derived, objects, other_types)
    init, facts, values = _initial_state(reader, sections[":init"], foreign=foreign)
    for section, index, kinds in ignored:
        if len(domain.predicates.get(kinds[0], ())) == 1 and (kinds[0], section[index]) not in init:
            fact = quote(bracketed([kinds[0], section[index]]))
            cause = f"the domain has no types, and needs an initial fact like {fact} instead"
            raise document.error(section, index, cause)
    goals = sections[":goal"]
    if not goals:
        raise document.error(definition, None, "the task has no (:goal ...)")
    if len(goals) > 1:
        raise document.error(goals[1], None, "the task has a second (:goal ...)")
    document.require_end(goals[0], 2)
    goal = reader.condition(goals[0], 1, {})
    metric = _metric(reader, sections[":metric"], domain)

    task = Task(name, domain, objects, init, goal, values, metric, other_types)
    _warn_of_wrong_types(document, sections[":init"], task, facts)
    _warn_of_useless_metric(document, sections[":metric"], task)
    return replace(task, warnings=document.warnings)


def _other_domain(
    document: Document, definition: Node, sections: list[Node], domain: Domain
) -> Node | None:
    """The section that names another domain, if one does."""
    if not sections:
        document.warn(definition, None, "the task does not name its domain")
    for section in sections:
        document.require_end(section, 2)
        name = document.name(section, 1, "the name of the domain")
        if name != domain.name:
            cause = "this is a task of the domain {}, but is read as one of {}"
            document.warn(section, 1, cause, name, domain.name)
            return section
    return None


def _initial_state(
    reader: FormulaReader, sections: list[Node], *, foreign: bool
) -> tuple[frozenset[Fact], list[Fact], dict[Term, Number]]:
    """The facts as a set, the same as a list (which is quicker to go through), and the values."""
    document = reader.document
    lengths = {
        name: len(parameters) + 1
        for name, parameters in reader.predicates.items()
        if name not in reader.derived
    }
    are_objects = frozenset(reader.objects).issuperset
    facts: list[Fact] = []
    false_facts: list[tuple[Fact, Node]] = []
    values: dict[Term, Number] = {}
    pending = list(sections)
    for section in pending:
        for index, node in enumerate(section[1:], 1):
            if type(node) is not list:
                raise document.expected(section, index, "a fact in brackets")
            try:  # Nearly every item is a well-formed fact, and large tasks have many.
                if lengths.get(node[0]) == len(node) and are_objects(node[1:]):
                    facts.append(tuple(node))
                    continue
            except (IndexError, TypeError):
                pass
            if head(node) == EQUALS:
                _read_value(reader, node, values)
            elif head(node) == "and":
                pending.append(node)
            elif head(node) == "not":
                document.require_end(node, 2)
                false_facts.append((reader.fact(document.child(node, 1, "a fact"), {}), node))
            elif foreign and head(node) not in reader.predicates and list not in map(type, node):
                cause = "the predicate {} is not declared, so its facts are ignored"
                document.warn_once((cause, head(node)), node, 0, cause, head(node))
            else:
                facts.append(reader.basic_fact(node, {}))
    init = frozenset(facts)
    for fact, node in false_facts:
        if fact in init:
            raise document.error(node, None, "the initial state has this fact as true and as false")
    if not values.get(TOTAL_COST):
        values.pop(TOTAL_COST, None)
    return init, facts, values


def _read_value(reader: FormulaReader, node: Node, values: dict[Term, Number]) -> None:
    document = reader.document
    value = _initial_number(reader, node)
    if len(node) == 3 and type(node[1]) is list:
        term = reader.plain_atom(node[1], {}, reader.functions)
        if term and values.setdefault(term, value) is value:
            return
    document.require_end(node, 3)
    name = head(node[1]) if isinstance(node[1], list) else node[1]
    if is_name(name) and name not in reader.functions and name not in reader.objects:
        cause = "the function {} is not declared, so its values are ignored"
        document.warn_once((cause, name), node, 1, cause, name)
    elif values.setdefault(reader.term(node, 1, {}), value) != value:
        raise document.error(node, 1, "the initial state already gives this another value")


def _initial_number(reader: FormulaReader, node: Node) -> Number:
    """A numeral, or what stands for one: `(- 3)`, or `(/ 1 3)`."""
    if (number := reader.number(node, 2)) is not None:
        return number
    if len(node) > 2 and head(node[2]) in ("-", "/"):
        match reader.expression(node, 2, {}):
            case Arithmetic("-", [int() | Fraction() as number]):
                return -number
            case Arithmetic("/", [int(above), int(below)]) if below:
                return exact(Fraction(above, below))
    raise reader.document.expected(node, 2, "a number")


def _metric(reader: FormulaReader, sections: list[Node], domain: Domain) -> Expression | None:
    """What is minimized. `total-time` alone is the plan's length, as is no metric."""
    document = reader.document
    reader = replace(reader, functions={TOTAL_TIME[0]: (), **domain.functions})
    timed = TOTAL_TIME[0] in domain.functions.keys() - domain.static_functions
    metric = None
    for node in sections:
        if node[1:2] not in (["minimize"], ["maximize"]):
            raise document.expected(node, 1, "'minimize' or 'maximize'")
        expression = reader.expression(node, 2, {})
        document.require_end(node, 3)
        if node[1] == "maximize":
            expression = Arithmetic("-", (expression,))
        if expression != TOTAL_TIME or timed:
            if metric not in (None, expression):
                raise document.error(node, None, "the task has a second (:metric ...)")
            metric = expression
    return metric


def _warn_of_useless_metric(document: Document, sections: list[Node], task: Task) -> None:
    if task.metric is None:
        return
    read = list(terms(task.metric))
    changing = task.domain.functions.keys() - task.domain.static_functions
    if not any(term == TOTAL_TIME or term[0] in changing for term in read):
        cause = "no action changes what the metric measures, so all plans cost the same"
        document.warn(sections[0], None, cause)
    for term in read:
        if term not in task.values and term not in (TOTAL_COST, TOTAL_TIME):
            cause = "the metric reads {}, which has no initial value"
            document.warn(sections[0], None, cause, bracketed(term))


def _warn_of_wrong_types(
    document: Document, sections: list[Node], task: Task, init: list[Fact]
) -> None:
    facts = set(_ill_typed(task, init)) if task.domain.typed else None
    if not facts:
        return
    cause = "an object in this fact does not have the type that its predicate declares"
    pending = list(sections)
    for section in pending:
        for node in section[1:]:
            if head(node) == "and":
                pending.append(node)
            elif head(node) in task.domain.predicates and tuple(node) in facts:
                document.warn(node, None, cause)


def _ill_typed(task: Task, init: list[Fact]) -> Iterable[Fact]:
    by_predicate: dict[str, list[Fact]] = {name: [] for name in task.domain.predicates}
    for fact in init:
        by_predicate[fact[0]].append(fact)
    for name, facts in by_predicate.items():
        for index, parameter in enumerate(task.domain.predicates[name], 1):
            fitting = task.objects_of(parameter.types)
            if not fitting.issuperset(map(itemgetter(index), facts)):
                yield from [fact for fact in facts if fact[index] not in fitting]
