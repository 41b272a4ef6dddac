"""Charts as files, always in light colours. Call these on the GUI thread."""

from functools import cache

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSize
from PySide6.QtGui import QFont, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from tricover.views.charts.chart import Chart, Span
from tricover_gui.plots.figure import Figure
from tricover_gui.plots.style import Style
from tricover_gui.system.offscreen import ensure_application

Zoom = tuple[Span, Span] | None
FONT_PIXELS = 13
QUICK_PNG = 80  # Qt's "quality" of a PNG is how little time it spends compressing


@cache
def _figure() -> Figure:
    return Figure()


def _draw(chart: Chart, device: QPaintDevice, size: QSize, zoom: Zoom) -> None:
    font = QFont(ensure_application().font())
    font.setPixelSize(FONT_PIXELS)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    figure = _figure()
    figure.arrange(chart, Style(), font, size, zoom)
    with QPainter(device) as painter:
        figure.draw(painter)
        figure.draw_marker(painter, chart.marker)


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
    generator.setResolution(round(ensure_application().primaryScreen().logicalDotsPerInchX()))
    generator.setSize(QSize(width, height))
    generator.setViewBox(QRect(0, 0, width, height))
    generator.setTitle(chart.title)
    generator.setDescription(chart.caption)
    _draw(chart, generator, QSize(width, height), zoom)
    return bytes(buffer.data().data())
