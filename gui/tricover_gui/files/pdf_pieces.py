"""The report as pieces of Qt's rich text, a subset of HTML, between which a page may end."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

from tricover.reports.content import PICTURE_WIDTH, Chapter, Pictures, Report, picture_size
from tricover.reports.printed_tables import PAGE_LETTERS, PrintedColumn, panels
from tricover.text import tr
from tricover.views import palette, type_scale
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text

ACCENT_COLOUR = palette.ACCENT.light
MUTED_COLOUR = palette.SOFT_INK.light
HIGHLIGHT_COLOUR = palette.ACCENT_WASH.light
BOX_COLOUR = palette.PANEL.light
BORDER_COLOUR = palette.RULE.light
FONT_PIXELS = 11  # of the body text
STYLE_SHEET = f"""
p, ul {{ margin: 0; white-space: pre-wrap; }}
li {{ margin-bottom: 2px; }}
.title {{ font-size: {round(type_scale.FIGURE * FONT_PIXELS)}px; font-weight: bold; }}
.section {{ font-size: {round(type_scale.LEAD * FONT_PIXELS)}px; font-weight: bold; color: {ACCENT_COLOUR}; }}
.heading {{ font-size: {round(type_scale.HEADING * FONT_PIXELS)}px; font-weight: bold; }}
.lead {{ font-size: {round(type_scale.LEAD * FONT_PIXELS)}px; font-weight: bold; }}
.large {{ font-size: {round(type_scale.FIGURE * FONT_PIXELS)}px; font-weight: bold; }}
.note {{ font-size: 10px; color: {MUTED_COLOUR}; }}
.code {{ font-size: 10px; font-family: "DejaVu Sans Mono", Consolas, Menlo, monospace; }}
.cell {{ font-size: 9px; padding: 3px 4px; border-bottom: 1px solid {BORDER_COLOUR}; }}
.indented {{ padding-left: 12px; }}
.entry {{ font-size: 11px; padding: 2px 0; border-bottom: 1px solid {BORDER_COLOUR}; }}
.nowrap {{ white-space: nowrap; }}
th.cell {{ border-bottom: 1px solid {MUTED_COLOUR}; vertical-align: bottom; }}
"""

COLLAPSED = 'cellspacing="0" style="border-collapse: collapse"'
OVERLONG_WORD_PART = re.compile(r"\S{64}(?=\S)")  # a checksum stays whole, so that it can be copied

SECTION_GAP = 20  # in pixels
SMALL_PLOTS_PER_ROW = 2
SHORT_LIST_ITEMS = 3  # A list of at most this many items stays with the text after it.
# A table with little text is narrower than the page: this much wider than its text, plus this margin.
TABLE_STRETCH_PERCENT = 140
TABLE_MARGIN_PERCENT = 10


@dataclass(frozen=True, eq=False)
class Piece:
    """A paragraph, a list, a table, or a row of plots."""

    items: Sequence[str]  # HTML. A page may end between any two.
    opening: str = ""  # HTML that precedes the items on each page, such as a table's header
    closing: str = ""
    gap_above: int = 9  # in pixels
    keep_with_next: bool = False
    pictures: tuple[bytes, ...] = ()  # PNG files that go side by side above the items
    picture_size: tuple[float, float] = (0, 0)  # the width and the height of each, as shares of the page's width
    avoids_first_page: bool = False
    is_table: bool = False
    chapter: int | None = None  # the position of the chapter whose title it is
    is_contents: bool = False


def pieces_of(report: Report, pictures: Pictures) -> Iterator[Piece]:
    """Yield the report's pieces. Its list of contents follows the summary, and has no page numbers yet."""
    yield Piece([_paragraph(report.title, "title")])
    yield Piece([_paragraph(report.subtitle, "note")], gap_above=2)
    n_summaries = sum(section.is_summary for section in report.sections)
    for position, section in enumerate(report.sections):
        if position == n_summaries and report.has_contents:
            yield Piece([_paragraph(tr("Contents"), "section")], gap_above=SECTION_GAP, keep_with_next=True)
            yield contents_piece(report, page_numbers={})
        yield Piece(
            [_paragraph(section.title, "section")],
            gap_above=SECTION_GAP,
            keep_with_next=True,
            avoids_first_page=0 < n_summaries <= position,
            chapter=position,
        )
        first_piece, *other_pieces = _pieces_of_chapter(section, pictures)
        # A title with no more than its opening sentence would be stranded at the foot of a page.
        if other_pieces and isinstance(section.blocks[0], Text):
            first_piece = replace(first_piece, keep_with_next=True)
        yield first_piece
        yield from other_pieces


