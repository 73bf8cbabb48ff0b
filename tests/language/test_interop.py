import sys
from dataclasses import replace

import pytest
from pddl.action import Action
from pddl.core import Domain
from pddl.logic import Variable
from pddl.logic.base import And
from pddl.parser.domain import DomainParser
from pddl.parser.problem import ProblemParser
from pddl.requirements import Requirements

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import Literal
from pytest_genplan.language.goals import expand_goal
from pytest_genplan.language.interop import build_problem, domain_from_pddl, task_from_pddl
from pytest_genplan.language.reader import parse_domain, read_domain, read_task
from tests.language.cases import CASES

DOMAIN = parse_domain(
    "(define (domain tea) (:types cup) (:constants urn) (:predicates (full ?c - cup) (hot)))"
)


@pytest.fixture
def compare_readers(monkeypatch):
    """Compare the two readers on a domain and a task; False if `pddl` cannot read them."""
    # A failed parse leaves the limit at 0, and monkeypatch takes that back.
    monkeypatch.setattr(sys, "tracebacklimit", 1000, raising=False)

    def compare(domain_path, task_path):
        try:
            their_domain = DomainParser()(domain_path.read_text())
            their_task = ProblemParser()(task_path.read_text())
        except Exception:
            return False
        domain = read_domain(domain_path)
        assert domain_from_pddl(their_domain) == domain, domain_path
        ours, theirs = read_task(task_path, domain), task_from_pddl(their_task, domain)
        assert theirs.digest == ours.digest, task_path
        assert replace(theirs, goal=ours.goal) == ours, task_path
        return True

    return compare


def test_the_two_readers_agree_on_the_samples(compare_readers):
    assert sum(compare_readers(case / "domain.pddl", case / "task.pddl") for case in CASES) >= 20


def test_the_two_readers_agree_on_the_paper(compare_readers, paper_benchmarks):
    domains = sorted(paper_benchmarks.glob("*/domain.pddl"))
    tasks = [min(domain.parent.glob("problems_pddl/*.pddl")) for domain in domains]
    assert sum(map(compare_readers, domains, tasks)) >= 12


def test_an_empty_precondition_is_true_although_pddl_reads_it_as_false():
    text = """(define (domain d) (:requirements :strips) (:predicates (p))
              (:action a :parameters () :precondition () :effect (p)))"""
    assert domain_from_pddl(DomainParser()(text)) == parse_domain(text)


def test_an_untyped_variable_stays_so_although_pddl_writes_it_with_a_type():
    parameters = [Variable("x"), Variable("c", ["cup"])]
    theirs = Domain(
        "d", [Requirements.TYPING], {"cup": None}, actions=[Action("a", parameters, And(), And())]
    )
    assert [p.type for p in domain_from_pddl(theirs).actions["a"].parameters] == ["object", "cup"]


def test_a_built_problem_becomes_a_task():
    problem = build_problem("tea", {"Mug": "cup"}, [("hot",)], [("full", "Mug"), ("not", ("hot",))])
    task = task_from_pddl(problem, DOMAIN)
    assert task.objects == {"urn": "object", "mug": "cup"}
    assert task.init == {("hot",)}
    assert expand_goal(task) == (Literal(("full", "mug")), Literal(("hot",), False))
    assert {type(name) for name in task.objects} == {str}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("tea", [], [("full", "mug")], []), "the object 'mug' is not declared"),
        (("tea", ["mug"], [], [("hot", "mug")]), "takes 0 arguments, not 1"),
        (("tea", {"mug": "jug"}, [], []), "the type 'jug' is not declared"),
        (("coffee", [], [], [("ground",)]), "a task of the domain 'coffee'"),
        (("tea", ["a mug"], [], []), "cannot build a task of tea"),
        (("tea", [], ["hot"], []), "a fact is a tuple"),
    ],
)
def test_a_problem_is_checked_as_strictly_as_a_file(arguments, cause):
    with pytest.raises(GenplanError, match=cause):
        task_from_pddl(build_problem(*arguments), DOMAIN)


def test_other_objects_are_refused():
    with pytest.raises(GenplanError, match="Problem, found NoneType"):
        task_from_pddl(None, DOMAIN)
    with pytest.raises(GenplanError, match="Domain, found int"):
        domain_from_pddl(3)
