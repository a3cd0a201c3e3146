"""Addresses and birth dates, from the user to the model and back to a tool."""

import json
import re

import pytest

from harness import Call, Turn, chat
from harness.voice import digit_by_digit

pytestmark = pytest.mark.once

FORMAL = "г. Рязань, ул. Ольховая, д. 14, кв. 7"
SHOWN = re.compile(r"г\. Рязань, ул\. (\w+)ая, д\. (\d+), кв\. (\d+)")


def after_tool(output, **fields):
    """A request whose last message is a tool's result."""
    call = Call("read", {}, "call_1")
    return chat.request("Go on.", chat.assistant(Turn("", [call])), chat.result(call, output), **fields)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        (f"Адрес: 390000, {FORMAL}.", ["390000", "Ольховая", "14"]),
        ("привезите тверь кирoва 88 кв 140 к обеду", ["кирoва", "88", "140"]),
        ("это д17 кв90", ["17", "90"]),
        ("Ship to Flat 2, 14 Larch Close\nLeeds\nLS1 4AB, thanks", ["Larch", "14", "4AB"]),
        ("请寄到北京市朝阳区建国路88号2单元501室。", ["建国", "88", "501"]),
        ("родилась двадцать девятого мая тысяча девятьсот сорок седьмого года", ["девятого", "мая", "седьмого"]),
        ("我是八五年农历腊月初五出生的", ["八五", "腊", "初五"]),
        ("born on the thirtieth of June, nineteen sixty-two", ["thirtieth", "June", "two"]),
        ("ship to 31-07 41st Ave, Astoria, NY 11103", ["31", "07", "41st", "11103"]),
        ("寄到红星路16号时代国际C座903", ["红星", "16", "时代", "903"]),
        ("地址是国贸大厦B座1201室", ["国贸", "1201"]),
        ("我住在龙泽苑东区15号楼4门201", ["龙泽", "15", "201"]),
        ("寄到云趣园小区二区9-1-602", ["云趣", "602"]),
        ("寄到海怡花园第12座东单元903", ["海怡", "12", "903"]),
        ("Невский пр., дом 20, лит. А, пом. 58Н", ["Невский", "20", "58"]),
        ("I live in apartment 12 at 40 Birch Lane", ["12", "40", "Birch"]),
        ("Send it to Flat 6, The Granary, Quay Street, Ipswich IP4 1BN", ["Granary", "Quay", "1BN"]),
        ("Blk 218 Bedok North Street 3 #09-114 Singapore 460218", ["218", "Bedok", "114", "460218"]),
        ("350 W Michigan Ave, Lansing, MI 48933", ["350", "Michigan", "48933"]),
        ("it's house 45 on Larch Avenue", ["45", "Larch"]),
        ("我住翠湖小区，15栋1203", ["翠湖", "15", "1203"]),
        ("заберите с Бехтерева 12, тел. 45-67-89", ["Бехтерева", "12", "45-67-89"]),
        ("Customer(dob=Thu Mar 14 00:00:00 MSK 1985)", ["Mar", "14", "1985"]),
        ("Бехтерева 45 нет интернета с утра", ["Бехтерева", "45"]),
        ("квартира 221 на Охтинской 40", ["221", "Охтинской", "40"]),
        ("power is out at 291 elm dr", ["291", "elm"]),
        ("请问碧桂园35栋111停水了吗", ["碧桂", "35", "111"]),
        ("пишите на а/я 208, Омск", ["208"]),
        ("заказ от 03.02.2025, др 7 нояюря 1979", ["нояюря", "1979"]),
    ],
)
def test_an_echo_gives_back_what_was_typed(gateway, provider, stream, text, hidden):
    provider.answer(lambda seen: chat.reply(seen, chat.said(seen), [("save", {"note": chat.said(seen)})]))
    turn = chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream)))
    assert [piece for piece in hidden if re.search(rf"(?<!\d){piece}(?!\d)", chat.said(provider.last))] == []
    assert turn == Turn(text, [Call("save", {"note": text})])


