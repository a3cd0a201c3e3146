"""How time and memory grow with a request, and what happens past the limits. All settings are the defaults."""

import gzip
import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from harness import Client, chat, sse

from . import texts
from .proxies import FILTER, Proxy, envoy
from .report import Row, table
from .workloads import Question, Rig, WrongAnswer, connect, question

MAX_BODY_BYTES = 32 << 20
MAX_VALUES = 50_000
SIZES = {"200 KB": 200_000, "2 MB": 2_000_000, "20 MB": 20_000_000, "32 MiB": MAX_BODY_BYTES - 10_000}
COUNTS = [100, 1_000, 10_000]
# A series ends at a request this slow, since the next is ten times the size.
PATIENCE_MS = 40_000


@contextmanager
def _fresh(rig: Rig) -> Iterator[tuple[Proxy, Callable[[], float]]]:
    """A gateway, and how far its memory has risen. A VM never gives memory back, so each series needs its own."""
    with envoy(FILTER, rig.provider.port) as proxy:
        _cpu_ms(rig, proxy, question())
        proxy.forget_peak()
        at_rest = proxy.resident_mb()
        yield proxy, lambda: proxy.peak_mb() - at_rest


def _cpu_ms(rig: Rig, proxy: Proxy, asked: Question) -> float:
    with connect(proxy) as connection:
        before = proxy.cpu_seconds()
        reply, _ = rig.exchange(connection, proxy, asked)
        spent = proxy.cpu_seconds() - before
    rig.model.is_right(proxy, asked, reply)
    return spent * 1e3


def size(rig: Rig) -> None:
    """Ordinary and awkward text, up to the largest body allowed."""

    def rows() -> Iterator[Row]:
        for shape, messages in texts.SHAPES.items():
            with _fresh(rig) as (proxy, risen_mb):
                for label, length in SIZES.items():
                    asked = question(messages(length))
                    cpu = _cpu_ms(rig, proxy, asked)
                    yield [shape, label, cpu, cpu * 1e6 / len(asked.body), risen_mb()]
                    if cpu > PATIENCE_MS:
                        break

    table("Growth with size", ["Text", "Body", "CPU, ms", "ns per byte", "Peak memory above rest, MB"], rows())


def values(rig: Rig) -> None:
    """Many distinct values in one conversation, and the turn after them."""

    def rows() -> Iterator[Row]:
        for kind, make in [("phones", texts.phones), ("names", texts.names)]:
            with _fresh(rig) as (proxy, risen_mb):
                for count in COUNTS:
                    listed = make(count)
                    history, conversation = texts.customer_list(listed), f"{count} {kind}"
                    first = _cpu_ms(rig, proxy, question(history, conversation=conversation))
                    seen = set(re.findall(r"\+?\w+", rig.provider.last.text))
                    hidden = sum(value.split()[-1] not in seen for value in listed)
                    following = _cpu_ms(rig, proxy, question([*history, "Спасибо."], conversation=conversation))
                    yield [kind, count, hidden, first, first * 1e3 / count, following, risen_mb()]
                    if first > PATIENCE_MS:
                        break

    head = ["Kind", "Values", "Hidden", "CPU, ms", "µs per value", "Next turn, ms", "Peak memory above rest, MB"]
    table("Growth with distinct values", head, rows())


def limits(rig: Rig) -> None:
    """How soon a request past a limit is refused."""
    large = json.dumps(chat.request("a" * MAX_BODY_BYTES)).encode()
    crowd = question(texts.customer_list(texts.phones(MAX_VALUES + 1))).body
    cases: list[tuple[str, object, dict[str, str], str]] = [
        ("over 32 MiB, by `content-length`", large, {}, "too_large"),
        ("over 32 MiB, chunked", iter(sse.pieces(large, 1 << 16)), {}, "too_large"),
        ("over 32 MiB once unzipped", gzip.compress(large), {"content-encoding": "gzip"}, "too_large"),
        ("nested a million deep", b'{"messages":' + b"[" * 10**6 + b"]" * 10**6 + b"}", {}, "too_deep"),
        (f"over {MAX_VALUES:,} distinct values", crowd, {}, "too_many_values"),
        ("30 MB of a short name and a comma", question(["Ma," * 10**7]).body, {}, "max_masking_seconds"),
    ]

    def rows(proxy: Proxy) -> Iterator[Row]:
        for name, body, headers, cause in cases:
            rig.provider.arrivals.clear()
            cpu, start = proxy.cpu_seconds(), time.perf_counter()
            reply = Client(proxy.port).post(chat.PATH, body, headers=headers, conversation=name[:8])
            seconds, cpu = time.perf_counter() - start, proxy.cpu_seconds() - cpu
            if cause not in reply.text or any(arrival.body for arrival in rig.provider.arrivals):
                raise WrongAnswer(f"a body {name} was not refused as {cause}: {reply.status} {reply.text[:300]}")
            yield [name, f"{reply.status} `{cause}`", seconds * 1e3, cpu * 1e3]

    with _fresh(rig) as (proxy, _):
        table("Refusals", ["Body", "Answer", "Time with the upload, ms", "CPU, ms"], rows(proxy))
