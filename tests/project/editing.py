"""Edits a project file as a person with a zip tool could, and seals it again. It knows only the stored names."""

import json
import math
import zipfile
import zlib
from dataclasses import dataclass

import numpy as np

from tricover.project.file import read_project_or_model, write_project

WRONG_VALUES = [None, True, "text", "nan", "inf", -1, 2**31, 10**400, -1e300, 0.5, [], [[]], {}, {"object": 10**9}]
OTHER_TYPES = ["|b1", "|u1", "|i1", "<i2", "<u2", "<i4", "<i8", "<u8", "<f2", "<f4", "<f8", ">f8", ">i8"]
SETTINGS_FIELDS = ("settings", "result_settings", "reading", "cleaning")


def saved_again(path, folder):
    """Returns the path of a copy that today's version has read and written."""
    copy = folder / path.name
    with copy.open("wb") as file:
        write_project(read_project_or_model(path), file)
    return copy


@dataclass
class Contents:
    """A project file's index and arrays."""

    index: dict
    arrays: list

    @classmethod
    def read(cls, path):
        with zipfile.ZipFile(path) as archive:
            index = json.loads(archive.read("project.json"))
            array_bytes = archive.read("arrays.bin")
        arrays = []
        offset = 0
        for entry in index["arrays"]:
            array = np.frombuffer(array_bytes, entry["type"], math.prod(entry["shape"]), offset)
            arrays.append(array.reshape(entry["shape"]).copy())
            offset += array.nbytes
        return cls(index, arrays)

    def write(self, path):
        parts = {
            "project.json": json.dumps(self.index).encode(),
            "arrays.bin": b"".join(array.tobytes() for array in self.arrays),
        }
        parts["seal.txt"] = " ".join(f"{zlib.crc32(part):08x}" for part in parts.values())
        with zipfile.ZipFile(path, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        return path

    def last(self, name):
        """Returns the last record of that name, which for a model's parts is of the model of all rows."""
        return [record for record in self.index["objects"] if record.get("record") == name][-1]

    def array(self, pointer):
        return self.arrays[pointer["array"]]

    def replace_array(self, pointer, array):
        self.arrays[pointer["array"]] = array
        self.index["arrays"][pointer["array"]] = {"type": array.dtype.str, "shape": list(array.shape)}


@dataclass
class Edit:
    description: str
    # If not, it may have put one plausible value in the place of another, which no check could notice.
    is_structural: bool


def pick(random, items):
    return items[random.integers(len(items))]


def edit_at_random(contents, random):
    """Makes one edit. Each kind of record is as likely as any other, however few there are of it."""
    if random.random() < 0.03:
        return _edit_index(contents, random)

    records_by_kind = {}
    for position, record in enumerate(contents.index["objects"]):
        records_by_kind.setdefault(record.get("record") or " ".join(record), []).append(position)
    kind = pick(random, sorted(records_by_kind))
    position = pick(random, records_by_kind[kind])
    container = contents.index["objects"][position]
    keys = [pick(random, list(container))]
    while _has_members(container[keys[-1]]) and random.random() < 0.7:
        container = container[keys[-1]]
        keys.append(pick(random, list(container) if isinstance(container, dict) else range(len(container))))

    if _is_pointer(container[keys[-1]], "array") and random.random() < 0.85:
        edit = _edit_array(contents, container[keys[-1]], random)
    else:
        edit = _edit_value(contents, container, keys[-1], random)
    # Other settings are simply another project's. Only version 3 can tell that one is missing.
    is_key_missing = edit.description == "delete" and isinstance(keys[-1], str) and len(keys) == 2
    if keys[0] in SETTINGS_FIELDS and not (is_key_missing and contents.index["version"] >= 3):
        edit.is_structural = False
    return Edit(f"{kind} #{position} {'.'.join(map(str, keys))}: {edit.description}", edit.is_structural)


def _is_pointer(value, kind):
    return isinstance(value, dict) and list(value) == [kind] and isinstance(value[kind], int)


def _has_members(value):
    is_pointer = _is_pointer(value, "array") or _is_pointer(value, "object")
    return isinstance(value, list | dict) and len(value) > 0 and not is_pointer


def _edit_index(contents, random):
    container = contents.index
    if random.random() < 0.5:
        container = pick(random, container["arrays"])
    key = pick(random, list(container))
    edit = _edit_value(contents, container, key, random)
    return Edit(f"index {key}: {edit.description}", edit.is_structural)


def _edit_value(contents, container, key, random):
    value = container[key]
    choice = random.integers(6)
    if choice == 0:
        del container[key]
        return Edit("delete", True)
    if choice == 1:
        container[key] = json.loads("[" * 200 + "]" * 200)
        return Edit("nest deeply", True)
    if choice == 2 and isinstance(key, str) and random.random() < 0.3:
        members = list(container.items())
        container.clear()
        container.update({"renamed" if name == key else name: member for name, member in members})
        return Edit("rename", True)
    if choice >= 3:
        edit = _edit_within_type(contents, container, key, random)
        if edit is not None:
            return edit
    container[key] = pick(random, WRONG_VALUES)
    is_same_type = {type(value), type(container[key])} <= {int, float} or type(value) is type(container[key])
    is_optional_value = value is None or container[key] in (None, "inf")
    is_plausible = not isinstance(value, list | dict) and (is_same_type or is_optional_value)
    return Edit(f"set to {container[key]!r:.20}", not is_plausible)


def _edit_within_type(contents, container, key, random):
    """Puts another value of the same type in its place. Returns None if there is no such edit for its type."""
    value = container[key]
    for kind, targets in (("object", contents.index["objects"]), ("array", contents.arrays)):
        if _is_pointer(value, kind):
            container[key] = {kind: int(random.integers(-1, len(targets) + 1))}
            return Edit(f"point to {container[key]}", True)
    if isinstance(value, list) and value:
        lists = {"reverse": value[::-1], "cut": value[:-1], "double": value * 2}
        name = pick(random, list(lists))
        container[key] = lists[name]
        swaps_numbers = name == "reverse" and isinstance(value[0], float)
        return Edit(name, not swaps_numbers)
    if isinstance(value, bool):
        container[key] = not value
        return Edit("negate", False)
    if isinstance(value, int | float):
        container[key] = pick(random, [value + 1, value - 1, -value, 0 * value, value * 1000])
        return Edit(f"set to {container[key]}", False)
    if isinstance(value, str):
        texts = [text for record in contents.index["objects"] for text in record.values() if isinstance(text, str)]
        container[key] = pick(random, ["", *sorted(set(texts))])
        return Edit(f"set to {container[key]!r:.20}", False)
    return None


def _edit_array(contents, pointer, random):
    array = contents.array(pointer)
    reshaped = {
        "drop a row": array[:-1],
        "drop a column": array[..., :-1],
        "double": np.concatenate([array, array]),
        "widen": np.concatenate([array, array], axis=-1),
        "empty": array[:0],
        "transpose": array.T,
        "flatten": array.ravel(),
        "add an axis": array[:, None],
    }
    choice = random.integers(10)
    if choice < 3 or not array.size:
        name = pick(random, list(reshaped))
        contents.replace_array(pointer, reshaped[name])
        return Edit(name, True)
    if choice == 3:
        array_type = pick(random, OTHER_TYPES)
        with np.errstate(all="ignore"):
            contents.replace_array(pointer, array.astype(array_type))
        return Edit(f"cast to {array_type}", True)
    if choice == 4:
        contents.replace_array(pointer, random.permutation(array))
        return Edit("shuffle", False)

    if array.dtype.kind == "f":
        largest = np.finfo(array.dtype).max
        values = [np.nan, np.inf, -np.inf, largest, -largest, 1e30, -1, 0, 0.5]
    else:
        array = array.view(np.uint8) if array.dtype == bool else array
        limits = np.iinfo(array.dtype)
        values = [limits.max, limits.min, 0, 1, 100, min(int(array.max()) + 1, limits.max), max(-1, limits.min)]
    value = pick(random, values)
    if random.random() < 0.3:
        array[...] = value
        return Edit(f"fill with {value}", False)
    array.flat[random.integers(array.size)] = value
    return Edit(f"put in {value}", False)
