"""Recognizing a task whose objects have other names."""

import re

from pytest_genplan.language.formulas import conjuncts
from pytest_genplan.language.model import Task

_ROUNDS = 6


def fingerprint(task: Task) -> int:
    """A hash that ignores the names of objects. It differs between processes, so never store it.

    Each object's colour is its type at first, and then takes in the colours of all facts about it.
    """
    lines = [("init", *fact) for fact in task.init]
    lines += [(f"= {value}", *term) for term, value in task.values.items()]
    lines += {("goal", *re.findall(r"[^\s()]+", str(goal))) for goal in conjuncts(task.goal)}
    own = task.objects.keys() - task.domain.constants.keys()
    colours = {name: hash(task.types_of(name)) for name in own}
    for _ in range(_ROUNDS):
        after = dict(colours)
        whole = sum(colours.values())
        for line in lines:
            colour = hash((line[:2], *[colours.get(word, word) for word in line[2:]]))
            whole += colour
            for position, word in enumerate(line[2:]):
                if word in own:
                    after[word] += hash(f"{colour} {position}")
        colours = after
    return whole
