"""Limits that all models of one command share: tokens, and requests at a time."""

import threading
from dataclasses import dataclass

from pytest_genplan.errors import GenplanError
from pytest_genplan.llm.protocol import Answer, BudgetSpent, Model, Request, Usage


class Allowance:
    """Goes between a recording and its backend, where it meets only tokens newly spent."""

    def __init__(self, tokens: int | None, parallel: int) -> None:
        if parallel < 1:
            raise GenplanError(f"the number of requests at a time must be 1 or more: {parallel}")
        self.spent = Usage()
        self._tokens = tokens
        self._slots = threading.Semaphore(parallel)
        self._lock = threading.Lock()

    def limit(self, model: Model) -> Model:
        return _Limited(self, model)

    def spend(self, model: Model, request: Request) -> Answer:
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


@dataclass(frozen=True)
class _Limited:
    allowance: Allowance
    model: Model

    def ask(self, request: Request) -> Answer:
        return self.allowance.spend(self.model, request)
