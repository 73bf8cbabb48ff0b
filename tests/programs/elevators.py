"""Take each passenger alone along the cheapest chain of rides, for the competitions' elevators.

A move whose cost is not in `values` counts as 1, so without them the moves are fewest.
"""

from heapq import heappop, heappush


def generate_solution(objects, init, goal, values):
    def pairs(predicate):
        return sorted(fact[1:] for fact in init if fact[0] == predicate)

    speed = {name: kind.removesuffix("-elevator") for name, kind in objects}
    above, reachable = set(pairs("above")), pairs("reachable-floor")
    lift_at, waits_at = dict(pairs("lift-at")), dict(pairs("passenger-at"))
    count, one_more = dict(pairs("passengers")), dict(pairs("next"))

    def move(lift, here, there):
        """Its cost, and its steps."""
        if here == there:
            return 0, []
        way, ends = ("up", (here, there)) if (here, there) in above else ("down", (there, here))
        cost = values.get((f"travel-{speed[lift]}", *ends), 1)
        return cost, [f"(move-{way}-{speed[lift]} {lift} {here} {there})"]

    def journey(person, destination):
        """Its steps, and where they leave the lifts."""
        queue, settled = [(0, waits_at[person], [], lift_at)], set()
        while True:
            cost, here, steps, places = heappop(queue)
            if here == destination:
                return steps, places
            if here in settled:
                continue
            settled.add(here)
            for lift, there in reachable:
                if there in settled or (lift, here) not in reachable:
                    continue
                fetching, fetch = move(lift, places[lift], here)
                carrying, carry = move(lift, here, there)
                before, during = count[lift], one_more[count[lift]]
                board = f"(board {person} {lift} {here} {before} {during})"
                leave = f"(leave {person} {lift} {there} {during} {before})"
                longer = [*steps, *fetch, board, *carry, leave]
                heappush(queue, (cost + fetching + carrying, there, longer, places | {lift: there}))

    plan = []
    for _, person, destination in sorted(goal):
        steps, lift_at = journey(person, destination)
        plan += steps
    return plan
