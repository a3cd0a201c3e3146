"""The shapes in which tools return records, in a real Envoy."""

import json
import re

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
        ({"last_name": {"old": "Page", "new": "Long"}, "dob": {"$eq": "2014-03-02"}}, ["Page", "Long", "2014-03-02"]),
        ([{"field": "surname", "old_value": "Page", "new_value": "Long"}], ["Page", "Long"]),
        ([{"op": "replace", "path": "/customer/lastName", "value": "Page"}], ["Page"]),
        ({"UserAttributes": [{"Name": "family_name", "Value": "Page"}]}, ["Page"]),
        ({"姓名": {"words": "高明"}, "出生": {"words": "20140302"}}, ["高明", "20140302"]),
        ({"document_type": "passport", "document_number": "533380006"}, ["533380006"]),
        ([["last_name", "Page"], ["phone", "5550132"]], ["Page", "5550132"]),
        (["first_name", "Hope", "last_name", "Page"], ["Hope", "Page"]),
        ({"argv": ["crm", "--surname", "Page", "--password", "opensesame"]}, ["Page", "opensesame"]),
        ([[1, "Sarah", "Banks", 120], [2, "Анна", "Мороз", 340]], ["Sarah", "Banks", "Анна", "Мороз"]),
        ({"schema": {"fields": [{"name": "surname"}]}, "rows": [{"f": [{"v": "Page"}]}]}, ["Page"]),
        ({"type": "billing", "street": "Луговая", "number": 117}, ["Луговая", "117"]),
        ({"resourceType": "Patient", "address": [{"line": ["127 The Green"]}]}, ["127", "Green"]),
        ({"channel": "phone", "address": "127 The Green"}, ["127", "Green"]),
        ({"phones": [{"label": "Mother", "value": "5550132"}]}, ["5550132"]),
        ({"answers": [{"field": {"title": "Last name"}, "text": "Page"}]}, ["Page"]),
        ({"events": [{"type": "birthday", "date": "2014-03-02"}]}, ["2014-03-02"]),
        ({"domain": [["surname", "=", "Page"], ["phone", "in", ["5550132"]]]}, ["Page", "5550132"]),
        (
            {"sql": "insert into homes (street, house) values (?, ?)", "params": ["Луговая", 117]},
            ["Луговая", "117"],
        ),
        (
            {"log": "==> Preparing: select id from u where surname = ?\n==> Parameters: Page(String)"},
            ["Page"],
        ),
        (
            {"Passport__c": "533380006", "street_old": "Луговая", "phone__in": ["5550132"]},
            ["533380006", "Луговая", "5550132"],
        ),
        ({"to": "4158672291", "body": "Your order has left"}, ["4158672291"]),
        ({"@type": "Person", "name": "Olive Green"}, ["Olive", "Green"]),
        ({"PatientName": "Stone^Hope", "registrant_phone": "+1.4158672671"}, ["Stone", "Hope", "8672671"]),
        ({"sfzh": "110105198503124417", "lxdh": "62781234"}, ["198503124417", "62781234"]),
        ({"FAM": "Кисель", "IM": "Роман", "DR": "2014-03-02"}, ["Кисель", "Роман", "2014-03-02"]),
        (
            {"client": {"first": "Hope", "last": "Stone"}, "street_with_type": "ул Луговая"},
            ["Hope", "Stone", "Луговая"],
        ),
        ({"data": {"dsn": "cG9zdGdyZXM6Ly9oL2Ri"}, "kind": "Secret"}, ["cG9zdGdyZXM6Ly9oL2Ri"]),
        ({"national_id": "AB4821337", "tax_id": 482133790, "pwd": "tiger"}, ["AB4821337", "482133790", "tiger"]),
        ({"last_name": "Read", "street": "MAIN", "password": "no pasaran"}, ["Read", "MAIN", "pasaran"]),
        ({"log": "saved id=7 last_name=BISHOP street=Larch Row zip=45402 ok=true"}, ["BISHOP", "Larch", "45402"]),
        ({"csv": "id,given_name,surname\n7,william,bishop"}, ["william", "bishop"]),
        ({"history": 'crm add --surname "Зуев" --house-number "117" --zip 45402'}, ["Зуев", "117", "45402"]),
        ({"addressLine2": "Larch Row", "PostCode": "45402"}, ["Larch", "45402"]),
        ({"phone": 79162045831.0, "inn": 500100732259.0}, ["9162045831", "500100732259"]),
        ({"csv": 'note,last_name,phone\r\r\n"a\nb",Page,5550133.0\r\r\n\n2,Stone,'}, ["Page", "5550133", "Stone"]),
        ({"street1": "12 Larch Lane", "street2": "214B"}, ["Larch", "214"]),
        ({"form": "Address Line 1: Rose Cottage\nAddress Line 2: Larch Row"}, ["Rose", "Larch"]),
        ({"form": "Address 1: 12 Larch Lane\nAddress 2: 214B"}, ["Larch", "214"]),
        ({"Phone (optional)": "5550132", "Улица [обязательно]": "Луговая"}, ["5550132", "Луговая"]),
        ({"Street *": "Larch", "House number (if any)": "214"}, ["Larch", "214"]),
        ([{"label": "Last name (as shown on your ID card)", "value": "Page"}], ["Page"]),
        ({"form": "Date of Birth (DD/MM/YYYY): 02/03/2014\nZip code (required): 45402"}, ["2014", "45402"]),
        ({"form": "Street *: Larch Row\nHouse number (if any): 214"}, ["Larch", "214"]),
        ({"street": "луговая 14, обязательно позвонить"}, ["луговая"]),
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
        [["last_name", "TEXT"], ["password", "varchar(60)"], ["surname", "first_name"]],
        {"columns": ["Surname", "City"], "tags": ["street", "Fashion"], "colours": ["Violet", "Brown"]},
        {"title": "Fix the house number", "number": 62},
        {"customer": {"first": "Monday", "last": "Friday"}},
        [["password", "Password"], ["street", "Street"], ["city", "Town"]],
        [["surname", "Фамилия"], ["password", "Пароль"], ["city", "Город"]],
        {"password": ["required", "min:8", "confirmed"]},
        {"name": "Czech", "language": "cs"},
        {"output": "fields = ['last_name', 'password'], d.get('surname', 'Smithy'), f(surname=Field('Family'))"},
        {"kind": "ConfigMap", "data": {"dsn": "cG9zdGdyZXM6Ly9oL2Ri"}},
    ],
)
def test_schemas_options_and_orders_stay(gateway, provider, record):
    seen, _ = copy_back(gateway(), provider, record)
    assert json.loads(seen) == record


