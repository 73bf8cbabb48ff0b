"""A result as it is recorded for synthesis."""

from copy import copy
from dataclasses import dataclass, fields, make_dataclass
from typing import Any, get_type_hints

from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Domain
from pytest_genplan.language.plans import parse_step
from pytest_genplan.language.reader import parse_condition
from pytest_genplan.store.codec import decode, encode
from pytest_genplan.validation.faults import Condition, Fault, TermCondition, ValOpinion


@dataclass(frozen=True)
class _Stored:
    outcome: Outcome
    shuffle: int
    seconds: float
    plan: str | None = None  # A step on each line, without brackets.
    cost: int | float | None = None
    fault: dict[str, Any] | None = None
    output: str = ""
    val: ValOpinion = ValOpinion.NOT_ASKED


def encode_result(result: Result) -> Any:
    values = dict(vars(result))
    if result.plan is not None:
        values["plan"] = "\n".join(map(" ".join, result.plan))
    if fault := result.fault:
        values["fault"] = {"is": _stored_tag(type(fault)), **encode(fault.with_conditions(str))}
    return encode(_Stored(**values))


def decode_result(content: object, domain: Domain) -> Result:
    stored = decode(_Stored, content)
    values = dict(vars(stored))
    if stored.plan is not None:
        values["plan"] = tuple(tuple(line.split(" ")) for line in stored.plan.split("\n") if line)
    if stored.fault is not None:
        values["fault"] = _decode_fault(stored.fault, domain)
    return Result(**values)


def _stored_tag(kind: type[Fault]) -> str:
    return kind.tag.title().replace("-", "")


def _decode_fault(content: dict[str, Any], domain: Domain) -> Fault:
    def condition(text: str) -> Condition:
        for form in TermCondition.__subclasses__():
            if text.endswith(form.words):
                return form(parse_step(text.removesuffix(form.words)))
        return parse_condition(text, domain)

    kind = next((kind for kind in Fault.kinds if _stored_tag(kind) == content.get("is")), None)
    if kind is None:
        raise ValueError(f"there is no fault {content.get('is')!r}")
    hints = get_type_hints(kind) | dict.fromkeys(kind.condition_fields, tuple[str, ...])
    stored = make_dataclass(kind.tag, [(f.name, hints[f.name], f) for f in map(copy, fields(kind))])
    return kind(**vars(decode(stored, content))).with_conditions(condition)
