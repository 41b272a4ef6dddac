"""The parts of a report that Qt draws: its plots and the PDF."""

from collections.abc import Sequence
from typing import BinaryIO

from PySide6.QtGui import QImage

from tricover.progress import advance
from tricover.reports.content import PICTURE_HEIGHT, PICTURE_SCALE, PICTURE_WIDTH, Pictures, Report
from tricover.threads import side_by_side
from tricover.views.blocks import Plot
from tricover_gui.files.pdf import write_pdf
from tricover_gui.plots import images
from tricover_gui.system.offscreen import ensure_application


class QtPainter:
    """Widgets paint the plots, so `paint` must run on the main thread. A worker may do the rest afterwards."""

    def __init__(self) -> None:
        ensure_application()
        self.painted: dict[Plot, QImage] = {}

    def paint(self, plot: Plot) -> QImage:
        advance()
        if plot not in self.painted:
            self.painted[plot] = images.chart_image(plot.chart, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE)
        return self.painted[plot]

    def pictures(self, plots: Sequence[Plot]) -> Pictures:
        return dict(zip(plots, side_by_side(images.png_bytes, [self.paint(plot) for plot in plots]), strict=True))

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None:
        write_pdf(report, pictures, file)
