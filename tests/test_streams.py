"""Server-sent events are restored as they flow, and add up to the same as the whole reply."""

import json
import random
import threading
import time
from http.client import IncompleteRead
from itertools import pairwise, zip_longest

import pytest

from harness import DROP, Answer, Call, Reply, Turn, chat, messages, responses, sse
from harness.client import TIMEOUT
from harness.dialogue import EMAIL, LOST_TOKEN, PHONE, SECRET, STRICT, Dialogue

ERRORS = {
    chat: sse.event({"error": {"message": "Overloaded", "type": "server_error"}}),
    responses: sse.event({"type": "error", "message": "Overloaded", "sequence_number": 99}, "error"),
    messages: sse.event({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}, "error"),
}


def text_so_far(events):
    """The answer's deltas in any of the three APIs, in a stream that need not be finished."""

    def piece(event):
        delta = event["choices"][0]["delta"] if event.get("choices") else event.get("delta") or {}
        return delta if isinstance(delta, str) else delta.get("content") or delta.get("text") or ""

    return "".join(map(piece, events))


def up_to(events, mark):
    """The events up to and with the first that holds `mark`, and the rest."""
    cut = 1 + next(at for at, event in enumerate(events) if mark.encode() in event)
    return events[:cut], events[cut:]


def in_two_parts(dialogue, api, first, rest, is_enough):
    """What the client has before the provider goes on, which it does only once that `is_enough`; and the reply."""
    go_on = threading.Event()

    def chunks():
        yield from first
        go_on.wait(2 * TIMEOUT)
        yield from rest

    dialogue.provider.answer(Answer(chunks()))
    with dialogue.gateway.open("POST", api.PATH, api.request("Go on.", stream=True), conversation=dialogue.id) as got:
        early = b""
        try:
            while not is_enough(early):
                early += (piece := got.read1())
                assert piece, "the stream ended"
        finally:
            go_on.set()
        return early, Reply(got.status, body=early + got.read())


def cut_at_random(events, chance):
    body = b"".join(events)
    for start, end in pairwise([0, *sorted(chance.sample(range(1, len(body)), 25)), len(body)]):
        yield body[start:end]
        time.sleep(0.001)  # Envoy joins chunks that arrive together.


@pytest.mark.parametrize("seed", range(8))
def test_a_stream_cut_anywhere_equals_the_whole_reply(dialogue, api, seed):
    chance = random.Random(seed)
    stand_ins = [dialogue.shown(value) for value in (PHONE, EMAIL, SECRET, "Дарья Кузнецова")]
    phone = stand_ins[0]
    words = [*stand_ins, phone.replace(" ", ""), phone[:8], "{{", "+7", "ждём", "订单", "😀", '"', "\\", "\n", "1500"]

    def sentence():
        return "".join(chance.choice(words) + chance.choice([" ", ", ", ". "]) for _ in range(12)) + phone

    text = sentence()
    # With every letter escaped, deltas also cut JSON escapes and surrogate pairs.
    calls = [("note", json.dumps({"text": sentence()})), ("dial", {"to": phone})]
    whole = api.read(dialogue.ask(api, api.whole(text, calls)))
    assert whole.text.endswith(PHONE) and whole.calls[1] == Call("dial", {"to": PHONE})

    line_end = chance.choice([b"\n", b"\r\n", b"\r"])
    events = [event.replace(b"\n", line_end) for event in api.stream(text, calls, size=chance.randint(1, 7))]
    assert api.read(dialogue.ask(api, Answer(cut_at_random(events, chance)), stream=True)) == whole


def test_text_flows_and_only_the_possible_start_of_a_stand_in_waits(dialogue, api):
    stand_in, opening = dialogue.shown(PHONE), "The courier will call "
    events = api.stream(f"{opening}{stand_in} today.", size=len(opening) + 6)
    early, reply = in_two_parts(
        dialogue, api, *up_to(events, opening), lambda got: text_so_far(sse.parse(got)).startswith(opening)
    )
    assert text_so_far(sse.parse(early)) == opening
    assert api.read(reply).text == f"{opening}{PHONE} today."


