import re

from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.validation.simulator import simulate
from tests.language.cases import each_case, load, plans


def numbered(prefix, names):
    return {name: f"{prefix}{number}" for number, name in enumerate(sorted(names))}


@each_case
def test_renaming_keeps_verdicts_and_costs(case):
    task = load(case)
    old = task.domain
    renaming = Renaming(
        name="renamed",
        types=numbered("type", old.types),
        predicates=numbered("predicate", old.predicates),
        actions=numbered("action", old.actions),
        objects=numbered("thing", task.objects),
        variables=numbered("?variable", set(re.findall(r"\?[\w-]+", format_domain(old)))),
        functions=numbered("function", old.functions.keys() - {"total-cost"}),
    )
    domain = renaming.domain(old)
    renamed = renaming.task(task, domain)
    assert parse_task(format_task(renamed), parse_domain(format_domain(domain))) == renamed
    assert not renamed.objects.keys() & task.objects.keys()
    assert not re.search(r"\?(?!variable)", format_domain(domain))
    for plan in plans(case):
        before, after = simulate(task, plan), simulate(renamed, renaming.plan(plan))
        assert (type(after.fault), after.cost) == (type(before.fault), before.cost)


def test_names_may_be_swapped_and_unmapped_ones_stay():
    renaming = Renaming(objects={"a": "b", "b": "a"})
    assert renaming.plan([("a", "a", "b", "c")]) == [("a", "b", "a", "c")]
