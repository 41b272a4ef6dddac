"""The import options."""

from typing import Annotated, Literal

from pydantic import Field

from tricover.settings.base import Frozen


class ColumnReading(Frozen):
    missing: tuple[str, ...] = ()  # cells that mean "missing" in this column alone
    keep_case: bool = False  # AA, Aa and aa are three levels


class Reading(Frozen):
    """Overrides for how a file is read. None leaves the choice to the reader."""

    encoding: str | None = None
    separator: str | None = None  # one character; a space stands for any run of blanks
    quote: Literal['"', "'", ""] | None = None  # empty if quotation marks are ordinary letters
    decimal: Literal[".", ","] | None = None
    header_row: Annotated[int, Field(ge=0)] | None = None  # the line, from 1; 0 says that there is no header
    missing: tuple[str, ...] = ()  # further cells that mean "missing"
    sheet: str | None = None
    columns: dict[str, ColumnReading] = Field(default_factory=dict)  # by the column's name
