"""The rules that all of a domain's example tasks obey, and that every task we make must obey.

No rule bounds a count that varies among the examples, so a task may be far larger or smaller.

The rules say:
- which facts, goals and values occur, over which kinds of object: no car starts on board;
- that the task, an object or a pair has a fact k times, at least once or at most once;
- that two facts imply, exclude or complement each other: roads go both ways;
- that each object has a partner of some sort: in each city, a place with a truck;
- that a value equals another value, a count or a total: a tank starts full;
- that a relation is connected, free of cycles, transitive, or complete within each part.

An object's kind is its type or, without one, the commonest unchanging predicate that holds of it.
The rules know nothing of geometry, names or long chains of facts.
"""

import graphlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple, Self

from pytest_genplan.language.model import Task, reachable
from pytest_genplan.search.amounts import Equality, broken_equalities, shared_equalities
from pytest_genplan.search.roles import (
    VARIABLES,
    Census,
    Kinds,
    Profile,
    Role,
    Thing,
    kinds_of,
    labels,
)

# A lenient family forbids a combination that no example has only if, by chance alone, the examples
# would have had it this many times.
_SURPRISE = 3
# The same count everywhere is a rule if it is small, as two hands are, or the examples are many.
_SMALL_COUNT = 2
_MANY_EXAMPLES = 3
_SMALL_IF_STRICT = 4
_LARGE_COUNT = 20

Graph = Mapping[str, set[str]]
Counts = Mapping[Role, int]


class _Bounds(NamedTuple):
    """How often each thing plays a role."""

    role: Role
    least: int
    most: float

    def breach(self, counts: Counts) -> str | None:
        count = counts.get(self.role, 0)
        if self.least <= count <= self.most:
            return None
        if self.least == self.most:
            wanted = f"exactly {self.least}"
        else:
            wanted = "at least 1" if count < self.least else "at most 1"
        return f"has {self.role.text} {count} times; in the examples it is always {wanted}"


class _Exclusion(NamedTuple):
    """Two roles, each played or not, that no thing combines in this way."""

    roles: tuple[Role, Role]
    played: tuple[bool, ...]

    def breach(self, counts: Counts) -> str | None:
        if (self.roles[0] in counts, self.roles[1] in counts) != self.played:
            return None
        verbs = ["has" if played else "lacks" for played in self.played]
        first, second = (role.text for role in self.roles)
        return f"{verbs[0]} {first} and {verbs[1]} {second}; in the examples that never happens"


@dataclass(frozen=True)
class Family:
    _ranking: Sequence[str]  # Labels, the commonest first: an airport is first of all a location.
    _roles: Mapping[Kinds, set[Role]]
    _rules: Mapping[Kinds, Sequence[_Bounds | _Exclusion]]
    _shapes: Mapping[Role, Sequence[str]]  # Keys of `_SHAPES`.
    _equalities: Sequence[Equality]
    _company: Mapping[str, set[tuple[Role, Role]]]  # What all objects of a kind have.
    _lenient: bool

    @classmethod
    def of(cls, examples: Iterable[Task], *, lenient: bool = False) -> Self:
        """Learn the rules. By default, they forbid every combination that the examples lack.

        `lenient` is for a generator's tasks, which are larger and so have new combinations.
        """
        tasks = list({task.digest: task for task in examples}.values())
        uses = Counter(label for task in tasks for label, _ in labels(task))
        ranking = sorted(uses, key=lambda label: (-uses[label], label))
        censuses = [Census(task, ranking) for task in tasks]
        roles = {}
        rules: dict[Kinds, list[_Bounds | _Exclusion]] = {}
        for kinds in sorted({kinds for census in censuses for kinds in census.profiles}):
            tallies = [census.tally(kinds) for census in censuses if census.population(kinds)]
            roles[kinds] = {role for tally in tallies for profile in tally for role, _ in profile}
            ordered = sorted(roles[kinds])
            rules[kinds] = [
                *_bounds(ordered, tallies, lenient),
                *_exclusions(ordered, tallies, lenient),
            ]
        shapes, company = _shared_shapes(censuses), {} if lenient else _shared_company(censuses)
        terrain = {role for census in censuses for role in census.terrain}
        rules[()] = [_unsized(rule, terrain) for rule in rules.get((), ())]
        return cls(ranking, roles, rules, shapes, shared_equalities(tasks), company, lenient)

    def violation(self, task: Task) -> str | None:
        """A rule that the task breaks, in a sentence; None if it is of the family."""
        return next((text for text, _ in self.breaches(task)), None)

    def kinds(self, task: Task) -> dict[str, str]:
        """The kind of each object, in the order of their names."""
        return kinds_of(task, self._ranking)

    def breaches(self, task: Task) -> Iterator[tuple[str, Sequence[Thing]]]:
        """Each broken rule, with the things that break it, as far as they have names."""
        census = Census(task, self._ranking)
        for kinds in sorted({*self._rules, *census.profiles}, key=lambda k: (len(k), k)):
            for profile in census.tally(kinds):
                if text := next(self._broken_by(profile, kinds), None):
                    things = census.profiles.get(kinds, {}).get(profile, [])
                    yield f"{_subject(kinds, things)} {text}", things
        for name, kind in census.kinds.items():
            if lacking := self._company.get(kind) and self._company[kind] - census.company(name):
                role, other = min(lacking)
                text = f"has no partner in {role.text} with {other.text}; in the examples all do"
                yield f"{_subject((kind,), [(name,)])} {text}", [(name,)]
        for role, graph in sorted(census.graphs.items()):
            for shape in self._shapes.get(role, ()):
                if _SHAPES[shape](graph) is False:
                    yield f"the relation {role.text} is not {shape}; in the examples it is", []
        yield from ((text, []) for text in broken_equalities(task, self._equalities))

    def _broken_by(self, profile: Profile, kinds: Kinds) -> Iterator[str]:
        counts = dict(profile)
        for role in sorted(counts.keys() - self._roles.get(kinds, ())):
            if not (self._lenient and role.refined and kinds):
                yield f"has {role.text}; in the examples that never happens"
        yield from filter(None, (rule.breach(counts) for rule in self._rules.get(kinds, ())))


