"""Writing in a folder that other users and other processes write in too, and writes that are killed."""

import os
import signal
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tricover.disk import permissions
from tricover.disk.leftovers import clean_folder
from tricover.files import write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs signals, user ids and ACLs")
needs_root = pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="only root can be other users")

ALICE, BOB, STRANGER, TEAM = 61001, 61002, 61003, 61100  # Each user also has a group of their own number.
PRELUDE = """
import os, signal, sys
from pathlib import Path
from tricover.disk import drafts, permissions
from tricover.errors import InputError
from tricover.files import write_files

sys.excepthook = lambda kind, error, trace: print(error)
def die(*_): os.kill(os.getpid(), signal.SIGKILL)
def write(text): return lambda file: file.write(text.encode())
def write_and_die(file): file.write(b"secret"), file.flush(), die()
def use_named_drafts(): drafts._open_unnamed_file = lambda folder: None
def become(user, groups): os.setgroups(groups), os.setgid(user), os.setuid(user), os.umask(0o077)
os.chdir(sys.argv[1])
a, b = Path("a"), Path("b")
"""


def start(folder, program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", PRELUDE + program, folder], **pipes)


def run(folder, program):
    """Returns the message of the error that it raised, if any."""
    return start(folder, program).communicate(timeout=60)[0].strip()


def save_as_user(folder, user, groups=(), before=""):
    return run(folder, f"{before}\nbecome({user}, {list(groups)})\nwrite_files({{a: write('by {user}')}})")


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir() if file.stat().st_size}


@pytest.fixture
def folder():
    """Unlike pytest's own folders, other users can reach it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name)


def alices_file(folder, group, mode):
    path = folder / "a"
    path.write_text("first")
    os.chown(path, ALICE, group)
    path.chmod(mode)
    return path


def share_with_bob(path):
    acl = {permissions.OWNER: 6, (permissions.NAMED_USER_TAG, BOB): 6, permissions.MASK: 6}
    with path.open("rb") as file:
        if not permissions._write_acl(file.fileno(), acl | {permissions.OWNING_GROUP: 0, permissions.OTHERS: 0}):
            pytest.skip("this file system has no ACLs")


@needs_root
def test_root_keeps_the_owner_group_mode_and_acl(folder):
    path = alices_file(folder, TEAM, 0o600)
    share_with_bob(path)
    acl = os.getxattr(path, permissions.ACL_ATTRIBUTE)
    write_files({path: lambda file: file.write(b"new")})
    assert (path.stat().st_uid, path.stat().st_gid, stat.S_IMODE(path.stat().st_mode)) == (ALICE, TEAM, 0o660)
    assert os.getxattr(path, permissions.ACL_ATTRIBUTE) == acl


@needs_root
@pytest.mark.parametrize("before", ["", "use_named_drafts(); permissions._write_acl = lambda *_: False"])
def test_the_members_of_a_group_take_turns(folder, before):
    path = alices_file(folder, TEAM, 0o660)
    for user in (BOB, ALICE, BOB):
        assert save_as_user(folder, user, [TEAM], before) == ""
        assert contents(folder) == {"a": f"by {user}"}
        assert (path.stat().st_gid, stat.S_IMODE(path.stat().st_mode)) == (TEAM, 0o660)


@needs_root
def test_an_owner_outside_the_group_can_still_write_and_nobody_gains_access(folder):
    share_with_bob(alices_file(folder, ALICE, 0o600))
    for user in (BOB, ALICE, BOB):
        assert save_as_user(folder, user) == ""
    assert "Permission denied" in run(folder, f"become({STRANGER}, [{BOB}]); a.read_text()")


@needs_root
def test_a_group_that_cannot_be_kept_keeps_its_access(folder):
    (folder / "probe").touch()
    share_with_bob(folder / "probe")  # This skips the test where there are no ACLs.
    alices_file(folder, TEAM, 0o660)
    assert "group's access" in save_as_user(folder, ALICE, before="permissions._write_acl = lambda *_: False")
    assert save_as_user(folder, ALICE) == save_as_user(folder, BOB, [TEAM]) == ""


@needs_root
def test_a_sticky_folder_is_named_as_the_cause(folder):
    alices_file(folder, TEAM, 0o666)
    folder.chmod(0o1777)
    assert "sticky bit" in save_as_user(folder, BOB) and contents(folder) == {"a": "first"}


@needs_root
def test_a_colleagues_crash_holds_nobody_up(folder):
    alices_file(folder, TEAM, 0o660)
    run(folder, f"use_named_drafts(); become({ALICE}, [{TEAM}]); write_files({{a: write_and_die}})")
    assert len(list(folder.iterdir())) == 3  # the file, the lock and the draft
    assert save_as_user(folder, BOB, [TEAM]) == ""
    assert [file.name for file in folder.iterdir()] == ["a"]


def test_a_killed_write_leaves_no_data(folder):
    try:
        os.close(os.open(folder, os.O_TMPFILE | os.O_RDWR))
    except OSError:
        pytest.skip("this file system has no unnamed files")
    writer = start(folder, "write_files({a: write('secret'), b: write_and_die})")
    writer.communicate()
    assert writer.returncode == -signal.SIGKILL and contents(folder) == {}


def test_the_next_write_removes_a_dead_writers_draft_but_not_a_live_ones(folder):
    slow = "lambda file: (file.write(b'live'), file.flush(), print(flush=True), input())"
    live_writer = start(folder, f"use_named_drafts(); write_files({{b: {slow}}})")
    live_writer.stdout.readline()
    run(folder, "use_named_drafts(); write_files({a: write_and_die})")
    assert sorted(contents(folder).values()) == ["live", "secret"]
    write_files({folder / "c": lambda file: file.write(b"next")})
    assert sorted(contents(folder).values()) == ["live", "next"]
    live_writer.communicate("\n")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"b": "live", "c": "next"}


@pytest.mark.parametrize(("moves", "expected"), [(1, "old old"), (2, "old old"), (3, "new old"), (4, "new new")])
def test_a_kill_between_moves_loses_no_file(folder, moves, expected):
    for name in "ab":
        (folder / name).write_text("old")
    program = f"""
moves, replace = [], Path.replace
Path.replace = lambda *paths: (moves.append(replace(*paths)), len(moves) == {moves} and die())
write_files({{a: write('new'), b: write('new')}})
"""
    run(folder, program)
    clean_folder(folder)
    assert [file.read_text() for file in sorted(folder.iterdir())] == expected.split()


def test_a_draft_of_version_2_goes_with_the_next_write_of_its_file_and_other_programs_files_stay(folder):
    for name in (".a.0123abcd.part", ".a.0123abcd.old", ".film.0123abcd.part", ".a.part"):
        (folder / name).write_text("left")
    write_files({folder / "a": lambda file: file.write(b"new")})
    assert contents(folder) == {"a": "new", ".film.0123abcd.part": "left", ".a.part": "left"}
