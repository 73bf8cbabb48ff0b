"""Read domains and tasks from files or text."""

import os

from pytest_genplan.files import read_text
from pytest_genplan.language.domain_reader import build_domain
from pytest_genplan.language.formula_reader import FormulaReader
from pytest_genplan.language.formulas import Formula
from pytest_genplan.language.garbage import without_collecting
from pytest_genplan.language.model import Domain, Task
from pytest_genplan.language.syntax import parse_document
from pytest_genplan.language.task_reader import build_task


def read_domain(path: str | os.PathLike[str]) -> Domain:
    return parse_domain(read_text(path), str(path))


def read_task(path: str | os.PathLike[str], domain: Domain) -> Task:
    return parse_task(read_text(path), domain, str(path))


@without_collecting()
def parse_domain(text: str, source: str = "<text>") -> Domain:
    return build_domain(parse_document(text, source))


@without_collecting()
def parse_task(text: str, domain: Domain, source: str = "<text>") -> Task:
    return build_task(parse_document(text, source), domain)


def parse_condition(text: str, domain: Domain) -> Formula:
    """A condition without free variables, on the objects of any task."""
    document = parse_document(text, "<text>")
    signatures = domain.predicates, domain.functions
    reader = FormulaReader(document, dict(domain.types), *signatures, (), {}, {}, {})
    return reader.condition(document.root, 0, {})
