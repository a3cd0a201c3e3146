"""The vault in a real Redis behind a real Webdis, shared by two gateways."""

import base64
import json
import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from harness import KEY, Answer, chat, memory, new_key, responses, wait_until
from harness.memory import ADMIN_TOKEN, address, forget, hide, recall, refusal, tell
from harness.store import Store

VALUE = address(1)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(tmp_path_factory.mktemp("store"))) as store:
        yield store


@pytest.fixture
def replica(gateway, provider, store):
    """Starts a gateway on an empty store. All of a test's gateways have the same caller."""
    provider.answer(memory.script)
    store.command("FLUSHALL")

    def start(credentials=Store.CREDENTIALS, cluster="webdis", **settings):
        env = {"UNDERSTUDY_KEY": KEY, "UNDERSTUDY_VAULT_AUTH": credentials}
        vault = {"remote": {"cluster": cluster, "timeout_ms": 2000}}
        proxy = gateway(env=env, clusters=[store.cluster], vault=vault, admin_token=ADMIN_TOKEN, **settings)
        proxy.caller = "the-one-caller"
        return proxy

    return start


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


@contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    # Until one thread has taken the signal, the others go on answering.
    os.waitid(os.P_PID, server.process.pid, os.WSTOPPED)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_a_conversation_goes_on_at_another_replica_and_after_all_have_restarted(replica):
    one, other = replica(), replica()
    stand_in = hide(one, VALUE)
    assert recall(other, stand_in) == VALUE
    assert recall(other, stand_in, "b") == recall(other, stand_in, caller="another") == stand_in
    one.stop()
    other.restart()
    assert recall(other, stand_in) == VALUE
    assert hide(other, VALUE) == stand_in


def test_replicas_that_race_lose_nothing(replica):
    replicas = [replica(), replica()]
    numbers = range(80)
    with ThreadPoolExecutor(8) as clients:
        stand_ins = list(clients.map(lambda number: hide(replicas[number % 2], address(number)), numbers))
        recalled = clients.map(lambda number: recall(replicas[1 - number % 2], stand_ins[number]), numbers)
        assert list(recalled) == [address(number) for number in numbers]


def test_a_large_record_crosses_replicas(replica, provider):
    one, other = replica(), replica()
    for first in range(0, 20_000, 2000):
        assert tell(one, " ".join(map(address, range(first, first + 2000)))).status == 200
    assert recall(other, chat.said(provider.last).split()[-1]) == address(19_999)


def test_forgetting_reaches_all_replicas(replica, store):
    one, other = replica(), replica()
    stand_in = hide(one, VALUE)
    assert {recall(other, stand_in) for _ in range(6)} == {VALUE}
    forget(one)
    assert store.command("KEYS", "understudy:record:*") == []
    assert {recall(other, stand_in) for _ in range(6)} == {stand_in}


def test_a_previous_response_id_leads_to_the_values_on_another_replica(replica, stream):
    one, other = replica(), replica()
    first = one.post(responses.PATH, responses.request(VALUE, stream=stream))
    body = responses.request("Go on.", previous_response_id=responses.read(first).id, stream=stream)
    headers = {"x-to": first.headers["x-seen"]}
    assert headers["x-to"] != VALUE
    assert responses.read(other.post(responses.PATH, body, headers=headers)).calls[0].arguments == {"to": VALUE}
    stranger = other.post(responses.PATH, body, headers=headers, caller="another")
    assert stranger.status != 200 and VALUE not in stranger.text


@pytest.mark.parametrize("trailers", [{}, {"x-sum": "1"}], ids=["no trailers", "trailers"])
@pytest.mark.parametrize("gap", [0, 0.02], ids=["provider first", "store first"])
def test_a_reply_arrives_whole_whether_the_store_or_the_provider_is_quicker(
    replica, provider, api, stream, gap, trailers
):
    sent = []

    def paced(chunks):
        for number, chunk in enumerate(chunks):
            sent.append(str(number))
            yield b": piece %d\n\n%s" % (number, chunk) if stream else chunk
            time.sleep(gap)

    def script(seen):
        said = api.said(seen)
        body = api.reply(seen, f"To {said}.", [("mail", {"to": said}), ("copy", {"to": said})])
        return Answer(paced(body if stream else [json.dumps(body).encode()]), trailers=trailers)

    provider.answer(script)
    reply = replica().post_h2(api.PATH, api.request(VALUE, stream=stream), trailers, conversation="a")
    turn = api.read(reply)
    assert VALUE not in provider.last.text
    assert (turn.text, [call.arguments for call in turn.calls]) == (f"To {VALUE}.", [{"to": VALUE}] * 2)
    assert (reply.complete, reply.trailers) == (True, trailers)
    assert re.findall(r": piece (\d+)", reply.text) == (sent if stream else [])


