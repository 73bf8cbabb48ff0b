"""Under pytest-xdist, all cases of a task go to one worker, so that it is read once."""

import re

from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController

from pytest_genplan.testing.slots import RENAMED_SUFFIX

_TASK = re.compile(rf".*?::(.*?)(?:{re.escape(RENAMED_SUFFIX)})?(?:\[shuffle\d+\])?")


class TaskScheduling(LoadScheduling):  # type: ignore[misc]
    """xdist's default, with each chunk extended to the end of its last task.

    Its own grouping does not serve: `loadgroup` appends the group to every id, and takes time
    that grows with the square of their number.
    """

    def _send_tests(self, node: WorkerController, num: int) -> None:
        while 0 < num < len(self.pending) and self._task(num) == self._task(num - 1):
            num += 1
        super()._send_tests(node, num)

    def _task(self, position: int) -> str:
        nodeid: str = self.collection[self.pending[position]]
        return match[1] if (match := _TASK.fullmatch(nodeid)) else nodeid
