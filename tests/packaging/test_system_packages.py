"""Missing system packages are installed with the right to do so, and named without it."""

import os
import sys
from pathlib import Path
from types import ModuleType

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.fixture
def system(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> ModuleType:
    """A system with no fonts, one absent library, and an apt-get that only keeps a log."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    import system_packages

    (tmp_path / "env").symlink_to("/usr/bin/env")
    (tmp_path / "apt-get").write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/log"\n')
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(system_packages, "LIBRARIES", {"libabsent.so.1": ("libabsent1", "absent")})
    return system_packages


INSTALL = "install -y --no-install-recommends fontconfig fonts-dejavu-core fonts-wqy-microhei libabsent1"


def test_root_installs(system: ModuleType, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    system.provide(install=True)
    assert (tmp_path / "log").read_text("utf-8").splitlines() == ["update", INSTALL]


def test_others_are_told_the_command(
    system: ModuleType, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capfd: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert not system.provide(install=True)
    output, errors = capfd.readouterr()
    assert f"sudo apt-get update && sudo apt-get {INSTALL}\n" in errors
    assert not output
    assert not (tmp_path / "log").exists()
