"""Depth-first search over the lift's stops, for the competitions' miconic-fulladl.

Sets of passengers are bit masks. Every stop lets someone in or out, so no state comes again on
a path. The search is complete: it raises only if the task has no plan.
"""

import random
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import combinations


class Stuck(Exception):
    pass


def generate_solution(objects, init, goal):
    passengers = sorted(name for name, kind in objects if kind == "passenger")
    bit = {name: 1 << number for number, name in enumerate(passengers)}
    who = defaultdict(int)  # by a predicate, and its floor if it has one
    for predicate, first, *floor in init:
        if first in bit:
            who[(predicate, *floor) if floor else predicate] |= bit[first]
    above = {fact[1:] for fact in init if fact[0] == "above"}
    floors = sorted(name for name, kind in objects if kind == "floor")
    start = next(fact[1] for fact in init if fact[0] == "lift-at")
    wanted = sum(bit[name] for _, name in goal)

    def drive(here, there, aboard):
        if here == there:
            return []
        if (here, there) in above:
            return None if aboard & who["going_down"] else [f"(up {here} {there})"]
        return None if aboard & who["going_up"] else [f"(down {here} {there})"]

    def stop(group, floor, aboard, served):
        """Who is aboard and who is served after a stop here; None if it is forbidden."""
        starting, ending = who["origin", floor], who["destin", floor]
        staying = aboard & ~ending
        riding = staying | (starting & group & ~served)
        foes = who["conflict_b"] if riding & who["conflict_a"] else 0
        company = riding | ~(group | foes)  # Anyone outside the group might come along.
        if (
            riding & foes
            or (riding & who["never_alone"] and not company & who["attendant"])
            or staying & who["going_nonstop"]
            or (who["vip"] & group & ~served and not who["vip"] & (starting | ending))
            or aboard & who["no-access", floor]
        ):
            return None
        return riding, served | (aboard & ending)

    def promise(aboard, served):
        """Less is better: those who need an attendant go while there is one, and few ride."""
        return (who["never_alone"] & ~(aboard | served)).bit_count() + aboard.bit_count()

    @cache
    def stops_of(group):
        return [floor for floor in floors if group & (who["origin", floor] | who["destin", floor])]

    @cache
    def search(group, here, aboard, served):
        """A plan that serves this group, as if the others were only there to help; or None."""
        if not wanted & group & ~served:
            return []
        if group == everyone and next(patience, None) is None:
            raise Stuck
        if group == everyone and any(
            search(few, here, aboard & few, served & few) is None
            for few in small_groups
            if few != everyone and few & (aboard or everyone)
        ):
            return None
        options = [
            (there, after, steps)
            for there in stops_of(group)
            if (after := stop(group, there, aboard, served)) not in (None, (aboard, served))
            and (steps := drive(here, there, aboard)) is not None
        ]
        options.sort(key=lambda option: promise(*option[1]) + random.random() * noise)
        for there, after, steps in options:
            if (rest := search(group, there, *after)) is not None:
                return [*steps, f"(stop {there})", *rest]
        return None

    everyone = sum(bit.values())
    # Dead ends show early in pairs, and in the smaller party with those who board beside a VIP.
    party = everyone & ~who["conflict_b"]
    beside_vips = sum(who["origin", floor] for floor in floors if who["origin", floor] & who["vip"])
    small_groups = [party | beside_vips, *map(sum, combinations(bit.values(), 2))]
    # An early mistake can take long to refute, so start again. The cache keeps the dead ends.
    attempt = 0
    while True:
        patience, noise = iter(range(100 + 10 * attempt)), attempt % 4
        attempt += 1
        with suppress(Stuck):
            plan = search(everyone, start, who["boarded"], who["served"])
            if plan is None:
                raise ValueError("the task has no plan")
            return plan
