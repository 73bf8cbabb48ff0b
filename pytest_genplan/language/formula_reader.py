"""Conditions and effects, checked against what is declared."""

from pytest_genplan.language.atom_reader import AtomReader, Scope
from pytest_genplan.language.declarations import read_parameters
from pytest_genplan.language.formulas import (
    COMPARISONS,
    EQUALS,
    UPDATES,
    And,
    Comparison,
    Effect,
    Exists,
    Forall,
    ForEach,
    Formula,
    Imply,
    Literal,
    Or,
    Parameter,
    Update,
    When,
    conjoin,
    negate,
)
from pytest_genplan.language.numbers import Number, is_number
from pytest_genplan.language.syntax import Node, head


class FormulaReader(AtomReader):
    def condition(self, parent: Node, index: int, scope: Scope) -> Formula:
        node = self.document.child(parent, index, "a condition in brackets")
        if not node:
            return And()
        if fact := self.plain_atom(node, scope, self.predicates):
            return Literal(fact)
        match self._keyword(node):
            case "and":
                return conjoin([self.condition(node, at, scope) for at in range(1, len(node))])
            case "or":
                return Or(tuple([self.condition(node, at, scope) for at in range(1, len(node))]))
            case "not":
                self.document.require_end(node, 2)
                return negate(self.condition(node, 1, scope))
            case "imply":
                self.document.require_end(node, 3)
                return Imply(self.condition(node, 1, scope), self.condition(node, 2, scope))
            case "exists" | "forall" as keyword:
                self.document.require_end(node, 3)
                variables, scope = self.bind(node, 1, scope)
                quantifier = Exists if keyword == "exists" else Forall
                return quantifier(variables, self.condition(node, 2, scope))
            case "=" if not self._has_numbers(node, scope):
                return Literal(self.equality(node, scope))
            case operator if operator in COMPARISONS:
                sides = self.expression(node, 1, scope), self.expression(node, 2, scope)
                self.document.require_end(node, 3)
                return Comparison(operator, *sides)
        return Literal(self.fact(node, scope))

    def effects(self, parent: Node, index: int, scope: Scope) -> tuple[Effect, ...]:
        node = self.document.child(parent, index, "an effect in brackets")
        if not node:
            return ()
        if (fact := self.plain_atom(node, scope, self.predicates)) and fact[0] not in self.derived:
            return (Literal(fact),)
        if head(node) == EQUALS or (head(node) == "not" and head(node[-1]) == EQUALS):
            if not isinstance(self.condition(parent, index, scope), Literal):
                cause = "an effect cannot compare numbers; to set a value, write 'assign'"
                raise self.document.error(node, None, cause)
            self.document.warn(node, None, "no effect can change equality; this one is ignored")
            return ()
        match self._keyword(node):
            case "and":
                parts = [self.effects(node, at, scope) for at in range(1, len(node))]
                return tuple(effect for part in parts for effect in part)
            case "not":
                self.document.require_end(node, 2)
                fact = self.basic_fact(self.document.child(node, 1, "a fact"), scope)
                return (Literal(fact, False),)
            case "when":
                self.document.require_end(node, 3)
                return (When(self.condition(node, 1, scope), self.effects(node, 2, scope)),)
            case "forall":
                self.document.require_end(node, 3)
                variables, scope = self.bind(node, 1, scope)
                return (ForEach(variables, self.effects(node, 2, scope)),)
            case operator if operator in UPDATES:
                return (self._update(node, scope),)
        return (Literal(self.basic_fact(node, scope)),)

    def bind(self, parent: Node, index: int, scope: Scope) -> tuple[tuple[Parameter, ...], Scope]:
        """A list of variables, and the scope with them in it."""
        node = self.document.child(parent, index, "a list of variables")
        in_domain = self.undeclared is not None
        variables = read_parameters(self.document, node, 0, self.types, lenient=in_domain)
        names = dict(variables)
        if len(names) < len(variables):
            self.document.warn(node, None, "a variable is listed twice; the last one counts")
        return variables, {**scope, **names}

    def _keyword(self, node: Node) -> str:
        """The head of `node`, unless it is a predicate that is only named like a keyword."""
        word = head(node)
        return "" if word in self.predicates and list not in map(type, node) else word

    def _has_numbers(self, node: Node, scope: Scope) -> bool:
        """Tell `(= (fuel) 3)` and `(= fuel 3)` from the equality of objects, which may be `3`."""
        if list in map(type, node):
            return True
        words = [word for word in node[1:] if word not in self.objects and word not in scope]
        return len(words) == 2 and any(is_number(w) or self.functions.get(w) == () for w in words)

    def _update(self, node: Node, scope: Scope) -> Update:
        update = Update(node[0], self.term(node, 1, scope), self.expression(node, 2, scope))
        self.document.require_end(node, 3)
        if update.is_action_cost and isinstance(update.amount, Number) and update.amount < 0:
            raise self.document.error(node, 2, "an action's cost must not be negative")
        return update
