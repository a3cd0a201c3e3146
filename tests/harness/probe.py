"""The shortest proof that a deployment works: a phone number is hidden from the model and reaches the tool."""

from typing import Any

from . import chat
from .client import Client
from .provider import Provider, Request

PHONE = "+7 943 618-27-05"


def dial_what_was_said(request: Request) -> Any:
    return chat.reply(request, calls=[("dial", {"phone": chat.said(request)})])


def round_trip(client: Client, provider: Provider, stream: bool = False, **options: Any) -> str:
    """Gives the stand-in that the model saw."""
    provider.answer(dial_what_was_said)
    reply = client.post(chat.PATH, chat.request(PHONE, stream=stream), **options)
    assert chat.read(reply).calls[0].arguments == {"phone": PHONE}
    assert PHONE[-9:] not in provider.last.text
    return chat.said(provider.last)
