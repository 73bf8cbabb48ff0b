import heapq
import math
import random
from collections import defaultdict
from itertools import permutations, product

WORK_LIMIT = 8000000
INF = float("inf")


class Task:
    """The indexed facts of a task."""

    def __init__(self, init, goal):
        self.start = {}
        self.goal_dir = {}
        self.sat = {}
        self.modes = defaultdict(set)
        self.targets = defaultdict(set)
        self.avail = set()
        self.on = set()
        self.cal = set()
        for fact in sorted(init):
            p = fact[0]
            if p == "pointing":
                self.start[fact[1]] = fact[2]
            elif p == "on_board":
                self.sat.setdefault(fact[1], fact[2])
            elif p == "supports":
                self.modes[fact[1]].add(fact[2])
            elif p == "calibration_target":
                self.targets[fact[1]].add(fact[2])
            elif p == "power_avail":
                self.avail.add(fact[1])
            elif p == "power_on":
                self.on.add(fact[1])
            elif p == "calibrated":
                self.cal.add(fact[1])

        self.pending = {}
        self.needed = set()
        self.images = 0
        for fact in sorted(f for f in goal if f[0] != "not"):
            if fact[0] == "pointing":
                self.goal_dir[fact[1]] = fact[2]
            elif fact[0] == "have_image" and fact not in init:
                self.pending.setdefault(fact[1], set()).add(fact[2])
                self.needed.add(fact[2])
                self.images += 1


def write_plan(task, queue, jobs):
    """queue: satellite -> [(instrument, calibration direction)];
    jobs: instrument -> direction -> modes."""
    plan = []
    cur = dict(task.start)
    avail, on, cal = set(task.avail), set(task.on), set(task.cal)
    powered = defaultdict(set)
    for i in on:
        if i in task.sat:
            powered[task.sat[i]].add(i)

    def turn(s, d):
        if cur[s] != d:
            plan.append(f"(turn_to {s} {d} {cur[s]})")
            cur[s] = d

    for s in sorted(queue):
        sessions = [e for e in queue[s] if jobs.get(e[0])]
        for k, (i, target) in enumerate(sessions):
            if k + 1 < len(sessions):
                after = sessions[k + 1][1]
            else:
                after = task.goal_dir.get(s)
            if i not in on:
                if s not in avail:
                    j = min(powered[s])
                    plan.append(f"(switch_off {j} {s})")
                    on.discard(j)
                    powered[s].discard(j)
                plan.append(f"(switch_on {i} {s})")
                on.add(i)
                powered[s].add(i)
                cal.discard(i)
                avail.discard(s)
            if i not in cal:
                c = cur[s] if cur[s] in task.targets[i] else target
                turn(s, c)
                plan.append(f"(calibrate {s} {i} {c})")
                cal.add(i)
            here = cur[s]
            for d in sorted(jobs[i], key=lambda x: (x != here, x == after, x)):
                turn(s, d)
                for m in sorted(jobs[i][d]):
                    plan.append(f"(take_image {s} {d} {i} {m})")

    for s in sorted(task.goal_dir):
        if s in cur:
            turn(s, task.goal_dir[s])
    return plan


