"""HTTP/1.1 and cleartext HTTP/2 clients that send exactly what a test gives them."""

import json
import socket
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPResponse, IncompleteRead
from typing import Any

import h2.config
import h2.connection
import h2.events

from . import sse
from .seeded import new_id

TIMEOUT = 60
# Names in lower case; None leaves a default header out.
Headers = Mapping[str, str | bytes | None]


@dataclass
class Reply:
    """Header names are in lower case. `complete` is false when the stream was cut."""

    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    complete: bool = True
    trailers: dict[str, str] = field(default_factory=dict)

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def text(self) -> str:
        return self.body.decode()

    @property
    def events(self) -> list[Any]:
        return sse.parse(self.body)

    def payloads(self) -> list[Any]:
        """The JSON body or the events of a reply that must have succeeded."""
        assert self.status == 200, f"status {self.status}: {self.body[:500]!r}"
        return [self.json] if self.body.lstrip().startswith(b"{") else self.events


class Client:
    """Each request takes a new connection, so that requests spread over Envoy's workers.

    A body is JSON to encode, text, bytes, or (HTTP/1.1 only) an iterator of bytes to send chunked. `caller` is the API
    key, and `conversation` the x-conversation-id header.
    """

    def __init__(self, port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.become_new_caller()

    def become_new_caller(self) -> None:
        self.caller = new_id("caller-")

    def get(self, path: str, **options: Any) -> Reply:
        return self.request("GET", path, None, **options)

    def post(self, path: str, body: Any, **options: Any) -> Reply:
        return self.request("POST", path, body, **options)

    def request(self, method: str, path: str, body: Any = None, **options: Any) -> Reply:
        with self.open(method, path, body, **options) as response:
            reply = Reply(response.status, {name.lower(): value for name, value in response.getheaders()})
            try:
                reply.body = response.read()
            except IncompleteRead as cut:
                reply.body, reply.complete = cut.partial, False
            return reply

    @contextmanager
    def open(self, method: str, path: str, body: Any = None, **options: Any) -> Iterator[HTTPResponse]:
        """The response as it arrives, for `readline` and `read1`."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)) as connection:
            # A refusal can come before the whole body is sent.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request(method, path, _encoded(body), self._headers(**options))
            with connection.getresponse() as response:
                yield response

    def post_h2(self, path: str, body: Any, trailers: Mapping[str, str] | None = None, **options: Any) -> Reply:
        headers = self._headers(**options)
        authority = headers.pop("host", f"127.0.0.1:{self.port}")
        opening = {":method": "POST", ":scheme": "http", ":authority": authority, ":path": path}
        with socket.create_connection(("127.0.0.1", self.port), TIMEOUT) as connection:
            return _H2Exchange(connection).run(opening | headers, _encoded(body), trailers)

    def _headers(
        self, headers: Headers | None = None, caller: str | None = None, conversation: str | None = None
    ) -> dict[str, str | bytes]:
        defaults = {
            "content-type": "application/json",
            "authorization": f"Bearer {caller or self.caller}",
            "x-conversation-id": conversation,
        }
        return {name: value for name, value in {**defaults, **(headers or {})}.items() if value is not None}


def _encoded(body: Any) -> Any:
    if isinstance(body, dict | list):
        body = json.dumps(body, ensure_ascii=False)
    return body.encode() if isinstance(body, str) else body


class _H2Exchange:
    STREAM = 1

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.h2 = h2.connection.H2Connection(h2.config.H2Configuration(header_encoding="latin-1"))
        self.reply = Reply(complete=False)
        self.over = False

    def run(self, headers: Mapping[str, str | bytes], body: bytes, trailers: Mapping[str, str] | None) -> Reply:
        self.h2.initiate_connection()
        self.h2.send_headers(self.STREAM, list(headers.items()))
        for frame in sse.pieces(body, self.h2.max_outbound_frame_size):
            while not self.over and self.h2.local_flow_control_window(self.STREAM) < len(frame):
                self._pump()
            if self.over:
                return self.reply
            self.h2.send_data(self.STREAM, frame)
        if trailers:
            self.h2.send_headers(self.STREAM, list(trailers.items()), end_stream=True)
        else:
            self.h2.end_stream(self.STREAM)
        while not self.over:
            self._pump()
        return self.reply

    def _pump(self) -> None:
        self.socket.sendall(self.h2.data_to_send())
        data = self.socket.recv(1 << 16)
        self.over = not data
        for event in self.h2.receive_data(data):
            if isinstance(event, h2.events.ResponseReceived):
                self.reply.headers = {str(name): str(value) for name, value in event.headers}
                self.reply.status = int(self.reply.headers.pop(":status"))
            elif isinstance(event, h2.events.TrailersReceived):
                self.reply.trailers = {str(name): str(value) for name, value in event.headers}
            elif isinstance(event, h2.events.DataReceived):
                self.reply.body += event.data
                self.h2.acknowledge_received_data(event.flow_controlled_length, self.STREAM)
            elif isinstance(event, h2.events.StreamEnded):
                self.over = self.reply.complete = True
            elif isinstance(event, h2.events.StreamReset):
                self.over = True
