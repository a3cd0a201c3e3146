"""A provider that records what reaches it and answers as the test says."""

import json
import ssl
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

# As an answer, or as one of its chunks: close the connection there.
DROP: Any = object()


@dataclass
class Request:
    """What arrived. Header names are in lower case."""

    method: str
    path: str
    headers: dict[str, str]
    body: bytes = b""
    complete: bool = False

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def text(self) -> str:
        """The body for searching: a value cannot hide behind a JSON escape."""
        with suppress(ValueError):
            return json.dumps(self.json, ensure_ascii=False)
        return self.body.decode(errors="replace")


@dataclass
class Answer:
    """A dict goes as JSON and bytes as they are; any other iterable is an event stream, sent chunk by chunk.

    A generator can wait between its chunks. A header set to None is left out. Trailers need chunks.
    """

    body: dict[str, Any] | bytes | Iterable[Any] = b""
    status: int = 200
    headers: dict[str, str | None] = field(default_factory=dict)
    trailers: dict[str, str] = field(default_factory=dict)


class Provider:
    """`requests` holds the complete requests; `arrivals` also those whose body is unfinished or was cut off."""

    def __init__(self, script: Any, tls: ssl.SSLContext | None = None) -> None:
        self.arrivals: list[Request] = []
        self.errors: list[Exception] = []
        self.answer(script)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def answer(self, script: Any) -> None:
        """From now on answer with an `Answer`, its body alone or DROP, or with a function from `Request` to one."""
        self.script: Callable[[Request], Any] = script if callable(script) else lambda _: script

    @property
    def requests(self) -> list[Request]:
        return [request for request in self.arrivals if request.complete]

    @property
    def last(self) -> Request:
        assert self.requests, "no request reached the provider"
        return self.requests[-1]

    def __enter__(self) -> "Provider":
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    provider: Provider


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        try:
            super().handle()
        except (OSError, EOFError):
            pass  # The gateway hung up, as it does when it refuses a request midway.
        except Exception as error:
            self.server.provider.errors.append(error)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _serve(self) -> None:
        request = Request(self.command, self.path, {name.lower(): value for name, value in self.headers.items()})
        self.server.provider.arrivals.append(request)
        self._receive(request)
        answer = self.server.provider.script(request)
        if answer is DROP:
            raise EOFError
        self._send(answer if isinstance(answer, Answer) else Answer(answer))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _serve

    def _receive(self, request: Request) -> None:
        if request.headers.get("transfer-encoding") == "chunked":
            while length := int(self._line(), 16):
                self._append(request, length)
                self._line()
            while self._line():
                pass
        else:
            self._append(request, int(request.headers.get("content-length", 0)))
        request.complete = True

    def _append(self, request: Request, length: int) -> None:
        data = self.rfile.read(length)
        request.body += data
        if len(data) < length:
            raise EOFError

    def _line(self) -> bytes:
        if not (line := self.rfile.readline()):
            raise EOFError
        return line.strip()

    def _send(self, answer: Answer) -> None:
        body: Any = answer.body
        if isinstance(body, dict):
            body = json.dumps(body, ensure_ascii=False).encode()
        if isinstance(body, bytes):
            self._head(answer, {"content-type": "application/json", "content-length": str(len(body))})
            self.wfile.write(body)
            return
        self._head(answer, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})
        for chunk in body:
            if chunk is DROP:
                raise EOFError
            if chunk:  # An empty chunk would end the body.
                self.wfile.write(f"{len(chunk):x}\r\n".encode() + chunk + b"\r\n")
        trailers = "".join(f"{name}: {value}\r\n" for name, value in answer.trailers.items())
        self.wfile.write(f"0\r\n{trailers}\r\n".encode())

    def _head(self, answer: Answer, defaults: dict[str, str]) -> None:
        self.send_response(answer.status)
        for name, value in {**defaults, **answer.headers}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
