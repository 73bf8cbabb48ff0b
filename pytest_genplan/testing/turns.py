"""The cases that run in one go, and which of them may begin before their turn."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject

_AHEAD = 3


class Turn(NamedTuple):
    subject: Subject
    slot: Slot
    shuffles: tuple[int, ...]

    @property
    def work(self) -> Hashable:
        """Equal where the same code gets the same input."""
        program = self.subject.program
        return program.digest if program else self.subject, self.slot, self.shuffles


class Order:
    """The turns as pytest will ask for them. None stands for tests of the user's own."""

    def __init__(self, turns: Iterable[Turn | None] = ()) -> None:
        self._turns: list[Turn | None] = []
        self._places: dict[Hashable, int] = {}
        self._next = 0  # The first that has not been begun.
        for turn in turns:
            if turn is None:
                self._turns.append(None)
            elif self._places.setdefault(turn.work, len(self._turns)) == len(self._turns):
                self._turns.append(turn)

    def due(self, current: Turn) -> list[Turn]:
        """The turns to begin now. A planner, like a user's test, has the machine to itself."""
        if not current.subject.program:
            return []
        early = list(self._after(current))
        # A single case gains nothing from a head start, and might have to start again.
        return [current, *early] if early or len(current.shuffles) > 1 else []

    def _after(self, current: Turn) -> Iterator[Turn]:
        if (place := self._places.get(current.work)) is None:
            return
        self._next = max(self._next, place + 1)
        for turn in self._turns[self._next : place + 1 + _AHEAD]:
            if not (turn and turn.subject.program and turn.slot.is_small_file):
                return
            self._next += 1
            yield turn
