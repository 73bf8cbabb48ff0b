import os
import socket
import tarfile
from pathlib import Path

import pytest

from pytest_genplan.files import locked


@pytest.fixture(scope="session")
def paper_benchmarks():
    """The benchmarks of Stein et al., which have no licence and so stay outside the project."""
    folder = os.environ.get("GENPLAN_PAPER_BENCHMARKS")
    if not folder:
        pytest.skip("set GENPLAN_PAPER_BENCHMARKS to the folder of the paper's benchmarks")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def outside_benchmarks(tmp_path_factory):
    """A folder with the four archives of public benchmarks, unpacked. They have no licence."""
    archives = os.environ.get("GENPLAN_OUTSIDE_BENCHMARKS")
    if not archives:
        pytest.skip("set GENPLAN_OUTSIDE_BENCHMARKS to the folder of the four .tar.xz files")
    base = tmp_path_factory.getbasetemp()
    # xdist's workers have their folders side by side, and the first to come unpacks for all.
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "outside"
    with locked(folder):
        if not (folder / ".unpacked").exists():
            for name in ("competitions", "ipc2023-learning", "ipc2023-numeric", "moose"):
                with tarfile.open(Path(archives, f"{name}.tar.xz")) as archive:
                    archive.extraction_filter = getattr(tarfile, "data_filter", None)
                    archive.extractall(folder)
            (folder / ".unpacked").touch()
    return folder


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
