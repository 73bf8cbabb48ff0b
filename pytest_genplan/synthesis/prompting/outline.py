"""What every template is told of a domain, and of its training tasks as a whole."""

from collections.abc import Sequence

from pytest_genplan.language.formulas import Literal, Parameter, bracketed, literals, terms
from pytest_genplan.language.goals import expand_goal
from pytest_genplan.language.model import Domain, Task
from pytest_genplan.language.writer import format_domain


def of_domain(domain: Domain) -> dict[str, object]:
    return {
        "domain_pddl": format_domain(domain).rstrip(),
        "typed": domain.typed,
        "types": [
            f"{name} - {', '.join(above or ['object'])}" for name, above in domain.types.items()
        ],
        "constants": sorted(domain.constants),
        "predicates": [signature(domain, *entry) for entry in domain.predicates.items()],
        "functions": [signature(domain, *entry) for entry in domain.functions.items()],
        "actions": [signature(domain, each.name, each.parameters) for each in domain.all_actions],
    }


def of_training(tasks: Sequence[Task]) -> dict[str, object]:
    goals = [expand_goal(task) for task in tasks]
    parts = [part for goal in goals for part in goal]
    used = {(fact[0], positive) for part in parts for fact, positive in literals(part)}
    return {
        "training_tasks": len(tasks),
        "goal_predicates": sorted(name for name, positive in used if positive),
        "negated_goal_predicates": sorted(name for name, positive in used if not positive),
        "goal_functions": sorted({term[0] for part in parts for term in terms(part)}),
        "nested_goals": not all(isinstance(part, Literal) for part in parts),
        "most_objects": max((len(task.objects) for task in tasks), default=0),
        "most_facts": max((len(task.init) for task in tasks), default=0),
        "most_goals": max(map(len, goals), default=0),
    }


def signature(domain: Domain, name: str, parameters: Sequence[Parameter]) -> str:
    words = [f"{each.name} - {each.type}" if domain.typed else each.name for each in parameters]
    return bracketed([name, *words])
