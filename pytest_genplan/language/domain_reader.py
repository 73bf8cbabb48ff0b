"""From a file's tree to a checked domain."""

from dataclasses import replace

from pytest_genplan.language.atom_reader import Scope
from pytest_genplan.language.declarations import (
    Types,
    find_definition,
    read_objects,
    read_parameters,
    read_types,
    sort_sections,
    typed_list,
    unsupported,
)
from pytest_genplan.language.formula_reader import FormulaReader
from pytest_genplan.language.formulas import (
    EQUALS,
    TOTAL_COST,
    And,
    Exists,
    Literal,
    Parameter,
    Update,
    conjoin,
    terms,
)
from pytest_genplan.language.model import Action, Domain, Rule
from pytest_genplan.language.strata import MAX_STRATA, stratify
from pytest_genplan.language.syntax import Document, Node, head
from pytest_genplan.language.text import quote

_SECTIONS = (
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":derived",
    ":axiom",
    ":action",
)


def build_domain(document: Document) -> Domain:
    name, definition = find_definition(document, "domain")
    sections = sort_sections(document, definition, _SECTIONS)
    types = read_types(document, sections[":types"])
    constants: dict[str, str] = {}
    other_types: dict[str, tuple[str, ...]] = {}
    read_objects(document, sections[":constants"], types, constants, other_types)
    predicates = _predicates(document, sections[":predicates"], types)
    functions = _functions(document, sections[":functions"], types)

    undeclared: dict[str, tuple[Node, int]] = {}
    reader = FormulaReader(
        document, types, predicates, functions, (), constants, other_types, undeclared
    )
    rules = _rules(reader, sections[":derived"] + sections[":axiom"])
    reader.derived = {rule.predicate for rule in rules}

    actions: dict[str, Action] = {}
    namesakes = []
    for node in sections[":action"]:
        action = _action(reader, node)
        if actions.setdefault(action.name, action) is not action:
            cause = "the action {} is declared twice; a step takes the first that applies"
            document.warn(node, 1, cause, action.name)
            namesakes.append(action)
    for constant, place in undeclared.items():
        document.warn(*place, "{} is not a constant, so every task must declare it", constant)

    domain = Domain(
        name=name,
        types=types,
        constants=constants,
        predicates=predicates,
        actions=actions,
        functions=functions,
        rules=rules,
        other_types=other_types,
        namesakes=tuple(namesakes),
        undeclared=tuple(undeclared),
        warnings=document.warnings,
    )
    # total-cost may be used without a declaration.
    used = [*terms(And(domain.conditions))]
    used += [t for e in domain.effects if isinstance(e, Update) for t in (e.term, *terms(e.amount))]
    if TOTAL_COST in used:
        return replace(domain, functions={**functions, TOTAL_COST[0]: ()})
    return domain


def _predicates(
    document: Document, sections: list[Node], types: Types
) -> dict[str, tuple[Parameter, ...]]:
    predicates: dict[str, tuple[Parameter, ...]] = {}
    for section in sections:
        for index in range(1, len(section)):
            node = document.child(section, index, "a predicate in brackets")
            if head(node) in ("and", "or", "not"):
                raise document.error(node, 0, f"{quote(node[0])} cannot name a predicate")
            if head(node) != EQUALS:
                _declare(document, node, types, predicates)
    return predicates


def _functions(
    document: Document, sections: list[Node], types: Types
) -> dict[str, tuple[Parameter, ...]]:
    functions: dict[str, tuple[Parameter, ...]] = {}
    for section in sections:
        for index, result in typed_list(document, section, 1, None):
            node = document.child(section, index, "a function in brackets")
            if result[0] in types and result[0] != "number":
                raise unsupported(document, node, "planning with object fluents")
            if head(node) == TOTAL_COST[0]:
                document.require_end(node, 1)
            _declare(document, node, types, functions)
    return functions


