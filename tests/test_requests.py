"""However a request is spelt or packed, it is masked or refused, and never passes raw."""

import gzip
import json
import re
import zlib

import pytest
import zstandard

from harness import chat, messages
from harness.dialogue import EMAIL, PHONE, SECRET, STRICT, Dialogue

BODY = json.dumps(chat.request(f"Write to {EMAIL} today.")).encode()


def assert_masked(reply, provider):
    assert reply.status == 200, reply.text
    assert re.fullmatch(r"Write to \S+@\S+ today\.", chat.said(provider.last)) and EMAIL not in provider.last.text


@pytest.mark.parametrize(
    "content_type", [None, "text/plain", "application/x-www-form-urlencoded", "application/json; charset=utf-16"]
)
def test_the_content_type_does_not_matter(gateway, provider, content_type):
    assert_masked(gateway().post(chat.PATH, BODY, headers={"content-type": content_type}), provider)


@pytest.mark.parametrize("method", ["PUT", "PATCH", "GET", "DELETE"])
def test_the_method_does_not_matter(gateway, provider, method):
    assert_masked(gateway().request(method, chat.PATH, BODY), provider)


@pytest.mark.parametrize(
    ("encoding", "packed"),
    [
        pytest.param("gzip", gzip.compress(BODY), id="gzip"),
        pytest.param("GZip", gzip.compress(BODY[:60]) + gzip.compress(BODY[60:]), id="gzip in two members"),
        pytest.param("deflate", zlib.compress(BODY), id="deflate"),
        pytest.param("deflate", zlib.compress(BODY, wbits=-15), id="deflate with no header"),
        pytest.param("zstd", zstandard.compress(BODY, 19), id="zstd"),
        pytest.param("zstd", zstandard.compress(BODY[:60]) + zstandard.compress(BODY[60:]), id="zstd in two frames"),
        pytest.param("identity", BODY, id="identity"),
    ],
)
def test_a_compressed_body_is_masked_and_leaves_plain(gateway, provider, encoding, packed):
    assert_masked(gateway().post(chat.PATH, packed, headers={"content-encoding": encoding}), provider)
    assert "content-encoding" not in provider.last.headers


def test_a_body_in_chunks_of_one_byte_is_masked(gateway, provider):
    assert_masked(gateway().post(chat.PATH, (bytes([byte]) for byte in BODY)), provider)


@pytest.mark.parametrize(
    "template",
    [
        pytest.param('\ufeff{"messages":[{"role":"user","content":"VALUE"}]}', id="byte order mark"),
        pytest.param('{\r\n\t"messages" :[ {"content":"VALUE"} ] , "n":1.0E0,"x":-0}\r\n', id="spacing"),
        pytest.param('{"messages":[{"content":"VALUE","content":"VALUE"}],"messages":[]}', id="duplicate keys"),
        pytest.param(r'{"messages":[{"content":"\ud83d VALUE \udc00 \/ \u00E9"}]}', id="lone surrogates"),
        pytest.param(r'{"m\u0065ssages":[{"c\u006fntent":"\nVALUE\n"}]}', id="escaped keys"),
        pytest.param('{"messages":"VALUE","tools":[["VALUE"]]}', id="wrong shapes"),
        pytest.param(
            '{"messages":[{"content":[{"type":"text","type":"file","file":{"file_data":"VALUE"}}]}]}',
            id="a type given twice",
        ),
    ],
)
def test_odd_json_is_masked_and_no_other_byte_changes(dialogue, provider, template):
    assert dialogue.post(chat.PATH, template.replace("VALUE", EMAIL), {}).status == 200
    seen = provider.last.body.decode()
    assert seen == template.replace("VALUE", dialogue.shown(EMAIL))


def test_a_value_written_in_escapes_is_masked(dialogue, provider):
    escaped = "".join(f"\\u{ord(letter):04x}" for letter in EMAIL)
    dialogue.post(chat.PATH, BODY.replace(EMAIL.encode(), escaped.encode()), {})
    assert chat.said(provider.last) == f"Write to {dialogue.shown(EMAIL)} today."


def test_a_request_with_nothing_to_hide_passes_byte_for_byte(gateway, provider, api):
    body = json.dumps(api.request("Где заказ 88412 на 1500 руб.? 😀", temperature=1e-07), indent=3).encode()
    gateway().post(api.PATH, body)
    assert provider.last.body == body


def packed(encoding, body):
    return {"body": body, "headers": {"content-encoding": encoding}}


def nested(levels):
    return EMAIL if levels == 0 else json.dumps([nested(levels - 1)])


