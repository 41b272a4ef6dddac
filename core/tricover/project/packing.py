"""Dataclasses as JSON and plain arrays, and back. Only the type hints decide what is built, never the file."""

import dataclasses
import math
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel


class Packer:
    """An object that is met twice is stored once, and stays shared when it is read back."""

    def __init__(self) -> None:
        self.objects: list[dict[str, Any]] = []
        self.arrays: list[NDArray[Any]] = []
        self._seen: dict[int, dict[str, int]] = {}

    def pack(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, tuple):
            return [item if type(item) is str else self.pack(item) for item in value]
        if isinstance(value, dict):
            return {key: self.pack(item) for key, item in value.items()}
        if isinstance(value, BaseModel):
            return value.model_dump(mode="json", exclude_defaults=True)
        if id(value) not in self._seen:
            if isinstance(value, np.ndarray):
                self.arrays.append(value)
                self._seen[id(value)] = {"array": len(self.arrays) - 1}
            else:
                fields = {own.name: self.pack(getattr(value, own.name)) for own in dataclasses.fields(value)}
                self.objects.append(fields)
                self._seen[id(value)] = {"object": len(self.objects) - 1}
        return self._seen[id(value)]


class Unpacker:
    """Raises TypeError, ValueError or a LookupError where the data do not fit the hints."""

    def __init__(self, objects: list[dict[str, Any]], array: Callable[[int], NDArray[Any]]) -> None:
        self._objects, self._array = objects, cache(array)
        self._built: dict[tuple[type, int], Any] = {}

    def unpack(self, hint: Any, data: Any) -> Any:
        origin, parts = get_origin(hint) or hint, get_args(hint)
        if origin in (Union, UnionType):
            return None if data is None and NoneType in parts else self.unpack(parts[0], data)
        if origin is Literal and data in parts:
            return data
        if origin is float and data is not None:
            return float(data)
        if origin in (str, int, bool) and isinstance(data, origin):
            return data
        if origin is tuple and isinstance(data, list):
            if parts == (str, ...) and all(type(item) is str for item in data):
                return tuple(data)
            hints = [parts[0]] * len(data) if parts[-1] is ... else parts
            return tuple(self.unpack(part, item) for part, item in zip(hints, data, strict=True))
        if origin is dict and isinstance(data, dict):
            return {self.unpack(parts[0], key): self.unpack(parts[1], item) for key, item in data.items()}
        if origin in (np.ndarray, NDArray):
            return self._array(data["array"])
        if isinstance(origin, type) and issubclass(origin, BaseModel):
            return origin.model_validate(data)
        if isinstance(origin, type) and (hints_by_name := _hints(origin)):
            key = (origin, data["object"])
            if key not in self._built:
                fields = self._objects[data["object"]]
                self._built[key] = origin(**{name: self.unpack(hints_by_name[name], fields[name]) for name in fields})
            return self._built[key]
        raise TypeError(f"expected {hint}")


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind) if dataclasses.is_dataclass(kind) else {}
