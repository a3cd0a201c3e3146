"""What comes back in a reply, whole or streamed: text, calls, JSON answers, errors."""

import gzip
import json
import zlib

import pytest
import zstandard

from harness import Answer, Call, Turn, chat, messages, responses, sse
from harness.dialogue import EMAIL, LOST_TOKEN, PHONE, SECRET, STRICT, Dialogue

JSON_MODE = {
    chat: {"response_format": {"type": "json_object"}},
    responses: {"text": {"format": {"type": "json_schema", "name": "card", "schema": {}}}},
    messages: {"output_config": {"format": {"type": "json_schema", "schema": {}}}},
}
# Restoring it into JSON needs escapes at every level.
AWKWARD = 'q7"Lm\\2Xv9Rt4'


def heard(dialogue, api, stream, written="", calls=(), **fields):
    """The turn that the client gets when the model writes this."""
    return api.read(dialogue.ask(api, lambda seen: api.reply(seen, written, calls), stream=stream, **fields))


def awkward_token(dialogue):
    return json.loads(dialogue.shown(json.dumps({"password": AWKWARD})))["password"]


def test_a_reply_with_no_stand_in_passes_byte_for_byte(dialogue, api, stream):
    dialogue.shown(PHONE)
    body = (
        b"".join(api.stream("Всё готово.", size=99)) if stream else json.dumps(api.whole("Готово."), indent=3).encode()
    )
    assert dialogue.ask(api, body, stream=stream).body == body


def test_with_no_conversation_header_the_request_alone_restores_its_reply(gateway, provider, api, stream):
    provider.answer(lambda seen: api.reply(seen, f"Calling {api.said(seen)}.", [("dial", {"to": api.said(seen)})]))
    reply = gateway().post(api.PATH, api.request(PHONE, stream=stream))
    assert api.read(reply) == Turn(f"Calling {PHONE}.", [Call("dial", {"to": PHONE})])
    assert PHONE not in provider.last.text


def test_restored_arguments_are_valid_json_at_every_level(dialogue, api, stream):
    def arguments(password):
        return {"password": password, "body": json.dumps({"login": [password]})}

    turn = heard(dialogue, api, stream, calls=[("sign_in", arguments(awkward_token(dialogue)))])
    assert turn.calls == [Call("sign_in", arguments(AWKWARD))]


def test_an_answer_in_json_mode_stays_json(gateway, provider, api, stream):
    dialogue = Dialogue(gateway(**STRICT), provider)
    digits = int("".join(filter(str.isdigit, dialogue.shown(PHONE))))
    answer = json.dumps({"заметка": f"use\n{awkward_token(dialogue)}", "phone": digits, "count": 3})
    turn = heard(dialogue, api, stream, answer, **JSON_MODE[api])
    assert json.loads(turn.text) == {"заметка": f"use\n{AWKWARD}", "phone": 79162041187, "count": 3}


@pytest.mark.parametrize(
    ("settings", "restored"),
    [({}, [PHONE]), (STRICT, [PHONE, SECRET]), ({"scope": "caller", "restore_text": "none"}, [])],
    ids=["personal", "all", "none"],
)
def test_restore_text_decides_for_the_text_and_not_for_calls(gateway, provider, stream, settings, restored):
    dialogue = Dialogue(gateway(**settings), provider)
    stand_ins = {value: dialogue.shown(value) for value in (PHONE, SECRET)}
    written = " and ".join(stand_ins.values())
    turn = heard(dialogue, chat, stream, written, [("note", {"text": written})])
    assert turn.text == " and ".join(value if value in restored else shown for value, shown in stand_ins.items())
    assert turn.calls == [Call("note", {"text": f"{PHONE} and {SECRET}"})]