@pytest.mark.parametrize("ping", [b": ping\n\n", sse.event({"type": "ping"}, "ping")], ids=["comment", "event"])
def test_a_keep_alive_passes_while_a_call_is_collected(dialogue, api, ping):
    first, rest = up_to(api.stream(calls=[("dial", {"to": dialogue.shown(PHONE)})], size=12), "+7")
    early, reply = in_two_parts(dialogue, api, [*first, ping], rest, lambda got: ping.strip() in got)
    assert b"+7" not in early
    reply.body = reply.body.replace(ping, b"")
    assert api.read(reply).calls == [Call("dial", {"to": PHONE})]


def test_the_connection_is_kept_alive_while_a_call_is_collected(dialogue, api):
    first, rest = up_to(api.stream(calls=[("note", {"text": "a long text " * 50})], size=1), "note")

    def one_by_one():
        yield from first
        for event in rest[:-20]:
            time.sleep(0 if has_heard.is_set() else 0.1)
            yield event

    def is_enough(got):
        if b"\n:" in got:
            has_heard.set()
        return has_heard.is_set()

    has_heard = threading.Event()
    early, reply = in_two_parts(dialogue, api, one_by_one(), rest[-20:], is_enough)
    assert b"note" not in early and api.read(reply).calls == [Call("note", {"text": "a long text " * 50})]


def test_choices_and_their_channels_interleave_and_usage_comes_last(dialogue):
    stand_ins = [dialogue.shown(PHONE), dialogue.shown(EMAIL)]
    fields = ["content", "refusal", "reasoning_content", "reasoning"]
    channels = [
        [chat.chunk({field: piece}, index=index) for piece in sse.pieces(stand_in, 3)]
        for index, stand_in in enumerate(stand_ins)
        for field in fields
    ]
    usage = {"id": "chatcmpl-test", "choices": [], "usage": {"total_tokens": 13}}
    events = [event for row in zip_longest(*channels) for event in row if event]
    events += [chat.chunk({}, "stop", 1), chat.chunk({}, "length", 0), sse.event(usage), sse.DONE]
    reply = dialogue.ask(chat, events, stream=True, n=2)

    for index, value in enumerate([PHONE, EMAIL]):
        choices = [choice for event in reply.events for choice in event["choices"] if choice["index"] == index]
        assert ["".join(choice["delta"].get(field, "") for choice in choices) for field in fields] == [value] * 4
        assert choices[-1]["finish_reason"] == ["length", "stop"][index]
    assert reply.events[-1] == usage and reply.body.endswith(sse.DONE)


def test_custom_and_legacy_calls_are_collected(dialogue):
    pieces = sse.pieces(json.dumps([dialogue.shown(PHONE)]), 3)
    custom = [{"tool_calls": [{"index": 0, "id": "call_1", "type": "custom", "custom": {"name": "dial"}}]}]
    custom += [{"tool_calls": [{"index": 0, "custom": {"input": piece}}]} for piece in pieces]
    legacy = [{"function_call": {"name": "dial"}}, *({"function_call": {"arguments": piece}} for piece in pieces)]
    text = json.dumps([PHONE])
    for deltas, expected in (
        (custom, {"tool_calls": [custom[0]["tool_calls"][0] | {"custom": {"name": "dial", "input": text}}]}),
        (legacy, {"function_call": {"name": "dial", "arguments": text}}),
    ):
        reply = dialogue.ask(chat, [*map(chat.chunk, deltas), chat.chunk({}, "tool_calls"), sse.DONE], stream=True)
        assert [event["choices"][0]["delta"] for event in reply.events] == [expected, {}]


@pytest.mark.parametrize("finish_reason", ["stop", None])
def test_legacy_completions_are_restored(dialogue, finish_reason):
    choices = [{"index": 0, "text": piece} for piece in sse.pieces(f"Call {dialogue.shown(PHONE)}", 3)]
    choices[-1]["finish_reason"] = finish_reason
    events = [*(sse.event({"choices": [choice]}) for choice in choices), sse.DONE]
    reply = dialogue.post("/v1/completions", {"prompt": "Go on.", "stream": True}, events)
    assert "".join(event["choices"][0]["text"] for event in reply.events) == f"Call {PHONE}"


