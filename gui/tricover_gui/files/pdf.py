"""The report as a PDF. It uses no widget, so it can be written in a worker."""

from functools import partial
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
)

from tricover.progress import advance
from tricover.reports.content import Pictures, Report
from tricover.text import tr
from tricover.version import __version__
from tricover_gui.files.pdf_pages import FOOTER_HEIGHT, Paginator, PlacedText
from tricover_gui.files.pdf_pieces import MUTED_COLOUR, contents_piece, pieces_of

DOTS_PER_INCH = 96  # so that a unit of the page is one pixel of the style sheet
MARGIN_MM = 15
FOOTER_FONT_PIXELS = 10
FOOTER_BOTTOM_GAP = 4  # room for the letters that reach below the baseline
FOOTER_RIGHT_GAP = 2
LAYOUT_SHARE = 0.3  # of the progress; drawing is the rest


def write_pdf(report: Report, pictures: Pictures, file: BinaryIO) -> None:
    QEventLoop()  # This gives a worker's thread the event dispatcher that Qt needs to lay out a tall table.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = _a4_writer(buffer, report.title)

    # All pages are laid out before any is drawn, since each footer gives their number.
    paginator = Paginator(writer)
    pieces = list(pieces_of(report, pictures))
    for index, piece in enumerate(pieces):
        paginator.place(piece, following=pieces[index + 1 :])
        advance(LAYOUT_SHARE / len(pieces))
    paginator.fill_in_contents(partial(contents_piece, report))

    _draw_pages(writer, paginator, report.title)
    file.write(bytes(buffer.data().data()))


def _a4_writer(buffer: QBuffer, title: str) -> QPdfWriter:
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(f"TriCover {__version__}")
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(MARGIN_MM, MARGIN_MM, MARGIN_MM, MARGIN_MM), QPageLayout.Unit.Millimeter)
    return writer


def _draw_pages(writer: QPdfWriter, paginator: Paginator, title: str) -> None:
    page_share = (1 - LAYOUT_SHARE) / len(paginator.pages)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for page_number, page in enumerate(paginator.pages, start=1):
            if page_number > 1:
                writer.newPage()
            for placed in page:
                _draw_text(painter, paginator, placed)
                advance(page_share / len(page))
            _draw_footer(painter, paginator, title, page_number)


def _draw_text(painter: QPainter, paginator: Paginator, placed: PlacedText) -> None:
    painter.save()
    painter.translate(0, placed.top)
    width, height = (share * paginator.width for share in placed.piece.picture_size)
    for position, picture in enumerate(placed.piece.pictures):
        painter.drawImage(QRectF(position * width, 0, width, height), QImage.fromData(picture))
    painter.translate(0, height)

    # Whatever is still too wide or too tall is shrunk, so that nothing is ever cut off.
    size = placed.text.size()
    height_left = max(paginator.height - placed.top, FOOTER_HEIGHT)
    scale = min(1.0, paginator.width / size.width(), height_left / size.height())
    painter.scale(scale, scale)

    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette = QPalette(QColor("white"))  # Paper is white, whatever the window's theme.
    placed.text.documentLayout().draw(painter, context)
    painter.restore()


def _draw_footer(painter: QPainter, paginator: Paginator, title: str, page_number: int) -> None:
    """Draw the report's title on the left, and the page number on the right."""
    font = QFont(paginator.font)
    font.setPixelSize(FOOTER_FONT_PIXELS)
    painter.setFont(font)
    painter.setPen(QColor(MUTED_COLOUR))
    metrics = painter.fontMetrics()
    baseline = paginator.height + FOOTER_HEIGHT - FOOTER_BOTTOM_GAP

    short_title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, paginator.width * 3 // 4)
    painter.drawText(QPointF(0, baseline), short_title)

    page_label = tr("Page {number} of {count}", number=page_number, count=len(paginator.pages))
    left = paginator.width - metrics.horizontalAdvance(page_label) - FOOTER_RIGHT_GAP
    painter.drawText(QPointF(left, baseline), page_label)
