"""Set our evaluation tasks beside the paper's: their sizes, and the predicates that they use."""

import argparse
import sys
from pathlib import Path

from tabulate import tabulate

from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import literals
from pytest_genplan.language.model import Task
from pytest_genplan.paths import BUNDLED

HEADERS = (
    "domain",
    "our objects",
    "paper's objects",
    "our largest",
    "paper's largest",
    "only ours",
    "only the paper's",
)


def object_range(tasks: list[Task]) -> str:
    counts = [len(task.objects) for task in tasks]
    return f"{min(counts)} to {max(counts)}"


def predicates(tasks: list[Task]) -> set[str]:
    used = {f"init {fact[0]}" for task in tasks for fact in task.init}
    for task in tasks:
        used |= {f"goal {'' if sign else 'not '}{fact[0]}" for fact, sign in literals(task.goal)}
    return used


def compare(paper: DomainFolder) -> list[object]:
    bundled = find_domain(str(BUNDLED / "domains" / paper.name), BUNDLED)
    ours = [source.load() for source in bundled.evaluation]
    theirs = [source.load() for source in paper.evaluation]
    return [
        paper.name,
        object_range(ours),
        object_range(theirs),
        max(task.size for task in ours),
        max(task.size for task in theirs),
        ", ".join(sorted(predicates(ours) - predicates(theirs))) or "none",
        ", ".join(sorted(predicates(theirs) - predicates(ours))) or "none",
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", help="the folder of the paper's domain folders")
    try:
        rows = [compare(paper) for paper in find_domains([parser.parse_args().benchmarks], Path())]
    except GenplanError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(tabulate(rows, HEADERS, tablefmt="github"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
