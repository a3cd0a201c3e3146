"""A tiny soak passes, and each of its checks can fail."""

import asyncio

import pytest

from benchmarks import proxies
from benchmarks.crowd import Crowd, Fault
from benchmarks.soak import STEPS, VAULT, Outcome, Plan, Sample, check_memory, soak
from harness import bootstrap

pytestmark = pytest.mark.once
UNDISTURBED = {"conversations": 200, "reload_steps": (), "crash_steps": ()}


def run(**options):
    plan = Plan(**options)
    outcome = Outcome(Crowd(plan.conversations, plan.patience))
    asyncio.run(soak(plan, outcome))
    return outcome.crowd


def test_conversations_outlast_drops_a_crash_and_a_new_configuration():
    crowd = run(conversations=600, crash_steps=[1], reload_steps=[2])
    assert crowd.finished == 600
    assert crowd.counts["Crashes of a VM"] == crowd.counts["New configurations"] == 1
    assert any(event.startswith("Dropped") for event in crowd.counts)


def test_a_bare_envoy_is_a_leak():
    with pytest.raises(Fault, match=r"^leak"):
        run(**UNDISTURBED, edit=proxies.remove_filter)


def test_a_gateway_that_cannot_tell_conversations_apart_is_a_crossing():
    with pytest.raises(Fault, match=r"^crossing"):
        run(**UNDISTURBED, settings={"conversation_headers": ["content-type"], "caller_headers": ["content-type"]})


def test_a_gateway_that_remembers_nothing_is_a_loss():
    with pytest.raises(Fault, match=r"^loss"):
        run(**UNDISTURBED, settings={"conversation_headers": ["x-absent"]})


def test_a_gateway_that_holds_requests_is_a_hang():
    def hold(listener):
        kind = "type.googleapis.com/envoy.extensions.filters.http.fault.v3.HTTPFault"
        delay = {"fixed_delay": "600s", "percentage": {"numerator": 100}}
        bootstrap.manager(listener)["http_filters"][0] = {"name": "f", "typed_config": {"@type": kind, "delay": delay}}

    with pytest.raises(Fault, match=r"^hang"):
        run(**UNDISTURBED, edit=hold, patience=0.3)


@pytest.mark.parametrize(
    ("mb_per_step", "vault_share", "complaint"), [(1, 1, "grew"), (0, 1.1, "over its ceiling"), (0, 0.5, "never came")]
)
def test_memory_must_be_flat_at_the_ceiling(mb_per_step, vault_share, complaint):
    def samples(mb_per_step, vault_share):
        return [Sample(n, n, 200 + n * mb_per_step, VAULT["max_bytes"] * vault_share) for n in range(STEPS)]

    check_memory(samples(0, 1))
    with pytest.raises(Fault, match=complaint):
        check_memory(samples(mb_per_step, vault_share))
