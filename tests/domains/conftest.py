import pytest

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.validation.validator import Validator


@pytest.fixture(scope="module")
def evaluator():
    with Evaluator(Validator()) as running:
        yield running
