import random
from itertools import islice
from math import log
from operator import itemgetter


# Graphs: I[v] and O[v] are bitsets of predecessors and successors.
# A further bitset says which vertices are present.

def _bits(m):
    res = []
    if m.bit_count() < 16:
        while m:
            b = m.bit_length() - 1
            res.append(b)
            m ^= 1 << b
        res.reverse()
        return res
    find = bin(m)[:1:-1].find
    p = find("1")
    while p >= 0:
        res.append(p)
        p = find("1", p + 1)
    return res


def _bypass(I, O, v, preds, succs):
    for u in _bits(preds):
        O[u] |= succs
    for w in _bits(succs):
        I[w] |= preds


def _reduce(I, O, alive, budget):
    """Exact reductions. Returns the remaining vertices and the forced ones."""
    forced = []
    while alive and budget > 0:
        before = alive
        for v in _bits(alive):
            bit = 1 << v
            if not alive & bit:
                continue
            budget -= 2
            i = I[v] & alive
            o = O[v] & alive
            if i & bit:
                forced.append(v)
                alive ^= bit
            elif not i or not o:
                alive ^= bit
            elif i.bit_count() == 1 or o.bit_count() == 1:
                _bypass(I, O, v, i, o)
                budget -= (i | o).bit_count() // 2
                alive ^= bit
            elif i == o:
                nb = _bits(i)
                budget -= len(nb) // 2
                if all(((O[u] | (1 << u)) & i) == i for u in nb):
                    forced.extend(nb)
                    alive &= ~(i | bit)
            if budget <= 0:
                break
        if alive != before:
            continue

        # Dominated arcs.
        vs = _bits(alive)
        arcs = sum((O[v] & alive & ~I[v]).bit_count() for v in vs)
        if arcs > budget:
            break
        budget -= arcs
        changed = False
        for u in vs:
            pu = I[u] & alive & ~O[u]
            for v in _bits(O[u] & alive & ~I[u]):
                if (pu & I[v]) == pu or not (O[v] & alive & ~(I[v] | O[u])):
                    O[u] ^= 1 << v
                    I[v] ^= 1 << u
                    changed = True
        if not changed:
            break

    for v in _bits(alive):
        if (O[v] >> v) & 1:
            forced.append(v)
            alive ^= 1 << v
    return alive, forced


def _components(I, O, alive):
    """Strongly connected components with more than one vertex."""
    order = []
    left = alive
    while left:
        v = left.bit_length() - 1
        left ^= 1 << v
        stack = [v]
        while stack:
            m = O[stack[-1]] & left
            if m:
                w = m.bit_length() - 1
                left ^= 1 << w
                stack.append(w)
            else:
                order.append(stack.pop())
    comps = []
    left = alive
    for v in reversed(order):
        if not (left >> v) & 1:
            continue
        comp = 1 << v
        left ^= comp
        stack = [v]
        while stack:
            m = I[stack.pop()] & left
            if m:
                left ^= m
                comp |= m
                stack.extend(_bits(m))
        if comp.bit_count() > 1:
            comps.append(comp)
    return comps


def _minimal(I, O, comp, F, budget):
    """Drop from F the vertices that close no cycle."""
    kept = comp
    for v in F:
        kept ^= 1 << v
    res = []
    for v in reversed(F):
        if budget <= 0:
            res.append(v)
            continue
        f = fs = O[v] & kept
        b = bs = I[v] & kept
        while f and b and not fs & bs:
            m = 0
            if f.bit_count() <= b.bit_count():
                layer = _bits(f)
                for u in layer:
                    m |= O[u]
                f = m & kept & ~fs
                fs |= f
            else:
                layer = _bits(b)
                for u in layer:
                    m |= I[u]
                b = m & kept & ~bs
                bs |= b
            budget -= len(layer) + 5
        if fs & bs:
            res.append(v)
        else:
            kept |= 1 << v
    res.reverse()
    return res


