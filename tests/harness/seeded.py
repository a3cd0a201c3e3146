"""Keys and ids that are the same in every run, so that a test meets the same stand-ins and a failure can be repeated.

`UNDERSTUDY_TEST_SEED` gives other ones.
"""

import base64
import hashlib
import itertools
import os
from collections import defaultdict
from collections.abc import Iterator

_SEED = os.environ.get("UNDERSTUDY_TEST_SEED", "")
_counters: defaultdict[str, Iterator[int]] = defaultdict(itertools.count)


def new_id(prefix: str) -> str:
    return prefix + _draw(prefix)[:8].hex()


def new_key() -> str:
    return base64.b64encode(_draw("key")).decode()


def _draw(purpose: str) -> bytes:
    """Each test has a series of its own for each purpose, so neither other tests nor other threads shift it."""
    series = f"{_SEED}/{os.environ.get('PYTEST_CURRENT_TEST', '')}/{purpose}"
    return hashlib.sha256(f"{series}/{next(_counters[series])}".encode()).digest()
