"""Gold Miner: cut a tunnel with the laser, and open the gold's own cell with a bomb."""

from collections import defaultdict
from itertools import pairwise


def generate_solution(objects, init, goal):
    neighbours, cells = defaultdict(list), defaultdict(list)
    for predicate, *arguments in sorted(init):
        if predicate == "connected":
            neighbours[arguments[0]].append(arguments[1])
        else:
            cells[predicate] += arguments
    [start], [gold] = cells["robot-at"], cells["gold-at"]
    [laser], [bombs] = cells["laser-at"], cells["bomb-at"]
    clear = set(cells["clear"])

    def route(source, target, passable):
        routes = {source: [source]}
        queue = [source]
        for cell in queue:
            for other in neighbours[cell]:
                if other in passable and other not in routes:
                    routes[other] = [*routes[cell], other]
                    queue.append(other)
        return routes[target]

    def walk(source, target):
        return [f"(move {a} {b})" for a, b in pairwise(route(source, target, clear))]

    plan = [*walk(start, laser), f"(pickup-laser {laser})"]
    tunnel = route(laser, gold, neighbours)[:-1]
    for cell, ahead in pairwise(tunnel):
        if ahead not in clear:
            plan.append(f"(fire-laser {cell} {ahead})")
            clear.add(ahead)
        plan.append(f"(move {cell} {ahead})")
    face = tunnel[-1]
    plan += [f"(putdown-laser {face})", *walk(face, bombs), f"(pickup-bomb {bombs})"]
    plan += [*walk(bombs, face), f"(detonate-bomb {face} {gold})"]
    return [*plan, f"(move {face} {gold})", f"(pick-gold {gold})"]
