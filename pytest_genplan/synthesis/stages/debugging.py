"""The loop that every configuration debugs with: pick a failure, revise, run again."""

from collections.abc import Callable, Iterable

from pytest_genplan.synthesis.judge import Trial, Version

# Given the version, the failure to mend and the revision's number. None: the model gave no code.
Revise = Callable[[Version, Trial, int], Version | None]


def debug(first: Version, revise: Revise, revisions: int) -> list[Version]:
    """All versions, up to the first that solves every task."""
    versions = [first]
    focus = None
    for revision in range(1, revisions + 1):
        if not versions[-1].failures:
            break
        focus = _next_focus(versions[-1].failures, focus)
        if revised := revise(versions[-1], focus, revision):
            versions.append(revised)
    return versions


def most_solving(versions: Iterable[Version]) -> Version | None:
    """A tie goes to the later version."""
    return max(reversed(list(versions)), key=lambda version: version.score.solved, default=None)


def _next_focus(failures: list[Trial], last: Trial | None) -> Trial:
    """The same task while it still fails; else one that gave no plan, if there is one."""
    stay = last.number if last else None
    return min(failures, key=lambda trial: (trial.number != stay, trial.result.plan is not None))
