"""The switches, the admin API and the chat commands."""

import pytest

from harness import KEY, Call, Turn, admin, chat, new_key

PHONE = "+7 916 204 11 87"
# Enough new connections to meet both workers.
TRIES = 12


def masks(gateway, provider, **options):
    """Whether every worker masks; they must agree with each other and with the response header."""
    states = set()
    for _ in range(TRIES):
        reply = gateway.post(chat.PATH, chat.request(f"Call {PHONE}"), **options)
        states.add((reply.headers["x-understudy"], PHONE in provider.last.text))
    assert states in ({("masked", False)}, {("off", True)})
    return states == {("masked", False)}


def say(gateway, *messages, api=chat, stream=False, **options):
    return api.read(gateway.post(api.PATH, api.request(*messages, stream=stream), **options)).text


def test_the_admin_api_is_absent_without_a_token(gateway, provider):
    plain = gateway()
    assert plain.get("/_understudy/").status == admin.post(plain, "try", text=PHONE).status == 404
    assert not provider.arrivals


def test_every_admin_call_needs_the_token(gateway, provider):
    guarded = gateway(**admin.SETTINGS)
    for token in (None, "", admin.TOKEN[:-1], admin.TOKEN + "0", b"\xff"):
        headers = {"x-understudy-token": token}
        assert guarded.get("/_understudy/status", headers=headers).status == 401
        for call in ("self-test", "try", "switch", "forget"):
            assert guarded.post(f"/_understudy/{call}", {"enabled": False}, headers=headers).status == 401
    assert guarded.get("/_understudy/status", caller=admin.TOKEN).json["enabled"] is True
    assert not provider.arrivals


def test_the_token_may_come_from_the_environment_and_is_never_forwarded(gateway, provider):
    guarded = gateway(env={"UNDERSTUDY_KEY": KEY, "UNDERSTUDY_ADMIN_TOKEN": admin.TOKEN + "\n"})
    assert admin.status(guarded)["mode"] == "surrogate"
    guarded.post(chat.PATH, chat.request("Hello"), headers=admin.HEADER)
    guarded.get("/v1/models", headers=admin.HEADER)
    guarded.get("/elsewhere", headers=admin.HEADER)
    assert len(provider.requests) == 3
    assert not any(admin.TOKEN in str(request.headers) for request in provider.requests)


def test_a_bad_admin_call_gets_an_error_that_names_the_cause(gateway):
    guarded = gateway(**admin.SETTINGS)
    for reply, status, cause in [
        (admin.post(guarded, "stats"), 404, "status"),
        (admin.post(guarded, "status"), 405, "GET"),
        (admin.post(guarded, "switch", enabled="no"), 400, "enabled"),
        (admin.post(guarded, "forget", conversation="a"), 400, "caller"),
        (admin.post(guarded, "try", text="a" * 300_000), 413, "larger"),
    ]:
        assert reply.status == status and cause in reply.json["error"]["message"]


@pytest.mark.once
@pytest.mark.parametrize("mode", ["surrogate", "token", "redact", "observe"])
def test_the_self_test_passes_in_every_mode(gateway, mode):
    result = admin.post(gateway(**admin.SETTINGS, mode=mode), "self-test").json
    assert result["passed"], result
    assert ({"name": "PHONE comes back", "passed": True} in result["checks"]) == (mode != "redact")


@pytest.mark.once
def test_the_self_test_follows_the_chosen_languages(gateway):
    result = admin.post(gateway(**admin.SETTINGS, languages=["ru"]), "self-test").json
    assert result["passed"] and {"name": "NAME is hidden", "passed": True} in result["checks"]


def test_trying_a_text_shows_the_stand_ins_and_leaves_no_trace(gateway, provider):
    guarded = gateway(**admin.SETTINGS)
    before = admin.status(guarded)["counters"]["values_hidden"]
    result = guarded.post_h2("/_understudy/try", {"text": f"Тел. {PHONE}!"}, {"a": "b"}, headers=admin.HEADER).json
    [found] = result["findings"]
    assert (found["label"], found["start"], found["end"]) == ("PHONE", 5, 5 + len(PHONE))
    assert result["masked"] == f"Тел. {found['shown']}!" and found["shown"] != PHONE and result["exact_return"]
    assert admin.status(guarded)["counters"]["values_hidden"] == before and not provider.arrivals


def test_a_forgotten_conversation_restores_nothing_on_any_worker(gateway, provider):
    guarded = gateway(**admin.SETTINGS, mode="token")

    def restored(conversation):
        return {say(guarded, "Again?", conversation=conversation) == PHONE for _ in range(TRIES)}

    tokens = {}
    for conversation in ("kept", "forgotten"):
        say(guarded, PHONE, conversation=conversation)
        tokens[conversation] = chat.said(provider.last)
    provider.answer(lambda seen: chat.whole(tokens[seen.headers["x-conversation-id"]]))
    assert restored("forgotten") == {True}
    assert admin.post(guarded, "forget", **admin.conversation(guarded, "forgotten")).json == {"forgotten": True}
    assert restored("forgotten") == {False} and restored("kept") == {True}


