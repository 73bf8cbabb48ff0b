from collections import defaultdict, deque


def generate_solution(objects, init, goal, values):
    plan = []

    if all((g[1] not in init) if g[0] == "not" else (g in init) for g in goal):
        return plan

    # ---------- objects ----------
    by_type = defaultdict(list)
    for name, typ in sorted(objects):
        by_type[typ].append(name)
    hands = by_type["hand"]
    shots = by_type["shot"]
    shakers = by_type["shaker"]
    cocktails = set(by_type["cocktail"])
    ingredients = set(by_type["ingredient"])

    # ---------- static facts and state ----------
    part1, part2, disp, up, down = {}, {}, {}, {}, {}
    level, empty_level, holding = {}, {}, {}
    free, empty, clean, shaked, unshaked = set(), set(), set(), set(), set()
    contains = defaultdict(set)
    used = defaultdict(set)

    unary = {"handempty": free, "empty": empty, "clean": clean,
             "shaked": shaked, "unshaked": unshaked}
    mappings = {"cocktail-part1": part1, "cocktail-part2": part2,
                "shaker-level": level, "shaker-empty-level": empty_level,
                "holding": holding}

    for fact in sorted(init):
        p = fact[0]
        if p in unary:
            unary[p].add(fact[1])
        elif p in mappings:
            mappings[p].setdefault(fact[1], fact[2])
        elif p == "contains":
            contains[fact[1]].add(fact[2])
        elif p == "used":
            used[fact[1]].add(fact[2])
        elif p == "dispenses":
            disp.setdefault(fact[2], fact[1])
        elif p == "next":
            up.setdefault(fact[1], fact[2])
            down.setdefault(fact[2], fact[1])

    goals = defaultdict(set)
    for g in goal:
        if g[0] == "contains":
            goals[g[1]].add(g[2])

    W = None  # work shot, chosen below

    # ---------- helpers ----------
    def add(*words):
        plan.append("(" + " ".join(str(w) for w in words) + ")")

    def has_room(l, n):
        for _ in range(n):
            if l not in up:
                return False
            l = up[l]
        return True

    def is_open(x):
        return not goals[x] <= contains[x]

    def parts(c):
        return {part1[c], part2[c]}

    def hold(x):
        """Hold only x. Returns the holding hand and a free hand."""
        h = None
        for hand, y in list(holding.items()):
            if y == x:
                h = hand
            else:
                add("leave", hand, y)
                del holding[hand]
                free.add(hand)
        if h is None:
            h = next(a for a in hands if a in free)
            add("grasp", h, x)
            free.discard(h)
            holding[h] = x
        f = next((a for a in hands if a != h and a in free), None)
        return h, f

    def discard(s):
        for b in sorted(contains[s]):
            h, _ = hold(s)
            add("empty-shot", h, s, b)
            contains[s].discard(b)
            empty.add(s)

    def make_clean(s):
        discard(s)
        if s not in clean and used[s]:
            b = min(used[s])
            h, f = hold(s)
            add("clean-shot", s, b, h, f)
            used[s].discard(b)
            clean.add(s)

    def fill(s, i):
        if i in contains[s]:
            return
        discard(s)
        if i in used[s] and s not in clean:
            h, f = hold(s)
            add("refill-shot", s, i, h, f, disp.get(i))
        else:
            make_clean(s)
            h, f = hold(s)
            add("fill-shot", s, i, h, f, disp.get(i))
            clean.discard(s)
            used[s].add(i)
        empty.discard(s)
        contains[s].add(i)

    def pour_in(k, i):
        fill(W, i)
        h, _ = hold(W)
        old = level[k]
        new = up.get(old)
        if k in unshaked:
            add("pour-shot-to-used-shaker", W, i, k, h, old, new)
        else:
            add("pour-shot-to-clean-shaker", W, i, k, h, old, new)
            empty.discard(k)
            clean.discard(k)
            unshaked.add(k)
        contains[W].discard(i)
        empty.add(W)
        contains[k].add(i)
        level[k] = new

    def shake(k, c):
        h, f = hold(k)
        add("shake", c, part1[c], part2[c], k, h, f)
        unshaked.discard(k)
        shaked.add(k)
        contains[k].difference_update(parts(c))
        contains[k].add(c)

    def reset(k):
        if k in unshaked:
            candidates = [c for c in cocktails if c in part1 and c in part2]
            if candidates:
                c = min(candidates,
                        key=lambda x: (len(parts(x) - contains[k]), x))
                for i in sorted(parts(c) - contains[k]):
                    pour_in(k, i)
                shake(k, c)
        if k in shaked:
            inside = contains[k] & cocktails
            if inside:
                c = min(inside)
                h, _ = hold(k)
                add("empty-shaker", h, k, c, level[k], empty_level[k])
                shaked.discard(k)
                contains[k].discard(c)
                level[k] = empty_level[k]
                empty.add(k)
        if k not in clean:
            h, f = hold(k)
            add("clean-shaker", h, f, k)
            clean.add(k)

    def load(k, need):
        have = contains[k]
        if (k in unshaked and have <= need
                and has_room(level[k], len(need - have))):
            todo = need - have
        else:
            reset(k)
            todo = set(need)
        while todo:
            i = min(todo,
                    key=lambda x: (x not in contains[W], x not in used[W], x))
            pour_in(k, i)
            todo.discard(i)

    def shaker_goal(k):
        if not is_open(k):
            return
        need = goals[k] & ingredients
        wanted = goals[k] & cocktails
        if wanted:
            c = min(wanted)
            load(k, need | parts(c))
            shake(k, c)
        else:
            load(k, need)

    # ---------- preparation ----------
    M = min(
        shakers,
        key=lambda k: (not has_room(empty_level.get(k), 2), bool(goals[k]),
                       k in unshaked, k not in empty, k not in clean, k),
        default=None,
    )
    CM = min(goals[M] & cocktails, default=None) if M is not None else None

    targets = {}
    target_of = {}
    for s in shots:
        for c in sorted((goals[s] & cocktails) - contains[s]):
            targets.setdefault(c, []).append(s)
            target_of[s] = c

    def work_class(s):
        if s not in clean and not used[s]:
            return None
        if not goals[s]:
            return 0
        wants_ingredient = bool(goals[s] & ingredients)
        if wants_ingredient and is_open(s):
            return 1
        if s in target_of:
            return 2 if target_of[s] == CM else 3
        if wants_ingredient:
            return 4
        return None

    ranked = []
    for s in shots:
        cls = work_class(s)
        if cls is not None:
            ranked.append((cls, not (s in empty and s in clean), s))
    if ranked:
        W = min(ranked)[2]

    order = sorted(targets)
    if M is not None and M in shaked:
        for c in sorted(contains[M]):
            if c in targets:
                order.remove(c)
                order.insert(0, c)
                break
    if CM in targets:
        order.remove(CM)
        order.append(CM)
    if W in target_of:
        c = target_of[W]
        order.remove(c)
        order.append(c)
        targets[c].remove(W)
        targets[c].append(W)

    # ---------- goals on the other shakers ----------
    for k in shakers:
        if k != M:
            shaker_goal(k)

    # ---------- cocktails in shots ----------
    for c in order:
        pending = deque(targets[c])
        for s in pending:
            if s != W:
                make_clean(s)
        while pending:
            if not (M in shaked and c in contains[M] and level[M] in down):
                load(M, parts(c))
                if part1[c] == part2[c] and len(pending) >= 2 and level[M] in up:
                    pour_in(M, part1[c])
                if len(pending) <= 2 and W in pending:
                    make_clean(W)
                shake(M, c)
            s = pending.popleft()
            make_clean(s)
            h, _ = hold(M)
            old = level[M]
            new = down.get(old)
            add("pour-shaker-to-shot", c, s, h, M, old, new)
            level[M] = new
            clean.discard(s)
            empty.discard(s)
            contains[s].add(c)

    # ---------- goal on the main shaker ----------
    if M is not None:
        shaker_goal(M)

    # ---------- ingredients in shots ----------
    first = [W] if W is not None else []
    for s in first + [x for x in shots if x != W]:
        wanted = goals[s] & ingredients
        if wanted and is_open(s):
            fill(s, min(wanted))

    return plan
