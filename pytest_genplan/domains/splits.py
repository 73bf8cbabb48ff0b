"""Which side of a split a task is on, by the names of its folders."""

from collections.abc import Collection, Mapping
from pathlib import Path

TRAINING, TESTING = "training", "testing"
PARTS = {"train": TRAINING, "training": TRAINING, "test": TESTING, "testing": TESTING}
TEST_SUFFIX = "_test"
# These mean the test split only where there is a training split and no other test split.
_HELD_OUT = {"eval", "evaluation", "tests"}


def sides(folders: Collection[Path]) -> dict[Path, str]:
    """The side of each relative folder, or "". The outermost name that tells a side counts."""
    every = {step for folder in folders for step in (folder, *folder.parents)}
    named = {step: PARTS[step.name.lower()] for step in every if step.name.lower() in PARTS}
    named |= dict.fromkeys(every & {Path(f"{step}{TEST_SUFFIX}") for step in every}, TESTING)
    if set(named.values()) == {TRAINING}:
        named |= {step: TESTING for step in every if step.name.lower() in _HELD_OUT}
    return {
        folder: next(filter(None, map(named.get, (*reversed(folder.parents), folder))), "")
        for folder in folders
    }


def in_test_split(subfolders: Mapping[Path, str]) -> list[Path]:
    """Of tasks with their subfolders, those on the testing side."""
    side = sides(set(map(Path, subfolders.values())))
    return [task for task, folder in subfolders.items() if side[Path(folder)] == TESTING]
