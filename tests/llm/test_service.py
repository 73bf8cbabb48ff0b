"""Each fault of a service, through the real client."""

import errno
import socket
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from pytest_genplan.llm import keepalive
from pytest_genplan.llm.protocol import Answer, Ending, Message, Request, ServiceError, Usage
from pytest_genplan.llm.recording import Recording
from pytest_genplan.llm.service import Service
from tests.chat_server import DROP, VANISH, ChatServer, Reply, completion, error, in_turn
from tests.llm.scripted import request

KEY = "dummy-key-0123456789"
CAP_TOO_LARGE = (
    "'max_tokens' or 'max_completion_tokens' is too large: 100000. This model's maximum context "
    "length is 8192 tokens and your request has 950 input tokens (100000 > 8192 - 950)."
)
REQUESTED = (
    "This model's maximum context length is 8192 tokens. However, you requested {} tokens "
    "({} in the messages, {} in the completion)."
)
OPENROUTER_CAP = (
    "This endpoint's maximum context length is 8192 tokens. However, you requested about 100950 "
    "tokens (950 of text input, 100000 in the output)."
)
OVER_TIER = "Request too large for small on tokens per min (TPM): Limit 30000, Requested 31000."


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
    "minute used up": error(429, "Rate limit reached for small on tokens per min (TPM)"),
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


@pytest.mark.skipif(sys.platform != "linux", reason="loses packets with a socket filter")
@pytest.mark.parametrize("proxy", [False, True])
def test_notices_a_connection_that_was_dropped_without_a_sign(serve, notes, monkeypatch, proxy):
    monkeypatch.setattr(keepalive, "_TCP_OPTIONS", dict.fromkeys(keepalive._TCP_OPTIONS, 1))
    server, service = serve(VANISH, "Hi.", timeout=20)
    if proxy:
        _, service = serve("Not through the proxy.", timeout=20)
        monkeypatch.setenv("HTTP_PROXY", server.url.removesuffix("/v1"))
    assert service.ask(request()).text == "Hi."
    assert f"[Errno {errno.ETIMEDOUT}]" in notes[0], "the kernel's, not the client's own timeout"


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
        error(400, "The input token count (9) exceeds the maximum number of tokens allowed (8)."),
        error(400, REQUESTED.format(9000, 5000, 4000)),
        error(200, "Provider returned error", code=400, metadata={"raw": "prompt is too long"}),
        Reply({"detail": "the model takes at most 8 tokens"}, 400),
    ],
)
def test_an_overlong_request_is_an_answer(serve, notes, reply):
    server, service = serve(reply)
    assert service.ask(request(max_tokens=9)) == Answer("", Ending.TOO_LONG)
    assert len(server.requests) == 1
    (note,) = notes
    assert f"recorded as too-long (HTTP {reply.status}: " in note


@pytest.mark.parametrize(
    ("status", "words", "cause"),
    [
        (400, CAP_TOO_LARGE, "the token cap leaves small no room"),
        (400, REQUESTED.format(100950, 950, 100000), "the token cap"),
        (400, REQUESTED.format(8950, 950, 8000), "the token cap"),
        (400, OPENROUTER_CAP, "the token cap"),
        (429, OVER_TIER, "over the account's rate limit"),
        (413, OVER_TIER, "over the account's rate limit"),
        (404, "This model is only supported in v1/responses.", "not serve small for chat"),
        (400, "API key not valid. Please pass a valid API key.", "wants a key"),
    ],
)
def test_stops_with_the_cause_and_the_services_words(serve, tmp_path, status, words, cause):
    server, service = serve(error(status, words))
    with pytest.raises(ServiceError, match=cause) as caught:
        Recording(tmp_path, service).ask(request(max_tokens=100000))
    assert words in str(caught.value)
    assert (len(server.requests), list(tmp_path.iterdir())) == (1, [])


def test_a_filter_gives_its_words(serve, notes):
    _, service = serve(error(400, "Flagged as violent", code="content_filter"))
    service.ask(request())
    assert notes == [
        "warning: ferry run 1: code: recorded as refused (HTTP 400: Flagged as violent)"
    ]


PARTS = [{"type": "thinking", "thinking": [{"text": "Hm."}]}, {"type": "text", "text": "Hi."}]


@pytest.mark.parametrize(
    ("reply", "text", "ending"),
    [
        (completion("def f(", "length"), "def f(", Ending.CUT_OFF),
        (completion(None, "length", reasoning_content="Hm"), "", Ending.CUT_OFF),
        (completion("<think>Hm", "length"), "", Ending.CUT_OFF),
        (Reply({"choices": [{"finish_reason": "length"}]}), "", Ending.CUT_OFF),
        (Reply({"choices": [{"finish_reason": "content_filter"}]}), "", Ending.REFUSED),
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


@pytest.mark.parametrize(
    ("counts", "written"),
    [
        ({"completion_tokens": 10, "total_tokens": 6110}, 6010),
        ({"total_tokens": 6100}, 6000),
        ({"completion_tokens": 10, "total_tokens": None}, 10),
        ({"completion_tokens": 10, "total_tokens": 0}, 10),
        (
            {
                "completion_tokens": 6010,
                "total_tokens": 6110,
                "completion_tokens_details": {"reasoning_tokens": 6000},
            },
            6010,
        ),
    ],
)
def test_thinking_counts_once_wherever_it_is_reported(serve, counts, written):
    _, service = serve(Reply(completion("Hi.").body | {"usage": {"prompt_tokens": 100, **counts}}))
    assert service.ask(request()).usage == Usage(100, written)


def test_an_answer_that_broke_off_counts_too(serve):
    _, service = serve(completion("def f(", "aborted", usage=(100, 5000)), completion("Hi."))
    assert service.ask(request()).usage == Usage(200, 5010)


@pytest.mark.parametrize(("window", "warnings"), [(4096, 1), (32768, 0)])
def test_warns_when_the_first_message_is_dropped(serve, notes, window, warnings):
    def like_ollama(body):
        counts = [len(message["content"]) // 4 for message in body["messages"]]
        while sum(counts) > window:
            del counts[0]
        return completion("Hi.", usage=(sum(counts), 1))

    _, service = serve(like_ollama)
    chat = [Message("user", "word " * 800)]
    for _ in range(4):  # Of 1,000 to 4,600 tokens.
        assert notes == []
        service.ask(Request("small", tuple(chat)))
        chat += [Message("assistant", "code " * 480), Message("user", "more " * 480)]
    assert ["OLLAMA_CONTEXT_LENGTH" in note for note in notes] == [True] * warnings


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
        error(400, "`seed` is deprecated for this model.", type="invalid_request_error"),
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
