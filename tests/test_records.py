"""The shapes in which tools return records, in a real Envoy."""

import json

import pytest

from harness import chat
from harness.turn import Call, Turn


def copy_back(gateway, provider, record):
    """What the model sees of a tool's result, and what another tool gets when the model passes that on."""
    call = Call("find", {}, "call_1")
    history = [chat.assistant(Turn("", [call])), chat.result(call, json.dumps(record, ensure_ascii=False))]
    provider.answer(lambda request: chat.reply(request, calls=[("save", {"record": json.loads(chat.said(request))})]))
    reply = gateway.post(chat.PATH, chat.request("Find it.", history))
    return chat.said(provider.last), chat.read(reply).calls[0].arguments["record"]


@pytest.mark.parametrize(
    ("record", "values"),
    [
        (
            {"columns": ["last_name", "dob", "phone"], "rows": [["Stone", "2014-03-02", "5550132"]]},
            ["Stone", "2014-03-02", "5550132"],
        ),
        (
            {"cols": [{"name": "street"}, {"name": "house"}, {"name": "flat"}], "data": [["Луговая", 117, 244]]},
            ["Луговая", "117", "244"],
        ),
        ([["Имя", "Фамилия"], ["Лев", "Кот"], ["Вера", "Мороз"]], ["Лев", "Кот", "Вера", "Мороз"]),
        ([{"field_name": "Телефон", "values": [{"value": "204-58-31"}]}], ["204-58-31"]),
        ([{"question": "Date of birth", "answer": "2014-03-02"}], ["2014-03-02"]),
        ({"telecom": [{"system": "phone", "value": "5550132"}]}, ["5550132"]),
        ({"last_name": {"S": "Page"}, "first_name": {"value": "Hope"}}, ["Page", "Hope"]),
        ({"fname": "Hope", "lname": "Page", "LastName__c": "Stone"}, ["Hope", "Page", "Stone"]),
        ({"surname_en": "Long", "Фамилия ребёнка": "Кот", "bdate": "2.3.2014"}, ["Long", "Кот", "2.3.2014"]),
        ({"card": "BEGIN:VCARD\r\nN:Long;Hope;;;\r\nEND:VCARD"}, ["Long", "Hope"]),
        ({"hl7": "MSH|^~\\&|LAB\rPID|1||77||LONG^HOPE||20140302|F"}, ["LONG", "HOPE", "20140302"]),
        ({"address": {"line": ["127 Oak"], "line2": "214B"}}, ["127", "Oak", "214"]),
        ({"realName": "高明", "手機": "2045831", "detailAddress": "15栋302"}, ["高明", "2045831", "302"]),
    ],
)
def test_a_value_that_only_its_field_shows_is_hidden_and_returns(gateway, provider, record, values):
    seen, got = copy_back(gateway(), provider, record)
    assert [value for value in values if value in seen] == []
    assert "ADDRESS_" not in seen
    assert got == record


@pytest.mark.parametrize(
    "record",
    [
        [["first_name", "varchar", "YES"], ["city", "varchar", "NO"]],
        {"columns": ["order", "quantity"], "rows": [["89162045831", 12]]},
        [{"label": "First name", "value": "first_name"}, {"type": "name", "value": "print"}],
        {"fname": "setup", "line": "12 items left", "line2": "4"},
    ],
)
def test_schemas_options_and_orders_stay(gateway, provider, record):
    seen, _ = copy_back(gateway(), provider, record)
    assert json.loads(seen) == record
