"""Gathers the licence notices of whatever the self-contained application bundles."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from environment import ROOT

# Qt's wheels have no licence file, but their bill of materials names each part's holder and licence.
NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|\.spdx$", re.IGNORECASE)

Notice = tuple[str, bytes]  # the path within the folder of licences, and the content


def gather(bundled: list[Path], folder: Path) -> list[Path]:
    """Write the notices for these source files into the folder. Returns the files written."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "resources" / "licences", folder)
    shutil.copy(ROOT / "resources" / "NOTICES.md", folder)
    for name, content in [*_of_distributions(bundled), *_of_python(), *_of_system_libraries(bundled)]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return [file for file in folder.rglob("*") if file.is_file()]


def _of_distributions(bundled: list[Path]) -> Iterator[Notice]:
    used = set(bundled)
    for distribution in distributions():
        files = distribution.files or []
        if distribution.name == "tricover" or used.isdisjoint(Path(file.locate()) for file in files):
            continue
        name = f"{distribution.name}-{distribution.version}"
        yield f"{name}/ABOUT.txt", _about(distribution).encode()
        for file in files:
            inner = "/".join(file.parts[1:])
            if file.parts[0].endswith(".dist-info") and NOTICE.search(inner):
                yield f"{name}/{inner.removeprefix('licenses/')}", file.read_binary()


def _about(distribution: Distribution) -> str:
    fields = ("Name", "Version", "Author", "Home-page", "Project-URL", "License-Expression", "License")
    return "".join(f"{field}: {value}\n" for field in fields for value in distribution.metadata.get_all(field, []))


def _of_python() -> Iterator[Notice]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).exists():
            yield "Python/LICENSE.txt", file.read_bytes()


def _of_system_libraries(bundled: list[Path]) -> Iterator[Notice]:
    """On Linux, PyInstaller also takes libraries from the system. Its package manager knows their notices."""
    libraries = {file.resolve() for file in bundled if ".so" in file.suffixes and not file.is_relative_to(sys.prefix)}
    if not libraries:
        return
    if shutil.which("dpkg-query"):
        owners = _lines("dpkg-query", "--search", *(f"*/{library.name}" for library in libraries))
        files = [Path("/usr/share/doc", owner.split(":")[0], "copyright") for owner in owners]
        files += Path("/usr/share/common-licenses").iterdir()  # the notices refer to these
    elif shutil.which("rpm"):
        files = [Path(line) for line in _lines("rpm", "--query", "--licensefiles", "--file", *map(str, libraries))]
    else:
        files = []
        print("Add the notices of these libraries by hand:", *sorted(libraries), sep="\n  ", file=sys.stderr)
    for file in filter(Path.is_file, files):
        yield f"system/{file.parent.name}/{file.name}", file.read_bytes()


def _lines(*command: str) -> list[str]:
    return os.fsdecode(subprocess.run(command, capture_output=True).stdout).splitlines()
