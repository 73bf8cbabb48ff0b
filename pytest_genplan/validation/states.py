"""What a condition may ask of a state, and the state of facts and values that actions change."""

from collections.abc import Callable, Collection, Iterable, Sequence
from operator import itemgetter
from typing import Any, Protocol

from pytest_genplan.language.formulas import Fact
from pytest_genplan.validation.arithmetic import Values

ANY = ""
# A fact in which any of the arguments may be ANY.
Pattern = tuple[str, ...]
# Where the ANYs of a pattern are.
Blanks = tuple[int, ...]
Picker = Callable[[tuple[str, ...]], tuple[str, ...]]


def picker(places: Sequence[int]) -> Picker:
    """From a tuple to the tuple of its items at these places."""
    if len(places) == 1:  # for one index, itemgetter returns no tuple
        return itemgetter(slice(places[0], places[0] + 1))
    return itemgetter(*places)


def blanks_of(pattern: Pattern) -> Blanks:
    return tuple([place for place, name in enumerate(pattern) if name == ANY])


class State(Protocol):
    @property
    def values(self) -> Values: ...

    def __contains__(self, fact: Any, /) -> bool: ...

    def matching(self, pattern: Pattern, /) -> Collection[Fact]:
        """The facts that hold and fit, in an order that is the same in every run."""

    def estimate(self, pattern: Pattern, guess: float, /) -> float:
        """How much work it is to go through those facts, or `guess` if that is not known."""


class BasicState(set[Fact]):
    """A predicate gets an index for each kind of pattern when the first such is asked for.

    Once there are `indexes`, the facts may change only by `change`.
    """

    def __init__(self, facts: Iterable[Fact], values: Values) -> None:
        super().__init__(facts)
        self.values = values
        # Each index takes a fact, with ANY after it, to the pattern that it is filed under.
        self.indexes: dict[str, dict[Blanks, Picker]] = {}
        self._filed: dict[Pattern, dict[Fact, None]] = {}

    def matching(self, pattern: Pattern) -> Collection[Fact]:
        if pattern not in self._filed:
            self._index(pattern)
        return self._filed[pattern]

    def estimate(self, pattern: Pattern, guess: float) -> float:
        return len(self.matching(pattern))

    def change(self, deleted: Collection[Fact], added: Collection[Fact]) -> list[Pattern]:
        """Returns the facts that did change, and the patterns that they are filed under."""
        changed, kept = [], set(added)
        for fact in deleted:
            if fact in self and fact not in kept:
                self.remove(fact)
                changed.append(fact)
                for pattern in self._patterns(fact):
                    del self._filed[pattern][fact]
                    changed.append(pattern)
        for fact in added:
            if fact not in self:
                self.add(fact)
                changed.append(fact)
                for pattern in self._patterns(fact):
                    self._filed.setdefault(pattern, {})[fact] = None
                    changed.append(pattern)
        return changed

    def _patterns(self, fact: Fact) -> Sequence[Pattern]:
        indexes = self.indexes.get(fact[0])
        return [index((*fact, ANY)) for index in indexes.values()] if indexes else ()

    def _index(self, pattern: Pattern) -> None:
        predicate, blanks = pattern[0], blanks_of(pattern)
        indexes = self.indexes.setdefault(predicate, {})
        if blanks not in indexes:
            places = [-1 if place in blanks else place for place in range(len(pattern))]
            index = indexes[blanks] = picker(places)
            for fact in sorted([fact for fact in self if fact[0] == predicate]):
                self._filed.setdefault(index((*fact, ANY)), {})[fact] = None
        self._filed.setdefault(pattern, {})
