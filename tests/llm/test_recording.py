import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.llm.protocol import Answer, NotRecorded, Usage
from pytest_genplan.llm.recording import Recording, read_exchange
from tests.llm.scripted import Scripted, request

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples" / "recordings"


def test_the_key_is_the_exact_request_without_its_label():
    assert request(a=1, b=2, label="x").key == request(b=2, a=1, label="y").key
    different = [request(), request("Hello? "), request(model="large"), request(seed=1)]
    assert len({each.key for each in different}) == 4


def test_the_sample_is_read_and_written_alike(tmp_path):
    asked = request("Two\nlines", temperature=0)
    replay = Recording(SAMPLES, None)
    assert replay.ask(asked) == Answer("Hi.", usage=Usage(100, 10))
    assert replay.observe("plan", ["ferry", 1], pytest.fail) == {"steps": 3}
    recording = Recording(tmp_path, Scripted())
    recording.ask(asked)
    recording.observe("plan", ["ferry", 1], lambda: {"steps": 3})
    for path in SAMPLES.rglob("*.json"):
        assert (tmp_path / path.relative_to(SAMPLES)).read_text() == path.read_text()


@pytest.mark.parametrize("text", ["", "a\r\nb\n", "é\u2028😀\ud83d\0"])
def test_any_text_comes_back_as_it_was(tmp_path, text):
    asked = request(text)
    answer = Recording(tmp_path, Scripted(lambda _: text)).ask(asked)
    assert answer.text == text
    assert read_exchange(tmp_path, asked.key) == (asked, answer)


def test_replay_says_what_is_missing_and_where(tmp_path):
    with pytest.raises(NotRecorded, match=rf"ferry run 1: code.*{request().key}\.json"):
        Recording(tmp_path, None).ask(request())
    assert list(tmp_path.iterdir()) == []


def test_observations_are_stored_except_in_replay(tmp_path):
    assert Recording(tmp_path, None).observe("plan", 1, lambda: (1,)) == [1]
    assert list(tmp_path.iterdir()) == []
    recording = Recording(tmp_path, Scripted())
    assert recording.observe("plan", 1, lambda: None) is None
    assert recording.observe("plan", 1, pytest.fail) is None
    assert recording.observe("plan", 2, lambda: (2,)) == [2]
    assert recording.observe("result", 1, lambda: 3) == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}\n}", ""),
        ('"answer"', '"reply"'),
        ("complete", "done"),
        ("Hello?", "Edited"),
        ('"Hi."', "7"),
        (": 100", ': "many"'),
        ('"format": 1', '"format": 99'),
    ],
)
def test_a_damaged_file_is_named_and_kept(tmp_path, old, new):
    model = Scripted()
    Recording(tmp_path, model).ask(request())
    [path] = tmp_path.iterdir()
    path.write_text(damaged := path.read_text().replace(old, new))
    with pytest.raises(GenplanError, match=path.name):
        Recording(tmp_path, model).ask(request())
    assert (path.read_text(), len(model.asked)) == (damaged, 1)


def test_a_damaged_observation_is_named(tmp_path):
    recording = Recording(tmp_path, Scripted())
    recording.observe("plan", 1, lambda: 1)
    [path] = tmp_path.rglob("*.json")
    path.write_text('{"format": 1}')
    with pytest.raises(GenplanError, match=f"{path.name}: damaged"):
        recording.observe("plan", 1, lambda: 1)


def test_nothing_is_paid_that_cannot_be_stored(tmp_path):
    (tmp_path / "file").touch()
    model = Scripted()
    with pytest.raises(GenplanError, match="cannot be written"):
        Recording(tmp_path / "file" / "recordings", model).ask(request())
    assert model.asked == []


def test_threads_pay_once_for_a_request_and_do_not_wait_for_others(tmp_path):
    both_asked = threading.Barrier(2, timeout=30)
    model = Scripted(lambda _: str(both_asked.wait()))
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(Recording(tmp_path, model).ask, [request("a"), request("b")] * 4))
    assert len(model.asked) == 2
    assert answers == answers[:2] * 4


def start(script, folder):
    imports = (
        "import os, pathlib, sys\n"
        "from pytest_genplan.llm.recording import Recording\n"
        "from tests.llm.scripted import Scripted, request\n"
        "folder = pathlib.Path(sys.argv[1])\n"
    )
    command = [sys.executable, "-uc", imports + script, folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


RIVAL = """
recording = Recording(folder, Scripted(lambda _: input("asked\\n")))
for number in range(20):
    print(recording.ask(request(str(number))).text)
"""


def test_two_processes_go_on_with_the_first_answer(tmp_path):
    with start(RIVAL, tmp_path) as one, start(RIVAL, tmp_path) as two:
        for number in range(20):
            assert one.stdout.readline() == two.stdout.readline() == "asked\n"
            print("one", file=one.stdin, flush=True)
            if number == 0:  # Once in a known order; after that they race.
                assert one.stdout.readline() == "one\n"
            print("two", file=two.stdin, flush=True)
            taken = ["one\n" if number == 0 else one.stdout.readline(), two.stdout.readline()]
            stored = read_exchange(tmp_path, request(str(number)).key).answer.text
            assert taken == [stored + "\n"] * 2
    assert len(list(tmp_path.iterdir())) == 20


ENDLESS = """
recording = Recording(folder, Scripted(lambda _: "x" * 200_000))
for number in range(1000):
    print(recording.ask(request(str(number))) and number)
"""


@pytest.mark.parametrize("delay", [0, 0.001, 0.003, 0.007, 0.02])
def test_a_kill_loses_no_answer(tmp_path, delay):
    with start(ENDLESS, tmp_path) as process:
        stored = [process.stdout.readline()]
        time.sleep(delay)
        process.kill()
        stored += process.stdout.readlines()
    for number in range(len(stored)):
        assert len(Recording(tmp_path, None).ask(request(str(number))).text) == 200_000
    for path in tmp_path.glob("*.json"):
        assert read_exchange(tmp_path, path.stem).answer.text == "x" * 200_000


KILLED_BEFORE_RENAMING = """
sys.addaudithook(lambda event, _: event == "os.rename" and os.kill(os.getpid(), 9))
Recording(folder, Scripted()).ask(request())
"""


def test_a_kill_while_storing_leaves_no_lock_and_no_lasting_draft(tmp_path):
    with start(KILLED_BEFORE_RENAMING, tmp_path) as process:
        assert process.wait() == -9
    Recording(tmp_path, Scripted()).ask(request())
    [path] = tmp_path.iterdir()
    assert json.loads(path.read_text())["answer"]["lines"] == ["Hi."]