def base_solution(task):
    """The greedy construction. Returns (queue, jobs), or None if unsolvable."""
    cur, goal_dir, sat = task.start, task.goal_dir, task.sat
    modes, targets, on = task.modes, task.targets, task.on
    pending, needed = task.pending, task.needed
    has_power = task.avail | {sat[i] for i in on if i in sat}

    def ready(i):
        return i in on and i in task.cal

    def images_at(i, d):
        return len(modes[i].intersection(pending.get(d, ())))

    setup = {}
    free_images = {}
    for i in sorted(sat):
        s = sat[i]
        if s not in cur or s not in has_power or not modes[i] & needed:
            continue
        if ready(i):
            setup[i] = 0
        elif targets[i]:
            setup[i] = 1 + (i not in on) + (cur[s] not in targets[i])
        else:
            continue
        free_dirs = set(targets[i])
        if s in goal_dir:
            free_dirs.add(goal_dir[s])
        free_images[i] = sum(images_at(i, d) for d in free_dirs)

    uncovered = set(needed)
    used = set()
    chosen = []

    def key(i):
        s = sat[i]
        extra = int(s in used or goal_dir.get(s) == cur[s])
        return (-len(modes[i] & uncovered), setup[i] + extra, -free_images[i], i)

    heap = [key(i) for i in setup]
    heapq.heapify(heap)
    while uncovered:
        if not heap:
            return None
        old = heapq.heappop(heap)
        i = old[-1]
        now = key(i)
        if now[0] == 0:
            continue
        if now != old:
            heapq.heappush(heap, now)
            continue
        chosen.append(i)
        used.add(sat[i])
        uncovered.difference_update(modes[i])

    covering = defaultdict(set)
    for i in chosen:
        for m in modes[i] & needed:
            covering[m].add(i)
    redundant = set()
    for i in reversed(chosen):
        useful = modes[i] & needed
        if all(len(covering[m]) > 1 for m in useful):
            redundant.add(i)
            for m in useful:
                covering[m].remove(i)
    chosen = [i for i in chosen if i not in redundant]
    position = {i: k for k, i in enumerate(chosen)}

    groups = defaultdict(list)
    for i in chosen:
        groups[sat[i]].append(i)
    queue = {}
    visits = {}
    jobs = {}
    for s, group in groups.items():
        group.sort(key=lambda i: (not ready(i), i not in on,
                                  cur[s] not in targets[i], position[i]))
        q = []
        for k, i in enumerate(group):
            if ready(i) or (k == 0 and cur[s] in targets[i]):
                t = cur[s]
            else:
                t = min(targets[i], key=lambda d: (-images_at(i, d), d))
            q.append((i, t))
        for k, (i, t) in enumerate(q):
            visits[i] = {t, q[k + 1][1] if k + 1 < len(q) else goal_dir.get(s)}
            jobs[i] = defaultdict(set)
        queue[s] = q

    for d in sorted(pending):
        remaining = set()
        for m in pending[d]:
            if len(covering[m]) == 1:
                i = next(iter(covering[m]))
                jobs[i][d].add(m)
                visits[i].add(d)
            else:
                remaining.add(m)
        while remaining:
            can = defaultdict(set)
            for m in remaining:
                for i in covering[m]:
                    can[i].add(m)
            best = min(can, key=lambda i: (d not in visits[i], -len(can[i]),
                                           position[i]))
            jobs[best][d].update(can[best])
            visits[best].add(d)
            remaining -= can[best]
    return queue, jobs


def bit_list(x):
    out = []
    while x:
        low = x & -x
        out.append(low.bit_length() - 1)
        x ^= low
    return out


