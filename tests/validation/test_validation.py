import os
import random
import tempfile
from pathlib import Path

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.validation import val
from pytest_genplan.validation import validator as validation
from pytest_genplan.validation.faults import UnmetGoal, ValOpinion
from pytest_genplan.validation.val import MAX_STEPS, find_val, run_val
from pytest_genplan.validation.validator import Validator
from tests.language.cases import FOLDER, each_case, load, needs_val, plans
from tests.language.random_pddl import random_plan, random_task

PLAIN = FOLDER / "plain"
MALFORMED = {"either-types", "plan-extra-argument", "plan-extra-argument-untyped", "type-hierarchy"}
BELLS = parse_domain(
    """(define (domain bells) (:predicates (rung ?b) (cracked ?b))
       (:action ring :parameters (?b) :precondition (not (cracked ?b)) :effect (rung ?b)))"""
)


def bells(count):
    """All but the first are cracked."""
    names = [f"b{number}" for number in range(count)]
    init = "".join(f"(cracked {name})" for name in names[1:])
    text = f"(:objects {' '.join(names)}) (:init {init}) (:goal (rung b0))"
    return parse_task(f"(define (problem p) (:domain bells) {text})", BELLS)


def script(folder, body):
    path = folder / "Validate"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


@each_case
@pytest.mark.parametrize(
    "mode", ["builtin", pytest.param("both", marks=needs_val), pytest.param("val", marks=needs_val)]
)
def test_each_sample_gets_the_right_verdicts(case, mode):
    valid, invalid = Validator(mode).judge(load(case), plans(case))
    assert (valid.valid, invalid.valid) == (True, False)
    assert valid.cost == (7 if case.name == "action-costs" else len(plans(case)[0]))
    asked = ValOpinion.NOT_ASKED if mode == "builtin" else ValOpinion.AGREED
    alone = mode == "val" and case.name != "action-costs"
    assert valid.val is (ValOpinion.DECIDED if alone else asked)
    assert invalid.val is (ValOpinion.NOT_ASKED if case.name in MALFORMED else asked)


@needs_val
@pytest.mark.parametrize("derived", [False, True])
def test_val_agrees_on_random_domains_with_all_features(derived):
    found = set()
    for seed in range(100):
        task, rng = random_task(seed, derived), random.Random(seed)
        verdicts = Validator("both").judge(task, [random_plan(rng, task) for _ in range(8)])
        assert {verdict.val for verdict in verdicts} == {ValOpinion.AGREED}, seed
        found |= {verdict.valid for verdict in verdicts}
    assert found == {True, False}


@needs_val
@pytest.mark.parametrize("mode", ["both", "val"])
def test_a_plan_too_long_for_val_is_still_judged(mode):
    step = [("ring", "b0")]
    longest, too_long, wrong = Validator(mode).judge(
        bells(2), [step * MAX_STEPS, step * (MAX_STEPS + 1), [*step * MAX_STEPS, ("ring", "b1")]]
    )
    opinion = ValOpinion.DECIDED if mode == "val" else ValOpinion.AGREED
    assert (longest.valid, longest.val) == (True, opinion)
    assert (too_long.valid, too_long.val) == (True, ValOpinion.NO_VERDICT)
    assert (wrong.valid, wrong.val) == (False, ValOpinion.NO_VERDICT)


@needs_val
@pytest.mark.parametrize("steps", [1, 2000], ids=["part of the task", "all of the task"])
def test_val_judges_a_task_of_11000_objects(steps):
    wrong = [("ring", f"b{number}") for number in range(steps + 1)]
    verdicts = Validator("both").judge(bells(11_000), [wrong[:1], wrong])
    assert [(v.valid, v.val) for v in verdicts] == [(True, "agreed"), (False, "agreed")]


