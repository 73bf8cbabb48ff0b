"""Our verdicts against those of VAL on the original files, which none of our code has touched.

GENPLAN_MUTATIONS sets the least number of mutated plans from the paper's benchmarks.

Of 24,010 well-formed ones, VAL agrees on 23,990. It gives no verdict on 20 in grippers, which
declares a type `object`.
"""

import math
import os
import random
from collections import Counter

import pytest

from pytest_genplan.language.plans import format_plan, read_plan
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.validation.val import find_val, run_val
from pytest_genplan.validation.validator import Validator
from tests.language.cases import CASES, needs_val
from tests.language.mangling import mutate

pytestmark = [needs_val, pytest.mark.timeout(0)]


def compare(domain_path, task_path, plan, count, seed):
    """Judge `count` mutations of `plan`, and count how each went."""
    task = read_task(task_path, read_domain(domain_path))
    rng = random.Random(seed)
    mutants = [mutate(rng, task, plan) for _ in range(count)]
    judged = list(zip(mutants, Validator("both").judge(task, mutants), strict=True))
    # VAL accepts or crashes on malformed steps, so it has no say on those.
    formed = [pair for pair in judged if pair[1].val is not ValOpinion.NOT_ASKED]
    texts = [path.read_text("utf-8-sig") for path in (domain_path, task_path)]
    answers = run_val(find_val(), *texts, [format_plan(mutant) for mutant, _ in formed])
    tally = Counter(malformed=count - len(formed))
    for (mutant, verdict), answer in zip(formed, answers, strict=True):
        assert verdict.val is ValOpinion.AGREED, (task_path, mutant)
        assert answer in (verdict.valid, None), (task_path, mutant)
        tally["original refused" if answer is None else "valid" if answer else "invalid"] += 1
    return tally


def reference_plans(benchmarks):
    """Each domain and task, with the paths of its plans."""
    for task in sorted(benchmarks.glob("*/problems_pddl/*.pddl")):
        folder = task.parent.parent
        yield folder / "domain.pddl", task, sorted(folder.glob(f"plans_*/{task.stem}_plan.txt"))


def test_mutated_plans_of_the_samples():
    tally = Counter()
    for case in CASES:
        if plan := read_plan(case / "valid.plan"):
            tally += compare(case / "domain.pddl", case / "task.pddl", plan, 30, case.name)
    assert min(tally["valid"], tally["invalid"]) > 100


def test_mutated_plans_of_the_paper(paper_benchmarks):
    count = int(os.environ.get("GENPLAN_MUTATIONS", "500"))
    sources = [
        (domain, task, plan)
        for domain, task, paths in reference_plans(paper_benchmarks)
        for plan in map(read_plan, paths)
        if plan
    ]
    sources = random.Random(0).sample(sources, min(len(sources), math.ceil(count / 10)))
    tally = Counter()
    for seed, source in enumerate(sources):
        tally += compare(*source, math.ceil(count / len(sources)), seed)
    print(f"{tally.total()} mutations of {len(sources)} plans: {dict(tally)}")
    assert tally["valid"] + tally["invalid"] > count / 2


def test_every_reference_plan_of_the_paper_is_valid(paper_benchmarks):
    count = 0
    for domain, task, paths in reference_plans(paper_benchmarks):
        plans = list(map(read_plan, paths))
        for verdict in Validator("both").judge(read_task(task, read_domain(domain)), plans):
            assert (verdict.fault, verdict.val) == (None, ValOpinion.AGREED), task
        count += len(plans)
    print(f"{count} reference plans")
    assert count > 0
