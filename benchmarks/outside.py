"""Score the programs for the public benchmarks, and write docs/outside-results.md.

Every figure comes from a real pytest run: seed 0, four shuffles, 45 s, one case to a core.
"""

import argparse
import math
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.scoring import ROOT, fill, scores, table
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_toml
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import ProgramScore, TaskScore

PUBLISHED: dict[str, dict[str, list[float]]] = read_toml(Path(__file__).with_suffix(".toml"))
CONFIGURATIONS = ("silver", "baseline", "f3-6", "guided", "optimized")

Scored = dict[str, list[TaskScore]]  # By configuration, the tasks that synthesis did not see.


def programs(suite: str, domain: str) -> dict[str, Path]:
    folder = ROOT / "benchmarks" / suite / "synthesized" / domain / "relay"
    paths = {name: folder / f"{name}-run1.py" for name in CONFIGURATIONS}
    return {name: path for name, path in paths.items() if path.exists()}


def measure(folder: Path, program: Path, reports: Path, *options: str) -> list[ProgramScore]:
    """Programs of the same text are measured once."""
    bounds = [f"--genplan-bounds={path}" for path in sorted(folder.parent.glob("solutions/*.json"))]
    tests = [f"--genplan-tasks={path}" for path in folder.glob("testing")]
    name = "-".join([folder.parent.name, folder.name, Program.read(program).digest[:12], *options])
    return scores(folder, program, "-nauto", *bounds, *tests, *options, kept=reports / name)


def unseen(score: ProgramScore) -> list[TaskScore]:
    return [task for task in score.tasks if task.kind is Kind.EVALUATION]


def figures(tasks: Sequence[TaskScore]) -> str:
    solved = str(sum(task.solved for task in tasks))
    if all(task.quality is None for task in tasks):
        return solved
    quality = math.fsum(task.quality or 0 for task in tasks)
    return f"{solved} / {math.floor(10 * quality) / 10:.1f}"  # A near miss must not look perfect.


def row(name: str, scored: Scored, columns: Sequence[str], published: Sequence[float]) -> list[str]:
    last = [*scored.values()][-1]
    seconds = [case.seconds for task in last if task.solved for case in task.cases]
    failures = Counter(str(task.outcome) for task in last if not task.solved)
    return [
        *(name, str(len(last))),
        *(figures(scored[column]) if column in scored else "" for column in columns),
        f"{median(seconds):.2f} / {max(seconds):.2f}" if seconds else "",
        ", ".join(f"{count} {outcome}" for outcome, count in failures.most_common()),
        " / ".join(f"{round(figure, 1):g}" for figure in published),
    ]


def suite_table(suite: str, scored: dict[str, Scored]) -> str:
    published = {domain: PUBLISHED[suite][domain] for domain in scored}
    columns = [name for name in CONFIGURATIONS if any(name in each for each in scored.values())]
    rows = [row(domain, each, columns, published[domain]) for domain, each in scored.items()]
    together = {
        name: [task for each in scored.values() for task in each[name]]
        for name in columns
        if all(name in each for each in scored.values())
    }
    sums = [*map(sum, zip(*published.values(), strict=True))]
    rows.append(row("**all**", together, columns, sums))
    heads = [f"`{name}`" for name in columns]
    return table(rows, ["domain", "tasks", *heads, "seconds", "unsolved", "published"])


def against_ff(folder: Path, reports: Path) -> Iterator[list[str]]:
    """The cost of each program's plans, and of ff's, on the tasks that all of them solve."""
    own = programs(folder.parent.name, folder.name)
    scored = {name: measure(folder, path, reports)[0].tasks for name, path in own.items()}
    with_planner = measure(folder, own["guided"], reports, "--genplan-planner=ff")
    scored["ff"] = with_planner[-1].tasks
    shared = set.intersection(*({t.name for t in tasks if t.solved} for tasks in scored.values()))
    for name, tasks in scored.items():
        cost = sum(task.cost or 0 for task in tasks if task.name in shared)
        yield [f"`{name}`", f"{sum(t.solved for t in tasks)} of {len(tasks)}", f"{cost:,}"]


def headline(measured: dict[str, dict[str, Scored]]) -> str:
    learning = [
        task for each in measured["ipc2023-learning"].values() for task in each["optimized"]
    ]
    numeric = [
        task
        for suite in ("moose", "ipc2023-numeric")
        for each in measured[suite].values()
        for task in each["guided"]
    ]
    solved, quality = figures(learning).split(" / ")
    return textwrap.fill(
        f"Synthesized from the published folders, programs solve {solved} of the {len(learning)} "
        f"tasks of the IPC 2023 learning track, at a quality of {quality}, and {figures(numeric)} "
        f"of {len(numeric)} unseen tasks in twelve numeric domains.",
        width=100,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.outside", description=__doc__)
    parser.add_argument("data", type=Path, help=f"holds the folders {', '.join(PUBLISHED)}")
    parser.add_argument("--reports", type=Path, help="keep the runs here, to go on after a stop")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    for folder in (data / suite / domain for suite in PUBLISHED for domain in PUBLISHED[suite]):
        if not folder.is_dir():
            parser.error(f"{folder}: no such folder; unpack the archive of {folder.parent.name}")

    with tempfile.TemporaryDirectory() as scratch:
        reports = arguments.reports or Path(scratch)
        measured = {}
        for suite, domains in PUBLISHED.items():
            measured[suite] = scored = {
                domain: {
                    name: unseen(measure(data / suite / domain, path, reports)[0])
                    for name, path in programs(suite, domain).items()
                }
                for domain in domains
            }
            fill("docs/outside-results.md", suite, suite_table(suite, scored))
        costs = against_ff(data / "competitions/elevators-sat08-strips", reports)
        fill("docs/outside-results.md", "elevators", table(costs, ["plans of", "solved", "cost"]))
    fill("README.md", "outside", headline(measured))


if __name__ == "__main__":
    main()
