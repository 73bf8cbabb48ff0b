"""Files of format 1, as a real run wrote them. Every later release must open them whole."""

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.result import Result
from pytest_genplan.files import read_json
from pytest_genplan.store.provenance import Provenance, Score
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.spec import noted_jobs
from tests.synthesis.scripted import ROOT

SAMPLES = ROOT / "tests/samples/run"


def test_provenance(tmp_path):
    sample = SAMPLES / "beluga/relay/guided-run1.provenance.json"

    provenance = Provenance.read(sample)
    provenance.write(tmp_path / "again.json")

    assert (provenance.debugging, provenance.seen) == (Score(6, 6), Score(809, 809))
    assert (tmp_path / "again.json").read_bytes() == sample.read_bytes()


def test_the_note_of_a_run():
    (job,) = noted_jobs(find_domain("beluga", ROOT), SAMPLES, finished=True)

    assert (job.model, job.number, job.timeout, job.memory) == ("relay", 1, 45, 4096)
    assert job.configuration == Configuration("guided", guided_rounds=8)


def test_observed_results():
    stored = [trial["result"] for trial in read_json(SAMPLES / "trials.json", 1)["value"]]

    results = [Result.from_json(each) for each in stored]

    assert [result.outcome for result in results] == ["solved"] * 6 + ["goal-unmet"] * 3
    assert [result.to_json() for result in results] == stored