@pytest.mark.parametrize(
    "record",
    [
        {"errors": {"password": ["Must be at least 8 characters."], "street": ["can't be blank"]}},
        {"errors": {"password": "Слишком короткий", "street": "Обязательное поле", "last_name": "Поле не заполнено"}},
        {"errors": {"密码": "长度至少8位", "街道": "不能为空", "姓名": "必填"}},
        {"question": "How do I reset my password?", "answer": "Open the settings and choose a new one"},
        {"question": "Как сменить пароль", "answer": "Откройте настройки и нажмите кнопку"},
        {"question": "如何重置密码", "answer": "请在设置中点击重置"},
        {"question": "Can I change my last name?", "answer": "Yes"},
        {"label": "Change password", "value": "change_password"},
        {"street": "Street address", "address2": "Address Line 2"},
        {
            "last_name": "updated",
            "street": "Not specified",
            "password": "Not set",
            "улица": "нет данных",
            "街道": "未填写",
        },
        {"first_name": "VARCHAR", "last_name": "object", "street": "NO_MATCH", "password": "varchar(255)"},
        {"first_name": "givenName", "last_name": "lname", "customer": "ООО Ромашка"},
        {"address": "127.0.0.1 port 8080", "item": {"name": "Aurora", "sku": "A-1"}},
    ],
)
def test_words_about_a_field_are_not_its_value(gateway, provider, record):
    seen, _ = copy_back(gateway(), provider, record)
    assert json.loads(seen) == record


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('<lastName a="1"><![CDATA[Stone]]></lastName><password type="plain">tiger</password>', ["Stone", "tiger"]),
        ('<name><family value="Stone"/></name><field name="phone">2045831</field>', ["Stone", "2045831"]),
        ("Col ('id', 'dob')\nRow (7, datetime.date(2014, 11, 25))", ["2014", "25"]),
        ("('UPDATE u SET street = ?, house = ?', ['Луговая', 117])", ["Луговая", "117"]),
        ("UPDATE u SET surname = 'Stone'; args=('Stone',); alias=default", ["Stone"]),
        ("house,flat,street\n117.0,244.0,Луговая", ["Луговая", "117", "244"]),
        ("- field: last_name\r\n  value: Stone\r\n", ["Stone"]),
        ("Key (street, house, flat)=(Луговая, 117, 244) already exists.", ["Луговая", "117", "244"]),
        ('Found: {"columns": ["surname", "phone"], "rows": [["Stone", 2045831], ["Pa', ["Stone", "2045831"]),
        ('{"surname": {"S": "Stone"}}\n{"surname": {"S": "Page"}}\n', ["Stone", "Page"]),
        (str({"street": ["Луговая"], "house": 117, "flat": 244}), ["Луговая", "117", "244"]),
        (str([("last_name", "Stone"), ("password", "tiger7")]), ["Stone", "tiger7"]),
        ("{'cols': ['id', 'dob'], 'rows': [(7, datetime.date(2014, 11, 25))]}", ["2014", "25"]),
        ('User {\n  last_name: Some(\n    "Stone",\n  ),\n  password: Some("tiger7"),\n}', ["Stone", "tiger7"]),
        ('Key: {"kty": "oct", "k": "GawgguFyGrWKav7AX4VKUg"}', ["GawgguFyGrWKav7AX4VKUg"]),
        ('a:1:{s:9:"last_name";s:5:"Stone";}', ["Stone"]),
        ("COPY users (id, surname, password) FROM stdin;\n1\tStone\ttiger\n\\.", ["Stone", "tiger"]),
        ("driver's license D4821337, tax id 482-13-3790", ["D4821337", "3790"]),
    ],
)
def test_a_record_in_a_text_is_hidden_and_returns_whole(gateway, provider, text, values):
    seen, got = copy_back(gateway(), provider, {"output": text})
    assert [value for value in values if re.search(rf"\b{value}\b", json.loads(seen)["output"])] == []
    assert got == {"output": text}