def _subject(kinds: Kinds, things: Sequence[Thing]) -> str:
    names = [f" = {name}" for name in things[0]] if things else ["", ""]
    parts = [f"the <{k}> {v}{name}" for k, v, name in zip(kinds, VARIABLES, names, strict=False)]
    if len(parts) == 2:
        return f"{'the' if things else 'some'} pair of {parts[0]} and {parts[1]}"
    return parts[0] if parts else "the task"


def _bounds(
    roles: Sequence[Role], tallies: Sequence[Counter[Profile]], lenient: bool
) -> Iterator[_Bounds]:
    pooled = sum(tallies, Counter[Profile]())
    profiles = [(dict(profile), things) for profile, things in pooled.items()]
    small, surprise = (_SMALL_COUNT, _SURPRISE) if lenient else (_SMALL_IF_STRICT, 0)
    for role in roles:
        seen = {counts.get(role, 0) for counts, _ in profiles}
        players = sum(things for counts, things in profiles if role in counts)
        least, most = min(seen), max(seen)
        if least == most and (most <= small or len(tallies) >= _MANY_EXAMPLES):
            yield _Bounds(role, least, most)
        elif least:
            yield _Bounds(role, 1, math.inf)
        elif most == 1 and players**2 >= 2 * surprise * pooled.total():  # The birthday bound.
            yield _Bounds(role, 0, 1)


def _unsized(rule: _Bounds | _Exclusion, terrain: set[Role]) -> _Bounds | _Exclusion:
    """Relax a large fixed count, such as 100 cars, unless it is of a map, such as 64 cells."""
    if isinstance(rule, _Bounds) and rule.least > _LARGE_COUNT and rule.role not in terrain:
        return _Bounds(rule.role, 1, math.inf)
    return rule


def _exclusions(
    roles: Sequence[Role], tallies: Sequence[Counter[Profile]], lenient: bool
) -> Iterator[_Exclusion]:
    """Rules on two roles, such as symmetry, or "on the table or on a block, but not both"."""
    played = {frozenset(dict(profile)) for tally in tallies for profile in tally}
    shares = []  # For each example: its things, and how many of them play each role.
    for tally in tallies:
        players: Counter[Role] = Counter()
        for profile, things in tally.items():
            players.update(dict.fromkeys(dict(profile), things))
        shares.append((tally.total(), players))
    varying = [role for role in roles if any(role not in each for each in played)]
    if lenient:
        varying = [role for role in roles if any(0 < each[role] < total for total, each in shares)]
    for first, second in combinations(varying, 2):
        seen = {(first in each, second in each) for each in played}
        for way in product((True, False), repeat=2):
            by_chance = (
                (each[first] if way[0] else total - each[first])
                * (each[second] if way[1] else total - each[second])
                / total
                for total, each in shares
            )
            if way not in seen and (not lenient or math.fsum(by_chance) >= _SURPRISE):
                yield _Exclusion((first, second), way)


def _shared_company(censuses: Sequence[Census]) -> dict[str, set[tuple[Role, Role]]]:
    shared: dict[str, set[tuple[Role, Role]]] = {}
    for census in censuses:
        for name, kind in census.kinds.items():
            company = census.company(name)
            shared[kind] = shared.get(kind, company) & company
    return shared


def _shared_shapes(censuses: Sequence[Census]) -> dict[Role, list[str]]:
    graphs: dict[Role, list[Graph]] = defaultdict(list)
    for census in censuses:
        for role, graph in census.graphs.items():
            graphs[role].append(graph)
    return {
        role: [shape for shape, has in _SHAPES.items() if set(map(has, each)) - {None} == {True}]
        for role, each in graphs.items()
    }


def _edges(graph: Graph) -> list[tuple[str, str]]:
    return [(start, end) for start, ends in graph.items() for end in ends]


def _neighbours(graph: Graph) -> Graph:
    """The undirected graph, with each object as its own neighbour."""
    neighbours: dict[str, set[str]] = defaultdict(set)
    for start, end in _edges(graph):
        neighbours[start] |= {start, end}
        neighbours[end] |= {start, end}
    return neighbours


def _is_connected(graph: Graph) -> bool | None:
    neighbours = _neighbours(graph)
    if len(neighbours) < 4:
        return None
    return len(reachable([min(neighbours)], neighbours)) == len(neighbours)


def _has_complete_parts(graph: Graph) -> bool | None:
    """Whether all objects of a connected part are related, like the floors of one building."""
    neighbours = _neighbours(graph)
    if all(len(each) < 3 for each in neighbours.values()):
        return None
    return all(neighbours[start] == neighbours[end] for start, end in _edges(graph))


def _is_acyclic(graph: Graph) -> bool:
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError:
        return False
    return True


def _is_transitive(graph: Graph) -> bool | None:
    paths = [(start, middle) for start, middle in _edges(graph) if middle in graph]
    return all(graph[middle] <= graph[start] for start, middle in paths) if paths else None


# Each gives None for a graph that is too small to lack the shape.
_SHAPES: Mapping[str, Callable[[Graph], bool | None]] = {
    "connected": _is_connected,
    "complete within each connected part": _has_complete_parts,
    "free of cycles": _is_acyclic,
    "transitive": _is_transitive,
}
