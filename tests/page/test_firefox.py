"""The page in a stock Firefox, which Playwright cannot drive."""

import shutil

import pytest

from tests.page.browsing import SYNTHESIZED

OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
}


@pytest.fixture
def firefox(tmp_path):
    driver = pytest.importorskip("marionette_driver.marionette", reason="needs marionette-driver")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("needs firefox on the PATH")
    options = {"headless": True, "prefs": OFFLINE, "gecko_log": str(tmp_path / "firefox.log")}
    browser = driver.Marionette(bin=program, port=0, workspace=str(tmp_path), **options)
    try:
        browser.start_session({"timeouts": {"implicit": 20_000}})
        yield browser
    finally:
        browser.cleanup()


def test_from_the_overview_to_a_command_and_a_diff(project, firefox):
    def find(selector):
        return firefox.find_element("css selector", selector)

    page = (project / "report.html").as_uri()
    firefox.navigate(page)
    name = find("#overview .names a").text
    find("#overview .names a").click()
    assert f"::gripper::{name}[shuffle0]' " in find("#case .command").text
    find("#case .command + button").click()
    assert firefox.find_element("xpath", "//button[.='copied']").is_displayed()
    firefox.navigate(f"{page}#{SYNTHESIZED}&view=synthesis&round=code, program 1, revision 1")
    assert "(fly away)" in find(".diff").get_property("textContent")