@pytest.mark.parametrize(
    ("before", "address", "after"),
    [
        ("привезите на ", "пр. Мира 12 кв 5", " с 10:00 до 18:00"),
        ("привезите на ", "пр. Мира 12 кв 5", ", с 12 до 15"),
        ("привезите на ", "пр. Мира 12", " к 15 часам"),
        ("привезите на ", "пр. Мира 12 кв 25", ", 25 коробок"),
        ("сдаю ", "ул. Столетова 32", ", 54 кв. м"),
        ("4. ", "12 Oak Avenue, Apt 4", ", Qty 23"),
        ("", "12 Oak Avenue, Apt 4", " May 23"),
        ("", "12 Oak Avenue, Apt 4", ", 23 May"),
        ("寄到", "北京市朝阳区建国路88号3栋502室", "，23号送到"),
        ("寄到", "北京市朝阳区建国路88号3栋502室", " 23箱"),
        ("Order #88412, ", "12 Oak Avenue, Apt 4", " - 04/12/2026"),
        ("Total $50 ", "221B Baker Street, London NW1 6XE", "\nORD-20458"),
        ("寄到", "北京市朝阳区建国路88号3栋502室", " 500元"),
        ("寄到", "北京市朝阳区建国路88号3栋502室", "，2026年3月12日送达"),
    ],
)
def test_the_hours_the_order_and_the_sum_beside_an_address_reach_the_model(gateway, provider, before, address, after):
    text = before + address + after
    provider.answer(lambda seen: chat.reply(seen, calls=[("save", {"note": chat.said(seen)})]))
    assert chat.read(gateway().post(chat.PATH, chat.request(text))).calls == [Call("save", {"note": text})]
    shown = chat.said(provider.last)
    assert shown.startswith(before)
    assert shown.endswith(after)
    assert address not in shown


def test_an_address_that_is_repeated_with_no_cue_keeps_its_surrogate(gateway, provider):
    provider.answer(lambda seen: chat.reply(seen, chat.said(seen)))
    text = "живу бондарная 70-120, туда же бондарная 70-120"
    assert chat.read(gateway().post(chat.PATH, chat.request(text))).text == text
    first, second = chat.said(provider.last).removeprefix("живу ").split(", туда же ")
    assert first == second != "бондарная 70-120"


def test_a_list_of_items_comes_back_in_the_lines_that_the_model_makes_of_it(gateway, provider, stream):
    def fields(address):
        door, floor, building, quarter, town = address.split(", ")
        lines = {"address_line1": f"{door}, {floor}", "address_line2": f"{building}, {quarter}"}
        return {**lines, "postal_code": town.split()[1], "label": address.replace(", ", "\n")}

    typed = "601, 12th Floor, Lotus Towers, Sector 14, Gurgaon 122001"
    provider.answer(lambda seen: chat.reply(seen, calls=[("ship", fields(chat.said(seen)))]))
    [call] = chat.read(gateway().post(chat.PATH, chat.request(typed, stream=stream))).calls
    assert {"601", "12th", "Lotus", "14", "122001"}.isdisjoint(re.findall(r"\w+", chat.said(provider.last)))
    assert call.arguments == fields(typed)


def test_an_address_split_into_fields_comes_back_and_a_quantity_does_not_change(gateway, provider, stream):
    def split(seen):
        stem, house, flat = SHOWN.search(chat.said(seen)).groups()
        fields = {"street": f"{stem}ая".upper(), "house": int(house), "flat": flat, "quantity": int(house)}
        return chat.reply(seen, calls=[("ship", fields)])

    provider.answer(split)
    [call] = chat.read(gateway().post(chat.PATH, chat.request(FORMAL, stream=stream))).calls
    quantity = int(SHOWN.search(chat.said(provider.last))[2])
    assert call.arguments == {"street": "ОЛЬХОВАЯ", "house": 14, "flat": "7", "quantity": quantity}


def test_a_house_number_that_a_browser_types_into_its_control_comes_back(gateway, provider, stream):
    controls = [{"element": "House number textbox"}, {"selector": "#house_number"}, {"element": "Quantity field"}]

    def fill(seen):
        house = SHOWN.search(seen.json["messages"][0]["content"])[2]
        return chat.reply(seen, calls=[("type", {**control, "text": house}) for control in controls])

    provider.answer(fill)
    calls = chat.read(gateway().post(chat.PATH, chat.request(FORMAL, stream=stream))).calls
    assert [call.arguments["text"] for call in calls] == ["14", "14", SHOWN.search(chat.said(provider.last))[2]]


def test_a_declined_address_comes_back_and_masks_to_what_the_model_wrote(gateway, provider, stream):
    def retold(seen):
        stem, house, flat = SHOWN.search(seen.json["messages"][0]["content"]).groups()
        return f"Везём на {stem}ую улицу, дом {house}, в квартиру {flat}."

    provider.answer(lambda seen: chat.reply(seen, retold(seen)))
    through = gateway()
    turn = chat.read(through.post(chat.PATH, chat.request(FORMAL, stream=stream)))
    assert turn.text == "Везём на Ольховую улицу, дом 14, в квартиру 7."
    through.post(chat.PATH, chat.request(FORMAL, chat.assistant(turn), "Спасибо"))
    assert provider.last.json["messages"][1]["content"] == retold(provider.last)


