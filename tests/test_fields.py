"""Every field of every API: which are masked, which come back, and which are never touched."""

import itertools
import json
import re
from pathlib import Path

import pytest
import yaml

from harness import Call, Turn
from harness.dialogue import EMAIL

REQUESTS, REPLIES = (
    yaml.safe_load((Path(__file__).parent / "fields" / name).read_text()) for name in ("requests.yaml", "replies.yaml")
)
ADDRESS = re.compile(r"[\w.+-]+@[\w.-]+")


@pytest.mark.parametrize(
    ("path", "body"), [pytest.param(path, case["body"], id=path) for case in REQUESTS for path in case["paths"]]
)
def test_a_request_is_masked_in_every_field_that_is_not_exempt(gateway, provider, path, body):
    number = itertools.count()
    # A value for each field, so that none is hidden only because another field made it known.
    sent = re.sub("HIDE|KEEP", lambda mark: f"{mark[0].lower()}{next(number)}@fjord.no", json.dumps(body, indent=1))
    assert gateway().post(path, sent).status == 200

    seen = provider.last.body.decode()
    assert ADDRESS.sub("", seen) == ADDRESS.sub("", sent), "bytes outside the values changed"
    pairs = zip(sent.splitlines(), seen.splitlines(), strict=True)
    assert [line for line, masked in pairs if re.search(r"keep\d+@", line) and line != masked] == []
    assert re.findall(r".*hide\d+@fjord.*", seen) == []


@pytest.mark.parametrize(("path", "body"), [pytest.param(*case.values(), id=case["path"]) for case in REPLIES])
def test_a_reply_is_restored_only_where_the_client_acts_on_it(dialogue, path, body):
    stand_in = dialogue.shown(EMAIL)
    template = json.dumps(body, indent=1).replace("STAY", stand_in)
    reply = dialogue.post(path, {"model": "test-model"}, template.replace("BACK", stand_in).encode())
    assert reply.text == template.replace("BACK", EMAIL)


def test_a_long_number_in_a_call_or_a_result_is_masked_and_stays_a_number(gateway, provider, api):
    call = Call("lookup", {"phone": 79162041187, "quantity": 12}, "call_1")
    result = api.result(call, '{"cards": [4111111111111111], "total": 1250000}')
    body = api.request("Look it up.", api.assistant(Turn("", [call])), result, seed=79162041187)
    assert gateway().post(api.PATH, body).status == 200

    seen = provider.last.text.replace("\\", "")
    assert re.search(r'"phone": (?!79162041187)\d{11}, "quantity": 12\}', seen)
    assert re.search(r'"cards": \[(?!4111111111111111)\d{16}\], "total": 1250000\}', seen)
    assert provider.last.json["seed"] == 79162041187
