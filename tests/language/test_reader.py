import codecs
from dataclasses import replace

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import MAX_FILE_BYTES
from pytest_genplan.language.formulas import Literal
from pytest_genplan.language.goals import expand_goal
from pytest_genplan.language.reader import parse_domain, parse_task, read_domain, read_task
from pytest_genplan.language.syntax import MAX_NESTING
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.validation.validator import Validator

DOMAIN = """\
; café
(define (domain tea)
  (:requirements :strips :typing)
  (:types cup pot)
  (:predicates (hot ?p - pot) (full ?c - cup))
  (:action pour
    :parameters (?p - pot ?c - cup)
    :precondition (hot ?p)
    :effect (full ?c)))
"""
TASK = """\
(define (problem break)
  (:domain tea)
  (:objects mug - cup kettle - pot)
  (:init (hot kettle))
  (:goal (full mug)))
"""
PLAN = [("pour", "kettle", "mug")]


def read(old="", new=""):
    """The task, with one change to whichever of the two texts holds `old`."""
    texts = [DOMAIN, TASK]
    assert not old or sum(old in text for text in texts) == 1
    domain, task = (text.replace(old, new) for text in texts)
    return parse_task(task, parse_domain(domain, "domain"), "task")


SAVED = {
    "upper case": lambda text: text.upper().encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "latin-1": lambda text: text.encode("latin-1"),
    "latin-1 after a mark": lambda text: codecs.BOM_UTF8 + text.encode("latin-1"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no final newline": lambda text: (text + "; the end (").encode(),
    "end mark of DOS": lambda text: text.encode() + b"\x1a",
    "lisp package": lambda text: ('(in-package "PDDL")\n' + text).encode(),
    "domain and task in one file": lambda text: (DOMAIN + TASK).encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them_read_like_clean_ones(tmp_path, save):
    domain, task = tmp_path / "mon thé.pddl", tmp_path / "tâche 1.pddl"
    domain.write_bytes(save(DOMAIN))
    task.write_bytes(save(TASK))
    assert read_task(task, read_domain(domain)) == read()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("?p - pot ?c - cup", "?p -pot ?c -cup"),
        ("?p - pot ?c - cup", "?p -(either pot) ?c - cup"),
        ("(hot ?p)", "(hot?p)"),
        ("(hot ?p)", "(and (and) () (not (not (hot ?p))))"),
        (":strips :typing", ":domain-axioms :fluents :durative-actions :made-up"),
        ("(:types cup pot)", "(:types cup pot cup object) (:types pot - object)"),
        ("(:predicates", "(:predicates (= ?a ?b)"),
        ("kettle - pot", "kettle - pot - cup"),
        ("(hot kettle)", "(hot kettle) (hot kettle) (not (full mug))"),
        ("(hot kettle)", "(and (hot kettle) (= (total-cost) 0))"),
        ("(full mug))", "(full mug)) (:length (:serial 1) (:parallel 1))"),
        ("(full mug))", "(full mug)) (:metric minimize (total-time))"),
        ("(:domain tea)", "(:requirements :strips) (:domain tea)"),
    ],
)
def test_other_spellings_mean_the_same(old, new):
    assert read(old, new) == read()


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("(:domain tea)", "", "task:1:1: the task does not name its domain"),
        ("(:domain tea)", "(:domain cafe)", "task:2:12: this is a task of the domain 'cafe', but"),
        ("(hot kettle)", "(hot kettle) (= (heat) 1)", "task:4:26: the function 'heat' is not"),
        ("mug - cup", "mug mug - cup", "task:3:17: the object 'mug' is declared twice"),
        ("(hot kettle)", "(hot kettle) (hot mug)", "task:4:23: an object in this fact does not"),
        ("(:types cup pot)", "(:types pot)", "domain:5:42: the type 'cup' is not declared"),
        ("cup pot)", "cup pot - pot)", "domain:4:15: the type 'pot' is its own parent"),
        ("cup pot)", "cup pot object - thing)", "domain:4:19: 'object' has a parent"),
        ("(:predicates", "(:predicates (hot)", "domain:5:23: 'hot' is declared twice"),
        ("(hot ?p)", "(hot kettle)", "domain:8:24: 'kettle' is not a constant"),
        ("(hot ?p)", "(exists (?x ?x - pot) (hot ?x))", "domain:8:27: a variable is listed twice"),
        ("(full ?c)))", "(and (full ?c) (= ?p ?c))))", "domain:9:28: no effect can change"),
        ("(full ?c)))", "(and (full ?c) (not (= ?c ?c)))))", "domain:9:28: no effect can change"),
        ("(:action pour", "(:action pour) (:action pour", "domain:6:27: the action 'pour' is"),
    ],
)
def test_a_slip_is_a_warning(old, new, warning):
    task = read(old, new)
    (found,) = task.domain.warnings + task.warnings
    assert found.startswith(warning)
    (verdict,) = Validator().judge(task, [PLAN])
    assert verdict.valid
    assert not verdict.disagreement


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(hot ?p)", "(hot ?p", "domain:8:19: unbalanced brackets: this '(' is never closed"),
        ("(hot ?p)", "(hot ?p))", "domain:8:27: unbalanced brackets: there is one ')' too many"),
        ("(hot kettle))", "(hot kettle)", "task:4:3: unbalanced brackets: this '('"),
        ("(hot kettle))", "(hot kettle)))", "task:4:23: unbalanced brackets: there is one ')'"),
        ("(full mug)))", "(full mug))", "task:1:1: unbalanced brackets: this '('"),
        ("(full mug)))", "(full mug))))", "task:5:22: unbalanced brackets: there is one ')'"),
        ("(full mug)))", "(full mug))) done", "task:5:23: expected '(define ...)', found 'done'"),
        ("(hot ?p)", "(warm ?p)", "domain:8:20: the predicate 'warm' is not declared"),
        ("(hot ?p)", "(hot ?q)", "domain:8:24: the variable '?q' is not declared"),
        ("(hot ?p)", "(hot ?p ?c)", "domain:8:20: the predicate 'hot' takes 1 argument, not 2"),
        ("(hot ?p)", "(hot urn)", "task:3:3: the domain uses the object 'urn', which is not"),
        ("(hot ?p)", "(hot ?p) (hot ?p)", "domain:8:28: expected one of :parameters, "),
        ("(hot ?p)", "(not (hot ?p) (hot ?p))", "domain:8:33: expected the ')' that ends '(not"),
        ("(full ?c)))", "(or (full ?c))))", "domain:9:13: '(or ...)' is not allowed here"),
        ("(hot kettle)", "(hot urn)", "task:4:15: the object 'urn' is not declared"),
        ("(hot kettle)", "(hot)", "task:4:11: the predicate 'hot' takes 1 argument, not 0"),
        ("(hot kettle)", "hot", "task:4:10: expected a fact in brackets, found 'hot'"),
        ("(hot kettle)", "(hot kettle) (not (hot kettle))", "task:4:23: the initial state has"),
        ("(full mug)", "(full jug)", "task:5:16: the object 'jug' is not declared"),
        ("(:goal (full mug))", "", "task:1:1: the task has no (:goal ...)"),
        ("mug - cup", "mug - jug", "task:3:19: the type 'jug' is not declared"),
        ("cup pot)", "cup - pot pot - cup)", "domain:4:11: a cycle of types: 'cup - pot - cup'"),
        (
            "tea)\n  (:objects mug",
            "cafe) (:objects",
            "task:2:12: this is a task of the domain 'caf",
        ),
        ("(hot kettle)", "(hott kettle)", "task:4:11: the predicate 'hott' is not declared"),
        (DOMAIN, TASK, "domain:1:9: this is a task, not a domain; are domain and task swapped?"),
        (TASK, DOMAIN, "task:2:9: this is a domain, not a task; are domain and task swapped?"),
        (TASK, "; nothing\n", "task:1:1: the file is empty"),
        (TASK, TASK + TASK, "task:6:1: a second task"),
        ("(:action", "(:derived (hot ?p) (not (hot ?p))) (:action", "domain:6:3: the rules for"),
        ("(:action", "(:derived (full ?c) (and)) (:action", "domain:9:14: 'full' is a derived"),
        ("(:action", "(:derived (hot ?p) (and)) (:action", "task:4:11: 'hot' is a derived"),
        ("(full ?c)))", "(increase (total-cost) -1)))", "domain:9:36: an action's cost must not"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_gets_its_place_and_cause(old, new, message):
    with pytest.raises(GenplanError) as error:
        read(old, new)
    assert str(error.value).startswith(message)


@pytest.mark.parametrize(
    ("old", "new", "feature"),
    [
        ("(:action", "(:durative-action", "temporal planning"),
        ("(hot kettle)", "(at 10 (hot kettle))", "temporal planning"),
        ("(:action", "(:functions (lid ?p) - cup) (:action", "object fluents"),
        ("(full mug)", "(preference p (full mug))", "preferences"),
        ("(:goal", "(:constraints (always (hot kettle))) (:goal", "trajectory constraints"),
        ("(full ?c)))", "(oneof (full ?c) (and))))", "nondeterministic planning"),
    ],
)
def test_what_is_neither_classical_nor_numeric_is_refused_by_name(old, new, feature):
    with pytest.raises(GenplanError, match=rf":\d+:\d+: .*{feature}.* is not supported"):
        read(old, new)


def test_a_cost_function_without_arguments_needs_no_brackets():
    def domain(fee):
        return parse_domain(
            f"""(define (domain toll) (:functions (total-cost) (fee) (price ?x))
                  (:action pay :effect (increase (total-cost) {fee})))"""
        )

    assert domain("fee") == domain("(fee)")
    task = parse_task("(define (problem p) (:init (= fee 3)) (:goal ()))", domain("fee"))
    assert task.values == {("fee",): 3}
    with pytest.raises(GenplanError, match="expected a number or a function in brackets"):
        domain("price")


def test_files_that_are_no_text_are_refused(tmp_path):
    path = tmp_path / "domain.pddl"
    with pytest.raises(GenplanError, match="cannot be read: No such file"):
        read_domain(path)
    path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with pytest.raises(GenplanError, match="binary file"):
        read_domain(path)
    with path.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(GenplanError, match="larger than the limit of 256 MB"):
        read_domain(path)


@pytest.mark.parametrize("opening", ["(or ", "(exists (?x - pot) ", "(imply (hot ?p) "])
def test_conditions_work_up_to_the_limit_of_nesting(opening):
    def nested(depth):
        return read("(hot ?p)", opening * depth + "(hot ?p)" + ")" * depth)

    task = nested(MAX_NESTING - 3)
    assert parse_domain(format_domain(task.domain)) == task.domain
    assert Validator().judge(task, [PLAN])[0].valid
    assert simulate(replace(task, init=frozenset()), PLAN).valid == ("imply" in opening)
    with pytest.raises(GenplanError, match="nested deeper than the limit of 200"):
        nested(MAX_NESTING - 2)


def test_effects_work_up_to_the_limit_of_nesting():
    depth = MAX_NESTING - 3
    task = read("(full ?c)))", "(when (hot ?p) " * depth + "(full ?c)" + ")" * depth + "))")
    assert parse_domain(format_domain(task.domain)) == task.domain
    assert Validator().judge(task, [PLAN])[0].valid


def test_places_are_right_in_a_file_of_several_megabytes():
    with pytest.raises(GenplanError, match=r"^task:200004:6: the object 'urn'"):
        read("(hot kettle)", "(hot kettle)\n" * 200_000 + "(hot urn)")


def test_the_digest_follows_content_alone():
    task = read("(full mug)", "(and (full mug) (not (hot kettle)))")
    same = """(DEFINE (PROBLEM other) (:domain tea) (:objects kettle - pot mug - cup)
              (:goal (and (not (hot kettle)) (full mug))) (:init (hot kettle) (hot kettle)))"""
    assert parse_task(same, task.domain).digest == task.digest
    changes = [("", ""), ("(hot kettle)", ""), ("mug - cup", "mug jug - cup"), ("- cup k", "k")]
    assert len({task.digest, *(read(*change).digest for change in changes)}) == 5
    assert task.size == 5


def test_the_digest_never_changes_since_expected_results_store_it():
    assert read().digest == "9d7b21c55bf75f2d7fd21eae203d12ba9b82b2c7546d479932df14dbdf760c11"


def test_a_nested_conjunction_is_one_goal():
    task = read("(full mug)", "(and (full mug) (and (not (hot kettle))))")
    assert expand_goal(task) == (Literal(("full", "mug")), Literal(("hot", "kettle"), False))


def test_a_task_is_written_in_one_order():
    task = read("mug - cup", "mug10 mug mug2 - cup")
    task = replace(task, init=task.init | {("full", "mug10"), ("full", "mug2")})
    assert format_task(task) == (
        "(define (problem break)\n"
        "  (:domain tea)\n"
        "  (:objects\n"
        "    kettle - pot\n"
        "    mug mug2 mug10 - cup)\n"
        "  (:init\n"
        "    (full mug2) (full mug10)\n"
        "    (hot kettle))\n"
        "  (:goal (full mug)))\n"
    )
