#!/bin/sh
# Installs Debian's Chromium, for the slow tests of the page. Does nothing when it is already there.
set -eu

command -v chromium >/dev/null && exit
echo "installing chromium"
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-inter
