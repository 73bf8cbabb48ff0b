from dataclasses import replace

import pytest

from pytest_genplan.domains.generators import Recipe
from pytest_genplan.search.family import Family
from tests.domains.bundled import bundled, every_domain


def examples(name):
    return [source.load() for source in bundled(name).debugging]


def facts(text):
    return {tuple(fact.split()) for fact in text.split(",") if fact}


@every_domain
def test_the_examples_are_of_their_family(name):
    tasks = examples(name)
    assert not any(map(Family.of(tasks).violation, tasks))


@pytest.mark.parametrize("name", ["ferry", "gripper", "logistics", "miconic", "spanner"])
def test_a_task_may_be_far_larger_than_the_examples(name):
    tasks, large = examples(name), bundled(name).generator.task(Recipe(60, 0))
    assert large.size > 3 * max(task.size for task in tasks)
    assert Family.of(tasks, lenient=True).violation(large) is None


@pytest.mark.parametrize(
    ("name", "dropped", "added", "words"),
    [
        (
            "ferry",
            "",
            "at c0 l1",
            "the <car> ?x = c0 has (at ?x <location>) in the initial state 2",
        ),
        ("ferry", "at c0 l0", "on c0", "the task has (on <car>) in the initial state; in the"),
        ("ferry", "empty-ferry", "", "(empty-ferry) in the initial state 0 times"),
        ("ferry", "", "not-eq l0 l0", "has (not-eq ?x ?x)"),
        ("gripper", "free left", "", "in the examples it is always exactly 2"),
        ("blocksworld", "", "ontable object_0", "and has (ontable ?x)"),
        ("hiking", "adjacent r0_c0 r0_c1", "", "lacks (adjacent ?"),
        ("logistics", "at plane0 city2-1", "at plane0 city2-0", "<airport>"),
        ("heavy", "heavier o7 o20", "heavier o20 o7", "is not free of cycles"),
        ("miconic", "above f1_b0 f2_b0", "", "is not complete within each connected part"),
        ("miconic", "above f0_b0 f2_b0", "", "is not transitive"),
    ],
)
@pytest.mark.parametrize("lenient", [False, True])
def test_an_alien_task_is_told_which_rule_it_breaks(name, dropped, added, words, lenient):
    tasks = examples(name)
    assert facts(dropped) <= tasks[1].init
    alien = replace(tasks[1], init=tasks[1].init - facts(dropped) | facts(added))
    assert any(words in text for text, _ in Family.of(tasks, lenient=lenient).breaches(alien))


def test_each_city_keeps_a_truck():
    tasks = examples("logistics")
    task = tasks[1]
    trucks = {fact for fact in task.init if fact[0] == "at" and fact[1].startswith("truck")}
    together = {("at", truck, min(trucks)[2]) for _, truck, _ in trucks}
    breaches = Family.of(tasks).breaches(replace(task, init=task.init - trucks | together))
    assert any("no partner in (in-city" in text and "(at <truck>" in text for text, _ in breaches)


def test_a_board_of_one_size_in_all_examples_keeps_it():
    large = bundled("visitall").generator.task(Recipe(30, 0))
    cells = sorted(fact for fact in large.init if fact[0] == "connected")
    tasks = [replace(large, init=large.init | {("visited", name)}) for name in large.objects]
    a, b = cells[0][1:]
    holed = replace(large, init=large.init - {("connected", a, b), ("connected", b, a)})
    assert f"always exactly {len(cells)}" in Family.of(tasks[:6]).violation(holed)
    assert len(cells) > 20


def test_a_map_stays_connected():
    tasks = examples("transport")
    task = tasks[1]
    roads = {fact for fact in task.init if fact[0] == "road" and fact[1][:6] != fact[2][:6]}
    violation = Family.of(tasks).violation(replace(task, init=task.init - roads))
    assert "(road ?x ?y) in the initial state is not connected" in violation


def test_values_are_given_as_in_the_examples():
    tasks = examples("grocer")
    family, task = Family.of(tasks), tasks[0]
    assert any("an initial value" in text for text, _ in family.breaches(replace(task, values={})))
    negative = replace(task, values=dict.fromkeys(task.values, -1))
    assert "a value below 0" in family.violation(negative)
