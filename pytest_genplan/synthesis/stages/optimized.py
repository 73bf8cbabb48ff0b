"""Beyond the paper: show the model where plans are dear and time grows, and ask for better.

A round takes two requests: for a better strategy, and for its program. That is kept if it solves
all that the best version solves, in every batch so far and a fresh one; is not too slow on any
measured task; and is cheaper in mean quality, or as cheap and twice as fast.
"""

from dataclasses import dataclass, field

from pytest_genplan.language.model import Task
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.judge import Version
from pytest_genplan.synthesis.prompting.excerpts import MOST_FACTS
from pytest_genplan.synthesis.prompting.extraction import extract_pseudocode
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.assessment import Assessment, Timing
from pytest_genplan.synthesis.stages.batches import Batches
from pytest_genplan.synthesis.stages.measuring import Measurement, Meter
from pytest_genplan.synthesis.stages.references import MeasuredTasks

_REVISIONS = 2
_FAILURES_SHOWN = 2
_LEAST_GAIN, _SMALL_GAIN = 0.0005, 0.005  # In mean quality.
_PATIENCE = 2  # Rounds in a row that keep nothing.


@dataclass(frozen=True)
class Refusal:
    """Why a version is not kept. The template has the wording for the model."""

    kind: str  # "wrong", "slow" or "no-gain".
    summary: str
    failures: list[Feedback] = field(default_factory=list)
    size: int = 0  # Of the task, if it is too large to show.
    fault: str = ""
    seconds: float = 0
    allowed: float = 0
    timing: Timing | None = None
    promising: bool = True


def optimize(run: Run, start: Version, batches: Batches) -> tuple[Version, Score, tuple[str, ...]]:
    """The best version, its score on all tasks seen, and the digests of the training tasks used."""
    run.stage = "optimized"
    measured = MeasuredTasks(run, batches)
    for lack in measured.references.lacks:
        run.note(lack)
    contest = _Contest(run, start, batches, Meter(run, measured))
    refusals: list[Refusal] = []  # Since the last version that was kept.
    for number in range(1, run.configuration.optimized_rounds + 1):
        assessment = contest.assessment()
        if assessment.leaves_nothing_to_gain:
            run.note("the rounds end: no cheaper plan is known, and time grows slowly")
            break
        if number > 1 and not (refusals or assessment.dearer) and contest.last_gain < _SMALL_GAIN:
            run.note("the rounds end: the last gained little, and no cheaper plan is known")
            break
        run.note(
            f"round {number}, cost: quality {assessment.quality:.3f} against the best known plans, "
            f"dearer on {len(assessment.dearer)} of {len(assessment.comparisons)} tasks"
        )
        refusal = _round(run, contest, assessment, f"round {number}", refusals)
        refusals = [*refusals, refusal] if refusal else []
        if refusal and (len(refusals) >= _PATIENCE or not refusal.promising):
            run.note("the rounds end: they gain no more")
            break
    seen = contest.seen()
    run.note(contest.summary())
    run.note("best version, on all tasks seen", seen)
    return contest.best, seen, measured.references.training


def _round(
    run: Run, contest: "_Contest", assessment: Assessment, title: str, refusals: list[Refusal]
) -> Refusal | None:
    chat, best = run.chat(), contest.best
    analysis = run.ask(
        chat,
        f"{title}, strategy",
        "optimized/open",
        strategy=best.strategy,
        code=best.program.source.rstrip(),
        helpers=best.program.helpers,
        assessment=assessment,
        seen=contest.seen(),
        refusals=refusals,
    )
    strategy = extract_pseudocode(analysis) or best.strategy
    step, answer = title, run.ask(chat, title, "optimized/implement")
    revisions = min(_REVISIONS, run.configuration.code_revisions)
    for revision in range(1, revisions + 2):
        if not (version := run.try_answer(step, answer, strategy, contest.tasks)):
            return Refusal("wrong", "there was no program")
        if not (refusal := contest.challenge(version, step)):
            return None
        run.note(f"{step}: refused, as {refusal.summary}")
        if refusal.kind == "no-gain" or revision > revisions:
            break
        step = f"{title}, revision {revision}"
        answer = run.ask(chat, step, "optimized/revise", refusal=refusal)
    return refusal


