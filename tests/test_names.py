"""Names in a real Envoy: what the model does with a surrogate comes back as the real name."""

import difflib
import itertools
import json
import re
from pathlib import Path

import pytest

from harness import chat

SYLLABLES = ["dor", "fen", "gal", "hup", "kir", "lom", "nes", "pov", "rud", "sig"]
INTRO = "Меня зовут "
POOLS = Path(__file__).parent.parent / "data/pools"
SURNAMES = (POOLS / "ru-surname-consonant.txt").read_text("utf-8").split()
FIRST_NAMES = {
    name.lower() + ending
    for pool, ending in [("female", ""), ("male-a", ""), ("twins", "а")]
    for name in (POOLS / f"ru-{pool}.txt").read_text("utf-8").split()
}


def converse(gateway, provider, name, write, stream=False):
    """The surrogate of the name, and what a tool gets when the model passes it `write(surrogate)`."""

    def script(request):
        return chat.reply(request, calls=[("crm", write(chat.said(request).removeprefix(INTRO)))])

    provider.answer(script)
    reply = gateway.post(chat.PATH, chat.request(INTRO + name, stream=stream))
    return chat.said(provider.last).removeprefix(INTRO), chat.read(reply).calls[0].arguments


@pytest.mark.parametrize(
    "name",
    ["Ксения Олеговна Лапшина", "тимур вeтлицкий", "Лапшина К. О.", "Ksenia Lapshina", "Helen O'Rourke", "Le Thi Mai"],
)
def test_each_word_returns_as_typed_in_a_field_of_its_own(gateway, provider, stream, name):
    def fields(text):
        return {f"name_{at}": word for at, word in enumerate(text.split())}

    shown, got = converse(gateway(), provider, name, fields, stream)
    assert not set(shown.split()) & {word for word in name.split() if len(word) > 2}
    assert got == fields(name)


def test_a_surrogate_that_the_model_declines_and_reorders_returns_in_that_form(gateway, provider, stream):
    def dative(text):
        given, surname = text.split()
        return {"to": f"{surname}у {given}у".upper()}

    shown, got = converse(gateway(), provider, "Антон Лапшин", dative, stream)
    assert "Лапшин" not in shown
    assert got == {"to": "ЛАПШИНУ АНТОНУ"}


@pytest.mark.parametrize("name", ["Helen Marsh", "Ксения Лапшина"])
@pytest.mark.parametrize("pattern", [r"\b{1}\b", r"\b{0}\s{1}\b", "{1}{0}.docx"])
def test_a_surrogate_returns_from_a_pattern_and_from_a_file_s_name(gateway, provider, stream, name, pattern):
    shown, got = converse(gateway(), provider, name, lambda text: {"find": pattern.format(*text.split())}, stream)
    assert not set(shown.split()) & set(name.split())
    assert got == {"find": pattern.format(*name.split())}


@pytest.mark.parametrize(
    ("name", "file", "hidden"),
    [
        ("Ксения Лапшина", "ПаспортЛапшиной.jpg", "Лапшин"),
        ("Helen Okonjo", "OkonjoInvoice.pdf", "Okonjo"),
        ("张志远", "zhangzhiyuan.docx", "zhiyuan"),
    ],
)
def test_a_known_name_inside_a_longer_word_is_hidden_and_returns(gateway, provider, stream, name, file, hidden):
    provider.answer(lambda seen: chat.reply(seen, chat.said(seen), [("read_file", {"path": chat.said(seen)})]))
    turn = chat.read(gateway().post(chat.PATH, chat.request(INTRO + name, file, stream=stream)))
    assert hidden not in provider.last.text
    assert (turn.text, turn.calls[0].arguments) == (file, {"path": file})


def test_a_longer_word_that_the_model_makes_of_a_surrogate_returns_in_a_stream_too(gateway, provider, stream):
    def write(name):
        return "Scan{1}.jpg, Scan{0}{1}Final".format(*name.split())

    provider.answer(lambda seen: chat.reply(seen, write(chat.said(seen).removeprefix(INTRO))))
    for name in ["Ксения Лапшина", "Helen Okonjo"]:
        assert chat.read(gateway().post(chat.PATH, chat.request(INTRO + name, stream=stream))).text == write(name)


def test_a_name_that_is_spelt_out_gets_a_surrogate_that_is_spelt_out(gateway, provider, stream):
    def both(text):
        return {"word": text.split(", ")[1].replace("-", "").capitalize(), "letters": text.split(", ")[1]}

    shown, got = converse(gateway(), provider, "Ксения Лапшина, Л-А-П-Ш-И-Н-А", both, stream)
    name, letters = shown.split(", ")
    assert letters == "-".join(name.split()[1].upper()) != "Л-А-П-Ш-И-Н-А"
    assert got == {"word": "Лапшина", "letters": "Л-А-П-Ш-И-Н-А"}


