"""Domains and tasks as PDDL text: canonical, compact, and the same bytes everywhere."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Arithmetic,
    Effect,
    Exists,
    Forall,
    ForEach,
    Imply,
    Literal,
    Not,
    Or,
    Update,
    When,
    bracketed,
    conjuncts,
    format_expression,
    format_formula,
    format_variables,
    subformulas,
)
from pytest_genplan.language.model import Action, Domain, Task
from pytest_genplan.language.numbers import format_number
from pytest_genplan.paths import natural_order

_WIDTH = 100
_REQUIREMENTS = {
    Or: ":disjunctive-preconditions",
    Not: ":disjunctive-preconditions",
    Imply: ":disjunctive-preconditions",
    Exists: ":existential-preconditions",
    Forall: ":universal-preconditions",
    When: ":conditional-effects",
    ForEach: ":conditional-effects",
}


def format_domain(domain: Domain) -> str:
    constants = _typed_names(domain.constants, domain.other_types, domain.typed)
    parents = {name: above[0] for name, above in domain.types.items()}
    others = {name: above[1:] for name, above in domain.types.items()}
    predicates = [format_variables(p, name) for name, p in domain.predicates.items()]
    functions = [f"{format_variables(p, name)} - number" for name, p in domain.functions.items()]
    lines = [
        f"(define (domain {domain.name})",
        _section(":requirements", _fill(_requirements(domain))),
        _section(":types", _typed_names(parents, others, True)) if domain.types else "",
        _section(":constants", constants) if constants else "",
        _section(":predicates", predicates) if predicates else "",
        _section(":functions", functions) if functions else "",
    ]
    for rule in domain.rules:
        title = format_variables(rule.parameters, rule.predicate)
        lines.append(f"  (:derived {title}\n    {format_formula(rule.body)})")
    lines += map(_action, domain.all_actions)
    return "\n".join(filter(None, lines)) + ")\n"


def format_task(task: Task) -> str:
    """Objects and facts are sorted, with numbers by value. The goal keeps its order."""
    domain = task.domain
    keys = {name: natural_order(name) for name in (*task.objects, *domain.predicates)}
    own = {
        name: task.objects[name]
        for name in sorted(task.objects, key=keys.__getitem__)
        if name not in domain.constants
        or task.types_of(name) != (domain.constants[name], *domain.other_types.get(name, ()))
    }
    facts = sorted(task.init, key=lambda fact: [keys[name] for name in fact])
    init = [
        line
        for _, group in groupby(facts, key=lambda fact: fact[0])
        for line in _fill(map(bracketed, group))
    ]
    values = task.initial_values if task.minimizes_cost or task.numeric else task.values
    init += _fill(f"(= {bracketed(term)} {format_number(values[term])})" for term in sorted(values))
    goal = _fill(map(format_formula, conjuncts(task.goal)))
    lines = [
        f"(define (problem {task.name})",
        f"  (:domain {domain.name})",
        _section(":objects", _typed_names(own, task.other_types, domain.typed)),
        _section(":init", init),
        _section(":goal (and", goal) + ")"
        if isinstance(task.goal, And)
        else _section(":goal", goal),
        _metric(task),
    ]
    return "\n".join(filter(None, lines)) + ")\n"


def _metric(task: Task) -> str:
    match task.metric:
        case Arithmetic("-", [gain]):
            return f"  (:metric maximize {format_expression(gain)})"
        case cost if cost is not None and task.minimizes_cost:
            return f"  (:metric minimize {format_expression(cost)})"
    return ""


def _action(action: Action) -> str:
    lines = [f"  (:action {action.name}", f":parameters {format_variables(action.parameters)}"]
    if action.variables:
        lines.append(f":vars {format_variables(action.variables)}")
    conditions = map(format_formula, conjuncts(action.precondition))
    for key, parts in (":precondition", conditions), (":effect", map(_effect, action.effects)):
        texts = list(parts)
        words = [key, *texts] if len(texts) == 1 else [key, "(and", *texts]
        lines.append("\n      ".join(_fill(words)) + ("" if len(texts) == 1 else ")"))
    return "\n    ".join(lines) + ")"


def _effect(effect: Effect) -> str:
    match effect:
        case Literal():
            return format_formula(effect)
        case Update(operator, term, amount):
            return bracketed([operator, bracketed(term), format_expression(amount)])
        case When(condition, _):
            start = f"when {format_formula(condition)}"
        case ForEach(variables, _):
            start = f"forall {format_variables(variables)}"
    parts = list(map(_effect, effect.effects))
    return bracketed([start, parts[0] if len(parts) == 1 else bracketed(["and", *parts])])


def _requirements(domain: Domain) -> list[str]:
    parts = [part for part, _ in subformulas(And(domain.conditions))]
    tests = [part for part in parts if isinstance(part, Literal)]
    needed = {
        ":strips": True,
        ":typing": domain.typed,
        ":negative-preconditions": any(not test.positive for test in tests),
        ":equality": any(test.fact[0] == EQUALS for test in tests),
        ":derived-predicates": bool(domain.rules),
        ":action-costs": bool(domain.functions) and not domain.numeric,
        ":numeric-fluents": domain.numeric,
    }
    kinds = set(map(type, [*parts, *domain.effects]))
    names = [name for name, used in needed.items() if used]
    return names + sorted({name for kind, name in _REQUIREMENTS.items() if kind in kinds})


def _typed_names(
    names: Mapping[str, str], others: Mapping[str, tuple[str, ...]], typed: bool
) -> list[str]:
    """Lines of `a b - type`. A name with several types is declared again for each."""
    if not typed:
        return _fill(names)
    further = [(name, kind) for name in names for kind in others.get(name, ())]
    return [*_by_type(names.items()), *_by_type(further)]


def _by_type(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for name, kind in pairs:
        groups.setdefault(kind, []).append(name)
    for kind, names in groups.items():
        yield from _fill([*names, f"- {kind}"])


def _fill(items: Iterable[str]) -> list[str]:
    """`items` on as few lines as they fit on, with room for an indent."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) < _WIDTH - 8:
            lines[-1] += " " + item
        else:
            lines.append(item)
    return lines


def _section(keyword: str, lines: Sequence[str]) -> str:
    on_one_line = len(lines) == 1 and len(keyword) + len(lines[0]) < _WIDTH - 6
    return f"  ({keyword}" + "".join((" " if on_one_line else "\n    ") + x for x in lines) + ")"
