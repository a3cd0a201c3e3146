"""The admin API."""

from typing import Any

from .client import Client, Reply
from .turn import Json

TOKEN = "admin-" + "5c1e9b7d42f0a86e3d"
HEADER = {"x-understudy-token": TOKEN}
# Everything that an operator can permit.
SETTINGS: Json = {"admin_token": TOKEN, "allow_off": True, "chat_commands": True}


def status(gateway: Client) -> Any:
    return gateway.get("/_understudy/status", headers=HEADER).json


def post(gateway: Client, call: str, **body: Any) -> Reply:
    return gateway.post(f"/_understudy/{call}", body, headers=HEADER)


def conversation(gateway: Client, name: str) -> Json:
    """How a call names one of this client's conversations."""
    return {"conversation": name, "caller": {"Authorization": f"Bearer {gateway.caller}"}}
