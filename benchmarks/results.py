"""Score the bundled programs for the paper's domains, for docs/results.md and the README.

Every figure comes from a real pytest run with seed 0. Needs GENPLAN_PAPER_BENCHMARKS.
"""

import argparse
import math
import os
import sys
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from benchmarks.scoring import ROOT, fill, scores, table
from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.domains.exports import write_generated
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_toml
from pytest_genplan.language.plans import read_plan
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import ProgramScore

CONFIGURATIONS = ("f3-6", "guided")
SUITES = ("paper's tasks", "bundled tasks", "fuzzed", "large")
FUZZ = ["--genplan-fuzz=1000", "--genplan-shuffles=1", "-k=fuzz"]
OPTIMAL, FF = "plans_pddl", "plans_gbfs"
NOTES = read_toml(Path(__file__).with_suffix(".toml"))


@dataclass(frozen=True)
class Measured:
    """One program."""

    shares: tuple[float, ...]  # Percentages, one for each of SUITES.
    length: float | None
    searches: str


def score(domain: str | Path, program: Path, *options: str) -> ProgramScore:
    return scores(domain, program, "--genplan-run-timeouts", "--genplan-shrink=0", *options)[0]


def score_large(domain: str, program: Path) -> ProgramScore:
    folder = find_domain(domain, ROOT)
    with tempfile.TemporaryDirectory() as tasks:
        size = 3 * folder.require_generator().largest
        write_generated(folder, Path(tasks), size=size, count=10, seed=0)
        return score(domain, program, f"--genplan-tasks={tasks}")


def measure(domain: str, program: Path, paper: Path) -> Measured:
    runs = [
        score(paper / domain, program),
        score(domain, program),
        score(domain, program, *FUZZ),
        score_large(domain, program),
    ]
    for name, found in zip(SUITES, runs, strict=True):
        causes = Counter(task.failure.cause for task in found.tasks if task.failure)
        for cause, count in causes.items():
            print(f"{program.relative_to(ROOT)}, {name}: {count} x {cause}", file=sys.stderr)
    return Measured(
        tuple(map(share, runs)),
        length_against(FF, runs[0], paper / domain),
        NOTES["searches"].get(Program.read(program).digest[:12], "not labelled"),
    )


def share(found: ProgramScore) -> float:
    return 100 * fmean(task.solved for task in found.tasks if task.kind is not Kind.DEBUGGING)


def length_against(plans: str, found: ProgramScore, folder: Path) -> float | None:
    """All steps of the program's worst shuffles over those of the plans in this folder."""
    own = reference = 0.0
    for task in found.tasks:
        plan = folder / plans / f"{task.name}_plan.txt"
        if task.solved and plan.is_file():
            own += max(case.plan_length or 0 for case in task.cases)
            reference += len(read_plan(plan))
    return own / reference if reference else None


def measure_run(domain: str, run: int, paper: Path) -> list[Measured]:
    """Where guided synthesis kept the f3-6 program, the two are measured once."""
    by_code: dict[str, Measured] = {}
    paths = [ROOT / f"synthesized/{domain}/relay/{name}-run{run}.py" for name in CONFIGURATIONS]
    for path in paths:
        if path.read_text() not in by_code:
            by_code[path.read_text()] = measure(domain, path, paper)
    return [by_code[path.read_text()] for path in paths]


def percent(value: float) -> str:
    """Nothing under 100 is rounded up to it."""
    return "100" if value == 100 else f"{math.floor(value * 100 + 1e-6) / 100:g}"


def row(name: str, pair: list[Measured], published: Iterable[object]) -> list[str]:
    def cells(each: Measured) -> list[str]:
        length = f"{each.length:.2f}" if each.length else "-"
        return [*map(percent, each.shares), length, each.searches]

    columns = [*zip(*map(cells, pair), strict=True), [str(figure) for figure in published]]
    return [name, *(" / ".join(column) if any(column) else "" for column in columns)]


def mean(programs: list[Measured]) -> Measured:
    shares = tuple(map(fmean, zip(*(each.shares for each in programs), strict=True)))
    return Measured(shares, fmean(each.length for each in programs if each.length), "")


def optimized_row(domain: str, paper: Path) -> list[str]:
    """Before and after."""
    paths = (
        ROOT / f"synthesized/{domain}/relay/{name}-run1.py" for name in ("guided", "optimized")
    )
    pair = [score(paper / domain, path) for path in paths]
    lengths = (
        [f"{length_against(plans, found, paper / domain):.3f}" for found in pair]
        for plans in (OPTIMAL, FF)
    )
    shares = [percent(share(found)) for found in pair]
    return [domain, *(" / ".join(cells) for cells in (shares, *lengths))]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if "GENPLAN_PAPER_BENCHMARKS" not in os.environ:
        sys.exit("set GENPLAN_PAPER_BENCHMARKS to the folder of the paper's benchmarks")
    paper = Path(os.environ["GENPLAN_PAPER_BENCHMARKS"]).resolve()
    published = NOTES["published"]

    runs = [
        (folder.name, run)
        for folder in find_domains(["all"], ROOT)
        if folder.name in published  # The page is about the paper's domains.
        for run, _ in enumerate(ROOT.glob(f"synthesized/{folder.name}/relay/guided-run*.py"), 1)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        pairs = list(pool.map(lambda run: measure_run(run[0], run[1], paper), runs))

    rows, first_runs = [], []
    for (domain, run), pair in zip(runs, pairs, strict=True):
        if run == 1:
            first_runs.append(pair)
            rows.append(row(domain, pair, published[domain]))
        else:
            rows.append(row(f"{domain}, run {run}", pair, []))
    plain, guided = (mean([pair[index] for pair in first_runs]) for index in range(2))
    rows.append(row("**mean** of first runs", [plain, guided], published["mean"]))

    headers = ["domain", *SUITES, "length", "search", "published"]
    fill("docs/results.md", "results", table(rows, headers))
    perfect = sum(pair[1].shares[0] == 100 for pair in first_runs)
    headline = textwrap.fill(
        f"On the 772 of the paper's 1,534 tasks that we ran, the bundled `guided` programs solve "
        "a mean of "
        f"{percent(guided.shares[0])}%, and every task in {perfect} of {len(first_runs)} domains; "
        f"the `f3-6` programs solve {percent(plain.shares[0])}%. On 1,000 fuzzed tasks a domain, "
        f"they solve {percent(guided.shares[2])}% and {percent(plain.shares[2])}%.",
        width=100,
    )
    fill("README.md", "results", headline)
    improved = sorted(ROOT.glob("synthesized/*/relay/optimized-run1.py"))
    rows = [optimized_row(path.parents[1].name, paper) for path in improved]
    headers = ["domain", "paper's tasks", "length over optimal", "length over ff's"]
    fill("docs/results.md", "optimized", table(rows, headers))


if __name__ == "__main__":
    main()
