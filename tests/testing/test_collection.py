import sys

import pytest

from tests.domains.lamps import write_lamps
from tests.testing.project import FAILS_FROM_3, FAILS_ON_4, collected

BROKEN = "this is not Python"
OWN = "def test_own(): pass"


def test_one_case_for_each_program_task_and_shuffle_in_the_order_of_the_tasks(project):
    project.write(name="other.py")
    ids = collected(project.run("--co", "-q", "--genplan-program=other.py"))
    assert ids == [
        f"{program}::lamps::p{n}[shuffle{shuffle}]"
        for n in range(1, 5)
        for program in ("prog.py", "other.py")
        for shuffle in range(2)
    ]


def test_an_idle_plugin_imports_only_its_settings(project):
    project.pytester.makepyfile(
        test_idle="""
        import sys

        def test_modules():
            ours = {name.partition(".")[2] for name in sys.modules if "genplan" in name}
            assert ours == {"", "errors", "plugin", "settings"}
        """
    )
    project.pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize("arguments", [(), ("-o", "testpaths=tests")])
def test_the_projects_own_tests_are_not_collected(project, arguments):
    project.pytester.makepyfile(**{"tests/test_broken": BROKEN, "test_own": OWN})
    result = project.run("--co", "-q", *arguments)
    assert (result.ret, len(collected(result))) == (0, 8)


def test_own_tests_run_when_they_are_named(project):
    project.pytester.makepyfile(test_own=OWN)
    project.run("test_own.py").assert_outcomes(passed=9)


def test_a_domain_in_the_ini_file_leaves_own_tests_to_themselves(project):
    project.pytester.makeini("[pytest]\ngenplan_domain = lamps\ngenplan_program = prog.py")
    project.pytester.makepyfile(test_own=OWN)
    assert collected(project.pytest("--co", "-q", "test_own.py")) == ["test_own.py::test_own"]
    assert len(collected(project.pytest("--co", "-q"))) == 17


@pytest.mark.parametrize(
    ("ini", "arguments"),
    [
        ("genplan_domain = lamps", ()),
        ("genplan_domain = lamps", (".",)),
        ("genplan_domain = lamps", ("--genplan-update",)),
        ("genplan_domain = lamps\ntestpaths = tests", ("-n2",)),
        ("addopts = --genplan-domain=lamps", ()),
        ("", (".", "--genplan-domain=lamps")),
        ("", ("tests", "--genplan-domain=lamps")),
        ("", ("tests", "--genplan-domain=lamps", "--genplan-program=tests")),
    ],
)
def test_a_failing_test_of_the_users_own_is_never_dropped(project, ini, arguments):
    project.write(name="tests/prog.py")
    project.pytester.makeini(f"[pytest]\ngenplan_program = tests/prog.py\n{ini}")
    project.pytester.makepyfile(**{"tests/test_own": "def test_own(): assert False"})
    project.pytest(*arguments).assert_outcomes(passed=16, failed=1)


def test_a_unittest_file_with_a_helper_named_like_an_entry_point_is_no_program(project):
    project.pytester.makepyfile(
        test_own="""
        import unittest
        def get_plan(): return []
        class Planning(unittest.TestCase):
            def test_own(self): assert get_plan()
        """
    )
    project.run(".").assert_outcomes(passed=8, failed=1)


def test_an_own_test_beside_the_stored_programs_is_collected(project):
    project.store().with_name("test_own.py").write_text("def test_own(): assert False")
    project.run(".", program=None).assert_outcomes(passed=8, failed=1)


def test_among_own_tests_no_program_is_imported(project):
    paths = [project.write(name="test_prog.py"), project.write(name="other.py"), project.store()]
    for path in paths:
        path.write_text(f"import sys; sys.imported_the_program = True\n{path.read_text()}")
    project.run(".", "--doctest-modules", program="test_prog.py").assert_outcomes(passed=8)
    assert not hasattr(sys, "imported_the_program")


@pytest.mark.parametrize("argument", ["test_prog.py", "test_prog.py::lamps::p1[shuffle0]"])
def test_a_program_is_never_imported(project, argument):
    path = project.write(name="test_prog.py")
    path.write_text(f"import sys; sys.imported_the_program = True\n{path.read_text()}")
    assert project.run("--doctest-modules", argument, program=path).ret == 0
    assert not hasattr(sys, "imported_the_program")


def test_collecting_reads_no_task_and_writes_no_report(project):
    (project.lamps / "p2.pddl").write_text("(((")
    result = project.run("--co", "-q")
    assert (result.ret, len(collected(result))) == (0, 8)
    assert not (project.path / "out.json").exists()


@pytest.mark.parametrize(
    ("argument", "count"),
    [
        ("prog.py", 8),
        ("prog.py::lamps", 8),
        ("prog.py::lamps::p2", 2),
        ("./prog.py::lamps::p2[shuffle1]", 1),
        ("prog.py::p2[shuffle1]", 1),
        ("more", 16),
    ],
)
def test_an_argument_picks_its_cases(project, argument, count):
    project.write(name="more/a.py")
    project.write(name="more/b.py")
    result = project.run("--co", "-q", "--genplan-program=more", argument)
    assert len(collected(result)) == count


