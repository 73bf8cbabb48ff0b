"""A task with its objects under other names, which catches programs that read meaning in names."""

import random
import re

from pytest_genplan.language.formulas import conjuncts
from pytest_genplan.language.model import Task
from pytest_genplan.language.renaming import Renaming

# No digits, which programs sort by, and no d or f, so that no name can come out as "define".
_SYLLABLES = [consonant + vowel for consonant in "bgklmnprstvz" for vowel in "aeiou"]
_ROUNDS = 6


def rename_objects(task: Task, seed: int | str) -> Task:
    """Constants keep their names, since a program may know them from the domain."""
    domain = task.domain
    old = sorted(task.objects.keys() - {*domain.constants, *domain.undeclared})
    taken = {*task.objects, *domain.types, *domain.predicates, *domain.actions}
    rng = random.Random(f"rename {seed} {task.digest}")
    length = 3 if len(old) < 50_000 else 5
    names: dict[str, None] = {}
    while len(names) < len(old):
        name = "".join(rng.choice(_SYLLABLES) for _ in range(length))
        if name not in taken:
            names[name] = None
    new = list(names)
    if new == sorted(new):
        new.reverse()
    return Renaming(objects=dict(zip(old, new, strict=True))).task(task, domain)


def fingerprint(task: Task) -> int:
    """The same for a task under any names, and seldom for two others. It is not for storing.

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
