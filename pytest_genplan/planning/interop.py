"""To and from the objects of the `pddl` package, which is imported only when it is needed."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.planning.model import Domain, Fact, Task
from pytest_genplan.planning.reader import parse_domain
from pytest_genplan.planning.syntax import Document, Node, parse_document
from pytest_genplan.planning.task_reader import build_task
from pytest_genplan.planning.text import PddlError

Goal = Fact | tuple[str, Fact]


def build_problem(
    domain_name: str,
    objects: Iterable[str] | Mapping[str, str],
    init: Iterable[Fact],
    goal: Iterable[Goal],
) -> Any:
    """A `pddl.core.Problem`, from names (or a dict of name to type) and tuples of names.

    A negative goal is `("not", fact)`.
    """
    from pddl.core import Problem
    from pddl.custom_types import parse_name
    from pddl.exceptions import PDDLValidationError
    from pddl.logic import Constant, Predicate
    from pddl.logic.base import And, Not

    types = objects if isinstance(objects, Mapping) else dict.fromkeys(objects)
    constant = cache(lambda name: Constant(name, types.get(name)))
    predicate_name = cache(parse_name)

    def literal(fact: Any) -> Any:
        if isinstance(fact, str) or not fact:
            raise TypeError(f"a fact is a tuple such as ('at', 'p0', 'l1'), not {fact!r}")
        if fact[0] == "not" and len(fact) == 2:
            return Not(literal(fact[1]))
        return Predicate(predicate_name(fact[0]), *map(constant, fact[1:]))

    try:
        return Problem(
            f"{domain_name}-task",
            domain_name=domain_name,
            objects=list(map(constant, types)),
            init=list(map(literal, init)),
            goal=And(*map(literal, goal)),
        )
    except (PDDLValidationError, TypeError, ValueError) as error:
        raise GenplanError(f"cannot build a task of {domain_name}: {error}") from None


def domain_from_pddl(domain: Any) -> Domain:
    from pddl.core import Domain as PddlDomain

    if not isinstance(domain, PddlDomain):
        raise PddlError(f"expected a pddl.core.Domain, found {type(domain).__name__}")
    # pddl holds `:precondition ()` as an empty disjunction, which is false; it means true.
    text = str(domain).replace(":precondition (or )", ":precondition (and)")
    return parse_domain(text.replace(":effect (or )", ":effect (and)"), f"<domain {domain.name}>")


def task_from_pddl(problem: Any, domain: Domain) -> Task:
    """Build the tree that the task's file would have, and check that like any file."""
    from pddl.core import Problem
    from pddl.logic import Constant, Predicate
    from pddl.logic.base import And

    if not isinstance(problem, Problem):
        raise PddlError(f"expected a pddl.core.Problem, found {type(problem).__name__}")
    source = f"<task {problem.name}>"
    lower = str.lower  # pddl's names are a slow subclass of str, and this gives a plain one

    def tree(formula: Any) -> Any:
        if type(formula) is Predicate:
            terms = [lower(t.name) if type(t) is Constant else lower(str(t)) for t in formula.terms]
            return [lower(formula.name), *terms]
        if type(formula) is And:
            return ["and", *map(tree, formula.operands)]
        return parse_document(str(formula), source).root[0]

    # pddl keeps sets, whose order changes with the hash seed.
    objects = sorted((lower(o.name), lower(o.type_tag or "object")) for o in problem.objects)
    definition: Node = [
        "define",
        ["problem", lower(problem.name)],
        [":domain", lower(problem.domain_name)],
        [":objects", *(word for name, kind in objects for word in (name, "-", kind))],
        [":init", *map(tree, problem.init)],
        [":goal", tree(problem.goal)],
    ]
    if problem.metric is not None:
        definition.append([":metric", *parse_document(str(problem.metric), source).root])
    return build_task(Document([definition], source), domain)
