"""Whole settings, each as it would stand among the fields of its class in `settings/study.py`."""

from typing import Annotated, Literal

from pydantic import Field

from tricover.settings.base import Frozen
from tricover.settings.declaration import Option, Setting


class Settings(Frozen):
    patience: Annotated[
        int,
        Field(ge=1, le=9),
        Setting(
            label=lambda: "Patience",
            help=lambda: "How many rounds may pass without a gain of 1%.",
            task="classify",
            option=Option("ROUNDS"),
        ),
    ] = 3


class ColumnSettings(Frozen):
    audited: Annotated[bool, Setting(label=lambda: "Audited", help=lambda: "Whether its values were checked.")] = False


class Cleaning(Frozen):
    vigour: Annotated[
        Literal["gentle", "harsh"], Setting(label=lambda: "Vigour", help=lambda: "How much is removed.")
    ] = "gentle"