@pytest.mark.parametrize(
    ("name", "member"), [("refusal", "refusal"), ("reasoning_text", "text"), ("reasoning_summary_text", "text")]
)
def test_the_other_texts_of_a_response_agree_with_their_deltas(dialogue, name, member):
    stand_in, place = dialogue.shown(PHONE), {"item_id": "item_1", "output_index": 0, "content_index": 0}
    events = [{"type": f"response.{name}.delta", **place, "delta": piece} for piece in sse.pieces(stand_in, 3)]
    events.append({"type": f"response.{name}.done", **place, member: stand_in})
    *deltas, done = dialogue.ask(responses, sse.named(events), stream=True).events
    assert text_so_far(deltas) == done[member] == PHONE
    assert all(delta.items() >= place.items() for delta in deltas)


@pytest.mark.parametrize(
    ("name", "member", "item"),
    [
        ("custom_tool_call_input", "input", lambda text: {"type": "custom_tool_call", "name": "note", "input": text}),
        ("shell_call_command", "command", lambda text: {"type": "shell_call", "action": {"commands": [text]}}),
    ],
    ids=["custom", "shell"],
)
def test_the_other_calls_of_a_response_agree_with_their_deltas(dialogue, name, member, item):
    text, place = f"echo {dialogue.shown(EMAIL)}", {"output_index": 0, "command_index": 0}
    events = [
        {"type": "response.output_item.added", **place, "item": item("")},
        *({"type": f"response.{name}.delta", **place, "delta": piece} for piece in sse.pieces(text, 3)),
        {"type": f"response.{name}.done", **place, member: text},
        {"type": "response.output_item.done", **place, "item": item(text)},
    ]
    _, *deltas, done, last = dialogue.ask(responses, sse.named(events), stream=True).events
    assert text_so_far(deltas) == done[member] == f"echo {EMAIL}" and last["item"] == item(f"echo {EMAIL}")


def test_items_that_have_only_an_id_are_told_apart(dialogue):
    """llama.cpp gives no index, names a call by its `call_id`, and ends all items after the last one's deltas."""
    text = f"Call {dialogue.shown(PHONE)}"
    arguments = {"a": dialogue.shown(PHONE), "b": LOST_TOKEN, "c": dialogue.shown(EMAIL)}
    calls = [
        {"type": "function_call", "call_id": id, "name": "note", "arguments": json.dumps([value])}
        for id, value in arguments.items()
    ]
    events = [{"type": "response.output_item.added", "item": {"type": "message", "id": "m", "content": []}}]
    events += [{"type": "response.output_text.delta", "item_id": "m", "delta": it} for it in sse.pieces(text, 3)]
    for call in calls:
        delta = {"type": "response.function_call_arguments.delta", "item_id": call["call_id"]}
        events.append({"type": "response.output_item.added", "item": call | {"arguments": ""}})
        events += [delta | {"delta": piece} for piece in sse.pieces(call["arguments"], 3)]
    events.append({"type": "response.output_text.done", "item_id": "m", "text": text})
    events += [{"type": "response.output_item.done", "item": call} for call in calls]
    got = dialogue.ask(responses, sse.named(events), stream=True).events

    streamed = {id: text_so_far(event for event in got if event.get("item_id") == id) for id in "mabc"}
    assert streamed == {"m": f"Call {PHONE}", "a": json.dumps([PHONE]), "b": "", "c": json.dumps([EMAIL])}
    for stage in ("added", "done"):
        items = [event["item"] for event in got if event["type"] == f"response.output_item.{stage}"]
        assert [item["call_id"] for item in items if item["type"] == "function_call"] == ["a", "c"]


def test_a_transcript_is_kept_while_a_call_is_collected(dialogue):
    created, added, *rest = responses.stream(calls=[("dial", {"to": dialogue.shown(PHONE)})])
    spoken = sse.named({"type": "response.audio.transcript.delta", "delta": piece} for piece in ("One ", "moment."))
    got = dialogue.ask(responses, [created, added, *spoken, *rest], stream=True).events
    assert text_so_far(event for event in got if "transcript" in event["type"]) == "One moment."


