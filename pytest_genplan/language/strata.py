"""The order in which derived predicates are settled."""

from collections.abc import Sequence

from pytest_genplan.language.formulas import literals
from pytest_genplan.language.model import Rule

MAX_STRATA = 100


def stratify(rules: Sequence[Rule]) -> dict[str, int]:
    """Each derived predicate's stratum: it negates only predicates of lower strata.

    A predicate that depends on its own negation has none, and gets MAX_STRATA.
    """
    strata = {rule.predicate: 0 for rule in rules}
    users: dict[str, list[tuple[str, bool]]] = {name: [] for name in strata}
    for rule in rules:
        for fact, positive in literals(rule.body):
            if fact[0] in strata:
                users[fact[0]].append((rule.predicate, positive))
    pending = list(strata)
    while pending:
        name = pending.pop()
        for user, positive in users[name]:
            least = min(strata[name] + (not positive), MAX_STRATA)
            if strata[user] < least:
                strata[user] = least
                pending.append(user)
    return strata