def test_a_surrogate_that_only_the_model_spells_out_returns_spelt_out(gateway, provider, stream):
    def letters(text):
        return {"say": "-".join(text.split()[-1].upper())}

    shown, got = converse(gateway(), provider, "I am Helen Whitfield", letters, stream)
    assert got == {"say": "W-H-I-T-F-I-E-L-D"} != letters(shown)


def test_relatives_share_a_surname_in_any_case(gateway, provider):
    gateway().post(chat.PATH, chat.request("Меня зовут Антон Лапшин, отдайте заказ лапшиной"))
    words = chat.said(provider.last).replace(",", "").split()
    assert words[3] != "Лапшин"
    assert words[-1] == words[3].lower() + "ой"


def test_a_chinese_surname_returns_with_a_title(gateway, provider, stream):
    def greet(request):
        return chat.reply(request, text=f"{chat.said(request).removeprefix('我叫')[0]}先生，您好")

    provider.answer(greet)
    reply = gateway().post(chat.PATH, chat.request("我叫张志远", stream=stream))
    assert not set(chat.said(provider.last)) & set("张志远")
    assert chat.read(reply).text == "张先生，您好"


@pytest.mark.parametrize(
    ("pattern", "name"),
    [
        ("昨天{}来过了", "刘翔谦"),
        ("审批卡在{}那里了", "张冬科"),
        ("请{}副总审批", "秦"),
        ("{} hasn't received the package yet", "Wolfgang"),
        ("Сбрось пароль для {}", "Стрешинского"),
    ],
)
def test_a_person_in_a_short_request_reaches_only_the_tool(gateway, provider, stream, pattern, name):
    provider.answer(lambda request: chat.reply(request, calls=[("note", {"text": chat.said(request)})]))
    reply = gateway().post(chat.PATH, chat.request(pattern.format(name), stream=stream))
    assert not any(word in chat.said(provider.last) for word in re.findall(r"[一-鿿]|\w+", name))
    assert chat.read(reply).calls[0].arguments == {"text": pattern.format(name)}


@pytest.mark.parametrize(
    "text",
    [
        "My father has Parkinson's",
        "I land at Harry Reid International Airport",
        "头孢克洛能报销吗",
        "How far is Paris from here?",
        "Нужен билет до Глазова на пятницу",
        "drwxrwsr-x 2 root mail 4096 May 20 2025 mail",
        "我用 Windows 11 过了3周才发现",
        "班主任让买的",
        "букет на День святого Валентина",
    ],
)
def test_what_only_reads_like_a_person_s_details_reaches_the_model(gateway, provider, text):
    gateway().post(chat.PATH, chat.request(text))
    assert chat.said(provider.last) == text


def test_a_name_in_traditional_characters_is_hidden_whole_and_returns_as_typed(gateway, provider, stream):
    def fields(text):
        return {"last_name": text[0], "first_name": text[1:], "to": f"請轉告{text[0]}老師"}

    shown, got = converse(gateway(), provider, "黃志強", fields, stream)
    assert not set(shown) & set("黃黄志強强")
    assert got == fields("黃志強")


def test_a_chinese_name_in_pinyin_returns_in_pinyin(gateway, provider, stream):
    def fields(text):
        surname, given = text.split(" / ")[1].upper().split()
        return {"last_name": surname, "first_name": given, "greeting": f"Dear Mr {surname.title()}"}

    shown, got = converse(gateway(), provider, "黄志强 / Huang Zhiqiang", fields, stream)
    assert "Huang" not in shown and "Zhiqiang" not in shown
    assert got == {"last_name": "HUANG", "first_name": "ZHIQIANG", "greeting": "Dear Mr Huang"}


def test_a_surname_in_pinyin_returns_after_a_title_in_prose(gateway, provider, stream):
    def greet(request):
        surname = chat.said(request).split(" / ")[1].split()[0]
        return chat.reply(request, text=f"{' ' * padding}Good morning, Mr. {surname}, how are you?")

    provider.answer(greet)
    through = gateway()
    for padding in range(5):
        reply = through.post(chat.PATH, chat.request("我叫黄志强 / Huang Zhiqiang", stream=stream))
        assert chat.read(reply).text == f"{' ' * padding}Good morning, Mr. Huang, how are you?"


def test_a_login_follows_its_person_both_ways(gateway, provider, stream):
    def account(text):
        name, home = text.split(", /home/")
        given, surname = name.split()
        assert home == (given[0] + surname).lower()
        return {"home": home, "file": f"{given}{surname}.pdf"}

    shown, got = converse(gateway(), provider, "Helen Whitfield, /home/hwhitfield", account, stream)
    assert "whitfield" not in shown.lower()
    assert got == {"home": "hwhitfield", "file": "HelenWhitfield.pdf"}


