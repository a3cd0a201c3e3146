"""The four workloads, the model that answers them, and the check of each answer."""

import itertools
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

from harness import Provider, Reply, Request, chat

from . import texts
from .proxies import BARE, PEER, Proxy

CUE = "мой телефон "
STREAMED_TEXT = ("Спасибо за ожидание, сейчас посмотрю, что случилось с доставкой. " * 31)[:1_960]
_serials = itertools.count(2_000_000)


class WrongAnswer(Exception):
    pass


@dataclass(frozen=True)
class Question:
    """A request whose last message gives a name, a new e-mail address and a new phone number."""

    body: bytes
    conversation: str
    phone: str

    def headers(self, proxy: Proxy) -> dict[str, str]:
        return {
            "content-type": "application/json",
            "authorization": f"Bearer {proxy.caller}",
            "x-conversation-id": self.conversation,
        }


def question(history: Sequence[str] = (), opening: str = "", conversation: str = "", stream: bool = False) -> Question:
    serial = next(_serials)
    phone = f"+7921{serial}"
    last = f"{opening}Меня зовут Ольга Смирнова, пишите на olga{serial}@mailbox.org, {CUE}{phone}"
    body = json.dumps(chat.request(*history, last, stream=stream), ensure_ascii=False).encode()
    return Question(body, conversation or f"conversation-{serial}", phone)


def _cold() -> Question:
    serial = next(_serials) % 100_000
    return question([f"({serial}) {message}" for message in texts.history()])


WORKLOADS: dict[str, Callable[[], Question]] = {
    "chat": lambda: question(opening=texts.small_talk()),
    "cold": _cold,
    "warm": lambda: question(texts.history(), conversation="agent"),
    "stream": lambda: question(opening=texts.small_talk(), stream=True),
}


class Model:
    """Calls a tool with the phone number that it was shown."""

    def __init__(self) -> None:
        self._shown: set[str] = set()

    def __call__(self, seen: Request) -> bytes | list[bytes]:
        body = seen.json
        phone = body["messages"][-1]["content"].rpartition(CUE)[2]
        self._shown.add(phone)
        calls = [("find_order", {"phone": phone})]
        return chat.stream(STREAMED_TEXT, calls) if body.get("stream") else json.dumps(chat.whole(calls=calls)).encode()

    def is_right(self, proxy: Proxy, asked: Question, reply: Reply) -> bool:
        """The tool gets the number, and only behind a bare Envoy does the model see it. Only a peer may fail."""
        fault = self._fault(proxy, asked, reply)
        if fault and proxy.name != PEER:
            raise WrongAnswer(f"{proxy.name}: {fault}")
        return not fault

    def _fault(self, proxy: Proxy, asked: Question, reply: Reply) -> str | None:
        if reply.status != 200:
            return f"status {reply.status}: {reply.text[:300]}"
        if (asked.phone in self._shown) != (proxy.name == BARE):
            return "the model saw the wrong phone number"
        turn = chat.read(reply)
        if [call.arguments for call in turn.calls] != [{"phone": asked.phone}]:
            return "the tool did not get the phone number"
        return None if turn.text in ("", STREAMED_TEXT) else "the text was changed"


@dataclass(frozen=True)
class Rig:
    """What all sections share."""

    model: Model
    provider: Provider
    seconds: float  # of one gateway's turn
    peers: Sequence[Proxy] = ()

    @contextmanager
    def answering(self, script: Callable[[Request], object]) -> Iterator[None]:
        self.provider.answer(script)
        try:
            yield
        finally:
            self.provider.answer(self.model)

    def exchange(self, connection: HTTPConnection, proxy: Proxy, asked: Question) -> tuple[Reply, float]:
        """The reply, and the seconds to its last byte."""
        self.provider.arrivals.clear()
        start = time.perf_counter()
        connection.request("POST", chat.PATH, asked.body, asked.headers(proxy))
        response = connection.getresponse()
        return Reply(response.status, body=response.read()), time.perf_counter() - start


def connect(proxy: Proxy) -> closing[HTTPConnection]:
    return closing(HTTPConnection("127.0.0.1", proxy.port, timeout=300))