TOO_LARGE = json.dumps({"user": EMAIL, "padding": " " * STRICT["max_body_bytes"]}).encode()
UNREADABLE = {
    "cut short": (400, "JSON", {"body": BODY[:-3]}),
    "text after the end": (400, "JSON", {"body": BODY + EMAIL.encode()}),
    "a form": (400, "JSON", {"body": f"prompt={EMAIL}"}),
    "no object": (400, "object", {"body": [EMAIL]}),
    "UTF-16": (400, "UTF-8", {"body": BODY.decode().encode("utf-16")}),
    "too deep": (400, "128", {"body": f'{{"a":{"[" * 200}"{EMAIL}"{"]" * 200}}}'}),
    "JSON in strings too deep": (400, "deep", {"body": {"a": nested(10)}}),
    "gzip unannounced": (400, "UTF-8", {"body": gzip.compress(BODY)}),
    "gzip cut short": (400, "content-encoding", packed("gzip", gzip.compress(BODY)[:-12])),
    "zstd that is none": (400, "content-encoding", packed("zstd", BODY)),
    "brotli": (415, "content-encoding", packed("br", BODY)),
    "two encodings": (415, "content-encoding", packed("gzip, gzip", gzip.compress(gzip.compress(BODY)))),
    "too large": (413, "max_body_bytes", {"body": TOO_LARGE}),
    "too large unpacked": (413, "max_body_bytes", packed("zstd", zstandard.compress(TOO_LARGE))),
    "too many values": (413, "max_values", {"body": {"a": [f"{n}{EMAIL}" for n in range(STRICT["max_values"] + 1)]}}),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_cannot_be_read_is_refused_in_the_shape_of_its_api(gateway, provider, api, case):
    status, cause, request = UNREADABLE[case]
    reply = gateway(**STRICT).post(api.PATH, **request)

    assert (reply.status, reply.headers["content-type"]) == (status, "application/json")
    error = reply.json["error"]
    if api is messages:
        assert (reply.json["type"], error.keys()) == ("error", {"type", "message"})
    else:
        assert error.keys() == {"message", "type", "param", "code"}
    assert cause in error["message"] and EMAIL not in reply.text
    assert not provider.arrivals


def test_a_body_of_unknown_length_is_refused_once_it_is_too_large(gateway, provider):
    reply = gateway(**STRICT).post_h2(chat.PATH, TOO_LARGE)
    assert (reply.status, reply.json["error"]["code"], provider.arrivals) == (413, "too_large", [])


@pytest.mark.parametrize(
    ("mode", "shown", "comes_back"),
    [
        ("surrogate", r"\+7 (?!916)\d{3} \d{3} \d\d \d\d, \{\{API_KEY_[a-z2-7]{6}\}\}", True),
        ("token", r"\{\{PHONE_[a-z2-7]{6}\}\}, \{\{API_KEY_[a-z2-7]{6}\}\}", True),
        ("redact", r"\[REDACTED:PHONE\], \[REDACTED:API_KEY\]", False),
        ("observe", re.escape(f"{PHONE}, {SECRET}"), True),
    ],
    ids=["surrogate", "token", "redact", "observe"],
)
def test_each_mode_shows_the_model_its_own_kind_of_stand_in(gateway, provider, mode, shown, comes_back):
    typed = f"{PHONE}, {SECRET}"
    provider.answer(lambda seen: chat.reply(seen, calls=[("note", {"text": chat.said(seen)})]))
    proxy = gateway() if mode == "surrogate" else gateway(mode=mode)
    turn = chat.read(proxy.post(chat.PATH, chat.request(typed)))
    assert re.fullmatch(shown, chat.said(provider.last))
    assert turn.calls[0].arguments == {"text": typed if comes_back else chat.said(provider.last)}


def test_headers_that_name_the_user_are_stripped_and_credentials_pass(gateway, provider):
    personal = {"x-openwebui-user-name": "Anna Berg", "x-openwebui-user-email": EMAIL}
    needed = {"authorization": f"Bearer {SECRET}", "x-api-key": SECRET, "anthropic-beta": "a,b"}
    gateway().post(chat.PATH, BODY, headers=personal | needed | {"accept-encoding": "br"})
    assert not personal.keys() & provider.last.headers.keys()
    assert provider.last.headers.items() >= (needed | {"accept-encoding": "identity"}).items()


def test_no_request_header_turns_masking_off(gateway, provider):
    headers = {"x-understudy": "off", "x-understudy-mode": "observe", "x-understudy-token": "guess"}
    assert_masked(gateway().post(chat.PATH, BODY, headers=headers), provider)


@pytest.mark.parametrize(
    "header", ["x-claude-code-session-id", "session-id", "thread_id", "x-openwebui-chat-id", "x-litellm-session-id"]
)
def test_a_clients_own_header_names_the_conversation(gateway, provider, header):
    proxy = gateway()
    proxy.post(chat.PATH, chat.request(EMAIL), headers={header: "one"})
    stand_in = chat.said(provider.last)
    provider.answer(chat.whole(stand_in))
    later = [chat.read(proxy.post(chat.PATH, chat.request("And?"), headers={header: name})) for name in ("one", "two")]
    assert [turn.text for turn in later] == [EMAIL, stand_in]


def test_stand_ins_differ_per_conversation_unless_the_scope_is_the_caller(gateway, provider):
    def distinct(proxy):
        return len({Dialogue(proxy, provider).shown(PHONE) for _ in range(3)})

    assert distinct(gateway()) == 3
    assert distinct(gateway(scope="caller", restore_text="none")) == 1


def test_an_index_and_its_queries_get_the_same_stand_ins(gateway, provider):
    proxy = gateway()
    for text, conversation in ((f"Call {PHONE}", "index"), (f"Whose is {PHONE}", "query")):
        proxy.post("/v1/embeddings", {"input": text}, conversation=conversation)
    indexed, asked = (seen.json["input"][-len(PHONE) :] for seen in provider.requests)
    assert indexed == asked != PHONE