def test_a_family_that_is_named_first_shares_its_surname_with_a_member(gateway, provider):
    provider.answer(lambda request: chat.reply(request, calls=[("crm", {"who": chat.said(request).split()[-1]})]))
    reply = gateway().post(chat.PATH, chat.request("We met the Johnsons and later Mr Johnson"))
    words = chat.said(provider.last).split()
    assert words[3] == words[-1] + "s" != "Johnsons"
    assert chat.read(reply).calls[0].arguments == {"who": "Johnson"}


def test_a_surname_that_lost_its_vowel_reaches_the_tool_in_the_nominative(gateway, provider, stream):
    def script(request):
        dative = chat.said(request).split()[2].lower()
        [nominative] = difflib.get_close_matches(dative, SURNAMES, n=1)
        return chat.reply(request, calls=[("crm", {"last_name": nominative.capitalize()})])

    provider.answer(script)
    reply = gateway().post(chat.PATH, chat.request("Передайте Ивану Кравцу заказ", stream=stream))
    assert chat.read(reply).calls[0].arguments == {"last_name": "Кравец"}


def test_initials_with_no_dots_return_beside_their_surname(gateway, provider, stream):
    def short(text):
        surname, given, patronymic = text.split()
        return {"signed": f"{surname} {given[0]}{patronymic[0]}", "title": f"Акт {surname}{given[0]}{patronymic[0]}"}

    _, got = converse(gateway(), provider, "Лапшина Ксения Олеговна", short, stream)
    assert got == {"signed": "Лапшина КО", "title": "Акт ЛапшинаКО"}


def test_a_surname_that_equals_a_surrogate_s_is_a_value_of_its_own(gateway, provider):
    client = gateway()
    client.post(chat.PATH, chat.request("我叫王建国"))
    later = f"去{chat.said(provider.last)[2]}家看看"
    provider.answer(lambda request: chat.reply(request, calls=[("crm", {"note": chat.said(request)})]))
    reply = client.post(chat.PATH, chat.request("我叫王建国", {"role": "assistant", "content": "好"}, later))
    assert chat.said(provider.last) != later
    assert chat.read(reply).calls[0].arguments == {"note": later}


def test_surrogates_that_were_never_restored_stay_in_the_model_s_turn(gateway, provider):
    client = gateway()
    said = "我叫王建国 qzrx85kv@fjord.no"
    client.post(chat.PATH, chat.request(said))
    name, address = chat.said(provider.last).split()
    written = {"role": "assistant", "content": f"{name[2]}先生 {address} {address.split('@')[0]}"}
    client.post(chat.PATH, chat.request(said, written, "好"))
    assert provider.last.json["messages"][1] == written


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("To: Minhas, Ronith <ronith@fjord.no>", ["Minhas", "Ronith"]),
        ("Attendees: Priya, Okonjo and Ronith", ["Priya", "Okonjo", "Ronith"]),
        ("this is mr long, see dr. o'brien-smith", ["long", "brien", "smith"]),
        ("JOHNSON III, ROBERT E and Ng Mei Ling", ["JOHNSON", "ROBERT", "Ng ", "Ling"]),
        ('Eduardo "Bud" Gilmartin and Dwayne St. Pierre', ["Eduardo", "Bud", "Gilmartin", "Dwayne", "Pierre"]),
        ("Loop in David, since Naundorf is on leave", ["David", "Naundorf"]),
        ("Рак (Хорольская) Анна Петровна. Лавров забыл пароль", ["Рак", "Хорольская", "Лавров"]),
        ("карта славы сафонова, otprav sms dashe krylovoy", ["славы", "сафонова", "dashe", "krylovoy"]),
        ("мой тг: @darkwolf, 加我微信 zw_1988，QQ号382910475", ["darkwolf", "zw_1988", "382910475"]),
        ("客服-周明说的，纳扎尔巴耶夫说", ["周明", "纳"]),
        ("客户佐藤健一要退货。请联系佐藤先生", ["佐藤", "健一"]),
    ],
)
def test_a_name_in_a_rarer_layout_goes_whole_and_comes_back(gateway, provider, stream, text, hidden):
    provider.answer(lambda seen: chat.reply(seen, calls=[("save", {"note": chat.said(seen)})]))
    [call] = chat.read(gateway().post(chat.PATH, chat.request(text, stream=stream))).calls
    assert [part for part in hidden if part in chat.said(provider.last)] == []
    assert call.arguments == {"note": text}


def test_the_words_of_a_name_in_a_messenger_are_nobody_s_elsewhere(gateway, provider):
    gateway().post(chat.PATH, chat.request("my telegram is @dark_wolf", "the dark wolf howls"))
    first, second = (message["content"] for message in provider.last.json["messages"])
    assert re.fullmatch(r"my telegram is \{\{NAME_\w{6}\}\}", first)
    assert second == "the dark wolf howls"


