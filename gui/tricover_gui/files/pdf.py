"""The report as a PDF. It uses no widget, so it can be written in the worker."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontInfo,
    QGuiApplication,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from tricover import __version__
from tricover.progress import advance
from tricover.reports.content import PICTURE_HEIGHT, PICTURE_WIDTH, Pictures, Report
from tricover.text import tr
from tricover_gui.files.pdf_pieces import SOFT, STYLE, Piece, pieces_of

DOTS_PER_INCH = 96  # so that a unit is one pixel of the style sheet
MARGIN_MM = 15
FOOTER = 30
MOST_ITEMS = 100  # more than fit on a page
KEPT_WHOLE = 0.5  # of a page: a shorter piece is never split
LATIN_FONTS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans"]
CHINESE_FONTS = ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"]  # ahead of the Japanese forms


@dataclass(frozen=True)
class _Placed:
    top: float
    text: QTextDocument
    picture: bytes | None


def write_pdf(report: Report, pictures: Pictures, file: BinaryIO) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(report.title)
    writer.setCreator(f"TriCover {__version__}")
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    layout = _Layout(writer)
    pieces = list(pieces_of(report, pictures))
    for number in range(len(pieces)):
        layout.place(pieces[number:])
        advance(0.3 / len(pieces))
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(layout.pages):
            if number:
                writer.newPage()
            for placed in page:
                layout.draw(painter, placed)
                advance(0.7 / len(layout.pages) / len(page))
            layout.draw_footer(painter, report.title, number)
    file.write(bytes(buffer.data().data()))


class _Layout:
    def __init__(self, writer: QPdfWriter) -> None:
        self.pages: list[list[_Placed]] = [[]]
        self._writer, self._top = writer, 0.0
        self._width, self._height = writer.width(), writer.height() - FOOTER
        self._picture_height = self._width * PICTURE_HEIGHT / PICTURE_WIDTH
        self._font = QFont([*LATIN_FONTS, QFontInfo(QGuiApplication.font()).family(), *CHINESE_FONTS])
        self._font.setFeature(QFont.Tag("locl"), 0)  # else digits from a Chinese font cannot be searched or copied
        self._font.setPixelSize(12)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)

    def place(self, remaining: list[Piece]) -> None:
        """Place the first of the pieces. The others only tell how much must share its page."""
        piece, needed = remaining[0], 0.0
        for following in remaining:
            needed += following.gap + self._least_height(following)
            if not following.leads:
                break
        self._top += piece.gap if self.pages[-1] else 0
        overflows = self._top + needed - piece.gap > self._height >= needed
        if self.pages[-1] and (overflows or piece.starts_page):
            self._turn_page()
        done = 0
        while done < len(piece.items):
            if done:
                advance()
                self._turn_page()
            count = self._fitting(piece, done)
            text = self._text(piece, done, count)
            self.pages[-1].append(_Placed(self._top, text, piece.picture))
            self._top += self._height_of(piece, text)
            done += count

    def draw(self, painter: QPainter, placed: _Placed) -> None:
        painter.save()
        painter.translate(0, placed.top)
        room = self._height - placed.top
        if placed.picture is not None:
            painter.drawImage(QRectF(0, 0, self._width, self._picture_height), QImage.fromData(placed.picture))
            painter.translate(0, self._picture_height)
        # Whatever is still too wide or too tall is shrunk, so that nothing is ever cut off.
        size = placed.text.size()
        shrink = min(1.0, self._width / size.width(), max(room, FOOTER) / size.height())
        painter.scale(shrink, shrink)
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(QColor("white"))  # whatever the window's theme
        placed.text.documentLayout().draw(painter, context)
        painter.restore()

    def draw_footer(self, painter: QPainter, title: str, number: int) -> None:
        font = QFont(self._font)
        font.setPixelSize(10)
        painter.setFont(font)
        painter.setPen(QColor(SOFT))
        metrics, line = painter.fontMetrics(), self._height + FOOTER - 4
        page = tr("Page {number} of {count}", number=number + 1, count=len(self.pages))
        painter.drawText(QPointF(0, line), metrics.elidedText(title, Qt.TextElideMode.ElideRight, self._width * 3 // 4))
        painter.drawText(QPointF(self._width - metrics.horizontalAdvance(page) - 2, line), page)

    def _turn_page(self) -> None:
        self.pages.append([])
        self._top = 0.0

    def _least_height(self, piece: Piece) -> float:
        whole = self._height_of(piece, self._text(piece, 0, MOST_ITEMS))
        return whole if whole < KEPT_WHOLE * self._height else self._height_of(piece, self._text(piece, 0, 4))

    def _fitting(self, piece: Piece, start: int) -> int:
        def height(count: int) -> float:
            return self._height_of(piece, self._text(piece, start, count))

        most, room = min(len(piece.items) - start, MOST_ITEMS), self._height - self._top
        return most if height(most) <= room else max(bisect_right(range(1, most), room, key=height), 1)

    def _height_of(self, piece: Piece, text: QTextDocument) -> float:
        return text.size().height() + (0 if piece.picture is None else self._picture_height)

    def _text(self, piece: Piece, start: int, count: int) -> QTextDocument:
        text = QTextDocument()
        text.documentLayout().setPaintDevice(self._writer)
        text.setUseDesignMetrics(True)
        text.setDefaultFont(self._font)
        text.setDefaultStyleSheet(STYLE)
        text.setDocumentMargin(0)
        text.setIndentWidth(18)
        text.setTextWidth(self._width)
        text.setHtml(piece.wrap("".join(piece.items[start : start + count])))
        return text
