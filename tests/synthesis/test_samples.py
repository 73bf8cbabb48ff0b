"""Files of format 1, as a real run wrote them. Every later release must open them whole."""

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_json
from pytest_genplan.store.observations import decode_result, encode_result
from pytest_genplan.store.provenance import Score, read_provenance, save_program
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.spec import noted_runs
from tests.synthesis.scripted import ROOT

SAMPLES = ROOT / "tests/samples/run"


def test_provenance(tmp_path):
    sample = SAMPLES / "beluga/relay/guided-run1.provenance.json"

    provenance = read_provenance(sample.with_name("guided-run1.py"))
    save_program(tmp_path / "again.py", Program(""), "", provenance)

    assert (provenance.debugging, provenance.seen) == (Score(6, 6), Score(809, 809))
    assert (tmp_path / "again.provenance.json").read_bytes() == sample.read_bytes()


def test_the_note_of_a_run():
    (spec,) = noted_runs(find_domain("beluga", ROOT), SAMPLES, finished=True)

    assert (spec.model, spec.number, spec.timeout, spec.memory) == ("relay", 1, 45, 4096)
    assert spec.configuration == Configuration("guided", guided_rounds=8)


def test_observed_results():
    stored = [trial["result"] for trial in read_json(SAMPLES / "trials.json")["value"]]

    results = [decode_result(each, find_domain("beluga", ROOT).domain) for each in stored]

    assert [result.outcome for result in results] == ["solved"] * 6 + ["goal-unmet"] * 3
    assert [encode_result(result) for result in results] == stored
