from pytest_genplan.store.programs import find_programs, program_files


def test_what_editors_and_tests_leave_beside_a_stored_program_is_no_program(tmp_path):
    folder = tmp_path / "synthesized/mine/m"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    for name in ("a.py", "._a.py", ".ipynb_checkpoints/a-checkpoint.py", "conftest.py"):
        (folder / name).touch()
    (folder / ".#a.py").symlink_to("the lock of an open editor")

    assert find_programs("mine", tmp_path) == program_files([folder]) == [folder / "a.py"]
