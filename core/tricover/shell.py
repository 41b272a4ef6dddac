"""What differs between the systems' shells: quoting, and the encoding of output."""

import io
import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    """Return the command as it is typed on this system."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(_quoted_for_windows(word) for word in words)


def _quoted_for_windows(word: str) -> str:
    """Both cmd and PowerShell read double quotes, and no file's name can hold one."""
    if re.fullmatch(r"[\w./\\:-]+", word):
        return word
    return f'"{word}"'


def prepare_output() -> None:
    """Make output to a file or a pipe UTF-8 on every system. A terminal keeps its own encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
