"""The filter as envoy/istio/sidecars deploys it: on all of a proxy's outbound traffic."""

import os
import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
import websockets.sync.client
import websockets.sync.server
import yaml

from harness import Answer, bootstrap, chat, cluster, new_key, tools, wait_until
from harness.probe import PHONE, round_trip

SIDECARS = tools.ROOT / "envoy/istio/sidecars"
SETTINGS = yaml.safe_load((SIDECARS / "wasm-plugin/plugin.yaml").read_text())["spec"]["pluginConfig"]
BUFFERS = yaml.safe_load((SIDECARS / "base/buffers.yaml").read_text())["spec"]["configPatches"][0]["patch"]["value"]
TO_PROVIDER = {"headers": {"host": SETTINGS["hosts"][0]}}


def istio_limits(listener):
    del listener["per_connection_buffer_limit_bytes"]
    bootstrap.manager(listener)["http2_protocol_options"] = {"initial_stream_window_size": 1 << 20}


def with_the_envoy_filter(listener):
    istio_limits(listener)
    bootstrap.manager(listener)["route_config"]["virtual_hosts"][0].update(BUFFERS)


@pytest.fixture
def sidecar(gateway):
    return lambda edit=istio_limits, **options: gateway(settings=SETTINGS, minimal=True, edit=edit, **options)


def test_a_listed_host_is_protected_and_its_unknown_routes_are_denied(sidecar, provider, stream):
    proxy = sidecar()
    assert proxy.post("/v1/unheard-of", {"text": PHONE}, **TO_PROVIDER).status == 403
    assert not provider.requests
    round_trip(proxy, provider, stream, **TO_PROVIDER)


def test_the_envoy_filter_lets_a_long_history_through(sidecar, provider):
    request = chat.request("A long and harmless history. " * 150_000, PHONE)
    assert sidecar().post(chat.PATH, request, **TO_PROVIDER).status == 413

    proxy = sidecar(with_the_envoy_filter)
    for post in (proxy.post, proxy.post_h2):
        assert post(chat.PATH, request, **TO_PROVIDER).status == 200
        assert PHONE not in provider.last.text


def test_another_hosts_requests_and_replies_are_unchanged_even_on_an_llm_path(sidecar, provider):
    provider.answer(lambda request: Answer(request.body or b"healthy"))
    proxy, body = sidecar(), f'{{"to": "{PHONE}", not even JSON'.encode()
    headers = {"host": "sms.internal", "accept-encoding": "br", "x-openwebui-user-name": "kept"}

    reply = proxy.post("/v1/messages", body, headers=headers)
    assert provider.last.body == reply.body == body
    assert provider.last.headers.items() >= (headers | {"content-length": str(len(body))}).items()
    assert reply.headers["content-length"] == str(len(body))
    assert not [name for name in reply.headers if "understudy" in name]
    assert proxy.get("/healthz", headers=headers).body == b"healthy"


def test_an_upload_to_another_host_flows_before_it_ends(sidecar, provider):
    parts = [os.urandom(1 << 20) for _ in range(4)]

    def upload():
        for count, part in enumerate(parts, 1):
            yield part
            size = count * len(part)
            wait_until(lambda: provider.arrivals and len(provider.arrivals[0].body) == size, "the part")  # noqa: B023

    assert sidecar().request("PUT", "/v1/files", upload(), headers={"host": "storage.internal"}).status == 200
    assert provider.last.body == b"".join(parts)


def test_a_grpc_stream_to_another_host_flows_both_ways(sidecar):
    def echo(messages, context):
        yield from messages
        context.set_trailing_metadata([("x-last", "word")])

    def to_the_service(listener):
        bootstrap.manager(listener)["route_config"]["virtual_hosts"][0]["routes"][0]["route"]["cluster"] = "grpc"

    server = grpc.server(ThreadPoolExecutor(1))
    handlers = {"Echo": grpc.stream_stream_rpc_method_handler(echo)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("Crm", handlers)])
    service = cluster("grpc", server.add_insecure_port("127.0.0.1:0"), http2=True)
    server.start()
    proxy = sidecar(to_the_service, clusters=[service], fresh=True)

    outbox = queue.Queue()
    with grpc.insecure_channel(f"127.0.0.1:{proxy.port}") as channel:
        call = channel.stream_stream("/Crm/Echo")(iter(outbox.get, None), timeout=60)
        for message in (PHONE.encode(), os.urandom(2 << 20)):
            outbox.put(message)
            assert next(call) == message
        outbox.put(None)
        assert (call.code(), dict(call.trailing_metadata())) == (grpc.StatusCode.OK, {"x-last": "word"})
    server.stop(None)


def test_a_websocket_to_another_host_flows_both_ways(sidecar):
    def quote(connection):
        for message in connection:
            connection.send(message[::-1])

    with websockets.sync.server.serve(quote, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        proxy = sidecar(upstream=server.socket.getsockname()[1], fresh=True)
        with websockets.sync.client.connect(f"ws://127.0.0.1:{proxy.port}/v1/responses", proxy=None) as connection:
            for message in (PHONE, os.urandom(100_000)):
                connection.send(message)
                assert connection.recv(60) == message[::-1]


@pytest.mark.parametrize("mode", ["surrogate", "token"])
@pytest.mark.parametrize("same_key", [True, False], ids=["one key", "two keys"])
def test_a_request_that_crosses_two_filters_round_trips(gateway, provider, mode, same_key):
    secret = "ghp_" + "Zq7Lm2Xv9Rt4" * 3
    said = f"I'm Megan Holloway, phone {PHONE}, mail m.holloway@larkmail.net, key {secret}"
    provider.answer(lambda request: chat.reply(request, calls=[("note", {"text": chat.said(request)})]))
    egress = gateway(settings=SETTINGS, minimal=True, edit=istio_limits)
    own_key = {} if same_key else {"env": {"UNDERSTUDY_KEY": new_key()}}
    proxy = gateway(settings=SETTINGS | {"mode": mode}, minimal=True, upstream=egress.port, fresh=True, **own_key)

    history = [said]
    for stream in (False, True):
        turn = chat.read(proxy.post(chat.PATH, chat.request(*history, stream=stream), conversation="a", **TO_PROVIDER))
        assert turn.calls[0].arguments == {"text": said}
        assert not [value for value in ("Holloway", PHONE, "m.holloway", secret) if value in provider.last.text]
        history += [chat.assistant(turn), chat.result(turn.calls[0], said)]
    first, second = (request.json["messages"][0] for request in provider.requests)
    assert first == second