@pytest.mark.parametrize(
    ("text", "declined", "name"),
    [
        ("{} не пришла смс", "Тане", "Таня"),
        ("{} нужно продлить полис", "Свете", "Света"),
        ("верните деньги {}", "коле", "коля"),
        ("у {} не работает пропуск", "кати", "катя"),
        ("запишите {} на пятницу", "Мишу", "Миша"),
    ],
)
def test_a_declined_diminutive_reaches_a_tool_in_the_nominative(gateway, provider, stream, text, declined, name):
    before, after = text.split("{}")

    def script(request):
        stem = chat.said(request).removeprefix(before).removesuffix(after)[:-1]
        ending = next(it for it in "ая" if (stem + it).lower() in FIRST_NAMES)
        return chat.reply(request, calls=[("crm", {"first_name": stem + ending})])

    provider.answer(script)
    reply = gateway().post(chat.PATH, chat.request(text.format(declined), stream=stream))
    assert declined not in chat.said(provider.last).split()
    assert chat.read(reply).calls[0].arguments == {"first_name": name}


def test_a_given_name_that_colleagues_use_alone_is_hidden_and_returns(gateway, provider, stream):
    shown, got = converse(gateway(), provider, "麻烦转告丽娟，明天开会", lambda text: {"to": text[4:6]}, stream)
    assert "丽娟" not in shown
    assert got == {"to": "丽娟"}


@pytest.mark.parametrize("mode", ["surrogate", "token"])
def test_a_person_past_the_end_of_the_pools_is_known_in_other_forms(gateway, provider, stream, mode):
    crowd = [{"last_name": "Z" + "".join(parts)} for parts in itertools.product(SYLLABLES, repeat=3)]
    proxy = gateway(mode=mode)
    for text in [json.dumps(crowd), "My name is Tolu Brannagh"]:
        proxy.post(chat.PATH, chat.request(text), conversation="crowd")
    assert "{{NAME_" in chat.said(provider.last)

    later = "see brannagh, owner=tbrannagh"
    provider.answer(lambda request: chat.reply(request, calls=[("crm", {"note": chat.said(request)})]))
    reply = proxy.post(chat.PATH, chat.request(later, stream=stream), conversation="crowd")
    assert "brannagh" not in provider.last.text
    assert chat.read(reply).calls[0].arguments == {"note": later}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("{} Clinical Psychologist", "Tyler Smith"),
        ("{} Sales Manager", "Sarah Johnson"),
        ("Сантехник {}", "Глеб Ильич"),
    ],
)
def test_the_model_sees_the_job_but_not_who_holds_it(gateway, provider, stream, text, name):
    before, after = text.split("{}")

    def script(request):
        return chat.reply(
            request, calls=[("crm", {"name": chat.said(request).removeprefix(before).removesuffix(after)})]
        )

    provider.answer(script)
    reply = gateway().post(chat.PATH, chat.request(text.format(name), stream=stream))
    assert not set(name.split()) & set(chat.said(provider.last).split())
    assert chat.read(reply).calls[0].arguments == {"name": name}


@pytest.mark.parametrize(
    ("text", "hidden", "kept"),
    [
        ("Book it for April 5, or any day in April.", [], ["April 5", "in April"]),
        ("I need a flight to Jackson, MS.", [], ["Jackson, MS"]),
        ("12|brown|helen|paid in helen_brown.pdf", ["brown", "helen"], ["paid"]),
        ("Ask April, and loop in Jackson.", ["April", "Jackson"], []),
    ],
)
def test_a_known_name_is_hidden_where_it_means_the_person(gateway, provider, stream, text, hidden, kept):
    provider.answer(lambda request: chat.reply(request, calls=[("save", {"note": chat.said(request)})]))
    through = gateway()
    through.post(chat.PATH, chat.request("We are April Jackson and Helen Brown."), conversation="senses")
    reply = through.post(chat.PATH, chat.request(text, stream=stream), conversation="senses")
    seen = chat.said(provider.last)
    assert [words for words in hidden + kept if words in seen] == kept
    assert chat.read(reply).calls[0].arguments == {"note": text}


@pytest.mark.once
def test_a_conversation_holds_as_many_names_as_values(gateway, provider):
    stems = ["".join(parts) for parts in itertools.islice(itertools.product(SYLLABLES, repeat=5), 45_000)]
    crowd = [{"last_name": f"Z{stem}a {stem[::-1].capitalize()}"} for stem in stems]
    reply = gateway().post(chat.PATH, chat.request(json.dumps(crowd)), conversation="everybody")
    assert reply.status == 200
    assert crowd[-1]["last_name"] not in provider.last.text
