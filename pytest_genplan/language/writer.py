"""Domains and tasks as PDDL text: canonical, compact, and the same bytes everywhere."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby

from pytest_genplan.language.formulas import (
    EQUALS,
    ROOT_TYPE,
    TOTAL_COST,
    And,
    Cost,
    Effect,
    Exists,
    Fact,
    Forall,
    ForEach,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    Parameter,
    When,
    conjuncts,
    subeffects,
    subformulas,
)
from pytest_genplan.language.model import Action, Domain, Task

_WIDTH = 100
_DIGITS = re.compile(r"[0-9]+")
_REQUIREMENTS = {
    Or: ":disjunctive-preconditions",
    Not: ":disjunctive-preconditions",
    Imply: ":disjunctive-preconditions",
    Exists: ":existential-preconditions",
    Forall: ":universal-preconditions",
    When: ":conditional-effects",
    ForEach: ":conditional-effects",
}


def format_fact(fact: Fact) -> str:
    return f"({' '.join(fact)})"


def format_formula(formula: Formula, ordered: bool = False) -> str:
    """With `ordered`, the parts of each `and` and `or` are sorted."""
    match formula:
        case Literal(fact, positive):
            return format_fact(fact) if positive else f"(not {format_fact(fact)})"
        case And(parts) | Or(parts):
            texts = [format_formula(part, ordered) for part in parts]
            keyword = "and" if isinstance(formula, And) else "or"
            return _list(keyword, *(sorted(texts) if ordered else texts))
        case Not(part):
            return _list("not", format_formula(part, ordered))
        case Imply(premise, result):
            return _list("imply", format_formula(premise, ordered), format_formula(result, ordered))
        case Exists(variables, body) | Forall(variables, body):
            keyword = "exists" if isinstance(formula, Exists) else "forall"
            return _list(keyword, _list(*_variables(variables)), format_formula(body, ordered))


def format_domain(domain: Domain) -> str:
    constants = _typed_names(domain.constants, domain.other_types, domain.typed)
    parents = {name: above[0] for name, above in domain.types.items()}
    others = {name: above[1:] for name, above in domain.types.items()}
    predicates = [_list(name, *_variables(p)) for name, p in domain.predicates.items()]
    functions = [f"{_list(name, *_variables(p))} - number" for name, p in domain.functions.items()]
    lines = [
        f"(define (domain {domain.name})",
        _section(":requirements", _fill(_requirements(domain))),
        _section(":types", _typed_names(parents, others, True)) if domain.types else "",
        _section(":constants", constants) if constants else "",
        _section(":predicates", predicates) if predicates else "",
        _section(":functions", functions) if functions else "",
    ]
    for rule in domain.rules:
        title = _list(rule.predicate, *_variables(rule.parameters))
        lines.append(f"  (:derived {title}\n    {format_formula(rule.body)})")
    lines += map(_action, domain.all_actions)
    return "\n".join(filter(None, lines)) + ")\n"


def format_task(task: Task) -> str:
    """Objects and facts are sorted, with numbers by value. The goal keeps its order."""
    domain = task.domain
    keys = {name: _natural(name) for name in (*task.objects, *domain.predicates)}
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
        for line in _fill(map(format_fact, group))
    ]
    values = {TOTAL_COST: Decimal(0), **task.values} if task.minimizes_cost else task.values
    init += _fill(f"(= {format_fact(term)} {values[term]:f})" for term in sorted(values))
    goal = _fill(map(format_formula, conjuncts(task.goal)))
    lines = [
        f"(define (problem {task.name})",
        f"  (:domain {domain.name})",
        _section(":objects", _typed_names(own, task.other_types, domain.typed)),
        _section(":init", init),
        _section(":goal (and", goal) + ")"
        if isinstance(task.goal, And)
        else _section(":goal", goal),
        "  (:metric minimize (total-cost))" if task.minimizes_cost else "",
    ]
    return "\n".join(filter(None, lines)) + ")\n"


def _action(action: Action) -> str:
    lines = [f"  (:action {action.name}", f":parameters {_list(*_variables(action.parameters))}"]
    if action.variables:
        lines.append(f":vars {_list(*_variables(action.variables))}")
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
        case Cost(amount):
            text = f"{amount:f}" if isinstance(amount, Decimal) else format_fact(amount)
            return f"(increase (total-cost) {text})"
        case When(condition, _):
            start = f"when {format_formula(condition)}"
        case ForEach(variables, _):
            start = f"forall {_list(*_variables(variables))}"
    parts = list(map(_effect, effect.effects))
    return _list(start, parts[0] if len(parts) == 1 else _list("and", *parts))


def _requirements(domain: Domain) -> list[str]:
    effects = [effect for action in domain.all_actions for effect in subeffects(action.effects)]
    conditions = [action.precondition for action in domain.all_actions]
    conditions += [rule.body for rule in domain.rules]
    conditions += [effect.condition for effect in effects if isinstance(effect, When)]
    parts = [part for condition in conditions for part, _ in subformulas(condition)]
    tests = [part for part in parts if isinstance(part, Literal)]
    needed = {
        ":strips": True,
        ":typing": domain.typed,
        ":negative-preconditions": any(not test.positive for test in tests),
        ":equality": any(test.fact[0] == EQUALS for test in tests),
        ":derived-predicates": bool(domain.rules),
        ":action-costs": bool(domain.functions),
    }
    kinds = set(map(type, [*parts, *effects]))
    names = [name for name, used in needed.items() if used]
    return names + sorted({name for kind, name in _REQUIREMENTS.items() if kind in kinds})


def _variables(parameters: Sequence[Parameter]) -> list[str]:
    if all(parameter.types == (ROOT_TYPE,) for parameter in parameters):
        return [parameter.name for parameter in parameters]
    return [f"{parameter.name} - {parameter.type}" for parameter in parameters]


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


def _natural(name: str) -> str:
    """A key that puts `car2` before `car10`."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name) + " " + name


def _list(*items: str) -> str:
    return f"({' '.join(items)})"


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
