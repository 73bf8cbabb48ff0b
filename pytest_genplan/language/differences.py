"""How two domains differ, apart from the names of variables and the order of conditions."""

from collections.abc import Iterator
from dataclasses import replace

from pytest_genplan.language.formulas import conjuncts
from pytest_genplan.language.model import Action, Domain
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.wording import counted


def first_difference(other: Domain, this: Domain) -> str | None:
    """The difference most likely to break a program, in words; None if there is none."""
    return next(_differences(other, this), None)


def _differences(other: Domain, this: Domain) -> Iterator[str]:
    if other.typed != this.typed:
        yield f"only {'that' if other.typed else 'this'} one has types"
    there, here = _names(other), _names(this)
    yield from (f"only that one has {name}" for name in there if name not in here)
    yield from (f"only this one has {name}" for name in here if name not in there)
    for name in there:
        if there[name] != here[name]:
            yield f"{name} {there[name]} in that one, and {here[name]} in this one"
    for name, action in other.actions.items():
        theirs, ours = _meaning(other, action), _meaning(this, this.actions[name])
        yield from (f"{name} has other {part}" for part in theirs if theirs[part] != ours[part])
    if other.rules != this.rules:
        yield "the derived predicates have other rules"


def _names(domain: Domain) -> dict[str, str]:
    """All that the domain declares, with what must agree about it."""
    signatures = {
        "action": {name: action.parameters for name, action in domain.actions.items()},
        "predicate": domain.predicates,
    }
    return {
        **{
            f"the {kind} {name}": f"has {counted(len(parameters), 'argument')}"
            for kind, declared in signatures.items()
            for name, parameters in declared.items()
        },
        **{f"the type {name}": f"is below {', '.join(up)}" for name, up in domain.types.items()},
        **{f"the constant {name}": f"is a {kind}" for name, kind in domain.constants.items()},
    }


def _meaning(domain: Domain, action: Action) -> dict[str, object]:
    numbered = {parameter.name: f"?{n}" for n, parameter in enumerate(action.parameters)}
    alone = replace(domain, actions={action.name: action})
    action = Renaming(variables=numbered).domain(alone).actions[action.name]
    return {
        "types of arguments": action.parameters,
        "preconditions": set(conjuncts(action.precondition)),
        "effects": set(action.effects),
    }