def test_a_stream_that_waits_for_the_store_is_cut_off_past_the_callers_share(replica, provider, store):
    proxy = replica(max_body_bytes=1 << 20, max_buffered_bytes=4 << 20)

    def flood(seen):
        first, *rest = responses.reply(seen, "Done.")
        with frozen(store.webdis):
            yield first
            yield from [b": %s\n\n" % (b"." * 100_000)] * 200
        yield from rest

    provider.answer(lambda seen: Answer(flood(seen)))
    reply = proxy.post(responses.PATH, responses.request(VALUE, stream=True))
    assert "max_buffered_bytes" in json.dumps(reply.events[-1]) and len(reply.body) < 10 << 20
    provider.answer(memory.script)
    assert recall(proxy, hide(proxy, VALUE)) == VALUE


def test_the_store_holds_only_sealed_bytes_under_hashed_names_that_expire(replica, store):
    proxy = replica()
    first = proxy.post(responses.PATH, responses.request(VALUE), conversation="conversation-42")
    keys = store.command("KEYS", "*")
    assert all(0 < store.command("TTL", key) <= 2 * 86_400 for key in keys)
    words = [store.command("GET", key) for key in keys if ":link:" in key]
    words += [word for key in keys if ":record:" in key for word in store.command("LRANGE", key, "0", "-1")]
    sealed = [base64.urlsafe_b64decode(word + "==") for word in words if not word.startswith("understudy:")]
    assert len(sealed) >= 3, "a head, a segment and a link"
    stored = b" ".join([*sealed, *(text.encode() for text in keys + words)])
    for text in ["customer", first.headers["x-seen"], "conversation-42", proxy.caller, responses.read(first).id]:
        assert text.encode() not in stored


@pytest.mark.parametrize("part", ["redis", "webdis"])
@pytest.mark.parametrize("outage", [killed, frozen])
def test_an_outage_gives_the_on_error_behaviour_and_ends_by_itself(replica, store, provider, part, outage):
    refusing, redacting = replica(), replica(on_error="redact")
    stand_in = hide(refusing, VALUE)
    with outage(getattr(store, part)):
        assert "remote store" in refusal(tell(refusing, address(2)))
        assert len(provider.arrivals) == 1
        assert tell(redacting, address(2)).headers["x-seen"] == "[REDACTED:EMAIL]"
    wait_until(lambda: all(tell(refusing, "Hello").status == 200 for _ in range(6)), "the store to be back")
    assert recall(refusing, stand_in) == recall(redacting, stand_in) == VALUE


def test_a_damaged_record_gives_the_on_error_behaviour_until_it_is_forgotten(replica, store):
    writer, refusing, redacting = replica(), replica(), replica(on_error="redact")
    hide(writer, VALUE, "damaged")
    [key] = store.command("KEYS", "understudy:record:*")
    store.command("RPOP", key)
    assert "damaged" in refusal(tell(refusing, VALUE, "damaged"))
    assert tell(redacting, VALUE, "damaged").headers["x-seen"] == "[REDACTED:EMAIL]"
    forget(refusing, "damaged")
    assert recall(writer, hide(refusing, VALUE, "damaged"), "damaged") == VALUE


@pytest.mark.once
@pytest.mark.parametrize(
    ("mistake", "cause"), [({"credentials": "wrong:password"}, "UNDERSTUDY_VAULT_AUTH"), ({"cluster": "typo"}, "down")]
)
def test_a_mistake_in_reaching_the_store_is_refused(replica, mistake, cause):
    proxy = replica(**mistake)
    assert cause in refusal(tell(proxy, VALUE))
    assert "wrong:password" not in proxy.envoy.log


@pytest.mark.once
def test_replicas_halfway_through_a_rotation_share_conversations(replica):
    old, new = new_key(), new_key()
    behind, ahead = replica(key=old, old_keys=[new]), replica(key=new, old_keys=[old])
    first = hide(behind, VALUE)
    second = hide(ahead, address(2))
    assert [recall(ahead, first), recall(behind, second)] == [VALUE, address(2)]
    assert hide(ahead, VALUE) == first
