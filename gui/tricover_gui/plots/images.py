"""Charts as files, always in light colours. Call these on the GUI thread."""

import re
from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QFont, QFontInfo, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from tricover.views.charts.chart import Chart
from tricover_gui.plots.figure import Figure
from tricover_gui.plots.spans import Spans
from tricover_gui.plots.style import Style
from tricover_gui.system.offscreen import ensure_application

DEFAULT_WIDTH = 760
DEFAULT_HEIGHT = 420
DEFAULT_PDF_SIZE = (16.0, 10.0)  # in centimetres
FONT_PIXELS = 13
PIXELS_PER_CM = 46  # in a PDF, where the text then has 8 points
MM_PER_CM = 10
PNG_QUALITY = 80  # for a PNG, Qt's “quality” is how little time it spends compressing
EMPTY_SVG_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")  # Qt writes one for each change of pen, brush or font
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def chart_image(
    chart: Chart, width: int = DEFAULT_WIDTH, height: int = DEFAULT_HEIGHT, scale: float = 2, zoom: Spans | None = None
) -> QImage:
    """Return the chart as an image with `scale` times as many pixels each way."""
    image = QImage(round(width * scale), round(height * scale), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _draw_chart(chart, image, QSize(width, height), zoom)
    return image


def png_bytes(image: QImage) -> bytes:
    """Return the image as a PNG file. Unlike the other functions here, it may run on any thread."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", PNG_QUALITY)  # type: ignore[call-overload]
    return _contents(buffer)


def chart_svg(
    chart: Chart, width: int = DEFAULT_WIDTH, height: int = DEFAULT_HEIGHT, zoom: Spans | None = None
) -> bytes:
    """Return the chart as an SVG file."""
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the first version that clips
    generator.setOutputDevice(buffer)
    generator.setResolution(_screen_resolution())
    generator.setSize(QSize(width, height))
    generator.setViewBox(QRect(0, 0, width, height))
    generator.setTitle(chart.title)
    generator.setDescription(chart.caption)
    _draw_chart(chart, generator, QSize(width, height), zoom)
    return _portable_svg(_contents(buffer).decode(errors="replace")).encode()


def _portable_svg(svg: str) -> str:
    """Return Qt's SVG in a form that any browser shows.

    Qt names one font, often by an alias such as “Sans Serif”, in whose place a browser would take a serif font. And it
    copies control characters from users' text, which make the whole file invalid.
    """
    font = ensure_application().font()
    families = f"'{QFontInfo(font).family()}', Arial, sans-serif"
    svg = svg.replace(f'font-family="{font.family()}"', f'font-family="{families}"')
    svg = EMPTY_SVG_GROUP.sub("", svg)
    return NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", svg)


def chart_pdf(chart: Chart, width_cm: float, height_cm: float, zoom: Spans | None = None) -> bytes:
    """Return a PDF file of one page, which the chart fills."""
    size_cm = QSizeF(width_cm, height_cm)
    page_size = QPageSize(size_cm * MM_PER_CM, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_screen_resolution())
    writer.setPageSize(page_size)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(chart.title)
    size = (size_cm * PIXELS_PER_CM).toSize()
    _draw_chart(chart, writer, size, zoom, scale=writer.width() / size.width())
    return _contents(buffer)


def _draw_chart(chart: Chart, device: QPaintDevice, size: QSize, zoom: Spans | None, scale: float = 1) -> None:
    font = QFont(ensure_application().font())
    font.setPixelSize(FONT_PIXELS)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # its coloured fringes suit only one screen
    figure = _shared_figure()
    figure.arrange(chart, Style(), font, size, zoom)
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        figure.draw(painter)
        figure.draw_marker(painter, chart.marker, is_draggable=False)


@cache
def _shared_figure() -> Figure:
    """Return the figure that draws every file, so that pyqtgraph's items are made only once."""
    return Figure()


def _screen_resolution() -> int:
    """Return the screen's dots per inch. pyqtgraph records its axes at these, and would scale them at any other."""
    return round(ensure_application().primaryScreen().logicalDotsPerInchX())


def _contents(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())
