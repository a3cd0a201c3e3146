"""Metrics, audit records and logs: what they tell, and that they hold no value."""

import json
import re

from harness import APIS, KEY, admin, chat, wait_until

PHONE = "+7 916 204 11 87"
EMAIL = "o.lindqvist@harbourmail.net"
SECRET = "gh" + "p_" + "Wd3Fk8Zr1Yn6Bq4Xs9Lc2Hv7Mt5Ge0Pu3Ja6"
TEXT = f"{PHONE} | {EMAIL} | {SECRET}"
RULES = [{"match": "crm", "restore": ["PHONE"]}]


def audit_records(gateway, count):
    """An exchange is counted before it is logged, so after this its metrics are in too."""

    def logged():
        records = re.findall(r'^\{"time".*\}$', gateway.envoy.log, re.M)
        return len(records) >= count and records

    return [json.loads(record)["understudy"] for record in wait_until(logged, "the audit records")]


def metrics(gateway):
    lines = (line.rsplit(" ", 1) for line in gateway.envoy.prometheus().splitlines() if line.startswith("understudy_"))
    return {name.removeprefix("understudy_").removesuffix("{}"): float(value) for name, value in lines}


def exchange(gateway, provider, api, stream, **options):
    """Three values go out; one comes back, one is refused, and one token is made up."""

    def script(seen):
        phone, _, secret = api.said(seen).split(" | ")
        return api.reply(seen, calls=[("crm", {"q": value}) for value in (phone, secret, "{{JWT_qqqqqq}}")])

    provider.answer(script)
    return gateway.post(api.PATH, api.request(TEXT, stream=stream), **options)


def test_every_exchange_is_counted_and_audited(gateway, provider):
    watched = gateway(fresh=True, tools=RULES, **admin.SETTINGS)
    for api in APIS:
        for stream in (False, True):
            assert exchange(watched, provider, api, stream, conversation="a").headers["x-understudy"] == "masked"
    records = audit_records(watched, 6)
    assert sorted(record.pop("api") for record in records) == sorted(["chat", "responses", "messages"] * 2)
    assert all(record.pop("added_microseconds") > 0 for record in records)
    expected = {
        "outcome": "masked",
        "hidden": {"PHONE": 1, "EMAIL": 1, "API_KEY": 1},
        "restored": {"PHONE": 1},
        "refused_calls": {"label": 1, "unknown_token": 1},
        "unknown_tokens": 1,
        "unread_media": 0,
    }
    assert records == [expected] * 6

    provider.answer(chat.whole("A cat."))
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    watched.post(chat.PATH, chat.request({"role": "user", "content": [image]}))
    assert watched.post(chat.PATH, "{").headers["x-understudy"] == "refused"
    [refused] = [record for record in audit_records(watched, 8) if record["outcome"] == "refused"]
    totals = {
        'exchanges{outcome="masked"}': 7,
        'exchanges{outcome="refused"}': 1,
        'values_hidden{label="EMAIL"}': 6,
        'values_restored{label="PHONE"}': 6,
        'refused_calls{cause="label"}': 6,
        f'refused_requests{{cause="{refused["cause"]}"}}': 1,
        "unknown_tokens": 6,
        "unread_media": 1,
    }
    assert totals.items() <= metrics(watched).items()

    status = admin.status(watched)
    assert status["counters"]["exchanges"] == {"masked": 7, "refused": 1}
    assert status["counters"]["refused_calls"] == {"label": 6, "unknown_token": 6}
    assert status["vault"]["records"] >= 1 and status["known_limits"]
    # Gauges follow the filter's timer, and histograms Envoy's.
    slow = {"vault_bytes": status["vault"]["bytes"], "vault_evictions": 0, "added_microseconds_count": 8}
    wait_until(lambda: slow.items() <= metrics(watched).items(), "the gauges and the histogram")


def test_observe_counts_the_same_and_leaves_the_traffic_alone(gateway, provider):
    watched = gateway(fresh=True, mode="observe", tools=RULES)
    for api in APIS:
        reply = exchange(watched, provider, api, True)
        assert provider.last.body.decode() == json.dumps(api.request(TEXT, stream=True))
        assert reply.headers["x-understudy"] == "observed" and len(api.read(reply).calls) == 3
    assert [record["hidden"] for record in audit_records(watched, 3)] == [{"PHONE": 1, "EMAIL": 1, "API_KEY": 1}] * 3
    assert metrics(watched)['values_hidden{label="PHONE"}'] == 3


def test_no_value_or_key_is_in_logs_metrics_audit_records_or_admin_replies(gateway, provider):
    watched = gateway(fresh=True, log_level="trace", key=KEY, tools=RULES, **admin.SETTINGS)
    assert watched.envoy.admin.post("/logging?level=trace", b"").status == 200
    for api in APIS:
        for stream in (False, True):
            assert api.read(exchange(watched, provider, api, stream, conversation="a")).calls
        assert watched.post(api.PATH, json.dumps(api.request(TEXT))[:-2]).status == 400
    watched.post(chat.PATH, chat.request(TEXT, "/privacy off"), conversation="a")
    named = admin.conversation(watched, "a")
    replies = [
        admin.post(watched, "try", text=TEXT),
        admin.post(watched, "try", **{TEXT: 1}),
        admin.post(watched, "switch", enabled=TEXT),
        admin.post(watched, "switch", enabled=True, **named),
        admin.post(watched, "self-test"),
        watched.get("/_understudy/status", headers=admin.HEADER),
        watched.get("/_understudy/"),
        admin.post(watched, "forget", **named),
    ]
    assert [reply.status for reply in replies] == [200, 400, 400, 200, 200, 200, 200, 200]
    audit_records(watched, 10)
    assert "[trace][wasm]" in watched.envoy.log and "turned off for one conversation" in watched.envoy.log

    places = [("metrics", watched.envoy.prometheus()), *(("admin", f"{r.headers} {r.text}") for r in replies)]
    places += re.findall(r"\]\[(\w+)\] (.*?)(?=^\[\d{4}-|\Z)", watched.envoy.log, re.M | re.S)

    def holding(*planted):
        return {place for place, text in places if any(value in text for value in planted)}

    assert holding("204 11 87", "9162041187", "lindqvist", SECRET[4:], KEY) == set()
    # From the debug level on, Envoy's own loggers print request headers.
    assert {"http"} <= holding(admin.TOKEN, watched.caller) <= {"http", "router"}