@needs_val
def test_several_plans_take_one_call_and_identical_ones_are_judged_once(tmp_path):
    counting = script(tmp_path, f'echo $# >> "{tmp_path}/calls"; exec "{find_val()}" "$@"')
    valid, invalid = plans(PLAIN)
    verdicts = Validator("both", counting).judge(load(PLAIN), [valid, invalid, list(valid), valid])
    assert [verdict.valid for verdict in verdicts] == [True, False, True, True]
    assert (tmp_path / "calls").read_text() == "4\n"


@needs_val
def test_a_plan_that_crashes_val_costs_the_others_nothing():
    domain, task, plan = (
        (PLAIN / n).read_text() for n in ("domain.pddl", "task.pddl", "valid.plan")
    )
    assert run_val(find_val(), domain, task, [plan, "(pour)", ""]) == [True, None, False]


@needs_val
def test_val_gets_a_copy_of_the_environment(tmp_path, monkeypatch):
    """The process's own may be in the middle of a change, while a head start is judged."""
    monkeypatch.setenv("GENPLAN_SEEN", "copy")
    os.putenv("GENPLAN_SEEN", "own")
    picky = script(tmp_path, f'test "$GENPLAN_SEEN" = copy && exec "{find_val()}" "$@"')
    assert Validator("both", picky).judge_one(load(PLAIN), plans(PLAIN)[0]).val == "agreed"


@needs_val
def test_val_needs_no_temporary_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    watching = script(tmp_path, f'ls "{tmp_path}" >> "{tmp_path}/seen"; exec "{find_val()}" "$@"')
    descriptors = len(list(Path("/dev/fd").iterdir()))
    assert Validator("both", watching).judge(load(PLAIN), plans(PLAIN))[0].val == "agreed"
    assert (tmp_path / "seen").read_text().lower().split() in (
        ["seen", "validate"],
        ["validate", "seen"],
    )
    assert len(list(Path("/dev/fd").iterdir())) <= descriptors


@pytest.mark.parametrize("mode", ["both", "val"])
@pytest.mark.parametrize(
    "body",
    [
        "echo 'Checking plan: p'; echo 'Bad plan description!'",
        "echo 'Checking plan: p'; echo 'Plan valid'; exit 1",
        "echo 'Checking plan: p'; echo 'Plan valid'; kill -KILL $$",
        "exec sleep 60",
    ],
    ids=["refusal", "bad status", "crash", "hang"],
)
def test_a_refusal_or_crash_is_no_verdict(tmp_path, monkeypatch, mode, body):
    monkeypatch.setattr(val, "_SECONDS", 1 if "sleep" in body else 30)
    (verdict,) = Validator(mode, script(tmp_path, body)).judge(load(PLAIN), [[]])
    assert isinstance(verdict.fault, UnmetGoal)
    assert verdict.val is ValOpinion.NO_VERDICT


@pytest.mark.parametrize(
    ("says", "plan", "message"),
    [("Plan valid", 1, "VAL accepts a plan"), ("Plan invalid", 0, "VAL rejects a plan")],
)
def test_a_disagreement_is_flagged(tmp_path, says, plan, message):
    contrary = script(tmp_path, f"echo 'Checking plan: p'; echo '{says}'")
    (verdict,) = Validator("both", contrary).judge(load(PLAIN), [plans(PLAIN)[plan]])
    assert message in verdict.disagreement


def test_without_val_only_the_default_falls_back(monkeypatch):
    monkeypatch.setattr(validation, "find_val", lambda: None)
    assert Validator().description == "builtin (no VAL was found)"
    for mode in ("both", "val"):
        with pytest.raises(GenplanError, match="needs VAL"):
            Validator(mode)


def test_val_is_also_found_on_the_path(tmp_path, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}")
    assert find_val() is None
    assert script(tmp_path, "") == find_val()


def test_bad_settings_are_refused(tmp_path):
    with pytest.raises(GenplanError, match="unknown validator 'fast'"):
        Validator("fast")
    with pytest.raises(GenplanError, match="not an executable file"):
        Validator(val=tmp_path / "missing")
