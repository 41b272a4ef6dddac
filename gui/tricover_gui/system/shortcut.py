"""Puts TriCover in this user's menu and on their desktop, and makes `.tricover` files open with it.

pyshortcuts does neither file types nor paths with spaces, so each system's few files are written here.
"""

import os
import platform
import plistlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from tricover import __version__
from tricover.errors import InputError
from tricover.shipped import RESOURCES
from tricover.text import tr

MIME_TYPE = "application/x-tricover"
BUNDLE_ID = "app.tricover"
LSREGISTER = "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister"


def add_shortcut() -> list[Path]:
    """Returns the shortcuts that were made. Doing it again brings them up to date."""
    add = {"win32": _add_on_windows, "darwin": _add_on_macos}.get(sys.platform, _add_on_linux)
    try:
        return add(window_command())
    except (OSError, subprocess.SubprocessError) as error:
        reason = getattr(error, "stderr", None) or error
        raise InputError(tr("The shortcut could not be added: {reason}", reason=reason)) from None


def window_command() -> list[str]:
    """What opens this copy of TriCover with no console. A file to open may follow."""
    program = Path(sys.executable)  # not resolved: that would lead out of a virtual environment
    if getattr(sys, "frozen", False):
        return [str(program.with_stem("TriCover"))]
    if sys.platform == "win32":
        program = program.with_name("pythonw.exe")
    script = RESOURCES.parent.absolute() / "main.py"  # only a checkout has it
    return [str(program), str(script)] if script.exists() else [str(program), "-m", "tricover_gui.launch"]


def bundle_info() -> dict[str, Any]:
    """The Info.plist of a macOS bundle, for the shortcut and the self-contained application alike."""
    project = f"{BUNDLE_ID}.project"
    return {
        "CFBundleName": "TriCover",
        "CFBundleExecutable": "TriCover",
        "CFBundleIdentifier": BUNDLE_ID,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "LSArchitecturePriority": [platform.machine()],  # else a bundle that runs a script starts under Rosetta
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {"CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": [project]}
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": project,
                "UTTypeDescription": tr("TriCover project"),
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["tricover"]},
            }
        ],
    }


def _add_on_linux(command: list[str]) -> list[Path]:
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    icon = _write(data / "icons/hicolor/scalable/apps/tricover.svg", (RESOURCES / "icon.svg").read_bytes())
    _write(data / "mime/packages/tricover.xml", _mime_description())
    entry = _desktop_entry(command, icon)
    made = [_write(data / "applications/tricover.desktop", entry, executable=True)]
    desktop = Path(_if_available("xdg-user-dir", "DESKTOP") or Path.home() / "Desktop")
    if desktop.is_dir() and desktop != Path.home():
        made.append(_write(desktop / "tricover.desktop", entry, executable=True))
        _if_available("gio", "set", made[-1], "metadata::trusted", "true")  # else GNOME refuses to start it
    _if_available("update-mime-database", data / "mime")
    _if_available("update-desktop-database", data / "applications")
    return made


def _desktop_entry(command: list[str], icon: Path) -> bytes:
    quoting = str.maketrans({"%": "%%"} | {sign: f"\\{sign}" for sign in '"`$\\'})
    fields = {
        "Type": "Application",
        "Name": "TriCover",
        "Comment": tr("Make decisions whose mistakes have unequal costs"),
        "Exec": " ".join(f'"{word.translate(quoting)}"' for word in command) + " %f",
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Science;DataVisualization;",
        "MimeType": f"{MIME_TYPE};",
        "StartupWMClass": "TriCover",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in fields.items()]
    return "\n".join(["[Desktop Entry]", *lines, ""]).encode()


def _mime_description() -> bytes:
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>{escape(tr("TriCover project"))}</comment>
    <icon name="tricover"/>
    <glob pattern="*.tricover"/>
  </mime-type>
</mime-info>
""".encode()


def _add_on_macos(command: list[str]) -> list[Path]:
    if getattr(sys, "frozen", False):
        bundle = Path(command[0]).parents[2]
    else:
        bundle = Path.home() / "Applications/TriCover.app"
        contents = bundle / "Contents"
        if (contents / "Frameworks").exists():
            raise InputError(tr("“{path}” is another copy of TriCover. Remove it first.", path=bundle))
        _write(contents / "MacOS/TriCover", f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'.encode(), executable=True)
        _write(contents / "Resources/icon.icns", (RESOURCES / "icon.icns").read_bytes())
        _write(contents / "Info.plist", plistlib.dumps(bundle_info()))
    _if_available(LSREGISTER, "-f", bundle)
    link = Path.home() / "Desktop/TriCover.app"
    if link.is_symlink():
        link.unlink()
    if link.exists() or not link.parent.is_dir():
        return [bundle]
    link.symlink_to(bundle)
    return [bundle, link]


def _add_on_windows(command: list[str]) -> list[Path]:
    made: list[Path] = []
    if sys.platform == "win32":  # tells the type checker which modules exist
        import ctypes
        import winreg

        from tricover_gui.system.windows_link import write_link

        shell = ctypes.windll.shell32
        icon = str(RESOURCES / "icon.ico")
        quoted = [f'"{word}"' for word in command]
        for folder_code in (0x02, 0x10):  # the Start menu's Programs, and the desktop
            folder = ctypes.create_unicode_buffer(260)
            if shell.SHGetFolderPathW(None, folder_code, None, 0, folder):
                continue  # this user has no such folder
            made.append(Path(folder.value, "TriCover.lnk"))
            write_link(made[-1], command[0], " ".join(quoted[1:]), icon)
        for key, value in {
            ".tricover": "TriCover.Project",
            "TriCover.Project": tr("TriCover project"),
            r"TriCover.Project\DefaultIcon": icon,
            r"TriCover.Project\shell\open\command": " ".join([*quoted, '"%1"']),
        }.items():
            winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}", winreg.REG_SZ, value)
        shell.SHChangeNotify(0x08000000, 0, None, None)  # SHCNE_ASSOCCHANGED
    return made


def _write(path: Path, content: bytes, executable: bool = False) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    if executable:
        path.chmod(0o755)
    return path


def _if_available(program: str, *arguments: str | Path) -> str:
    """The output of a desktop's helper program. Not every system has each, and the shortcut works without."""
    if not shutil.which(program):
        return ""
    done = subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    return os.fsdecode(done.stdout).strip()
