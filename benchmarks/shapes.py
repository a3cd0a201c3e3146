"""A search for text whose time grows faster than its length. Fuzzers miss such text, since their inputs are short."""

import itertools
import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import Client, Turn, chat, tools
from harness.turn import Json

from .proxies import FILTER, Proxy, envoy
from .report import Row, table
from .workloads import Rig, WrongAnswer

SIZES = [12_000, 96_000, 768_000]
# How many times dearer a byte may get from one size to the next. Under a square law it is eight, and a text of
# several windows, which may be read twice, makes a single step of up to four.
MOST_GROWTH = 5
# Less than this is lost in the noise.
LEAST_MS = 40
# Scaled by --seconds.
SHAPES_PER_SECOND = 500
# Every kind of surrogate has something to look for.
OPENING = (
    "Я Ксения Лапшина; Helen Marsh; 我叫张志远; адрес: г. Тверь, ул. Коробкова, д. 14, кв. 57; тел +7 916 204 11 87; "
    "др 17.04.1986; k.lap@fastpost.ru; password=Vq7$hm2Lx9"
)
FRAGMENTS: list[str] = json.loads((Path(__file__).parent / "text/fragments.json").read_text())
# Fragments seldom add up to a whole value, which is then looked for again.
SEED_LINES = [
    line for path in sorted(tools.ROOT.glob("fuzz/seeds/text/*")) for line in path.read_text().splitlines(True)
]

Exchange = tuple[Json, Json | list[bytes]]


def _result(field: str) -> Callable[[str], Exchange]:
    return lambda text: (chat.request(OPENING, json.dumps({field: text})), chat.whole("Noted."))


def _call(tool: str, field: str) -> Callable[[str], Exchange]:
    return lambda text: (chat.request(OPENING), chat.whole(calls=[(tool, {field: text})]))


PLACES: dict[str, Callable[[str], Exchange]] = {
    "a message": lambda text: (chat.request(OPENING, text), chat.whole("Noted.")),
    "the model's turn": lambda text: (chat.request(OPENING, chat.assistant(Turn(text, []))), chat.whole("Noted.")),
    **{f"a field `{field}`": _result(field) for field in ["name", "address", "password"]},
    "a reply": lambda text: (chat.request(OPENING), chat.whole(text)),
    "a stream": lambda text: (chat.request(OPENING, stream=True), [b"".join(chat.stream(text, size=512))]),
    "an argument": _call("crm", "note"),
    "a file": _call("write_file", "content"),
    "a command": _call("bash", "command"),
    "a link": _call("fetch", "url"),
}


@dataclass(frozen=True)
class Shape:
    """Two long stretches, each of a repeated piece."""

    place: str
    start: str
    first: str
    middle: str
    second: str
    end: str

    def text(self, size: int) -> str:
        first, second = (piece * (size // 2 // len(piece.encode())) for piece in (self.first, self.second))
        return self.start + first + self.middle + second + self.end


# These once took quadratic time.
KNOWN = [
    Shape("a message", "", " ", "", "王", ""),
    Shape("a message", "Bearer ", "+", "", "+", ""),
    Shape("a message", "", "name  phone  email\n", "", "name  phone  email\n", ""),
    Shape("a message", "", "ул. Мира 5 кв 7, ", "", "ул. Мира 5 кв 7, ", ""),
]


def _draw(seed: int, stand_ins: list[str]) -> Shape:
    chance = random.Random(seed)

    def piece(*lengths: int) -> str:
        lists = chance.choices([FRAGMENTS, stand_ins, SEED_LINES], [6, 1, 1], k=chance.choice(lengths))
        return "".join(map(chance.choice, lists))

    place = chance.choice(list(PLACES))
    return Shape(place, piece(0, 1, 2), piece(1, 1, 2, 3), piece(0, 1), piece(1, 1, 2, 3), piece(0, 1, 2))


def _cpu_ms(rig: Rig, proxy: Proxy, shape: Shape, size: int) -> float:
    request, answer = PLACES[shape.place](shape.text(size))
    # A new caller has no findings in the cache, and so other stand-ins; a reply needs those that were shown.
    client = Client(proxy.port)
    if len(request["messages"]) == 1:
        client.caller = proxy.caller
    with rig.answering(lambda _: answer):
        before = proxy.cpu_seconds()
        reply = client.post(chat.PATH, json.dumps(request, ensure_ascii=False))
        spent = proxy.cpu_seconds() - before
    rig.provider.arrivals.clear()
    if reply.status not in (200, 400, 413):
        raise WrongAnswer(f"status {reply.status} for {shape}")
    return spent * 1e3


def _last_ms(rig: Rig, proxy: Proxy, shape: Shape) -> float:
    """Of the largest size."""
    last = _cpu_ms(rig, proxy, shape, SIZES[0])
    for smaller, size in itertools.pairwise(SIZES):
        allowed = max(LEAST_MS, last * size / smaller * MOST_GROWTH)
        last = _cpu_ms(rig, proxy, shape, size)
        if last > allowed and (last := _cpu_ms(rig, proxy, shape, size)) > allowed:
            raise WrongAnswer(f"{last:.0f} ms for {size:,} bytes is more than linear: {shape}")
    return last


def _stand_ins(rig: Rig, proxy: Proxy) -> list[str]:
    client = Client(proxy.port)
    client.caller = proxy.caller
    with rig.answering(lambda _: chat.whole("Noted.")):
        client.post(chat.PATH, chat.request(OPENING)).payloads()
    return [word + gap for word in chat.said(rig.provider.last).replace("=", " ").split() for gap in ("", " ")]


def shapes(rig: Rig) -> None:
    """Seeded repetitions of awkward pieces in requests and replies; time that outgrows the length ends the run."""
    times: dict[str, list[float]] = {place: [] for place in PLACES}
    with envoy(FILTER, rig.provider.port) as proxy:
        stand_ins = _stand_ins(rig, proxy)
        for shape in KNOWN + [_draw(seed, stand_ins) for seed in range(int(rig.seconds * SHAPES_PER_SECOND))]:
            times[shape.place].append(_last_ms(rig, proxy, shape) * 1e6 / SIZES[-1])

    def rows() -> Iterator[Row]:
        for place, costs in times.items():
            if costs:
                yield [place, len(costs), sorted(costs)[len(costs) // 2], max(costs)]

    table("Growth with awkward shapes", ["Text in", "Shapes", "Median, ns per byte", "Most"], rows())