class _Contest:
    """The best version so far, and what another must do to take its place."""

    def __init__(self, run: Run, start: Version, batches: Batches, meter: Meter) -> None:
        self.best = start
        self.tasks = [trial.task for trial in start.trials]
        self.last_gain = 0.0
        self._run = run
        self._batches = batches
        self._meter = meter
        self._first = self._measurement = meter.measure(start.program)
        self._measurements = [self._first]
        self._best_batches = batches.opened  # How many batches the best version has run on.

    def assessment(self) -> Assessment:
        return Assessment(self._run.judge, self._meter, self._measurement, self._measurements)

    def seen(self) -> Score:
        numbers = range(1, self._best_batches + 1)
        scores = (self._batches.survey(self.best.program, number).score for number in numbers)
        return sum(scores, self.best.score)

    def summary(self) -> str:
        if self._measurement is self._first:
            return "nothing was gained in cost or time, so the program stays as it was"
        return f"in all, {_change(self._measurement, self._first)}"

    def challenge(self, version: Version, title: str) -> Refusal | None:
        """Keep the version, or say why not. The cheap checks come first."""
        if refusal := self._lost_example(version):
            return refusal
        new, old = self._meter.measure(version.program, self._measurement), self._measurement
        self._measurements.append(new)
        if refusal := self._lost_measured_task(version, new):
            return refusal
        gain = new.gain_over(old)
        if gain < _LEAST_GAIN and not (gain >= 0 and self._meter.is_much_faster(new, old)):
            summary = f"it gains nothing: {_change(new, old)}"
            return Refusal("no-gain", summary, promising=new.is_cheaper_somewhere(old))
        for batch in range(1, self._batches.opened + 2):
            if refusal := self._lost_in_batch(version, batch):
                return refusal
        self.last_gain = gain
        faster = "it is much faster; " if gain < _LEAST_GAIN else ""
        self._run.note(f"{title}: kept, as {faster}{_change(new, old)}")
        self.best, self._measurement, self._best_batches = version, new, self._batches.opened
        return None

    def _lost_example(self, version: Version) -> Refusal | None:
        if not version.failures:
            return None
        best = self._run.judge.version(self.best.program, "", self.tasks)
        lost = [trial for trial in version.failures if best.trials[trial.number - 1].result.solved]
        if not lost:
            return None
        lost.sort(key=lambda trial: trial.task.size)
        failures = [Feedback(trial) for trial in lost[:_FAILURES_SHOWN]]
        return Refusal("wrong", "it fails on a task that was solved", failures)

    def _lost_measured_task(self, version: Version, new: Measurement) -> Refusal | None:
        allowed = self._meter.allowed_seconds(self._measurement)
        for place, (measure, most) in enumerate(zip(new.measures, allowed, strict=True)):
            size = self._meter.references[place].size
            if most is not None and measure.fault:
                task = self._meter.task(place) if size <= MOST_FACTS else None
                summary = f"it fails on a task of {size:,} objects and facts that was solved"
                failures = self._failures(version, [task] if task else [])
                return Refusal("wrong", summary, failures, size, measure.fault)
            if most is not None and measure.seconds > most:
                return Refusal(
                    "slow",
                    f"it takes {measure.seconds:g} s on a task of {size:,} objects and facts, "
                    f"where {most:g} s are allowed",
                    timing=Timing(self._meter, new),
                )
        return None

    def _lost_in_batch(self, version: Version, batch: int) -> Refusal | None:
        if not (lost := self._batches.lost(version.program, self.best.program, batch)):
            return None
        found = self._batches.counterexamples(version.program, batch, self.tasks, among=lost)
        summary = "it fails on a new task that the program before it solves"
        return Refusal("wrong", summary, self._failures(version, found))

    def _failures(self, version: Version, found: list[Task]) -> list[Feedback]:
        """Feedback on the `found` tasks. They join those that later versions are run on first."""
        self.tasks = list({task.digest: task for task in [*self.tasks, *found]}.values())
        digests = {task.digest for task in found}
        failures = self._run.judge.version(version.program, "", self.tasks).failures
        return [Feedback(t) for t in failures if t.task.digest in digests][:_FAILURES_SHOWN]


def _change(new: Measurement, old: Measurement) -> str:
    pairs = list(zip(new.measures, old.measures, strict=True))
    both = [(a.cost, b.cost) for a, b in pairs if a.cost is not None and b.cost is not None]
    more = sum(a.cost is not None and bool(b.fault) for a, b in pairs)
    return (
        f"its plans for {len(both)} tasks cost {sum(a for a, _ in both):,.10g} in place of "
        f"{sum(b for _, b in both):,.10g}" + (f", and it solves {more} more" if more else "")
    )
