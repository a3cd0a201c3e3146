"""Values whose only cue is the model's question before them, or a request to change them."""

import pytest

from harness import Turn, chat

ANSWERS = [
    ("What's your last name?", "Stone", "last_name"),
    ("Как ваша фамилия?", "мороз", "фамилия"),
    ("请问您贵姓？", "王", "surname"),
    ("Which phone is the order under?", "4155550132", "phone"),
    ("And your ZIP code?", "94107", "zip"),
    ("Назовите номер квартиры.", "47", "flat"),
    ("When was your son born?", "03/04/2015", "dob"),
    ("Please enter the password.", "hunter2", "password"),
]


@pytest.mark.parametrize(("question", "answer", "field"), ANSWERS, ids=[field for *_, field in ANSWERS])
def test_an_answer_reaches_the_tool_but_not_the_model(gateway, provider, api, stream, question, answer, field):
    provider.answer(lambda seen: api.reply(seen, calls=[("crm", {field: api.said(seen), "quantity": 47})]))
    request = api.request("Where is my order?", api.assistant(Turn(question, [])), answer, stream=stream)
    reply = gateway().post(api.PATH, request)
    assert api.said(provider.last) != answer
    assert api.read(reply).calls[0].arguments == {field: answer, "quantity": 47}


def test_an_answer_holds_still_as_the_history_grows_and_after_its_question_is_trimmed(dialogue, provider):
    def last_name(*history):
        dialogue.post(chat.PATH, chat.request(*history), chat.whole("Noted.")).payloads()
        return provider.last.json["messages"][history.index("Stone")]["content"]

    question, thanks = (chat.assistant(Turn(text, [])) for text in ("Your surname?", "Thanks."))
    shown = last_name("Hello", question, "Stone")
    assert shown != "Stone"
    assert last_name("Hello", question, "Stone", thanks, "Any news?") == shown
    assert last_name("Stone", thanks, "Any news?") == shown


@pytest.mark.parametrize("text", ["4155550132 is my phone", "мой индекс 390000", "12.07.1991 (дата рождения)"])
def test_a_value_that_its_own_clause_names_is_hidden_and_comes_back(gateway, provider, stream, text):
    provider.answer(lambda seen: chat.reply(seen, calls=[("save", {"note": chat.said(seen)})]))
    reply = gateway().post(chat.PATH, chat.request(text, stream=stream))
    assert max(text.split(), key=lambda word: sum(map(str.isdigit, word))) not in provider.last.text
    assert chat.read(reply).calls[0].arguments == {"note": text}


CHANGES = [
    ("Поменяйте фамилию с {} на {}", "Борщ", "Шило", "фамилия"),
    ("Дата рождения не {}, а {}", "07.11.1979", "08.11.1979", "dob"),
    ("Please change my phone from {} to {}", "555-0132", "555-0199", "phone"),
    ("change my zip from {} to {}", "97301", "97302", "zip"),
    ("密码从 {} 改成 {}", "t1ger77", "l1on88x", "password"),
]


@pytest.mark.parametrize(("request_", "old", "new", "field"), CHANGES, ids=[field for *_, field in CHANGES])
def test_both_values_of_a_change_are_hidden_and_the_new_one_reaches_the_tool(
    gateway, provider, stream, request_, old, new, field
):
    provider.answer(lambda seen: chat.reply(seen, calls=[("update", {field: chat.said(seen).split()[-1]})]))
    reply = gateway().post(chat.PATH, chat.request(request_.format(old, new), stream=stream))
    assert old not in provider.last.text and new not in provider.last.text
    assert chat.read(reply).calls[0].arguments == {field: new}


def test_a_password_that_is_given_with_its_login_reaches_a_field_of_its_own(gateway, provider):
    def sign_in(seen):
        login, password = chat.said(seen).split()[-1].split("/")
        return chat.reply(seen, calls=[("sign_in", {"login": login, "password": password})])

    provider.answer(sign_in)
    reply = gateway().post(chat.PATH, chat.request("Логин/пароль: ops7/t1ger77"))
    assert "t1ger77" not in provider.last.text
    assert chat.read(reply).calls[0].arguments == {"login": "ops7", "password": "t1ger77"}


def test_an_answer_is_found_behind_a_client_s_own_notes(gateway, provider):
    parts = [{"type": "text", "text": text} for text in ("Be brief. " * 100, "Stone", "my phone is +7 916 204 11 87")]
    question = chat.assistant(Turn("Your surname?", []))
    gateway().post(chat.PATH, chat.request(question, {"role": "user", "content": parts})).payloads()
    assert "Stone" not in provider.last.text


def test_an_order_number_that_was_asked_for_stays(gateway, provider):
    question = chat.assistant(Turn("I have your phone. What is the order number?", []))
    gateway().post(chat.PATH, chat.request("Where is my order?", question, "4155550132")).payloads()
    assert chat.said(provider.last) == "4155550132"
