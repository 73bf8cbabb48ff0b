"""The project's own configurations and templates get the variables that they were written for."""

import re
from pathlib import Path

from tests.chat_server import ChatServer
from tests.first_release import scripted
from tests.first_release.scripted import CORRECT, PACK_ALL, PACK_LOOSE, RING_FIRST, Scripted, last


def prompts(user, model, config, timeout=45, memory=4096):
    """All that a fresh run asks, as one text, and the program that it gives."""
    with ChatServer(model) as server:
        run = {"model": "new", "base_url": server.url, "config": config, "runs": 1}
        assert user.genplan("synthesize", "post", timeout=timeout, memory=memory, **run).status == 0
    asked = "\n".join(map(last, server.requests)) + "\n"
    return asked, Path(f"synthesized/post/new/{config}-run1.py").read_text()


def lacking(asked, *lines):
    return [line for line in lines if f"{line}\n" not in asked]


def test_a_guided_run_fills_the_templates_of_every_stage(user):
    asked, program = prompts(user, scripted.learner(), "careful")
    assert program == CORRECT
    assert RING_FIRST in Path("synthesized/post/new/careful-run1.strategy.md").read_text()
    assert not lacking(
        asked,
        "ASK domain\n(define (domain post)",
        "typed: True",
        "constants: office",
        "actions: (pack ?p - parcel); (ring ?h - house); (give ?p - parcel ?h - house)",
        "step by step: True",
        "ASK task\ndomain: Parcels go to houses.\n(define (problem debug-1)",
        "example: At first (addressed p0 h0) (loose p0)",
        f"task: At first (addressed p0 h0) (loose p0)\nstrategy: {PACK_ALL}",
        "ASK reflect-strategy\ntask 2: unmet-precondition, order-dependent: False",
        "step 1: (pack p0) after 0 left out",
        "step 1, (pack p0), needs now: (LOOSE P0)",
        "ASK revise-strategy",
        "function: generate_solution",
        f"pseudocode: {PACK_LOOSE}",
        "plan: (pack p0) (give p0 h0)",
        "House style: one ```python block, and no comments.",
        "solved task 1: ('delivered', 'p0'), ('not', ('loose', 'p0'))",
        "raised KeyError: 'van'",
        'frame 2 in generate_solution: return {}["van"]',
        f"ASK diagnose\nstrategy: {PACK_LOOSE}\n{scripted.NEVER_RINGS}setbacks: 0",
        "needs now: (NOT (SHUT H0))",
        "ASK rethink",
        "ASK implement",
        f"strategy: {RING_FIRST}\nrate: none\nkinds: unmet-precondition",
    )
    assert re.search(r"^objects: .*\('office', 'house'\)", asked, re.MULTILINE)
    assert re.search(r"^types: .*parcel - object", asked, re.MULTILINE)
    assert re.search(r"^predicates: .*\(shut \?h - house\)", asked, re.MULTILINE)
    assert re.search(r"^init: .*\('packed', 'p0'\).* and 0 more$", asked, re.MULTILINE)
    assert re.search(r"^rate: (\d+) of (\d+), or \1/\2$", asked, re.MULTILINE)
    # Once from our template, and once from the bundled one that includes it by its kind.
    assert asked.count("raised KeyError: 'van'") == 2


def test_every_kind_of_fault_reaches_its_template(user):
    asked, program = prompts(user, scripted.blunderer(), "blunt", timeout=1, memory=512)
    assert program == scripted.NEVER_RINGS
    assert re.findall(r"^kind: (.*)", asked, re.MULTILINE) == list(scripted.FAULTS)
    assert not lacking(
        asked,
        "ASK together\n(define (problem debug-1)",
        "[snip]",
        "again, cut off: True",
        "prose: Pack what is loose, and hand it over.",
        "plan: none",
        "solved: 0",
        "step 1 is (throw p0), or throw+p0; known: give pack ring",
        "(pack ?p - parcel) takes 1",
        "no object p9 for (pack p9)",
        "h0 is a house, but ?p is a parcel",
        "needs now: (PACKED P0)\nneeds always: addressed p0 office",
        "missing: (DELIVERED P0)\nforbidden: not (loose p0)",
        "crashed: exit status 7, code 7",
        "over 512 MiB at: return bytes(2**40)",
        'over 1 s in generate_solution, loop: while ("p1", "parcel") not in objects:',
    )
    assert re.search(r"^bad output \(not a list\): .*None", asked, re.MULTILINE)


def test_a_single_chat_fills_its_templates(user):
    asked, program = prompts(user, Scripted([scripted.IDLE, CORRECT]), "chatty")
    assert program.endswith(CORRECT)
    assert not lacking(
        asked,
        "ASK together\n(define (problem debug-1)",
        "function: get_plan",
        "ASK revise\n(define (problem debug-1)",
        "left out: 0\ndetailed: False",
    )


def test_the_projects_templates_replace_the_bundled_ones(user):
    asked, program = prompts(user, scripted.knows_it_all, "no-sd")
    assert program == CORRECT
    assert "Describe this domain to a new colleague." in asked
    assert "House style" in asked
    assert not re.search("^ASK ", asked, re.MULTILINE)
