"""Our domain files mean what the paper's mean, so its tasks and plans fit them."""

import random

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.variants import load_variant, variant_kinds
from pytest_genplan.language.reader import read_task
from pytest_genplan.validation.simulator import simulate
from tests.domains.bundled import THOROUGH, bundled, every_domain_of_the_paper


@pytest.fixture
def theirs(paper_benchmarks, name):
    return find_domain(str(paper_benchmarks / name), paper_benchmarks)


def solved_tasks(folder):
    sources = folder.debugging + folder.evaluation[:: 1 if THOROUGH else 20]
    return [(source, plan) for source in sources if (plan := source.plan()) is not None]


def mutated(plan, task, rng):
    steps = list(plan)
    here, there = rng.randrange(len(steps)), rng.randrange(len(steps))
    action, *arguments = steps[here]
    match rng.choice(["drop", "swap", "repeat", "object", "action"]):
        case "drop":
            del steps[here]
        case "swap":
            steps[here], steps[there] = steps[there], steps[here]
        case "repeat":
            steps.insert(there, steps[here])
        case "object" if arguments:
            arguments[rng.randrange(len(arguments))] = rng.choice(sorted(task.objects))
            steps[here] = (action, *arguments)
        case _:
            steps[here] = (rng.choice(sorted(task.domain.actions)), *arguments)
    return steps


def verdict(task, plan):
    fault = simulate(task, plan).fault
    return type(fault), getattr(fault, "number", None)


@every_domain_of_the_paper
def test_reference_plans_are_valid_and_mutated_ones_get_the_same_verdicts(theirs, name):
    rng = random.Random(name)
    verdicts = set()
    for source, plan in solved_tasks(theirs):
        their_task, our_task = source.load(), read_task(source.path, bundled(name).domain)
        assert simulate(our_task, plan).fault is None, source.name
        for _ in range(20 if plan else 0):
            steps = mutated(plan, their_task, rng)
            expected = verdict(their_task, steps)
            assert verdict(our_task, steps) == expected, (source.name, steps)
            verdicts.add(expected)
    assert len(verdicts) > 3


@every_domain_of_the_paper
def test_reference_plans_are_valid_in_each_variant(theirs, name):
    for kind in variant_kinds(theirs):
        variant = load_variant(theirs, kind)
        for source, plan in solved_tasks(theirs):
            task = source.load()
            assert simulate(variant.task(task), variant.plan(task, plan)).fault is None


@every_domain_of_the_paper
def test_the_papers_folder_borrows_our_generator(theirs, name):
    assert theirs.generator.path == bundled(name).generator.path


@every_domain_of_the_paper
def test_no_task_of_ours_is_one_of_the_papers_by_chance(theirs, name):
    def digests(folder):
        return {source.load().digest for source in folder.debugging + folder.evaluation}

    assert not digests(theirs) & digests(bundled(name))
