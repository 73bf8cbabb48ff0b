"""Generated tasks are in no file, so the report keeps them, as far as there is room."""

from dataclasses import replace

from pytest_genplan.domains.folders import format_standalone
from pytest_genplan.reporting.report import CaseRecord
from pytest_genplan.testing.slots import Slot
from pytest_genplan.wording import harmless

# In objects and facts, of about 20 characters each.
_LARGEST = 10_000
_ROOM_FOR_FAILED = 50_000
_ROOM_FOR_OTHERS = 10_000


class TaskKeeper:
    """Keeps one program's tasks. One whose failure is explained in full may exceed the room."""

    def __init__(self) -> None:
        self._room = {True: _ROOM_FOR_FAILED, False: _ROOM_FOR_OTHERS}
        self._latest = ""

    def with_task(self, case: CaseRecord, slot: Slot) -> CaseRecord:
        exists = slot.readable and not case.left_out
        if not (case.kind.is_generated and exists) or case.task == self._latest:
            return case
        if case.size > (_LARGEST if case.text else min(_LARGEST, self._room[case.failed])):
            return case
        self._room[case.failed] -= case.size
        self._latest = case.task
        return replace(case, pddl=harmless(format_standalone(slot.load())))
