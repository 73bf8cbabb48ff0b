"""Conditions, effects and facts, checked against what is declared."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pytest_genplan.language.declarations import Types, parse_number, read_parameters, unsupported
from pytest_genplan.language.formulas import (
    EQUALS,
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
    Or,
    Parameter,
    When,
    conjoin,
    negate,
)
from pytest_genplan.language.syntax import Document, Node, head, is_name, show
from pytest_genplan.language.text import quote
from pytest_genplan.wording import counted

Scope = frozenset[str]
Signatures = Mapping[str, tuple[Parameter, ...]]

_NOT_CLASSICAL = {
    **dict.fromkeys(["<", "<=", ">", ">="], "numeric planning (comparing numbers)"),
    **dict.fromkeys(
        ["increase", "decrease", "assign", "scale-up", "scale-down"],
        "numeric planning (any change to a number but an increase of total-cost)",
    ),
    **dict.fromkeys(["at", "over"], "temporal planning (timed conditions, effects and facts)"),
    **dict.fromkeys(["oneof", "unknown"], "nondeterministic planning"),
    "probabilistic": "probabilistic planning",
    "preference": "planning with preferences",
    EQUALS: "numeric planning (comparing the values of functions)",
}
_ARITHMETIC = ("+", "-", "*", "/")
_TOTAL_COST_SPELLINGS = ([list(TOTAL_COST)], list(TOTAL_COST))
_EQUALITY = {EQUALS: (Parameter("?x"), Parameter("?y"))}


@dataclass
class FormulaReader:
    document: Document
    types: Types
    predicates: Signatures
    functions: Signatures
    derived: Collection[str]
    objects: Collection[str]
    # Collects undeclared objects, with their first use. Where it is None, they are errors.
    undeclared: dict[str, tuple[Node, int]] | None = None

    def condition(self, parent: Node, index: int, scope: Scope) -> Formula:
        node = self.document.child(parent, index, "a condition in brackets")
        if not node:
            return And()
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
            case "=":
                return Literal(self._term_list(node, scope, _EQUALITY, "predicate"))
        return Literal(self.fact(node, scope))

    def effects(self, parent: Node, index: int, scope: Scope) -> tuple[Effect, ...]:
        node = self.document.child(parent, index, "an effect in brackets")
        if not node:
            return ()
        if head(node) == EQUALS or (head(node) == "not" and head(node[-1]) == EQUALS):
            self.condition(parent, index, scope)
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
            case "increase" if node[1:2] in _TOTAL_COST_SPELLINGS:
                self.document.require_end(node, 3)
                return (self._cost(node, scope),)
        return (Literal(self.basic_fact(node, scope)),)

    def bind(self, parent: Node, index: int, scope: Scope) -> tuple[tuple[Parameter, ...], Scope]:
        """A list of variables, and the scope with them in it."""
        node = self.document.child(parent, index, "a list of variables")
        in_domain = self.undeclared is not None
        variables = read_parameters(self.document, node, 0, self.types, lenient=in_domain)
        names = {variable.name for variable in variables}
        if len(names) < len(variables):
            self.document.warn(node, None, "a variable is listed twice; the last one counts")
        return variables, scope | names

    def fact(self, node: Node, scope: Scope) -> Fact:
        return self._term_list(node, scope, self.predicates, "predicate")

    def basic_fact(self, node: Node, scope: Scope) -> Fact:
        """A fact that an effect or the initial state may set."""
        fact = self.fact(node, scope)
        if fact[0] in self.derived:
            cause = f"{quote(fact[0])} is a derived predicate, so only its rules can set it"
            raise self.document.error(node, 0, cause)
        return fact

    def function(self, node: Node, scope: Scope) -> Fact:
        return self._term_list(node, scope, self.functions, "function")

    def function_at(self, parent: Node, index: int, scope: Scope, what: str) -> Fact:
        """A function without arguments needs no brackets."""
        word = parent[index] if index < len(parent) else None
        if isinstance(word, str) and self.functions.get(word) == ():
            return (word,)
        return self.function(self.document.child(parent, index, what), scope)

    def _keyword(self, node: Node) -> str:
        """The head of `node`, unless it is a predicate that is only named like a keyword."""
        word = head(node)
        return "" if word in self.predicates and list not in map(type, node) else word

    def _cost(self, node: Node, scope: Scope) -> Cost:
        number = parse_number(node[2]) if len(node) > 2 else None
        if number is not None:
            if number < 0:
                raise self.document.error(node, 2, "an action's cost must not be negative")
            return Cost(number)
        if node[2:] in _TOTAL_COST_SPELLINGS:
            raise unsupported(self.document, node, "numeric planning (a cost that changes)")
        return Cost(self.function_at(node, 2, scope, "a number or a function in brackets"))

    def _term_list(self, node: Node, scope: Scope, signatures: Signatures, kind: str) -> Fact:
        name = head(node)
        nested = list in map(type, node)
        if name in _ARITHMETIC and name not in signatures:
            raise unsupported(self.document, node, "numeric planning (arithmetic)")
        if name in _NOT_CLASSICAL and nested and not self._is_misplaced_bracket(node):
            raise unsupported(self.document, node, _NOT_CLASSICAL[name])
        if name not in signatures:
            if nested or not is_name(name):
                raise self.document.error(node, None, f"{show(node)} is not allowed here")
            raise self.document.error(node, 0, f"the {kind} {quote(name)} is not declared")
        for index in range(1, len(node)):
            self._check_term(node, index, scope)
        arity = len(signatures[name])
        if len(node) - 1 != arity:
            expected = counted(arity, "argument")
            cause = f"the {kind} {quote(name)} takes {expected}, not {len(node) - 1}"
            raise self.document.error(node, 0, cause)
        return tuple(node)

    def _is_misplaced_bracket(self, node: Node) -> bool:
        """Tell `(at ?x (road ...))`, a slip with the usual predicate, from `(at 10 (open))`."""
        if node[0] not in self.predicates:
            return False
        return node[1] not in ("start", "end", "all") and parse_number(node[1]) is None

    def _check_term(self, node: Node, index: int, scope: Scope) -> None:
        term = node[index]
        if isinstance(term, str) and (term in self.objects or term in scope):
            return
        if isinstance(term, str) and term.startswith("?"):
            raise self.document.error(node, index, f"the variable {quote(term)} is not declared")
        if not isinstance(term, str) or not is_name(term):
            raise self.document.expected(node, index, "an object or a variable")
        if self.undeclared is None:
            raise self.document.error(node, index, f"the object {quote(term)} is not declared")
        self.undeclared.setdefault(term, (node, index))
