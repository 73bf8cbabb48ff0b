"""A tiny domain, and what each program in tests/programs/bad does on its task."""

import json
from pathlib import Path
from textwrap import dedent, indent

from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.store.observations import decode_result, encode_result

DOMAIN = """
(define (domain lamps)
  (:predicates (on ?lamp) (off ?lamp))
  (:action switch-on
    :parameters (?lamp)
    :precondition (off ?lamp)
    :effect (and (on ?lamp) (not (off ?lamp)))))
"""
SOLUTION = 'return [f"(switch-on {lamp})" for _, lamp in goal]'

BAD = Path(__file__).parents[1] / "programs" / "bad"
BAD_PROGRAMS = {
    "endless_loop": ("timeout", "line 3, in generate_solution: while goal:"),
    "endless_loop_catching_all": ("timeout", "while True:"),
    "endless_loop_in_c": ("timeout", "line 2, in generate_solution: return sum("),
    "endless_loop_ignoring_signals": ("timeout", "the time limit of"),
    "endless_sleep": ("timeout", "line 5, in generate_solution: time.sleep(3600)"),
    "endless_printing": ("timeout", "still here"),
    "memory_hog": ("memory", "hoard.append"),
    "memory_hog_of_small_things": ("memory", "the memory limit of 128 MiB"),
    "memory_hog_in_a_thread": ("memory", "hoard.append"),
    "runaway_recursion": ("exception", "RecursionError"),
    "sys_exit": ("exception", "SystemExit: 0"),
    "builtin_exit": ("exception", "SystemExit"),
    "os_exit": ("crash", "exit status 0"),
    "segmentation_fault": ("crash", "signal SIGSEGV"),
    "killed": ("crash", "signal SIGKILL"),
    "aborted": ("crash", "line 5, in generate_solution: os.abort()"),
    "keyboard_interrupt": ("exception", "KeyboardInterrupt"),
    "reads_input": ("exception", "EOFError"),
    "syntax_error": ("exception", "line 2, in <module>: break"),
    "missing_function": ("exception", "defines neither generate_solution"),
    "missing_import": ("exception", "No module named 'pytest'"),
    "unprintable_exception": ("exception", "UnprintableError"),
    "returns_none": ("bad-output", "the result is None"),
    "returns_string": ("bad-output", "of type str"),
    "returns_generator": ("bad-output", "of type generator"),
    "returns_nested": ("bad-output", "step 1 is of type list"),
    "returns_too_many_steps": ("bad-output", "10,000,001 steps"),
    "returns_too_much_text": ("bad-output", "larger than the limit of 256 MiB"),
    "empty_action": ("bad-output", "names no action"),
    "empty_brackets": ("bad-output", "names no action"),
    "two_steps_in_one": ("bad-output", "more than one action"),
    "two_steps_split_by_nul": ("bad-output", "step 1"),
    "step_behind_comment": ("bad-output", "holds a comment"),
    "unknown_action": ("invalid-step", "no action polish"),
    "repeated_step": ("invalid-step", "(off a)"),
    "stops_early": ("goal-unmet", "(on b)"),
}


def task_text(lamps="ab"):
    return f"""
    (define (problem dark) (:domain lamps)
      (:objects {" ".join(lamps)})
      (:init {" ".join(f"(off {lamp})" for lamp in lamps)})
      (:goal (and {" ".join(f"(on {lamp})" for lamp in lamps)})))
    """


def task(lamps="ab"):
    return parse_task(task_text(lamps), parse_domain(DOMAIN))


def stored_and_read(result):
    return decode_result(json.loads(json.dumps(encode_result(result))), parse_domain(DOMAIN))


def program(body, before=""):
    """The function's first line is line 2, unless something comes before it."""
    header = "def generate_solution(objects, init, goal):\n"
    return Program(dedent(before) + header + indent(dedent(body).strip("\n"), "    ") + "\n")
