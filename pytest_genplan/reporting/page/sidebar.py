"""The page's list of programs: what each is called there and in links, and its strip of marks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.guard import too_dear
from pytest_genplan.reporting.report import Entry, Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, Standing, TaskScore, smallest_first

_MOST_MARKS = 60


@dataclass(frozen=True)
class Item:
    entry: Entry
    name: str  # In links. It is the same in the next run's report, also on another machine.
    label: str
    model: str  # Only where the report has several.
    percent: str
    regressed: bool
    too_dear: bool
    others_failed: int  # Tasks outside the coverage, which the percentage does not show.
    marks: list[Outcome]
    other_marks: list[Outcome]

    @property
    def link(self) -> str:
        return f"#domain={escaped(self.entry.domain)}&program={escaped(self.name)}"


def escaped(name: str) -> str:
    return quote(name, safe="/+")


def sidebar(report: Report, scores: Sequence[ProgramScore]) -> list[Item]:
    entries = [score.entry for score in scores]
    names = Counter((entry.domain, entry.short_name) for entry in entries)
    several = len({entry.origin.model for entry in entries if entry.origin}) > 1

    def heading(entry: Entry) -> tuple[str, str]:
        return entry.domain, entry.made_by[0] if several else ""

    items = []
    for score in scores:
        entry, percent = score.entry, score.coverage().percent
        tasks = sorted(score.tasks, key=smallest_first)
        others = [task for task in tasks if task.kind is not Kind.EVALUATION]
        item = Item(
            entry,
            name=entry.short_name if names[entry.domain, entry.short_name] == 1 else entry.program,
            label=_label(entry, [other for other in entries if heading(other) == heading(entry)]),
            model=heading(entry)[1],
            percent="" if percent is None else str(percent),
            regressed=bool(score.standing(Standing.REGRESSION)),
            too_dear=bool(too_dear(report, [score])),
            others_failed=sum(t.outcome not in (Outcome.SOLVED, Outcome.SKIPPED) for t in others),
            marks=_marks([task for task in tasks if task.kind is Kind.EVALUATION]),
            other_marks=_marks(others),
        )
        items.append(item)
    return items


def _label(entry: Entry, beside: Sequence[Entry]) -> str:
    """The end of its path, as far as it takes to tell it from those beside it."""
    parts = entry.program.split("/")
    others = [other.program.split("/") for other in beside if other is not entry]
    lengths = (n for n in range(1, len(parts)) if all(o[-n:] != parts[-n:] for o in others))
    return "/".join(parts[-next(lengths, len(parts)) :])


def _marks(tasks: Sequence[TaskScore]) -> list[Outcome]:
    """One mark for each task. Where several share a mark, it shows a failure first."""
    outcomes = [task.outcome for task in tasks]
    step = len(outcomes) // (_MOST_MARKS + 1) + 1
    return [
        min(outcomes[n : n + step], key=lambda o: (o is Outcome.SOLVED, o is Outcome.SKIPPED))
        for n in range(0, len(outcomes), step)
    ]
