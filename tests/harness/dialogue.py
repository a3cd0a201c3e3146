"""One conversation through a gateway, for tests that must know a stand-in before they script the reply."""

from types import ModuleType
from typing import Any

from . import chat
from .client import Client, Reply
from .provider import Provider
from .seeded import new_id

PHONE = "+7 916 204 11 87"
EMAIL = "anna.berg@fjord.no"
SECRET = "glpat-" + "q7Lm2Xv9Rt4Bn8Kc5Wd3"
# Shaped like one of ours, and never issued: a call that holds it is refused.
LOST_TOKEN = "{{API_KEY_a2b3c4}}"

# Tests that can do with these share one Envoy.
STRICT: dict[str, Any] = {
    "other_routes": "deny",
    "media": "refuse",
    "max_body_bytes": 1 << 17,
    "max_values": 100,
    "restore_text": "all",
    "link_hosts": ["shop.example"],
    "routes": [{"path": "/v1/traces", "api": "json"}, {"path": "/model/*/invoke", "api": "messages"}],
}


class Dialogue:
    def __init__(self, gateway: Client, provider: Provider) -> None:
        self.gateway, self.provider, self.id = gateway, provider, new_id("dialogue-")

    def shown(self, text: str) -> str:
        """What the model sees of `text`, which must hold a value. The conversation knows that value from now on."""
        self.ask(chat, chat.whole("Noted."), text).payloads()
        seen = chat.said(self.provider.last)
        assert seen != text, "nothing was hidden"
        return seen

    def ask(self, api: ModuleType, answer: Any, text: str = "Go on.", /, **fields: Any) -> Reply:
        """What the client gets when the provider gives `answer`."""
        return self.post(api.PATH, api.request(text, **fields), answer)

    def post(self, path: str, body: Any, answer: Any) -> Reply:
        self.provider.answer(answer)
        return self.gateway.post(path, body, conversation=self.id)
