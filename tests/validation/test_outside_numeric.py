"""The public archives: every file is read, and VAL is compared on the numeric ones.

GENPLAN_MUTATIONS sets the least number of mutated plans, and makes these tests take every domain.

Of 6,726 well-formed plans, VAL agrees on 6,724 in our files; the other 2 read an undefined value.
On the original files it agrees on 5,929, accepts 72 invalid ones by taking `<` for `<=`, and also
gives no verdict on 723 in drone and sailing, whose files it refuses.
"""

import math
import os
import random
import re
from collections import Counter

import pytest

from pytest_genplan.language.plans import format_plan
from pytest_genplan.language.reader import parse_domain, parse_task, read_domain, read_task
from pytest_genplan.planners.kairos import Kairos
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.validation.val import find_val, run_val
from pytest_genplan.validation.validator import Validator
from tests.language.cases import needs_val
from tests.language.mangling import mutate
from tests.planners.test_kairos import needs_kairos

pytestmark = pytest.mark.timeout(0)

MUTATIONS = int(os.environ.get("GENPLAN_MUTATIONS", "0"))
QUICK = ["counters", "drone", "pathwaysmetric", "tpp", "zenotravel", "numeric-transport"]


def numeric_domains(archives):
    return sorted(
        path
        for name in ("ipc2023-numeric", "moose")
        for path in (archives / name).glob("*/domain.pddl")
    )


def tasks_beside(domain_path):
    """Smallest first."""
    paths = set(domain_path.parent.rglob("*.pddl")) - {domain_path}
    return sorted(paths, key=lambda path: (path.stat().st_size, path))


def test_every_numeric_task_is_read(outside_benchmarks):
    domains = numeric_domains(outside_benchmarks)
    assert len(domains) == 24
    for path in domains:
        domain, tasks = read_domain(path), tasks_beside(path)
        assert len(tasks) >= 20
        for task in tasks if MUTATIONS else tasks[::10]:
            assert read_task(task, domain).numeric, task


def as_val_reads(domain_text, task_text):
    """Within its tolerance, VAL takes `<` for `<=`."""
    domain, task = (re.sub(r"(\(\s*[<>])(?!=)", r"\1=", text) for text in (domain_text, task_text))
    return parse_task(task, parse_domain(domain))


def compare(domain_path, task_path, task, plans):
    """How each plan fares with VAL, on our files and on the original ones."""
    judged = zip(plans, Validator("both").judge(task, plans), strict=True)
    formed = [pair for pair in judged if pair[1].val is not ValOpinion.NOT_ASKED]
    texts = [path.read_text("latin-1") for path in (domain_path, task_path)]
    answers = run_val(find_val(), *texts, [format_plan(plan) for plan, _ in formed])
    lenient = as_val_reads(*texts)
    tally = Counter(malformed=len(plans) - len(formed))
    for (plan, verdict), answer in zip(formed, answers, strict=True):
        assert verdict.val is not ValOpinion.DISAGREED, (task_path, plan)
        tally["valid" if verdict.valid else "invalid"] += 1
        tally[f"our files: {verdict.val}"] += 1
        if answer in (None, verdict.valid):
            tally[f"originals: {'no verdict' if answer is None else 'agreed'}"] += 1
        elif verdict.val is ValOpinion.AGREED:
            assert answer is simulate(lenient, plan).valid, (task_path, plan)
            tally["originals: < taken for <="] += 1
        else:
            tally[f"originals: differs as on our files, {verdict.val}"] += 1
    return tally


@needs_val
@needs_kairos
def test_every_disagreement_with_val_is_explained(outside_benchmarks):
    solved = []
    for path in numeric_domains(outside_benchmarks):
        for task_path in tasks_beside(path)[: 2 if MUTATIONS else path.parent.name in QUICK]:
            task = read_task(task_path, read_domain(path))
            if plan := Kairos().solve(task, 10, 2048).plan:
                assert Validator("both").judge_one(task, plan).valid, task_path
                solved.append((path, task_path, task, plan))
    count, total = MUTATIONS or 240, Counter()
    for seed, (path, task_path, task, plan) in enumerate(solved):
        rng = random.Random(seed)
        mutants = [mutate(rng, task, plan) for _ in range(math.ceil(count / len(solved)))]
        tally = compare(path, task_path, task, [plan, *mutants])
        print(path.parent.name, task_path.stem, dict(tally))
        total += tally
    print(f"{len(solved)} plans of {len({entry[0] for entry in solved})} domains: {dict(total)}")
    assert min(total["valid"], total["invalid"]) > count / 20
    assert total["our files: agreed"] > count / 2
