"""What a page is made of. The window's pages and the three kinds of report each draw these in their own way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tricover.arrays import Ints
    from tricover.views.charts.chart import Chart
    from tricover.views.content import Sheet

Tone = Literal["lead", "heading", "plain", "note", "code"]


@dataclass(frozen=True)
class Text:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Bullets:
    items: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Grid:
    sheet: Sheet
    key: str = ""  # lets a view find this table again
    marked: int | None = None  # the row that stands out
    tints: Ints | None = None  # (rows, fields, 4) red, green, blue and opacity to 255; they make it a heat map


@dataclass(frozen=True, eq=False)
class Plot:
    chart: Chart


@dataclass(frozen=True)
class KeyFigure:
    name: str
    lines: tuple[str, ...]  # a single one is set large
    note: str = ""


@dataclass(frozen=True)
class KeyFigures:
    """Side by side."""

    figures: tuple[KeyFigure, ...]


Block = Text | Bullets | Grid | Plot | KeyFigures
