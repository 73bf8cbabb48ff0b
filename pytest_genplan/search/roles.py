"""A task without its names: the kind of each object, and the roles that things play in it.

A thing is an object, a pair of objects, or the empty tuple, which stands for the whole task.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from pytest_genplan.language.formulas import (
    ROOT_TYPE,
    TOTAL_COST,
    Fact,
    Literal,
    bracketed,
    conjuncts,
    literals,
    terms,
)
from pytest_genplan.language.model import Task

Thing = tuple[str, ...]
Kinds = tuple[str, ...]  # One for each object of a thing.

VARIABLES = ("?x", "?y")
_IN_INIT = "{} in the initial state"
_IN_GOAL = "{} in the goal"


class Role(NamedTuple):
    """A fact with variables for the thing, and kinds for the other objects: (at ?x <port>)."""

    text: str
    # Whether it says more of another object than its kind, such as that it is an airport.
    refined: bool = False


Profile = frozenset[tuple[Role, int]]  # How often one thing plays each of its roles.

_CHANGEABLE = Role("a fact about ?x that actions can change, in the initial state")


def labels(task: Task) -> Iterator[Fact]:
    """The facts of one object that no action changes. Untyped domains have them for types."""
    static = task.domain.static_predicates
    return (fact for fact in task.init if len(fact) == 2 and fact[0] in static)


def kinds_of(task: Task, ranking: Sequence[str]) -> dict[str, str]:
    """Each object's type, or if it has none, the first of its labels in `ranking`."""
    untyped = [name for name, kind in task.objects.items() if kind == ROOT_TYPE]
    first = {n: label for label in reversed(ranking) for n in untyped if (label, n) in task.init}
    return dict(sorted({**task.objects, **first}.items()))


class Census:
    """For each combination of kinds: how many things there are, and who has which profile."""

    def __init__(self, task: Task, ranking: Sequence[str]) -> None:
        self.kinds = kinds_of(task, ranking)
        self._sizes = Counter(self.kinds.values())
        # The edges of each relation between objects of one kind.
        self.graphs: dict[Role, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        # The task's own roles that count the places and links of a map, such as a board.
        self.terrain: set[Role] = set()
        self.profiles: dict[Kinds, dict[Profile, list[Thing]]] = defaultdict(dict)
        # For each object and role, the other objects in those facts.
        self._partners: dict[str, dict[Role, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._profile_of: dict[Thing, Profile] = {}
        for thing, roles in self._roles(task).items():
            kinds = tuple([self.kinds[name] for name in thing])
            self._profile_of[thing] = profile = frozenset(Counter(roles).items())
            self.profiles[kinds].setdefault(profile, []).append(thing)

    def company(self, name: str) -> set[tuple[Role, Role]]:
        """Pairs of the object's role and a partner's role, as in "has a place with a truck"."""
        return {
            (role, other)
            for role, partners in self._partners[name].items()
            for profile in {self._profile_of[partner,] for partner in partners}
            for other, _ in profile
        }

    def population(self, kinds: Kinds) -> int:
        match kinds:
            case (kind,):
                return self._sizes[kind]
            case (first, second):
                return self._sizes[first] * (self._sizes[second] - (first == second))
        return 1

    def tally(self, kinds: Kinds) -> Counter[Profile]:
        """How many things have each profile, with the pairs that no fact names."""
        tally = Counter({p: len(things) for p, things in self.profiles.get(kinds, {}).items()})
        return tally + Counter({frozenset(): self.population(kinds) - tally.total()})

    def _roles(self, task: Task) -> Mapping[Thing, list[Role]]:
        kinds, static = self.kinds, task.domain.static_predicates
        roles: dict[Thing, list[Role]] = defaultdict(list, {(name,): [] for name in kinds})
        roles[()] = [_has_object(kind) for kind in kinds.values()]
        traits: dict[str, list[str]] = defaultdict(list)
        for label, name in sorted(labels(task)):
            traits[name] += [f"<{label}>"] if label != kinds[name] else []
        for name in task.domain.constants:
            traits[name].append(name)
            roles[name,].append(Role(f"the name {name}"))

        for place, (head, *names) in _statements(task):
            objects = list(dict.fromkeys([name for name in names if name in kinds]))
            shape = tuple([objects.index(name) if name in kinds else -1 for name in names])
            of_kinds = tuple([kinds[name] for name in objects])
            for members, role in _roles_in(place, head, shape, of_kinds):
                roles[tuple([objects[member] for member in members])].append(role)
                if len(members) == 1:
                    (at,) = members
                    self._partners[objects[at]][role] += objects[:at] + objects[at + 1 :]
            if len(names) != 2 or len(objects) != 2:
                continue
            first, second = objects
            for name, other, form in ((first, second, "{} ?x {}"), (second, first, "{} {} ?x")):
                for trait in traits[other]:
                    roles[name,].append(Role(place.format(f"({form.format(head, trait)})"), True))
            if kinds[first] == kinds[second]:
                self.graphs[Role(place.format(f"({head} ?x ?y)"))][first].add(second)
                if head in static:
                    _, link = _roles_in(place, head, shape, of_kinds)[0]
                    self.terrain |= {link, _has_object(kinds[first])}

        for name in {name for fact in task.init if fact[0] not in static for name in fact[1:]}:
            roles[name,].append(_CHANGEABLE)
        for term, value in task.values.items():
            sign = "above 0" if value > 0 else "below 0" if value else "of 0"
            roles[()] += [Role(f"a value {sign} for {term[0]}", True)] * (term != TOTAL_COST)
        return roles


@lru_cache(maxsize=256)
def _has_object(kind: str) -> Role:
    return Role(f"an object of the kind <{kind}>")


def _statements(task: Task) -> Iterator[tuple[str, Fact]]:
    """All that the task says of objects, each with a sentence to put it in."""
    yield from ((_IN_INIT, fact) for fact in sorted(task.init))
    yield from (("an initial value for {}", t) for t in sorted(task.values) if t != TOTAL_COST)
    for goal in dict.fromkeys(conjuncts(task.goal)):
        if isinstance(goal, Literal):
            yield _IN_GOAL if goal.positive else _IN_GOAL.format("(not {})"), goal.fact
        else:
            atoms = [*(literal.fact for literal in literals(goal)), *terms(goal)]
            yield from (("{} inside a formula of the goal", atom) for atom in dict.fromkeys(atoms))


@lru_cache(maxsize=4096)
def _roles_in(
    place: str, head: str, shape: tuple[int, ...], kinds: Kinds
) -> list[tuple[tuple[int, ...], Role]]:
    """Each thing in a statement, as object numbers, and its role. In `shape`, -1 is a variable."""
    roles = []
    for size in range(len(VARIABLES) + 1):
        for members in permutations(range(len(kinds)), size):
            if size < 2 or kinds[members[0]] <= kinds[members[1]]:
                words = {-1: "?any"} | {number: f"<{kind}>" for number, kind in enumerate(kinds)}
                words.update(zip(members, VARIABLES, strict=False))
                fact = bracketed([head, *(words[number] for number in shape)])
                roles.append((members, Role(place.format(fact))))
    return roles
