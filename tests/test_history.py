"""History holds still, whether the client resends it or the provider keeps it."""

import json
import re

import pytest

from harness import Answer, Call, Reply, admin, chat, messages, responses
from harness.dialogue import EMAIL, LOST_TOKEN, PHONE
from harness.turn import history

CUSTOMERS = [
    ("Дарья Кузнецова", "8 916 204 11 87", "tY6vB2" + "nQ9wLx4", "Oliver Bennett"),
    ("Артём Лебедев", "8 903 518 40 62", "Hq82mZ" + "r5Kd1wP", "Ирина Соколова"),
    ("Emily Carter", "8 925 733 09 14", "c4Nw7X" + "b3Vs8Lg", "Margaret Collins"),
]


class StrictModel:
    """Rejects a request unless it goes on from exactly what the model has seen and written."""

    def __init__(self, api):
        self.api, self.known, self.next_turn = api, [], ("", [])

    def __call__(self, seen):
        turns = seen.json.get("messages") or seen.json["input"]
        if turns[: len(self.known)] != self.known:
            changed = next(pair for pair in zip(self.known, turns, strict=False) if pair[0] != pair[1])
            return Answer({"error": {"message": f"prefix_mismatch: {changed}"}}, 400)
        reply = self.api.reply(seen, *self.next_turn)
        body = b"".join(reply) if isinstance(reply, list) else json.dumps(reply).encode()
        self.known = turns + history([self.api.assistant(self.api.read(Reply(200, body=body)))])
        return reply


class Agent:
    """Resends its history, and streams every other turn."""

    def __init__(self, dialogue, api):
        self.dialogue, self.api, self.model, self.entries = dialogue, api, StrictModel(api), []

    def send(self):
        body = self.api.request(*self.entries, stream=len(self.dialogue.provider.requests) % 2 == 1)
        return self.dialogue.post(self.api.PATH, body, self.model)

    def turn(self, entry, text="", **call):
        """Adds an entry, to which the model answers with `text` and a call. Gives what the client gets of that."""
        self.entries.append(entry)
        self.model.next_turn = (text, [("act", call)] if call else [])
        turn = self.api.read(self.send())
        self.entries.append(self.api.assistant(turn))
        return turn

    def seen(self, pattern):
        return re.search(pattern, self.api.said(self.dialogue.provider.last)).groups()


def international(phone):
    return "+7" + phone.replace(" ", "")[1:]


def serve_customer(agent, name, phone, password, invented):
    """Ten turns."""
    result = agent.api.result
    agent.turn(f"My name is {name}, phone {phone}.", "One moment.")
    shown_name, shown_phone = agent.seen(r"is (.+), phone (.+)\.")
    first, last = shown_name.split()

    turn = agent.turn("Find my order.", f"Looking, {first}.", phone=international(shown_phone), last_name=last.upper())
    assert turn.text == f"Looking, {name.split()[0]}."
    assert turn.calls == [Call("act", {"phone": international(phone), "last_name": name.split()[1].upper()})]

    record = json.dumps({"customer": name, "phone": international(phone), "order": 88412})
    turn = agent.turn(result(turn.calls[0], record), f"{last} {first}, {invented} will call {shown_phone}.")
    assert turn.text == f"{' '.join(reversed(name.split()))}, {invented} will call {phone}."

    agent.turn(f"Sign in with password={password}", "I will.")
    [token] = agent.seen("password=(.+)")
    turn = agent.turn("Do it.", command=f"signin {token}")
    assert turn.calls == [Call("act", {"command": f"signin {password}"})]

    turn = agent.turn(result(turn.calls[0], f"accepted {password}"), manager=invented, email="desk@fjord.no")
    assert agent.seen("accepted (.+)") == (token,)
    agent.turn(result(turn.calls[0], "assigned"), f"{token} worked.")

    # From here on the made-up name is a value, and the earlier turns still must not change.
    agent.turn(f"Who is {invented}? Is it desk@fjord.no?", "Your manager.")
    [shown_manager] = agent.seen(r"Who is (.+?)\?")
    assert shown_manager != invented
    turn = agent.turn("Tell them.", f"Telling {shown_manager}.", to=shown_manager, about=shown_name)
    assert turn.calls == [Call("act", {"to": invented, "about": name})]
    agent.turn(result(turn.calls[0], f"Sent to {invented}"), f"Goodbye, {first}.")