def optimize(task, base_queue, base_cost):
    """Improves the session sequences. Returns (queue, jobs) or None."""
    # ---------------------------------------------------------------- indexing
    ins_names = [
        i for i in sorted(task.sat)
        if task.sat[i] in task.start and task.sat[i] in task.avail
        and task.targets[i] and task.modes[i] & task.needed
    ]
    n = len(ins_names)
    ins_id = {x: k for k, x in enumerate(ins_names)}
    sat_names = sorted(task.start)
    n_sat = len(sat_names)
    sat_id = {x: k for k, x in enumerate(sat_names)}
    all_dirs = set(task.pending) | set(task.start.values())
    all_dirs.update(task.goal_dir.values())
    popularity = defaultdict(int)
    for x in ins_names:
        all_dirs.update(task.targets[x])
        for m in task.modes[x]:
            popularity[m] += 1
    dir_names = sorted(all_dirs)
    n_dir = len(dir_names)
    dir_id = {x: k for k, x in enumerate(dir_names)}
    mode_names = sorted(task.needed, key=lambda m: (popularity[m], m))
    n_mode = len(mode_names)
    mode_id = {x: k for k, x in enumerate(mode_names)}
    all_modes = (1 << n_mode) - 1

    start = [dir_id[task.start[s]] for s in sat_names]
    final = [dir_id[task.goal_dir[s]] if s in task.goal_dir else -1
             for s in sat_names]
    need = [0] * (n_dir + 1)  # The last entry serves "no direction" (-1).
    mode_dirs = [[] for _ in range(n_mode)]
    for x in sorted(task.pending):
        d = dir_id[x]
        for m in task.pending[x]:
            need[d] |= 1 << mode_id[m]
            mode_dirs[mode_id[m]].append(d)
    image_dirs = [d for d in range(n_dir) if need[d]]

    sat = [sat_id[task.sat[x]] for x in ins_names]
    targets = [sorted(dir_id[d] for d in task.targets[x]) for x in ins_names]
    bits = [sorted(mode_id[m] for m in task.modes[x] & task.needed)
            for x in ins_names]
    mask = [sum(1 << b for b in bs) for bs in bits]

    class_id = {}
    cmask = []
    members = []
    cls = []
    supporters = [[] for _ in range(n_mode)]
    sup_bits = [0] * n_mode
    bit_classes = [0] * n_mode
    aboard = [[] for _ in range(n_sat)]
    for i in range(n):
        c = class_id.get(mask[i])
        if c is None:
            c = class_id[mask[i]] = len(cmask)
            cmask.append(mask[i])
            members.append([])
            for b in bits[i]:
                bit_classes[b] |= 1 << c
        cls.append(c)
        members[c].append(i)
        aboard[sat[i]].append(i)
        for b in bits[i]:
            supporters[b].append(i)
            sup_bits[b] |= 1 << i
    n_cls = len(cmask)

    # ------------------------------------------------------------- lower bound
    widest = max(len(bs) for bs in bits)
    k_min = max(-(-n_mode // widest),
                len({p[0] for p in supporters if len(p) == 1}))
    v_min = sum(-(-need[d].bit_count() // widest) for d in image_dirs)
    skel = [int(final[s] >= 0 and final[s] != start[s]) for s in range(n_sat)]
    p_min = sum(skel)
    lower = max(v_min + max(k_min, p_min), 2 * k_min + p_min)
    if base_cost <= lower:
        return None

    solo = []
    home = []
    for i in range(n):
        s = sat[i]
        g = final[s]
        value, where = min(
            ((start[s] != t) + (g >= 0) - skel[s] - bool(need[t] & mask[i])
             - bool(g != t and need[g] & mask[i]), t)
            for t in targets[i]
        )
        solo.append(value)
        home.append(where)

    # ------------------------------------------------------------------- state
    seq = [()] * n_sat  # Sessions are (instrument, target, parked).
    legs = [frozenset()] * n_sat
    free = [set() for _ in range(n_dir + 1)]
    rem = [0] * (n_dir + 1)
    paid = [()] * (n_dir + 1)
    users = [set() for _ in range(n_cls)]
    mobile = [0] * n_cls
    opened = [0] * n_cls
    shut = set()  # Active classes whose unparked sessions are all closed.
    active = 0
    total = p_min
    cost = INF
    work = 0
    best_cost = INF
    best_seq = None
    best_paid = None
    memos = {}
    memo = {0: ()}
    memo_size = 0
    class_dirs = [None] * n_cls

    # ------------------------------------------------------------------ covers
    def options(r):
        nonlocal work
        x = active & bit_classes[(r & -r).bit_length() - 1]
        out = []
        while x:
            low = x & -x
            x ^= low
            c = low.bit_length() - 1
            o = cmask[c] & r
            out.append((-o.bit_count(), c, o))
        out.sort()
        work += 4 + 2 * len(out)
        return out

    def small_cover(r):
        # r has at most 10 bits, so the recursion is at most 10 deep.
        nonlocal memo_size, work
        res = memo.get(r)
        if res is not None:
            return res
        tried = []
        for _, c, o in options(r):
            for p in tried:
                if o & p == o:
                    break
            else:
                sub = small_cover(r ^ o)
                if sub is None:
                    return None
                if res is None or len(sub) + 1 < len(res):
                    res = (c,) + sub
                tried.append(o)
                work += 2
                if len(res) <= 2 or len(tried) >= 4:
                    break
        if res is not None:
            memo[r] = res
            memo_size += 1
        return res

    def cover(r):
        nonlocal memo_size, work
        if r.bit_count() <= 10:
            return small_cover(r)
        picked = []
        left = r
        while left.bit_count() > 10:
            opts = options(left)
            if not opts:
                return None
            picked.append(opts[0][1])
            left ^= opts[0][2]
        sub = small_cover(left)
        if sub is None:
            return None
        picked.extend(sub)
        suffix = [0] * (len(picked) + 1)
        for k in range(len(picked) - 1, -1, -1):
            suffix[k] = suffix[k + 1] | cmask[picked[k]]
        kept = []
        have = 0
        for k, c in enumerate(picked):
            if (have | suffix[k + 1]) & r != r:
                kept.append(c)
                have |= cmask[c]
        work += 4 + 2 * len(picked)
        res = memo[r] = tuple(kept)
        memo_size += 1
        return res

    # -------------------------------------------------------------- evaluation
    def describe(s, q):
        after = final[s]
        out = []
        value = 3 * len(q) - 1 if q else 0
        for i, t, parked in reversed(q):
            out.append((i, t, after, parked))
            if after >= 0 and after != t:
                value += 1
            after = t
        if after >= 0 and after != start[s]:
            value += 1
        return frozenset(out), value

    def shift(gone, come):
        nonlocal active
        touched = set()
        for i, t, a, parked in gone:
            free[t].discard(i)
            free[a].discard(i)
            if not parked:
                c = cls[i]
                touched.add(c)
                mobile[c] -= 1
                if t != a:
                    opened[c] -= 1
        for i, t, a, parked in come:
            free[t].add(i)
            free[a].add(i)
            if not parked:
                c = cls[i]
                touched.add(c)
                mobile[c] += 1
                if t != a:
                    opened[c] += 1
        for c in touched:
            if mobile[c]:
                active |= 1 << c
                if opened[c]:
                    shut.discard(c)
                else:
                    shut.add(c)
            else:
                active &= ~(1 << c)
                shut.discard(c)

    def set_paid(d, new):
        old = paid[d]
        if old != new:
            for c in old:
                users[c].discard(d)
            for c in new:
                users[c].add(d)
            paid[d] = new

    def penalty():
        return sum(1 for c in shut if users[c]) if shut else 0

    def dirs_of_class(c):
        nonlocal work
        out = class_dirs[c]
        if out is None:
            m = cmask[c]
            out = []
            if m & (m - 1):
                seen = set()
                for b in bits[members[c][0]]:
                    seen.update(mode_dirs[b])
                out = [d for d in sorted(seen) if (need[d] & m).bit_count() > 1]
                work += len(seen)
            class_dirs[c] = out
        return out

    def change(new, limit, full=False):
        """Applies new sequences if the resulting cost is at most limit."""
        nonlocal total, cost, work, memo, memo_size
        nonlocal best_cost, best_seq, best_paid
        gone = []
        come = []
        described = []
        value = total
        for s, q in new.items():
            lg, k = describe(s, q)
            described.append((s, q, lg, k))
            gone.extend(legs[s] - lg)
            come.extend(lg - legs[s])
            value += k - skel[s]
            work += 8 + 2 * len(q)
        before = active
        shift(gone, come)
        work += 15 + 6 * (len(gone) + len(come))

        if memo_size > 300000:
            memos.clear()
            memo_size = 0
        memo = memos.get(active)
        if memo is None:
            memo = memos[active] = {0: ()}
            memo_size += 4

        if full:
            touched = image_dirs
        else:
            touched = set()
            for leg in gone + come:
                touched.add(leg[1])
                touched.add(leg[2])
        todo = {}
        for d in touched:
            r = need[d]
            if r:
                for i in free[d]:
                    r &= ~mask[i]
                work += 1 + len(free[d]) // 2
                if full or r != rem[d]:
                    todo[d] = r
        if not full and before != active:
            for c in bit_list(before & ~active):
                for d in users[c]:
                    if d not in todo:
                        todo[d] = rem[d]
            for c in bit_list(active & ~before):
                m = cmask[c]
                ds = dirs_of_class(c)
                work += 2 + len(ds) // 2
                for d in ds:
                    if (len(paid[d]) > 1 and d not in todo
                            and (rem[d] & m).bit_count() > 1):
                        todo[d] = rem[d]

        updates = []
        ok = True
        work += 3 * len(todo)
        for d, r in todo.items():
            cv = memo.get(r)
            if cv is None:
                cv = cover(r)
                if cv is None:
                    ok = False
                    break
            old = paid[d]
            if len(old) < len(cv):
                have = 0
                for c in old:
                    if mobile[c]:
                        have |= cmask[c]
                    else:
                        have = 0
                        break
                work += len(old) // 2
                if have & r == r:
                    cv = old
            value += len(cv) - len(old)
            updates.append((d, r, cv, old))

        if ok and value <= limit:
            for d, r, cv, old in updates:
                set_paid(d, cv)
                work += 1 + len(cv)
            new_cost = value + penalty()
            work += len(shut) // 3
            if new_cost <= limit:
                for d, r, cv, old in updates:
                    rem[d] = r
                for s, q, lg, k in described:
                    seq[s] = q
                    legs[s] = lg
                    skel[s] = k
                total = value
                cost = new_cost
                if cost < best_cost:
                    best_cost = cost
                    best_seq = seq[:]
                    best_paid = paid[:]
                    work += (n_sat + n_dir) // 30
                return True
            for d, r, cv, old in updates:
                set_paid(d, old)
        shift(come, gone)
        return False

    def load(config, limit):
        new = {}
        for s in range(n_sat):
            q = tuple(config.get(s, ()))
            if q != seq[s]:
                new[s] = q
        return change(new, limit, True)

    def restore_best():
        nonlocal total, cost
        load(dict(enumerate(best_seq)), INF)
        for d in image_dirs:
            total += len(best_paid[d]) - len(paid[d])
            set_paid(d, best_paid[d])
        cost = total + penalty()

    # ------------------------------------------------------------------- moves
    rng = random.Random(20240611)
    rnd = rng.random
    neighbours = [None] * n_cls
    everyone = list(range(n))

    def insert(q, entry):
        """Inserts a session at the position with the best local estimate."""
        nonlocal work
        if not q:
            return (entry,)
        size = len(q)
        if rnd() < 0.15:
            where = int(rnd() * (size + 1))
        else:
            i, t, _ = entry
            s = sat[i]
            m = mask[i]
            where = 0
            low = INF
            for p in range(size + 1):
                nx = q[p][1] if p < size else final[s]
                v = rnd() * 0.9
                if nx != t and need[nx] & m:
                    v -= 1
                if p == 0:
                    if start[s] != t:
                        v += 1
                    if start[s] == nx:
                        v += 1
                else:
                    j, pt, _ = q[p - 1]
                    if pt == t:
                        if need[t] & mask[j] == 0 or rnd() < 0.5:
                            v += 1
                    elif not need[t] & mask[j]:
                        v += 1
                    if pt != nx and need[nx] & mask[j]:
                        v += 1
                if v < low:
                    low = v
                    where = p
            work += 2 * size
        return q[:where] + (entry,) + q[where:]

    def draw(pool, want, cb, new, removed):
        nonlocal work
        winner = -1
        low = INF
        size = len(pool)
        tries = min(size, 1 + int(rnd() * rnd() * 8))
        work += 2 + 3 * tries
        for _ in range(tries):
            j = pool[int(rnd() * size)]
            if cb >> j & 1:
                continue
            s = sat[j]
            v = solo[j] + rnd() - 1.5 * (mask[j] & want).bit_count()
            if new.get(s, seq[s]):
                v += 1
            if j in removed:
                v += 3
            if v < low:
                low = v
                winner = j
        return winner

    def near(i):
        c = cls[i]
        x = neighbours[c]
        if x is None:
            x = 0
            for b in bits[i]:
                x |= sup_bits[b]
            neighbours[c] = x
        return x

    def take_out(new, i):
        s = sat[i]
        new[s] = tuple([e for e in new.get(s, seq[s]) if e[0] != i])

    def propose(chosen, cb):
        """cb is the bit set of the chosen instruments."""
        nonlocal work
        i = chosen[int(rnd() * len(chosen))]
        s = sat[i]
        q = seq[s]
        size = len(q)
        r = rnd()

        if r < 0.04:
            p = int(rnd() * size)
            j, t, parked = q[p]
            after = q[p + 1][1] if p + 1 < size else final[s]
            entry = None
            if len(targets[j]) > 1 and rnd() < 0.7:
                entry = (j, rng.choice(targets[j]), False)
            elif parked or after == t:
                entry = (j, t, not parked)
            if entry is not None:
                return {s: q[:p] + (entry,) + q[p + 1:]}, cb

        if size > 1 and r < 0.3:
            a = int(rnd() * size)
            b = int(rnd() * (size - 1))
            if b >= a:
                b += 1
            u = rnd()
            if size > 3 and u < 0.4:
                return {s: insert(q[:a] + q[a + 1:], q[a])}, cb
            lst = list(q)
            if u < 0.6:
                lst.insert(b, lst.pop(a))
            elif u < 0.8:
                lst[a], lst[b] = lst[b], lst[a]
            else:
                stop = a + 1 + int(rnd() * (size - a))
                block = lst[a:stop]
                del lst[a:stop]
                p = int(rnd() * (len(lst) + 1))
                lst[p:p] = block
            return {s: tuple(lst)}, cb

        new = {}
        removed = []
        added = []
        r = rnd()
        if r < 0.6:  # Replace an instrument.
            if r < 0.25 and len(members[cls[i]]) > 1:
                pool = members[cls[i]]
            else:
                pool = supporters[bits[i][int(rnd() * len(bits[i]))]]
            take_out(new, i)
            removed.append(i)
            j = draw(pool, mask[i], cb, new, removed)
            cb ^= 1 << i
            if j >= 0:
                added.append(j)
                cb |= 1 << j
                other = new.get(sat[j], seq[sat[j]])
                if other and rnd() < 0.4:
                    x = other[int(rnd() * len(other))][0]
                    take_out(new, x)
                    removed.append(x)
                    cb ^= 1 << x
        elif r < 0.78:  # Add an instrument.
            want = all_modes if rnd() < 0.5 else 0
            j = draw(everyone, want, cb, new, removed)
            if j < 0:
                return None, cb
            added.append(j)
            cb |= 1 << j
        else:  # Remove one or two instruments.
            take_out(new, i)
            removed.append(i)
            cb ^= 1 << i
            if r > 0.87:
                x = chosen[int(rnd() * len(chosen))]
                if x != i:
                    take_out(new, x)
                    removed.append(x)
                    cb ^= 1 << x

        # Cover the modes that have lost their last instrument.
        want = 0
        for x in removed:
            for b in bits[x]:
                if not cb & sup_bits[b]:
                    want |= 1 << b
            work += 4 + len(bits[x]) // 2
        while want:
            pool = supporters[(want & -want).bit_length() - 1]
            j = draw(pool, want, cb, new, removed)
            added.append(j)
            cb |= 1 << j
            want &= ~mask[j]

        # Usually drop instruments that have become redundant.
        if added and rnd() < 0.75:
            around = 0
            for j in added:
                around |= near(j)
            older = [x for x in bit_list(around & cb) if x not in added]
            if len(older) > 1:
                rng.shuffle(older)
            if len(added) > 1:
                older.extend(added)
            work += 3 + 4 * len(older)
            single = rnd() < 0.25
            for x in older:
                rest = cb ^ (1 << x)
                for b in bits[x]:
                    if not rest & sup_bits[b]:
                        break
                else:
                    cb = rest
                    if x in added:
                        added.remove(x)
                    else:
                        take_out(new, x)
                    if single:
                        break

        for j in added:
            t = home[j]
            if len(targets[j]) > 1 and rnd() < 0.5:
                t = rng.choice(targets[j])
            s = sat[j]
            new[s] = insert(new.get(s, seq[s]), (j, t, False))
        return {s: q for s, q in new.items() if q != seq[s]}, cb

    # ----------------------------------------------------------- constructions
    config = {
        sat_id[s]: [(ins_id[i], dir_id[t], False) for i, t in q]
        for s, q in base_queue.items()
    }
    if not load(config, INF):
        return None

    universal = sorted((solo[i], i) for i in range(n) if mask[i] == all_modes)
    for _, i in universal[:4]:
        load({sat[i]: [(i, home[i], False)]}, best_cost - 1)

    def weighted_greedy():
        uncovered = all_modes
        used = set()
        picked = []

        def key(i):
            gain = sum(len(mode_dirs[b]) for b in bit_list(mask[i] & uncovered))
            return (-gain, solo[i] + (sat[i] in used), i)

        heap = [key(i) for i in range(n)]
        heapq.heapify(heap)
        while uncovered:
            old = heapq.heappop(heap)
            i = old[-1]
            now = key(i)
            if now[0] == 0:
                continue
            if now != old:
                heapq.heappush(heap, now)
                continue
            picked.append(i)
            used.add(sat[i])
            uncovered &= ~mask[i]
        cb = sum(1 << i for i in picked)
        for i in reversed(picked):
            rest = cb ^ (1 << i)
            if all(rest & sup_bits[b] for b in bits[i]):
                cb = rest
        out = {}
        for i in picked:
            if cb >> i & 1:
                out[sat[i]] = insert(out.get(sat[i], ()), (i, home[i], False))
        return out

    if best_cost > lower:
        load(weighted_greedy(), best_cost - 1)

    # ---------------------------------------------- enumeration for tiny tasks
    carriers = [s for s in range(n_sat) if aboard[s]]
    combos = 1
    for s in carriers:
        size = len(aboard[s])
        if size > 5:
            combos = INF
        else:
            combos *= sum(math.perm(size, k) for k in range(size + 1))
        if combos > 700:
            break

    finished = False
    if combos <= 700 and best_cost > lower:
        idle = p_min - sum(describe(s, ())[1] for s in carriers)
        choices = []
        for s in carriers:
            entries = [(i, home[i], False) for i in aboard[s]]
            lst = []
            for k in range(len(entries) + 1):
                for q in permutations(entries, k):
                    m = 0
                    variants = []
                    for p, e in enumerate(q):
                        m |= mask[e[0]]
                        after = q[p + 1][1] if p + 1 < k else final[s]
                        if after == e[1] and need[after] & mask[e[0]]:
                            variants.append((e, (e[0], e[1], True)))
                        else:
                            variants.append((e,))
                    lst.append((m, describe(s, q)[1], variants))
            choices.append(lst)
        for combo in product(*choices):
            m = 0
            value = idle
            for part in combo:
                m |= part[0]
                value += part[1]
            if m != all_modes or value >= best_cost:
                continue
            for qs in product(*[product(*part[2]) for part in combo]):
                load(dict(zip(carriers, qs)), best_cost - 1)
            if best_cost <= lower or work > WORK_LIMIT:
                break
        finished = all(len(ts) == 1 for ts in targets)

    # ----------------------------------------------------- simulated annealing
    if not finished and best_cost > lower:
        sessions = sum(len(q) for q in best_seq)
        moves = min(150000, 300 + 80 * n + 30 * n * min(sessions, 40))
        if sessions <= 12:
            temperatures = [0.6, 0.9, 0.45, 0.7, 0.5, 0.35]
        elif sessions <= 50:
            temperatures = [0.3, 0.45, 0.3]
        else:
            temperatures = [0.22, 0.25]
        rounds = len(temperatures)
        steps = moves // rounds
        work = 0
        stale = 0
        for number, hot in enumerate(temperatures):
            if best_cost <= lower or work >= WORK_LIMIT or stale >= 4:
                break
            previous = best_cost
            restore_best()
            first = work
            allowance = max(1, (WORK_LIMIT - work) // (rounds - number))
            chosen = [e[0] for q in seq for e in q]
            cb = sum(1 << i for i in chosen)
            ratio = 0.12 / hot
            for step in range(steps):
                progress = max(step / steps, (work - first) / allowance)
                if progress >= 1 or best_cost <= lower:
                    break
                work += 20
                new, new_cb = propose(chosen, cb)
                if not new:
                    continue
                limit = cost - hot * ratio ** progress * math.log(1.0 - rnd())
                if change(new, limit) and new_cb != cb:
                    for i in bit_list(cb & ~new_cb):
                        chosen.remove(i)
                    chosen.extend(bit_list(new_cb & ~cb))
                    cb = new_cb
                    work += 6 + len(chosen) // 20
            stale = stale + 1 if best_cost == previous else 0

    # ------------------------------------------------------- assign the images
    queue = {}
    passing = defaultdict(list)
    agent = {}
    for s, q in enumerate(best_seq):
        if not q:
            continue
        queue[sat_names[s]] = [(ins_names[i], dir_names[t]) for i, t, _ in q]
        for p, (i, t, parked) in enumerate(q):
            after = q[p + 1][1] if p + 1 < len(q) else final[s]
            passing[t].append(i)
            if after != t:
                passing[after].append(i)
            if not parked and (after != t or cls[i] not in agent):
                agent[cls[i]] = i

    jobs = {}
    for d in image_dirs:
        r = need[d]
        for i in passing[d] + [agent[c] for c in best_paid[d]]:
            got = r & mask[i]
            if got:
                r ^= got
                job = jobs.setdefault(ins_names[i], {})
                job.setdefault(dir_names[d], []).extend(
                    mode_names[b] for b in bit_list(got))
        if r:
            return None
    return queue, jobs


def generate_solution(objects, init, goal):
    task = Task(init, goal)
    base = base_solution(task)
    if base is None:
        return []  # The task is unsolvable.
    plan = write_plan(task, base[0], base[1])
    if not task.images or task.on:
        return plan
    better = optimize(task, base[0], len(plan) - task.images)
    if better is not None:
        other = write_plan(task, better[0], better[1])
        if len(other) < len(plan):
            return other
    return plan
