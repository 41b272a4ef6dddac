"""An application bundle that starts TriCover, and a link to it on the desktop."""

import platform
import plistlib
import shlex
import sys
from pathlib import Path
from typing import Any

from tricover.errors import InputError
from tricover.shipped import RESOURCES
from tricover.text import tr
from tricover.version import __version__
from tricover_gui.system.shortcut.unix import run_if_installed, write_file

BUNDLE_ID = "app.tricover"
# This utility tells Launch Services which files a bundle opens.
LSREGISTER = "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister"


def add_shortcuts(command: list[str]) -> list[Path]:
    """Register a bundle and link to it from the desktop. Return their paths."""
    if getattr(sys, "frozen", False):
        # The self-contained application is a bundle already, with its program in Contents/MacOS.
        bundle = Path(command[0]).parents[2]
    else:
        bundle = Path.home() / "Applications/TriCover.app"
        _write_bundle(bundle, command)
    run_if_installed(LSREGISTER, "-f", bundle)

    desktop_link = Path.home() / "Desktop/TriCover.app"
    if desktop_link.is_symlink():
        desktop_link.unlink()
    if desktop_link.exists() or not desktop_link.parent.is_dir():
        return [bundle]
    desktop_link.symlink_to(bundle)
    return [bundle, desktop_link]


def bundle_info() -> dict[str, Any]:
    """Return the Info.plist of the shortcut's bundle, which is also that of the self-contained application."""
    project_type = f"{BUNDLE_ID}.project"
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
            {"CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": [project_type]}
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": project_type,
                "UTTypeDescription": tr("TriCover project"),
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["tricover"]},
            }
        ],
    }


def _write_bundle(bundle: Path, command: list[str]) -> None:
    """Write a bundle whose program is a shell script that runs the command."""
    contents = bundle / "Contents"
    if (contents / "Frameworks").exists():  # only the self-contained application has that folder
        raise InputError(tr("“{path}” is another copy of TriCover. Remove it first.", path=bundle))
    script = f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'
    write_file(contents / "MacOS/TriCover", script.encode(), executable=True)
    write_file(contents / "Resources/icon.icns", (RESOURCES / "icon.icns").read_bytes())
    write_file(contents / "Info.plist", plistlib.dumps(bundle_info()))
