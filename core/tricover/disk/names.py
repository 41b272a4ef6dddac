"""The names of the hidden files that exist beside a file while it is being written."""

import os
import re
from pathlib import Path
from secrets import token_hex

# Most file systems allow 255 bytes in a name, and a hidden name adds about 25 to that of its file.
MAX_NAME_BYTES = 200

DRAFT = "part"  # the new content
BACKUP = "old"  # the earlier content, while several files are replaced together
HIDDEN_NAME = re.compile(r"\.(?P<file>.+)\.tricover-(?:lock|[0-9a-f]{8}\.(?:part|old))")


def lock_path(destination: Path) -> Path:
    return destination.with_name(f".{shortened_name(destination)}.tricover-lock")


def new_hidden_path(destination: Path, suffix: str) -> Path:
    """Return an unused name for a DRAFT or a BACKUP of the destination."""
    return destination.with_name(f".{shortened_name(destination)}.tricover-{token_hex(4)}.{suffix}")


def shortened_name(destination: Path) -> str:
    name = destination.name
    while len(os.fsencode(name)) > MAX_NAME_BYTES:
        name = name[:-1]
    return name
