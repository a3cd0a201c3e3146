"""`max_buffered_bytes`: what one caller has in flight can neither fill the VM nor shut another caller out."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Answer, chat, sse, wait_until

PHONE = "+7 916 204 11 87"
# A caller's half of the budget has room for two such bodies.
PADDING = "." * 900_000
LIMITS = {"max_body_bytes": 1 << 20, "max_buffered_bytes": 4 << 20, "workers": 1}
PARALLEL = 8


def dial(seen, text=""):
    return chat.whole(text, [("dial", {"to": chat.said(seen)})])


def dialled(reply):
    return chat.read(reply).calls[0].arguments["to"]


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


def test_unfinished_large_uploads_shut_nobody_out(gateway, provider, gate):
    proxy = gateway(**LIMITS)
    provider.answer(dial)
    body, waiting = json.dumps(chat.request(PADDING, PHONE)).encode(), []

    def stalled():
        yield body[:-1]
        waiting.append(True)
        gate.wait(60)
        yield body[-1:]

    with ThreadPoolExecutor(PARALLEL) as clients:
        uploads = [clients.submit(proxy.post, chat.PATH, stalled()) for _ in range(PARALLEL)]
        wait_until(lambda: len(waiting) == PARALLEL, "the uploads")
        assert dialled(proxy.post(chat.PATH, body, caller="another")) == PHONE
        gate.set()
        assert [dialled(upload.result()) for upload in uploads] == [PHONE] * PARALLEL
    assert not any(PHONE in request.text for request in provider.requests)


def test_slow_large_replies_are_refused_past_the_callers_share_and_shut_nobody_out(gateway, provider, gate):
    proxy = gateway(**LIMITS)
    refusals = []

    def stalled(seen):
        body = json.dumps(dial(seen, PADDING)).encode()
        yield body[:-1]
        if "x-slow" in seen.headers:
            gate.wait(60)
        yield body[-1:]

    def ask_slowly():
        with proxy.open("POST", chat.PATH, chat.request(PHONE), headers={"x-slow": "1"}) as response:
            body = response.read1()
            if b'"error"' in body:
                refusals.append(json.loads(body)["error"])
            return body + response.read()

    provider.answer(lambda seen: Answer(stalled(seen), headers={"content-type": "application/json"}))
    with ThreadPoolExecutor(PARALLEL) as clients:
        slow = [clients.submit(ask_slowly) for _ in range(PARALLEL)]
        wait_until(lambda: len(refusals) >= PARALLEL - 2, "the refusals")
        assert dialled(proxy.post(chat.PATH, chat.request(PADDING, PHONE), caller="another")) == PHONE
        gate.set()
        served = sum(PHONE.encode() in reply.result() for reply in slow)
    assert served == PARALLEL - len(refusals) > 0
    assert all(error["code"] == "busy" and "max_buffered_bytes" in error["message"] for error in refusals)
    assert dialled(proxy.post(chat.PATH, chat.request(PADDING, PHONE))) == PHONE, "the share must be free again"


def test_calls_that_were_sent_count_no_longer(gateway, provider):
    def finished_thrice(seen):
        for index in range(3):
            function = {"name": "dial", "arguments": json.dumps({"to": chat.said(seen), "note": PADDING})}
            yield chat.chunk({"tool_calls": [{"index": index, "id": f"call_{index}", "function": function}]})
            yield chat.chunk({}, "tool_calls")
        yield sse.DONE

    provider.answer(lambda seen: Answer(finished_thrice(seen)))
    turn = chat.read(gateway(**LIMITS).post(chat.PATH, chat.request(PHONE, stream=True)))
    assert [call.arguments for call in turn.calls] == [{"to": PHONE, "note": PADDING}] * 3
