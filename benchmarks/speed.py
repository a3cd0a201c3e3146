"""What a request costs, beside a bare Envoy. The gateways take turns, so that a slow minute slows them all."""

import asyncio
import json
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection

from harness import Reply, Request, chat, sse

from . import lean, texts
from .proxies import BARE, FILTER, Proxy, envoy, litellm
from .report import Row, figure, table
from .workloads import WORKLOADS, Rig, WrongAnswer, connect

ROUNDS = 5
CONNECTIONS = 16
EVENT_GAP_SECONDS = 0.01
# Makes one request. Gives the seconds that it took, and whether the answer was right.
Send = Callable[[HTTPConnection, Proxy], tuple[float, bool]]


@dataclass
class Samples:
    cpu: list[float] = field(default_factory=list)  # seconds per request, one for each round
    latencies: list[float] = field(default_factory=list)
    wrong: int = 0

    @property
    def cpu_ms(self) -> float:
        return statistics.median(self.cpu) * 1e3

    def latency_ms(self, quantile: float) -> float:
        return sorted(self.latencies)[math.ceil(quantile * len(self.latencies)) - 1] * 1e3


def take_turns(proxies: Sequence[Proxy], send: Send, seconds: float) -> dict[str, Samples]:
    results = {proxy.name: Samples() for proxy in proxies}
    for turn, proxy in enumerate([*proxies] * ROUNDS):
        samples = results[proxy.name]
        with connect(proxy) as connection:
            connection.connect()
            if turn < len(proxies):
                send(connection, proxy)  # Fills the caches that a running gateway has full.
            count, cpu, end = 0, proxy.cpu_seconds(), time.monotonic() + seconds
            while not count or time.monotonic() < end:
                latency, is_right = send(connection, proxy)
                samples.latencies.append(latency)
                samples.wrong += not is_right
                count += 1
            samples.cpu.append((proxy.cpu_seconds() - cpu) / count)
    return results


@contextmanager
def _compared(rig: Rig) -> Iterator[list[Proxy]]:
    with envoy(BARE, rig.provider.port) as bare, envoy(FILTER, rig.provider.port) as filtered:
        yield [bare, filtered, *rig.peers]


def requests(rig: Rig) -> None:
    """CPU and latency of the four workloads."""

    def send(workload: str, connection: HTTPConnection, proxy: Proxy) -> tuple[float, bool]:
        asked = WORKLOADS[workload]()
        reply, seconds = rig.exchange(connection, proxy, asked)
        return seconds, rig.model.is_right(proxy, asked, reply)

    def rows(proxies: list[Proxy]) -> Iterator[Row]:
        for workload in WORKLOADS:
            results = take_turns(proxies, partial(send, workload), rig.seconds)
            bare = results[BARE]
            for name, samples in results.items():
                cpu: Row = [samples.cpu_ms, f"{figure(samples.cpu_ms / bare.cpu_ms)}×"]
                added: Row = ["" if name == BARE else samples.latency_ms(q) - bare.latency_ms(q) for q in (0.5, 0.99)]
                count = len(samples.latencies)
                yield [workload, name, *cpu, samples.latency_ms(0.5), *added, f"{count - samples.wrong:,} of {count:,}"]

    head = ["Workload", "Gateway", "CPU, ms", "Of bare", "p50, ms", "Added at p50", "Added at p99", "Right answers"]
    with _compared(rig) as proxies:
        table("Cost of a request", head, rows(proxies))


def first_text(rig: Rig) -> None:
    """Time to the first streamed text, from a model that writes four characters every 10 ms."""

    def paced(seen: Request) -> Iterator[bytes]:
        for number, event in enumerate(rig.model(seen)):
            assert isinstance(event, bytes)
            yield event
            if 0 < number < 10:
                time.sleep(EVENT_GAP_SECONDS)

    def send(connection: HTTPConnection, proxy: Proxy) -> tuple[float, bool]:
        asked, body, start = WORKLOADS["stream"](), b"", time.perf_counter()
        connection.request("POST", chat.PATH, asked.body, asked.headers(proxy))
        response = connection.getresponse()
        while not _has_text(body) and (piece := response.read1()):
            body += piece
        seconds = time.perf_counter() - start
        return seconds, rig.model.is_right(proxy, asked, Reply(response.status, body=body + response.read()))

    with _compared(rig) as proxies, rig.answering(paced):
        results = take_turns(proxies, send, rig.seconds / 2)
    bare = results[BARE].latency_ms(0.5)
    rows: list[Row] = [
        [name, samples.latency_ms(0.5), "" if name == BARE else samples.latency_ms(0.5) - bare, len(samples.latencies)]
        for name, samples in results.items()
    ]
    table("Time to the first streamed text", ["Gateway", "p50, ms", "Added, ms", "Requests"], rows)


