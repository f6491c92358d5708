"""A real HTTP server on loopback that plays a model.

    with ModelServer(lambda body: tool_call("make_offer", price=10)) as server:
        ...  # use server.url as the base URL, then read server.requests

A reply is a string (plain text), a dict (the whole JSON body, in any provider's format),
or a `Fault`.
"""

import json
import socket
import struct
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Any, Self

Json = dict[str, Any]


@dataclass(frozen=True)
class Fault:
    status: int
    body: Json | str = ""
    headers: Mapping[str, str] = field(default_factory=dict)


RESET = Fault(0, "drop the connection")
HANG = Fault(0, "say nothing until the server stops")

Answer = Json | str | Fault
Respond = Callable[[Json], Answer]

_ids = count(1)


def call(name: str, /, **arguments: object) -> Json:
    """One entry of `tool_calls`, for `completion`."""
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"id": f"call_{next(_ids)}", "type": "function", "function": function}


def completion(*calls: Json, content: object = None, finish_reason: str | None = None, **extra: object) -> Json:
    """A Chat Completions body that used 100 tokens in and 10 out. `extra` joins the message."""
    message = {"role": "assistant", "content": content, **extra}
    if calls:
        message["tool_calls"] = list(calls)
    finish_reason = finish_reason or ("tool_calls" if calls else "stop")
    return {
        "id": f"chatcmpl-{next(_ids)}",
        "object": "chat.completion",
        "created": 1,
        "model": "served",
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }


def tool_call(name: str, /, **arguments: object) -> Json:
    """A whole reply that calls one tool."""
    return completion(call(name, **arguments))


def error(status: int, message: str = "It broke.", code: str | None = None, retry_after: object = None) -> Fault:
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return Fault(status, {"error": {"message": message, "type": code, "code": code}}, headers)


def in_order(*answers: Answer) -> Respond:
    """Give these replies one after another, then the last one for ever."""
    turn = count()
    return lambda body: answers[min(next(turn), len(answers) - 1)]


def tool_names(body: Json) -> list[str]:
    """The tools that a request offers."""
    return [tool["function"]["name"] for tool in body.get("tools", [])]


class ModelServer(ThreadingHTTPServer):
    """Answers every POST with `respond(body)`. What `respond` raises is raised again on exit."""

    request_queue_size = 1024

    def __init__(self, respond: Respond, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.respond = respond
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Json] = []
        self.paths: list[str] = []
        self.headers: list[dict[str, str]] = []
        self.crashes: list[Exception] = []
        self.lock = threading.Lock()
        self.stopping = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()
        if self.crashes:
            raise self.crashes[0]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ModelServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # a client may be killed at any moment
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        sent = self.rfile.read(length)
        if len(sent) < length:
            raise ConnectionResetError
        body = json.loads(sent)
        with self.server.lock:
            self.server.requests.append(body)
            self.server.paths.append(self.path)
            self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        try:
            answer = self.server.respond(body)
        except Exception as crash:
            self.server.crashes.append(crash)
            answer = error(401, f"The test's respond function raised {crash!r}.")  # 401 ends a run at once
        if answer is HANG:
            self.server.stopping.wait()
        if answer is HANG or answer is RESET:
            self._reset()
        elif isinstance(answer, Fault):
            self._send(answer.status, answer.body, answer.headers)
        else:
            self._send(200, completion(content=answer) if isinstance(answer, str) else answer, {})

    def _reset(self) -> None:
        self.close_connection = True
        with suppress(OSError):
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.connection.close()

    def _send(self, status: int, body: Json | str, headers: Mapping[str, str]) -> None:
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.send_header("Content-Length", str(len(content)))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
