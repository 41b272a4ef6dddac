"""Breaking the pieces of a report into pages. All lengths are in pixels of the style sheet."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QPdfWriter, QTextDocument, QTextOption

from tricover.progress import advance
from tricover_gui.files.pdf_pieces import FONT_PIXELS, STYLE_SHEET, Piece

FOOTER_HEIGHT = 30
LIST_INDENT = 18
MAX_ITEMS_PER_PAGE = 100  # More than can fit, so a long table is never measured whole.
UNSPLIT_PAGE_SHARE = 0.5  # A piece that is shorter than this share of a page is never split.
MIN_ITEMS_BEFORE_BREAK = 4  # A longer piece starts on the next page unless this many of its items fit.
LATIN_FONTS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans"]
CHINESE_FONTS = ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"]  # named, or Japanese forms may be chosen


@dataclass(frozen=True)
class PlacedText:
    """The part of a piece that is on one page."""

    top: float
    text: QTextDocument
    piece: Piece


class Paginator:
    """Fills `pages` from top to bottom with the pieces that it is given."""

    def __init__(self, writer: QPdfWriter) -> None:
        self.pages: list[list[PlacedText]] = [[]]
        self.width = writer.width()
        self.height = writer.height() - FOOTER_HEIGHT
        self.font = _body_font()
        self._writer = writer
        self._top = 0.0  # where the next piece goes on the last page

    def place(self, piece: Piece, following: Sequence[Piece]) -> None:
        """Place the piece. The pieces that follow it only tell how much must share its page."""
        if self.pages[-1]:
            self._top += piece.gap_above
            is_on_first_page = len(self.pages) == 1
            if (piece.avoids_first_page and is_on_first_page) or self._fits_only_on_a_new_page(piece, following):
                self._start_page()

        first_item = 0
        while first_item < len(piece.items):
            if first_item > 0:
                advance()  # A table may fill many pages, so the user gets a chance to cancel.
                self._start_page()
            count = self._count_fitting_items(piece, first_item)
            text = self._lay_out(piece, first_item, count)
            self.pages[-1].append(PlacedText(self._top, text, piece))
            self._top += self._height_with_picture(piece, text)
            first_item += count

    def fill_in_contents(self, contents_of: Callable[[Mapping[int, int]], Piece]) -> None:
        """Replace the list of contents with one of the same height, made from the page number of each chapter."""
        page_numbers: dict[int, int] = {}
        for page_number, page in enumerate(self.pages, start=1):
            page_numbers |= {placed.piece.chapter: page_number for placed in page if placed.piece.chapter is not None}
        for page in self.pages:
            for index, placed in enumerate(page):
                if placed.piece.is_contents:
                    page[index] = replace(placed, text=self._lay_out(contents_of(page_numbers), 0, 1))

    def _fits_only_on_a_new_page(self, piece: Piece, following: Sequence[Piece]) -> bool:
        needed_height = 0.0
        for member in (piece, *following):
            needed_height += member.gap_above + self._unsplittable_height(member)
            if not member.keep_with_next:
                break
        overflows_this_page = self._top + needed_height - piece.gap_above > self.height
        return overflows_this_page and needed_height <= self.height

    def _start_page(self) -> None:
        self.pages.append([])
        self._top = 0.0

    def _unsplittable_height(self, piece: Piece) -> float:
        """Return the height of as much of the piece's start as must stay on one page."""
        whole_height = self._height_of_items(piece, 0, MAX_ITEMS_PER_PAGE)
        if whole_height < UNSPLIT_PAGE_SHARE * self.height:
            return whole_height
        return self._height_of_items(piece, 0, MIN_ITEMS_BEFORE_BREAK)

    def _count_fitting_items(self, piece: Piece, first_item: int) -> int:
        """Return how many items fit on the rest of the page. It is at least 1, so that every page takes some."""

        def height_of(count: int) -> float:
            return self._height_of_items(piece, first_item, count)

        max_count = min(len(piece.items) - first_item, MAX_ITEMS_PER_PAGE)
        height_left = self.height - self._top
        if height_of(max_count) <= height_left:
            return max_count
        return max(bisect_right(range(1, max_count), height_left, key=height_of), 1)

    def _height_of_items(self, piece: Piece, first_item: int, count: int) -> float:
        return self._height_with_picture(piece, self._lay_out(piece, first_item, count))

    def _height_with_picture(self, piece: Piece, text: QTextDocument) -> float:
        _, picture_height = piece.picture_size
        return text.size().height() + picture_height * self.width

    def _lay_out(self, piece: Piece, first_item: int, count: int) -> QTextDocument:
        text = QTextDocument()
        text.documentLayout().setPaintDevice(self._writer)
        text.setUseDesignMetrics(True)
        text.setDefaultFont(self.font)
        text.setDefaultStyleSheet(STYLE_SHEET)
        text.setDocumentMargin(0)
        text.setIndentWidth(LIST_INDENT)
        text.setTextWidth(self.width)
        if piece.is_table:  # by default, Qt narrows a column until its header breaks within a word
            option = text.defaultTextOption()
            option.setWrapMode(QTextOption.WrapMode.WordWrap)
            text.setDefaultTextOption(option)
        items = piece.items[first_item : first_item + count]
        text.setHtml(piece.opening + "".join(items) + piece.closing)
        return text


def _body_font() -> QFont:
    system_font = QFontInfo(QGuiApplication.font()).family()
    font = QFont([*LATIN_FONTS, system_font, *CHINESE_FONTS])
    font.setFeature(QFont.Tag("locl"), 0)  # Localised digits from a Chinese font cannot be searched or copied.
    font.setPixelSize(FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