def _has_text(stream: bytes) -> bool:
    return any(choice["delta"].get("content") for event in sse.parse(stream) for choice in event.get("choices", []))


def throughput(rig: Rig) -> None:
    """Chat requests per second, with one worker and with two."""

    async def load(proxy: Proxy, workers: int) -> Row:
        async def client() -> int:
            connection, right = lean.Connection(proxy.port), 0
            while time.monotonic() < start + 3 * rig.seconds:
                asked = WORKLOADS["chat"]()
                right += rig.model.is_right(proxy, asked, await connection.post(asked.headers(proxy), asked.body))
            connection.close()
            return right

        start, cpu, own_cpu = time.monotonic(), proxy.cpu_seconds(), time.process_time()
        async with asyncio.timeout(300):
            count = sum(await asyncio.gather(*(client() for _ in range(CONNECTIONS))))
        seconds, cpu, own_cpu = time.monotonic() - start, proxy.cpu_seconds() - cpu, time.process_time() - own_cpu
        busy = {"the load generator": own_cpu / seconds, "the gateway": cpu / seconds / workers}
        limit = next((name for name, share in busy.items() if share > 0.85), "the cores")
        return [round(count / seconds), round(count / cpu), f"{cpu / seconds:.0%}", f"{own_cpu / seconds:.0%}", limit]

    async def measure() -> list[Row]:
        rows: list[Row] = []
        async with lean.provider(lambda seen: rig.model(seen) if seen.complete else b"") as port:
            for name, workers in [(BARE, 1), (BARE, 2), (FILTER, 1), (FILTER, 2)]:
                with envoy(name, port, workers) as proxy:
                    rows.append([name, workers, *await load(proxy, workers)])
            if rig.peers:
                with litellm(port) as proxy:
                    rows.append([proxy.name, 1, *await load(proxy, 1)])
        return rows

    head = ["Gateway", "Workers", "Right answers/s", "Per CPU second", "Gateway's CPU", "Generator's CPU", "Limited by"]
    table("Throughput", head, asyncio.run(measure()))


def other_traffic(rig: Rig) -> None:
    """CPU per request that is no LLM's."""
    order = json.dumps({"comment": texts.small_talk(), "phone": "+79215550142"}, ensure_ascii=False).encode()

    def send(method: str, body: bytes | None, connection: HTTPConnection, proxy: Proxy) -> tuple[float, bool]:
        rig.provider.arrivals.clear()
        connection.request(method, "/api/orders", body, {"content-type": "application/json"})
        if connection.getresponse().read() != order or rig.provider.last.body != (body or b""):
            raise WrongAnswer(f"{proxy.name} changed traffic that is no LLM's")
        return 0, True

    def rows(proxies: list[Proxy]) -> Iterator[Row]:
        for request, method, body in [("GET", "GET", None), ("POST of 2 KB", "POST", order)]:
            results = take_turns(proxies, partial(send, method, body), rig.seconds / 3)
            for name, samples in results.items():
                added = (samples.cpu_ms - results[BARE].cpu_ms) * 1e3
                yield [request, name, samples.cpu_ms * 1e3, "" if name == BARE else added]

    with ExitStack() as stack, rig.answering(lambda _: order):
        proxies = [
            stack.enter_context(envoy(BARE, rig.provider.port)),
            stack.enter_context(envoy(f"{FILTER}, no `hosts`", rig.provider.port)),
            stack.enter_context(envoy(f"{FILTER}, host not in `hosts`", rig.provider.port, hosts=["llm.example"])),
        ]
        table("Traffic that is no LLM's", ["Request", "Gateway", "CPU, µs", "Added, µs"], rows(proxies))


def start_up(rig: Rig) -> None:
    """Time until Envoy answers, and memory at rest."""

    def measure(name: str, workers: int) -> tuple[float, float]:
        begun = time.monotonic()
        with envoy(name, rig.provider.port, workers) as proxy, ExitStack() as stack:
            # Connections that stay open go to one worker each.
            for _ in range(workers):
                asked = WORKLOADS["chat"]()
                reply, _ = rig.exchange(stack.enter_context(connect(proxy)), proxy, asked)
                rig.model.is_right(proxy, asked, reply)
            ready = time.monotonic() - begun
            time.sleep(rig.seconds)
            return ready, proxy.resident_mb()

    def rows() -> Iterator[Row]:
        for name in (BARE, FILTER):
            (ready, one), (ready_with_five, five) = measure(name, 1), measure(name, 5)
            yield [name, ready, ready_with_five, one, (five - one) / 4]

    head = ["Gateway", "Ready with 1 worker, s", "With 5, s", "Memory with 1 worker, MB", "Each further worker, MB"]
    table("Start and memory at rest", head, rows())
