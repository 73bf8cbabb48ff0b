"""Which key would go where. Nothing here opens a connection."""

import pytest

from pytest_genplan.llm.endpoint import find_endpoint
from pytest_genplan.llm.protocol import ServiceError


@pytest.mark.parametrize(
    ("url", "paired", "variable", "key"),
    [
        (None, "", None, "dummy-openai"),
        ("https://API.openai.com:443/v1/", "", None, "dummy-openai"),
        ("http://api.openai.com/v1", "", None, ""),
        ("https://api.openai.com.invalid/v1", "", None, ""),
        ("https://api.openai.com@a.invalid/v1", "", None, ""),
        (None, "https://a.invalid/v1", None, "dummy-openai"),
        ("https://b.invalid/v1", "https://a.invalid/v1", None, ""),
        ("https://a.invalid:8/v1", "https://a.invalid/v1", None, ""),
        ("https://a.invalid/v1", "", "OPENAI_API_KEY", "dummy-openai"),
        ("https://a.invalid/v1", "", "OTHER_KEY", "dummy-other"),
    ],
)
def test_key_for_a_host(monkeypatch, url, paired, variable, key):
    monkeypatch.setenv("OPENAI_API_KEY", "dummy-openai")
    monkeypatch.setenv("OTHER_KEY", "dummy-other")
    monkeypatch.setenv("OPENAI_BASE_URL", paired)
    endpoint = find_endpoint(url, variable)
    assert endpoint.key == key
    assert "dummy" not in f"{endpoint} {endpoint!r}"


@pytest.mark.parametrize(
    ("url", "variable", "message"),
    [
        (None, None, "OPENAI_API_KEY is not set"),
        (None, "UNSET_KEY", "UNSET_KEY is not set"),
        (None, "dummy-pasted-key", "the variable's name, not the key"),
        (None, "ODD_KEY", "ODD_KEY is no key"),
        ("localhost:8080", None, "not a URL"),
        ("http://a.invalid:port/v1", None, "not a URL"),
        ("http://a..invalid/v1", None, "not a URL"),
        ("http://[/v1", None, "not a URL"),
    ],
)
def test_bad_set_up(monkeypatch, url, variable, message):
    monkeypatch.setenv("ODD_KEY", "dummy\nkey")
    with pytest.raises(ServiceError, match=message) as caught:
        find_endpoint(url, variable)
    assert "dummy" not in str(caught.value)
