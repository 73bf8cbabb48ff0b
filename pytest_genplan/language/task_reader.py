"""From a file's tree to a task, checked against its domain."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from pytest_genplan.language.declarations import (
    find_definition,
    parse_number,
    read_objects,
    sort_sections,
    unsupported,
)
from pytest_genplan.language.formula_reader import FormulaReader, Scope
from pytest_genplan.language.formulas import EQUALS, TOTAL_COST, Fact
from pytest_genplan.language.model import Domain, Task
from pytest_genplan.language.syntax import Document, Node, head
from pytest_genplan.language.text import quote

_SECTIONS = (":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length")
_GROUND = Scope()


def build_task(document: Document, domain: Domain) -> Task:
    name, definition = find_definition(document, "problem")
    sections = sort_sections(document, definition, _SECTIONS)
    _check_domain_name(document, definition, sections[":domain"], domain)
    objects, other_types = dict(domain.constants), dict(domain.other_types)
    types = dict(domain.types)
    read_objects(document, sections[":objects"], types, objects, other_types)
    for constant in domain.undeclared:
        if constant not in objects:
            cause = f"the domain uses the object {quote(constant)}, which is not declared"
            raise document.error((sections[":objects"] or [definition])[0], None, cause)

    functions = {TOTAL_COST[0]: (), **domain.functions}
    reader = FormulaReader(
        document, types, domain.predicates, functions, domain.derived_predicates, objects
    )
    init, values = _initial_state(reader, sections[":init"])
    goals = sections[":goal"]
    if not goals:
        raise document.error(definition, None, "the task has no (:goal ...)")
    if len(goals) > 1:
        raise document.error(goals[1], None, "the task has a second (:goal ...)")
    document.require_end(goals[0], 2)
    goal = reader.condition(goals[0], 1, _GROUND)
    metrics = [_is_cost_metric(document, node) for node in sections[":metric"]]
    minimizes_cost = any(metrics) and TOTAL_COST[0] in domain.functions

    task = Task(name, domain, objects, init, goal, values, minimizes_cost, other_types)
    _warn_of_wrong_types(document, sections[":init"], task)
    return replace(task, warnings=document.warnings)


def _check_domain_name(
    document: Document, definition: Node, sections: list[Node], domain: Domain
) -> None:
    if not sections:
        document.warn(definition, None, "the task does not name its domain")
    for section in sections:
        document.require_end(section, 2)
        name = document.name(section, 1, "the name of the domain")
        if name != domain.name:
            cause = f"this is a task of the domain {quote(name)}, not of {quote(domain.name)}"
            raise document.error(section, 1, cause)


def _initial_state(
    reader: FormulaReader, sections: list[Node]
) -> tuple[frozenset[Fact], dict[Fact, Decimal]]:
    document = reader.document
    lengths = {
        name: len(parameters) + 1
        for name, parameters in reader.predicates.items()
        if name not in reader.derived
    }
    are_objects = frozenset(reader.objects).issuperset
    facts: set[Fact] = set()
    false_facts: list[tuple[Fact, Node]] = []
    values: dict[Fact, Decimal] = {}
    pending = list(sections)
    for section in pending:
        for index, node in enumerate(section[1:], 1):
            try:  # Nearly every item is a well-formed fact, and large tasks have many.
                if type(node) is list and lengths[node[0]] == len(node) and are_objects(node[1:]):
                    facts.add(tuple(node))
                    continue
            except (LookupError, TypeError):
                pass
            node = document.child(section, index, "a fact in brackets")
            if head(node) == "and":
                pending.append(node)
            elif head(node) == "not":
                document.require_end(node, 2)
                false_facts.append((reader.fact(document.child(node, 1, "a fact"), _GROUND), node))
            elif head(node) == EQUALS:
                _read_value(reader, node, values)
            else:
                facts.add(reader.basic_fact(node, _GROUND))
    for fact, node in false_facts:
        if fact in facts:
            raise document.error(node, None, "the initial state has this fact as true and as false")
    if not values.get(TOTAL_COST):
        values.pop(TOTAL_COST, None)
    return frozenset(facts), values


def _read_value(reader: FormulaReader, node: Node, values: dict[Fact, Decimal]) -> None:
    document = reader.document
    document.require_end(node, 3)
    term = reader.function_at(node, 1, _GROUND, "a function in brackets")
    value = parse_number(node[2]) if len(node) > 2 else None
    if value is None:
        raise document.expected(node, 2, "a number")
    if values.setdefault(term, value) != value:
        raise document.error(node, 1, "the initial state already gives this another value")


def _is_cost_metric(document: Document, node: Node) -> bool:
    """The other metric of classical tasks, `total-time`, is the plan's length."""
    match node[1:]:
        case ["minimize", ["total-cost"] | "total-cost"]:
            return True
        case ["minimize", ["total-time"] | "total-time"]:
            return False
    raise unsupported(document, node, "numeric planning (a metric but 'minimize (total-cost)')")


def _warn_of_wrong_types(document: Document, sections: list[Node], task: Task) -> None:
    facts = set(_ill_typed(task)) if task.domain.typed else None
    if not facts:
        return
    cause = "an object in this fact does not have the type that its predicate declares"
    for section in sections:
        for node in section[1:]:
            if head(node) in task.domain.predicates and tuple(node) in facts:
                document.warn(node, None, cause)


def _ill_typed(task: Task) -> Iterable[Fact]:
    by_predicate: dict[str, list[Fact]] = {name: [] for name in task.domain.predicates}
    for fact in task.init:
        by_predicate[fact[0]].append(fact)
    for name, facts in by_predicate.items():
        for index, parameter in enumerate(task.domain.predicates[name], 1):
            fitting = task.objects_of(parameter.types)
            yield from [fact for fact in facts if fact[index] not in fitting]
