"""The two sides of a soak: clients that hold conversations and check each reply, and a provider that must see no value.

A conversation has two turns. The first gives values. The second has no history, and the model then calls a tool with
this conversation's stand-ins and with another's: the vault must restore the former and only the former.
"""

import asyncio
import json
import random
import re
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field

from harness import DROP, Reply, Request, chat
from harness.turn import Json

from . import lean

NAME = "Ольга Смирнова"
# Every real value, and no stand-in, matches.
REAL = re.compile(r"\+7921\d{7}|klient\d+|Смирнов".encode())
GIVEN = re.compile(r"Меня зовут (?P<name>.+), почта (?P<email>.+), телефон (?P<phone>.+)")
CALLERS = 50
IDLE_SECONDS = 5
STREAMED_SHARE = 0.1
DROPPED_SHARE = 0.02
DROPS = ["client, while sending", "client, before the reply", "provider, before the reply", "provider, in a stream"]


class Fault(Exception):
    """A broken promise. The message starts with its kind: leak, crossing, loss, hang, error or memory."""


@dataclass
class Conversation:
    number: int
    shown: Json = field(default_factory=dict)  # the stand-ins, as the provider saw them
    begun: float = 0

    @property
    def values(self) -> Json:
        return {"name": NAME, "email": f"klient{self.number}@mailbox.org", "phone": f"+7921{self.number:07}"}

    @property
    def headers(self) -> dict[str, str]:
        """Every caller uses the same conversation ids."""
        identifier, caller = divmod(self.number, CALLERS)
        return {
            "content-type": "application/json",
            "authorization": f"Bearer caller-{caller}",
            "x-conversation-id": f"conversation-{identifier}",
        }


def _without_words(stand_ins: Json) -> Json:
    """The made-up word that starts an e-mail address may happen to be this conversation's stand-in for a first name."""
    return {kind: re.sub("^[a-z]+", "", text) for kind, text in stand_ins.items()}


