"""A row of the speed table: a measurement beside its target."""

from typing import NamedTuple

from benchmarks.commands import Timing

MOST_MEGABYTES = 1000


class Row(NamedTuple):
    what: str
    measured: str
    beside: str
    ratio: float  # of the two
    target: str
    met: bool

    def __str__(self) -> str:
        met = "yes" if self.met else "**no**"
        return line(self.what, self.measured, self.beside, f"{self.ratio:.2f}", self.target, met)


def within(what: str, value: float, most: float, unit: str = "s", per: str = "") -> Row:
    measured, beside = f"{value:.2f} {unit}{per}", f"the limit of {most} {unit}"
    return Row(what, measured, beside, value / most, "at most 1", value <= most)


def under_a_gigabyte(row: Row, timing: Timing) -> Row:
    return row._replace(
        measured=f"{row.measured}, {timing.megabytes:.0f} MB",
        target=f"{row.target}, under 1 GB",
        met=row.met and timing.megabytes < MOST_MEGABYTES,
    )


def line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def compared(
    what: str, measured: float, other: str, base: float, most: float, unit: str = "s"
) -> Row:
    ratio = measured / base
    figures = f"{measured:.2f} {unit}", f"{other} {base:.2f} {unit}"
    return Row(what, *figures, ratio, f"at most {most}", ratio <= most)
