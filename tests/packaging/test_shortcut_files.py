"""The shortcuts really start the program, from a folder with an awkward name."""

import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tricover.errors import InputError
from tricover_gui.system import shortcut

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere this would change the user's system")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A user with a desktop, and a Python that only prints its arguments."""
    folder = tmp_path / "my home"
    (folder / "Desktop").mkdir(parents=True)
    python = folder / """a "b" $c's \\ 数据""" / "python"
    python.parent.mkdir()
    python.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setenv("HOME", str(folder))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.delenv(name, raising=False)
    return folder


MAIN = str(Path(__file__).parents[2] / "main.py")


def needs(*programs: str) -> pytest.MarkDecorator:
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


def test_linux_gets_a_menu_entry_and_a_desktop_icon(home: Path) -> None:
    menu, desktop = shortcut.add_shortcut()
    assert (menu.parent, desktop.parent) == (home / ".local/share/applications", home / "Desktop")
    fields = dict(line.split("=", 1) for line in desktop.read_text("utf-8").splitlines()[1:])
    assert Path(fields["Icon"]).is_file()
    assert fields["Terminal"] == "false"


@needs("desktop-file-validate")
def test_the_entry_is_valid() -> None:
    assert subprocess.check_output(["desktop-file-validate", shortcut.add_shortcut()[0]]) == b""


@needs("gio", "update-mime-database", "update-desktop-database")
def test_opening_a_project_starts_the_program_with_it(home: Path) -> None:
    shortcut.add_shortcut()
    project = home / "my study.tricover"
    project.write_bytes(b"PK\x03\x04")
    assert subprocess.check_output(["gio", "open", project], text=True).splitlines() == [MAIN, str(project)]


def test_macos_gets_a_bundle_that_claims_projects(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        shortcut.add_shortcut()
        bundle, link = shortcut.add_shortcut()
    info = plistlib.loads((link / "Contents/Info.plist").read_bytes())
    assert info["UTExportedTypeDeclarations"][0]["UTTypeTagSpecification"] == {
        "public.filename-extension": ["tricover"]
    }
    assert info["LSArchitecturePriority"] == [platform.machine()]
    assert (bundle / "Contents/Resources" / info["CFBundleIconFile"]).is_file()
    program = bundle / "Contents/MacOS" / info["CFBundleExecutable"]
    assert subprocess.check_output([program, "a b"], text=True).splitlines() == [MAIN, "a b"]


def test_the_frozen_application_starts_itself(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/my apps/TriCover-console.exe")
    assert shortcut.window_command() == ["/my apps/TriCover.exe"]


def test_a_failure_names_the_place(home: Path) -> None:
    (home / ".local").write_text("a file in the way")
    with pytest.raises(InputError, match=r"could not be added.*\.local"):
        shortcut.add_shortcut()


def test_double_click_without_python_says_so(home: Path) -> None:
    (home / "dirname").symlink_to(str(shutil.which("dirname")))
    script = Path(MAIN).parent / "scripts/TriCover.sh"
    done = subprocess.run([script], env={"PATH": str(home)}, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or newer" in done.stderr