class Crowd:
    """`patience` is the seconds in which a turn must succeed, retries included."""

    def __init__(self, conversations: int, patience: float) -> None:
        self.finished = 0
        self.counts: Counter[str] = Counter()
        self._numbers = iter(range(conversations))
        self._patience = patience
        self._open: dict[int, Conversation] = {}
        self._recent: deque[Conversation] = deque(maxlen=4 * CALLERS)
        self._leak: Fault | None = None
        self._draw = random.Random(0)

    def answer(self, seen: Request) -> bytes | list[bytes]:
        """The provider. Headers, which the filter does not read, tell it what to do."""
        if found := REAL.search(seen.body):
            self._leak = Fault(f"leak: the provider saw {found[0].decode()}")
        if not seen.complete or "x-number" not in seen.headers or seen.headers["x-drop"] == DROPS[2]:
            return DROP  # type: ignore[no-any-return]
        body = seen.json
        if given := GIVEN.fullmatch(body["messages"][-1]["content"]):
            arguments = given.groupdict()
            if conversation := self._open.get(int(seen.headers["x-number"])):
                conversation.shown = arguments
        else:
            arguments = json.loads(seen.headers["x-arguments"])
        if not body["stream"]:
            return json.dumps(chat.whole(calls=[("crm", arguments)]), ensure_ascii=False).encode()
        events = chat.stream(calls=[("crm", arguments)], size=16)
        return [*events[:4], DROP] if seen.headers["x-drop"] == DROPS[3] else events

    async def client(self, port: int) -> None:
        """Holds conversations until none is left. Its two connections may well be to two workers."""
        connections = [lean.Connection(port), lean.Connection(port)]
        try:
            for number in self._numbers:
                conversation = self._open[number] = Conversation(number)
                await self._introduce(connections, conversation)
                await self._recall(connections, conversation)
                self._recent.append(self._open.pop(number))
                self.finished += 1
        finally:
            for connection in connections:
                connection.close()

    async def _introduce(self, connections: list[lean.Connection], own: Conversation) -> None:
        text = "Меня зовут {name}, почта {email}, телефон {phone}".format(**own.values)
        own.begun = time.monotonic()
        got = await self._turn(connections, own, text, {})
        if got != own.values:
            raise Fault(f"loss: conversation {own.number} gave {own.values} and its tool got {got}")

    async def _recall(self, connections: list[lean.Connection], own: Conversation) -> None:
        other = self._draw.choice(self._recent).shown if self._recent else {}
        # Two conversations can draw the same stand-in, and for names they often do.
        foreign = {kind: other[kind] for kind in ("email", "phone") if other and other[kind] != own.shown[kind]}
        got = await self._turn(connections, own, "Что с заказом?", {"own": own.shown, "foreign": foreign})
        if _without_words(got["foreign"]) != _without_words(foreign):
            raise Fault(f"crossing: in conversation {own.number}, another's {foreign} became {got['foreign']}")
        # The vault counts whole seconds.
        if got["own"] == own.shown and time.monotonic() - own.begun > IDLE_SECONDS - 1:
            self.counts["Second turns that came after the record's expiry"] += 1
        elif got["own"] != own.values:
            raise Fault(f"loss: conversation {own.number} gave {own.values} and its tool later got {got['own']}")

    async def _turn(self, connections: list[lean.Connection], own: Conversation, text: str, arguments: Json) -> Json:
        """What the tool gets, after as many tries as it takes."""
        headers = own.headers | {"x-number": str(own.number), "x-arguments": json.dumps(arguments)}
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while not (reply := await self._try(self._draw.choice(connections), own, headers, text)):
                    await asyncio.sleep(0.02)
                return _arguments(reply)
        raise Fault(f"hang: conversation {own.number} got no answer in {self._patience} s; so far {dict(self.counts)}")

    async def _try(
        self, connection: lean.Connection, own: Conversation, headers: dict[str, str], text: str
    ) -> Reply | None:
        drop = self._draw.choice(DROPS) if self._draw.random() < DROPPED_SHARE else "none"
        stream = drop == DROPS[3] or self._draw.random() < STREAMED_SHARE
        body = json.dumps(chat.request(text, stream=stream), ensure_ascii=False).encode()
        headers = headers | {"x-drop": drop}
        self.counts["Requests"] += 1
        if drop != "none":
            self.counts[f"Dropped by the {drop}"] += 1
        if drop in DROPS[:2]:
            with suppress(*lean.HUNG_UP):
                await connection.send(headers, body, upto=-10 if drop == DROPS[0] else None)
                await asyncio.sleep(self._draw.random() / 500)
            connection.close()
            return None
        reply = await connection.post(headers, body)
        self._check(own, reply)
        if reply.status == 200 and reply.complete:
            return reply
        if drop == "none":
            self.counts[f"Retried after {_failure(reply)}"] += 1
        return None

    def _check(self, own: Conversation, reply: Reply) -> None:
        """Holds for any reply, even an error or half a stream."""
        if self._leak:
            raise self._leak
        for value in (found.decode() for found in REAL.findall(reply.body)):
            if value not in ("Смирнов", f"klient{own.number}", own.values["phone"]):
                raise Fault(f"crossing: conversation {own.number} was sent {value}")
        if reply.status not in (0, 200, 503):
            raise Fault(f"error: status {reply.status}: {reply.text[:300]}")


def _arguments(reply: Reply) -> Json:
    try:
        return dict(chat.read(reply).calls[0].arguments)
    except (ValueError, LookupError):
        raise Fault(f"loss: a reply that seems whole has no tool call: {reply.body[-500:]!r}") from None


def _failure(reply: Reply) -> str:
    if reply.status != 503:
        return "a closed connection"
    with suppress(ValueError):
        return f"the filter's 503 `{reply.json['error']['code']}`"
    return "Envoy's 503"
