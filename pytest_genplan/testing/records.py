"""What the report keeps of a result."""

from functools import lru_cache

from pytest_genplan.domains.bounds import Bound, is_maximized, stored_bound
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.imports import digest_with_packages
from pytest_genplan.evaluation.result import Result
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.report import CaseRecord, Expectation, Kind
from pytest_genplan.testing.expectations import expectation, least_spread, with_expected_cost
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief
from pytest_genplan.wording import harmless_name, one_line


def record_of(brief: Brief, subject: Subject, slot: Slot, result: Result) -> CaseRecord:
    task = slot.load() if slot.readable else None
    seen = task and subject.provenance and task.digest in subject.provenance.debugging_digests
    expected = task and expectation(subject.known, slot, brief.conditions(subject))
    file = slot.source.file and relative_if_inside(slot.source.file, brief.settings.project)
    bound, flaw = _stored_bound(slot) if task and slot.kind.is_of_folder else (None, "")
    record = CaseRecord(
        domain=harmless_name(subject.domain),
        program=subject.name(brief.settings.project),
        task=slot.name,
        shuffle=result.shuffle,
        outcome=result.outcome,
        plan_length=None if result.plan is None else len(result.plan),
        seconds=round(result.seconds, 6),
        kind=Kind.DEBUGGING if seen and slot.kind is Kind.EVALUATION else slot.kind,
        digest=slot.digest if task else "",
        size=task.size if task else 0,
        cost=result.cost,
        val=result.val,
        expected=expected or Expectation.NOTHING,
        cause=one_line(result.cause) if result.fault else "",
        message=one_line(result.fault.describe()) if result.fault else slot.left_out,
        file=harmless_name(str(file or "")),
        subfolder=harmless_name(slot.source.subfolder),
        maximized=bool(task and is_maximized(task)),
        bound=bound.cost if bound else None,
        bound_source=bound.source if bound else "",
        bad_stored_plan=flaw,
    )
    code = code_digest(subject, brief.settings.imports)
    return with_expected_cost(record, subject.known, code, brief.seed, _least_spread(subject))


@lru_cache(maxsize=256)
def code_digest(subject: Subject, imports: tuple[str, ...]) -> str:
    """The digest that tells the cost gate whether the program has changed."""
    return digest_with_packages(subject.program, imports) if subject.program else ""


@lru_cache(maxsize=256)
def _least_spread(subject: Subject) -> float:
    return least_spread(subject.known)


@lru_cache(maxsize=1)
def _stored_bound(slot: Slot) -> tuple[Bound | None, str]:
    """The bound from the task's stored plan, and an error message if that plan is invalid."""
    try:
        return stored_bound(slot.source, slot.load()), ""
    except GenplanError as error:
        return None, one_line(str(error))
