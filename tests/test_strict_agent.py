"""The agent and the configuration in examples/strict, run as a user would run them."""

import json
import re
import subprocess
import sys

import pytest

from harness import Answer, Provider, chat, tools

pytestmark = pytest.mark.once

EXAMPLE = tools.ROOT / "examples/strict"
CONFIG = json.loads((EXAMPLE / "config.json").read_text())
API_KEY = "sk_" + "live_" + "7Hq2Lw9Xc4Vb6Nm1Zt8Rk3Pd"
PASSWORD = "tY6vB2" + "nQ9wLx4"
ENV = f"PORT=8080\nBILLING_KEY={API_KEY}\nDB_PASSWORD={PASSWORD}\n"


def run_agent(url, folder):
    (folder / ".env").write_text(ENV)
    argv = [sys.executable, "-B", EXAMPLE / "agent.py", "--model", "m", "--base-url", f"{url}/v1", "Set up billing."]
    return subprocess.run(argv, cwd=folder, capture_output=True, text=True, timeout=120)


def model(*steps):
    """Reads .env, then makes one call a turn; $KEY and $PASSWORD stand for what it saw there."""
    calls = iter([("secure_read", {"path": ".env"}), *steps])

    def script(request):
        if not (call := next(calls, None)):
            return chat.reply(request, "Done.")
        name, arguments = call[0], json.dumps(call[1])
        if seen := re.search(r"BILLING_KEY=(.+?)\\nDB_PASSWORD=(.+?)\\n", request.text):
            arguments = arguments.replace("$KEY", seen[1]).replace("$PASSWORD", seen[2])
        return chat.reply(request, calls=[(name, arguments)])

    return script


def test_the_tools_work_with_secrets_that_the_provider_never_sees(gateway, provider, tmp_path):
    with Provider(lambda request: {"you_sent": request.headers["authorization"]}) as billing:
        provider.answer(
            model(
                ("secure_edit", {"path": ".env", "old": "BILLING_KEY=$KEY", "new": "PAYMENTS_KEY=$KEY"}),
                ("secure_write", {"path": "db.conf", "content": "https://db.example.org\n$PASSWORD\n"}),
                ("secure_run", {"command": "grep -F '$PASSWORD' db.conf"}),
                ("secure_request", {"url": f"http://127.0.0.1:{billing.port}/me", "authorization": "Bearer $KEY"}),
            )
        )
        done = run_agent(gateway(**CONFIG).url, tmp_path)

    assert (done.returncode, done.stdout) == (0, "Done.\n"), done.stderr
    assert (tmp_path / ".env").read_text() == ENV.replace("BILLING", "PAYMENTS")
    assert (tmp_path / "db.conf").read_text() == f"https://db.example.org\n{PASSWORD}\n"
    assert billing.last.headers["authorization"] == f"Bearer {API_KEY}"
    assert not any(secret in request.text for request in provider.requests for secret in (API_KEY, PASSWORD))
    read, _, _, ran, fetched = (m["content"] for m in provider.last.json["messages"] if m["role"] == "tool")
    key, password = re.findall(r"\{\{[A-Z_]+_[a-z2-7]{6}\}\}", read)
    assert ran == f"Exit code 0\n{password}\n"
    assert fetched == f'Status 200\n{{"you_sent": "Bearer {key}"}}'


def test_a_secret_reaches_neither_an_unlisted_host_nor_the_end_of_a_redirect(gateway, provider, tmp_path):
    with Provider({}) as other, Provider({}) as listed:
        unlisted_url = f"http://localhost:{other.port}/"
        listed.answer(Answer(status=302, headers={"location": unlisted_url}))
        provider.answer(
            model(
                ("secure_request", {"url": unlisted_url, "authorization": "$KEY"}),
                ("secure_request", {"url": f"http://127.0.0.1:{listed.port}/", "authorization": "$KEY"}),
            )
        )
        done = run_agent(gateway(**CONFIG).url, tmp_path)

    assert "`localhost` is not among its allowed hosts" in done.stdout
    assert len(listed.requests) == 1 and not other.arrivals
    assert chat.said(provider.last) == "Status 302\n"


def test_the_agent_reads_nothing_when_no_gateway_masks(provider, tmp_path):
    provider.answer(model())
    done = run_agent(f"http://127.0.0.1:{provider.port}", tmp_path)
    assert done.returncode == 1 and "does not mask" in done.stderr
    assert len(provider.requests) == 1
