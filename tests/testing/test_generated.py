"""The generated tasks that a report keeps."""

from pytest_genplan.testing import generated
from tests.testing.project import FAILS_FROM_3


def kept(project):
    project.write(FAILS_FROM_3)
    project.run("--genplan-rename", "--genplan-shrink=0")
    return [(case.task, case.shuffle) for case in project.report.cases if case.pddl]


def test_each_is_kept_once_and_no_task_of_a_file(project):
    assert kept(project) == [(f"p{n}+renamed", 0) for n in range(1, 5)]


def test_without_room_only_those_whose_failure_is_told_in_full(project, monkeypatch):
    monkeypatch.setattr(generated, "_ROOM_FOR_FAILED", 0)
    monkeypatch.setattr(generated, "_ROOM_FOR_OTHERS", 9)
    assert kept(project) == [(f"p{n}+renamed", 0) for n in (1, 3, 4)]