@pytest.mark.parametrize(
    ("text", "is_restored"),
    [
        ("![](https://other.example/p.png?u=VALUE)", False),
        ('<img src="//other.example/?a=1 VALUE">', False),
        ("other.example/?u=VALUE", False),
        ("https://shop.example.other.example/?u=VALUE", False),
        ("[orders](https://shop.example/orders?u=VALUE)", True),
        ("[write](mailto:VALUE)", True),
        ("See https://other.example/help or write to VALUE.", True),
    ],
)
def test_no_value_is_put_into_a_link_to_an_unlisted_host(gateway, provider, stream, text, is_restored):
    dialogue = Dialogue(gateway(**STRICT), provider)
    written = text.replace("VALUE", dialogue.shown(EMAIL))
    assert heard(dialogue, chat, stream, written).text == (text.replace("VALUE", EMAIL) if is_restored else written)


def test_token_shaped_text_from_outside_passes_and_a_made_up_token_refuses_only_its_call(dialogue, api, stream):
    foreign = "{{PHONE_number}} {{EMAIL_zzzzzz}}"
    calls = [("deploy", {"key": LOST_TOKEN}), ("render", {"template": foreign})]
    turn = api.read(dialogue.ask(api, lambda seen: api.reply(seen, "On it.", calls), foreign, stream=stream))
    assert turn.calls == [Call("render", {"template": foreign})]
    assert turn.text.startswith("On it.") and "`deploy`" in turn.text
    assert turn.stop in ("tool_calls", "completed", "tool_use")


def test_a_value_is_never_put_into_arguments_that_were_cut_short(dialogue, stream):
    turn = heard(dialogue, chat, stream, calls=[("dial", f'{{"to": "{dialogue.shown(PHONE)}", "no')])
    assert not turn.calls and "valid JSON" in turn.text and PHONE not in turn.text


@pytest.mark.parametrize(
    ("encoding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress), ("zstd", zstandard.compress)]
)
def test_a_compressed_reply_is_restored(dialogue, api, stream, encoding, pack):
    text = f"Calling {dialogue.shown(PHONE)}"
    body = pack(b"".join(api.stream(text)) if stream else json.dumps(api.whole(text)).encode())
    answer = Answer(sse.pieces(body, 40) if stream else body, headers={"content-encoding": encoding})
    reply = dialogue.ask(api, answer, stream=stream)
    assert api.read(reply).text == f"Calling {PHONE}" and "content-encoding" not in reply.headers


def test_a_reply_that_cannot_be_restored_becomes_an_error(gateway, provider, api):
    dialogue = Dialogue(gateway(**STRICT), provider)
    stand_in = dialogue.shown(PHONE)
    unknown = dialogue.ask(api, Answer(api.whole(stand_in), headers={"content-encoding": "br"}))
    assert unknown.status == 502 and "content-encoding" in unknown.json["error"]["message"]
    packed = gzip.compress(json.dumps(api.whole(stand_in + " " * 2 * STRICT["max_body_bytes"])).encode())
    too_large = dialogue.ask(api, Answer(packed, headers={"content-encoding": "gzip"}))
    assert "max_body_bytes" in too_large.json["error"]["message"]


@pytest.mark.parametrize("status", [400, 429, 529])
def test_a_providers_error_keeps_its_status_and_wording(dialogue, api, status):
    def error(phone):
        return {"type": "error", "error": {"type": "overloaded", "message": f"Cannot reach {phone} now."}}

    reply = dialogue.ask(api, Answer(error(dialogue.shown(PHONE)), status, {"retry-after": "7"}))
    assert (reply.status, reply.headers["retry-after"], reply.json) == (status, "7", error(PHONE))


@pytest.mark.parametrize("body", [b"<h1>Bad gateway \xff</h1>", b"error code: 502", b"{not json", b""])
def test_an_error_that_is_not_json_passes_as_it_is(dialogue, api, body):
    dialogue.shown(PHONE)
    reply = dialogue.ask(api, Answer(body, 502, {"content-type": "text/html"}))
    assert (reply.status, reply.body) == (502, body)
