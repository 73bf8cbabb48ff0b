import os
import socket
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def paper_benchmarks():
    """The benchmarks of Stein et al., which have no licence and so stay outside the project."""
    folder = os.environ.get("GENPLAN_PAPER_BENCHMARKS")
    if not folder:
        pytest.skip("set GENPLAN_PAPER_BENCHMARKS to the folder of the paper's benchmarks")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def loopback_only(request, monkeypatch):
    """No test meets the user's keys or proxy, or finds any host but this one."""
    if request.node.get_closest_marker("live"):
        return
    for name in list(os.environ):
        if name.startswith("OPENAI_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    look_up = socket.getaddrinfo

    def look_up_loopback(host, *arguments, **options):
        if host not in ("127.0.0.1", "localhost"):
            pytest.fail(f"a test tried to reach {host}")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up_loopback)
