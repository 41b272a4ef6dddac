"""What all groups of settings share: they cannot change, a bad value is refused by name, and they list their fields."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from tricover.errors import InputError
from tricover.settings.declaration import Setting
from tricover.settings.value_type import ValueType
from tricover.text import tr

MAX_QUOTED_CHARACTERS = 60  # of a refused value, which may be a whole table


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def checked(cls, values: Any) -> Self:
        """Build the settings from plain values. A bad value becomes a message that names the setting."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first_error = error.errors()[0]
            raise InputError(
                tr(
                    "The setting “{name}” cannot be {value}: {reason}.",
                    name=_dotted_key(first_error["loc"]),
                    value=repr(first_error["input"])[:MAX_QUOTED_CHARACTERS],
                    reason=first_error["msg"],
                )
            ) from None

    def changed(self, **changes: Any) -> Self:
        """Return a checked copy with other values for some keys."""
        return self.checked({**dict(self), **changes})

    def reset(self, keys: Iterable[str]) -> Self:
        """Return a copy in which these keys have their defaults."""
        return self.changed(**{key: self.default_of(key) for key in keys})

    @classmethod
    def declared(cls) -> dict[str, Setting]:
        """Return the description of each setting by its key, in the order of the fields."""
        settings = {}
        for key, field in cls.model_fields.items():
            for metadata in field.metadata:
                if isinstance(metadata, Setting):
                    settings[key] = metadata
        return settings

    @classmethod
    def keys_where(cls, condition: Callable[[Setting], bool]) -> tuple[str, ...]:
        """Return the keys of the settings whose description meets the condition."""
        return tuple(key for key, setting in cls.declared().items() if condition(setting))

    @classmethod
    def default_of(cls, key: str) -> Any:
        return cls.model_fields[key].get_default(call_default_factory=True)

    @classmethod
    def value_type_of(cls, key: str) -> ValueType:
        return ValueType.of(cls.model_fields[key].annotation)


def _dotted_key(location: Iterable[int | str]) -> str:
    """Join the steps of an error's location, without those by which pydantic names the member of a union."""
    steps = [str(step) for step in location]
    return ".".join(step for step in steps if "[" not in step and "constrained" not in step)
