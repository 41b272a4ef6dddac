"""The report cut into pieces of Qt's rich text, between which a page may end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape

from tricover.reports.content import Pictures, Report
from tricover.reports.printed_tables import PAGE_LETTERS, PrintedColumn, panels
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text

ACCENT, SOFT, WASH, RULE = "#1668b3", "#565d66", "#eaf2fa", "#dde1e6"
STYLE = f"""
p, ul {{ margin: 0; white-space: pre-wrap; }}
li {{ margin-bottom: 2px; }}
.title {{ font-size: 27px; font-weight: bold; }}
.section {{ font-size: 18px; font-weight: bold; color: {ACCENT}; }}
.heading {{ font-weight: bold; }}
.lead {{ font-size: 16px; font-weight: bold; }}
.large {{ font-size: 24px; font-weight: bold; }}
.note {{ font-size: 11px; color: {SOFT}; }}
.code {{ font-size: 11px; font-family: "DejaVu Sans Mono", Consolas, Menlo, monospace; }}
.cell, th {{ font-size: 9px; padding: 3px 4px; border-bottom: 1px solid {RULE}; }}
.whole {{ white-space: nowrap; }}
th {{ border-bottom: 1px solid {SOFT}; vertical-align: bottom; }}
"""


@dataclass(frozen=True)
class Piece:
    items: Sequence[str]  # HTML; a page may end between any two
    wrap: Callable[[str], str] = str  # goes around the items that share a page
    gap: int = 9  # above it, in pixels
    leads: bool = False  # stays on the page of the next piece
    picture: bytes | None = None  # goes above the items
    starts_page: bool = False


def pieces_of(report: Report, pictures: Pictures) -> Iterator[Piece]:
    yield Piece([paragraph(report.title, "title")])
    yield Piece([paragraph(report.subtitle, "note")], gap=2)
    for section in report.sections:
        yield Piece([paragraph(section.title, "section")], gap=24, leads=True, starts_page=section.starts_page)
        for block, following in zip(section.blocks, [*section.blocks[1:], None], strict=True):
            yield from _pieces(block, following, pictures)


def paragraph(text: str, tone: str) -> str:
    return f'<p class="{tone}">{escape(text) or "&nbsp;"}</p>'


def _pieces(block: Block, following: Block | None, pictures: Pictures) -> Iterator[Piece]:
    match block:
        case Text(text, "heading"):
            yield Piece([paragraph(text, "heading")], gap=16, leads=True)
        case Text(text, "lead"):
            yield Piece([paragraph(text, "lead")], _boxed(WASH))
        case Text(text, "code"):
            yield Piece([paragraph(line, "code") for line in text.split("\n")], _boxed("#f6f7f9"))
        case Text(text, tone):
            introduces = isinstance(following, Grid) or (isinstance(following, Text) and following.tone == "code")
            yield Piece([paragraph(text, tone)], leads=introduces)
        case Bullets(items):
            yield Piece(
                [f"<li>{escape(item)}</li>" for item in items],
                _listed,
                leads=len(items) < 4 and isinstance(following, Text),
            )
        case KeyFigures(figures):
            tiles = "".join(_tile(figure, 100 // len(figures)) for figure in figures)
            yield Piece([f'<table width="100%" cellpadding="9" cellspacing="4"><tr>{tiles}</tr></table>'])
        case Grid():
            yield from (_table(columns, block.marked) for columns in panels(block))
        case Plot(chart):
            yield Piece([paragraph(chart.caption, "note")], gap=14, picture=pictures[block])


def _tile(figure: KeyFigure, percent: int) -> str:
    lines = "".join(paragraph(line, "large" if len(figure.lines) == 1 else "plain") for line in figure.lines)
    note = paragraph(figure.note, "note") if figure.note else ""
    return f'<td width="{percent}%" bgcolor="#f6f7f9">{paragraph(figure.name, "note")}{lines}{note}</td>'


def _listed(inner: str) -> str:
    return f"<ul>{inner}</ul>"


def _boxed(colour: str) -> Callable[[str], str]:
    return lambda inner: f'<table width="100%" cellpadding="10" bgcolor="{colour}"><tr><td>{inner}</td></tr></table>'


def _table(columns: list[PrintedColumn], marked: int | None) -> Piece:
    sides = ["right" if column.is_number else "left" for column in columns]
    letters = sum(column.letters for column in columns)
    header = "".join(
        f'<th align="{side}">{escape(column.name)}</th>' for column, side in zip(columns, sides, strict=True)
    )
    rows = []
    for row, cells in enumerate(zip(*(column.cells for column in columns), strict=True)):
        fills = [WASH if row == marked else column.fills[row] for column in columns]
        looks = [f' bgcolor="{fill}"' if fill else "" for fill in fills]
        inner = "".join(
            f'<td class="cell {"" if column.wraps else "whole"}" align="{side}"{look}>{escape(cell)}</td>'
            for column, side, look, cell in zip(columns, sides, looks, cells, strict=True)
        )
        rows.append(f"<tr>{inner}</tr>")
    width = min(100, round(140 * letters / PAGE_LETTERS) + 10)
    opening = f'<table width="{width}%" cellspacing="0" style="border-collapse: collapse"><tr>{header}</tr>'
    return Piece(rows, lambda inner: f"{opening}{inner}</table>")
