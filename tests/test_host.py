"""Envoy's own ways of losing or leaking a body."""

import json

import pytest

from harness import Answer, bootstrap, chat, sse, wait_until
from harness.dialogue import EMAIL, LOST_TOKEN, PHONE
from harness.neighbour import write_crashing_module

MIB = 1 << 20
TRAILERS = {"x-checksum": "1"}


def with_default_limits(listener):
    del listener["per_connection_buffer_limit_bytes"]
    bootstrap.manager(listener)["http2_protocol_options"] = {"initial_stream_window_size": MIB}


@pytest.fixture
def bare(gateway):
    """The filter with none of the shipped configuration's help: no buffer filter, and limits of 1 MiB."""
    return gateway(minimal=True, edit=with_default_limits)


@pytest.fixture(params=["shipped", "bare"])
def either(request, gateway):
    return request.getfixturevalue("bare") if request.param == "bare" else gateway()


def echo(seen):
    return chat.reply(seen, chat.said(seen))


def leaked(provider):
    return b"".join(arrival.body for arrival in provider.arrivals)


def test_a_request_that_ends_in_trailers_is_masked(either, provider):
    provider.answer(echo)
    assert chat.read(either.post_h2(chat.PATH, chat.request(PHONE), TRAILERS)).text == PHONE
    assert PHONE not in provider.last.text


@pytest.mark.parametrize("trailers", [None, TRAILERS], ids=["no trailers", "trailers"])
def test_a_refusal_lets_no_byte_of_the_body_out(either, provider, trailers):
    reply = either.post_h2(chat.PATH, json.dumps(chat.request(PHONE * 5000))[:-1], trailers)
    assert (reply.status, reply.json["error"]["code"]) == (400, "malformed")
    assert either.get("/v1/models").status == 200
    assert not leaked(provider)


def test_a_reply_that_ends_in_trailers_keeps_its_tail(either, provider, api, stream):
    def script(seen):
        reply = api.reply(seen, f"Call {api.said(seen)}")
        chunks = reply if stream else sse.pieces(json.dumps(reply).encode(), 50)
        return Answer(chunks, trailers=TRAILERS)

    provider.answer(script)
    reply = either.post_h2(api.PATH, api.request(PHONE, stream=stream))
    assert (api.read(reply).text, reply.trailers) == (f"Call {PHONE}", TRAILERS)


@pytest.mark.parametrize("name", ["authorization", "x-conversation-id", "accept-encoding", "user-agent"])
def test_a_header_that_is_not_utf8_does_no_harm(gateway, provider, name):
    provider.answer(lambda seen: Answer(echo(seen), headers={"content-type": "\xff", "x-note": "\xfe"}))
    assert chat.read(gateway().post(chat.PATH, chat.request(PHONE), headers={name: b"caf\xe9\xff"})).text == PHONE
    assert PHONE not in provider.last.text


def test_headers_that_have_left_still_count_and_the_body_waits_for_its_end(bare, provider):
    bare.post(chat.PATH, chat.request(PHONE), conversation="c")
    stand_in = chat.said(provider.last)
    provider.arrivals.clear()
    body = json.dumps(chat.request(f"Again: {PHONE}")).encode()

    def slowly():
        yield body[:-1]
        wait_until(lambda: provider.arrivals, "the headers to reach the provider")
        assert not leaked(provider)
        yield body[-1:]

    assert bare.post(chat.PATH, slowly(), conversation="c").status == 200
    assert chat.said(provider.last) == f"Again: {stand_in}"


def test_a_body_that_changes_its_length_arrives_whole_in_both_directions(either, provider):
    provider.answer(lambda seen: chat.whole(calls=[("note", {"text": chat.said(seen)})]))
    for text in ("password=Zq7!x2Lm", "token: " + "q7Lm2Xv9Rt4Bn8Kc" * 4):
        assert chat.read(either.post(chat.PATH, chat.request(text))).calls[0].arguments == {"text": text}
        assert len(chat.said(provider.last)) != len(text)


def test_the_shipped_configuration_gives_the_masked_body_a_length(gateway, provider):
    gateway().post(chat.PATH, chat.request(EMAIL))
    assert provider.last.headers["content-length"] == str(len(provider.last.body))
    assert "transfer-encoding" not in provider.last.headers


def test_a_call_is_refused_inside_a_complete_200(either, provider, api, stream):
    provider.answer(lambda seen: api.reply(seen, calls=[("deploy", {"key": LOST_TOKEN})]))
    reply = either.post(api.PATH, api.request("Deploy.", stream=stream))
    turn = api.read(reply)
    assert reply.complete and not turn.calls and "refused" in turn.text
    assert turn.stop in ("stop", "completed", "end_turn")


def test_a_crash_forwards_nothing_and_the_next_request_is_masked(gateway, provider, tmp_path):
    write_crashing_module(tmp_path / "crashing.wasm", "proxy_on_request_trailers")

    def crashing(listener):
        machine = bootstrap.manager(listener)["http_filters"][0]["typed_config"]["config"]["vm_config"]
        machine["code"] = {"local": {"filename": str(tmp_path / "crashing.wasm")}}

    proxy = gateway(fresh=True, workers=1, minimal=True, edit=crashing)
    assert proxy.post_h2(chat.PATH, chat.request(PHONE), TRAILERS).status == 503
    wait_until(lambda: proxy.post(chat.PATH, chat.request(PHONE)).status == 200, "the VM to be reloaded")
    assert len(provider.requests) == 1 and PHONE.encode() not in leaked(provider)


@pytest.mark.parametrize("path", ["/v1/realtime?model=m", "/v1/responses"])
def test_a_websocket_is_refused_where_envoy_would_allow_it(bare, provider, path):
    reply = bare.get(path, headers={"connection": "upgrade", "upgrade": "WebSocket"})
    assert (reply.status, reply.json["error"]["code"], provider.arrivals) == (403, "upgrade", [])


@pytest.mark.parametrize("send", ["post", "post_h2"])
def test_a_large_request_passes_the_shipped_limits_and_is_refused_whole_by_the_default(gateway, bare, provider, send):
    body = chat.request(f"{PHONE} " + "and so on " * (MIB // 4))
    assert getattr(bare, send)(chat.PATH, body).status == 413
    assert not leaked(provider)
    assert getattr(gateway(), send)(chat.PATH, body).status == 200
    assert len(provider.last.body) > 2 * MIB and PHONE not in provider.last.text


@pytest.mark.parametrize("send", ["post", "post_h2"])
def test_a_reply_larger_than_envoys_buffer_is_restored(bare, provider, send):
    filler = "and so on " * (MIB // 4)
    provider.answer(lambda seen: chat.whole(filler + chat.said(seen)))
    assert chat.read(getattr(bare, send)(chat.PATH, chat.request(PHONE))).text.removeprefix(filler) == PHONE
