"""The recorded runs are what the pipeline makes of their recordings, and they ship whole."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pytest_genplan.cli import main
from tests.synthesis.scripted import stored

ROOT = Path(__file__).parents[1]
DOMAINS = sorted(path.name for path in (ROOT / "domains").iterdir() if path.is_dir())


def products(folder):
    paths = (path for path in folder.glob("*/*.*") if not path.name.endswith(".expected.json"))
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.mark.parametrize("domain", DOMAINS)
def test_replay_gives_the_committed_files_byte_for_byte(domain, tmp_path, monkeypatch):
    committed = ROOT / "synthesized" / domain
    if not committed.is_dir():
        pytest.skip("no run of this domain is recorded")
    rebuilt = tmp_path / "synthesized" / domain
    for recordings in committed.glob("*/recordings"):
        shutil.copytree(recordings, rebuilt / recordings.relative_to(committed))
    monkeypatch.chdir(tmp_path)

    assert main(["synthesize", domain, "--replay"]) == 0
    assert products(rebuilt) == products(committed) != {}


def test_after_a_change_of_prompts_replay_restores_every_program(tmp_path, monkeypatch, capsys):
    copy = shutil.copytree(ROOT / "synthesized", tmp_path / "synthesized")
    before = stored(tmp_path)
    for path in [*copy.glob("*/*/*.py"), *copy.glob("*/*/*.strategy.md")]:
        path.unlink()
    (tmp_path / "prompts/shared").mkdir(parents=True)
    (tmp_path / "prompts/shared/domain.j2").write_text("In other words: {{ domain_pddl }}")
    monkeypatch.chdir(tmp_path)

    assert main(["synthesize", "all", "--replay"]) == 0
    assert stored(tmp_path) == before
    programs = sum(name.endswith(".py") for name in before)
    assert capsys.readouterr().err.count("cut out of the recorded answer") == programs >= 38


@pytest.mark.parametrize("domain", ["beluga", "ferry"])
def test_f3_6_is_still_cut_from_a_guided_run_of_older_prompts(domain, tmp_path, monkeypatch):
    committed = ROOT / "synthesized" / domain
    ignored = shutil.ignore_patterns("f3-6*")
    copy = shutil.copytree(committed, tmp_path / "synthesized" / domain, ignore=ignored)
    shutil.copytree(ROOT / "domains" / domain, tmp_path / "domains" / domain)
    monkeypatch.setattr("pytest_genplan.paths.BUNDLED", tmp_path)
    monkeypatch.chdir(tmp_path)

    assert main(["synthesize", domain, "--replay", "--config=f3-6"]) == 0
    assert products(copy) == products(committed)
    assert main(["synthesize", domain, "--replay", "--config=baseline"]) == 2


def test_the_wheel_works_alone_and_is_never_written_to(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site, empty = tmp_path / "site", tmp_path / "empty"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        wheel.extractall(site)
    empty.mkdir()

    options = ["--genplan-domain=logistics", "--genplan-shuffles=1", "--genplan-update", "-v"]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "pytest", *options],
        cwd=empty,
        env={"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stdout + done.stderr
    assert "bundled/synthesized/logistics/relay/guided-run1.py" in done.stdout
    assert (empty / "synthesized/logistics/relay/guided-run1.expected.json").is_file()
    assert "pytest_genplan/bundled/prompts/code/write.j2" in names
    assert not any("/recordings/" in name for name in names)
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    assert len(files) == len(names)
