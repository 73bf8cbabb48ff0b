import re

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.exports import write_folder
from pytest_genplan.domains.generators import Recipe
from pytest_genplan.domains.variants import make_variant
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.validation.simulator import simulate
from tests.domains.lamps import GENERATOR, open_lamps, plan_text, write_lamps

COSTUME = """
name = "garden"
story = "Water some plants."
types = { lamp = "plant", socket = "tap" }
predicates = { off = "dry", on = "wet", live = "running" }
actions = { switch = "water" }
objects = { lamp = "rose", mains = "well" }
"""
FILES = {"a.pddl": 2, "a.plan": plan_text(2), "generator.py": GENERATOR, "costume.toml": COSTUME}

TOLLS = """(define (domain tolls) (:types town)
  (:predicates (at ?town - town) (done)) (:functions (total-cost) (toll ?town - town))
  (:derived (done) (forall (?each - town) (at ?each)))
  (:action visit :parameters (?town - town)
    :effect (and (at ?town) (increase (total-cost) (toll ?town)))))"""
TRIP = """(define (problem trip) (:domain tolls) (:objects rome - town) (:init (= (toll rome) 7))
  (:goal (and (done) (exists (?city - town) (at ?city)))) (:metric minimize (total-cost)))"""


@pytest.mark.parametrize("kind", ["anonymized", "costumed"])
def test_no_old_name_is_left_and_the_plan_still_works(tmp_path, kind):
    write_lamps(tmp_path / "lamps", FILES)
    folder = find_domain(f"{tmp_path}/lamps-{kind}", tmp_path)
    (source,) = folder.debugging
    tasks = [source.load(), folder.generator.task(Recipe(4, 0))]
    text = format_domain(folder.domain) + "".join(map(format_task, tasks))
    assert folder.name == f"lamps-{kind}"
    assert not re.findall(r"lamp|socket|mains|switch|live|\boff\b|\bon\b", text)
    assert simulate(source.load(), source.plan()).fault is None


def test_a_costume_keeps_the_numbers_of_objects(tmp_path):
    folder = make_variant(open_lamps(tmp_path, FILES), "costumed")
    assert folder.description == "Water some plants."
    assert folder.debugging[0].load().objects == {"well": "tap", "rose0": "plant", "rose1": "plant"}


def test_costs_rules_and_quantifiers_are_anonymized_too(tmp_path):
    files = {"domain.pddl": TOLLS, "trip.pddl": TRIP, "trip.plan": "(visit rome)"}
    (source,) = make_variant(open_lamps(tmp_path, files), "anonymized").debugging
    task = source.load()
    text = format_domain(task.domain) + format_task(task)
    assert not re.findall(r"toll|town|done|each|visit|rome|city|\btrip", text)
    verdict = simulate(task, source.plan())
    assert (verdict.fault, verdict.cost) == (None, 7)


def test_a_variant_written_out_reads_back_the_same(tmp_path):
    variant = make_variant(open_lamps(tmp_path, FILES), "anonymized")
    write_folder(variant, tmp_path / "out")
    written = find_domain("out", tmp_path)
    assert written.domain == variant.domain
    assert written.evaluation[0].load().digest == variant.evaluation[0].load().digest
    assert simulate(written.debugging[0].load(), written.debugging[0].plan()).fault is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (', live = "running"', "", "no new name for live"),
        ("{ switch", '{ flip = "x", switch', "names flip, not in the domain"),
        ('"wet"', '"dry"', "turns both off and on into dry"),
        ('"wet"', '"very wet"', "not a lower-case PDDL name"),
        ('"well"', '"rose1"', "turns both lamp1 and mains into rose1"),
        ("story", "tale", "needs name"),
        ("name =", "name", "not TOML"),
    ],
)
def test_mistakes_in_a_costume(tmp_path, old, new, message):
    folder = open_lamps(tmp_path, FILES | {"costume.toml": COSTUME.replace(old, new)})
    with pytest.raises(GenplanError, match=rf"costume\.toml: .*{message}"):
        make_variant(folder, "costumed").evaluation[0].load()


@pytest.mark.parametrize(
    ("kind", "message"), [("costumed", "has no costume"), ("masked", "anonymized or costumed")]
)
def test_a_variant_that_does_not_exist(tmp_path, kind, message):
    with pytest.raises(GenplanError, match=message):
        make_variant(open_lamps(tmp_path), kind)
