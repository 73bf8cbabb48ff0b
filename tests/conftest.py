import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def paper_benchmarks():
    """The benchmarks of Stein et al., which have no licence and so stay outside the project."""
    folder = os.environ.get("GENPLAN_PAPER_BENCHMARKS")
    if not folder:
        pytest.skip("set GENPLAN_PAPER_BENCHMARKS to the folder of the paper's benchmarks")
    return Path(folder).resolve()
