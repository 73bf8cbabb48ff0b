import pytest

from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps


@pytest.fixture(scope="package")
def evaluator():
    with Evaluator(Validator(), Limits(memory_mib=512)) as evaluator:
        yield evaluator


@pytest.fixture
def run(evaluator):
    """Run a function body on two lamps."""

    def run(body, before="", **options):
        return evaluator.run(lamps.program(body, before), lamps.task(), [0], **options)[0]

    return run
