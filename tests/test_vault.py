"""The vault in shared data: what it keeps, for whom, for how long, and what happens when it is damaged."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import bootstrap, chat, memory, new_key, wait_until
from harness.memory import ADMIN_TOKEN, address, forget, hide, recall, refusal, tell, usage
from harness.neighbour import neighbour, overwrite, shared_data, write_crashing_module

VALUE = address(1)
SMALLEST = 4 << 20


@pytest.fixture(autouse=True)
def scripted(provider):
    provider.answer(memory.script)


def crowd(first):
    """A message with enough values to take some 10 KB of the vault."""
    return " ".join(address(number) for number in range(first, first + 150))


def first_refusal(replies):
    return next((number, refusal(reply)) for number, reply in enumerate(replies) if reply.status != 200)


def test_a_value_comes_back_only_to_its_own_caller_and_conversation(gateway):
    proxy = gateway()
    stand_in = hide(proxy, VALUE)
    hide(proxy, address(2), "b")
    hide(proxy, address(3), caller="another")
    assert recall(proxy, stand_in) == VALUE
    assert recall(proxy, stand_in, "b") == stand_in
    assert recall(proxy, stand_in, caller="another") == stand_in


def test_workers_that_race_in_one_conversation_lose_nothing(gateway):
    proxy = gateway()
    values = [address(number) for number in range(120)]
    with ThreadPoolExecutor(12) as clients:
        stand_ins = list(clients.map(lambda value: hide(proxy, value), values * 2))
        assert stand_ins[:120] == stand_ins[120:]
        assert list(clients.map(lambda stand_in: recall(proxy, stand_in), stand_ins[:120])) == values
    accepted = proxy.envoy.stats("worker_.*downstream_cx_total")
    assert sum(count > 0 for count in accepted.values()) == 2, "both workers must have taken part"


def test_forgetting_reaches_every_worker(gateway):
    proxy = gateway(admin_token=ADMIN_TOKEN)
    stand_in = hide(proxy, VALUE)
    assert {recall(proxy, stand_in) for _ in range(10)} == {VALUE}
    forget(proxy)
    assert {recall(proxy, stand_in) for _ in range(10)} == {stand_in}


@pytest.mark.once
def test_an_idle_conversation_expires_and_gives_way(gateway):
    proxy = gateway(vault={"idle_seconds": 3, "caller_max_bytes": 60_000})
    stand_in = hide(proxy, VALUE)
    assert recall(proxy, stand_in) == VALUE
    first_refusal(tell(proxy, crowd(0), str(number)) for number in range(50))
    time.sleep(4.1)
    assert recall(proxy, stand_in) == stand_in
    assert tell(proxy, crowd(0), "newcomer").status == 200


@pytest.mark.once
def test_a_caller_at_its_quota_is_refused_and_harms_nobody(gateway, provider):
    proxy = gateway(vault={"caller_max_bytes": 60_000})
    bystander, own = hide(proxy, VALUE, caller="bystander"), hide(proxy, VALUE)
    accepted, message = first_refusal(tell(proxy, crowd(0), str(number)) for number in range(50))
    assert "caller_max_bytes" in message and accepted > 0
    assert len(provider.requests) == 2 + accepted
    assert recall(proxy, bystander, caller="bystander") == recall(proxy, own) == VALUE
    assert tell(proxy, crowd(0), caller="newcomer").status == 200


@pytest.mark.once
def test_a_full_vault_stays_under_its_ceiling_and_keeps_what_is_in_use(gateway):
    proxy = gateway(fresh=True, before=[neighbour()], vault={"max_bytes": SMALLEST}, admin_token=ADMIN_TOKEN)
    stand_in = hide(proxy, VALUE)
    _, message = first_refusal(tell(proxy, crowd(0), caller=str(number)) for number in range(500))
    assert "vault.max_bytes" in message
    assert recall(proxy, stand_in) == VALUE
    counted = usage(proxy)
    assert counted["bytes"] / 2 < sum(map(len, shared_data(proxy).values())) <= counted["bytes"] < SMALLEST
    assert counted["evictions"] == 0


def test_another_module_finds_only_ciphertext(gateway):
    proxy = gateway(fresh=True, before=[neighbour()])
    stand_in = hide(proxy, VALUE, "conversation-42")
    assert tell(proxy, crowd(0), "conversation-42").status == 200
    stored = b"".join(shared_data(proxy).values())
    assert len(stored) > 3000
    for text in ["customer", "mailbox", stand_in, "conversation-42", proxy.caller]:
        assert text.encode() not in stored


@pytest.mark.parametrize("on_error", ["refuse", "redact"])
def test_a_tampered_record_gives_the_on_error_behaviour(gateway, provider, on_error):
    proxy = gateway(fresh=True, workers=1, before=[neighbour()], on_error=on_error)
    stand_in = hide(proxy, VALUE)
    [(key, record)] = [item for item in shared_data(proxy).items() if item[0].startswith("understudy/b")]
    # A worker opens a segment once, so the changed ciphertext is left to a new worker.
    proxy.reload({"on_error": on_error, "max_depth": 100})
    for damaged in [record[:-20] + bytes([record[-20] ^ 1]) + record[-19:], record[:-1], b"junk", b""]:
        overwrite(proxy, key, damaged)
        sent = len(provider.arrivals)
        reply = tell(proxy, VALUE)
        if on_error == "refuse":
            assert "damaged" in refusal(reply) and len(provider.arrivals) == sent
        else:
            assert chat.read(reply).text == "Noted." and chat.said(provider.last) == "[REDACTED:EMAIL]"
    overwrite(proxy, key, record)
    assert recall(proxy, stand_in) == VALUE


def test_the_vault_outlives_a_new_configuration_but_not_the_process(gateway):
    proxy = gateway(fresh=True)
    stand_in = hide(proxy, VALUE)
    proxy.reload({"vault": {"max_bytes": SMALLEST}})
    assert recall(proxy, stand_in) == VALUE
    proxy.restart()
    assert recall(proxy, stand_in) == stand_in


def test_the_vault_outlives_a_crash_of_the_vm(gateway, tmp_path):
    module = tmp_path / "crashing.wasm"
    write_crashing_module(module, "proxy_on_request_trailers")

    def use_it(listener):
        plugin = bootstrap.manager(listener)["http_filters"][0]["typed_config"]["config"]
        plugin["vm_config"]["code"]["local"]["filename"] = str(module)

    proxy = gateway(fresh=True, workers=1, edit=use_it)
    stand_in = hide(proxy, VALUE)
    assert proxy.post_h2(chat.PATH, chat.request("Hello"), trailers={"x-end": "1"}).status == 503
    wait_until(lambda: tell(proxy, "Hello").status == 200, "the VM to be reloaded")
    assert "unreachable" in proxy.envoy.log
    assert recall(proxy, stand_in) == VALUE


@pytest.mark.once
def test_a_conversation_keeps_its_stand_ins_through_a_rotation_and_starts_afresh_once_the_key_is_dropped(gateway):
    old, new = new_key(), new_key()
    proxy = gateway(fresh=True, key=old)
    stand_in = hide(proxy, VALUE)

    proxy.reload({"key": new, "old_keys": [old]})
    later, elsewhere = hide(proxy, address(2)), hide(proxy, address(3), "begun under the new key")
    assert hide(proxy, VALUE) == stand_in
    assert [recall(proxy, stand_in), recall(proxy, later)] == [VALUE, address(2)]

    proxy.reload({"key": new})
    assert recall(proxy, stand_in) == stand_in
    assert recall(proxy, elsewhere, "begun under the new key") == address(3)
    afresh = hide(proxy, VALUE)
    assert afresh != stand_in and recall(proxy, afresh) == VALUE
