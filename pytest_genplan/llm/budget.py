"""Limits that all models of one command share: tokens, and requests at a time."""

import threading
from functools import partial
from types import SimpleNamespace
from typing import cast

from pytest_genplan.llm.protocol import Answer, BudgetSpent, Model, Request, Usage


class Allowance:
    """Sits between a recording and its backend, so that recorded answers cost nothing."""

    def __init__(self, tokens: int | None, parallel: int) -> None:
        self.spent = Usage()
        self._tokens = tokens
        self._slots = threading.Semaphore(parallel)
        self._lock = threading.Lock()

    def limit(self, model: Model) -> Model:
        return cast(Model, SimpleNamespace(ask=partial(self._spend, model)))

    def _spend(self, model: Model, request: Request) -> Answer:
        # Checked once the slot is won, since others spend while a request waits.
        with self._slots:
            if self._tokens is not None and self.spent.total >= self._tokens:
                raise BudgetSpent(
                    f"the budget of {self._tokens:,} tokens is spent ({self.spent.total:,} used); "
                    "every answer is stored, and the same command goes on from here"
                )
            answer = model.ask(request)
            with self._lock:
                self.spent += answer.usage
            return answer
