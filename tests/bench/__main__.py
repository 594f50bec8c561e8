"""Runs the named benchmarks, or all, each in its own process. They print Markdown tables."""

import subprocess
import sys

for name in sys.argv[1:] or ("commands", "peers", "scanner", "sync", "agents", "learning", "page"):
    subprocess.run([sys.executable, "-m", f"tests.bench.{name}"], check=True)