@pytest.mark.parametrize(
    ("argument", "message"),
    [("prog.py::lamps::p9[shuffle0]", "no such case"), ("x.py::p1[shuffle0]", "no such program")],
)
def test_an_id_that_picks_nothing_is_bad_usage(project, argument, message):
    result = project.run(argument)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()


def test_ids_of_outside_programs_are_distinct_and_paste_back(project, tmp_path):
    for folder in "ab":
        project.write(name=tmp_path / folder / "prog.py")
    ids = collected(project.run("--co", "-q", program=tmp_path))
    assert len(set(ids)) == 16
    project.run(ids[-1], program=tmp_path).assert_outcomes(passed=1)
    assert [(case.program, case.task) for case in project.report.cases] == [
        (str(tmp_path / "b/prog.py"), "p4")
    ]


def test_one_program_on_many_domains_has_distinct_ids(project):
    for name in ("one", "two"):
        write_lamps(project.path / "many" / name, {"p1.pddl": 1})
    assert len(set(collected(project.run("--co", "-q", domain="many")))) == 4
    project.run("prog.py::two::p1[shuffle1]", domain="many").assert_outcomes(passed=1)
    assert project.report.cases[0].domain == "two"


def test_k_x_and_lf_cut_a_run_down_and_mark_it_partial(project):
    project.write(FAILS_FROM_3)
    project.run().assert_outcomes(passed=4, failed=4)
    whole = project.report
    assert not whole.partial
    project.run("--lf").assert_outcomes(failed=4, deselected=4)
    assert (project.report.partial, project.report.seed) == (True, whole.seed)
    project.run("-x").assert_outcomes(passed=4, failed=1)
    assert project.report.partial
    result = project.run("-k", "p1 or (p2 and shuffle0)")
    result.stdout.fnmatch_lines(["*coverage of a partial run*", "partial: 3 of 8 cases ran"])
    assert project.coverage == (1, 2)


@pytest.mark.parametrize("plugin", ["randomly", "timeout", "xdist", "cacheprovider"])
def test_other_plugins_can_be_switched_off(project, plugin):
    project.write(FAILS_ON_4)
    result = project.run("-p", f"no:{plugin}", "--strict-markers", "-W", "error")
    result.assert_outcomes(passed=6, failed=2)


def test_tasks_replace_the_domains_own(project):
    project.run("--genplan-tasks=lamps/p3.pddl").assert_outcomes(passed=2)
    assert set(project.outcomes) == {("p3", 0), ("p3", 1)}


def test_stored_programs_are_the_default_and_can_be_narrowed(project):
    project.store(run=1)
    project.store(FAILS_FROM_3, run=2)
    project.store(configuration="silver").write_text("generate_solution = lambda *inputs: []")
    project.run(program=None).stdout.re_match_lines(
        [
            r"lamps +m/f3-6-run2.py +2/4 +50.0%",
            r"lamps +m/silver-run1.py \(edited\) +0/4 +0.0%",
            r"lamps +m +f3-6 +2 +75.0% +100.0%",
        ]
    )
    result = project.run("--co", "-q", "--genplan-config=f3-6", "--genplan-runs=1", program=None)
    assert {line.split("::")[0] for line in collected(result)} == {
        "synthesized/lamps/m/f3-6-run1.py"
    }


def test_without_a_program_the_error_says_how_to_get_one(project):
    result = project.run(program=None)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*no program for lamps", "*--genplan-model=NAME*"])
    assert "--genplan-replay" not in result.stderr.str()
    (project.path / "synthesized/lamps/m/recordings").mkdir(parents=True)
    assert "--genplan-replay" in project.run(program=None).stderr.str()


def test_a_folder_of_domains_leaves_out_those_without_a_program(project):
    project.store()
    write_lamps(project.path / "other", {"p1.pddl": 1})
    result = project.run("--co", domain=".", program=None)
    result.stdout.fnmatch_lines(["*left out, for want of a program: other", "*8 tests collected*"])


def test_pytest_does_not_rewrite_the_packages_modules(project):
    project.pytester.makepyfile(
        test_loader="""
        import pytest

        def test_loader():
            pytest.register_assert_rewrite("pytest_genplan.files")  # As for an installed wheel.
            from pytest_genplan import files

            assert type(files.__loader__).__name__ == "SourceFileLoader"
        """
    )
    project.pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize("argument", ["other.py", "other.py::lamps::p1"])
def test_a_program_named_like_a_test_file_is_refused_and_not_imported(project, argument):
    path = project.write(name="other.py")
    path.write_text(f"open('imported', 'w').close()\n{path.read_text()}")
    result = project.run(argument)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "add --genplan-program=PATH" in result.stderr.str()
    assert not (project.path / "imported").exists()


def test_a_test_file_may_hold_a_program(project):
    path = project.write(name="checks.py")
    path.write_text(f"{path.read_text()}{OWN}")
    project.run("checks.py").assert_outcomes(passed=9)


def test_an_id_that_verbose_output_shows_can_be_pasted_back(project):
    line = next(line for line in project.run("-v").outlines if " PASSED" in line)

    assert ".py::" in line
    project.run(line.partition(" PASSED")[0]).assert_outcomes(passed=1)
