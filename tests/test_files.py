"""Writing files, and talking to the shell, on each system."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tricover.errors import InputError
from tricover.files import check_outputs, readable_name, write_files
from tricover.shell import command_line

OLD = {"a": "old", "b": "old", "stale": "old"}


def contents(folder):
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


@pytest.fixture
def writers(tmp_path):
    for name, text in OLD.items():
        (tmp_path / name).write_text(text)
    return {tmp_path / name: lambda file: file.write(b"new") for name in "abc"} | {tmp_path / "stale": None}


def test_a_stale_file_goes_with_the_old_ones_unless_it_is_an_input(tmp_path, writers):
    write_files(writers, [tmp_path / "stale"])
    assert contents(tmp_path) == {"a": "new", "b": "new", "c": "new", "stale": "old"}
    write_files(writers)
    assert contents(tmp_path) == {"a": "new", "b": "new", "c": "new"}


@pytest.mark.parametrize("failing", range(6))
def test_a_failure_at_any_move_leaves_the_old_folder(tmp_path, writers, monkeypatch, failing):
    moves, replace = iter(range(100)), Path.replace

    def fail_once(origin, goal):
        if next(moves) == failing:
            raise PermissionError(13, "Access is denied")
        replace(origin, goal)

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(InputError, match=r"[\\/](a|b|c|stale) could not be written"):
        write_files(writers)
    assert contents(tmp_path) == OLD


def test_a_read_only_file_is_named_and_kept(tmp_path, writers):
    (tmp_path / "b").chmod(0o444)
    with pytest.raises(InputError, match="b is read-only"):
        write_files(writers)
    assert contents(tmp_path) == OLD


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")
def test_a_file_that_is_open_is_named_beforehand(tmp_path, writers):
    with (tmp_path / "b").open(), pytest.raises(InputError, match="b is open in another program"):
        check_outputs(writers)
    check_outputs(writers)


def test_a_file_in_the_place_of_any_folder_is_named_beforehand(tmp_path, writers):
    with pytest.raises(InputError, match="a is a file"):
        check_outputs([tmp_path / "a/deeper/out.csv"])


@pytest.mark.skipif(sys.platform == "win32", reason="names are Unicode there")
@pytest.mark.skipif(sys.platform != "linux", reason="only there is an open file a link")
def test_a_stream_that_appends_to_a_file_is_not_replaced(tmp_path):
    (tmp_path / "log").write_text("earlier")
    with (tmp_path / "log").open("a") as stream, pytest.raises(InputError, match="device or a pipe"):
        write_files({Path(f"/dev/fd/{stream.fileno()}"): lambda file: file.write(b"new")})
    assert contents(tmp_path) == {"log": "earlier"}


WORKBOOK_WRITER = """
import io
from tricover.reports.xlsx_file import new_book
with new_book(io.BytesIO()) as book:
    book.add_worksheet("cases").write_column(0, 0, ["secret"] * 5000)
    print(flush=True)
    input()
"""


def test_the_next_write_removes_the_temporary_files_of_a_killed_workbook(tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    environment = os.environ | {"TMPDIR": str(temporary), "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", WORKBOOK_WRITER]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        write_files({tmp_path / "a": lambda file: file.write(b"new")})
        assert any(b"secret" in file.read_bytes() for file in temporary.glob("*/*"))
        writer.kill()
    write_files({tmp_path / "a": lambda file: file.write(b"newer")})
    assert list(temporary.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="On Windows, a name is never bytes")
def test_a_name_that_is_not_utf8_becomes_text():
    assert readable_name(Path(os.fsdecode(b"donn\xe9es.csv"))) == "donn\ufffdes.csv"


def test_a_command_is_quoted_for_the_systems_shell(monkeypatch):
    words = ["tricover", "Tom's data.csv", "R&D.csv", "数据.csv", "--out"]
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(command_line(words)) == words
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(words) == """tricover "Tom's data.csv" "R&D.csv" 数据.csv --out"""


def test_redirected_output_is_utf8():
    program = "import sys, tricover.shell as s; s.prepare_output(); print('\\u63a8'); sys.exit('\\u63a8')"
    variables = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", program], env=variables, capture_output=True)
    assert done.stdout.strip() == done.stderr.strip() == "推".encode()
