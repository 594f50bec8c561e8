#!/bin/sh
# Installs pinned copies of the five agent hosts under .tools/, for `make test-hosts`.
# Needs npm, Python 3.11 or newer, and micromamba (Node 24 for OpenClaw, ripgrep for opencode).
# Each part is skipped when its pins are already installed.
set -eu

tools="$(cd "$(dirname "$0")/../.." && pwd)/.tools"
python="${PYTHON:-python3}"
mkdir -p "$tools"

once() {  # once NAME PINS COMMAND...: run COMMAND in an empty folder, unless it already holds PINS
    folder="$tools/$1" pins="$2"
    shift 2
    [ "$(cat "$folder/.pins" 2>/dev/null)" = "$pins" ] && return
    echo "installing $pins"
    rm -rf "$folder"
    mkdir -p "$folder"
    # shellcheck disable=SC2086  # the pins are separate words
    (cd "$folder" && "$@" $pins)
    echo "$pins" >"$folder/.pins"
}

from_npm() {
    npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error "$@"
}

from_pypi() {
    "$python" -m venv . && bin/pip install --quiet --disable-pip-version-check "$@"
}

from_conda() {
    micromamba create --yes --quiet --prefix "$PWD/env" --channel conda-forge "$@"
}

once coding "@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 opencode-ai@1.19.5" from_npm
once node "nodejs>=24.16,<25 ripgrep" from_conda
PATH="$tools/node/env/bin:$PATH" once openclaw "openclaw@2026.9.6" from_npm
once hermes "hermes-agent[mcp]==0.19.0" from_pypi
