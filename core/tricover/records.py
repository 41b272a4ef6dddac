"""The names under which a project file stores classes and their fields.

They are written out beside each class, so renaming a class or a field changes no file. `project.packing` reads them.
"""

import dataclasses
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Class = TypeVar("Class", bound=type[Any])


class Record(NamedTuple):
    name: str
    kind: type[Any]
    fields: dict[str, str]  # by the stored name, the class's own


BY_NAME: dict[str, Record] = {}
BY_CLASS: dict[type[Any], Record] = {}


def record(name: str, stored_fields: str) -> Callable[[Class], Class]:
    """`stored_fields` gives a word for each field of the dataclass, in order."""

    def register(kind: Class) -> Class:
        fields = dict(zip(stored_fields.split(), (own.name for own in dataclasses.fields(kind)), strict=True))
        if any(stored != own and own in fields for stored, own in fields.items()):
            raise TypeError(f"the fields of {kind.__name__} are not in the order of its record")
        BY_NAME[name] = BY_CLASS[kind] = Record(name, kind, fields)
        return kind

    return register
