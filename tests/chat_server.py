"""An OpenAI-compatible server on loopback, driven by a function from request body to reply.

with ChatServer(lambda body: "Hello") as server:
    Service(server.url).ask(request)
assert server.requests[0]["model"] == request.model

The function returns a text, `completion(...)`, `error(...)`, any other `Reply`, `DROP` or
`VANISH`.
"""

import ctypes
import json
import socket
import struct
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

QUICK_RETRY = {"retry-after-ms": "1"}


@dataclass(frozen=True)
class Reply:
    body: object  # Text is sent as it is, anything else as JSON.
    status: int = 200
    headers: dict = field(default_factory=dict)
    missing_bytes: int = 0  # Promised and never sent.


DROP = Reply(None, status=0)  # Hang up without a word.
VANISH = Reply(None, status=-1)  # Lose every packet from now on, as a NAT does. Linux only.


def completion(content, finish_reason="stop", usage=(100, 10), **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    counts = usage and {
        "prompt_tokens": usage[0],
        "completion_tokens": usage[1],
        "total_tokens": sum(usage),
    }
    return Reply({"object": "chat.completion", "choices": [choice], "usage": counts})


def error(status, message="Something went wrong.", headers=QUICK_RETRY, **fields):
    return Reply({"error": {"message": message, **fields}}, status, headers)


def in_turn(*replies):
    """Give these replies one after another, and the last one from then on."""
    waiting = list(replies)
    return lambda body: waiting.pop(0) if len(waiting) > 1 else waiting[0]


class ChatServer:
    """Keeps the bodies that it saw in `requests`, and their headers in `headers`."""

    def __init__(self, respond):
        self.respond = respond
        self.requests = []
        self.headers = []
        self._lock = threading.Lock()
        self._failures = []
        self.ended = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.chat = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.ended.set()
        self._http.shutdown()
        self._http.server_close()
        if self._failures:
            raise self._failures[0]

    def reply_to(self, path, headers, body):
        with self._lock:
            self.requests.append(body)
            self.headers.append({name.lower(): value for name, value in headers.items()})
        if urlsplit(path).path != "/v1/chat/completions":  # A proxy is given the whole URL.
            return error(404, f"No route to {path}.")
        try:
            reply = self.respond(body)
        except Exception as failure:  # The test's own fault: not to be retried, and not lost.
            self._failures.append(failure)
            return error(418, f"The test's function raised {failure!r}.")
        if isinstance(reply, str):
            prompt = sum(len(message["content"]) for message in body["messages"])
            return completion(reply, usage=(prompt // 4 + 1, len(reply) // 4 + 1))
        return reply


def _lose_packets(connection):
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)  # The request did arrive.
    accept_nothing = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))  # BPF: ret #0
    program, attach_filter = struct.pack("HP", 1, ctypes.addressof(accept_nothing)), 26
    connection.setsockopt(socket.SOL_SOCKET, attach_filter, program)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["content-length"])
        content = self.rfile.read(length)
        if len(content) < length:  # The client was killed.
            return
        reply = self.server.chat.reply_to(self.path, self.headers, json.loads(content))
        if reply is VANISH:
            _lose_packets(self.connection)
            self.server.chat.ended.wait()
        if reply in (DROP, VANISH):
            return
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        headers = {
            "content-type": "application/json",
            "content-length": str(len(payload) + reply.missing_bytes),
            **reply.headers,
        }
        try:
            self.send_response(reply.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)
        except ConnectionError:
            pass  # The client gave up waiting.

    def log_message(self, *arguments):
        pass
