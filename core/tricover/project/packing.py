"""Records as JSON and plain arrays, and back. Only a registered record of the expected kind is ever built."""

import math
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from tricover.records import BY_CLASS, BY_NAME


@cache
def _hints(name: str) -> dict[str, Any]:
    return get_type_hints(BY_NAME[name].kind)


class Damaged(Exception):
    """The file does not hold what its format promises."""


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
                record = BY_CLASS[type(value)]
                fields = {stored: self.pack(getattr(value, own)) for stored, own in record.fields.items()}
                self.objects.append({"record": record.name, **fields})
                self._seen[id(value)] = {"object": len(self.objects) - 1}
        return self._seen[id(value)]


class Unpacker:
    def __init__(self, objects: list[dict[str, Any]], arrays: list[NDArray[Any]]) -> None:
        self._objects, self._arrays = objects, arrays
        self._built: dict[int, Any] = {}

    def unpack(self, hint: Any, data: Any) -> Any:
        origin, parts = get_origin(hint) or hint, get_args(hint)
        if origin in (Union, UnionType):
            return None if data is None and NoneType in parts else self.unpack(parts[0], data)
        if (origin is Literal and data in parts) or (origin in (str, int, bool) and isinstance(data, origin)):
            return data
        if origin is float and (isinstance(data, int | float) or data in ("nan", "inf", "-inf")):
            return float(data)
        if origin is tuple and isinstance(data, list):
            if parts == (str, ...) and all(type(item) is str for item in data):
                return tuple(data)
            hints = [parts[0]] * len(data) if parts[-1] is ... else parts
            return tuple(self.unpack(part, item) for part, item in zip(hints, data, strict=True))
        if not isinstance(data, dict):
            raise Damaged(f"expected {hint}")
        if origin is dict:
            return {self.unpack(parts[0], key): self.unpack(parts[1], item) for key, item in data.items()}
        if isinstance(origin, type) and issubclass(origin, BaseModel):
            try:
                return origin.model_validate(data)
            except ValidationError as error:
                raise Damaged(str(error)) from None
        if origin in (np.ndarray, NDArray, Any) and data.get("array") in range(len(self._arrays)):
            return self._arrays[data["array"]]
        if data.get("object") in range(len(self._objects)):
            built = self._object(data["object"])
            if origin in (Any, type(built)):
                return built
        raise Damaged(f"expected {hint}")

    def _object(self, number: int) -> Any:
        if number not in self._built:
            self._built[number] = None  # so that a record which holds itself is refused
            fields = dict(self._objects[number])
            record = BY_NAME.get(fields.pop("record", ""))
            if record is None or fields.keys() - record.fields.keys():
                raise Damaged("an unknown record or field")
            hints, own = _hints(record.name), record.fields
            self._built[number] = record.kind(**{own[key]: self.unpack(hints[own[key]], fields[key]) for key in fields})
        return self._built[number]
