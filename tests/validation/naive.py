"""The meaning of conditions, rules and effects, by trying all objects in every state anew."""

import operator
from itertools import product

from pytest_genplan.language.formulas import (
    And,
    Comparison,
    Exists,
    Forall,
    ForEach,
    Imply,
    Literal,
    Not,
    Or,
    Update,
    When,
)

RELATIONS = {"<": operator.lt, "=": operator.eq, ">=": operator.ge}


def ground(atom, scope):
    return tuple(scope.get(name, name) for name in atom)


class NaiveState:
    """`layers` lists the derived predicates, each after those that it negates."""

    def __init__(self, task, layers, basic, values):
        self.task, self.layers, self.basic, self.values = task, layers, basic, values
        self.facts = set(basic)
        for layer in layers:
            while found := set(self._derived(layer)) - self.facts:
                self.facts |= found

    def _derived(self, layer):
        for rule in self.task.domain.rules:
            for objects, scope in self.bindings(rule.parameters, {}):
                if rule.predicate in layer and self.truth(rule.body, scope) == 1:
                    yield (rule.predicate, *objects)

    def bindings(self, variables, scope):
        for objects in product(*(sorted(self.task.objects_of(v.types)) for v in variables)):
            yield objects, scope | {v.name: o for v, o in zip(variables, objects, strict=True)}

    def truth(self, formula, scope):
        """1 for true, -1 for false, and 0 for undefined."""
        match formula:
            case Literal(atom, positive):
                fact = ground(atom, scope)
                holds = fact[1] == fact[2] if fact[0] == "=" else fact in self.facts
                return 1 if holds == positive else -1
            case Comparison(relation, term, number):
                value = self.values.get(ground(term, scope))
                return 0 if value is None else 1 if RELATIONS[relation](value, number) else -1
            case Not(part):
                return -self.truth(part, scope)
            case Imply(premise, conclusion):
                return max(-self.truth(premise, scope), self.truth(conclusion, scope))
            case And(parts) | Or(parts):
                truths = [self.truth(part, scope) for part in parts]
            case Exists(variables, body) | Forall(variables, body):
                truths = [self.truth(body, inner) for _, inner in self.bindings(variables, scope)]
        return min([1, *truths]) if isinstance(formula, And | Forall) else max([-1, *truths])

    def after(self, step):
        """None if the step does not apply."""
        action = self.task.domain.actions[step[0]]
        given = {p.name: name for p, name in zip(action.parameters, step[1:], strict=True)}
        for _, scope in self.bindings(action.variables, given):
            if self.truth(action.precondition, scope) == 1:
                changes, values = {True: set(), False: set()}, dict(self.values)
                self._collect(action.effects, scope, changes, values)
                basic = self.basic - changes[False] | changes[True]
                return NaiveState(self.task, self.layers, basic, values)
        return None

    def _collect(self, effects, scope, changes, values):
        for effect in effects:
            match effect:
                case Literal(atom, positive):
                    changes[positive].add(ground(atom, scope))
                case Update("assign", term, number):
                    values[ground(term, scope)] = number
                case When(condition, inner) if self.truth(condition, scope) == 1:
                    self._collect(inner, scope, changes, values)
                case ForEach(variables, inner):
                    for _, binding in self.bindings(variables, scope):
                        self._collect(inner, binding, changes, values)
