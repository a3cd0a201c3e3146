"""Small inputs that would grow past the VM's memory are refused, and the VM goes on."""

import base64
import json
import random
from urllib.parse import quote

import pytest

from harness import Turn, chat
from harness.dialogue import PHONE

pytestmark = pytest.mark.once
LONG_SECRET = base64.b64encode(random.Random(0).randbytes(75_000)).decode()
# With the secret in the place of each token, this is 2 GB.
COPIES = 20_000


@pytest.fixture
def token(dialogue):
    return dialogue.shown(f"Authorization: Bearer {LONG_SECRET}").split()[-1]


def call(dialogue, tool, arguments):
    return chat.read(dialogue.ask(chat, chat.whole(calls=[(tool, arguments)])))


@pytest.mark.parametrize("spell", [str, quote], ids=["plain", "encoded"])
def test_a_call_that_repeats_the_token_of_a_long_secret_is_refused(dialogue, token, spell):
    turn = call(dialogue, "save", {"note": f"{spell(token)} " * COPIES})
    assert turn.calls == []
    assert "too large" in turn.text
    assert call(dialogue, "save", {"note": f"{token} {token}"}).calls[0].arguments == {
        "note": f"{LONG_SECRET} {LONG_SECRET}"
    }


def test_a_text_that_repeats_it_keeps_the_tokens_that_do_not_fit(gateway, provider):
    provider.answer(lambda seen: chat.whole(f"{chat.said(seen).split()[-1]} " * COPIES))
    reply = gateway(restore_text="all").post(chat.PATH, chat.request(f"Authorization: Bearer {LONG_SECRET}"))
    words = chat.read(reply).text.split()
    fitting = (32 << 20) // (len(LONG_SECRET) + 16)
    assert words == [LONG_SECRET] * fitting + chat.said(provider.last).split()[-1:] * (COPIES - fitting)


@pytest.mark.parametrize("spell", [str, quote], ids=["plain", "encoded"])
def test_a_history_that_repeats_it_passes(dialogue, provider, token, spell):
    said = f"{spell(token)} " * COPIES
    request = chat.request(chat.assistant(Turn(f"Call {PHONE} {said}", [])), "Go on.")
    dialogue.post(chat.PATH, request, chat.whole("Noted.")).payloads()
    assert provider.last.json["messages"][0]["content"].endswith(said)


@pytest.mark.parametrize(
    ("tool", "arguments"), [("bash", {"command": "a;" * 1_100_000}), ("save", {"rows": [""] * 260_000})]
)
def test_a_call_of_very_many_pieces_is_refused_only_if_it_holds_a_stand_in(dialogue, tool, arguments):
    shown = dialogue.shown(PHONE)
    assert call(dialogue, tool, arguments).calls[0].arguments == arguments
    turn = call(dialogue, tool, arguments | {"to": shown})
    assert turn.calls == []
    assert "Understudy refused the call" in turn.text


def test_a_request_with_millions_of_mentions_is_refused(gateway, provider):
    request = chat.request("My name is Ann Lee", *(f"{number}: " + "Ann Lee, " * 700_000 for number in range(3)))
    reply = gateway().post(chat.PATH, json.dumps(request))
    assert (reply.status, reply.json["error"]["code"]) == (413, "too_many_values")
    assert "replacements" in reply.text
    assert not any(arrival.body for arrival in provider.arrivals)


def test_a_request_that_holds_its_worker_too_long_is_refused_and_the_next_is_served(gateway, provider):
    through = gateway(max_masking_seconds=1)
    # Read to its end, it takes about a minute.
    reply = through.post(chat.PATH, json.dumps(chat.request("Ma," * 10**7)))
    assert (reply.status, reply.json["error"]["code"]) == (413, "too_large")
    assert "max_masking_seconds" in reply.text
    assert not any(arrival.body for arrival in provider.arrivals)
    assert through.post(chat.PATH, chat.request("My name is Ann Lee")).status == 200
