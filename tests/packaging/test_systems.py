"""What set-up and the packages do for each system."""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from PySide6.QtCore import QFileInfo

SCRIPTS = Path(__file__).parents[2] / "scripts"
only_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def environment_in(scripts):
    spec = importlib.util.spec_from_file_location("environment", scripts / "environment.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.mark.parametrize(
    ("system", "machine", "version", "need"),
    [
        ("Darwin", "x86_64", "15.1", "Apple silicon"),
        ("Darwin", "arm64", "13.6.1", "macOS 14"),
        ("Darwin", "arm64", "14.0", ""),
        ("Linux", "x86_64", "2.31", "glibc 2.34"),
        ("Linux", "x86_64", "2.34", ""),
        ("Windows", "AMD64", "10", ""),
    ],
)
def test_an_unsupported_system_is_named_before_anything_is_fetched(monkeypatch, system, machine, version, need):
    answers = {"system": system, "machine": machine, "mac_ver": (version,), "libc_ver": ("glibc", version)}
    for name, answer in answers.items():
        monkeypatch.setattr(platform, name, lambda answer=answer: answer)
    unmet = environment_in(SCRIPTS).unmet_need()
    assert need in unmet and bool(need) == bool(unmet)


def test_python_finds_tricover_in_a_folder_with_a_chinese_name(tmp_path):
    root = tmp_path / "Mes données 数据"
    (root / "scripts").mkdir(parents=True)
    (root / "core").mkdir()
    (root / "core/tricover.py").write_text("print('found')")
    shutil.copy(SCRIPTS / "environment.py", root / "scripts")
    environment = environment_in(root / "scripts")
    venv.create(environment.VENV, symlinks=os.name != "nt")
    (next(environment.VENV.rglob("site-packages")) / "_tricover.pth").write_text(str(root / "core"), "utf-8")
    environment.make_paths_relative()
    assert subprocess.check_output([environment.PYTHON, "-I", "-c", "import tricover"]).strip() == b"found"


@only_windows
def test_a_shortcut_takes_any_letters(tmp_path):
    from tricover_gui.system.shortcut.windows_link import write_link

    (folder := tmp_path / "Mes données 数据").mkdir()
    (program := tmp_path / "pythonw.exe").touch()  # wine, unlike Windows, stores this one path in the ANSI code page
    write_link(link := folder / "TriCover.lnk", str(program), '"数据\\main.py"', str(program))
    assert Path(QFileInfo(str(link)).symLinkTarget()) == program
    assert '"数据\\main.py"'.encode("utf-16-le") in link.read_bytes()
