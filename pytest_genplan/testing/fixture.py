"""What the `genplan` fixture gives to users' own tests."""

import pytest

from pytest_genplan.api.arguments import PathLike
from pytest_genplan.api.judging import evaluate_with
from pytest_genplan.api.loading import DomainLike, TaskLike
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.settings import Settings


class Genplan:
    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        seeds = (settings.seed, config.getoption("randomly_seed", None), 0)
        self._evaluator = Evaluator.of(settings, next(s for s in seeds if isinstance(s, int)))
        self._shuffles = settings.shuffles
        config.add_cleanup(self._evaluator.close)

    def assert_solves(self, program: PathLike, domain: DomainLike, task: TaskLike) -> list[str]:
        """Fail the test unless every shuffle gives a valid plan. Returns the first of them."""
        __tracebackhide__ = True
        try:
            cases = evaluate_with(self._evaluator, self._shuffles, program, domain, [task]).cases
        except GenplanError as error:
            raise GenplanError(str(error)) from None  # Without our own frames.
        for case in cases:
            if case.message:
                again = f"the same orders again: --genplan-seed={self._evaluator.seed}"
                pytest.fail(f"{case.message}\n\n{again}", pytrace=False)
        return list(cases[0].plan or ())
