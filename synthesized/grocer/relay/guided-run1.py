from fractions import Fraction
from math import lcm


def _is_content(expr):
    return isinstance(expr, tuple) and len(expr) == 2 and expr[0] == "content"


def _read_targets(goal):
    target = {}
    stack = list(goal)
    while stack:
        cond = stack.pop()
        if cond[0] == "and":
            stack.extend(cond[1:])
        elif cond[0] == "=" and len(cond) == 3:
            for left, right in ((cond[1], cond[2]), (cond[2], cond[1])):
                if _is_content(left) and isinstance(right, (int, Fraction)):
                    target[left[1]] = Fraction(right)
    return target


class _SumTable:
    """Row i holds the totals up to cap achievable with masses[i:]."""

    def __init__(self, masses, cap):
        cap = max(0, min(cap, sum(masses)))
        n = len(masses)
        self.cap = cap
        self.use_bits = cap * (n + 1) <= 8_000_000_000
        self.rows = [None] * (n + 1)
        if self.use_bits:
            size = cap // 8 + 1
            mask = (1 << (cap + 1)) - 1
            bits = 1
            row = bits.to_bytes(size, "little")
            self.rows[n] = row
            for i in range(n - 1, -1, -1):
                if masses[i] <= cap:
                    new_bits = (bits | (bits << masses[i])) & mask
                    if new_bits != bits:
                        bits = new_bits
                        row = bits.to_bytes(size, "little")
                self.rows[i] = row
        else:
            row = {0}
            self.rows[n] = row
            for i in range(n - 1, -1, -1):
                m = masses[i]
                row = row | {s + m for s in row if s + m <= cap}
                self.rows[i] = row

    def has(self, i, total):
        if total < 0 or total > self.cap:
            return False
        if self.use_bits:
            return bool((self.rows[i][total >> 3] >> (total & 7)) & 1)
        return total in self.rows[i]


def _quick_rule(candidates, mass, pan, gap):
    want = set(pan)
    if gap < 0:
        for w in candidates:
            if w in want and mass[w] <= -gap:
                want.remove(w)
                gap += mass[w]
        for w in reversed(candidates):
            if gap >= 0:
                break
            if w in want:
                want.remove(w)
                gap += mass[w]
    for w in candidates:
        if gap <= 0:
            break
        if w not in want and mass[w] <= gap:
            want.add(w)
            gap -= mass[w]
    return want, gap


def generate_solution(objects, init, goal, values):
    # 1. Read the task.
    plan = []
    raw_target = _read_targets(goal)
    todo = sorted(
        b for b, v in raw_target.items()
        if ("open", b) in init and values.get(("content", b)) != v
    )
    if not todo:
        return plan

    raw_mass = {}
    for name, kind in objects:
        if kind == "weight" and values.get(("mass", name), 0) > 0:
            if ("on-shelf", name) in init or ("on-pan", name) in init:
                raw_mass[name] = Fraction(values[("mass", name)])
    pan = {w for w in raw_mass if ("on-pan", w) in init}

    # 2. Convert to integers.
    raw_load = Fraction(values.get(("load",), 0))
    raw_limit = Fraction(values.get(("limit",), 0))
    numbers = [raw_load, raw_limit]
    numbers.extend(raw_mass.values())
    numbers.extend(raw_target[b] for b in todo)
    scale = lcm(*{x.denominator for x in numbers})

    mass = {w: int(m * scale) for w, m in raw_mass.items()}
    target = {b: int(raw_target[b] * scale) for b in todo}
    load = int(raw_load * scale)
    limit = int(raw_limit * scale)
    offset = load - sum(mass[w] for w in pan)
    weights = tuple(sorted(mass, key=lambda w: (-mass[w], w)))
    rank = {w: i for i, w in enumerate(weights)}

    # 3. Order the bags.
    first = [b for b in todo if target[b] == load]
    others = [b for b in todo if target[b] != load]
    high = sorted((b for b in others if target[b] > limit),
                  key=lambda b: -target[b])
    rest = sorted((b for b in others if target[b] <= limit),
                  key=lambda b: target[b])

    # 4. Fill the bags.
    cap = max(target.values()) - offset
    table = None
    table_for = None
    for b in first + high + rest:
        t = target[b]
        if load != t:
            need = t - offset
            if need < 0:
                raise ValueError(f"cannot reach the target of bag {b}")
            if t > limit:
                candidates = tuple(w for w in weights if w in pan)
            else:
                candidates = weights

            want, gap = _quick_rule(candidates, mass, pan, t - load)

            if gap != 0:
                if table_for != candidates:
                    table = _SumTable([mass[w] for w in candidates], cap)
                    table_for = candidates
                if not table.has(0, need):
                    raise ValueError(f"cannot reach the target of bag {b}")
                want = set()
                r = need
                for i, w in enumerate(candidates):
                    if r == 0:
                        break
                    m = mass[w]
                    if r >= m and table.has(i + 1, r - m):
                        prefer_use = w in pan and t <= limit
                        if prefer_use or not table.has(i + 1, r):
                            want.add(w)
                            r -= m

            for w in sorted(pan - want, key=rank.get):
                plan.append(f"(take-off {w})")
                load -= mass[w]
            for w in sorted(want - pan, key=rank.get):
                plan.append(f"(put-on {w})")
                load += mass[w]
            pan = want
        plan.append(f"(fill {b})")

    # 5. Return the plan.
    return plan
