"""Public benchmarks, as their authors lay them out."""

import pytest

from pytest_genplan.domains.catalog import find_domain, find_domains
from tests.testing.project import Project

# For each archive: its domains, their evaluation tasks, and their other tasks.
ARCHIVES = {
    "competitions": (10, 560, 0),
    "ipc2023-learning": (10, 900, 1097),
    "ipc2023-numeric": (20, 400, 0),
    "moose": (4, 360, 54),
}
each_archive = pytest.mark.parametrize("archive", ARCHIVES)


@each_archive
def test_no_task_is_lost_or_invented(outside_benchmarks, tmp_path, archive):
    top, notes = outside_benchmarks / archive, []
    folders = find_domains([str(top)], tmp_path, notes.append)
    evaluation = [source.path for folder in folders for source in folder.evaluation]
    other = [source.path for folder in folders for source in folder.other]
    assert (len(folders), len(evaluation), len(other)) == ARCHIVES[archive]
    tasks = [file for file in top.rglob("*.pddl") if "domain" not in file.name]
    assert sorted(evaluation + other) == sorted(tasks)
    assert ["solutions" in note for note in notes] == [True] * (archive == "ipc2023-learning")


@each_archive
def test_the_empty_plan_gets_a_verdict_in_every_folder(outside_benchmarks, pytester, archive):
    top, project = outside_benchmarks / archive, Project(pytester)
    (project.path / "empty.py").write_text("def generate_solution(objects, init, goal): return []")
    ids = [
        f"empty.py::{folder.name}::{min(folder.evaluation, key=size_of_file).name}"
        for folder in find_domains([str(top)], project.path)
    ]
    project.run(*ids, "--genplan-shuffles=1", program="empty.py", domain=top)
    assert len(project.report.cases) == ARCHIVES[archive][0]
    assert {case.outcome for case in project.report.cases} <= {"goal-unmet", "solved"}


def size_of_file(source):
    return source.path.stat().st_size


def test_floortiles_debugging_tasks_do_not_all_have_one_robot(outside_benchmarks, tmp_path):
    folder = find_domain(str(outside_benchmarks / "ipc2023-learning/floortile"), tmp_path)
    tasks = [source.load() for source in folder.debugging]
    assert {len(task.objects_of(("robot",))) for task in tasks} == {1, 2}
    assert all("training" in source.path.parts for source in folder.debugging)
