"""The same domain, task or plan under other names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from pytest_genplan.language.formulas import (
    Effect,
    Fact,
    ForEach,
    Formula,
    Literal,
    Parameter,
    Term,
    Update,
    When,
    map_expression,
    map_formula,
)
from pytest_genplan.language.model import Action, Domain, Rule, Step, Task

Names = Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Renaming:
    """Maps of old name to new name, each one-to-one. A name that is in no map stays.

    Variables are mapped with their `?`, and `objects` covers constants too. `object`, `=`,
    `total-cost` and `total-time` belong to PDDL, so mapping them changes the meaning.
    """

    name: str | None = None  # of the domain
    types: Names = field(default_factory=dict)
    predicates: Names = field(default_factory=dict)
    actions: Names = field(default_factory=dict)
    objects: Names = field(default_factory=dict)
    variables: Names = field(default_factory=dict)
    functions: Names = field(default_factory=dict)

    def domain(self, domain: Domain) -> Domain:
        actions = map(self._action, domain.actions.values())
        return Domain(
            name=self.name or domain.name,
            types=self._type_lists(domain.types, self.types),
            constants=self._typed_objects(domain.constants),
            predicates=self._signatures(domain.predicates, self.predicates),
            actions={action.name: action for action in actions},
            functions=self._signatures(domain.functions, self.functions),
            rules=tuple(map(self._rule, domain.rules)),
            other_types=self._type_lists(domain.other_types, self.objects),
            namesakes=tuple(map(self._action, domain.namesakes)),
            undeclared=tuple(self.objects.get(name, name) for name in domain.undeclared),
            warnings=domain.warnings,
        )

    def task(self, task: Task, renamed_domain: Domain) -> Task:
        return replace(
            task,
            domain=renamed_domain,
            objects=self._typed_objects(task.objects),
            init=frozenset(self._ground(task.init, self.predicates)),
            goal=self.formula(task.goal),
            values=dict(
                zip(self._ground(task.values, self.functions), task.values.values(), strict=True)
            ),
            metric=None if task.metric is None else map_expression(task.metric, self._term),
            other_types=self._type_lists(task.other_types, self.objects),
        )

    def plan(self, steps: Iterable[Step]) -> list[Step]:
        return self._ground(steps, self.actions)

    def formula(self, formula: Formula) -> Formula:
        return map_formula(
            formula,
            lambda fact, _: self._lifted(fact, self.predicates),
            lambda term, _: self._term(term),
            self._parameters,
        )

    def _term(self, term: Term) -> Term:
        return self._lifted(term, self.functions)

    def _effect(self, effect: Effect) -> Effect:
        match effect:
            case Literal(fact, positive):
                return Literal(self._lifted(fact, self.predicates), positive)
            case Update(operator, term, amount):
                return Update(operator, self._term(term), map_expression(amount, self._term))
            case When(condition, effects):
                return When(self.formula(condition), tuple(map(self._effect, effects)))
            case ForEach(variables, effects):
                return ForEach(self._parameters(variables), tuple(map(self._effect, effects)))

    def _action(self, action: Action) -> Action:
        return Action(
            self.actions.get(action.name, action.name),
            self._parameters(action.parameters),
            self.formula(action.precondition),
            tuple(map(self._effect, action.effects)),
            self._parameters(action.variables),
        )

    def _rule(self, rule: Rule) -> Rule:
        name = self.predicates.get(rule.predicate, rule.predicate)
        return Rule(name, self._parameters(rule.parameters), self.formula(rule.body))

    def _parameters(self, parameters: tuple[Parameter, ...]) -> tuple[Parameter, ...]:
        return tuple(
            Parameter(self.variables.get(name, name), self._types(types))
            for name, types in parameters
        )

    def _signatures(
        self, signatures: Mapping[str, tuple[Parameter, ...]], names: Names
    ) -> dict[str, tuple[Parameter, ...]]:
        return {names.get(name, name): self._parameters(p) for name, p in signatures.items()}

    def _types(self, types: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(self.types.get(name, name) for name in types))

    def _type_lists(
        self, lists: Mapping[str, tuple[str, ...]], names: Names
    ) -> dict[str, tuple[str, ...]]:
        return {names.get(name, name): self._types(types) for name, types in lists.items()}

    def _typed_objects(self, objects: Names) -> dict[str, str]:
        return {
            self.objects.get(name, name): self.types.get(kind, kind)
            for name, kind in objects.items()
        }

    def _lifted(self, fact: Fact, heads: Names) -> Fact:
        names = [self.variables.get(name) or self.objects.get(name, name) for name in fact[1:]]
        return (heads.get(fact[0], fact[0]), *names)

    def _ground(self, facts: Iterable[Fact], heads: Names) -> list[Fact]:
        rename = self.objects.get
        return [(heads.get(f[0], f[0]), *map(rename, f[1:], f[1:])) for f in facts]
