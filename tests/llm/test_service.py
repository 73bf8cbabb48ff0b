"""Each fault of a service, through the real client."""

import socket
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from pytest_genplan.llm.protocol import Answer, Ending, ServiceError, Usage
from pytest_genplan.llm.recording import Recording
from pytest_genplan.llm.service import Service
from tests.chat_server import DROP, ChatServer, Reply, completion, error, in_turn
from tests.llm.scripted import request

KEY = "dummy-key-0123456789"


@pytest.fixture
def notes():
    return []


@pytest.fixture
def serve(notes):
    with ExitStack() as stack:

        def start(*replies, **options):
            respond = replies[0] if callable(replies[0]) else in_turn(*replies)
            server = stack.enter_context(ChatServer(respond))
            options = {"notify": notes.append, "pauses": [0.001] * 3} | options
            return server, stack.enter_context(closing(Service(server.url, **options)))

        yield start


def test_sends_any_parameter_and_reads_the_answer(serve, notes):
    server, service = serve(completion("Hi."))
    answer = service.ask(request(temperature=0, top_k=5, extra={"a": [1]}, seed=None))
    assert answer == Answer("Hi.", Ending.COMPLETE, Usage(100, 10))
    messages = [{"role": "user", "content": "Hello?"}]
    assert server.requests == [
        {"model": "small", "messages": messages, "temperature": 0, "top_k": 5, "extra": {"a": [1]}}
    ]
    assert notes == []


@pytest.mark.parametrize("parameter", [{"stream": True}, {"messages": []}, {"top_p": float("nan")}])
def test_refuses_parameters_that_cannot_work(serve, parameter):
    server, service = serve("Hi.")
    with pytest.raises(ServiceError, match=next(iter(parameter))):
        service.ask(request(**parameter))
    assert server.requests == []


PASSING = {
    **{str(status): error(status) for status in (408, 409, 429, 500, 502, 503, 529)},
    "proxy page": Reply("<html>Bad gateway</html>", 502),
    "filter down": error(500, code="content_filter_error"),
    "dropped": DROP,
    "dropped midway": Reply('{"choices": [', missing_bytes=50),
    "error in 200": error(200, "Provider returned error", code=502),
    "error in 200, no code": error(200),
    "error in choice": Reply({"choices": [{"message": {"content": "de"}, "error": {"code": 502}}]}),
    "html in 200": Reply("<html>Hello</html>", headers={"content-type": "text/html"}),
    "broken json": Reply('{"choices": ['),
    "blank": Reply(""),
    "no choices": Reply({"choices": []}),
    "odd choices": Reply({"choices": [3], "usage": "x"}),
    "aborted": completion("def f(", "aborted"),
    "overloaded": completion("", "insufficient_system_resource"),
    "odd wait": error(429, headers={"retry-after": "soon"}),
}


@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
def test_retries_what_passes(serve, notes, fault):
    server, service = serve(fault, fault, "Hi.")
    assert service.ask(request()).text == "Hi."
    assert len(server.requests) == 3
    assert len(notes) == 2
    assert "retry 2 of 3" in notes[1]


def test_retries_a_timeout(serve, notes):
    noticed = threading.Event()

    def respond(body):
        noticed.wait(30)
        return "Hi."

    _, service = serve(respond, timeout=0.5, notify=lambda n: (notes.append(n), noticed.set()))
    assert service.ask(request()).text == "Hi."
    assert "ReadTimeout" in notes[0]


