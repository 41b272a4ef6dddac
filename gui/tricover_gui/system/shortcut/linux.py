"""A desktop entry and a MIME type, as the freedesktop.org specifications describe them."""

import os
from pathlib import Path
from xml.sax.saxutils import escape

from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover_gui.system.shortcut.unix import run_if_installed, write_file

MIME_TYPE = "application/x-tricover"
# How a character is written inside a quoted argument of the key Exec.
_ARGUMENT_ESCAPES = str.maketrans({"%": "%%", '"': '\\"', "`": "\\`", "$": "\\$", "\\": "\\\\"})


def add_shortcuts(command: list[str]) -> list[Path]:
    """Add an entry to the menu and, if there is one, to the desktop. Return their paths."""
    data_folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    icon_path = data_folder / "icons/hicolor/scalable/apps/tricover.svg"
    write_file(icon_path, (RESOURCES / "icon.svg").read_bytes())
    write_file(data_folder / "mime/packages/tricover.xml", _mime_description())

    entry = _desktop_entry(command, icon_path)
    menu_shortcut = data_folder / "applications/tricover.desktop"
    write_file(menu_shortcut, entry, executable=True)
    shortcuts = [menu_shortcut]

    desktop_folder = Path(run_if_installed("xdg-user-dir", "DESKTOP") or Path.home() / "Desktop")
    if desktop_folder.is_dir() and desktop_folder != Path.home():  # the home folder stands for "no desktop"
        desktop_shortcut = desktop_folder / "tricover.desktop"
        write_file(desktop_shortcut, entry, executable=True)
        run_if_installed("gio", "set", desktop_shortcut, "metadata::trusted", "true")  # or GNOME will not start it
        shortcuts.append(desktop_shortcut)

    run_if_installed("update-mime-database", data_folder / "mime")
    run_if_installed("update-desktop-database", data_folder / "applications")
    return shortcuts


def _desktop_entry(command: list[str], icon_path: Path) -> bytes:
    quoted_arguments = [f'"{argument.translate(_ARGUMENT_ESCAPES)}"' for argument in command]
    fields = {
        "Type": "Application",
        "Name": "TriCover",
        "Comment": tr("Make decisions whose mistakes have unequal costs"),
        "Exec": " ".join([*quoted_arguments, "%f"]),  # %f stands for the file to open
        "Icon": str(icon_path),
        "Terminal": "false",
        "Categories": "Science;DataVisualization;",
        "MimeType": f"{MIME_TYPE};",
        "StartupWMClass": "TriCover",
    }
    lines = ["[Desktop Entry]\n"]
    for key, value in fields.items():
        escaped_value = value.replace("\\", "\\\\").replace("\n", "\\n")
        lines.append(f"{key}={escaped_value}\n")
    return "".join(lines).encode()


def _mime_description() -> bytes:
    """Return the shared-mime-info file that tells a project by its suffix."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>{escape(tr("TriCover project"))}</comment>
    <icon name="tricover"/>
    <glob pattern="*.tricover"/>
  </mime-type>
</mime-info>
""".encode()
