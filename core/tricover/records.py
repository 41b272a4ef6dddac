"""The names under which a project file stores classes and their fields.

They are written out beside each class, so renaming a class or a field changes no file. `project.packing` reads them.
"""

import dataclasses
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Class = TypeVar("Class", bound=type[Any])


class RecordType(NamedTuple):
    """How the instances of one dataclass are stored."""

    name: str
    dataclass: type[Any]
    fields: dict[str, str]  # from each stored name to the name of the field in the class


BY_NAME: dict[str, RecordType] = {}
BY_CLASS: dict[type[Any], RecordType] = {}


def record(name: str, stored_fields: str) -> Callable[[Class], Class]:
    """Let a project file store a dataclass under `name`. `stored_fields` has a word for each field, in order.

    A file must hold every field, so a default in the class never changes an old project. A new field therefore needs
    a line in the newest of `project.migrations`, which gives older files their value.
    """

    def register(dataclass: Class) -> Class:
        field_names = [field.name for field in dataclasses.fields(dataclass)]
        fields = dict(zip(stored_fields.split(), field_names, strict=True))
        for stored_name, field_name in fields.items():
            # A field that bears another field's stored name has been moved, and the two would be swapped in files.
            if field_name != stored_name and field_name in fields:
                raise TypeError(f"the fields of {dataclass.__name__} are not in the order of its record")

        record_type = RecordType(name, dataclass, fields)
        BY_NAME[name] = record_type
        BY_CLASS[dataclass] = record_type
        return dataclass

    return register
