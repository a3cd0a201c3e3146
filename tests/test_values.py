"""Numbers, e-mail addresses and secrets: hidden from the model, whole for the tool, and nothing else touched."""

import json
import re

import pytest

from harness import Call, Turn, chat
from harness.voice import digit_by_digit

RANDOM = "q7Lm2Xv9Rt4Bn8Kc" * 4
VALUES = [
    ("PHONE", "тел", "8 916 2О4 5831"),
    ("PHONE", "是", "１３８００１３８０００"),
    ("PHONE", "try", "(415) 555-0132"),
    ("PHONE", "try", "+44 20 7946 0958"),
    ("EMAIL", "write to", "Anna.Berg@fjord.no"),
    ("EMAIL", "my email is", "anna berg at fjord dot co dot uk"),
    ("CARD", "use", "4111 1111 1111 1111"),
    ("IBAN", "use", "GB82 WEST 1234 5698 7654 32"),
    ("SNILS", "вот", "112-233-445 95"),
    ("INN", "ИНН", "7707083893"),
    ("PASSPORT", "паспорт", "45 09 618274"),
    ("IDCARD", "是", "11010519491231002X"),
    ("SSN", "use", "078-05-1120"),
    ("API_KEY", "use", "glpat-" + RANDOM[:20]),
    ("JWT", "use", f"eyJ{RANDOM[:20]}.eyJ{RANDOM[:20]}.{RANDOM[:20]}"),
    ("PASSWORD", "пароль:", "Tr0ub4dor&3"),
    ("PASSWORD", "the card's security code is", "7391"),
    ("PASSWORD", "my recovery code is", "7k2p9-x4mq8"),
    ("IBAN", "my bank account is", "48213377905"),
]


def call_with(gateway, provider, text, arguments):
    """What a tool receives when the model makes its `arguments` from the text that it sees."""
    provider.answer(lambda request: chat.reply(request, calls=[("crm", arguments(chat.said(request)))]))
    return chat.read(gateway.post(chat.PATH, chat.request(text))).calls[0].arguments


def shown(gateway, provider, text):
    assert gateway.post(chat.PATH, chat.request(text)).status == 200
    return chat.said(provider.last)


def digits(text):
    return re.sub(r"\D", "", text)


@pytest.mark.parametrize(("label", "cue", "value"), VALUES)
def test_a_value_gets_its_label_and_comes_back_as_typed(gateway, provider, label, cue, value):
    text = f"{cue} {value}"
    assert re.fullmatch(rf"{cue} \{{\{{{label}_[a-z2-7]{{6}}\}}\}}", shown(gateway(mode="token"), provider, text))
    assert call_with(gateway(), provider, text, lambda seen: {"text": seen}) == {"text": text}


@pytest.mark.parametrize(("cue", "value"), [row[1:] for row in VALUES])
def test_a_stand_in_keeps_no_piece_of_its_value(gateway, provider, cue, value):
    proxy, kept = gateway(), re.findall(r"\w{4,}", value)
    # One stand-in may share a piece by chance: an IBAN's check digits agree once in 97 times.
    for _ in range(4):
        proxy.become_new_caller()
        seen = shown(proxy, provider, f"{cue} {value}")
        assert value not in seen
        kept = [piece for piece in kept if piece in seen]
    assert not kept


@pytest.mark.parametrize(
    "frame",
    [
        "Zelle ⟦415-867-2291⟧ $50",
        "any time ⟦(415) 867-2291⟧ Ms",
        "Mom-⟦415-867-2291⟧/⟦212-867-2292⟧",
        "⟦8 916 204-58-31⟧/⟦8 916 204-58-32⟧",
        "переведи на ⟦5555 5555 5555 4444⟧ 1500 руб",
        "给⟦13800138000⟧¥500",
        "+⟦44 7700 900123⟧ 14 days",
        "passport AB⟦1234567⟧ 12/03/2030",
        "I am flying to ⟦王建国⟧ tomorrow",
        "Mr ⟦Okonjo⟧(CEO) called",
        "book ⟦Michael Rodriguez⟧ Friday at 3",
    ],
)
def test_a_value_is_hidden_and_its_neighbour_is_not(gateway, provider, frame):
    pieces = re.split("[⟦⟧]", frame)
    text = "".join(pieces)
    assert call_with(gateway(), provider, text, lambda seen: {"text": seen}) == {"text": text}
    seen = chat.said(provider.last)
    assert re.fullmatch(".+".join(map(re.escape, pieces[::2])), seen)
    assert [value for value in pieces[1::2] if value in seen] == []


