"""Sets that iterate in a chosen order. A built-in set keeps its order however it is filled."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Set
from math import floor

TYPE_CHECKING = False  # `typing` would make every server slower to start and to fork
if TYPE_CHECKING:
    from typing import Any, Self


def shuffle(items: list[Any], random: Callable[[], float]) -> None:
    """Fisher-Yates on `random()`, the one method whose results Python keeps between versions."""
    for last in range(len(items) - 1, 0, -1):
        other = floor(random() * (last + 1))
        items[last], items[other] = items[other], items[last]


class ShuffledSet(set["Any"]):
    """A set in the order of insertion, which can also be indexed.

    Operators such as `a - b` are the built-in ones, at their speed, and give plain sets.
    """

    __slots__ = ("_list", "_loops", "_order")

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self._order = dict.fromkeys(items)
        self._list: list[Any] | None = None
        self._loops = 0  # how many loops are going through `_order`
        super().__init__(self._order)

    def _reconcile(self) -> None:
        """Bring the order in line with the set, after a change that bypassed our methods."""
        self._order = dict.fromkeys(filter(self.__contains__, self._order))
        self._order.update(dict.fromkeys(super().__iter__()))
        self._list, self._loops = None, 0

    def _ordered(self) -> dict[Any, None]:
        if len(self._order) != len(self):  # as after `set.add(self, item)`
            self._reconcile()
        return self._order

    def __iter__(self) -> Iterator[Any]:
        order = self._ordered()
        self._loops += 1
        try:
            for item in order:
                if self._order is order:
                    yield item
                elif len(self) != len(order):
                    break
                elif item in self:
                    yield item
            if len(self) != len(order):
                raise RuntimeError("Set changed size during iteration")
        finally:
            if self._order is order:
                self._loops -= 1

    def _order_to_change(self) -> dict[Any, None]:
        """A loop over a set may swap one item for another, which a dict does not allow."""
        if self._loops:
            self._order, self._loops = self._order.copy(), 0
        self._list = None
        return self._order

    def __getitem__(self, index: int | slice) -> Any:
        order = self._ordered()
        if self._list is None:
            self._list = list(order)
        return self._list[index]

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self._ordered()),)

    def copy(self) -> Self:
        return type(self)(self._ordered())

    def add(self, item: Any) -> None:
        super().add(item)
        self._order_to_change()[item] = None

    def remove(self, item: Any) -> None:
        super().remove(item)
        self._order_to_change().pop(frozenset(item) if isinstance(item, set) else item, None)

    def discard(self, item: Any) -> None:
        if item in self:
            self.remove(item)

    def pop(self) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        order = self._ordered()
        if type(order) is dict:  # A dict finds its first item more slowly after each removal.
            self._order, self._loops = OrderedDict(order), 0
        first = next(iter(self._order))
        self.remove(first)
        return first

    def clear(self) -> None:
        super().clear()
        self._order_to_change().clear()

    def update(self, *others: Iterable[Any]) -> None:
        for other in others:
            for item in other:
                self.add(item)

    def difference_update(self, *others: Iterable[Any]) -> None:
        for other in others:
            for item in list(other):
                self.discard(item)

    def intersection_update(self, *others: Iterable[Any]) -> None:
        self.difference_update(self - self.intersection(*others))

    def symmetric_difference_update(self, other: Iterable[Any]) -> None:
        for item in dict.fromkeys(other):
            if item in self:
                self.remove(item)
            else:
                self.add(item)

    def _in_place(self, change: Callable[[Set[Any]], None], other: Set[Any]) -> Self:
        if not isinstance(other, set | frozenset):
            return NotImplemented  # type: ignore[no-any-return]
        change(other)
        return self

    def __ior__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        return self._in_place(self.update, other)

    def __isub__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        return self._in_place(self.difference_update, other)

    def __iand__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        return self._in_place(self.intersection_update, other)

    def __ixor__(self, other: Set[Any]) -> Self:  # type: ignore[misc]
        return self._in_place(self.symmetric_difference_update, other)


# Error messages go back to the model, which was told that it gets sets.
ShuffledSet.__name__ = "set"
