#!/bin/sh
# Installs a real forge, GitHub's client and its workflow linter under .tools/, for the slow sync tests.
# Needs micromamba. Does nothing when these pins are already installed.
set -eu

folder="$(cd "$(dirname "$0")/../.." && pwd)/.tools/forge"
pins="gitea=1.25 gh=2 actionlint=1"

[ "$(cat "$folder/.pins" 2>/dev/null)" = "$pins" ] && exit
echo "installing $pins"
rm -rf "$folder"
# shellcheck disable=SC2086  # the pins are separate words
micromamba create --yes --quiet --prefix "$folder" --channel conda-forge $pins
echo "$pins" >"$folder/.pins"
