"""Pack the items from the heaviest to the lightest."""

from collections import Counter
from itertools import pairwise


def generate_solution(objects, init, goal):
    outweighed_by = Counter(fact[2] for fact in init if fact[0] == "heavier")
    items = sorted((item for _, item in goal), key=lambda item: outweighed_by[item])
    plan = [f"(pack-first {items[0]})"]
    return plan + [f"(stack {lower} {upper})" for lower, upper in pairwise(items)]
