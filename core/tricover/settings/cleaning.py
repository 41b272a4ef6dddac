"""The settings of Tomek links and condensing. `Setting`, in declaration.py, explains the keywords."""

from typing import Annotated, Literal

from pydantic import Field

from tricover.settings.base import Frozen
from tricover.settings.declaration import Setting
from tricover.settings.field_types import Auto
from tricover.text import tr


class Cleaning(Frozen):
    tomek: Annotated[
        Literal["off", "both", "larger-class"],
        Setting(
            label=lambda: tr("Tomek links"),
            help=lambda: tr(
                "Chooses which rows of each Tomek link are removed from the training data. A Tomek link is a pair of "
                "rows of different classes that are each other's nearest neighbour."
            ),
            has_own_control=True,
        ),
    ] = "off"

    rounds: Annotated[
        Annotated[int, Field(ge=1)] | Auto,
        Setting(
            label=lambda: tr("Rounds"),
            help=lambda: tr("Sets how many times Tomek links are removed. With auto, this goes on until none is left."),
            has_own_control=True,
        ),
    ] = "auto"

    subset: Annotated[
        Literal["off", "hart", "batch"],
        Setting(
            label=lambda: tr("Consistent subset"),
            help=lambda: tr(
                "Chooses how the training data is condensed to a smaller set of rows that still classifies the rest "
                "correctly."
            ),
            has_own_control=True,
        ),
    ] = "off"

    @property
    def is_on(self) -> bool:
        return self.tomek != "off" or self.subset != "off"
