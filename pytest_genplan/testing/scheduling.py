"""Under pytest-xdist, all cases of a task go to one worker, so that it is read once."""

import re
from typing import Any

import pytest
from xdist.scheduler import (
    LoadFileScheduling,
    LoadGroupScheduling,
    LoadScheduling,
    LoadScopeScheduling,
)
from xdist.workermanage import WorkerController

from pytest_genplan.testing.slots import SUFFIX
from pytest_genplan.testing.suite import Brief

_GROUPING = {
    "loadfile": LoadFileScheduling,
    "loadgroup": LoadGroupScheduling,
    "loadscope": LoadScopeScheduling,
}
_TASK = re.compile(rf".*?::(.*?)(?:{SUFFIX})?(?:\[shuffle\d+\])?")


def make_scheduler(config: pytest.Config, log: Any, brief: Brief) -> Any:
    """The user's own tests are dealt out as `--dist` says. None leaves all to xdist."""
    mode = config.getvalue("dist")
    if mode == "load" or (mode != "each" and not brief.arguments.own_tests):
        return _TaskScheduling(config, log)
    if mode not in _GROUPING:
        return None
    ours = tuple(f"{subject.nodeid(brief.root)}::" for subject in brief.subjects)
    scheduler = _GROUPING[mode](config, log)
    theirs = scheduler._split_scope
    scheduler._split_scope = lambda id: _task(id) if id.startswith(ours) else theirs(id)
    return scheduler


def _task(nodeid: str) -> str:
    return match[1] if (match := _TASK.fullmatch(nodeid)) else nodeid


class _TaskScheduling(LoadScheduling):  # type: ignore[misc]
    """xdist's default, with each chunk extended to the end of its last task.

    Its own grouping does not serve: `loadgroup` appends the group to every id, and takes time
    that grows with the square of their number.
    """

    def _send_tests(self, node: WorkerController, num: int) -> None:
        def task(position: int) -> str:
            return _task(self.collection[self.pending[position]])

        while 0 < num < len(self.pending) and task(num) == task(num - 1):
            num += 1
        super()._send_tests(node, num)
