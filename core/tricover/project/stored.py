"""A project as its file holds it: records of plain JSON values that point to each other and to arrays.

Migrations and validation work on this form, by stored names. Nothing in it can be trusted yet, so each accessor checks
what it returns, and raises `Damaged` otherwise.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Pointer = dict[str, int]  # {"object": n} or {"array": n}
Shape = tuple[int | None, ...]  # None stands for any length
NON_FINITE = ("nan", "inf", "-inf")  # JSON has no such numbers, so they are stored as these texts


class Damaged(Exception):
    """The file does not hold what its format promises. The text is for developers; users get one general message."""


def pointer_target(value: Any, kind: Literal["object", "array"]) -> int | None:
    """Return the position that `value` points to, or None if it is no pointer of that kind."""
    if type(value) is dict and len(value) == 1 and type(value.get(kind)) is int:
        return int(value[kind])
    return None


@dataclass(eq=False)
class StoredProject:
    version: int
    root: Any  # a pointer to the record "project"
    objects: list[dict[str, Any]]
    arrays: list[NDArray[Any]]

    def record(self, pointer: Any, name: str | None) -> "StoredRecord":
        """Return the record that `pointer` points to, which must have this name. With None it may have any."""
        position = pointer_target(pointer, "object")
        if position is None or name not in (None, self.objects[position].get("record")):
            raise Damaged(f"a record “{name}” is missing")
        return StoredRecord(self, position)

    def records_named(self, *names: str) -> Iterator["StoredRecord"]:
        """Yield all records that have one of these names."""
        for position, fields in enumerate(self.objects):
            if fields.get("record") in names:
                yield StoredRecord(self, position)

    def add_record(self, name: str, /, **fields: Any) -> Pointer:
        self.objects.append({"record": name, **fields})
        return {"object": len(self.objects) - 1}

    def add_array(self, array: NDArray[Any]) -> Pointer:
        self.arrays.append(array)
        return {"array": len(self.arrays) - 1}


@dataclass(frozen=True)
class StoredRecord:
    """One record. Two are equal if they are the same record of the same file."""

    project: StoredProject
    position: int

    @property
    def fields(self) -> dict[str, Any]:
        """The record itself, which a migration may edit."""
        return self.project.objects[self.position]

    @property
    def name(self) -> str:
        return self.text("record")

    @property
    def pointer(self) -> Pointer:
        return {"object": self.position}

    def damage(self, requirement: str) -> Damaged:
        """Return the error which says that this record does not meet the requirement."""
        return Damaged(f"record {self.position} ({self.fields.get('record')}): {requirement}")

    def require(self, condition: object, requirement: str) -> None:
        if not condition:
            raise self.damage(requirement)

    def value(self, field: str) -> Any:
        """Return the field's JSON value, whatever its type."""
        try:
            return self.fields[field]
        except KeyError:
            raise self.damage(f"“{field}” must be present") from None

    def add_field(self, field: str, value: Any) -> None:
        """Give the record a field that its version of the format did not have."""
        self.require(field not in self.fields, f"“{field}” belongs to a later version")
        self.fields[field] = value

    def discard(self) -> None:
        """Empty a record that a migration has replaced. It stays in the list, since positions are pointers."""
        self.fields.clear()
        self.fields["record"] = ""

    def has(self, field: str) -> bool:
        """Return whether an optional field holds something other than null."""
        return self.value(field) is not None

    def text(self, field: str) -> str:
        return str(self._typed(field, str))

    def flag(self, field: str) -> bool:
        return bool(self._typed(field, bool))

    def items(self, field: str) -> list[Any]:
        items: list[Any] = self._typed(field, list)
        return items

    def mapping(self, field: str) -> dict[str, Any]:
        mapping: dict[str, Any] = self._typed(field, dict)
        return mapping

    def texts(self, field: str) -> list[str]:
        texts = self.items(field)
        self.require(set(map(type, texts)) <= {str}, f"“{field}” must hold texts")
        return texts

    def choice(self, field: str, choices: Collection[str]) -> str:
        choice = self.text(field)
        self.require(choice in choices, f"“{field}” must be one of its choices")
        return choice

    def integer(self, field: str, low: float = 0, high: float = math.inf) -> int:
        """Return a whole number from `low` to `high`, inclusive."""
        integer = int(self._typed(field, int))
        self.require(low <= integer <= high, f"“{field}” must be from {low} to {high}")
        return integer

    def number(self, field: str, low: float = -math.inf, high: float = math.inf) -> float:
        """Return a finite number from `low` to `high`, inclusive."""
        number = as_float(self.value(field))
        self.require(math.isfinite(number) and low <= number <= high, f"“{field}” must be from {low} to {high}")
        return number

    def record(self, field: str, name: str) -> "StoredRecord":
        return self.project.record(self.value(field), name)

    def records(self, field: str, name: str | None) -> list["StoredRecord"]:
        return [self.project.record(pointer, name) for pointer in self.items(field)]

    def array(self, field: str, types: Collection[str], shape: Shape, key: str | None = None) -> NDArray[Any]:
        """Return an array that has one of these NumPy types, and this shape. With `key` it is in a mapping."""
        pointer = self.value(field) if key is None else self.mapping(field).get(key)
        position = pointer_target(pointer, "array")
        if position is None:
            raise self.damage(f"“{field}” must be an array")

        array = self.project.arrays[position]
        if array.dtype.str not in types:
            raise self.damage(f"“{field}” must not have the type {array.dtype}")
        if array.shape != shape and not _has_shape(array, shape):
            raise self.damage(f"“{field}” must have the shape {shape}, not {array.shape}")
        return array

    def _typed(self, field: str, expected: type) -> Any:
        value = self.value(field)
        if type(value) is not expected:
            raise self.damage(f"“{field}” must be of type {expected.__name__}")
        return value


def as_float(value: Any) -> float:
    """Return a stored number, which may be NaN or infinite."""
    if type(value) is float or value in NON_FINITE:
        return float(value)
    if type(value) is int and abs(value) <= np.iinfo(np.int64).max:
        return float(value)
    raise Damaged("a number is missing")


def _has_shape(array: NDArray[Any], shape: Shape) -> bool:
    if array.ndim != len(shape):
        return False
    return all(expected in (None, length) for expected, length in zip(shape, array.shape, strict=True))
