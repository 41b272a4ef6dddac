"""What TriCover needs from a Linux system: Qt's libraries, fonts, and Python's venv module."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from typing import NamedTuple


class Package(NamedTuple):
    """One package's name under each package manager."""

    apt: str
    pacman: str
    dnf: str
    zypper: str


# Each library's file, with its package on Debian and on Arch. dnf and zypper find a package by the file.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
}
FONT_TOOLS = Package("fontconfig", "fontconfig", "fontconfig", "fontconfig")
FONTS = {
    "en": Package("fonts-dejavu-core", "ttf-dejavu", "dejavu-sans-fonts", "dejavu-fonts"),
    "zh-cn": Package("fonts-wqy-microhei", "wqy-microhei", "google-noto-sans-cjk-fonts", "wqy-microhei-fonts"),
}
VENV_MODULE = Package("python{}.{}-venv".format(*sys.version_info), "python", "python3", "python3")

INSTALL_COMMANDS = {
    "apt": ["apt-get update", "apt-get install -y --no-install-recommends"],
    "dnf": ["dnf install -y"],
    "zypper": ["zypper --non-interactive install"],
    "pacman": ["pacman -S --needed --noconfirm"],
}


def provide(install: bool) -> bool:
    """Install what is missing where that is allowed, else name the command. True if Qt has its libraries."""
    if not sys.platform.startswith("linux"):
        return True
    manager = next((name for name, steps in INSTALL_COMMANDS.items() if shutil.which(steps[0].split()[0])), None)
    packages = missing_packages()
    if packages and install and manager and (prefix := _root_prefix()) is not None:
        quiet = ["env", "DEBIAN_FRONTEND=noninteractive"]
        for command in install_commands(manager, packages):
            subprocess.run([*prefix, *quiet, *command], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        packages = missing_packages()
    if packages:
        print(advice(manager, packages), file=sys.stderr, flush=True)
    return not _missing_libraries()


def missing_packages() -> list[Package]:
    venv = [] if importlib.util.find_spec("ensurepip") else [VENV_MODULE]
    return _missing_libraries() + _missing_fonts() + venv


def install_commands(manager: str, packages: list[Package]) -> list[list[str]]:
    commands = [step.split() for step in INSTALL_COMMANDS[manager]]
    commands[-1] += sorted({getattr(package, manager) for package in packages})
    return commands


def advice(manager: str | None, packages: list[Package]) -> str:
    lack = "TriCover needs system packages that are missing."
    if manager is None:
        return f"{lack} Install your system's equivalents of Debian's {' '.join(package.apt for package in packages)}"
    line = " && ".join(f"sudo {shlex.join(command)}" for command in install_commands(manager, packages))
    return f"{lack} Install them with:\n    {line}"


def _missing_libraries() -> list[Package]:
    missing = []
    for file, (apt, pacman) in LIBRARIES.items():
        try:
            ctypes.CDLL(file)
        except OSError:
            missing.append(Package(apt, pacman, dnf=f"{file}()(64bit)", zypper=f"{file}()(64bit)"))
    return missing


def _missing_fonts() -> list[Package]:
    if not shutil.which("fc-list"):
        return [FONT_TOOLS, *FONTS.values()]
    return [font for language, font in FONTS.items() if not _succeeds(["fc-list", "--quiet", f":lang={language}"])]


def _root_prefix() -> list[str] | None:
    """What runs a command as root without a password; None if nothing does."""
    if os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if shutil.which("sudo") and _succeeds(["sudo", "-n", "true"]) else None


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


if __name__ == "__main__":
    sys.exit(not provide(install=True))
