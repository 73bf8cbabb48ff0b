"""The scripted models that wrote the stored runs, and that the tests ask again."""

import re
import threading
import time

from tests.chat_server import completion, error


def program(*lines):
    return "def generate_solution(objects, init, goal):\n" + "".join(f"    {x}\n" for x in lines)


_RINGS = 'rings = [f"(ring {f[1]})" for f in sorted(init) if f[0] == "shut"]'
_PACKS = 'packs = [f"(pack {f[1]})" for f in sorted(init) if f[0] == "loose"]'
_GIVES = 'gives = [f"(give {f[1]} {f[2]})" for f in sorted(init) if f[0] == "addressed"]'
_ALL = 'packs = packs and [f"(pack {n})" for n, kind in sorted(objects) if kind == "parcel"]'

CORRECT = program(_RINGS, _PACKS, _GIVES, "return rings + packs + gives")
RINGS_LATE = program(_RINGS, _PACKS, _GIVES, "return packs + gives + rings")
NEVER_RINGS = program(_PACKS, _GIVES, "return packs + gives")
PACKS_TWICE = program(_PACKS, _ALL, _GIVES, "return packs + gives")
IDLE = program("return []")
RAISES = program('return {}["van"]')
BAD_SYNTAX = program("return [")

# One program for each kind of fault. Only one task is made to wait for the time limit.
FAULTS = {
    "unknown-action": program('return ["(throw p0)"]'),
    "wrong-arity": program('return ["(pack p0 h0)"]'),
    "unknown-object": program('return ["(pack p9)"]'),
    "wrong-type": program('return ["(pack h0)"]'),
    "unmet-precondition": program('return ["(give p0 office)"]'),
    "unmet-goal": IDLE,
    "bad-output": program("return None"),
    "raised": RAISES,
    "crashed": program("import os", "os._exit(7)"),
    "out-of-memory": program("return bytes(2**40)"),
    "timed-out": program(
        "import time", 'while ("p1", "parcel") not in objects:', "    time.sleep(0.1)", "return []"
    ),
}

PACK_ALL = "1. Pack every parcel. 2. Give each parcel."
PACK_LOOSE = "1. Pack the loose parcels. 2. Give each parcel."
RING_FIRST = "1. Ring at the shut houses. 2. Pack the loose parcels. 3. Give each parcel."


def block(tag, text):
    return f"Here it is.\n```{tag}\n{text.rstrip()}\n```"


def last(body):
    return body["messages"][-1]["content"]


def knows_it_all(body):
    """One answer that serves every request, whatever its wording."""
    return "\n".join(
        [block("pseudocode", RING_FIRST), block("plan", "(pack p0)"), block("python", CORRECT)]
    )


class Scripted:
    """Gives its programs, strategies and blames in turn, and the last one from then on.

    It knows a request by the first line of the project's templates in `terse/`.
    """

    def __init__(self, programs, strategies=(PACK_LOOSE,), blames=("CODE",), **first_replies):
        self.programs = list(programs)
        self.strategies = list(strategies)
        self.blames = list(blames)
        self.first_replies = first_replies

    def asked(self, prompt):
        found = re.search(r"^ASK (\S+)", prompt, re.MULTILINE)
        return found and found[1]

    def __call__(self, body):
        prompt = last(body)
        asked = self.asked(prompt)
        if asked in self.first_replies:
            return self.first_replies.pop(asked)
        match asked:
            case "domain" | "together":
                return "Parcels go to houses."
            case "task":
                facts = prompt.partition("(:init")[2].partition("(:goal")[0]
                return "At first " + " ".join(re.findall(r"\([^()]+\)", facts))
            case "prose":
                return "Pack what is loose, and hand it over."
            case "pseudocode" | "revise-strategy" | "rethink":
                return block("pseudocode", _next(self.strategies))
            case "follow":
                return block("plan", _follow(prompt))
            case "reflect" | "reflect-strategy":
                return "It overlooks the state that a parcel is in."
            case "diagnose":
                return f"A house can be shut.\nFAULT: {_next(self.blames)}"
            case "write" | "revise" | "implement":
                return block("python", _next(self.programs))
        return knows_it_all(body)


class Watched(Scripted):
    """Gives a correct program, and notes whether two requests were ever under way at once."""

    def __init__(self):
        super().__init__([CORRECT])
        self.overlapped = False
        self._busy = threading.Lock()

    def __call__(self, body):
        self.overlapped |= self._busy.locked()
        with self._busy:
            time.sleep(0.01)
            return super().__call__(body)


def _next(waiting):
    return waiting.pop(0) if len(waiting) > 1 else waiting[0]


def _follow(prompt):
    addresses = re.findall(r"\(addressed (p\d h\d)\)", prompt)
    packed = []
    if PACK_ALL in prompt:
        packed = [address.split()[0] for address in addresses]
    elif PACK_LOOSE in prompt:
        packed = re.findall(r"\(loose (p\d)\)", prompt)
    return "\n".join([*(f"(pack {p})" for p in packed), *(f"(give {a})" for a in addresses)])


def learner():
    """For `careful`: it mends its strategy and its code, and both again in a guided round."""
    return Scripted(
        [PACKS_TWICE, RAISES, NEVER_RINGS, RINGS_LATE, CORRECT],
        [PACK_ALL, PACK_LOOSE, RING_FIRST],
        ["STRATEGY", "CODE"],
    )


def blunderer():
    """For `blunt`: a request is too long, an answer is cut off, and every fault is made."""
    return Scripted(
        [*FAULTS.values(), NEVER_RINGS],
        together=error(
            400,
            "This model's maximum context length is 8 tokens. However, your messages resulted "
            "in 200 tokens. Please reduce the length of the messages.",
            code="context_length_exceeded",
        ),
        prose=completion("Pack what", finish_reason="length"),
    )