def test_sequence_numbers_keep_rising(dialogue):
    stand_in = dialogue.shown(PHONE)
    reply = dialogue.ask(responses, responses.stream(f"Call {stand_in}", [("dial", {"to": stand_in})]), stream=True)
    assert all(a["sequence_number"] < b["sequence_number"] for a, b in pairwise(reply.events))
    assert responses.read(reply) == Turn(f"Call {PHONE}", [Call("dial", {"to": PHONE})])


def test_signed_and_hosted_blocks_stream_untouched(dialogue):
    stand_in = dialogue.shown(PHONE)
    blocks = [
        ({"type": "thinking", "thinking": ""}, {"type": "thinking_delta", "thinking": stand_in}),
        ({"type": "thinking", "thinking": ""}, {"type": "signature_delta", "signature": stand_in}),
        ({"type": "compaction"}, {"type": "compaction_delta", "content": stand_in}),
        ({"type": "server_tool_use", "input": {}}, {"type": "input_json_delta", "partial_json": f'["{stand_in}"]'}),
    ]
    events = sse.named(
        {"type": f"content_block_{stage}", "index": index, **fields}
        for index, (block, delta) in enumerate(blocks)
        for stage, fields in (("start", {"content_block": block}), ("delta", {"delta": delta}), ("stop", {}))
    )
    assert dialogue.ask(messages, events, stream=True).body == b"".join(events)


@pytest.mark.parametrize("content_type", [None, "application/json"])
def test_a_stream_is_told_by_its_content(dialogue, api, content_type):
    events = [b"\xef\xbb\xbf", b"\n", *api.stream(dialogue.shown(PHONE))]
    reply = dialogue.ask(api, Answer(events, headers={"content-type": content_type}))
    assert api.read(reply).text == PHONE


@pytest.mark.parametrize("ending", ["error", "silence"])
def test_held_text_is_delivered_when_the_stream_ends_early(dialogue, api, ending):
    text = f"Call {dialogue.shown(PHONE)}"
    events, _ = up_to(api.stream(text, size=len(text)), "Call")
    reply = dialogue.ask(api, [*events, ERRORS[api]] if ending == "error" else events, stream=True)
    assert text_so_far(reply.events) == f"Call {PHONE}"
    assert reply.body.endswith(ERRORS[api]) == (ending == "error")


def test_a_dropped_connection_reaches_the_client_as_one_and_no_half_call_does(dialogue, api):
    stand_in = dialogue.shown(PHONE)
    first, _ = up_to(api.stream("Dialling now.", [("dial", {"to": stand_in, "n": 1})], size=25), stand_in)
    received = []

    def is_enough(got):
        received.append(got)
        return b"Dialling" in got

    with pytest.raises(IncompleteRead) as cut:
        in_two_parts(dialogue, api, first, [DROP], is_enough)
    assert b"+7" not in received[-1] + cut.value.partial
    assert api.read(dialogue.ask(api, api.whole(stand_in))).text == PHONE


def test_streamed_text_is_not_kept_but_a_call_is_only_up_to_the_limit(gateway, provider, api):
    dialogue, limit = Dialogue(gateway(**STRICT), provider), STRICT["max_body_bytes"]
    stand_in, filler = dialogue.shown(PHONE), "and so on " * 400
    opening, _ = up_to(api.stream(f"{filler}{stand_in} ", size=limit), stand_in)
    repeats = 20 * limit // len(filler)
    reply = dialogue.ask(api, [*opening[:-1], *opening[-1:] * repeats], stream=True)
    assert text_so_far(reply.events).replace(filler, "") == f"{PHONE} " * repeats

    events = api.stream(calls=[("note", {"text": filler * 100})], size=4000)
    call_ends = -3 if api is messages else -2
    _, reply = in_two_parts(dialogue, api, events[:call_ends], events[call_ends:], lambda got: b"error" in got)
    assert "max_body_bytes" in reply.events[-1]["error"]["message"]
