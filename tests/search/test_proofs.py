from dataclasses import replace

from pytest_genplan.search.effort import Effort
from pytest_genplan.search.proofs import NoProof, prove
from pytest_genplan.validation.validator import Validator
from tests.domains.bundled import bundled, every_domain


@every_domain
def test_the_search_finds_a_valid_plan(name):
    task = bundled(name).debugging[0].load()
    assert Validator().judge_one(task, prove(task)).valid


def test_too_few_spanners_have_no_plan_though_the_relaxed_task_has():
    task = bundled("spanner").debugging[1].load()
    worn = {("useable", "spanner1"), ("useable", "spanner2")}
    hint = bundled("spanner").debugging[1].plan()
    assert prove(replace(task, init=task.init - worn), [hint]) is NoProof.UNSOLVABLE


def test_a_hint_needs_no_search_and_loses_the_steps_that_do_not_apply():
    source = bundled("ferry").debugging[1]
    task, plan = source.load(), source.plan()
    assert prove(task, effort=Effort(10)) is NoProof.GAVE_UP
    assert prove(task, [plan[:-1]], Effort(10)) is NoProof.GAVE_UP
    assert prove(task, [[("fly",), plan[-1], *plan]], Effort(10)) == tuple(plan)


def test_a_value_that_only_the_metric_reads_does_not_prolong_the_search():
    task = bundled("grocer").debugging[0].load()
    assert prove(replace(task, values={**task.values, ("limit",): 1})) is NoProof.UNSOLVABLE
