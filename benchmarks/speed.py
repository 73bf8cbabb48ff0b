"""Measure the speed targets, and print them as a Markdown table. Exits 1 if one is missed."""

import argparse
import os
import platform
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from benchmarks import everyday, growth, validation
from benchmarks.commands import PYTEST, Bench, options
from benchmarks.everyday import PAPER
from benchmarks.floor import empty_items
from benchmarks.growth import FERRY
from benchmarks.rows import Row, line
from benchmarks.validation import OUTSIDE


def _machine() -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    return (
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"{platform.system()}, Python {platform.python_version()}, pytest {pytest.__version__}"
    )


_ON_THE_PAPER = (everyday.floor, everyday.heavy)
_ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    row.__name__.replace("_", "-"): row
    for row in (
        *_ON_THE_PAPER,
        *(everyday.bundled, everyday.shrinking, everyday.warm_solve),
        *(everyday.idle, everyday.first_case),
        *(growth.failing, growth.many_cases, growth.large_task, growth.long_plan),
        *(validation.beside_val, validation.numeric_plan),
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(_ROWS)}")
    parser.add_argument("--repeats", type=int, default=3, help="of each short command")
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    names = arguments.rows or list(_ROWS)
    for name in names:
        if name not in _ROWS:
            parser.error(f"no row {name!r}; choose from {', '.join(_ROWS)}")
        if _ROWS[name] in _ON_THE_PAPER and not os.environ.get(PAPER):
            parser.error(f"the row {name!r} needs the paper's domains; set {PAPER} to their folder")
        if _ROWS[name] is validation.beside_val and not os.environ.get(OUTSIDE):
            parser.error(f"the row {name!r} needs {OUTSIDE}, a folder of .tar.xz archives")

    print(f"Measured on {_machine()}.\n")
    print(line("what", "measured", "beside", "ratio", "target", "met"))
    print(line(*["---"] * 6), flush=True)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.repeats)
        bench.write("pytest.ini", "")
        empty_items(bench, 1)  # These two leave the bytecode behind.
        bench.run(PYTEST, *options("ferry", FERRY), expect=" passed in ")
        for name in names:
            for row in _ROWS[name](bench):
                print(row, flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
