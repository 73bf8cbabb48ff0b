"""A task with its objects under other names, which catches programs that read meaning in names."""

import random

from pytest_genplan.language.model import Task
from pytest_genplan.language.renaming import Renaming

# No digits, which programs sort by, and no d or f, so that no name can come out as "define".
_SYLLABLES = [consonant + vowel for consonant in "bgklmnprstvz" for vowel in "aeiou"]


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
