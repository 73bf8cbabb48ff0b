"""Restarts: a program is called again in the middle of its own plan, as a controller would be."""

import random
from dataclasses import replace

from pytest_genplan.language.model import Plan
from pytest_genplan.testing.slots import Slot
from pytest_genplan.validation.playthrough import Playthrough
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.wording import counted


def restarted(slot: Slot, plan: Plan | None, seed: int) -> Slot:
    """The slot with the state that it starts from, or with the reason why it has none."""
    assert slot.restart
    if plan is None:
        return replace(slot, left_out="the program has no valid plan to restart")
    (number, wanted), inner = slot.restart, len(plan) - 1
    if number > (count := min(wanted, inner)):
        return replace(slot, left_out="the program's plan has too few steps")
    # Pick a random step in each part of the plan: even spacing could match a loop's period.
    task = slot.original()
    rng = random.Random(f"restart {seed} {task.digest} {number}")
    done = rng.randint((number - 1) * inner // count + 1, number * inner // count)
    play = Playthrough(task)
    if not all(map(play.advance, plan[:done])) or not simulate(play.rest(), plan[done:]).valid:
        return replace(slot, left_out="the rest of the program's plan does not solve it")
    story = (
        f"restarted after step {done} of the program's own plan for {slot.source.name}; "
        f"the remaining {counted(len(plan) - done, 'step')} would solve it"
    )
    return replace(slot, start=play.rest(), story="\n".join(filter(None, [slot.story, story])))
