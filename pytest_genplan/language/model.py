"""Domains and tasks as immutable values. Every name is in lower case."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pytest_genplan.language.formulas import (
    ROOT_TYPE,
    TOTAL_COST,
    And,
    Comparison,
    Effect,
    Expression,
    Fact,
    Formula,
    Literal,
    Parameter,
    Term,
    Update,
    When,
    comparisons,
    conjuncts,
    format_expression,
    format_formula,
    literals,
    subeffects,
    subformulas,
    terms,
)
from pytest_genplan.language.numbers import Number, format_number

Step = tuple[str, ...]
Plan = tuple[Step, ...]


@dataclass(frozen=True)
class Action:
    name: str
    parameters: tuple[Parameter, ...]
    precondition: Formula = field(default_factory=And)
    effects: tuple[Effect, ...] = ()
    # PDDL 1.2's `:vars`, which the precondition binds and a step leaves out.
    variables: tuple[Parameter, ...] = ()


@dataclass(frozen=True)
class Rule:
    """One way for a derived predicate to hold."""

    predicate: str
    parameters: tuple[Parameter, ...]
    body: Formula


@dataclass(frozen=True)
class Domain:
    name: str
    types: Mapping[str, tuple[str, ...]]  # each declared type, with its parents
    constants: Mapping[str, str]
    predicates: Mapping[str, tuple[Parameter, ...]]
    actions: Mapping[str, Action]
    functions: Mapping[str, tuple[Parameter, ...]] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()
    # The further types of constants that were declared with more than one.
    other_types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Actions that repeat the name of an earlier one.
    namesakes: tuple[Action, ...] = ()
    # Objects that the domain uses and leaves to its tasks to declare.
    undeclared: tuple[str, ...] = field(default=(), compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def typed(self) -> bool:
        return bool(self.types)

    @property
    def all_actions(self) -> tuple[Action, ...]:
        return (*self.actions.values(), *self.namesakes)

    @cached_property
    def actions_named(self) -> Mapping[str, list[Action]]:
        """Each action, followed by its namesakes."""
        groups: dict[str, list[Action]] = {}
        for action in self.all_actions:
            groups.setdefault(action.name, []).append(action)
        return groups

    @cached_property
    def derived_predicates(self) -> frozenset[str]:
        return frozenset(rule.predicate for rule in self.rules)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """The effects of all actions, with the nested ones."""
        return tuple(e for action in self.all_actions for e in subeffects(action.effects))

    @cached_property
    def conditions(self) -> tuple[Formula, ...]:
        """The preconditions, the bodies of rules, and the conditions of effects."""
        return (
            *(action.precondition for action in self.all_actions),
            *(rule.body for rule in self.rules),
            *(effect.condition for effect in self.effects if isinstance(effect, When)),
        )

    @cached_property
    def numeric(self) -> bool:
        """Whether it has more to do with numbers than action costs."""
        updates = [effect for effect in self.effects if isinstance(effect, Update)]
        return any(comparisons(And(self.conditions))) or not all(u.is_action_cost for u in updates)

    @cached_property
    def static_functions(self) -> frozenset[str]:
        """The functions that no action changes."""
        changing = {effect.term[0] for effect in self.effects if isinstance(effect, Update)}
        return frozenset(self.functions.keys() - changing)

    @cached_property
    def static_predicates(self) -> frozenset[str]:
        """The predicates that no action changes, directly or through a rule."""
        changing = {effect.fact[0] for effect in self.effects if isinstance(effect, Literal)}
        dependents: dict[str, list[str]] = {}
        for rule in self.rules:
            if any(term[0] not in self.static_functions for term in terms(rule.body)):
                changing.add(rule.predicate)
            for literal in literals(rule.body):
                dependents.setdefault(literal.fact[0], []).append(rule.predicate)
        return frozenset(self.predicates.keys() - reachable(changing, dependents))

    def subtypes(self, types: Iterable[str]) -> set[str]:
        """`types` and every type below one of them."""
        return reachable(types, self._children)

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        return children_of(self.types)


@dataclass(frozen=True)
class Task:
    name: str
    domain: Domain = field(repr=False)
    objects: Mapping[str, str]  # with the domain's constants
    init: frozenset[Fact]
    goal: Formula
    values: Mapping[Term, Number] = field(default_factory=dict)  # without a total-cost of 0
    # A plan's cost, always to be minimized. If it is None, the cost is the plan's length.
    metric: Expression | None = None
    # The further types of objects that were declared with more than one.
    other_types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    warnings: tuple[str, ...] = field(default=(), compare=False)
    # A hash of its domain, where that is not the one that the tasks of its folder share.
    own_domain: str = ""

    def __hash__(self) -> int:
        return hash((self.name, self.init))

    @cached_property
    def initial_values(self) -> Mapping[Term, Number]:
        """`values`, and the total-cost if the domain has one: it starts at 0 unless it is given."""
        has_costs = TOTAL_COST[0] in self.domain.functions
        return {TOTAL_COST: 0, **self.values} if has_costs else self.values

    @property
    def minimizes_cost(self) -> bool:
        """Whether it has a metric, other than the total-cost of a domain that has none."""
        if self.metric == TOTAL_COST:
            return TOTAL_COST[0] in self.domain.functions
        return self.metric is not None

    @cached_property
    def numeric(self) -> bool:
        """Whether it has more to do with numbers than action costs."""
        other_metric = self.metric not in (None, TOTAL_COST)
        return other_metric or self.domain.numeric or any(comparisons(self.goal))

    @property
    def keeps_values(self) -> bool:
        """Whether the values of functions matter. In a classical task they do only for a metric."""
        return self.metric is not None or self.numeric

    @cached_property
    def names(self) -> Mapping[str, str]:
        """One shared string for each action and object, which saves memory and comparing time."""
        return {name: name for name in (*self.domain.actions, *self.objects)}

    @cached_property
    def sorted_init(self) -> list[Fact]:
        # Joined strings sort as the tuples would, and several times faster.
        return sorted(self.init, key="\0".join)

    def types_of(self, name: str) -> tuple[str, ...]:
        """The types that an object was declared with."""
        return (self.objects[name], *self.other_types.get(name, ()))

    def objects_of(self, types: tuple[str, ...]) -> frozenset[str]:
        """The objects that fit a variable of one of `types`."""
        if types not in self._members:
            fitting = self.domain.subtypes(types)
            self._members[types] = frozenset().union(*(self._by_type.get(k, ()) for k in fitting))
        return self._members[types]

    def sorted_objects_of(self, types: tuple[str, ...]) -> list[str]:
        if types not in self._sorted_members:
            self._sorted_members[types] = sorted(self.objects_of(types))
        return self._sorted_members[types]

    @cached_property
    def _sorted_members(self) -> dict[tuple[str, ...], list[str]]:
        return {}

    @cached_property
    def _members(self) -> dict[tuple[str, ...], frozenset[str]]:
        return {(ROOT_TYPE,): frozenset(self.objects)}

    @cached_property
    def _by_type(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for name, kind in self.objects.items():
            groups.setdefault(kind, []).append(name)
        for name, kinds in self.other_types.items():
            for kind in kinds if name in self.objects else ():
                groups.setdefault(kind, []).append(name)
        return groups

    @cached_property
    def size(self) -> int:
        goals = sum(isinstance(part, Literal | Comparison) for part, _ in subformulas(self.goal))
        return len(self.objects) + len(self.init) + goals + len(self.values) * self.numeric

    @cached_property
    def digest(self) -> str:
        """A hash of the content, whatever the task's name, order, letter case and layout."""
        return hashlib.sha256("\n".join(self._content()).encode()).hexdigest()

    def _content(self) -> Iterator[str]:
        sections: list[Iterable[str]] = [
            (" ".join([name, *sorted(self.types_of(name))]) for name in self.objects),
            map(" ".join, self.sorted_init),
            {format_formula(part, ordered=True): None for part in conjuncts(self.goal)},
            (f"{' '.join(term)} {format_number(value)}" for term, value in self.values.items()),
        ]
        for section in sections:
            yield ",".join(sorted(section))
        if self.own_domain:
            yield self.own_domain
        yield "cost" if self.minimizes_cost else "length"
        if self.metric is not None and self.metric != TOTAL_COST:
            yield format_expression(self.metric)


def children_of(types: Mapping[str, tuple[str, ...]]) -> dict[str, list[str]]:
    children: dict[str, list[str]] = {}
    for name, parents in types.items():
        for parent in parents:
            children.setdefault(parent, []).append(name)
    return children


def reachable(start: Iterable[str], edges: Mapping[str, Iterable[str]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        for name in edges.get(pending.pop(), ()):
            if name not in found:
                found.add(name)
                pending.append(name)
    return found