def _greedy(I, O, alive, total):
    F = []
    divisor = 60 if total < 2500 else (25 if total < 8000 else 10)
    while alive:
        vs = _bits(alive)
        batch = max(1, len(vs) // divisor)
        scored = []
        for v in vs:
            s = (I[v] & alive).bit_count() * (O[v] & alive).bit_count()
            if s:
                scored.append((s, v))
            else:
                alive ^= 1 << v
        if len(vs) - len(scored) >= batch:
            continue
        scored.sort(reverse=True)
        for _, v in scored[:batch]:
            F.append(v)
            alive ^= 1 << v
    return F


def _lower_bound(I, O, alive):
    """Packing of disjoint two-way cliques, triangles and one more cycle."""
    lb = 0
    order = sorted(((I[v] & O[v] & alive).bit_count(), v) for v in _bits(alive))
    for d, v in order:
        if not d or not (alive >> v) & 1:
            continue
        cand = I[v] & O[v] & alive
        if cand:
            alive ^= 1 << v
            while cand:
                u = min(_bits(cand),
                        key=lambda w: (I[w] & O[w] & alive).bit_count())
                alive ^= 1 << u
                cand &= I[u] & O[u] & alive
                lb += 1
    for v in _bits(alive):
        if not (alive >> v) & 1:
            continue
        preds = I[v] & alive
        if not preds:
            continue
        for u in _bits(O[v] & alive):
            m = O[u] & preds
            if m:
                alive &= ~((1 << v) | (1 << u) | (m & -m))
                lb += 1
                break
    while alive:
        before = alive
        for v in _bits(alive):
            if not I[v] & alive or not O[v] & alive:
                alive ^= 1 << v
        if alive == before:
            return lb + 1
    return lb


def _branch(I, O, comp, best, lb, limit):
    """Bounded branch and bound. Returns (best set, proved optimal)."""
    vs = _bits(comp)
    stack = [({v: I[v] & comp for v in vs}, {v: O[v] & comp for v in vs}, comp, [])]
    while stack:
        if limit <= 0:
            return best, False
        limit -= 1
        ins, outs, alive, chosen = stack.pop()
        if len(chosen) >= len(best):
            continue
        alive, forced = _reduce(ins, outs, alive, 4000)
        chosen = chosen + forced
        if len(chosen) >= len(best):
            continue
        if not alive:
            best = chosen
            if len(best) <= lb:
                break
            continue
        if len(chosen) + _lower_bound(ins, outs, alive) >= len(best):
            continue
        v = max(_bits(alive), key=lambda w: (ins[w] & alive).bit_count()
                * (outs[w] & alive).bit_count())
        alive ^= 1 << v
        ins2, outs2 = dict(ins), dict(outs)
        _bypass(ins2, outs2, v, ins[v] & alive, outs[v] & alive)
        stack.append((ins2, outs2, alive, chosen))
        stack.append((ins, outs, alive, chosen + [v]))
    return best, True


def _anneal(I, O, comp, start, lb, steps, rng):
    """Simulated annealing on a topological order of the kept vertices."""
    vs = _bits(comp)
    n = len(vs)
    local = {v: k for k, v in enumerate(vs)}
    pad = [n] * 4  # a vertex that is never kept
    get_in, get_out, succs = [], [], []
    for v in vs:
        p = [local[u] for u in _bits(I[v] & comp)]
        s = [local[u] for u in _bits(O[v] & comp)]
        succs.append(s)
        get_in.append(itemgetter(*(p + pad)))
        get_out.append(itemgetter(*(s + pad)))

    F = [local[v] for v in start]
    removed = set(F)
    degree = [0] * n
    for v in range(n):
        if v not in removed:
            for w in succs[v]:
                degree[w] += 1
    order = [v for v in range(n) if v not in removed and not degree[v]]
    for v in order:
        for w in succs[v]:
            degree[w] -= 1
            if not degree[w] and w not in removed:
                order.append(w)
    if len(order) + len(F) != n:
        return start

    top = float(n + 1)
    pin = [0.0] * (n + 1)   # label, or 0 if not kept
    pout = [top] * (n + 1)  # label, or top if not kept
    owner = {}

    def renumber(seq):
        owner.clear()
        gap = top / (len(seq) + 1)
        for r, u in enumerate(seq, 1):
            label = r * gap
            pin[u] = pout[u] = label
            owner[label] = u

    renumber(order)
    best = F[:]
    rand = rng.random
    chunk = max(100, 2 * n)
    rounds = max(2, steps // chunk)
    for rnd in range(rounds):
        temp = 0.33 - 0.23 * rnd / (rounds - 1)
        for _ in range(chunk):
            if rand() < 0.15:
                v = int(rand() * n)
                old = pin[v]
                if old:
                    lo = max(get_in[v](pin))
                    hi = min(get_out[v](pout))
                    p = lo + (hi - lo) * rand()
                    if lo < p < hi and p not in owner:
                        del owner[old]
                        owner[p] = v
                        pin[v] = pout[v] = p
                continue

            at = int(rand() * len(F))
            v = F[at]
            k = 1 + int(-temp * log(1.0 - rand()))
            if k > 3:
                k = 3
            a = sorted(get_in[v](pin), reverse=True)
            b = sorted(get_out[v](pout))
            if a[k] >= b[k]:
                continue
            # Evict the last i predecessors and the first j successors.
            if a[0] < b[0]:
                i = j = 0
            elif a[1] < b[0]:
                if a[0] < b[1] and rand() < 0.5:
                    i, j = 0, 1
                else:
                    i, j = 1, 0
            elif a[0] < b[1]:
                i, j = 0, 1
            elif k == 1:
                continue
            else:
                for c in range(2, k + 1):
                    options = [t for t in range(c + 1) if a[t] < b[c - t]]
                    if options:
                        i = options[int(rand() * len(options))]
                        j = c - i
                        break
                else:
                    continue
            lo = a[i]
            hi = b[j]
            p = lo + (hi - lo) * rand()
            if not lo < p < hi or p in owner:
                continue
            F[at] = F[-1]
            F.pop()
            for q in a[:i] + b[:j]:
                u = owner.pop(q)
                pin[u] = 0.0
                pout[u] = top
                F.append(u)
            owner[p] = v
            pin[v] = pout[v] = p
            if len(F) < len(best):
                best = F[:]
                if len(best) <= lb:
                    return [vs[u] for u in best]
        renumber([owner[q] for q in sorted(owner)])
    return [vs[u] for u in best]


def _feedback_set(I, O):
    rng = random.Random(12345)
    size = len(I)
    alive, result = _reduce(I, O, (1 << size) - 1,
                            900000 if size < 2500 else 400000)
    comps = _components(I, O, alive)
    total = sum(c.bit_count() for c in comps)
    for comp in comps:
        n = comp.bit_count()
        share = n / total
        budget = int(1500000 * share) + 500
        F = _minimal(I, O, comp, _greedy(I, O, comp, total), budget)
        lb = max(1, _lower_bound(I, O, comp)) if n <= 300 else 1
        done = len(F) <= lb
        if not done and n <= 60:
            limit = max(8, min(300, int(1500 * share)))
            F, done = _branch(I, O, comp, F, lb, limit)
        if not done:
            arcs = sum((O[v] & comp).bit_count() for v in _bits(comp))
            if arcs <= 2000000 * share:
                step_cost = 2.5 + 0.09 * arcs / n
                steps = int(min(8 * n * n, 2500000 * share / step_cost))
                better = _anneal(I, O, comp, F, lb, steps, rng)
                F = _minimal(I, O, comp, better, budget // 3)
        result.extend(F)
    return result


def _sweep(source_towers, target_towers, index):
    """For each vertex x, the vertices that are above, in a source tower,
    some block that is beneath x in its target tower."""
    over = {}
    for tower in source_towers:
        m = 0
        for z in reversed(tower):
            over[z] = m
            if z in index:
                m |= 1 << index[z]
    res = [0] * len(index)
    for tower in target_towers:
        m = 0
        for z in tower:
            if z in index:
                res[index[z]] = m
            extra = over.get(z, 0)
            if extra:
                m |= extra
    return res


def _towers(below, above):
    res = []
    for b in range(len(below)):
        if below[b] < 0:
            tower = []
            x = b
            while x >= 0 and len(tower) < len(below):
                tower.append(x)
                x = above[x]
            res.append(tower)
    return res


def _simulate(below, above, settled, goal_below, goal_above, park):
    """Returns moves (block, from, to), with -1 for the table, and whether
    a block outside `park` had to be parked."""
    below, above, settled = below[:], above[:], settled[:]
    moves = []
    ready_stack, park_stack = [], []
    candidates = {}
    guessed = False

    def ready(x):
        y = goal_below[x]
        return y < 0 or (settled[y] and above[y] < 0)

    def note(x):
        if above[x] >= 0:
            return
        if settled[x]:
            if goal_above[x] >= 0:
                ready_stack.append(goal_above[x])
            return
        if ready(x):
            ready_stack.append(x)
        if below[x] >= 0:
            candidates[x] = True
            if x in park:
                park_stack.append(x)

    for b in range(len(below)):
        note(b)

    while True:
        target = -1
        if ready_stack:
            x = ready_stack.pop()
            if settled[x] or above[x] >= 0 or not ready(x):
                continue
            target = goal_below[x]
            settled[x] = True
        elif park_stack:
            x = park_stack.pop()
            if x not in candidates:
                continue
        elif candidates:
            guessed = True
            x = next(iter(candidates))
            for c in islice(candidates, 200):
                y = below[c]
                if settled[y]:
                    w = goal_above[y]
                    good = w >= 0 and above[w] < 0
                else:
                    good = ready(y)
                if good:
                    x = c
                    break
        else:
            break
        candidates.pop(x, None)
        source = below[x]
        moves.append((x, source, target))
        below[x] = target
        if target >= 0:
            above[target] = x
        if source >= 0:
            above[source] = -1
            note(source)
        note(x)
    return moves, guessed


def generate_solution(objects, init, goal):
    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return []

    names = sorted(objects)
    n = len(names)
    num = {name: k for k, name in enumerate(names)}

    goal_below, goal_above = [-1] * n, [-1] * n
    goal_table, goal_clear = set(), set()
    for fact in goal:
        if fact[0] == "on":
            x, y = num[fact[1]], num[fact[2]]
            goal_below[x] = y
            goal_above[y] = x
        elif fact[0] == "on-table":
            goal_table.add(num[fact[1]])
        elif fact[0] == "clear":
            goal_clear.add(num[fact[1]])

    below, above = [-1] * n, [-1] * n
    held = -1
    for fact in init:
        if fact[0] == "on":
            x, y = num[fact[1]], num[fact[2]]
            below[x] = y
            above[y] = x
        elif fact[0] == "holding":
            held = num[fact[1]]

    # Blocks that never need to move.
    settled = [False] * n
    for b in range(n):
        if below[b] >= 0 or goal_below[b] >= 0 or b == held:
            continue
        settled[b] = True
        y = b
        while above[y] >= 0:
            x = above[y]
            if (x in goal_table or y in goal_clear
                    or goal_below[x] not in (-1, y)
                    or goal_above[y] not in (-1, x)):
                break
            settled[x] = True
            y = x

    plan = []
    if held >= 0:
        y = goal_below[held]
        if y >= 0 and settled[y] and above[y] < 0:
            plan.append(f"(stack {names[held]} {names[y]})")
            below[held] = y
            above[y] = held
            settled[held] = True
        else:
            plan.append(f"(putdown {names[held]})")
            settled[held] = y < 0

    # Blocks that must move twice.
    start_towers = _towers(below, above)
    goal_towers = _towers(goal_below, goal_above)
    position = [(-1, 0)] * n
    for t, tower in enumerate(start_towers):
        for h, x in enumerate(tower):
            position[x] = (t, h)
    park = set()
    for tower in goal_towers:
        lowest = {}
        for x in tower:
            t, h = position[x]
            if lowest.get(t, n) < h:
                if not settled[x]:
                    park.add(x)
            else:
                lowest[t] = h

    moves, guessed = _simulate(below, above, settled, goal_below, goal_above, park)

    if guessed:
        vertices = [x for tower in start_towers for x in tower
                    if not settled[x] and x not in park
                    and below[x] >= 0 and goal_below[x] >= 0]
        if 0 < len(vertices) <= 20000:
            index = {x: k for k, x in enumerate(vertices)}
            I = _sweep(start_towers, goal_towers, index)
            O = _sweep(goal_towers, start_towers, index)
            park.update(vertices[v] for v in _feedback_set(I, O))
            other, _ = _simulate(below, above, settled, goal_below, goal_above, park)
            if len(other) < len(moves):
                moves = other

    for x, source, target in moves:
        if source < 0:
            plan.append(f"(pickup {names[x]})")
        else:
            plan.append(f"(unstack {names[x]} {names[source]})")
        if target < 0:
            plan.append(f"(putdown {names[x]})")
        else:
            plan.append(f"(stack {names[x]} {names[target]})")
    return plan