def test_a_fault_that_lasts_is_not_recorded(serve, tmp_path):
    server, service = serve(error(503, "Overloaded"))
    with pytest.raises(ServiceError, match=r"no answer in 4 tries \(HTTP 503: Overloaded\)"):
        Recording(tmp_path, service).ask(request())
    assert len(server.requests) == 4
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("wait", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_stops_rather_than_wait_for_long(serve, wait):
    server, service = serve(error(429, headers={"retry-after": wait}))
    with pytest.raises(ServiceError, match="asks to wait"):
        service.ask(request())
    assert len(server.requests) == 1


def test_waits_as_long_as_asked_until_closed(serve, notes):
    def close(note):
        notes.append(note)
        service.close()

    _, service = serve(error(429, headers={"retry-after": "100"}), notify=close)
    with pytest.raises(ServiceError, match="was closed"):
        service.ask(request())
    assert notes[0].endswith("in 100.0 s")


def test_gives_up_early_on_a_server_that_is_not_there(notes):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        service = Service(url, notify=notes.append, pauses=[0.001] * 8)
        with closing(service), pytest.raises(ServiceError, match="cannot be reached"):
            service.ask(request())
    assert len(notes) == 2


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (error(401), "wants a key.*--genplan-api-key-env"),
        (error(403), "wants a key"),
        (error(200, code=401), "wants a key"),
        (error(404, code="model_not_found"), "does not know the model small"),
        (error(400, "Model Not Exist"), "does not know the model small"),
        (Reply({"error": "model 'small' not found"}, 404), "model 'small' not found"),
        (error(429, type="insufficient_quota"), "credit"),
        (error(429, code="credit_balance_exhausted"), "credit"),
        (error(429, code="project_spend_limit_exceeded"), "credit"),
        (error(429, code="organization_usage_limit_exceeded"), "credit"),
        (error(402), "credit"),
        (error(200, code=402), "credit"),
    ],
)
def test_stops_at_once_and_sends_no_more(serve, fault, message):
    server, service = serve(fault)
    for text in ("One?", "Two?"):
        with pytest.raises(ServiceError, match=message):
            service.ask(request(text))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "fault",
    [
        error(400, "Roles must alternate", param="messages"),
        error(400, "temperature must be a number"),
        error(307, headers={"location": "/elsewhere"}),
    ],
)
def test_reports_other_errors_without_trying_again(serve, fault):
    server, service = serve(fault)
    with pytest.raises(ServiceError, match=f"rejected ferry run 1: code .HTTP {fault.status}"):
        service.ask(request(temperature="hot"))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        error(400, code="context_length_exceeded", param="messages"),
        error(400, "This model's maximum context length is 8 tokens", param="max_tokens"),
        error(400, "Your input exceeds the context window of this model"),
        error(400, type="exceed_context_size_error"),
        error(400, "prompt is too long: 9 tokens > 8 maximum"),
        error(413),
        error(429, "Request too large for small on tokens per min"),
        error(200, "Provider returned error", code=400, metadata={"raw": "prompt is too long"}),
        Reply({"detail": "the model takes at most 8 tokens"}, 400),
    ],
)
def test_an_overlong_request_is_an_answer(serve, reply):
    server, service = serve(reply)
    assert service.ask(request(max_tokens=9)) == Answer("", Ending.TOO_LONG)
    assert len(server.requests) == 1


PARTS = [{"type": "thinking", "thinking": [{"text": "Hm."}]}, {"type": "text", "text": "Hi."}]


@pytest.mark.parametrize(
    ("reply", "text", "ending"),
    [
        (completion("def f(", "length"), "def f(", Ending.CUT_OFF),
        (completion(None, "length", reasoning_content="Hm"), "", Ending.CUT_OFF),
        (completion("<think>Hm", "length"), "", Ending.CUT_OFF),
        (completion(None), "", Ending.EMPTY),
        (completion(" \n"), "", Ending.EMPTY),
        (completion(None, "tool_calls"), "", Ending.EMPTY),
        (completion("<think>Hm"), "", Ending.EMPTY),
        (completion(None, refusal="No."), "No.", Ending.REFUSED),
        (completion("", "content_filter"), "", Ending.REFUSED),
        (error(400, code="content_filter"), "", Ending.REFUSED),
        (completion("Hi.", None), "Hi.", Ending.COMPLETE),
        (completion(PARTS), "Hi.", Ending.COMPLETE),
        (completion("Hi.", reasoning="Hm."), "Hi.", Ending.COMPLETE),
        (completion("<think>Hm.</think>\n\nHi."), "Hi.", Ending.COMPLETE),
        (completion("Hm.</think>Hi."), "Hi.", Ending.COMPLETE),
        (completion("[THINK]Hm.[/THINK]Hi."), "Hi.", Ending.COMPLETE),
        (completion('tag = "</think>"'), 'tag = "</think>"', Ending.COMPLETE),
        (completion("\ud83d"), "\\ud83d", Ending.COMPLETE),
    ],
)
def test_endings(serve, reply, text, ending):
    server, service = serve(reply)
    answer = service.ask(request("A lone \udc80"))
    assert (answer.text, answer.ending) == (text, ending)
    assert len(server.requests) == 1


