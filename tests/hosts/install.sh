#!/bin/sh
# Installs pinned copies of the five agent hosts under .tools/, for `make test-hosts`.
# Needs Node.js 26 with npm, and micromamba (ripgrep for opencode, and a Python old enough for Hermes).
# Each part is skipped when its pins are already installed.
set -eu

tools="$(cd "$(dirname "$0")/../.." && pwd)/.tools"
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

from_conda() {
    micromamba create --yes --quiet --prefix "$PWD/env" --channel conda-forge "$@"
}

from_pypi() {  # from_pypi PYTHON PACKAGE
    from_conda "$1" && env/bin/python -m venv . && bin/pip install --quiet --disable-pip-version-check "$2"
}

once coding "@anthropic-ai/claude-code@2.1.361 @openai/codex@0.182.0 opencode-ai@1.19.6" from_npm
once ripgrep ripgrep from_conda
once openclaw "openclaw@2026.9.6" from_npm
once hermes "python=3.13 hermes-agent[mcp]==0.19.0" from_pypi
