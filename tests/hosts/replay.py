"""Puts a recording of a real host (see record.py) into a test's HOME."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from skillgit.hosts.openclaw.session import zstd


def restore(host, home):
    """Writes the host's transcripts, and returns its hook calls by scene."""
    text = Path(__file__).with_name("recorded").joinpath(f"{host}.json").read_text()
    recording = json.loads(text.replace("$HOME", str(home)))
    for name, records in recording["files"].items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("".join(f"{json.dumps(one, separators=(',', ':'))}\n" for one in records))
    for name, tables in recording["databases"].items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(home / name)) as database, database:
            for table, rows in tables.items():
                database.execute(f"CREATE TABLE {table}")
                for row in rows:
                    cells = [zstd.compress(c["zstd"].encode()) if isinstance(c, dict) else c for c in row]
                    database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", cells)
    return recording["hooks"]
