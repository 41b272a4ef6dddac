"""What all settings share: they cannot change, and a bad value is refused by name."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from tricover.errors import InputError
from tricover.text import tr


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def checked(cls, values: Any) -> Self:
        """Build from plain values; a bad one becomes a message that names the setting."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            name = ".".join(
                str(step) for step in first["loc"] if "[" not in str(step) and "constrained" not in str(step)
            )
            raise InputError(
                tr(
                    "The setting “{name}” cannot be {value}: {reason}.",
                    name=name,
                    value=repr(first["input"])[:60],
                    reason=first["msg"],
                )
            ) from None

    def changed(self, **changes: Any) -> Self:
        return self.checked({**dict(self), **changes})
