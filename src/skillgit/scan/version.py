"""A name for this scanner's behaviour, to key caches with."""

import functools
import os
import zlib

HERE = os.path.dirname(__file__)
RULES = os.path.join(HERE, "rules")


@functools.cache
def rules_version() -> str:
    """Changes whenever the built-in rules or the scanner's code do."""
    checksum = size = 0
    for folder in (HERE, RULES):
        for name in sorted(os.listdir(folder)):
            if name.endswith((".py", ".yaml")):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    content = file.read()
                checksum = zlib.crc32(content, checksum)
                size += len(content)
    return f"{checksum:08x}{size:x}"
