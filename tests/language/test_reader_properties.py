"""Seeded properties of the reader. GENPLAN_MANGLED sets how many damaged texts it is given."""

import os
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.plans import format_plan, parse_plan, read_plan
from pytest_genplan.language.reader import parse_domain, parse_task, read_domain
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.validation.simulator import simulate
from tests.language.cases import CASES, NUMERIC, each_case, load
from tests.language.mangling import mangle
from tests.language.random_pddl import domain_text, random_task, task_text


def assert_survives_writing(task):
    domain = parse_domain(format_domain(task.domain))
    again = parse_task(format_task(task), domain)
    assert domain == task.domain
    assert again == task
    assert again.digest == task.digest


@each_case
def test_a_sample_written_and_read_again_is_equal(case):
    assert_survives_writing(load(case))


def test_random_tasks_written_and_read_again_are_equal():
    for seed in range(200):
        task = random_task(seed)
        assert_survives_writing(task)
        assert format_task(parse_task(format_task(task), task.domain)) == format_task(task)


SAMPLES = [
    [(case / name).read_text("utf-8-sig") for name in ("domain.pddl", "task.pddl", "valid.plan")]
    for case in [*CASES, *[NUMERIC] * 6]
]


def read_mangled(seed):
    """Whatever is still accepted must be fit to write and to simulate."""
    rng = random.Random(seed)
    texts = list(rng.choice(SAMPLES))
    if seed % 4 == 0:
        texts = [domain_text(rng), task_text(rng), "(act0 tom)\n(act1)"]
    victim = rng.choice([0, 0, 1, 1, 2])
    texts[victim] = mangle(rng, texts[victim])
    try:
        task = parse_task(texts[1], parse_domain(texts[0]))
        plan = parse_plan(texts[2])
    except GenplanError as error:
        return str(error)
    assert_survives_writing(task)
    assert parse_plan(format_plan(plan)) == plan
    simulate(task, plan)
    return None


@pytest.mark.timeout(0)
def test_mangled_text_gives_only_our_error_with_its_place():
    for seed in range(int(os.environ.get("GENPLAN_MANGLED", "3000"))):
        message = read_mangled(seed)
        assert message is None or re.match(r"<text>:\d+:\d+: \w|<text>:\d+:\d+: ['\"]", message)
        assert message is None or message.isprintable()


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_any_bytes_give_only_our_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any-bytes"
    path.write_bytes(data)
    with pytest.raises(GenplanError):
        read_domain(path)
    with suppress(GenplanError):
        read_plan(path)