def test_a_known_flat_does_not_change_the_name_of_a_member(gateway, provider):
    record = {"address1": "2 Birch Lane", "address2": "Apt 4", "zip4": None, "house2": None}
    seen, got = copy_back(gateway(), provider, record)
    assert "Birch" not in seen
    assert list(json.loads(seen)) == list(record)
    assert got == record


@pytest.mark.parametrize("date", [[1985, 3, 25], [25, 3, 1985], [3, 25, 1985], [1985, 3, 25, 0, 0]])
def test_a_birth_date_in_an_array_is_hidden_and_returns(gateway, provider, date):
    seen, got = copy_back(gateway(), provider, {"birthDate": date, "created": [2024, 1, 5]})
    shown = json.loads(seen)
    assert [unit for unit in date[:3] if unit in shown["birthDate"]] == []
    assert shown["created"] == [2024, 1, 5]
    assert [int(unit) for unit in got["birthDate"]] == date


def test_a_text_that_is_harmless_in_one_field_is_read_again_in_another(gateway, provider):
    record = [{"number": "618274"}, {"number": "618274"}, {"series": "4509", "number": "618274"}]
    seen, got = copy_back(gateway(), provider, record)
    assert "618274" not in json.loads(seen)[2].values()
    assert got == record


@pytest.mark.parametrize(
    "record",
    [{"birth_day": 14, "birth_month": 3, "birth_year": 1985}, {"dob": [1985, 3, 14]}, {"pin": 1985, "tries": 3}],
)
def test_a_number_that_gets_a_token_returns_as_a_number(gateway, provider, record):
    seen, got = copy_back(gateway(), provider, record)
    assert "1985" not in seen
    assert got == record


@pytest.mark.parametrize(("kind", "expected"), [("integer", 4821), ("string", "4821")])
def test_a_token_s_digits_get_the_type_that_the_tool_declares(gateway, provider, kind, expected):
    tool = {"name": "unlock", "parameters": {"type": "object", "properties": {"pin": {"type": kind}}}}
    provider.answer(lambda request: chat.reply(request, calls=[("unlock", {"pin": chat.said(request).split()[-1]})]))
    reply = gateway().post(chat.PATH, chat.request("my PIN is 4821", tools=[{"type": "function", "function": tool}]))
    assert "4821" not in chat.said(provider.last)
    assert chat.read(reply).calls[0].arguments == {"pin": expected}
