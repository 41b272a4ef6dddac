"""Giving a new file the permissions of the one that it replaces, so that saving locks no colleague out.

Only root may give a file to another owner, and a user may choose only among their own groups. An owner or a group
that cannot be kept gets its rights through an entry in the file's access control list (ACL) instead.
"""

import os
import stat
import struct
import sys
from contextlib import suppress
from pathlib import Path

from tricover.errors import InputError
from tricover.text import tr

# Linux keeps an ACL in an extended attribute: a version, then the entries in order of tag and id.
# See include/uapi/linux/posix_acl_xattr.h and posix_acl.h.
ACL_ATTRIBUTE = "system.posix_acl_access"
ACL_HEADER = struct.pack("<I", 2)
ACL_ENTRY = struct.Struct("<HHI")  # tag, rights, id
NO_ID = 0xFFFFFFFF
NAMED_USER_TAG = 0x02
NAMED_GROUP_TAG = 0x08
OWNER = (0x01, NO_ID)
OWNING_GROUP = (0x04, NO_ID)
MASK = (0x10, NO_ID)  # the most that any entry but OWNER and OTHERS may grant
OTHERS = (0x20, NO_ID)

Acl = dict[tuple[int, int], int]  # from a tag and an id to the read, write and execute bits


def copy_permissions(original: Path, descriptor: int) -> None:
    """Give the open file the original's owner, group, mode and ACL, or rights that amount to the same."""
    if sys.platform == "win32":
        return  # A new file inherits the permissions of its folder.
    before = original.stat()
    with suppress(OSError):
        os.fchown(descriptor, -1, before.st_gid)
    with suppress(OSError):
        os.fchown(descriptor, before.st_uid, -1)
    with suppress(OSError):  # FAT and some network drives have no modes.
        os.fchmod(descriptor, stat.S_IMODE(before.st_mode))
    after = os.fstat(descriptor)

    acl = _read_acl(original)
    group_has_own_rights = acl[OWNING_GROUP] != acl[OTHERS]
    if (after.st_uid, after.st_gid) != (before.st_uid, before.st_gid):
        acl = _with_former_owners(acl, before, after)
    has_acl = _write_acl(descriptor, acl)
    if not has_acl and after.st_gid != before.st_gid and group_has_own_rights:
        raise InputError(
            tr(
                "{path} belongs to a group that you are not in, and saving would take away that group's access. "
                "Choose another name.",
                path=original,
            )
        )


def may_replace(path: Path) -> bool:
    """Return False for another user's file in a folder with the sticky bit, such as /tmp."""
    if sys.platform == "win32":
        return True
    folder = path.parent.stat()
    is_sticky = bool(folder.st_mode & stat.S_ISVTX)
    return not is_sticky or os.geteuid() in (0, folder.st_uid, path.lstat().st_uid)


def _read_acl(path: Path) -> Acl:
    """Return the file's ACL, or the three entries that its mode stands for."""
    if sys.platform == "linux":
        with suppress(OSError):
            entries = os.getxattr(path, ACL_ATTRIBUTE)[len(ACL_HEADER) :]
            return {(tag, identity): rights for tag, rights, identity in ACL_ENTRY.iter_unpack(entries)}
    mode = path.stat().st_mode
    return {OWNER: (mode >> 6) & 0o7, OWNING_GROUP: (mode >> 3) & 0o7, OTHERS: mode & 0o7}


def _write_acl(descriptor: int, acl: Acl) -> bool:
    """Set the file's ACL, and return whether the system took it."""
    if sys.platform == "linux":
        entries = [ACL_ENTRY.pack(tag, rights, identity) for (tag, identity), rights in sorted(acl.items())]
        with suppress(OSError):
            os.setxattr(descriptor, ACL_ATTRIBUTE, ACL_HEADER + b"".join(entries))
            return True
    return False


def _with_former_owners(acl: Acl, before: os.stat_result, after: os.stat_result) -> Acl:
    """Return an ACL under which the former owner and group keep their rights, and nobody else gains any."""
    # The mask may have to widen, so its present limit is first written into the entries themselves.
    mask = acl.get(MASK, 0o7)
    entries = {key: rights & mask for key, rights in acl.items() if key not in (OWNER, MASK, OTHERS)}
    if after.st_uid != before.st_uid:
        entries[NAMED_USER_TAG, before.st_uid] = acl[OWNER]
    if after.st_gid != before.st_gid:
        former_group = (NAMED_GROUP_TAG, before.st_gid)
        entries[former_group] = entries.get(former_group, 0) | entries[OWNING_GROUP]
        entries[OWNING_GROUP] = acl[OTHERS]
    new_mask = 0
    for rights in entries.values():
        new_mask |= rights
    return {**entries, OWNER: acl[OWNER], MASK: new_mask, OTHERS: acl[OTHERS]}
