from pytest_genplan.evaluation import faults
from pytest_genplan.paths import BUNDLED

TAGS = """unknown-action wrong-arity unknown-object wrong-type unmet-precondition unmet-goal
timed-out out-of-memory raised crashed bad-output""".split()  # noqa: SIM905


def test_the_tags_that_recordings_and_templates_use_stay():
    tags = [kind.tag for kind in faults.Fault.kinds]
    assert set(TAGS) <= set(tags)
    assert len(set(tags)) == len(tags)
    for tag in set(tags) - {"planner-failed", "no-verdict"}:  # No model hears of these.
        assert (BUNDLED / "prompts/feedback" / f"{tag}.j2").is_file()
