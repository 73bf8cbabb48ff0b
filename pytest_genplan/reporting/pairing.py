"""Which programs of two reports, or of one, are set against each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import PurePath
from typing import TypeVar

from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting.scores import ProgramScore
from pytest_genplan.wording import listed, one_line

T = TypeVar("T")
_MOST_NAMED = 12


def pair_up(
    old: Sequence[T], new: Sequence[T], keys: Iterable[Callable[[T], Hashable]]
) -> tuple[list[tuple[T, T]], list[T], list[T]]:
    """The pairs, and what is left of each side.

    Each key in turn pairs two items if no other unpaired item has their value. None never pairs.
    """
    pairs: dict[int, int] = {}
    for key in keys:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (items, taken) in enumerate([(old, {*pairs}), (new, {*pairs.values()})]):
            for index, item in enumerate(items):
                if index not in taken:
                    groups[key(item)][side].append(index)
        groups.pop(None, None)
        pairs |= {a[0]: b[0] for a, b in groups.values() if len(a) == len(b) == 1}
    paired = {*pairs.values()}
    return (
        [(old[first], new[second]) for first, second in sorted(pairs.items())],
        [item for index, item in enumerate(old) if index not in pairs],
        [item for index, item in enumerate(new) if index not in paired],
    )


# From the surest sign that two are the same program, to there being no other choice.
_PROGRAM_KEYS: tuple[Callable[[ProgramScore], Hashable], ...] = (
    lambda score: score.entry.key,
    lambda score: (score.entry.domain, score.entry.short_name),
    lambda score: (score.entry.domain, score.entry.digest) if score.entry.digest else None,
    lambda score: (score.entry.domain, PurePath(score.entry.program).name),
    lambda score: (score.entry.domain, origin.run) if (origin := score.entry.origin) else None,
    lambda score: None if score.entry.planner else score.entry.domain,
)


def pair_programs(
    old: Sequence[ProgramScore], new: Sequence[ProgramScore]
) -> tuple[list[tuple[ProgramScore, ProgramScore]], list[ProgramScore], list[ProgramScore]]:
    """A planner is paired with a program only if neither side has another on that domain."""
    counts = [Counter(score.entry.domain for score in side) for side in (old, new)]

    def alone(score: ProgramScore) -> str | None:
        domain = score.entry.domain
        return domain if all(count[domain] == 1 for count in counts) else None

    def same_tasks(score: ProgramScore) -> Hashable:
        """For a domain whose folder has another name."""
        if all(count[score.entry.domain] for count in counts):
            return None
        return score.entry.planner, frozenset(task.cases[0].digest for task in score.tasks)

    return pair_up(old, new, (*_PROGRAM_KEYS, alone, same_tasks))


def named(scores: Sequence[ProgramScore], name: str | None, source: str) -> list[ProgramScore]:
    """The planner, or the programs whose path ends in `name`. Without a name, all."""
    if name is None:
        return list(scores)
    parts = PurePath(name).parts
    exact = [s for s in scores if PurePath(name).as_posix() in (s.entry.program, s.entry.planner)]
    found = exact or [s for s in scores if PurePath(s.entry.program).parts[-len(parts) :] == parts]
    if not found:
        raise GenplanError(f"{source}: has no program {name!r}, only {program_names(scores)}")
    if len({score.entry.domain for score in found}) < len(found):
        raise GenplanError(f"{source}: {name!r} can be any of {program_names(found)}")
    return found


def sides_of_one_run(
    scores: Sequence[ProgramScore], old: str | None, new: str | None, source: str
) -> tuple[list[ProgramScore], list[ProgramScore]]:
    """A side that is not named is the other program of each domain, which must then have two."""
    if old is not None and new is not None:
        return named(scores, old, source), named(scores, new, source)
    if old is None and new is not None:
        second, first = sides_of_one_run(scores, new, None, source)
        return first, second
    first = named(scores, old, source)
    if old is None:
        first = list({score.entry.domain: score for score in reversed(scores)}.values())[::-1]
    taken = {score.entry.key for score in first}
    second = [score for score in scores if score.entry.key not in taken]
    if not second:
        raise GenplanError(f"{source}: has one program a domain; give a second report")
    if len({score.entry.domain for score in second}) < len(second):
        raise GenplanError(
            f"{source}: name two with --old-program and --new-program, of {program_names(scores)}"
        )
    return first, second


def program_names(scores: Iterable[ProgramScore]) -> str:
    names = dict.fromkeys(score.entry.short_name for score in scores)
    return one_line(listed(names, _MOST_NAMED), 1000)
