#!/usr/bin/env bash
# Runs LiteLLM with its Presidio guardrail on loopback until it is interrupted.
# The first run installs both from PyPI, and three spaCy models from conda-forge (needs micromamba), into PEER_HOME.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
home=${PEER_HOME:-$here/../../../target/peers}
port=${PORT:-4000}
presidio_port=${PRESIDIO_PORT:-4001}
# LiteLLM wants a key from its clients, and the bench sends this one.
export LITELLM_MASTER_KEY=${UNDERSTUDY_BENCH_API_KEY:?set it to sk- and 64 random hexadecimal digits}
export UPSTREAM=${UPSTREAM:-http://127.0.0.1:8399/v1}

if [ ! -x "$home/venv/bin/litellm" ]; then
    python3 -m venv "$home/venv"
    "$home/venv/bin/pip" install --quiet -r "$here/requirements.txt"
fi
# Each model has a prefix of its own: they ask for different versions of spaCy, which --no-deps does not waive.
for model in en_core_web_lg=3.8.0 ru_core_news_lg=3.4.0 zh_core_web_md=3.8.0; do
    name=${model%=*}
    [ -d "$home/models/$name/$name" ] ||
        micromamba create --yes --no-deps --prefix "$home/models/$name" --channel conda-forge "spacy-model-$model"
done

export PRESIDIO_ANALYZER_API_BASE=http://127.0.0.1:$presidio_port
export PRESIDIO_ANONYMIZER_API_BASE=$PRESIDIO_ANALYZER_API_BASE
# Left alone, both fetch lists from the internet: model prices, public domain suffixes and the like.
export LITELLM_LOCAL_{MODEL_COST_MAP,ANTHROPIC_BETA_HEADERS,AUTOROUTER_PRESETS,BLOG_POSTS,POLICY_TEMPLATES}=True
export TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS=""

trap 'kill $(jobs -p) 2>/dev/null' EXIT
# The bench sends each text several times. Set PRESIDIO_CACHE=0 to measure speed.
"$home/venv/bin/python" "$here/presidio_service.py" \
    --models "$home/models" --port "$presidio_port" --cache "${PRESIDIO_CACHE:-4096}" &
until curl --silent --output /dev/null "$PRESIDIO_ANALYZER_API_BASE"; do
    kill -0 $!
    sleep 1
done
"$home/venv/bin/litellm" --config "$here/litellm.yaml" --host 127.0.0.1 --port "$port" &
wait -n
