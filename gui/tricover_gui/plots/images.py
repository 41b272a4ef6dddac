"""Charts as files, always in light colours. Call these on the GUI thread."""

from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QFont, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from tricover.views.charts.chart import Chart, Span
from tricover_gui.plots.figure import Figure
from tricover_gui.plots.style import Style
from tricover_gui.system.offscreen import ensure_application

Zoom = tuple[Span, Span] | None
FONT_PIXELS = 13
PIXELS_PER_CM = 46  # in a PDF, where the text then has 8 points
QUICK_PNG = 80  # Qt's "quality" of a PNG is how little time it spends compressing


@cache
def _figure() -> Figure:
    return Figure()


def _resolution() -> int:
    """pyqtgraph records its axes at the screen's, and would scale them on a device with another."""
    return round(ensure_application().primaryScreen().logicalDotsPerInchX())


def _draw(chart: Chart, device: QPaintDevice, size: QSize, zoom: Zoom, scale: float = 1) -> None:
    font = QFont(ensure_application().font())
    font.setPixelSize(FONT_PIXELS)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    figure = _figure()
    figure.arrange(chart, Style(), font, size, zoom)
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        figure.draw(painter)
        figure.draw_marker(painter, chart.marker, has_handle=False)


def chart_image(chart: Chart, width: int = 760, height: int = 420, scale: float = 2, zoom: Zoom = None) -> QImage:
    image = QImage(round(width * scale), round(height * scale), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _draw(chart, image, QSize(width, height), zoom)
    return image


def png_bytes(image: QImage) -> bytes:
    """This one may run on any thread."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", QUICK_PNG)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def chart_svg(chart: Chart, width: int = 760, height: int = 420, zoom: Zoom = None) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the first version that clips
    generator.setOutputDevice(buffer)
    generator.setResolution(_resolution())
    generator.setSize(QSize(width, height))
    generator.setViewBox(QRect(0, 0, width, height))
    generator.setTitle(chart.title)
    generator.setDescription(chart.caption)
    _draw(chart, generator, QSize(width, height), zoom)
    return bytes(buffer.data().data())


def chart_pdf(chart: Chart, width_cm: float, height_cm: float, zoom: Zoom = None) -> bytes:
    """One page, which the chart fills."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_resolution())
    writer.setPageSize(
        QPageSize(QSizeF(width_cm, height_cm) * 10, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF())
    writer.setTitle(chart.title)
    size = (QSizeF(width_cm, height_cm) * PIXELS_PER_CM).toSize()
    _draw(chart, writer, size, zoom, writer.width() / size.width())
    return bytes(buffer.data().data())
