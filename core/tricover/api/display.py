"""The views' blocks as HTML for a notebook, and as plain text for a terminal."""

import textwrap
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from tricover.api.painter import draw_chart
from tricover.reports.child_painter import QtUnavailable
from tricover.reports.templates import html_template
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text
from tricover.views.content import Sheet, text_width
from tricover.views.why.lines import WhyLine

TEXT_WIDTH = 100  # characters, at which a paragraph wraps
COLUMN_GAP = "  "


@dataclass(frozen=True)
class Folded:
    """Blocks that a notebook shows only after a click on their title."""

    title: str
    blocks: Sequence["Part"]


Part = Block | WhyLine | Folded

_pictures: WeakKeyDictionary[Plot, bytes] = WeakKeyDictionary()


def picture_of(plot: Plot) -> bytes:
    """Return the plot as a PNG file, which is drawn only the first time. Raise `QtUnavailable` if it cannot be."""
    if plot not in _pictures:
        _pictures[plot] = draw_chart(plot.chart, "png")
    return _pictures[plot]


# HTML


def html_of(parts: Sequence[Part]) -> str:
    """Fill the template `resources/notebook.html`. Users' text is escaped, and a note replaces a plot without Qt."""
    pictures = {}
    shown_parts: list[Part] = []
    for part in parts:
        try:
            if isinstance(part, Plot):
                pictures[part] = b64encode(picture_of(part)).decode()
            shown_parts.append(part)
        except QtUnavailable as error:
            shown_parts.append(Text(tr("Qt cannot be loaded, so no plot can be drawn: {reason}", reason=error), "note"))
    template = html_template("notebook.html")
    return template.render(parts=shown_parts, pictures=pictures, kind=lambda part: type(part).__name__)


# Plain text


def text_of(parts: Sequence[Part]) -> str:
    """Return the parts as lines of text. Plots and folded parts are left out."""
    lines = []
    for part in parts:
        lines += _lines_of(part)
    return "\n".join(lines).strip("\n")


def _lines_of(part: Part) -> list[str]:
    match part:
        case Text(tone="heading") | WhyLine(tone="heading", figure=""):
            return ["", part.text]
        case WhyLine(tone="heading"):
            return ["", f"{part.text} ({part.figure})"]
        case Text() | WhyLine(figure=""):
            return [_wrapped(part.text)]
        case WhyLine():
            return [f"{part.text}: {part.figure}"]
        case Bullets():
            return [_wrapped(f"- {item}", indent="  ") for item in part.items]
        case KeyFigures():
            return ["", *map(_figure_line, part.figures)]
        case Grid():
            return _table_lines(part.sheet)
    return []


def _figure_line(figure: KeyFigure) -> str:
    line = f"{figure.name}: {', '.join(figure.lines)}"
    if figure.note:
        line += f" ({figure.note.removesuffix('.')})"
    return _wrapped(line, indent="  ")


def _wrapped(text: str, indent: str = "") -> str:
    """Break a text into lines, but not within a method's code such as ctk-plus. `indent` starts the later lines."""
    return textwrap.fill(text, TEXT_WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _table_lines(sheet: Sheet) -> list[str]:
    """Return the header and the rows, with as many of the first columns as fit a line."""
    lines = [""] * (sheet.rows + 1)
    for field in sheet.fields:
        cells = [field.name, *map(field.shown, range(sheet.rows))]
        width = max(map(text_width, cells))
        if lines[0] and text_width(lines[0]) + width > TEXT_WIDTH:
            break
        for row, cell in enumerate(cells):
            padding = " " * (width - text_width(cell))
            is_number = field.texts is None
            lines[row] += (padding + cell if is_number else cell + padding) + COLUMN_GAP
    return [line.rstrip() for line in lines]
