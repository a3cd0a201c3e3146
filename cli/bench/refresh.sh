#!/usr/bin/env bash
# Measures Understudy and the two reference gateways, and rewrites their manifests in results/ and the table in
# docs/bench.md. Understudy's manifest holds the floors that CI checks. Run `make wasm command envoy` first.
set -euo pipefail
cd "$(dirname "$0")/../.."

understudy=${UNDERSTUDY_BIN:-target/debug/understudy}
results=cli/bench/results
page=docs/bench.md
# The key decides the stand-ins, so a fixed one makes a run repeatable. tests/test_bench.py uses the same.
UNDERSTUDY_KEY=$(head -c 32 /dev/zero | base64)
export UNDERSTUDY_KEY

for gateway in understudy passthrough regex; do
    "$understudy" bench --gateway $gateway --out bench-runs/$gateway >/dev/null
    cp bench-runs/$gateway/manifest.json $results/$gateway.json
done

table=$("$understudy" bench table $results/{understudy,litellm,regex,passthrough}.json)
TABLE=$table awk '
    /^<!-- end of table -->/ { inside = 0 }
    !inside
    /^<!-- table/ { inside = 1; print "\n" ENVIRON["TABLE"] "\n" }
' $page >$page.new
mv $page.new $page
echo "$table"
