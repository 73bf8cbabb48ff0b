"""What the commands print, and their exit statuses."""

import sys
from collections.abc import Iterable
from pathlib import Path

from pytest_genplan.paths import relative_if_inside
from pytest_genplan.progress import hidden
from pytest_genplan.wording import harmless

OK, NO, BAD_INPUT, PAUSED, INTERRUPTED = 0, 1, 2, 3, 130


def print_paths(paths: Iterable[Path]) -> None:
    for path in paths:
        print(harmless(str(relative_if_inside(path, Path.cwd()))))


def cost_text(cost: float | None) -> str:
    return "undefined" if cost is None else str(cost)


def warn(*warnings: str) -> None:
    for warning in warnings:
        tell(f"genplan: warning: {warning}")


def tell(text: str) -> None:
    with hidden():
        print(harmless(text), file=sys.stderr, flush=True)
