import pytest

from tests.domains.lamps import GENERATOR, write_files, write_lamps
from tests.page.browsing import FLAWED, shell
from tests.synthesis.scripted import Scripted, Synthesis, solving
from tests.testing.project import source

FAULTS = """
if len(lamps) >= 5: return []
if len(lamps) == 4 and lamps[0] == min(lamps): raise KeyError(lamps[0])
if len(lamps) == 1 and (len(goal) == 3 or lamps == ['lamp0']): return ['(jump)']
"""


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A synthesis, and a run of its program that wrote report.json and report.html."""
    folder = tmp_path_factory.mktemp("project")
    Synthesis(folder, Scripted([solving(1, 2), FLAWED]))
    options = ["domain=gripper", "program=synthesized", "shuffles=2", "cov"]
    options += ["seed=0", "json=report.json", "html=report.html"]
    shell(" ".join(["pytest", *(f"--genplan-{option}" for option in options)]), folder, 1)
    return folder


@pytest.fixture(scope="session")
def merged(tmp_path_factory):
    """Two shards with a generator, and a run of another domain without one, in one report.

    Tasks of every kind but `debugging` fail. One is unreadable, and some names need quotes.
    """
    folder = tmp_path_factory.mktemp("merged")
    tasks = {f"test/p{n}.pddl": n for n in (3, 4)} | {"train/t6.pddl": 6}
    odd = {"test/it's $& #5.pddl": 5, "test/broken.pddl": "(define", "generator.py": GENERATOR}
    write_lamps(folder / "lamps", tasks | odd)
    write_lamps(folder / "bare", {"p2.pddl": 2, "p7.pddl": 7})
    write_files(folder, {"my prog.py": source(FAULTS), "counterexamples/lamps/kept.pddl": 8})
    start = "pytest '--genplan-program=my prog.py' --genplan-seed=1 --genplan-shuffles=3"
    start += " --genplan-fuzz=3 --genplan-shrink=20"
    for n in (1, 2):
        options = f"--genplan-rename --genplan-restart=2 --genplan-shard={n}/2"
        shell(f"{start} --genplan-domain=lamps {options} --genplan-json={n}.json", folder, 1)
    shell(f"{start} --genplan-domain=bare --junitxml=3.xml", folder, 1)
    shell("genplan report 1.json 2.json 3.xml --json report.json --html report.html", folder, 0)
    return folder


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    from scripts.screenshot import find_chromium, launch

    if not find_chromium():
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver, launch(driver) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a page, which must raise no error, break no policy and ask for no other file."""
    page = browser.new_page()
    problems, requests = [], set()
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.add(request.url))

    def visit(path, view=""):
        page.goto(f"{path.as_uri()}#{view}")
        page.evaluate("new Promise(requestAnimationFrame)")  # The script follows a moment later.
        return page

    yield visit
    page.close()
    assert problems == []
    assert len(requests) == 1