def contents_piece(report: Report, page_numbers: Mapping[int, int]) -> Piece:
    """Return the list of contents, in two columns. `page_numbers` are by the position of the chapter."""
    entries = []
    for position, section in enumerate(report.sections):
        page_number = page_numbers.get(position, "&nbsp;")
        entries.append(
            f'<td class="entry" width="42%">{escape(section.title)}</td>'
            f'<td class="entry" width="5%" align="right">{page_number}</td>'
        )
    n_rows = (len(entries) + 1) // 2
    entries.append("")  # for the last row, if the count is odd
    rows = "".join(f'<tr>{entries[row]}<td width="6%"></td>{entries[n_rows + row]}</tr>' for row in range(n_rows))
    return Piece([f'<table width="100%" {COLLAPSED}>{rows}</table>'], is_contents=True)


def _pieces_of_chapter(section: Chapter, pictures: Pictures) -> Iterator[Piece]:
    for are_small_plots, group in groupby(section.blocks, key=_is_small_plot):
        blocks = list(group)
        if are_small_plots:
            plots = [block for block in blocks if isinstance(block, Plot)]
            for start in range(0, len(plots), SMALL_PLOTS_PER_ROW):
                yield _plot_row(plots[start : start + SMALL_PLOTS_PER_ROW], pictures)
        else:
            for block, next_block in zip(blocks, [*blocks[1:], None], strict=True):
                yield from _pieces_of_block(block, next_block, pictures)


def _is_small_plot(block: Block) -> bool:
    return isinstance(block, Plot) and block.is_small


def _plot_row(plots: Sequence[Plot], pictures: Pictures) -> Piece:
    """Return plots of one size, side by side, above their captions."""
    width, height = picture_size(plots[0])
    caption = _paragraph(" ".join(plot.chart.caption for plot in plots).strip(), "note")
    files = tuple(pictures[plot] for plot in plots)
    return Piece([caption], pictures=files, picture_size=(width / PICTURE_WIDTH, height / PICTURE_WIDTH))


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
            *first_panels, last_panel = panels(block)
            for columns in first_panels:
                yield _table(columns, block.marked, has_note=False)
            yield _table(last_panel, block.marked, has_note=isinstance(next_block, Text) and next_block.tone == "note")
        case Plot():
            yield _plot_row([block], pictures)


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


def _table(columns: list[PrintedColumn], marked_row: int | None, has_note: bool) -> Piece:
    classes = [_cell_classes(column, previous) for column, previous in zip(columns, [None, *columns], strict=False)]
    rows = []
    for row in range(len(columns[0].cells)):
        cells = [
            _table_cell(column, css_classes, row, is_marked=row == marked_row)
            for column, css_classes in zip(columns, classes, strict=True)
        ]
        rows.append(f"<tr>{''.join(cells)}</tr>")

    headers = [
        f'<th class="{css_classes}" align="{_alignment(column)}">{_breakable(column.name)}</th>'
        for column, css_classes in zip(columns, classes, strict=True)
    ]
    letters = sum(column.letters for column in columns)
    width_percent = min(100, round(TABLE_STRETCH_PERCENT * letters / PAGE_LETTERS) + TABLE_MARGIN_PERCENT)
    opening = f'<table width="{width_percent}%" {COLLAPSED}><tr>{"".join(headers)}</tr>'
    return Piece(rows, opening, "</table>", keep_with_next=has_note, is_table=True)


def _cell_classes(column: PrintedColumn, previous: PrintedColumn | None) -> str:
    """A text that follows a number is indented, since the two are aligned toward each other."""
    if previous is not None and previous.is_number and not column.is_number:
        return "cell indented"
    return "cell"


def _table_cell(column: PrintedColumn, css_classes: str, row: int, is_marked: bool) -> str:
    text = column.cells[row]
    content = _breakable(text)
    if not column.wraps:
        content = escape(text)
        css_classes += " nowrap"
    attributes = f'class="{css_classes}" align="{_alignment(column)}"'
    colour = HIGHLIGHT_COLOUR if is_marked else column.fills[row]
    if colour:
        attributes += f' bgcolor="{colour}"'
    return f"<td {attributes}>{content}</td>"


def _breakable(text: str) -> str:
    """Return the text as HTML in which an overlong word may break. A table breaks no other word."""
    return escape(OVERLONG_WORD_PART.sub("\\g<0>\N{ZERO WIDTH SPACE}", text))


def _alignment(column: PrintedColumn) -> str:
    return "right" if column.is_number else "left"