def test_estimates_missing_usage(serve):
    _, service = serve(completion("a" * 8, usage=None, reasoning="b" * 32))
    assert service.ask(request("c" * 400)).usage == Usage(100, 10, estimated=True)


def test_warns_once_of_silent_truncation(serve, notes):
    _, service = serve(completion("Hi.", usage=(4096, 1)))
    service.ask(request("word " * 3000))
    assert notes == []
    service.ask(request("word " * 10_000))
    service.ask(request("word " * 20_000))
    assert ["OLLAMA_CONTEXT_LENGTH" in note for note in notes] == [True]


def rejecting(*names):
    def respond(body):
        rejected = [name for name in names if name in body and body["model"] == "small"]
        return error(400, code="unsupported_parameter", param=rejected[0]) if rejected else "Hi."

    return respond


@pytest.mark.parametrize(
    ("rejected", "given", "accepted"),
    [
        (["temperature"], {"temperature": 0, "seed": 1}, {"seed": 1}),
        (["max_tokens"], {"max_tokens": 9}, {"max_completion_tokens": 9}),
        (["max_completion_tokens"], {"max_completion_tokens": 9}, {"max_tokens": 9}),
        (["max_tokens", "max_completion_tokens"], {"max_tokens": 9}, {}),
    ],
)
def test_remembers_a_rejected_parameter(serve, notes, tmp_path, rejected, given, accepted):
    server, service = serve(rejecting(*rejected))
    first = Recording(tmp_path, service).ask(request(**given))
    service.ask(request("Again?", **given))
    service.ask(request(model="other", **given))
    sent = [{k: body[k] for k in body.keys() - {"model", "messages"}} for body in server.requests]
    assert sent[len(rejected) :] == [accepted, accepted, given]
    assert len(notes) == len(rejected)
    assert Recording(tmp_path, None).ask(request(**given)) == first


@pytest.mark.parametrize(
    "fault",
    [
        Reply([{"error": {"message": 'Invalid JSON payload. Unknown name "seed"'}}], 400),
        Reply({"message": {"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"]}]}}, 422),
        error(400, "'seed' is not supported; set temperature instead"),
    ],
)
def test_finds_a_rejected_parameter_in_the_message(serve, fault):
    server, service = serve(fault, "Hi.")
    service.ask(request(temperature=0, seed=1))
    assert server.requests[1].keys() == {"model", "messages", "temperature"}


def test_parallel_rejections_give_one_warning(serve, notes):
    together = threading.Barrier(4, timeout=30)

    def respond(body):
        if "seed" in body:
            together.wait()
        return rejecting("seed")(body)

    _, service = serve(respond)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(service.ask, [request(seed=n) for n in range(4)]))
    assert {answer.text for answer in answers} == {"Hi."}
    assert len(notes) == 1


def test_the_key_is_in_no_answer_note_or_error(serve, notes, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY + "\n")
    replies = error(500, "\x1b" + "." * 280 + KEY), f"It is {KEY}.", error(401, f"Bad key {KEY}")
    server, service = serve(*replies, api_key_env="MY_KEY")
    assert service.ask(request()).text == "It is [key removed]."
    with pytest.raises(ServiceError, match="refused the key in MY_KEY") as caught:
        service.ask(request())
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert KEY[:5] not in notes[0] + "".join(traceback.format_exception(caught.value))
    assert notes[0].isprintable()


def test_a_stand_in_key_leaves_programs_whole(serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", "x")
    _, service = serve("x = max(xs)", api_key_env="MY_KEY")
    assert service.ask(request()).text == "x = max(xs)"


@pytest.mark.parametrize("paired", [True, False])
def test_openai_credentials_go_only_to_a_paired_host(serve, monkeypatch, paired):
    server, service = serve("Hi.")
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}")
    if paired:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    service.ask(request())
    assert (KEY in str(server.headers)) == paired
