import pytest

from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps
from tests.evaluation.processes import linux_only


@pytest.fixture(scope="module")
def tight():
    with Evaluator(Validator(), Limits(memory_mib=128)) as evaluator:
        yield evaluator


def test_every_bad_program_is_listed():
    assert {path.stem for path in lamps.BAD.glob("*.py")} == set(lamps.BAD_PROGRAMS)


@linux_only
@pytest.mark.parametrize("name", lamps.BAD_PROGRAMS)
def test_a_bad_program_gets_its_outcome_and_the_run_goes_on(tight, name):
    outcome, words = lamps.BAD_PROGRAMS[name]
    program, task = Program.read(lamps.BAD / f"{name}.py"), lamps.task()
    (result,) = tight.run(program, task, [0], seconds=0.3 if outcome == "timeout" else None)
    assert result.outcome == outcome
    assert words in explain(result, task.name, program)
    assert "/" not in result.fault.describe()
    assert len(result.output) <= 2**16
    assert lamps.stored_and_read(result) == result
    assert tight.run(lamps.program(lamps.SOLUTION), task, [0])[0].solved


@pytest.mark.parametrize(
    "forged",
    [
        "pickle.dumps(['(switch-on a)', '(switch-on b)'])",
        "b'\\0ended\\0' + struct.pack('d', float('nan')) + b'plan'",
        "b'\\0ended\\0' + struct.pack('d', 0) + b'solved'",
        "b'\\0ended\\0' + struct.pack('d', 0) + b'raised'",
    ],
)
def test_a_forged_report_is_a_crash(run, forged):
    result = run(f"os.write(3, {forged})\nos._exit(0)", "import os, pickle, struct\n")
    assert result.outcome == "crash"


def test_a_forged_plan_is_still_judged(run):
    report = "b'\\0ended\\0' + struct.pack('d', 0) + b'plan\\0(switch-on a)'"
    result = run(f"os.write(3, {report})\nos._exit(0)", "import os, struct\n")
    assert result.outcome == "goal-unmet"


def test_closing_every_descriptor_does_not_stop_the_clock(run):
    result = run("os.closerange(0, 64)\nwhile True: pass", "import os\n", seconds=0.2)
    assert result.outcome == "timeout"


def test_a_timeout_names_the_loops_around_each_call(run):
    helper = "def wait(items):\n    for item in items:\n        time.sleep(60)\n"
    body = """
        for fact in init:
            pass
        while goal:
            if init:
                wait(
            init)
    """
    fault = run(body, "import time\n" + helper, seconds=0.3).fault
    assert [(frame.line, frame.function) for frame in fault.frames] == [
        (10, "generate_solution"),
        (4, "wait"),
    ]
    assert [loop.line for loop in fault.loops] == [8, 3]


@pytest.mark.parametrize(
    "body", ["from collections import nothing", "raise ValueError(object())", "goal.append(1)"]
)
def test_messages_hold_nothing_of_this_machine(run, body):
    assert run(body).fault.message in (
        "cannot import name 'nothing' from 'collections'",
        "<object object>",
        "'set' object has no attribute 'append'",
    )


@pytest.mark.parametrize("source", ["x = 1\0", "x = " + "(" * 10_000, "x = " + "-" * 100_000 + "1"])
def test_source_that_the_compiler_refuses_is_the_programs_fault(evaluator, source):
    (result,) = evaluator.run(Program(source), lamps.task(), [0])
    assert result.outcome == "exception"


@linux_only
def test_a_hog_that_hangs_python_while_it_unwinds_is_out_of_memory():
    # Past 256 instructions, entering a handler needs a new int, for which there is no room.
    padding = "".join(f"    v{number} = len(objects) + {number}\n" for number in range(60))
    source = f"def get_plan(objects, init, goal):\n{padding}    x, n = None, 1000\n"
    source += "    try:\n        while True:\n            n += 1\n            x = (x, n)\n"
    source += "    except KeyError:\n        pass\n"
    with Evaluator(Validator(), Limits(seconds=3, memory_mib=64)) as evaluator:
        (result,) = evaluator.run(Program(source), lamps.task(), [0])
    assert result.outcome == "memory"
