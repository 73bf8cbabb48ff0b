"""Bug: it remembers only the first instrument that a satellite switched on."""

from collections import defaultdict


def generate_solution(objects, init, goal):
    def pairs(facts, predicate):
        return sorted(fact[1:] for fact in facts if fact[0] == predicate)

    carrier = dict(pairs(init, "on_board"))
    target = dict(pairs(init, "calibration_target"))
    pointing = dict(pairs(init, "pointing"))
    instrument_for = {mode: instrument for instrument, mode in pairs(init, "supports")}
    plan = []

    def turn(satellite, direction):
        if pointing[satellite] != direction:
            plan.append(f"(turn_to {satellite} {direction} {pointing[satellite]})")
            pointing[satellite] = direction

    images = defaultdict(list)
    for direction, mode in pairs(goal, "have_image"):
        images[instrument_for[mode]].append((direction, mode))

    powered = {}
    for instrument, wanted in images.items():
        satellite = carrier[instrument]
        if satellite in powered:
            plan.append(f"(switch_off {powered[satellite]} {satellite})")
        powered.setdefault(satellite, instrument)
        plan.append(f"(switch_on {instrument} {satellite})")
        turn(satellite, target[instrument])
        plan.append(f"(calibrate {satellite} {instrument} {target[instrument]})")
        for direction, mode in wanted:
            turn(satellite, direction)
            plan.append(f"(take_image {satellite} {direction} {instrument} {mode})")

    for satellite, direction in pairs(goal, "pointing"):
        turn(satellite, direction)
    return plan
