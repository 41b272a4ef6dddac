"""The types that several settings share."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tricover.settings.notation import class_name

Auto = Literal["auto"]
Amount = Annotated[float, Field(ge=-1e15, le=1e15)]
Name = Annotated[str, BeforeValidator(class_name)]  # of a class, an action or a level, which may be given as 1 or True
