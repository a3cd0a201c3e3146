"""Asks what a gateway's vault remembers, with requests that hold no history.

The provider must run `script`. It keeps no state, since both sides pass what it needs in headers.
"""

from . import chat, responses
from .client import Client, Reply
from .provider import Answer, Request

ADMIN_TOKEN = "an-admin-token-for-tests"


def script(seen: Request) -> Answer:
    api = responses if seen.path == responses.PATH else chat
    calls = [("mail", {"to": seen.headers["x-to"]})] if "x-to" in seen.headers else []
    return Answer(api.reply(seen, "Noted.", calls), headers={"x-seen": api.said(seen)[:200]})


def address(number: int) -> str:
    return f"customer.{number}@mailbox.org"


def tell(gateway: Client, value: str, conversation: str = "a", caller: str | None = None) -> Reply:
    return gateway.post(chat.PATH, chat.request(value), conversation=conversation, caller=caller)


def hide(gateway: Client, value: str, conversation: str = "a", caller: str | None = None) -> str:
    """The stand-in that the model sees."""
    reply = tell(gateway, value, conversation, caller)
    assert reply.status == 200, reply.text
    assert value not in reply.headers["x-seen"] and "REDACTED" not in reply.headers["x-seen"]
    return reply.headers["x-seen"]


def recall(gateway: Client, stand_in: str, conversation: str = "a", caller: str | None = None) -> str:
    """What a tool gets when the model gives it the stand-in."""
    body, headers = chat.request("Go on."), {"x-to": stand_in}
    [call] = chat.read(gateway.post(chat.PATH, body, conversation=conversation, caller=caller, headers=headers)).calls
    return str(call.arguments["to"])


def forget(gateway: Client, conversation: str = "a") -> None:
    body = {"conversation": conversation, "caller": {"authorization": f"Bearer {gateway.caller}"}}
    assert gateway.post("/_understudy/forget", body, caller=ADMIN_TOKEN).status == 200


def usage(gateway: Client) -> dict[str, int]:
    return dict(gateway.get("/_understudy/status", caller=ADMIN_TOKEN).json["vault"])


def refusal(reply: Reply) -> str:
    """The message of a refusal for the vault's sake."""
    assert reply.status == 503, reply.text
    return str(reply.json["error"]["message"])
