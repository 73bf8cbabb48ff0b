import pytest

from tests.testing.project import Project


@pytest.fixture
def project(pytester, monkeypatch):
    for name in ("COVERAGE_FILE", "CI", "BUILD_NUMBER", "GITHUB_ACTIONS", "PYTEST_XDIST_WORKER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "200")
    return Project(pytester)
