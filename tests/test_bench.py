"""The bench against the module in Envoy: no line may drop below its recorded floor."""

import base64
import json
import os
import subprocess

import pytest

from harness import tools

pytestmark = pytest.mark.once

RESULTS = tools.ROOT / "cli/bench/results"


def bench(*args):
    # The key of cli/bench/refresh.sh, so that the stand-ins are those that the floors were measured with.
    key = base64.b64encode(bytes(32)).decode()
    paths = {"UNDERSTUDY_WASM": str(tools.module()), "ENVOY_BIN": str(tools.envoy())}
    env = {**os.environ, **paths, "UNDERSTUDY_KEY": key}
    done = subprocess.run([tools.command(), "bench", *args], env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_no_line_drops_below_its_floor(tmp_path):
    """If a drop is meant, record it with cli/bench/refresh.sh."""
    bench("--floor", RESULTS / "understudy.json", "--out", tmp_path)
    assert json.loads((tmp_path / "manifest.json").read_text())["failed_requests"] == 0


def test_the_manual_shows_the_recorded_runs():
    runs = [RESULTS / f"{name}.json" for name in ("understudy", "litellm", "regex", "passthrough")]
    assert bench("table", *runs) in (tools.ROOT / "docs/bench.md").read_text()


def test_the_corpus_reproduces_and_holds_names_that_the_filter_does_not_know():
    tiers = json.loads(bench("corpus", "--check"))["name_words"]
    assert 0 < tiers["rare"]["known"] < tiers["rare"]["distinct"]


def test_compare_tells_a_difference_from_an_equivalence(tmp_path):
    cases = tmp_path / "cases.jsonl"
    bench("corpus", "--out", cases)
    cases.write_text("\n".join(cases.read_text().splitlines()[::10]))
    for gateway in ("passthrough", "regex"):
        bench("--gateway", gateway, "--cases", cases, "--out", tmp_path / gateway)

    def verdict_on_leaks(first, second):
        rows = bench("compare", tmp_path / first, tmp_path / second).splitlines()
        return next(row for row in rows if row.startswith("| leak")).split("|")[-2].strip()

    assert verdict_on_leaks("passthrough", "regex") == "naive regex is better"
    assert verdict_on_leaks("regex", "passthrough") == "naive regex is better"
    assert verdict_on_leaks("regex", "regex") == "equivalent"
