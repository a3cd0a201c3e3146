"""The instruments themselves: a fault here would make other tests pass or fail for the wrong reason."""

import pytest

from harness import DROP, Answer, Call, Client, Turn, chat, free_port, sse

pytestmark = pytest.mark.once


def test_a_scripted_turn_reads_back_as_it_was_written(provider, api, stream):
    provider.answer(lambda request: api.reply(request, api.said(request), [("a", {"x": "é"}), ("b", {"y": 1})]))
    reply = Client(provider.port).post(api.PATH, api.request("Привет, мир", stream=stream))
    assert api.read(reply) == Turn("Привет, мир", [Call("a", {"x": "é"}), Call("b", {"y": 1})])
    assert bool(reply.events) == stream


def test_a_dropped_stream_reads_as_incomplete(provider):
    provider.answer([sse.event({"n": 1}), DROP])
    reply = Client(provider.port).post(chat.PATH, {})
    assert (reply.events, reply.complete) == ([{"n": 1}], False)


def test_a_value_cannot_hide_from_the_provider_behind_escapes_or_chunks(provider):
    Client(provider.port).post(chat.PATH, iter([b'{"a": "\\u04', b'2f"}']))
    assert "Я" in provider.last.text


def test_http2_carries_large_bodies_and_trailers_both_ways(gateway, provider):
    provider.answer(lambda request: Answer([request.body], trailers={"x-sum": "1"}))
    reply = gateway().post_h2("/echo", b"x" * 200_000, trailers={"x-sum": "2"})
    assert (reply.body, reply.trailers) == (b"x" * 200_000, {"x-sum": "1"})


def test_no_port_is_handed_out_twice():
    assert len({free_port() for _ in range(500)}) == 500
