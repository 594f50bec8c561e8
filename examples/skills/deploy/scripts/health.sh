#!/bin/sh
# Prints "ready" once the staging service answers.
curl --fail --silent "http://localhost:${PORT:-8080}/health" >/dev/null && echo ready
