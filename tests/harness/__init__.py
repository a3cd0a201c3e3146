"""The compiled module in a real Envoy, between a test and a scripted provider, all on loopback.

    def test_a_phone_reaches_the_tool_but_not_the_model(gateway, provider):
        provider.answer(lambda request: chat.reply(request, calls=[("dial", {"to": chat.said(request)})]))
        reply = gateway().post(chat.PATH, chat.request("+7 916 204 11 87", stream=True))
        assert "204 11 87" not in provider.last.text
        assert chat.read(reply).calls[0].arguments == {"to": "+7 916 204 11 87"}

`chat`, `responses` and `messages` offer the same functions, so one test can run over `APIS`.
"""

from . import chat, messages, responses, sse, tools
from .bootstrap import cluster
from .client import Client, Reply
from .envoy import Envoy, StartError
from .gateway import KEY, Gateway
from .provider import DROP, Answer, Provider, Request
from .seeded import new_key
from .turn import Call, Turn
from .waiting import free_port, is_listening, wait_until

APIS = [chat, responses, messages]

__all__ = [
    "APIS",
    "DROP",
    "KEY",
    "Answer",
    "Call",
    "Client",
    "Envoy",
    "Gateway",
    "Provider",
    "Reply",
    "Request",
    "StartError",
    "Turn",
    "chat",
    "cluster",
    "free_port",
    "is_listening",
    "messages",
    "new_key",
    "responses",
    "sse",
    "tools",
    "wait_until",
]
