"""scripts/run and scripts/test, in a toy project whose pip only keeps a log."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the toy environment has a POSIX layout")

PROGRAM = "import os, sys; print(os.getcwd(), sys.argv[1:]); sys.exit(7)"
TOY_PIP = """
import os, sys, time
print("pip's chatter")
print(sys.argv[-1], file=open("log", "a"), flush=True)
roots = [os.path.abspath(name) for name in ("core", "gui")]
open(os.path.dirname(__file__) + "/_tricover.pth", "w", encoding="utf-8").write("\\n".join(roots))
time.sleep(float(os.environ.get("TOY_DELAY", 0)))
if os.environ.get("TOY_FATE") == "killed":
    os.kill(os.getpid(), 9)
sys.exit(os.environ.get("TOY_FATE") == "offline")
"""
TOY_VENV = f"""
import sys
def create(folder, **_):
    print("create", file=open(folder.parent / "log", "a"), flush=True)
    packages = folder / "lib" / "python{{}}.{{}}".format(*sys.version_info) / "site-packages"
    packages.mkdir(parents=True)
    (packages / "pip.py").write_text({TOY_PIP!r})
    (packages / "pytest.py").write_text({PROGRAM!r})
    (folder / "pyvenv.cfg").write_text(f"home = {{sys.base_prefix}}/bin\\ninclude-system-site-packages = false")
    (folder / "bin").mkdir()
    (folder / "bin" / "python").symlink_to(sys.executable)
"""


@pytest.fixture
def project(tmp_path: Path) -> Path:
    root = tmp_path / "a project 数据"
    (root / "scripts").mkdir(parents=True)
    for name in ("run", "test", "environment.py"):
        shutil.copy(SCRIPTS / name, root / "scripts")
    (root / "scripts" / "system_packages.py").write_text("def provide(install): return True")
    (root / "scripts" / "venv.py").write_text(TOY_VENV)
    (root / "gui").mkdir()
    (root / "core/tricover").mkdir(parents=True)
    (root / "core/tricover/warm_up.py").write_text("import sys; print('compiled', file=sys.stderr)")
    (root / "main.py").write_text(PROGRAM)
    (root / "pyproject.toml").write_text("# first")
    return root


def start(project: Path, script: str, *arguments: str, **variables: str) -> subprocess.Popen[str]:
    command = [sys.executable, project / "scripts" / script, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=project.parent, env=os.environ | variables, text=True, **pipes)


def run(project: Path, script: str = "run", *arguments: str, **variables: str) -> tuple[int, str, str]:
    process = start(project, script, *arguments, **variables)
    output, errors = process.communicate()
    return process.returncode, output, errors


def log(project: Path) -> list[str]:
    return (project / "log").read_text("utf-8").split()


def test_the_program_keeps_its_arguments_folder_output_and_exit_code(project: Path) -> None:
    expected = (7, f"{project.parent} ['a b', '--out']\n")
    assert run(project, "run", "a b", "--out")[:2] == expected
    assert run(project, "run", "a b", "--out") == (*expected, "")
    assert log(project) == ["create", "."]


def test_the_test_extra_serves_both_scripts(project: Path) -> None:
    assert run(project, "test", "-k", "x")[:2] == (7, f"{project} ['-k', 'x']\n")
    run(project)
    assert log(project) == ["create", ".[test]"]


def test_a_new_pyproject_installs_again_and_a_move_starts_afresh(project: Path) -> None:
    run(project)
    (project / "pyproject.toml").write_text("# second")
    run(project)
    moved = project.rename(project.with_name("moved"))
    run(moved)
    assert log(moved) == ["create", ".", ".", "create", "."]


@pytest.mark.parametrize(("fate", "recovery"), [("killed", ["create", "."]), ("offline", ["."])])
def test_a_failed_set_up_is_finished_next_time(project: Path, fate: str, recovery: list[str]) -> None:
    code, output, errors = run(project, TOY_FATE=fate)
    assert (code, output) == (1, "")
    assert "could not be installed" in errors
    assert run(project)[0] == 7
    assert log(project) == ["create", ".", *recovery]


def test_two_starts_at_once_share_one_set_up(project: Path) -> None:
    for process in [start(project, "run", TOY_DELAY="0.3") for _ in range(2)]:
        process.communicate()
        assert process.returncode == 7
    assert log(project) == ["create", "."]


def test_set_up_compiles_the_engine_and_finds_it_by_an_ascii_path(project: Path) -> None:
    assert "compiled" in run(project)[2].split()
    assert next(project.rglob("_tricover.pth")).read_bytes().isascii()
