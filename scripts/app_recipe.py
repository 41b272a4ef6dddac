"""What goes into the self-contained application."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

import app_licences
from environment import ROOT, SOURCE_ROOTS
from tricover_gui.system.shortcut.macos import BUNDLE_ID, bundle_info

# Optional imports of the libraries. They would come along whenever the environment happens to hold them.
UNUSED_MODULES = [
    *("dask", "distributed", "fsspec", "hypothesis", "IPython", "matplotlib", "mypy", "openpyxl", "psutil"),
    *("pygments", "pytest", "readline", "rich", "setuptools", "sklearn", "tkinter"),
    *("yaml", "pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtNetwork", "PySide6.QtUiTools"),
    "tricover.estimators",  # for Python programs only, as scikit-learn is
]
# Qt's plug-ins for embedded screens and the like, and the libraries that only they need.
UNUSED_QT = re.compile(
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|plugins/.*q(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc|gtk3|pdf|tvirtualkeyboardplugin)\."
    r"|translations/qt(?!base_zh_CN)"
)


def build(work: Path) -> None:
    _leave_out_unused_qt()
    found = Analysis(
        [str(ROOT / "main.py")],
        pathex=[str(root) for root in SOURCE_ROOTS],
        hiddenimports=[*_own_modules(), *collect_submodules("pyreadstat")],  # its compiled parts import each other
        datas=[(str(file), str("tricover" / file.parent.relative_to(ROOT))) for file in _resources()],
        excludes=UNUSED_MODULES,
        runtime_hooks=[str(ROOT / "scripts" / "app_startup.py")],
        # The kernels' cache goes by a checksum of their source files. As files, pkgutil finds the methods too.
        module_collection_mode={"tricover": "py"},
    )
    sources = [Path(source) for _, source, kind in [*found.pure, *found.binaries, *found.datas] if kind != "SYMLINK"]
    notices = app_licences.gather(sources, work / "licences")
    licences = [(str(file.relative_to(work)), str(file), "DATA") for file in notices]

    archive = PYZ(found.pure)
    icon = {"win32": str(ROOT / "resources/icon.ico"), "darwin": str(ROOT / "resources/icon.icns")}.get(sys.platform)
    # A Windows program either has a console or has none, so the command line gets a program of its own.
    consoles = {"TriCover": False} | ({"TriCover-console": True} if sys.platform == "win32" else {})
    programs = [
        EXE(archive, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True)
        for name, console in consoles.items()
    ]
    folder = COLLECT(*programs, found.binaries, found.datas, licences, name="TriCover")
    if sys.platform == "darwin":
        BUNDLE(folder, name="TriCover.app", icon=icon, bundle_identifier=BUNDLE_ID, info_plist=bundle_info())


def _own_modules() -> list[str]:
    """All of them, since a module that is imported by its name cannot be traced."""
    files = [file.relative_to(root) for root in SOURCE_ROOTS for file in root.rglob("*.py")]
    names = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
    unused_packages = tuple(f"{name}." for name in UNUSED_MODULES)
    return [name for name in names if not f"{name}.".startswith(unused_packages)]


def _resources() -> list[Path]:
    return [file for file in (ROOT / "resources").rglob("*") if file.is_file()]


def _leave_out_unused_qt() -> None:
    """Filter before the analysis, which would else add every system library that those plug-ins link to."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info

    collect = pyside6_library_info.collect_module

    def collect_used(module: str) -> tuple[list[str], list[tuple[str, str]], list[tuple[str, str]]]:
        imports, binaries, data = collect(module)
        return imports, _used(binaries), _used(data)

    pyside6_library_info.collect_module = collect_used


def _used(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(source, folder) for source, folder in files if not UNUSED_QT.search(Path(source).as_posix())]
