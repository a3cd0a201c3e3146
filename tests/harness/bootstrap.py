"""Envoy configuration for tests, cut from the shipped envoy/envoy.yaml."""

import json
from typing import Any

import yaml

from . import tools
from .turn import Json

HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"


def shipped() -> Json:
    bootstrap: Json = yaml.safe_load((tools.ROOT / "envoy/envoy.yaml").read_text())
    return bootstrap


def address(port: int) -> Json:
    return {"socket_address": {"address": "127.0.0.1", "port_value": port}}


def cluster(name: str, port: int, http2: bool = False) -> Json:
    """A server on loopback."""
    protocol = {"http2_protocol_options": {}} if http2 else {"http_protocol_options": {"enable_trailers": True}}
    options = {"@type": f"type.googleapis.com/{HTTP_OPTIONS}", "explicit_http_config": protocol}
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": address(port)}}]}]
    return {
        "name": name,
        "load_assignment": {"cluster_name": name, "endpoints": endpoints},
        "typed_extension_protocol_options": {HTTP_OPTIONS: options},
    }


def manager(listener: Json) -> Any:
    """The listener's HTTP connection manager."""
    return listener["filter_chains"][0]["filters"][0]["typed_config"]


def listener(port: int, settings: Json | str, minimal: bool) -> Json:
    """The shipped listener; `minimal` leaves only what Istio gives a plugin: no buffer filter and no vm_id."""
    result: Json = shipped()["static_resources"]["listeners"][0] | {"address": address(port)}
    http = manager(result)
    del http["route_config"]["virtual_hosts"][0]["routes"][-1]["route"]["host_rewrite_literal"]
    wasm, *_, router = http["http_filters"]
    plugin = wasm["typed_config"]["config"]
    plugin["configuration"]["value"] = settings if isinstance(settings, str) else json.dumps(settings)
    plugin["vm_config"]["code"]["local"]["filename"] = str(tools.module())
    if minimal:
        del plugin["vm_config"]["vm_id"]
        http["http_filters"] = [wasm, router]
        http["upgrade_configs"] = [{"upgrade_type": "websocket"}]
    return result
