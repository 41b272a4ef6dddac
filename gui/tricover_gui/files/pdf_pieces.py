"""The report as pieces of Qt's rich text, a subset of HTML, between which a page may end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from tricover.reports.content import Pictures, Report
from tricover.reports.printed_tables import PAGE_LETTERS, PrintedColumn, panels
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text

ACCENT_COLOUR = "#1668b3"
MUTED_COLOUR = "#565d66"
HIGHLIGHT_COLOUR = "#eaf2fa"
BOX_COLOUR = "#f6f7f9"
BORDER_COLOUR = "#dde1e6"
STYLE_SHEET = f"""
p, ul {{ margin: 0; white-space: pre-wrap; }}
li {{ margin-bottom: 2px; }}
.title {{ font-size: 27px; font-weight: bold; }}
.section {{ font-size: 18px; font-weight: bold; color: {ACCENT_COLOUR}; }}
.heading {{ font-weight: bold; }}
.lead {{ font-size: 16px; font-weight: bold; }}
.large {{ font-size: 24px; font-weight: bold; }}
.note {{ font-size: 11px; color: {MUTED_COLOUR}; }}
.code {{ font-size: 11px; font-family: "DejaVu Sans Mono", Consolas, Menlo, monospace; }}
.cell, th {{ font-size: 9px; padding: 3px 4px; border-bottom: 1px solid {BORDER_COLOUR}; }}
.nowrap {{ white-space: nowrap; }}
th {{ border-bottom: 1px solid {MUTED_COLOUR}; vertical-align: bottom; }}
"""

SHORT_LIST_ITEMS = 3  # A list of at most this many items stays with the text after it.
# A table with little text is narrower than the page: this much wider than its text, plus this margin.
TABLE_STRETCH_PERCENT = 140
TABLE_MARGIN_PERCENT = 10


@dataclass(frozen=True)
class Piece:
    """A paragraph, list, table or plot."""

    items: Sequence[str]  # HTML. A page may end between any two.
    opening: str = ""  # HTML that precedes the items on each page, such as a table's header
    closing: str = ""
    gap_above: int = 9  # in pixels
    keep_with_next: bool = False
    picture: bytes | None = None  # a PNG that goes above the items
    starts_page: bool = False


def pieces_of(report: Report, pictures: Pictures) -> Iterator[Piece]:
    yield Piece([_paragraph(report.title, "title")])
    yield Piece([_paragraph(report.subtitle, "note")], gap_above=2)
    for section in report.sections:
        title = _paragraph(section.title, "section")
        yield Piece([title], gap_above=24, keep_with_next=True, starts_page=section.starts_page)
        next_blocks = [*section.blocks[1:], None]
        for block, next_block in zip(section.blocks, next_blocks, strict=True):
            yield from _pieces_of_block(block, next_block, pictures)


def _pieces_of_block(block: Block, next_block: Block | None, pictures: Pictures) -> Iterator[Piece]:
    match block:
        case Text(text, "heading"):
            yield Piece([_paragraph(text, "heading")], gap_above=16, keep_with_next=True)
        case Text(text, "lead"):
            yield _box([_paragraph(text, "lead")], HIGHLIGHT_COLOUR)
        case Text(text, "code"):
            yield _box([_paragraph(line, "code") for line in text.split("\n")], BOX_COLOUR)
        case Text(text, tone):
            yield Piece([_paragraph(text, tone)], keep_with_next=_needs_introduction(next_block))
        case Bullets(items):
            list_items = [f"<li>{escape(item)}</li>" for item in items]
            keep_with_next = len(items) <= SHORT_LIST_ITEMS and isinstance(next_block, Text)
            yield Piece(list_items, "<ul>", "</ul>", keep_with_next=keep_with_next)
        case KeyFigures(figures):
            tiles = "".join(_tile(figure, width_percent=100 // len(figures)) for figure in figures)
            yield Piece([f'<table width="100%" cellpadding="9" cellspacing="4"><tr>{tiles}</tr></table>'])
        case Grid():
            for columns in panels(block):
                yield _table(columns, block.marked)
        case Plot(chart):
            yield Piece([_paragraph(chart.caption, "note")], gap_above=14, picture=pictures[block])


def _needs_introduction(block: Block | None) -> bool:
    """Return whether the block is a table or code, which the sentence before it introduces."""
    is_code = isinstance(block, Text) and block.tone == "code"
    return is_code or isinstance(block, Grid)


def _paragraph(text: str, css_class: str) -> str:
    content = escape(text) or "&nbsp;"  # An empty paragraph would have no height.
    return f'<p class="{css_class}">{content}</p>'


def _box(paragraphs: Sequence[str], colour: str) -> Piece:
    return Piece(paragraphs, f'<table width="100%" cellpadding="10" bgcolor="{colour}"><tr><td>', "</td></tr></table>")


def _tile(figure: KeyFigure, width_percent: int) -> str:
    line_class = "large" if len(figure.lines) == 1 else "plain"
    paragraphs = [_paragraph(figure.name, "note")]
    paragraphs.extend(_paragraph(line, line_class) for line in figure.lines)
    if figure.note:
        paragraphs.append(_paragraph(figure.note, "note"))
    return f'<td width="{width_percent}%" bgcolor="{BOX_COLOUR}">{"".join(paragraphs)}</td>'


def _table(columns: list[PrintedColumn], marked_row: int | None) -> Piece:
    rows = []
    for row in range(len(columns[0].cells)):
        cells = "".join(_table_cell(column, row, is_marked=row == marked_row) for column in columns)
        rows.append(f"<tr>{cells}</tr>")

    letters = sum(column.letters for column in columns)
    width_percent = min(100, round(TABLE_STRETCH_PERCENT * letters / PAGE_LETTERS) + TABLE_MARGIN_PERCENT)
    header = "".join(f'<th align="{_alignment(column)}">{escape(column.name)}</th>' for column in columns)
    opening = f'<table width="{width_percent}%" cellspacing="0" style="border-collapse: collapse"><tr>{header}</tr>'
    return Piece(rows, opening, "</table>")


def _table_cell(column: PrintedColumn, row: int, is_marked: bool) -> str:
    css_classes = "cell" if column.wraps else "cell nowrap"
    attributes = f'class="{css_classes}" align="{_alignment(column)}"'
    colour = HIGHLIGHT_COLOUR if is_marked else column.fills[row]
    if colour:
        attributes += f' bgcolor="{colour}"'
    return f"<td {attributes}>{escape(column.cells[row])}</td>"


def _alignment(column: PrintedColumn) -> str:
    return "right" if column.is_number else "left"
