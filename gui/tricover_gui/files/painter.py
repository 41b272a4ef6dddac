"""The parts of a report that Qt draws: its plots and the PDF."""

from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtGui import QImage

from tricover.progress import advance
from tricover.reports.child_painter import ChartFormat
from tricover.reports.content import PICTURE_HEIGHT, PICTURE_SCALE, PICTURE_WIDTH, Pictures, Report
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
        self.painted: dict[Plot, QImage] = {}

    def paint(self, plot: Plot) -> QImage:
        """Return the plot as an image, which is painted only the first time."""
        advance()
        if plot not in self.painted:
            self.painted[plot] = images.chart_image(plot.chart, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE)
        return self.painted[plot]

    def pictures(self, plots: Sequence[Plot]) -> Pictures:
        """Return each plot as a PNG."""
        painted_images = [self.paint(plot) for plot in plots]
        pngs = side_by_side(images.png_bytes, painted_images)
        return dict(zip(plots, pngs, strict=True))

    def chart_file(self, chart: Chart, file_format: ChartFormat) -> bytes:
        """Return one chart as a file of this format, in the size that the window offers first."""
        if file_format == "pdf":
            return images.chart_pdf(chart, *images.DEFAULT_PDF_SIZE)
        if file_format == "svg":
            return images.chart_svg(chart)
        return images.png_bytes(images.chart_image(chart))

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None:
        write_pdf(report, pictures, file)
