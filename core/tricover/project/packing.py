"""From the program's objects to stored records and arrays, and back. Only a registered record is ever built."""

import math
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from tricover.project.stored import Damaged, Pointer, StoredProject, as_float, pointer_target
from tricover.records import BY_CLASS, BY_NAME


def pack(root: Any, version: int) -> StoredProject:
    """Return `root` and all that it holds in their stored form."""
    stored = StoredProject(version, None, [], [])
    stored.root = _Packer(stored).pack(root)
    return stored


class _Packer:
    """An object that is met twice is stored once, and stays shared when it is read back."""

    def __init__(self, stored: StoredProject) -> None:
        self._stored = stored
        self._pointers: dict[int, Pointer] = {}  # by the `id` of an object or array

    def pack(self, value: Any) -> Any:
        if type(value) in (str, int):
            return value  # a short cut, since a project may have 100,000 reviews
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, tuple):
            # A column may have a million levels, so texts skip the call.
            return [item if type(item) is str else self.pack(item) for item in value]
        if isinstance(value, dict):
            return {key: self.pack(item) for key, item in value.items()}
        if isinstance(value, BaseModel):
            return value.model_dump(mode="json")
        if id(value) not in self._pointers:
            self._pointers[id(value)] = self._store(value)
        return self._pointers[id(value)]

    def _store(self, value: Any) -> Pointer:
        if isinstance(value, np.ndarray):
            return self._stored.add_array(value)
        record_type = BY_CLASS[type(value)]
        fields = {
            stored_name: self.pack(getattr(value, field_name)) for stored_name, field_name in record_type.fields.items()
        }
        return self._stored.add_record(record_type.name, **fields)


class Unpacker:
    """Builds each record once, as its class's type annotations say. The pointers must have been checked."""

    def __init__(self, stored: StoredProject) -> None:
        self._stored = stored
        self._built: dict[int, Any] = {}  # by the record's position

    def unpack(self, annotation: Any, value: Any) -> Any:
        """Return the stored `value` as an instance of the type `annotation`, or raise `Damaged`."""
        if type(value) is annotation and annotation in (str, int, bool):
            return value  # a short cut, since a project may have 100,000 reviews
        origin = get_origin(annotation) or annotation
        arguments = get_args(annotation)
        if origin in (Union, UnionType):
            if value is None and NoneType in arguments:
                return None
            return self.unpack(arguments[0], value)
        if origin is Literal and value in arguments:
            return value
        if origin in (str, int, bool) and isinstance(value, origin):
            return value
        if origin is float:
            return as_float(value)
        if origin is tuple and isinstance(value, list):
            return self._tuple(arguments, value)
        if origin is dict and isinstance(value, dict):
            return {key: self.unpack(arguments[1], item) for key, item in value.items()}
        if isinstance(origin, type) and issubclass(origin, BaseModel):
            return _settings(origin, value)
        return self._target(origin, value)

    def _tuple(self, item_types: tuple[Any, ...], items: list[Any]) -> tuple[Any, ...]:
        if item_types == (str, ...) and set(map(type, items)) <= {str}:
            return tuple(items)
        if item_types[-1] is ...:
            item_types = (item_types[0],) * len(items)
        if len(item_types) != len(items):
            raise Damaged("a list has the wrong length")
        return tuple(self.unpack(item_type, item) for item_type, item in zip(item_types, items, strict=True))

    def _target(self, expected: Any, pointer: Any) -> Any:
        """Return the array or object that `pointer` points to."""
        array_position = pointer_target(pointer, "array")
        if array_position is not None and expected in (np.ndarray, NDArray, Any):
            return self._stored.arrays[array_position]

        position = pointer_target(pointer, "object")
        if position is not None:
            if position not in self._built:
                self._built[position] = self._build(self._stored.objects[position])
            built = self._built[position]
            if expected is Any or (isinstance(expected, type) and isinstance(built, expected)):
                return built
        raise Damaged(f"a value is not of type {expected}")

    def _build(self, fields: dict[str, Any]) -> Any:
        name = fields.get("record")
        if not isinstance(name, str) or name not in BY_NAME:
            raise Damaged("a record has an unknown name")

        record_type = BY_NAME[name]
        unmatched = fields.keys() ^ {"record", *record_type.fields}
        if unmatched:
            raise Damaged(f"a record “{name}” differs from its class in the fields {sorted(unmatched)}")

        annotations = _annotations(name)
        arguments = {
            field_name: self.unpack(annotations[field_name], fields[stored_name])
            for stored_name, field_name in record_type.fields.items()
        }
        try:
            return record_type.dataclass(**arguments)
        except ValueError as error:  # the class checks its own parameters
            raise Damaged(str(error)) from error


@cache
def _annotations(record_name: str) -> dict[str, Any]:
    return get_type_hints(BY_NAME[record_name].dataclass)


def _settings(settings_class: type[BaseModel], values: Any) -> BaseModel:
    """Build settings that were stored whole. No key may fall back on today's default."""
    try:
        settings = settings_class.model_validate(values)
    except ValidationError as error:
        raise Damaged(str(error)) from error
    if settings.model_dump(exclude_unset=True) != settings.model_dump():
        raise Damaged(f"{settings_class.__name__} lacks a key; a new setting needs a line in the newest migration")
    return settings
