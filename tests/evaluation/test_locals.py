import pytest

from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.store.observations import decode_result, encode_result
from tests.evaluation import lamps

CLASSES = """
import collections, dataclasses, enum, fractions, os

def trap(*arguments):
    os._exit(7)

class Meta(type):
    __name__ = __mro__ = __dict__ = property(trap)
    __eq__ = __instancecheck__ = __subclasscheck__ = trap
    __hash__ = None

class Hostile(metaclass=Meta):
    __repr__ = __str__ = __getattribute__ = trap
    __dict__ = __class__ = property(trap)

class Endless(list):
    __iter__ = __len__ = __repr__ = __getitem__ = trap

class Loud(str):
    __repr__ = __str__ = __getitem__ = __format__ = trap

@dataclasses.dataclass(slots=True)
class Node:
    cost: int
    parent: object = None

Side = enum.Enum("Side", "LEFT")
ring = []
ring.append(ring)
"""


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("goal", "{('on', 'a'), ('on', 'b')}"),
        ("collections.defaultdict(list, a=[1.5, None, (True,)])", "{'a': [1.5, None, (True,)]}"),
        ("list(range(10**6))", "[0, 1, 2, 3, 4, 5, 6, 7, ... 999,992 more]"),
        ("set(range(10**5))", "<set of 100,000 items>"),
        ("7**100_000", "<int of 280,736 bits>"),
        ("'x' * 10**7", "'" + "x" * 159 + "..."),
        ("fractions.Fraction(1, 3)", "Fraction(1, 3)"),
        ("Node(2, Node(1))", "Node(cost=2, parent=Node(cost=1, parent=None))"),
        ("Side.LEFT", "Side.LEFT"),
        ("ring", "[[[<list of 1 item>]]]"),
        ("[object(), iter(goal) and (x for x in goal)]", "[<object>, <generator>]"),
        ("str(object())", "'<object object>'"),
        ("Hostile()", "<Hostile>"),
        ("Endless([Loud('a\\0\\n')])", "['a\\x00\\n']"),
    ],
)
def test_values_are_short_and_run_none_of_the_programs_code(run, value, text):
    fault = run(f"value = {value}\nraise KeyError(value is None)", CLASSES).fault
    assert (fault.tag, fault.type) == ("raised", "KeyError")
    assert fault.locals[0] == ("value", text)


def test_many_large_values_stay_few_and_short(run):
    body = "".join(f"v{number} = big\n" for number in range(300)) + "1 / 0"
    big = "big = {frozenset((a, b, *range(9)) for b in range(12)) for a in range(200)}\n"
    result = run(body, big)
    assert result.fault.type == "ZeroDivisionError"
    assert len(result.fault.locals) == 12
    assert len(explain(result, "dark")) < 4000


def test_the_function_that_raised_is_shown_and_its_callers_on_request(run):
    helper = "def find(table, keys):\n    other = 1\n    return [table[key] for key in keys]\n"
    result = run("outer = 5\nreturn find({}, ['k'])", helper)
    assert dict(result.fault.locals) == {"table": "{}", "keys": "['k']", "key": "'k'", "other": "1"}
    assert result.fault.locals[-1][0] == "other"
    assert "  key = 'k'\n" in explain(result, "dark")
    assert "outer = 5" not in explain(result, "dark")
    assert "outer = 5" in explain(result, "dark", all_locals=True)


def test_locals_are_stored_and_a_result_without_them_opens(run):
    result = run("lamp = 'a'\nraise KeyError(lamp)")
    assert lamps.stored_and_read(result).fault.locals == result.fault.locals != ()
    old = encode_result(result)
    del old["fault"]["scopes"]
    assert decode_result(old, lamps.task().domain).fault.locals == ()
