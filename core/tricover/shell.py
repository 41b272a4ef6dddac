"""What differs between the systems' shells: quoting, and the encoding of output."""

import io
import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    """As it is typed on this system. On Windows, both cmd and PowerShell read double quotes, and no name holds one."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w./\\:-]+", word) else f'"{word}"' for word in words)


def prepare_output() -> None:
    """Output to a file or a pipe is UTF-8 on every system. A terminal keeps its own encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
