"""The parts of a report that Qt draws: its plots and the PDF."""

from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtGui import QImage

from tricover.progress import advance
from tricover.reports.child_painter import ChartFormat
from tricover.reports.content import PICTURE_SCALE, Pictures, Report, picture_size, suits_svg
from tricover.threads import side_by_side
from tricover.views.blocks import Plot
from tricover.views.charts.chart import Chart
from tricover_gui.files.pdf import write_pdf
from tricover_gui.plots import images
from tricover_gui.system.offscreen import ensure_application


class QtPainter:
    """The `Painter` of reports.

    Widgets paint the plots, so each must first be painted on the main thread. A worker may do the rest afterwards.
    """

    def __init__(self) -> None:
        ensure_application()
        self._images: dict[Plot, QImage] = {}
        self._svg_files: dict[Plot, bytes] = {}

    def paint(self, plot: Plot, prefers_svg: bool) -> QImage | bytes:
        """Return the plot as an image, or as an SVG file if that is preferred and suits it. It is painted only once."""
        advance()
        if prefers_svg and suits_svg(plot):
            if plot not in self._svg_files:
                self._svg_files[plot] = images.chart_svg(plot.chart, *picture_size(plot))
            return self._svg_files[plot]
        if plot not in self._images:
            self._images[plot] = images.chart_image(plot.chart, *picture_size(plot), PICTURE_SCALE)
        return self._images[plot]

    def pictures(self, plots: Sequence[Plot], prefers_svg: bool = False) -> Pictures:
        """Return each plot as a PNG file or, if it `prefers_svg`, as an SVG file where that suits the plot."""
        paintings = [self.paint(plot, prefers_svg) for plot in plots]
        return dict(zip(plots, side_by_side(_file_of, paintings), strict=True))

    def chart_file(self, chart: Chart, file_format: ChartFormat) -> bytes:
        """Return one chart as a file of this format, in the size that the window offers first."""
        if file_format == "pdf":
            return images.chart_pdf(chart, *images.DEFAULT_PDF_SIZE)
        if file_format == "svg":
            return images.chart_svg(chart)
        return images.png_bytes(images.chart_image(chart))

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None:
        write_pdf(report, pictures, file)


def _file_of(painting: QImage | bytes) -> bytes:
    return images.png_bytes(painting) if isinstance(painting, QImage) else painting