def test_thirty_turns_pass_a_provider_that_rejects_a_changed_prefix(dialogue, provider, api):
    agent = Agent(dialogue, api)
    for customer in CUSTOMERS:
        serve_customer(agent, *customer)
    assert len(provider.requests) == 30
    for name, phone, password, _ in CUSTOMERS:
        for value in (*name.split(), phone, international(phone), password):
            assert value.lower() not in provider.last.text.lower()

    agent.entries[2] = "Find my parcel."
    assert agent.send().status == 400


def test_what_the_provider_wrote_itself_is_replayed_as_it_was(dialogue, provider):
    stand_in = dialogue.shown(PHONE)
    page = {"type": "document", "source": {"type": "text", "data": "Press office: press@fjord.no"}}
    content = [
        {"type": "thinking", "thinking": f"Is {stand_in} or +7 903 518 40 62 right?", "signature": "c2ln"},
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_fetch", "input": {"query": stand_in}},
        {"type": "web_fetch_tool_result", "content": {"type": "web_fetch_result", "content": page}},
        {"type": "text", "text": f"{stand_in} is right."},
    ]
    got = dialogue.ask(messages, messages.whole() | {"content": content}).json["content"]
    assert got == [*content[:-1], {"type": "text", "text": f"{PHONE} is right."}]
    dialogue.post(messages.PATH, messages.request("Go on.", {"role": "assistant", "content": got}, "Thanks."), {})
    assert provider.last.json["messages"][1]["content"] == content


# For each API that can hold the history: the fields that begin one, and those that go on from a reply.
HELD = {
    responses: ({}, lambda reply_id: {"previous_response_id": reply_id}),
    messages: (
        {"thread": {"type": "create"}},
        lambda reply_id: {"thread": {"type": "continue", "previous_message_id": reply_id}},
    ),
}
held = pytest.mark.parametrize("api", HELD, ids=["responses", "messages"])


@held
@pytest.mark.parametrize("conversation", [None, "named"])
def test_a_replys_id_leads_its_own_caller_to_the_vault(gateway, provider, api, stream, conversation):
    proxy, (begin, go_on) = gateway(), HELD[api]
    provider.answer(lambda seen: api.reply(seen, "Noted."))
    turn = api.read(proxy.post(api.PATH, api.request(PHONE, stream=stream, **begin), conversation=conversation))
    stand_in = api.said(provider.last)

    provider.answer(lambda seen: api.reply(seen, calls=[("dial", {"to": stand_in})]))
    for header in (conversation, None):
        turn = api.read(
            proxy.post(api.PATH, api.request("Dial.", stream=stream, **go_on(turn.id)), conversation=header)
        )
        assert turn.calls == [Call("dial", {"to": PHONE})]

    for reply_id, caller in ((turn.id, "somebody-else"), ("never_seen", None)):
        reply = proxy.post(api.PATH, api.request("Dial.", **go_on(reply_id)), conversation=conversation, caller=caller)
        assert reply.status == 503 and "history" in reply.json["error"]["message"]
    assert len(provider.requests) == 3


@held
def test_the_provider_is_told_once_that_a_call_was_refused(gateway, provider, api, stream):
    proxy, (begin, go_on) = gateway(), HELD[api]
    written = (api.stream if stream else api.whole)(calls=[("deploy", {"key": LOST_TOKEN})])
    provider.answer(written)
    turn = api.read(proxy.post(api.PATH, api.request("Deploy.", stream=stream, **begin)))
    call_id = re.search(r"(call|toolu)_[0-9a-f]{16}", str(written))[0]

    provider.answer(lambda seen: api.whole("Noted."))
    turn = api.read(proxy.post(api.PATH, api.request("Why not?", **go_on(turn.id))))
    answer, question = provider.last.json.get("input") or provider.last.json["messages"]
    assert call_id in str(answer) and "refused" in str(answer) and question["content"] == "Why not?"

    proxy.post(api.PATH, api.request("Well.", **go_on(turn.id)))
    assert call_id not in provider.last.text


