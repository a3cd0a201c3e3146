"""Which paths are read, and what happens to those that cannot be."""

import json

import pytest

from harness import chat, messages, responses, wait_until
from harness.dialogue import EMAIL, PHONE, STRICT

UPLOAD = f'--b\r\ncontent-disposition: form-data; name="file"\r\n\r\n{EMAIL}\r\n--b--\r\n'.encode()
UPLOAD_PATHS = ["/v1/files", "/v1/uploads/upload_1/parts", "/v1/audio/transcriptions", "/v1/images/edits"]
PICTURES = {
    chat: {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}},
    responses: {"type": "input_image", "image_url": "data:image/png;base64,AAAA"},
    messages: {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}},
}


def assert_refused(reply, provider, status, cause):
    assert reply.status == status and cause in reply.json["error"]["message"]
    assert not provider.arrivals


def unread(proxy):
    return sum(count for name, count in proxy.envoy.stats().items() if "unread_media" in name)


@pytest.mark.parametrize(
    "path",
    [
        "/chat/completions",
        "/openai/deployments/any/chat/completions?api-version=2025-01-01",
        "/V1/Chat/COMPLETIONS",
        "/v1/chat/completions/",
        "/v1//chat/./completions",
        "/v1/models/../chat/completions",
        "/v1/chat%2F%63ompletions",
        "/v1/chat/%2563ompletions",
        "/v1/chat/completions;v=1",
    ],
)
def test_a_route_matches_however_it_is_spelt(gateway, provider, path):
    provider.answer(lambda seen: chat.whole(chat.said(seen)))
    assert chat.read(gateway().post(path, chat.request(EMAIL))).text == EMAIL
    assert provider.last.path == path and EMAIL not in provider.last.text


def test_an_unknown_route_passes_untouched_by_default(gateway, provider):
    gateway().post("/v1/audio/speech", {"input": EMAIL})
    assert provider.last.json == {"input": EMAIL}


def test_denying_other_routes_lets_only_bodiless_requests_through(gateway, provider):
    proxy = gateway(**STRICT)
    for method in ("POST", "GET", "DELETE"):
        for body in (EMAIL, iter([EMAIL.encode()])):
            assert_refused(proxy.request(method, "/v1/audio/speech", body), provider, 403, "other_routes")
    assert_refused(proxy.post_h2("/v1/audio/speech", EMAIL), provider, 403, "other_routes")
    assert [proxy.request(method, "/v1/models/m").status for method in ("GET", "DELETE", "POST")] == [200] * 3


@pytest.mark.parametrize("path", ["/v1/batches", "/v1/messages/batches"])
def test_a_batch_is_refused_but_batches_may_be_listed(gateway, provider, path):
    proxy = gateway()
    assert_refused(proxy.post(path, {"requests": [{"params": messages.request(EMAIL)}]}), provider, 403, "batch")
    assert proxy.get(path).status == 200


@pytest.mark.parametrize(("path", "field"), [("/v1/completions", "prompt"), ("/v1/embeddings", "input")])
@pytest.mark.parametrize("ids", [[9906, 1917], [[9906], [1917]]])
def test_token_ids_are_refused(gateway, provider, path, field, ids):
    assert_refused(gateway().post(path, {field: ids}), provider, 400, "token ids")


def test_media_pass_and_are_counted_or_are_refused(gateway, provider, api):
    body = api.request({"role": "user", "content": [PICTURES[api]] * 2})
    assert_refused(gateway(**STRICT).post(api.PATH, body), provider, 400, "media")

    proxy = gateway()
    before = unread(proxy)
    proxy.post(api.PATH, body)
    assert provider.last.json == body
    wait_until(lambda: unread(proxy) >= before + 2, "the pictures to be counted")


@pytest.mark.parametrize("path", UPLOAD_PATHS)
def test_uploads_pass_and_are_counted_or_are_refused(gateway, provider, path):
    headers = {"content-type": "multipart/form-data; boundary=b"}
    assert_refused(gateway(**STRICT).post(path, UPLOAD, headers=headers), provider, 403, "uploads")

    proxy = gateway()
    before = unread(proxy)
    proxy.post(path, UPLOAD, headers=headers)
    assert provider.last.body == UPLOAD
    wait_until(lambda: unread(proxy) > before, "the upload to be counted")


def test_an_added_path_is_masked_and_restored_as_its_api(gateway, provider, stream):
    provider.answer(lambda seen: messages.reply(seen, messages.said(seen)))
    reply = gateway(**STRICT).post("/model/any/invoke", messages.request(PHONE, stream=stream))
    assert messages.read(reply).text == PHONE != messages.said(provider.last)


def test_telemetry_is_redacted_one_way_and_keeps_its_ids(gateway, provider):
    def trace(email, phone):
        prompt = json.dumps([{"role": "user", "content": f"Call {phone}"}])
        span = {
            "traceId": "5b8efff798038103d269b633813fc60c",
            "spanId": "4111111111111a74",
            "startTimeUnixNano": "1766655465000000006",
            "attributes": [
                {"key": "user.email", "value": {"stringValue": email}},
                {"key": "gen_ai.input.messages", "value": {"stringValue": prompt}},
                {"key": "gen_ai.usage.input_tokens", "value": {"intValue": "1250"}},
            ],
        }
        return {"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}

    assert gateway(**STRICT).post("/v1/traces", trace(EMAIL, PHONE)).status == 200
    assert provider.last.json == trace("[REDACTED:EMAIL]", "[REDACTED:PHONE]")


def test_a_one_way_route_teaches_the_vault_nothing(gateway, provider):
    proxy, password = gateway(**STRICT), "tY6vB2" + "nQ9wLx4"
    proxy.post("/v1/traces", [{"password": password}], conversation="c")
    assert provider.last.json == [{"password": "[REDACTED:PASSWORD]"}]
    proxy.post(chat.PATH, chat.request(f"it said {password}"), conversation="c")
    assert password in provider.last.text
