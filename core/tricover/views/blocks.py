"""What a page is made of. The window's pages and the three kinds of report each draw these in their own way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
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


@dataclass(frozen=True, eq=False)
class Plot:
    chart: Chart


Block = Text | Bullets | Grid | Plot