def test_a_street_comes_back_from_traditional_characters(gateway, provider, stream):
    traditional = str.maketrans("澜栀岚莳鹭坞屿涧垄泾滩号", "瀾梔嵐蒔鷺塢嶼澗壟涇灘號")

    def retold(seen):
        written = chat.said(seen).removeprefix("地址：").translate(traditional)
        return chat.reply(seen, written, [("ship", {"to": written})])

    provider.answer(retold)
    through, changed = gateway(), 0
    for house in range(101, 121):
        address = f"建国路{house}號"
        turn = chat.read(through.post(chat.PATH, chat.request(f"地址：建国路{house}号", stream=stream)))
        assert turn == Turn(address, [Call("ship", {"to": address})])
        street = chat.said(provider.last).split("路")[0]
        changed += street != street.translate(traditional)
    assert changed


def test_the_fields_of_a_tool_result_are_hidden_and_come_back(gateway, provider):
    record = {"address": {"street": "Larch Close", "house": 14, "zip": "45402"}, "dob": "1979-11-23", "quantity": 14}
    provider.answer(lambda seen: chat.reply(seen, calls=[("save", chat.said(seen))]))
    [call] = chat.read(gateway().post(chat.PATH, after_tool(json.dumps(record)))).calls
    shown = json.loads(chat.said(provider.last))
    assert all(shown["address"][name] != value for name, value in record["address"].items())
    assert (shown["dob"] != record["dob"], shown["quantity"]) == (True, 14)
    assert call.arguments == record


def test_a_file_is_written_back_byte_for_byte(gateway, provider):
    text = "home:\n  street: Ольховая\n  house: 14\n  flat: 7\nretries: 14\noffice: 12 Oak Street, Apt 7\n"
    provider.answer(
        lambda seen: chat.reply(seen, calls=[("write_file", {"path": "a.yml", "content": chat.said(seen)})])
    )
    [call] = chat.read(gateway().post(chat.PATH, after_tool(text))).calls
    assert re.findall(r"Ольховая|Oak|\b(?:14|12|7)\b", chat.said(provider.last)) == ["14"]
    assert call.arguments["content"] == text


def test_a_birth_date_comes_back_in_the_models_notation(gateway, provider, stream):
    def tidy(seen):
        day, month, year = chat.said(seen).split()[-1].split(".")
        iso = f"19{year}-{month:0>2}-{day:0>2}"
        return chat.reply(seen, f"Проверяю {iso}.", [("verify", {"dob": iso})])

    provider.answer(tidy)
    turn = chat.read(gateway().post(chat.PATH, chat.request("договор от 03.02.2025, др 7.4.79", stream=stream)))
    assert re.fullmatch(r"договор от 03\.02\.2025, др \d\.\d\.7[678]", chat.said(provider.last))
    assert turn == Turn("Проверяю 1979-04-07.", [Call("verify", {"dob": "1979-04-07"})])


def test_a_birth_date_comes_back_from_three_fields(gateway, provider, stream):
    def split(seen):
        day, month, year = seen.json["messages"][0]["content"].split()[-1].split(".")
        return {"dob": {"day": int(day), "month": month}, "birthYear": int(year), "day": int(day)}

    provider.answer(lambda seen: chat.reply(seen, calls=[("verify", split(seen))]))
    through, text = gateway(), "дата рождения 23.04.1979"
    turn = chat.read(through.post(chat.PATH, chat.request(text, stream=stream)))
    written = split(provider.last)
    assert turn.calls[0].arguments == {"dob": {"day": 23, "month": "04"}, "birthYear": 1979, "day": written["day"]}
    echo = chat.result(turn.calls[0], json.dumps(turn.calls[0].arguments))
    through.post(chat.PATH, chat.request(text, chat.assistant(turn), echo))
    _, call, result = provider.last.json["messages"]
    assert json.loads(call["tool_calls"][0]["function"]["arguments"]) == json.loads(result["content"]) == written


