import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.llm.protocol import Answer, AnswerPending, Message, Request, Usage
from pytest_genplan.llm.relay import Relay
from tests.llm.scripted import request


def post(folder, asked):
    relay = Relay(folder)
    with pytest.raises(AnswerPending):
        relay.ask(asked)
    [pending] = relay.pending
    return pending


def test_a_request_holds_the_whole_conversation_and_not_its_label(tmp_path):
    turns = [("system", "Be brief."), ("user", "One?"), ("assistant", "1"), ("user", "Two?")]
    asked = Request("org/Small:1", tuple(Message(*turn) for turn in turns), {}, "ferry run 1: code")
    pending = post(tmp_path, asked)
    assert pending.request_path.name == f"ferry-run-1-code-org-small-1-{asked.key}.request.txt"
    assert pending.request_path.read_text().split("\n\n")[1:] == [
        "======== SYSTEM, message 1 of 4 ========",
        "Be brief.",
        "======== USER, message 2 of 4 ========",
        "One?",
        "======== ASSISTANT, message 3 of 4 ========",
        "1",
        "======== USER, message 4 of 4: ANSWER THIS MESSAGE ========",
        "Two?\n",
    ]
    assert "ferry" not in pending.request_path.read_text()
    assert sorted(tmp_path.iterdir()) == [pending.answer_path, pending.request_path]


def test_an_answer_is_taken_and_moves_aside(tmp_path):
    post(tmp_path, request()).answer_path.write_text("<think>Hm.</think>\nHi.")
    for _ in range(2):  # The second time as after a kill, before it was recorded.
        assert Relay(tmp_path).ask(request()) == Answer("Hi.", usage=Usage(2, 6, estimated=True))
    assert [path.name for path in tmp_path.iterdir()] == ["answered"]
    assert len(list((tmp_path / "answered").iterdir())) == 2


def test_a_second_answer_does_not_destroy_the_first(tmp_path):
    path = post(tmp_path, request()).answer_path
    for text in ("One", "Two", "Three"):
        path.write_text(text)
        assert Relay(tmp_path).ask(request()).text == text
    assert {kept.read_text() for kept in tmp_path.rglob("*.answer.*")} == {"One", "Two", "Three"}


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_reads_what_editors_save(tmp_path, mark, encoding):
    post(tmp_path, request()).answer_path.write_bytes(f"{mark}é\r\n\r\nb\r\n".encode(encoding))
    assert Relay(tmp_path).ask(request()).text == "é\n\nb\n"


def test_reads_what_old_windows_editors_save(tmp_path):
    post(tmp_path, request()).answer_path.write_bytes("\u201ccafé\u201d".encode("cp1252"))
    assert Relay(tmp_path).ask(request()).text == "\u201ccafé\u201d"


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", ""),
        (b"\xef\xbb\xbf \r\n", ""),
        (b"PK\x03\x04\x14\0\0\0", "save it as UTF-8"),
        (b"<think>Hm", "only the model's thinking"),
    ],
)
def test_what_is_no_answer_stays_pending_and_untouched(tmp_path, content, problem):
    post(tmp_path, request()).answer_path.write_bytes(content)
    pending = post(tmp_path, request())
    assert problem in str(pending)
    assert bool(pending.problem) == bool(problem)
    assert pending.answer_path.read_bytes() == content


def test_a_missing_answer_or_a_pasted_request_stays_pending(tmp_path):
    post(tmp_path, request()).answer_path.unlink()
    pending = post(tmp_path, request())
    pending.answer_path.write_text(pending.request_path.read_text())
    assert "holds a request" in post(tmp_path, request()).problem


def test_files_belong_to_a_request_and_not_to_its_label(tmp_path):
    first = post(tmp_path, request(label="guided"))
    assert post(tmp_path, request(label="f3-6")).answer_path == first.answer_path
    first.answer_path.write_text("Hi.")
    for other in (request("Other?", label="guided"), request(label="guided", seed=2)):
        assert post(tmp_path, other).answer_path != first.answer_path
    assert Relay(tmp_path).ask(request(label="f3-6")).text == "Hi."


def test_any_label_gives_a_file_in_the_folder(tmp_path):
    assert post(tmp_path, request(label="../é/" + "a" * 500)).request_path.parent == tmp_path


def test_instructions_list_what_is_open_now(tmp_path):
    post(tmp_path, request("Stale?"))
    relay = Relay(tmp_path)
    for text in ("One?", "Two?", "One?"):
        with pytest.raises(AnswerPending):
            relay.ask(request(text))
    first, second = relay.pending
    for part in ("2 requests", "(1) are not needed", first.request_path, second.answer_path):
        assert str(part) in relay.instructions()
    first.answer_path.write_text("Hi.")
    relay.ask(first.request)
    assert relay.pending == [second]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(GenplanError, match="file: cannot be written"):
        Relay(tmp_path / "file").ask(request())