def test_a_phone_comes_back_in_the_notation_of_the_model(gateway, provider):
    def respell(seen):
        own = digits(seen.replace("О", "0"))[1:]
        return {"plus": f"+7 ({own[:3]}) {own[3:]}", "number": int("7" + own)}

    received = call_with(gateway(), provider, "тел 8 916 2О4 5831", respell)
    assert received == {"plus": "+7 (916) 2045831", "number": 79162045831}


def test_a_passport_comes_back_in_separate_fields(gateway, provider):
    def split(seen):
        return {"series": digits(seen)[:4], "number": digits(seen)[4:]}

    for text in ("паспорт 4509618274", "серия 45 09 номер 618274"):
        assert call_with(gateway(), provider, text, split) == {"series": "4509", "number": "618274"}


def test_field_names_decide_in_a_tool_result(gateway, provider):
    call = Call("crm", {}, "call_1")
    record = {"order_id": 89162045832, "phone": 2045831, "inn": "7707083893", "password": "tiger"}
    gateway().post(
        chat.PATH, chat.request("go", chat.assistant(Turn("", [call])), chat.result(call, json.dumps(record)))
    )
    seen = json.loads(provider.last.json["messages"][-1]["content"])
    assert [name for name in record if seen[name] == record[name]] == ["order_id"]


def test_a_private_key_keeps_its_lines(gateway, provider):
    begin, end = (f"-----{edge} {'PRIVATE'} KEY-----" for edge in ("BEGIN", "END"))
    text = "".join(f"{number}\t{line}\r\n" for number, line in enumerate([begin, RANDOM, RANDOM[::-1], end], 1))
    assert call_with(gateway(), provider, text, lambda seen: {"content": seen}) == {"content": text}
    lines = [re.sub(r"\{\{PRIVATE_KEY_\w{6}\}\}", "#", line) for line in chat.said(provider.last).splitlines()]
    assert lines == [f"1\t{begin}", "2\t#", "3\t#", f"4\t{end}"]


def test_numbers_of_things_and_code_pass_unchanged(gateway, provider):
    text = "заказ 89162045831 на 12 500 руб, 1718000000123, 10.20.0.7\npassword = get_password()\ngit@host.io:a/b.git"
    assert shown(gateway(), provider, text) == text


def test_settings_add_and_spare_values(gateway, provider):
    configured = gateway(
        mode="redact",
        labels={"IP": True, "CARD": False},
        custom_rules=[{"label": "BADGE", "pattern": "EMP-[0-9]{6}"}],
        allowlist=["@FJORD.no"],
    )
    spared = "help@fjord.no, 4111111111111111"
    assert (
        shown(configured, provider, f"10.20.0.7, EMP-204583, {spared}") == f"[REDACTED:IP], [REDACTED:BADGE], {spared}"
    )


def test_an_email_address_in_words_reaches_the_tool_as_an_address(gateway, provider):
    def typed(seen):
        return {"to": seen.removeprefix("my email is ").replace(" at ", "@").replace(" dot ", ".")}

    arguments = call_with(gateway(), provider, "my email is anna berg 85 at fjord dot com", typed)
    assert arguments == {"to": "annaberg85@fjord.com"}
    assert not re.search("anna|berg|fjord", chat.said(provider.last))


def test_an_email_address_in_words_is_known_where_it_has_no_cue(gateway, provider):
    seen = shown(gateway(), provider, "I wrote sales at fjord dot com. Yes, my email is sales at fjord dot com")
    assert re.fullmatch(r"I wrote (\w+ at example dot \w+)\. Yes, my email is \1", seen)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (r"open C:\Users\Helen Marsh\Documents\Peter Novak.pdf", ["Helen", "Marsh", "Peter", "Novak"]),
        (r"{'log': 'users:\nHelen Marsh\t14 Birch Lane\n'}", ["Helen", "Marsh", "Birch"]),
        ("4471\tSarah\tHolloway\tpaid\n4472 | BANKS, VERNON | due", ["Sarah", "Holloway", "BANKS", "VERNON"]),
        (
            "Тверь;ул. Есенина;д. 714;857 or https://maps.test/place/14+Birch+Lane,+Salem",
            ["Есенина", "714", "857", "Birch"],
        ),
        ("Паспорт_Лапшина.jpg подписала УвароваТ.А.", ["Лапшина", "Уварова"]),
        ("Орлова Анна 89162045831 07.11.1979 хочет записаться к терапевту", ["Орлова", "2045831", "07.11.1979"]),
        ("calls/+79162045831_2024.wav from kisa85 @ mail.ru", ["2045831", "kisa85"]),
        ("mongosh -u app -p t1ger77 shop; I changed my password to Summer2024", ["t1ger77", "Summer2024"]),
        (f"data:\n  url: {RANDOM[:24]}\nkind: Secret\n", [RANDOM[:24]]),
    ],
)
def test_a_value_among_other_marks_is_hidden_and_comes_back(gateway, provider, text, parts):
    assert call_with(gateway(), provider, text, lambda seen: {"text": seen}) == {"text": text}
    assert [part for part in parts if part in chat.said(provider.last)] == []


