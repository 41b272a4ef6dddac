"""Shortcuts in the Start menu and on the desktop, and the registry keys for `.tricover` files."""

import ctypes
import sys
from pathlib import Path

from tricover.shipped import RESOURCES
from tricover.text import tr

# These have the names that they have in the Windows SDK.
CSIDL_PROGRAMS = 0x02  # the Start menu
CSIDL_DESKTOPDIRECTORY = 0x10
SHCNE_ASSOCCHANGED = 0x08000000
MAX_PATH = 260

if sys.platform == "win32":
    import winreg

    from tricover_gui.system.shortcut.windows_link import write_link

    def add_shortcuts(command: list[str]) -> list[Path]:
        """Add the shortcuts and the file type. Return the paths of the shortcuts."""
        icon = str(RESOURCES / "icon.ico")
        program, *arguments = command
        shortcuts = []
        for folder_id in (CSIDL_PROGRAMS, CSIDL_DESKTOPDIRECTORY):
            folder = _shell_folder(folder_id)
            if folder is None:
                continue
            shortcut = folder / "TriCover.lnk"
            write_link(shortcut, program, _command_line(arguments), icon)
            shortcuts.append(shortcut)
        _register_file_type(command, icon)
        return shortcuts

    def _shell_folder(folder_id: int) -> Path | None:
        """Return one of the user's standard folders, or None if they have no such folder."""
        path_buffer = ctypes.create_unicode_buffer(MAX_PATH)
        error_code = ctypes.windll.shell32.SHGetFolderPathW(None, folder_id, None, 0, path_buffer)
        if error_code:
            return None
        return Path(path_buffer.value)

    def _register_file_type(command: list[str], icon: str) -> None:
        registry_values = {
            ".tricover": "TriCover.Project",
            "TriCover.Project": tr("TriCover project"),
            r"TriCover.Project\DefaultIcon": icon,
            r"TriCover.Project\shell\open\command": _command_line([*command, "%1"]),  # %1 stands for the file
        }
        for key, value in registry_values.items():
            winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}", winreg.REG_SZ, value)
        ctypes.windll.shell32.SHChangeNotify(SHCNE_ASSOCCHANGED, 0, None, None)  # so that Explorer notices at once

    def _command_line(arguments: list[str]) -> str:
        return " ".join(f'"{argument}"' for argument in arguments)
