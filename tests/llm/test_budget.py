import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_genplan.llm.budget import Allowance
from pytest_genplan.llm.protocol import BudgetSpent, Usage
from pytest_genplan.llm.recording import Recording
from tests.llm.scripted import Scripted, request


def test_counts_only_new_tokens_and_can_be_resumed(tmp_path):
    model = Scripted()
    for asked in (2, 4):
        allowance = Allowance(200, 1)
        recording = Recording(tmp_path, allowance.limit(model))
        for number in range(asked):
            recording.ask(request(str(number)))
        with pytest.raises(BudgetSpent, match=r"200 tokens is spent \(220 used\)"):
            recording.ask(request(str(asked)))
        assert len(model.asked) == asked
        assert allowance.spent == Usage(200, 20)


def test_models_share_the_budget():
    allowance = Allowance(110, 1)
    allowance.limit(Scripted()).ask(request())
    with pytest.raises(BudgetSpent):
        allowance.limit(Scripted()).ask(request())


def test_a_budget_of_nothing_asks_nothing():
    with pytest.raises(BudgetSpent):
        Allowance(0, 1).limit(Scripted()).ask(request())


def test_limits_the_requests_at_a_time():
    together = threading.Barrier(3, timeout=30)
    running, peaks = set(), []

    def write(request):
        running.add(request.key)
        together.wait()
        peaks.append(len(running))
        together.wait()
        running.remove(request.key)
        return "Hi."

    model = Allowance(None, 3).limit(Scripted(write))
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(model.ask, [request(str(number)) for number in range(12)]))
    assert max(peaks) == 3
