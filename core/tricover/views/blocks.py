"""The blocks that a page is made of. The window's pages and the three kinds of report each draw them their own way."""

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
    """A paragraph or a heading, in the style that `tone` names."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Bullets:
    """A bulleted list."""

    items: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Grid:
    """A table on a page."""

    sheet: Sheet
    key: str = ""  # identifies the table to the window, which may respond to a click in it
    marked: int | None = None  # the index of a highlighted row
    tints: Ints | None = None  # (rows, fields, 4) each cell's RGBA colour, from 0 to 255; they make it a heat map


@dataclass(frozen=True, eq=False)
class Plot:
    """A chart on a page."""

    chart: Chart
    is_small: bool = False  # a report sets two such plots side by side


@dataclass(frozen=True)
class KeyFigure:
    """A tile with a headline number, or a short list of numbers."""

    name: str
    lines: tuple[str, ...]  # a single line is set in large type
    note: str = ""


@dataclass(frozen=True)
class KeyFigures:
    """A row of tiles."""

    figures: tuple[KeyFigure, ...]


Block = Text | Bullets | Grid | Plot | KeyFigures
