#!/bin/sh
# The fault tests kill skillgit at chosen system calls, and fail others, with strace.
set -eu
command -v strace >/dev/null && exit
apt-get update -qq
apt-get install -y -qq strace
