"""Holds many conversations over two workers while connections drop, the configuration changes and the VM crashes.

Ends with an error on a leak, a crossing, a lost value, a hang or growing memory.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from harness import Gateway, bootstrap, chat
from harness.memory import ADMIN_TOKEN, usage
from harness.neighbour import write_crashing_module
from harness.turn import Json

from . import lean, proxies, report
from .crowd import IDLE_SECONDS, REAL, Crowd, Fault

CLIENTS = 32
# A record in use is never evicted, so only a short expiry lets a run of minutes turn the vault over at its ceiling.
VAULT = {"max_bytes": 32 << 20, "idle_seconds": IDLE_SECONDS}
STEPS = 20
# A new configuration or VM starts with empty caches and so would hide growth: both come early.
RELOAD_STEPS, CRASH_STEPS = (1, 3, 5, 7), (2, 4, 6)
FLAT_FROM_STEP, SLACK_MB = 14, 5
# In a shorter run the workers' caches are still filling at the end.
LEAST_JUDGED = 150_000


@dataclass(frozen=True)
class Plan:
    conversations: int = 200_000
    minutes: float = 20
    patience: float = 30
    reload_steps: Sequence[int] = RELOAD_STEPS
    crash_steps: Sequence[int] = CRASH_STEPS
    # For proving that the checks can fail.
    settings: Json = field(default_factory=dict)
    edit: Callable[[Json], None] = lambda listener: None


@dataclass(frozen=True)
class Sample:
    conversations: int
    seconds: float
    resident_mb: float
    vault_bytes: int


@dataclass
class Outcome:
    crowd: Crowd
    samples: list[Sample] = field(default_factory=list)  # one for each step


async def soak(plan: Plan, outcome: Outcome) -> None:
    """Raises `Fault`; `outcome` then has what was measured so far."""
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder) / "crashing.wasm"
        write_crashing_module(module, "proxy_on_request_trailers")

        def edit(listener: Json) -> None:
            plugin = bootstrap.manager(listener)["http_filters"][0]["typed_config"]["config"]
            plugin["vm_config"]["code"]["local"]["filename"] = str(module)
            proxies.spread_connections(listener)
            plan.edit(listener)

        async with lean.provider(outcome.crowd.answer) as port:
            with proxies.gateway(port, settings=_settings(plan, 0), workers=2, edit=edit) as gateway:
                await _drive(plan, gateway, outcome)
                _check_gateway(plan, gateway, outcome)
    if plan.conversations >= LEAST_JUDGED:
        check_memory(outcome.samples)


def _settings(plan: Plan, step: int) -> Json:
    return {"admin_token": ADMIN_TOKEN, "vault": VAULT, "max_depth": 100 + step, **plan.settings}


async def _drive(plan: Plan, gateway: Gateway, outcome: Outcome) -> None:
    try:
        async with asyncio.timeout(plan.minutes * 60), asyncio.TaskGroup() as group:
            group.create_task(_disturb(plan, gateway, outcome))
            for _ in range(CLIENTS):
                group.create_task(outcome.crowd.client(gateway.port))
    except TimeoutError:
        raise Fault(f"hang: {outcome.crowd.finished} conversations in {plan.minutes} minutes") from None
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _disturb(plan: Plan, gateway: Gateway, outcome: Outcome) -> None:
    crowd, start = outcome.crowd, time.monotonic()
    for step in range(1, STEPS + 1):
        while crowd.finished < max(1, plan.conversations * step // STEPS):
            await asyncio.sleep(0.02)
        resident = proxies.memory_mb(gateway.envoy.process.pid, "VmRSS")
        outcome.samples.append(Sample(crowd.finished, time.monotonic() - start, resident, await _vault_bytes(gateway)))
        if step in plan.reload_steps:
            await asyncio.to_thread(gateway.reload, _settings(plan, step))
            crowd.counts["New configurations"] += 1
        if step in plan.crash_steps:
            await asyncio.to_thread(gateway.post_h2, chat.PATH, chat.request("Hello"), trailers={"x-crash": "1"})


async def _vault_bytes(gateway: Gateway) -> int:
    while True:
        # A worker that has just crashed has no status to give.
        with suppress(ValueError, ConnectionError):
            return (await asyncio.to_thread(usage, gateway))["bytes"]
        await asyncio.sleep(0.1)


def _check_gateway(plan: Plan, gateway: Gateway, outcome: Outcome) -> None:
    log = gateway.envoy.log
    if found := REAL.search(log.encode()):
        raise Fault(f"leak: the log holds {found[0].decode()}")
    crashes = outcome.crowd.counts["Crashes of a VM"] = log.count("Function: proxy_on_request_trailers failed")
    if log.count("Function: ") != crashes:
        raise Fault("error: the VM crashed by itself")
    if plan.crash_steps and not crashes:
        raise Fault("error: the VM was not made to crash")
    if not all(gateway.envoy.stats("^listener.127.*worker_.*downstream_cx_total").values()):
        raise Fault("error: one worker had no connection")


def check_memory(samples: Sequence[Sample]) -> None:
    settled = samples[FLAT_FROM_STEP - 1 :]
    fullest = max(sample.vault_bytes for sample in samples)
    if fullest > VAULT["max_bytes"]:
        raise Fault(f"memory: the vault took {fullest} bytes, which is over its ceiling")
    if fullest < 0.7 * VAULT["max_bytes"]:
        raise Fault(f"memory: the vault took {fullest} bytes and never came to its ceiling")
    if (growth := settled[-1].resident_mb - settled[0].resident_mb) > SLACK_MB:
        raise Fault(f"memory: grew by {growth:.1f} MB after conversation {settled[0].conversations}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=Plan.conversations, help="default: %(default)s")
    parser.add_argument("--minutes", type=float, default=Plan.minutes, help="time limit (default: %(default)s)")
    args = parser.parse_args()
    if not 0 < args.conversations <= 10**7:
        parser.error("--conversations must be from 1 to 10000000")

    print(report.machine(), flush=True)
    plan = Plan(args.conversations, args.minutes)
    outcome = Outcome(Crowd(plan.conversations, plan.patience))
    try:
        asyncio.run(soak(plan, outcome))
    except Fault as fault:
        sys.exit(f"\nFAILED: {fault}")
    finally:
        samples = outcome.samples[1::2]
        rows: list[report.Row] = [[s.conversations, s.seconds, s.resident_mb, s.vault_bytes / 2**20] for s in samples]
        report.table("Memory", ["Conversations", "Seconds", "Envoy, MB", "Vault, MiB"], rows)
        report.table("Events", ["Event", "Count"], ([*item] for item in sorted(outcome.crowd.counts.items())))
    memory = "Memory is flat." if plan.conversations >= LEAST_JUDGED else "The run is too short to judge memory."
    print(f"\nNo leak, crossing, lost value or hang in {outcome.crowd.finished:,} conversations. {memory}")


if __name__ == "__main__":
    main()