@held
def test_a_chain_of_replies_goes_on_through_a_chat_command(gateway, provider, api):
    proxy, (begin, go_on) = gateway(**admin.SETTINGS), HELD[api]

    def say(text, fields):
        return api.read(proxy.post(api.PATH, api.request(text, **fields), conversation="c"))

    first = say(PHONE, go_on(say("/privacy status", begin).id))
    assert "understudy" not in provider.last.text
    provider.answer(api.whole(api.said(provider.last)))
    assert say("And?", go_on(say("/privacy status", go_on(first.id)).id)).text == PHONE
    assert first.id in provider.last.text

    say(PHONE, go_on(say("/privacy off", begin).id))
    assert PHONE in provider.last.text and "understudy" not in provider.last.text


def test_a_stored_response_is_restored_when_its_caller_reads_it(gateway, provider, stream):
    proxy = gateway()
    path = f"{responses.PATH}/{responses.read(proxy.post(responses.PATH, responses.request(PHONE))).id}"
    stand_in = responses.said(provider.last)
    provider.answer((responses.stream if stream else responses.whole)(stand_in))
    assert responses.read(proxy.get(f"{path}?stream={stream}")).text == PHONE
    assert proxy.get(path, caller="somebody-else").status == 503


def test_a_conversation_at_the_provider_has_one_vault_on_all_its_routes(gateway, provider):
    def message(text):
        return {"type": "message", "id": "msg_1", "role": "user", "content": [{"type": "input_text", "text": text}]}

    def result(text):
        return {"type": "function_call_output", "id": "fco_1", "call_id": "call_1", "output": text}

    proxy, items = gateway(), "/v1/conversations/conv_1/items"
    provider.answer({"id": "conv_1", "object": "conversation"})
    proxy.post("/v1/conversations", {"items": [message(PHONE)]})
    phone = provider.last.json["items"][0]["content"][0]["text"]

    provider.answer(lambda seen: {"object": "list", "data": seen.json["items"]})
    assert proxy.post(items, {"items": [result(EMAIL)]}).json["data"] == [result(EMAIL)]
    email = provider.last.json["items"][0]["output"]
    assert phone != PHONE and email != EMAIL

    provider.answer(responses.whole(f"{phone} {email}"))
    for named in ("conv_1", {"id": "conv_1"}):
        reply = proxy.post(responses.PATH, responses.request("And?", conversation=named))
        assert responses.read(reply).text == f"{PHONE} {EMAIL}"

    provider.answer(message(phone))
    assert proxy.get(f"{items}/msg_1").json == message(PHONE)


def test_a_compacted_history_leads_to_its_vault(gateway, provider):
    proxy, item = gateway(), {"type": "compaction", "id": "cmp_1", "encrypted_content": "b3BhcXVl"}
    provider.answer({"id": "resp_1", "object": "response.compaction", "output": [item]})
    proxy.post("/v1/responses/compact", responses.request(PHONE))
    provider.answer(responses.whole(responses.said(provider.last)))
    assert responses.read(proxy.post(responses.PATH, responses.request(item, "And?", store=False))).text == PHONE


def test_a_value_is_remembered_after_its_turn_is_trimmed(dialogue, provider):
    password = CUSTOMERS[0][2]
    token = dialogue.shown(f"password={password}").removeprefix("password=")
    assert dialogue.shown(f"it said {password}") == f"it said {token}"
    turn = chat.read(dialogue.ask(chat, chat.whole(calls=[("sign_in", {"with": token})])))
    assert turn.calls == [Call("sign_in", {"with": password})]