@pytest.mark.parametrize("typed", ["23.04.1979", "23 April 1979"])
def test_three_plain_fields_are_a_birth_date_only_if_all_spell_it(gateway, provider, stream, typed):
    def fields(date):
        day, month, year = re.split("[. ]", date)
        return {"day": int(day), "month": month, "year": int(year)}

    def written(seen):
        birth = fields(seen.json["messages"][0]["content"].removeprefix("DOB "))
        return birth | {"visit": birth | {"year": 2031}}

    provider.answer(lambda seen: chat.reply(seen, calls=[("verify", written(seen))]))
    through, text = gateway(), f"DOB {typed}"
    turn = chat.read(through.post(chat.PATH, chat.request(text, stream=stream)))
    first = written(provider.last)
    assert turn.calls[0].arguments == fields(typed) | {"visit": first["visit"]}

    provider.answer(lambda seen: chat.reply(seen, calls=[("save", json.loads(chat.said(seen)))]))
    echo = chat.result(turn.calls[0], json.dumps(fields(typed)))
    copy = chat.read(through.post(chat.PATH, chat.request(text, chat.assistant(turn), echo, stream=stream)))
    _, call, result = provider.last.json["messages"]
    assert json.loads(call["tool_calls"][0]["function"]["arguments"]) == first
    assert not set(json.loads(result["content"]).values()) & set(fields(typed).values())
    assert copy.calls[0].arguments.keys() == fields(typed).keys()
    assert [str(it) for it in copy.calls[0].arguments.values()] == [str(it) for it in fields(typed).values()]


def test_three_plain_fields_are_hidden_where_a_member_beside_them_makes_the_date_known(gateway, provider):
    record = {"note": "DOB 23.04.1979", "day": 23, "month": 4, "year": 1979}
    gateway().post(chat.PATH, after_tool(json.dumps(record)))
    assert not set(json.loads(chat.said(provider.last)).values()) & set(record.values())


def test_a_date_with_a_midnight_returns_when_the_model_styles_it(gateway, provider, stream):
    def styled(text):
        return text.removeprefix("dob=").replace(" ", "\u202f")

    provider.answer(lambda seen: chat.reply(seen, styled(chat.said(seen))))
    text = "dob=Apr 23 00:00:00 UTC 1979"
    assert chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream))).text == styled(text)
    assert "1979" not in chat.said(provider.last)


@pytest.mark.parametrize(
    ("text", "shown", "written"),
    [
        ("我住翠湖小区，15栋1203", r".*，(\d+)栋(\d+)", '{{"building": "{}", "room": "{}"}}'),
        ("永安路88号13栋2单元501室", r".*号(\d+)栋(\d+)单元(\d+)室", '{{"detail": "{}-{}-{}"}}'),
        ("Ольховая 14 кв 37", r"(\S+) (\d+) кв (\d+)", '{{"street": "{}", "home": {}, "subPremise": {}}}'),
        ("4512 Larch Ave, Apt 37", r"(\d+) (.*), Apt (\d+)", '{{"civic_number": {}, "road": "{}", "door_no": {}}}'),
        ("д. Малые Вязёмы, д. 14", r".* (\d+)", '{{"to": "д. Малые Вязёмы, {}"}}'),
        ("ул. Ольховая 5, Тверь 170000", r".* (\d+)", '{{"index": "{}"}}'),
        ("45 Larch Ave, Salem, OR 97301", r".* (\d+)", '{{"q": "pizza Salem {0}", "also": "weather {0}"}}'),
        ("45 Larch Ave, Salem, OR 97301", r".* (\d+)", '{{"url": "https://post.example/us/{0}?to={0}"}}'),
        ("Ольховая 14 кв 37", r"(.*) кв (\d+)", '{{"street": "{}", "intercom": "{}"}}'),
    ],
)
def test_a_number_comes_back_beside_a_town_or_in_its_usual_field(gateway, provider, stream, text, shown, written):
    def arguments(address):
        return json.loads(written.format(*re.fullmatch(shown, address).groups()))

    provider.answer(lambda seen: chat.reply(seen, calls=[("find", arguments(chat.said(seen)))]))
    turn = chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream)))
    assert turn.calls[0].arguments == arguments(text) != arguments(chat.said(provider.last))


def test_the_items_that_a_geocoder_gives_are_hidden_and_return_in_fields(gateway, provider):
    items = [{"long_name": "4512", "types": ["street_number"]}, {"long_name": "Larch Avenue", "types": ["route"]}]

    def fields(found):
        return {"house": found[0]["long_name"], "street": found[1]["long_name"]}

    provider.answer(lambda seen: chat.reply(seen, calls=[("ship", fields(json.loads(chat.said(seen))))]))
    turn = chat.read(gateway().post(chat.PATH, after_tool(json.dumps(items))))
    assert not re.search("4512|Larch", provider.last.text)
    assert turn.calls[0].arguments == fields(items)


