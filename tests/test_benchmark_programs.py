"""The programs for the public benchmarks are the model's answers, and work on the real tasks."""

import shutil
from itertools import accumulate, islice

import pytest

from benchmarks.outside import PUBLISHED, programs
from benchmarks.scoring import ROOT
from pytest_genplan import evaluate
from pytest_genplan.cli import main
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.llm.recording import read_exchange, recorded_requests
from pytest_genplan.store.programs import GENERATOR_FILE, recordings_beside
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.synthesis.prompting.extraction import append_code, extract_code

DOMAINS = [(suite, domain) for suite, domains in PUBLISHED.items() for domain in domains]


def home(suite, domain):
    return ROOT / "benchmarks" / suite / "synthesized" / domain / "relay"


@pytest.mark.parametrize(("suite", "domain"), DOMAINS)
def test_each_program_and_generator_is_cut_from_an_answer_of_its_run(suite, domain):
    paths = [*home(suite, domain).glob("*.py"), *home(suite, domain).glob(GENERATOR_FILE)]
    assert {"f3-6-run1.py", "guided-run1.py"} <= {path.name for path in paths}
    for path in paths:
        made = read_provenance(path)
        keys = [event.request for event in made.story if event.request]
        answers = [read_exchange(recordings_beside(path), key).answer.text for key in keys]
        versions = [extract_code(answer) for answer in answers]
        if made.configuration == "silver":  # After a summary and a strategy, each adds to the code.
            versions = accumulate(versions[2:], append_code, initial="")
        assert Program.read(path).digest == made.code_hash, path
        assert made.code_hash in {Program(code).digest for code in versions}, path


def test_no_request_or_observation_is_kept():
    folders = [home(*each) / "recordings" for each in DOMAINS]
    requests = [read_exchange(f, key).request for f in folders for key in recorded_requests(f)]
    assert requests
    assert not any(request.messages for request in requests)
    assert not any((folder / "observations").exists() for folder in folders)
    files = (path for path in ROOT.glob("benchmarks/*/synthesized/**/*") if path.is_file())
    assert sum(path.stat().st_size for path in files) < 30e6


@pytest.mark.parametrize(("suite", "domain"), DOMAINS)
def test_the_last_program_solves_two_unseen_tasks(suite, domain, outside_benchmarks):
    folder, program = outside_benchmarks / suite / domain, [*programs(suite, domain).values()][-1]
    seen = read_provenance(program).debugging_digests
    sources = sorted(find_domain(str(folder), ROOT).evaluation, key=lambda s: s.path.stat().st_size)
    tasks = [*islice((source.path for source in sources if source.load().digest not in seen), 2)]
    found = evaluate(program, folder, tasks, shuffles=1)
    assert (found.solved, found.total) == (2, 2), [case.message for case in found.cases]


def test_with_the_data_a_run_replays_from_its_answers_alone(
    outside_benchmarks, tmp_path, monkeypatch
):
    committed = home("moose", "numeric-ferry")
    copy = tmp_path / "synthesized/numeric-ferry/relay"
    shutil.copytree(committed, copy, ignore=shutil.ignore_patterns("*.py"))
    monkeypatch.chdir(tmp_path)
    folder = outside_benchmarks / "moose/numeric-ferry"
    assert main(["synthesize", str(folder), "--replay", "--config=f3-6"]) == 0
    assert (copy / "f3-6-run1.py").read_bytes() == (committed / "f3-6-run1.py").read_bytes()
