"""Facts, function terms and expressions, checked against what is declared."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pytest_genplan.language.declarations import Types, unsupported
from pytest_genplan.language.formulas import (
    ARITHMETIC,
    EQUALS,
    ROOT_TYPE,
    TOTAL_COST,
    Arithmetic,
    Expression,
    Fact,
    Parameter,
    Term,
)
from pytest_genplan.language.model import children_of, reachable
from pytest_genplan.language.numbers import MAX_DIGITS, Number, is_number, parse_number
from pytest_genplan.language.syntax import Document, Node, head, is_name, show
from pytest_genplan.language.text import quote
from pytest_genplan.wording import counted

Scope = Mapping[str, tuple[str, ...]]  # each variable, with its types
Signatures = Mapping[str, tuple[Parameter, ...]]

_UNSUPPORTED = {
    **dict.fromkeys(["at", "over"], "temporal planning (timed conditions, effects and facts)"),
    **dict.fromkeys(["oneof", "unknown"], "nondeterministic planning"),
    "probabilistic": "probabilistic planning",
    "preference": "planning with preferences",
}
_EQUALITY = {EQUALS: (Parameter("?x"), Parameter("?y"))}
_WITH_COMMA = re.compile(r"[+-]?[0-9.]*,[0-9.,e+-]*")
_OPERAND = "a number or a function in brackets"


@dataclass
class AtomReader:
    document: Document
    types: Types
    predicates: Signatures
    functions: Signatures
    derived: Collection[str]
    objects: Mapping[str, str]
    other_types: Mapping[str, tuple[str, ...]]
    # Collects undeclared objects, with their first use. Where it is None, they are errors.
    undeclared: dict[str, tuple[Node, int]] | None = None
    _overlaps: dict[tuple[tuple[str, ...], ...], bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.functions = {TOTAL_COST[0]: (), **self.functions}
        self._numbers: dict[str, Number] = {}
        self._declared_types = frozenset([ROOT_TYPE, *self.types])

    def fact(self, node: Node, scope: Scope) -> Fact:
        return self._atom(node, scope, self.predicates, "predicate")

    def equality(self, node: Node, scope: Scope) -> Fact:
        return self._atom(node, scope, _EQUALITY, "predicate")

    def basic_fact(self, node: Node, scope: Scope) -> Fact:
        """A fact that an effect or the initial state may set."""
        fact = self.fact(node, scope)
        if fact[0] in self.derived:
            cause = f"{quote(fact[0])} is a derived predicate, so only its rules can set it"
            raise self.document.error(node, 0, cause)
        return fact

    def term(self, parent: Node, index: int, scope: Scope, what: str = "") -> Term:
        """A function without arguments needs no brackets."""
        word = parent[index] if index < len(parent) else None
        if isinstance(word, str) and self.functions.get(word) == ():
            return (word,)
        node = self.document.child(parent, index, what or "a function in brackets")
        return self._atom(node, scope, self.functions, "function")

    def expression(self, parent: Node, index: int, scope: Scope) -> Expression:
        node: Node = parent[index] if index < len(parent) else []
        if isinstance(node, list) and (term := self.plain_atom(node, scope, self.functions)):
            return term
        if (number := self.number(parent, index)) is not None:
            return number
        operator = head(node)
        if operator not in ARITHMETIC or operator in self.functions:
            return self.term(parent, index, scope, _OPERAND)
        count = max(len(node) - 1, 1 if operator == "-" else 2)
        operands = tuple([self.expression(node, at + 1, scope) for at in range(count)])
        if operator in "-/":
            self.document.require_end(node, 3)
        return Arithmetic(operator, operands)

    def number(self, parent: Node, index: int) -> Number | None:
        """None if something else is there."""
        word = parent[index] if index < len(parent) else None
        if not isinstance(word, str):
            return None
        if word in self._numbers:
            return self._numbers[word]
        if is_number(word):
            if (number := parse_number(word)) is not None:
                return self._numbers.setdefault(word, number)
            cause = f"the number {quote(word)} is beyond the limit of {MAX_DIGITS} digits"
        elif _WITH_COMMA.fullmatch(word):
            cause = (
                f"the number {quote(word)} has a comma; PDDL has a decimal point instead of a "
                "decimal comma, and nothing between thousands"
            )
        else:
            return None
        raise self.document.error(parent, index, cause)

    def plain_atom(self, node: Node, scope: Scope, signatures: Signatures) -> Fact | None:
        """A short cut for large files: an atom that plainly deserves no error and no warning."""
        try:
            parameters = signatures.get(node[0])
            if parameters is None or len(parameters) != len(node) - 1:
                return None
            for index, (_, wanted) in enumerate(parameters, 1):
                kind = self.objects.get(node[index])
                if kind is None:
                    if scope.get(node[index]) != wanted:
                        return None
                elif kind not in wanted and not self._overlap((kind,), wanted, below=False):
                    return None
        except (IndexError, TypeError):  # It is empty, or holds a list.
            return None
        return tuple(node)

    def check_type(self, node: Node, index: int, wanted: Parameter, scope: Scope) -> None:
        """Warn of an argument that can never have the type of its parameter."""
        name = node[index]
        if name in scope:
            types = scope[name]
            if not self._declared_types.issuperset(types):  # which has its own warning
                return
            fits = types == wanted.types or self._overlap(types, wanted.types, below=True)
        elif name in self.objects:
            types = (self.objects[name], *self.other_types.get(name, ()))
            fits = types == wanted.types or self._overlap(types, wanted.types, below=False)
        else:
            return
        if not fits:
            # A task may repeat a slip thousands of times, so it gets one warning per parameter.
            kind = (node[0], wanted) if self.undeclared is None else id(node)
            subjects = name, Parameter(name, types).type, node[0], wanted.type
            cause = "{} has type {}, but {} takes type {} here"
            self.document.warn_once(kind, node, index, cause, *subjects)

    def _overlap(self, types: tuple[str, ...], wanted: tuple[str, ...], *, below: bool) -> bool:
        """Whether one of `types`, or else a type `below` them, is among or under the `wanted`."""
        key = (types, wanted, types if below else ())
        if key not in self._overlaps:
            candidates = reachable(types, self._children) if below else types
            above = reachable([*candidates, ROOT_TYPE], self.types)
            self._overlaps[key] = (below and ROOT_TYPE in candidates) or bool(above & set(wanted))
        return self._overlaps[key]

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        return children_of(self.types)

    def _atom(self, node: Node, scope: Scope, signatures: Signatures, kind: str) -> Fact:
        if atom := self.plain_atom(node, scope, signatures):
            return atom
        name = head(node)
        nested = list in map(type, node)
        if name in _UNSUPPORTED and nested and not self._is_misplaced_bracket(node):
            raise unsupported(self.document, node, _UNSUPPORTED[name])
        if name not in signatures:
            if nested or not is_name(name):
                raise self.document.error(node, None, f"{show(node)} is not allowed here")
            cause = "is not declared"
            if name in self.predicates or name in self.functions:
                cause += (
                    f", only a {'predicate' if kind == 'function' else 'function'} of that name"
                )
            raise self.document.error(node, 0, f"the {kind} {quote(name)} {cause}")
        for index in range(1, len(node)):
            self._check_argument(node, index, scope)
        parameters = signatures[name]
        if len(node) - 1 != len(parameters):
            expected = counted(len(parameters), "argument")
            cause = f"the {kind} {quote(name)} takes {expected}, not {len(node) - 1}"
            raise self.document.error(node, 0, cause)
        for index, parameter in enumerate(parameters if self.types else (), 1):
            self.check_type(node, index, parameter, scope)
        return tuple(node)

    def _is_misplaced_bracket(self, node: Node) -> bool:
        """Tell `(at ?x (road ...))`, a slip with the usual predicate, from `(at 10 (open))`."""
        if node[0] not in self.predicates:
            return False
        return node[1] not in ("start", "end", "all") and not is_number(node[1])

    def _check_argument(self, node: Node, index: int, scope: Scope) -> None:
        name = node[index]
        if isinstance(name, str) and (name in self.objects or name in scope):
            return
        if isinstance(name, str) and name.startswith("?"):
            raise self.document.error(node, index, f"the variable {quote(name)} is not declared")
        if not isinstance(name, str) or not is_name(name):
            raise self.document.expected(node, index, "an object or a variable")
        if self.undeclared is None:
            raise self.document.error(node, index, f"the object {quote(name)} is not declared")
        self.undeclared.setdefault(name, (node, index))