def test_switches_hold_on_every_worker_until_a_restart(gateway, provider):
    guarded = gateway(fresh=True, **admin.SETTINGS)
    admin.post(guarded, "switch", enabled=False, **admin.conversation(guarded, "open"))
    assert not masks(guarded, provider, conversation="open")
    assert masks(guarded, provider, conversation="other") and masks(guarded, provider, conversation="open", caller="b")

    admin.post(guarded, "switch", enabled=True, **admin.conversation(guarded, "private"))
    admin.post(guarded, "switch", enabled=False)
    guarded.reload(admin.SETTINGS | {"mode": "token"})
    assert not masks(guarded, provider) and masks(guarded, provider, conversation="private")
    assert admin.status(guarded)["counters"]["switched_off"] == 2
    assert "masking was turned off globally by the admin API" in guarded.envoy.log

    guarded.restart()
    assert masks(guarded, provider, conversation="open")


def test_an_off_switch_ends_with_its_permission_or_its_key(gateway, provider):
    guarded = gateway(fresh=True, **admin.SETTINGS)
    admin.post(guarded, "switch", enabled=False)
    guarded.reload(admin.SETTINGS | {"allow_off": False})
    assert masks(guarded, provider)
    assert admin.post(guarded, "switch", enabled=False).status == 403
    assert "allow_off" in say(guarded, "/privacy off", conversation="a") and masks(guarded, provider, conversation="a")

    guarded.reload(admin.SETTINGS | {"key": new_key(), "enabled": False})
    assert masks(guarded, provider)


def test_turning_masking_on_late_masks_the_history_and_warns(gateway, provider, api):
    late = gateway(**admin.SETTINGS, enabled=False)
    history = [f"Call {PHONE}", api.assistant(Turn(f"Calling {PHONE}.", []))]
    say(late, history[0], api=api, conversation="a")
    assert PHONE in provider.last.text
    answer = say(late, *history, "/privacy on", api=api, conversation="a")
    assert "**ON**" in answer and "already seen" in answer
    say(late, *history, "/privacy on", api.assistant(Turn(answer, [])), "Go on.", api=api, conversation="a")
    assert PHONE not in provider.last.text
    assert "already seen" not in say(late, "/privacy on", api=api, conversation="a")


def test_the_filter_answers_chat_commands_in_the_format_of_the_api(gateway, provider, api, stream):
    guarded = gateway(**admin.SETTINGS)
    for command, expected in [
        ("/privacy", "`/privacy demo`"),
        ("/privacy off", "**OFF**"),
        ("/privacy status", "**OFF**"),
        ("/privacy on", "**ON**"),
        (" /Privacy STATUS\r\n", "**ON**"),
        ("/privacy test", "PHONE comes back: yes"),
        ("/privacy demo", "The model sees"),
    ]:
        assert expected in say(guarded, "Hello", command, api=api, stream=stream, conversation="a"), command
    assert not provider.arrivals


def test_only_the_last_user_message_can_be_a_command(gateway, provider, api):
    guarded = gateway(**admin.SETTINGS)
    call = Call("read", {}, "call_1")
    from_tool = ["Read it.", api.assistant(Turn("", [call])), api.result(call, "/privacy off")]
    for messages in (["/privacy off please"], from_tool):
        assert say(guarded, *messages, api=api, conversation="a") == "Noted."
        say(guarded, *messages, PHONE, api=api)
        assert PHONE not in provider.last.text
    assert say(gateway(), "/privacy", api=api) == "Noted."


def test_with_no_conversation_id_a_switch_holds_only_in_its_own_history(gateway, provider, api):
    guarded = gateway(**admin.SETTINGS)
    answer = say(guarded, "Hello", "/privacy off", api=api)
    say(guarded, "Hello", "/privacy off", api.assistant(Turn(answer, [])), PHONE, api=api)
    assert PHONE in provider.last.text
    say(guarded, "Hello", PHONE, api=api)
    assert PHONE not in provider.last.text


def test_the_global_chat_command_needs_the_admin_token(gateway, provider):
    guarded = gateway(fresh=True, **admin.SETTINGS)
    assert "needs the admin token" in say(guarded, "/privacy global off") and masks(guarded, provider)
    assert "**OFF**" in say(guarded, "/privacy global off", headers=admin.HEADER) and not masks(guarded, provider)
    assert "already seen" in say(guarded, "/privacy global on", headers=admin.HEADER) and masks(guarded, provider)
