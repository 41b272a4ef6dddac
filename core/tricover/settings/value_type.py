"""The values that a setting takes, as its type annotation states them."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel


@dataclass(frozen=True)
class ValueType:
    """For example, `int | Literal["auto"] | None` has the base `int` and the choice "auto", and is optional."""

    base: type | None  # bool, int, float, str, tuple or dict; None if the choices are all that it takes
    choices: tuple[Any, ...]
    is_optional: bool

    @classmethod
    def of(cls, annotation: Any) -> "ValueType":
        base = None
        choices: list[Any] = []
        is_optional = False
        for member in _union_members(annotation):
            origin = get_origin(member) or member
            if origin is NoneType:
                is_optional = True
            elif origin is Literal:
                choices.extend(get_args(member))
            elif issubclass(origin, BaseModel):
                base = dict  # a group of settings is given as a dict
            else:
                base = origin
        return cls(base, tuple(choices), is_optional)

    def __str__(self) -> str:
        """The type as numpydoc writes it."""
        alternatives = []
        if self.base is not None:
            alternatives.append("list" if self.base is tuple else self.base.__name__)
        if self.choices:
            alternatives.append("{" + ", ".join(repr(choice) for choice in self.choices) + "}")
        return " or ".join(alternatives)


def _union_members(annotation: Any) -> Iterator[Any]:
    """The alternatives of a union, without their metadata. Any other type is its own only alternative."""
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _union_members(get_args(annotation)[0])
    elif origin in (Union, UnionType):
        for member in get_args(annotation):
            yield from _union_members(member)
    else:
        yield annotation