def _declare(
    document: Document, node: Node, types: Types, signatures: dict[str, tuple[Parameter, ...]]
) -> None:
    name = document.name(node, 0, "a name")
    parameters = read_parameters(document, node, 1, types)
    if name in signatures:
        document.warn(node, 0, "{} is declared twice; the last one counts", name)
    signatures[name] = parameters


def _fields(document: Document, node: Node, start: int, keys: tuple[str, ...]) -> dict[str, int]:
    """The index of each key's value in `:key value :key value`."""
    fields: dict[str, int] = {}
    for index in range(start, len(node), 2):
        if node[index] not in keys:
            raise document.expected(node, index, f"one of {', '.join(keys)}")
        if node[index] in fields:
            raise document.error(node, index, f"{quote(node[index])} is given twice")
        fields[node[index]] = index + 1
    return fields


def _action(reader: FormulaReader, node: Node) -> Action:
    name = reader.document.name(node, 1, "the name of the action")
    fields = _fields(reader.document, node, 2, (":parameters", ":vars", ":precondition", ":effect"))
    parameters: tuple[Parameter, ...] = ()
    variables: tuple[Parameter, ...] = ()
    scope: Scope = {}
    if ":parameters" in fields:
        parameters, scope = reader.bind(node, fields[":parameters"], scope)
    if ":vars" in fields:
        variables, scope = reader.bind(node, fields[":vars"], scope)
    condition, effect = fields.get(":precondition"), fields.get(":effect")
    return Action(
        name,
        parameters,
        reader.condition(node, condition, scope) if condition else And(),
        reader.effects(node, effect, scope) if effect else (),
        variables,
    )


def _rules(reader: FormulaReader, nodes: list[Node]) -> tuple[Rule, ...]:
    rules = tuple((_derived if node[0] == ":derived" else _axiom)(reader, node) for node in nodes)
    strata = stratify(rules)
    for rule, node in zip(rules, nodes, strict=True):
        if strata[rule.predicate] == MAX_STRATA:
            cause = (
                f"the rules for {quote(rule.predicate)} cannot be stratified: they depend on a "
                f"cycle through a negation, or on a chain of {MAX_STRATA} negations"
            )
            raise reader.document.error(node, None, cause)
    return rules


def _derived(reader: FormulaReader, node: Node) -> Rule:
    document = reader.document
    document.require_end(node, 3)
    title = document.child(node, 1, "a predicate in brackets")
    name = document.name(title, 0, "a predicate")
    parameters = read_parameters(document, title, 1, reader.types)
    scope = dict(parameters)
    if name not in reader.predicates:
        raise document.error(title, 0, f"the predicate {quote(name)} is not declared")
    if not len(scope) == len(parameters) == len(reader.predicates[name]):
        cause = f"{quote(name)} needs {len(reader.predicates[name])} different variables"
        raise document.error(title, 0, cause)
    for index, declared in zip(map(title.index, scope), reader.predicates[name], strict=True):
        reader.check_type(title, index, declared, scope)
    return Rule(name, parameters, reader.condition(node, 2, scope))


def _axiom(reader: FormulaReader, node: Node) -> Rule:
    """PDDL 1.2's `(:axiom :vars (...) :context ... :implies ...)`."""
    document = reader.document
    fields = _fields(document, node, 1, (":vars", ":context", ":implies"))
    if len(fields) < 3:
        raise document.error(node, 0, "an axiom needs :vars, :context and :implies")
    variables, scope = reader.bind(node, fields[":vars"], {})
    name, *arguments = reader.fact(document.child(node, fields[":implies"], "a fact"), scope)
    # The implied fact may repeat a variable or hold a constant, so the rule gets fresh ones.
    stem = max(scope, key=len, default="?x")
    parameters = tuple(Parameter(f"{stem}-{number}") for number in range(len(arguments)))
    same = [
        Literal((EQUALS, new.name, old)) for new, old in zip(parameters, arguments, strict=True)
    ]
    context = reader.condition(node, fields[":context"], scope)
    return Rule(name, parameters, Exists(variables, conjoin([*same, context])))
