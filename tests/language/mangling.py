"""Seeded damage to PDDL text, and seeded mutations of plans."""

import re

TOKEN = re.compile(r"[()]|[^\s()]+")
ODD_WORDS = (  # noqa: SIM905
    "( ) () - -object ? ?x = and or not imply when forall exists either object number increase "
    "total-cost (total-cost) 0 -1 1.5 1e99 nan at over define domain problem :action :parameters "
    ":vars :precondition :effect :types :constants :objects :init :goal :derived :axiom :context "
    ":implies :functions :metric minimize ; {} {0} \\ \0 \x1b \ufeff \u0130 \udc80 [1] 3: (either) "
    "(not) (and) (=) (()) (or) (at) (increase) < >= + * / (/) (-) 1,5 assign scale-down maximize "
    "total-time (water)"
).split()


def mangle(rng, text):
    """Up to three changes to words or to whole lists; most leave the brackets balanced."""
    tokens = TOKEN.findall(re.sub(r";.*", "", text))
    for _ in range(rng.randint(1, 3)):
        if not tokens:
            break
        here, there = item(rng, tokens), item(rng, tokens)
        tokens[here] = rng.choice(
            [
                [],
                tokens[there],
                tokens[here] + tokens[there],
                [rng.choice(ODD_WORDS)],
                [rng.choice(ODD_WORDS), *tokens[here]],
                ["(", rng.choice(ODD_WORDS), *tokens[here], ")"],
                ["(", *tokens[here], ")"],
                tokens[here][1:-1],
            ]
        )
    return rng.choice([" ", " ", "\n", "\r"]).join(tokens)


def item(rng, tokens):
    """The slice of a word, or of a list with its brackets."""
    start = end = rng.randrange(len(tokens))
    depth = tokens[start] == "("
    while depth > 0 and end + 1 < len(tokens):
        end += 1
        depth += {"(": 1, ")": -1}.get(tokens[end], 0)
    return slice(start, end + 1)


def mutate(rng, task, plan):
    """Drop, swap or repeat a step, or give it another object or another action."""
    plan = list(plan)
    here, there = rng.randrange(len(plan)), rng.randrange(len(plan))
    name, *arguments = plan[here]
    kind = rng.choice(["drop", "swap", "repeat", "object", "action"])
    if kind == "drop":
        del plan[here]
    elif kind == "swap":
        plan[here], plan[there] = plan[there], plan[here]
    elif kind == "repeat":
        plan.insert(there, plan[here])
    elif kind == "object" and arguments:
        arguments[rng.randrange(len(arguments))] = rng.choice(list(task.objects))
        plan[here] = (name, *arguments)
    else:
        plan[here] = (rng.choice(list(task.domain.actions)), *arguments)
    return plan
