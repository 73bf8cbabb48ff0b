"""The seed of a run. A case that failed is the same case again only under the same seed."""

from collections.abc import Collection, Iterator, Sequence

import pytest

from pytest_genplan.reporting.report import Remark
from pytest_genplan.settings import Settings
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief, Suite
from pytest_genplan.wording import counted, listed

_SEEDS = "genplan/seeds"  # A cache key: each subject's last failing seed, the most recent last.


def choose(config: pytest.Config, settings: Settings, subjects: Sequence[Subject]) -> int:
    if settings.seed is not None:
        return settings.seed
    seed = config.getoption("randomly_seed", None)
    fixed = settings.update or settings.shard or any(subject.known for subject in subjects)
    is_typed = getattr(config.known_args_namespace, "randomly_seed", "default") != "default"
    if settings.update and not config.getoption("lf", False):
        return 0  # Or --ff in addopts would store all results under the last failure's seed.
    if (fixed or not is_typed) and (failures := _to_repeat(config, subjects)):
        return list(failures.values())[-1]
    return seed if isinstance(seed, int) and not fixed else 0


def remember(config: pytest.Config, brief: Brief, failed: Collection[str]) -> None:
    if failed and hasattr(config, "cache"):
        now = {nodeid.rpartition("::")[0]: brief.seed for nodeid in failed}
        older = {key: seed for key, seed in config.cache.get(_SEEDS, {}).items() if key not in now}
        config.cache.set(_SEEDS, older | now)


def not_repeated(config: pytest.Config, suite: Suite) -> Iterator[Remark]:
    """The last failures that this run was asked to repeat, and cannot."""
    brief = suite.brief
    if failures := _to_repeat(config, brief.subjects):
        ids = {f"{s.nodeid(brief.root)}::{n}" for s in brief.subjects for *_, n in suite.cases(s)}
        lost = [key for key, seed in failures.items() if key not in ids or seed != brief.seed]
        if lost:
            yield Remark(
                f"{counted(len(lost), 'case')} that failed last time, under another seed or other "
                f"--genplan options, cannot be repeated by this run: {listed(lost, 3)}"
            )


def _to_repeat(config: pytest.Config, subjects: Sequence[Subject]) -> dict[str, int]:
    """The seed of each failed case that --lf, --ff or --sw goes back to."""
    if not any(config.getoption(name, False) for name in ("lf", "failedfirst", "stepwise")):
        return {}
    ours = {subject.nodeid(config.rootpath) for subject in subjects}
    failed = config.cache.get("cache/lastfailed", {})
    return {
        nodeid: seed
        for key, seed in config.cache.get(_SEEDS, {}).items()
        if key in ours
        for nodeid in failed
        if nodeid.startswith(f"{key}::")
    }
