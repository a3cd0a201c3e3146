"""A client and a provider for load: HTTP/1.1 with keep-alive on one event loop, where the harness uses threads."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from harness import DROP, Reply, Request, chat

HUNG_UP = (ConnectionError, asyncio.IncompleteReadError)
# A whole body, or the events of a stream; DROP may stand for either. It is also shown requests that were cut off.
Script = Callable[[Request], bytes | list[bytes]]


class Connection:
    """Connects when it has to."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, headers: Mapping[str, str], body: bytes) -> Reply:
        """The status is 0 if the connection ended before the head of a reply."""
        reply = Reply(complete=False)
        with suppress(*HUNG_UP):
            reader = await self.send(headers, body)
            first_line, reply.headers = await _read_head(reader)
            reply.status = int(first_line[1])
            await _read_body(reader, reply)
        if not reply.complete or reply.headers.get("connection") == "close":
            self.close()
        return reply

    async def send(self, headers: Mapping[str, str], body: bytes, upto: int | None = None) -> asyncio.StreamReader:
        """Sends a request, or its first `upto` bytes of body."""
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        head = f"POST {chat.PATH} HTTP/1.1\r\nhost: localhost\r\n{fields}content-length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body[:upto])
        return reader

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


@asynccontextmanager
async def provider(script: Script) -> AsyncIterator[int]:
    """Gives its port."""

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(*HUNG_UP, asyncio.CancelledError):
            while True:
                (method, path, _), headers = await _read_head(reader)
                request = Request(method, path, headers)
                with suppress(*HUNG_UP):
                    await _read_body(reader, request)
                answer = script(request)
                if not request.complete or answer is DROP or not _write(writer, answer):
                    break
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, backlog=256) as server:
        yield server.sockets[0].getsockname()[1]


def _write(writer: asyncio.StreamWriter, answer: bytes | list[bytes]) -> bool:
    """Whether the answer was whole."""
    if isinstance(answer, bytes):
        head = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n" % len(answer)
        writer.write(head + answer)
        return True
    writer.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n")
    for chunk in [*answer, b""]:
        if chunk is DROP or writer.is_closing():
            return False
        writer.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
    return True


async def _read_head(reader: asyncio.StreamReader) -> tuple[list[str], dict[str, str]]:
    first_line, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode().split("\r\n")
    fields = (line.partition(":") for line in lines)
    return first_line.split(" ", 2), {name.lower(): value.strip() for name, _, value in fields}


async def _read_body(reader: asyncio.StreamReader, message: Request | Reply) -> None:
    """Leaves in `message` whatever arrived, even when the connection ends."""
    try:
        if message.headers.get("transfer-encoding") == "chunked":
            while length := int(await reader.readuntil(b"\r\n"), 16):
                message.body += (await reader.readexactly(length + 2))[:-2]
            await reader.readuntil(b"\r\n")
        else:
            message.body = await reader.readexactly(int(message.headers.get("content-length", 0)))
    except asyncio.IncompleteReadError as cut:
        message.body += cut.partial
        raise
    message.complete = True
