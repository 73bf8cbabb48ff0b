"""The usual plots of planning papers, as files. They need matplotlib, which is optional."""

import io
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import cycle
from math import ceil, sqrt
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import write_bytes
from pytest_genplan.reporting.comparison import ProgramPair
from pytest_genplan.reporting.report import Kind, Report
from pytest_genplan.reporting.scores import (
    ProgramScore,
    TaskScore,
    over_shared_tasks,
    score_programs,
)
from pytest_genplan.wording import one_line

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Without a date, the same report gives the same file.
_METADATA: dict[str, dict[str, Any]] = {
    ".svg": {"Date": None},
    ".pdf": {"CreationDate": None},
    ".png": {},
}
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "pdf.fonttype": 42,  # Publishers refuse the default, Type 3.
    "svg.hashsalt": "genplan",
    "savefig.dpi": 200,
    "savefig.bbox": "tight",
}
_SHORTEST_TIME = 1e-5
_LINES = ("-", "--", "-.", ":")
_MARKERS = "os^vDP<>X"


def plot_solved(path: Path, report: Report) -> None:
    """One panel if the same programs ran on all domains, and else one for each domain."""
    domains = defaultdict(list)
    for score in over_shared_tasks(score_programs(report)):
        if score.tasks:
            domains[score.entry.domain].append(score)
    if not domains:
        raise GenplanError(f"{path}: nothing to plot: the report has no evaluation task")
    names = {frozenset(score.entry.short_name for score in each) for each in domains.values()}
    panels = dict(domains)
    if len(names) == 1 < len(domains):
        panels = {f"{len(domains)} domains": [s for each in domains.values() for s in each]}
    order = list(dict.fromkeys(s.entry.short_name for each in panels.values() for s in each))
    across = ceil(sqrt(len(panels)))
    down = ceil(len(panels) / across)
    with _figure(path, 4.2 * across, 3.2 * down) as figure:
        for place, (title, scores) in enumerate(panels.items(), 1):
            axes = figure.add_subplot(down, across, place)
            axes.set_title(_text(title) + " (partial run)" * report.partial)
            _draw_solved(axes, scores, report.timeout, order)


def _draw_solved(
    axes: "Axes", scores: Sequence[ProgramScore], timeout: float, order: list[str]
) -> None:
    """A program's place in `order` gives it the same line in every panel."""
    tasks: dict[str, list[TaskScore]] = defaultdict(list)
    for score in scores:
        tasks[score.entry.short_name] += score.tasks
    times = [
        sorted(max(_SHORTEST_TIME, *(case.seconds for case in t.cases)) for t in each if t.solved)
        for each in tasks.values()
    ]
    every = [timeout, *(time for each in times for time in each)]
    start, end, total = min(every) / 2, max(every), max(map(len, tasks.values()))
    for name, each in zip(tasks, times, strict=True):
        place = order.index(name)
        line = f"C{place % 10}{_LINES[place % len(_LINES)]}"
        counts = [*range(len(each) + 1), len(each)]
        label = f"{_text(name)} ({len(each)})"
        axes.step([start, *each, end], counts, line, where="post", label=label)
    axes.set(xscale="log", xlim=(start, end), ylim=(0, total * 1.04))
    axes.set(xlabel="seconds, of the slowest shuffle", ylabel=f"tasks solved, of {total}")
    axes.locator_params("y", integer=True)
    axes.grid(alpha=0.25)
    axes.legend(fontsize="small")


def plot_against(path: Path, pairs: Sequence[ProgramPair], what: Literal["cost", "time"]) -> None:
    """A point for each task. One that a side does not solve lies on the far edge of that axis."""

    def measure(task: TaskScore) -> float | None:
        if what == "cost":
            return task.cost
        return max(task.seconds, _SHORTEST_TIME) if task.solved else None

    points = [_points(pair, measure) for pair in pairs]
    values = [value for each in points for point in each for value in point if value is not None]
    if not values:
        raise GenplanError(f"{path}: nothing to plot: no task is solved")
    low, high = min(values), max(values)
    logarithmic = low > 0 and (what == "time" or high > 20 * low)
    if logarithmic:
        step = max((high / low) ** 0.06, 1.2)
        start, edge, end = low / step, high * step**1.5, high * step**2.5
    else:
        step = (high - low) * 0.06 or 1
        start, edge, end = low - step, high + step * 1.5, high + step * 2.5
    with _figure(path, 3.8, 3.8) as figure:
        axes = figure.add_subplot()
        guide: dict[str, Any] = {"color": "grey", "linewidth": 0.7, "zorder": 0}
        axes.plot([start, end], [start, end], **guide)
        if any(None in point for each in points for point in each):
            axes.plot([start, edge, edge], [edge, edge, start], ":", label="unsolved", **guide)
        by_domain = len({pair.new.domain for pair in pairs}) == len(pairs)
        for pair, each, marker in zip(pairs, points, cycle(_MARKERS)):
            placed = [[edge if value is None else value for value in point] for point in each]
            x, y = ([point[side] for point in placed] for side in (0, 1))
            label = _text(pair.heading[0] if by_domain else " ".join(pair.heading))
            axes.plot(x, y, marker, markersize=4, fillstyle="none", label=label)
        scale, unit = "log" if logarithmic else "linear", "cost" if what == "cost" else "seconds"
        axes.set(xscale=scale, yscale=scale, xlim=(start, end), ylim=(start, end), aspect="equal")
        old, new = _side_names(pairs)
        axes.set(xlabel=f"{unit}: {old}", ylabel=f"{unit}: {new}")
        axes.legend(fontsize="small", loc="upper left", bbox_to_anchor=(1.02, 1), borderaxespad=0)


def _points(
    pair: ProgramPair, measure: Callable[[TaskScore], float | None]
) -> list[tuple[float | None, float | None]]:
    return [
        (measure(old), measure(new))
        for old, new in pair.tasks
        if new.kind is not Kind.RESTARTED
        and all(measure(task) is not None or not task.solved for task in (old, new))
    ]


def _side_names(pairs: Sequence[ProgramPair]) -> tuple[str, str]:
    (old, new), *others = {(pair.old.short_name, pair.new.short_name) for pair in pairs}
    return ("old", "new") if others or old == new else (_text(old), _text(new))


def _text(name: str) -> str:
    """matplotlib reads a formula between dollars, and hides a label that starts with `_`."""
    text = one_line(name, 60).replace("$", r"\$")
    return f" {text}" if text.startswith("_") else text


@contextmanager
def _figure(path: Path, width: float, height: float) -> Iterator["Figure"]:
    suffix = path.suffix.lower()
    if suffix not in _METADATA:
        raise GenplanError(f"{path}: the name of a plot must end in .svg, .pdf or .png")
    if not find_spec("matplotlib"):
        raise GenplanError(f"{path}: plots need matplotlib: pip install 'pytest-genplan[plots]'")
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A letter that the font lacks is a box.
        figure = Figure((width, height))
        yield figure
        if len(figure.axes) > 1:
            figure.set_layout_engine("constrained")
        content = io.BytesIO()
        figure.savefig(content, format=suffix[1:], metadata=_METADATA[suffix])
    write_bytes(path, content.getvalue())
