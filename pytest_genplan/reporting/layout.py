"""A table, apart from what it says and from the format that it is printed in."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

from pytest_genplan.wording import listed


class Percent(float):
    def __str__(self) -> str:
        """Never round to 100.0 or to 0.0."""
        return f"{min(max(self, 0.1), 99.9) if 0 < self < 100 else self:.1f}"


class Exact(float):
    def __str__(self) -> str:
        """With the digits that it has, and without the noise of a float."""
        return f"{self:.15g}"


class Growth(float):
    def __str__(self) -> str:
        return f"{self:+.1%}"


class Figure(NamedTuple):
    value: float
    decimals: int

    def __str__(self) -> str:
        return f"{self.value:.{self.decimals}f}"


class TaskNames(str):
    """The first few names as text. The page makes links of them."""

    shown: list[str]
    more: int

    def __new__(cls, names: list[str], most: int) -> Self:
        text = super().__new__(cls, listed(names, most))
        text.shown, text.more = names[:most], len(names[most:])
        return text


Cell = str | int | Percent | Exact | Growth | Figure | None  # None: nothing to measure.
Row = tuple[Cell, ...]


class Column(NamedTuple):
    name: str
    group: str = ""  # A heading over neighbouring columns.

    def __str__(self) -> str:
        return f"{self.group} {self.name}".strip()


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    footer: Row | None = None
    notes: tuple[str, ...] = ()

    @property
    def all_rows(self) -> tuple[Row, ...]:
        return (*self.rows, self.footer) if self.footer else self.rows

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds no text."""
        return [
            not any(isinstance(row[index], str) for row in self.rows)
            for index in range(len(self.columns))
        ]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The upper row of headings, each with the number of columns under it. May be empty."""
        groups = [column.group for column in self.columns]
        return [(name, len(list(run))) for name, run in groupby(groups)] if any(groups) else []


def columns(*names: str, group: str = "") -> tuple[Column, ...]:
    return tuple(Column(name, group) for name in names)


def growth(old: float, new: float) -> Growth | None:
    return Growth((new - old) / abs(old)) if old else None


def share(part: float, whole: int) -> Percent | None:
    return Percent(100 * part / whole) if whole else None
