from pathlib import Path

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.settings import OPTIONS


def test_a_parameter_nested_too_deeply_to_parse_is_refused():
    with pytest.raises(GenplanError, match="--param: expected KEY=VALUE with well-formed JSON"):
        OPTIONS["params"].value(["stop=" + "[" * 1_000_000], "--param", Path())
