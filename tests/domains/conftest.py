import pytest

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.planning.validation import Validator


@pytest.fixture(scope="module")
def evaluator():
    with Evaluator(Validator()) as running:
        yield running
