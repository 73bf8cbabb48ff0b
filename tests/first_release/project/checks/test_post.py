import pytest


def test_the_good_program_rings_first(genplan):
    plan = genplan.assert_solves("programs/good.py", "post", "tasks/shut.pddl")
    assert plan == ["(ring h0)", "(pack p0)", "(give p0 h0)"]


def test_the_shy_program_stays_outside(genplan):
    with pytest.raises(pytest.fail.Exception, match=r"\(shut h0\)"):
        genplan.assert_solves(program="programs/shy.py", domain="post", task="tasks/shut.pddl")
