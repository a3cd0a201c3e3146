"""The five tools that config.json trusts with secrets.

They know nothing of tokens: the gateway puts real values into their arguments, and hides the ones in their output.
It judges only calls that hold a stand-in, so each tool keeps its own limits too.
"""

import shlex
import subprocess
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

PROGRAMS = ("grep", "ls", "printf")
TIMEOUT_SECONDS = 30


def secure_read(path: str) -> str:
    """Read a text file."""
    return _inside_workspace(path).read_bytes().decode()


def secure_write(path: str, content: str) -> str:
    """Create or replace a text file."""
    file = _inside_workspace(path)
    file.touch(mode=0o600)
    file.write_bytes(content.encode())
    return f"Wrote {path}."


def secure_edit(path: str, old: str, new: str) -> str:
    """Replace a text that occurs exactly once in a file."""
    content = secure_read(path)
    if content.count(old) != 1:
        raise ValueError(f"the text occurs {content.count(old)} times, not once")
    return secure_write(path, content.replace(old, new))


def secure_run(command: str) -> str:
    """Run grep, ls or printf. There is no shell: no pipes, variables or redirection."""
    words = shlex.split(command)
    if not words or words[0] not in PROGRAMS:
        raise ValueError(f"the program must be one of {', '.join(PROGRAMS)}")
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS)
    return f"Exit code {done.returncode}\n{(done.stdout + done.stderr).decode(errors='replace')}"


def secure_request(url: str, method: str = "GET", authorization: str = "", body: str = "") -> str:
    """Send an HTTP request. `authorization` is that header's value. Redirects are not followed."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("the URL must start with http:// or https://")
    # The gateway has judged this URL and no other. http.client, unlike urllib, follows no redirect.
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    with closing(connect(parts.hostname, parts.port, timeout=TIMEOUT_SECONDS)) as connection:
        connection.request(method, target, body.encode(), {"Authorization": authorization} if authorization else {})
        response = connection.getresponse()
        return f"Status {response.status}\n{response.read().decode(errors='replace')}"


def _inside_workspace(path: str) -> Path:
    file = Path(path).resolve()
    if not file.is_relative_to(Path.cwd().resolve()):
        raise ValueError("the path leaves the working folder")
    return file
