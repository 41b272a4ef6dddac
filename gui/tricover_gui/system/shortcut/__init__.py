"""Puts TriCover in this user's menu and on their desktop, and makes `.tricover` files open with it.

pyshortcuts handles neither file types nor paths with spaces, so a module for each system writes its few files.
"""

import subprocess
import sys
from pathlib import Path

from tricover.errors import InputError
from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover_gui.system.shortcut import linux, macos, windows


def add_shortcut() -> list[Path]:
    """Add the shortcuts, or bring them up to date, and return their paths."""
    system_modules = {"win32": windows, "darwin": macos}
    system_module = system_modules.get(sys.platform, linux)
    try:
        shortcuts: list[Path] = system_module.add_shortcuts(window_command())
    except (OSError, subprocess.SubprocessError) as error:
        reason = getattr(error, "stderr", None) or error
        raise InputError(tr("The shortcut could not be added: {reason}", reason=reason)) from None
    return shortcuts


def window_command() -> list[str]:
    """Return the command that opens this copy of TriCover with no console. A file to open may be appended."""
    program = Path(sys.executable)  # not resolved: that would lead out of a virtual environment
    if getattr(sys, "frozen", False):  # the self-contained application
        return [str(program.with_stem("TriCover"))]
    if sys.platform == "win32":
        program = program.with_name("pythonw.exe")
    main_script = RESOURCES.parent.absolute() / "main.py"
    if main_script.exists():  # only a copy of the repository has it
        return [str(program), str(main_script)]
    return [str(program), "-m", "tricover_gui.launch"]
