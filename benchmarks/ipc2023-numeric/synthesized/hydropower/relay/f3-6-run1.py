import operator
from fractions import Fraction
from math import floor, prod

RATE = Fraction(105, 100)
WAIT, BUY, SELL = 0, 1, 2
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def evaluate(expr, funds, values):
    """The exact value of a numeric expression, for the given funds."""
    if not isinstance(expr, tuple):
        return expr
    head = expr[0]
    if head == "funds":
        return funds
    if head in ("+", "-", "*", "/"):
        args = [evaluate(e, funds, values) for e in expr[1:]]
        if head == "+":
            return sum(args)
        if head == "*":
            return prod(args)
        if head == "-":
            return -args[0] if len(args) == 1 else args[0] - sum(args[1:])
        return Fraction(args[0]) / prod(args[1:])
    return values.get(expr, 0)


def holds(cond, funds, init, values):
    """Whether a goal condition holds, for the given funds."""
    head = cond[0]
    if head in COMPARISONS:
        try:
            return COMPARISONS[head](
                evaluate(cond[1], funds, values), evaluate(cond[2], funds, values)
            )
        except ZeroDivisionError:
            return False
    if head == "and":
        return all(holds(c, funds, init, values) for c in cond[1:])
    if head == "or":
        return any(holds(c, funds, init, values) for c in cond[1:])
    if head == "not":
        return not holds(cond[1], funds, init, values)
    return cond in init


def generate_solution(objects, init, goal, values):
    # 1. Read the task.
    funds = Fraction(values.get(("funds",), 0))
    units = values.get(("stored_units",), 0)
    capacity = values.get(("stored_capacity",), 0)

    def reached(x):
        return all(holds(c, x, init, values) for c in goal)

    plan = []
    if reached(funds):
        return plan

    # 2. Build the time line.
    starts = []
    successors = {}
    demand = {}  # time point -> (price, level)
    for fact in init:
        if fact[0] == "timenow":
            starts.append(fact[1])
        elif fact[0] == "before":
            successors.setdefault(fact[1], []).append(fact[2])
        elif fact[0] == "demand":
            price = values.get(("value", fact[2]))
            if price is not None:
                entry = (price, fact[2])
                if fact[1] not in demand or entry > demand[fact[1]]:
                    demand[fact[1]] = entry
    if not starts:
        return plan

    line = [min(starts)]
    seen = set(line)
    while True:
        options = [u for u in successors.get(line[-1], ()) if u not in seen]
        if not options:
            break
        following = min(options)
        line.append(following)
        seen.add(following)
    last = len(line) - 1

    # 3. Label the time points in one backward pass.
    mode = [WAIT] * len(line)
    sell_price = [0] * len(line)
    keep = 0
    next_sell_price = 0
    for i in range(last, -1, -1):
        sell_price[i] = next_sell_price
        if line[i] not in demand:
            continue
        price = demand[line[i]][0]
        if price > keep:
            mode[i] = SELL
            keep = price
            next_sell_price = price
        elif RATE * price < keep:
            mode[i] = BUY
            keep = RATE * price

    # 4. Build the plan in one forward pass.
    for i, now in enumerate(line):
        if now in demand:
            price, level = demand[now]
            if mode[i] == SELL or reached(funds + floor(units) * price):
                action = f"(generate {now} {level})"
                while units >= 1 and not reached(funds):
                    plan.append(action)
                    units -= 1
                    capacity += 1
                    funds += price
                if reached(funds):
                    return plan
            elif mode[i] == BUY:
                action = f"(pump_water_up {now} {level})"
                cost = RATE * price
                while (
                    capacity >= 1
                    and funds >= cost
                    and not reached(funds + floor(units) * sell_price[i])
                ):
                    plan.append(action)
                    units += 1
                    capacity -= 1
                    funds -= cost
        if i < last:
            plan.append(f"(advance_time {now} {line[i + 1]})")

    # 5. Even the greatest possible profit does not meet the goal.
    return plan