def test_a_birth_date_that_arrives_in_three_fields_is_hidden_and_a_lone_year_is_not(gateway, provider):
    people = [{"birth_day": "17", "birth_month": "9", "birth_year": "1964"}, {"birth_year": "1988", "day": "5"}]

    def copy(seen):
        return chat.reply(seen, calls=[("save", {"people": json.loads(seen.json["messages"][-1]["content"])})])

    provider.answer(copy)
    turn = chat.read(gateway().post(chat.PATH, after_tool(json.dumps(people))))
    first, second = json.loads(provider.last.json["messages"][-1]["content"])
    assert not set(first.values()) & set(people[0].values()) and second == people[1]
    assert turn.calls[0].arguments == {"people": people}


def test_another_person_s_birth_year_that_equals_a_surrogate_s_returns_as_it_came(gateway, provider):
    through, text, call = gateway(), "дата рождения 23.04.1979", Call("read", {}, "call_1")
    through.post(chat.PATH, chat.request(text))
    other = {"birth_year": chat.said(provider.last)[-4:]}
    provider.answer(lambda seen: chat.reply(seen, calls=[("save", json.loads(seen.json["messages"][-1]["content"]))]))
    request = chat.request(text, chat.assistant(Turn("", [call])), chat.result(call, json.dumps(other)))
    assert chat.read(through.post(chat.PATH, request)).calls[0].arguments == other


def test_a_postal_code_returns_where_it_stands_for_a_place(gateway, provider, stream):
    def search(code):
        return {"location": code, "query": f"pizza near {code}", "order": code}

    provider.answer(lambda request: chat.reply(request, calls=[("find", search(chat.said(request)[-5:]))]))
    reply = gateway().post(chat.PATH, chat.request("I live at 350 Larch Ave, Salem, OR 97301", stream=stream))
    shown = chat.said(provider.last)[-5:]
    assert shown != "97301"
    assert chat.read(reply).calls[0].arguments == search("97301") | {"order": shown}


def test_a_chinese_building_and_room_return_from_their_fields(gateway, provider):
    def split(said):
        house, building, room = re.findall(r"\d+", said)
        return {"门牌号": house, "楼号": building, "房号": room}

    address = "北京市朝阳区建国路88号3号楼501室"
    provider.answer(lambda request: chat.reply(request, calls=[("ship", split(chat.said(request)))]))
    reply = gateway().post(chat.PATH, chat.request(address))
    assert "501" not in chat.said(provider.last)
    assert chat.read(reply).calls[0].arguments == split(address)


@pytest.mark.parametrize(
    "text", ["улица Космонавтов, номер дома 74, номер квартиры 199", "Гагарина 74 дом 199 кв", "I live at 1474 N 800 E"]
)
def test_the_numbers_of_a_rarer_layout_return_from_their_fields(gateway, provider, text):
    def split(said):
        first, second = re.findall(r"\d+", said)
        return {"house": first, "flat": second} if "кв" in said else {"address": said}

    provider.answer(lambda request: chat.reply(request, calls=[("ship", split(chat.said(request)))]))
    reply = gateway().post(chat.PATH, chat.request(text))
    assert not set(re.findall(r"\d+", text)) & set(re.findall(r"\d+", chat.said(provider.last)))
    assert chat.read(reply).calls[0].arguments == split(text)


def test_a_birthday_with_no_year_is_replaced_both_ways_and_a_due_date_is_not(dialogue, stream):
    _, month, day = dialogue.shown("born 1985-03-14").split("-")
    call = ("remind", {"birthday": f"{month}-{day}", "due": f"{month}-{day}"})
    answer = (chat.stream if stream else chat.whole)(f"день рождения {day}.{month}, верно?", [call])
    turn = chat.read(dialogue.ask(chat, answer, stream=stream))
    assert turn == Turn("день рождения 14.03, верно?", [Call("remind", {"birthday": "03-14", "due": f"{month}-{day}"})])
    assert dialogue.shown("день рождения 14.03, доставка 14.03") == f"день рождения {day}.{month}, доставка 14.03"


def test_an_address_that_a_voice_agent_reads_back_has_its_real_numbers(gateway, provider, stream):
    def read_back(text):
        return digit_by_digit(text.removeprefix("I live at "))

    text = "I live at 4512 Larch Ave, Apt 37, Salem, OR 97301"
    provider.answer(lambda request: chat.reply(request, read_back(chat.said(request))))
    turn = chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream)))
    assert turn.text == read_back(text) != read_back(chat.said(provider.last))