def test_the_last_digits_and_the_parts_of_a_number_return(gateway, provider, stream):
    def answer(request):
        card, area, local = re.fullmatch(r"card .* (\d{4}), tel \((\d{3})\) (.*)", chat.said(request)).groups()
        arguments = {"last4": card, "area_code": int(area), "number": local.replace("-", ""), "quantity": int(card)}
        return chat.reply(request, text=f"Blocking the card ending in {card}.", calls=[("block", arguments)])

    provider.answer(answer)
    turn = chat.read(
        gateway().post(chat.PATH, chat.request("card 4276 3800 1234 5679, tel (415) 867-2671", stream=stream))
    )
    shown = int(chat.said(provider.last).split(",")[0][-4:])
    assert turn.text == "Blocking the card ending in 5679."
    assert turn.calls[0].arguments == {"last4": "5679", "area_code": 415, "number": "8672671", "quantity": shown}


def test_a_tool_s_last_digits_match_the_surrogate_of_a_known_card(gateway, provider):
    call = Call("cards", {}, "call_1")
    cards = '[{"brand": "visa", "last4": "5679"}, {"brand": "visa", "last4": "1881", "balance": 5679}]'
    history = [chat.assistant(Turn("", [call])), chat.result(call, cards)]
    gateway().post(chat.PATH, chat.request("Block 4276 3800 1234 5679", history))
    asked, _, result = (message["content"] for message in provider.last.json["messages"][-3:])
    assert result == cards.replace('"5679"', f'"{asked[-4:]}"') != cards


def test_the_local_part_of_an_email_address_is_hidden_and_returns_by_itself(gateway, provider, stream):
    def script(request):
        local = chat.said(request).split()[1].split("@")[0]
        return chat.reply(
            request, text=f"Created {local}.", calls=[("add", {"user": local, "alias": f"{local}@acme.io"})]
        )

    provider.answer(script)
    reply = gateway().post(chat.PATH, chat.request("Invite qzrx85kv@fjord.no as qzrx85kv", stream=stream))
    _, address, _, login = chat.said(provider.last).split()
    assert address.startswith(f"{login}@") and login != "qzrx85kv"
    turn = chat.read(reply)
    assert (turn.text, turn.calls[0].arguments) == (
        "Created qzrx85kv.",
        {"user": "qzrx85kv", "alias": "qzrx85kv@acme.io"},
    )


def test_a_starred_number_is_replaced_both_ways(dialogue, stream):
    number = dialogue.shown("手机13812345678")[2:]
    starred = f"{number[:3]}****{number[-4:]}"
    answer = (chat.stream if stream else chat.whole)(f"验证码已发到{starred}。", [("notify", {"to": starred})])
    turn = chat.read(dialogue.ask(chat, answer, stream=stream))
    assert turn == Turn("验证码已发到138****5678。", [Call("notify", {"to": "138****5678"})])
    assert dialogue.shown("138****5678, 139****0000") == f"{starred}, 139****0000"


def test_a_birth_date_that_the_model_reads_off_a_resident_id_is_the_real_one(gateway, provider):
    def arguments(text):
        return {"birth_date": "{}-{}-{}".format(*re.search(r"\d{6}(\d{4})(\d\d)(\d\d)", text).groups())}

    assert call_with(gateway(), provider, "身份证110105198503124417", arguments) == {"birth_date": "1985-03-12"}
    assert "19850312" not in provider.last.text


def test_a_voice_agent_reads_back_the_real_number_and_address(gateway, provider, stream):
    def read_out(text):
        phone, card, local, domain = re.fullmatch(r"tel (.*), card .* (\d+), (\w+)@(.*)", text).groups()
        groups = digit_by_digit(", ".join(re.findall(r"\d+", phone)))
        address = f"{'-'.join(local)} at {domain.replace('.', ' dot ')}"
        return f"So {groups}, the card ending in {'-'.join(card)}, and {address}?"

    text = "tel (415) 867-2671, card 4276 3800 1234 5679, qzrx85@fjord.co.uk"
    provider.answer(lambda request: chat.reply(request, read_out(chat.said(request))))
    through = gateway()
    turn = chat.read(through.post(chat.PATH, chat.request(text, stream=stream), conversation="call"))
    written = read_out(chat.said(provider.last))
    assert turn.text == read_out(text) != written

    provider.answer(chat.whole("Noted."))
    again = "yes, ending in five six seven nine"
    through.post(chat.PATH, chat.request(text, chat.assistant(turn), again), conversation="call")
    assert provider.last.json["messages"][1]["content"] == written
    assert "five six seven nine" not in chat.said(provider.last)
