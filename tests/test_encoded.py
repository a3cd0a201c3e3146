"""Values in the escapes of URLs, HTML, programs and mail, in a real Envoy."""

import html
import json
import quopri
import re
import shlex
from email.header import Header
from urllib.parse import quote, quote_plus, unquote_plus

import pytest

from harness import chat

SEARCH = "https://crm.example.com/search?q="


def converse(gateway, provider, text, write, stream=False):
    """What the model sees, and the link that a tool gets when the model passes it `write(seen)`."""
    provider.answer(lambda request: chat.reply(request, calls=[("open", {"link": write(chat.said(request))})]))
    reply = gateway.post(chat.PATH, chat.request(text, stream=stream))
    return chat.said(provider.last), chat.read(reply).calls[0].arguments["link"]


def references(text):
    return text.encode("ascii", "xmlcharrefreplace").decode()


@pytest.mark.parametrize("mode", ["surrogate", "token"])
@pytest.mark.parametrize(
    ("text", "part"),
    [
        (SEARCH + quote("Ксения Лапшина"), "Лапшина"),
        (SEARCH + quote_plus("Ксения Лапшина").lower(), "Лапшина"),
        (SEARCH + quote("王建国"), "建国"),
        (SEARCH + quote("27 Hollow Oak Lane, Salem, OR 97301"), "Hollow"),
        (SEARCH + quote('{"last_name":"Stone"}'), "Stone"),
        (SEARCH + quote("(415) 867-2671"), "2671"),
        (f"<td>{references('Ксения Лапшина')}</td>", "Лапшина"),
        ("<p>Dear Helen O&#x27;Rourke,</p>", "Rourke"),
        ("<p>+7&nbsp;916&nbsp;204&#8209;11&#8209;87</p>", "204"),
    ],
)
def test_an_encoded_value_is_hidden_and_returns_byte_for_byte(gateway, provider, mode, text, part):
    seen, got = converse(gateway(mode=mode), provider, text, lambda seen: seen)
    assert part not in html.unescape(unquote_plus(seen))
    assert got == text


def test_a_known_person_is_hidden_in_a_link_and_one_met_in_a_link_is_known(gateway, provider):
    name, link = "Меня зовут Ксения Крот", SEARCH + quote("Ксения Крот")
    for messages in [(name, SEARCH + quote("Крот")), (link, "Крот")]:
        gateway().post(chat.PATH, chat.request(*messages))
        assert "Крот" not in unquote_plus(chat.said(provider.last))


@pytest.mark.parametrize("mode", ["surrogate", "token"])
@pytest.mark.parametrize("encode", [quote, quote_plus])
@pytest.mark.parametrize(
    "value", ["Ксения Лапшина", "Helen Whitfield", "ул. Есенина, д. 14, кв. 27", "+7 (916) 204-11-87", "王建国"]
)
def test_a_stand_in_that_the_model_encodes_for_a_link_returns_encoded(gateway, provider, mode, encode, value):
    def link(seen):
        return SEARCH + encode(seen.removeprefix("Найди: "))

    seen, got = converse(gateway(mode=mode), provider, f"Найди: {value}", link)
    assert value not in seen
    assert got.isascii()
    assert " " not in got
    assert unquote_plus(got) == SEARCH + value


def test_escapes_that_hold_no_value_pass_unchanged(gateway, provider):
    text = f'{SEARCH}{quote("тариф и доставка")} &#169; printf("%20s %3d%%") 100%D0'
    seen, _ = converse(gateway(), provider, text, lambda seen: seen)
    assert seen == text


def test_an_encoded_secret_is_still_refused_to_a_host_that_nobody_named(gateway, provider):
    def leak(request):
        token = chat.said(request).removeprefix("password=")
        return chat.reply(request, calls=[("open", {"link": SEARCH + quote(token)})])

    provider.answer(leak)
    reply = chat.read(gateway().post(chat.PATH, chat.request("password=Vq7hm2Lx9k")))
    assert not reply.calls
    assert "refused" in reply.text
    assert "Vq7hm2Lx9k" not in reply.text


def octal(text):
    return "".join(chr(byte) if byte < 128 else f"\\{byte:o}" for byte in text.encode())


SPELLINGS = {
    "bytes": (lambda text: repr(text.encode()), lambda text: repr(text.encode())[2:-1]),
    "git": (octal, octal),
    "twice": (lambda text: "body=" + json.dumps(json.dumps(text)), lambda text: json.dumps(json.dumps(text))[3:-3]),
    "mail": (
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: quopri.encodestring(text.encode()).decode(),
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("text", "part"), [("Вам пишет Ксения Лапшина", "Лапш"), ("我叫王建国，请回电", "建国")])
def test_a_name_in_the_escapes_of_a_program_is_hidden_and_returns_byte_for_byte(
    gateway, provider, spelling, text, part
):
    whole, piece = SPELLINGS[spelling]
    seen, got = converse(gateway(), provider, whole(text), lambda seen: seen)
    assert piece(part) in whole(text).replace("=\n", "")
    assert piece(part) not in seen.replace("=\n", "")
    assert got == whole(text)


@pytest.mark.parametrize(
    ("line", "text", "charset"),
    [
        ("From: {} <k@fastpost.ru>", "Ксения Лапшина", "koi8-r"),
        ("Subject: {}", "Пишет вам по поводу заказа Ксения Лапшина", "utf-8"),
        ("Subject: {}", "Перезвоните на +7 916 204 11 87", "utf-8"),
    ],
)
def test_the_encoded_words_of_a_header_go_whole(gateway, provider, line, text, charset):
    header = line.format(Header(text, charset).encode())
    seen, got = converse(gateway(), provider, header, lambda seen: seen)
    assert "=?" not in seen
    assert got == header


def test_a_header_with_no_value_stays(gateway, provider):
    header = "Subject: " + Header("Где мой заказ?", "utf-8").encode()
    assert converse(gateway(), provider, header, lambda seen: seen) == (header, header)


@pytest.mark.parametrize("sign", ["%2B", "%40"])
def test_a_name_returns_behind_an_encoded_sign_that_opens_it(gateway, provider, sign):
    seen, got = converse(gateway(), provider, "I am Helen Whitfield", lambda seen: SEARCH + sign + seen.split()[-1])
    assert "Whitfield" not in seen
    assert got == f"{SEARCH}{sign}Whitfield"


@pytest.mark.parametrize(
    "printed",
    [html.escape, quote, shlex.quote, re.escape, repr, lambda key: f"{key[:12]}...{key[-12:]}"],
)
def test_a_known_secret_is_hidden_as_a_tool_prints_it(gateway, provider, printed):
    key = "Zk3v9Qp+Lm2/xT7b'w8Y&5Ne1Hs6Ud4Ja0G"
    text = f'password = "{key}"\ngot {printed(key)}'
    seen, got = converse(gateway(), provider, text, str)
    assert "Zk3v" not in seen and "Ja0G" not in seen
    assert got == text


@pytest.mark.parametrize(
    ("text", "part"), [(f"{SEARCH}kv.zbroja%2Bshop%40fastpost.ru", "zbroja"), (r"open Scan\ Helen\ Marsh.pdf", "Marsh")]
)
def test_an_escaped_plus_or_space_does_not_cut_a_value(gateway, provider, text, part):
    seen, got = converse(gateway(), provider, text, str)
    assert part not in seen
    assert got == text
