"""What a report is made of. The HTML, the PDF and the workbook all draw this one content."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tricover.views.blocks import Block, Plot
from tricover.views.charts.chart import Dots, Links, Outlines, Raster

# A plot's size on the page, in pixels.
PICTURE_WIDTH = 760
PICTURE_HEIGHT = 340
SMALL_PICTURE_HEIGHT = 230
PICTURE_SCALE = 3  # a PNG has this many times the pixels each way, which is over 300 dots per inch in print
MAX_VECTOR_SHAPES = 500  # with more, an SVG file is larger than a PNG

MIN_CHAPTERS_FOR_CONTENTS = 5

Pictures = Mapping[Plot, bytes]  # the PNG or SVG file of each plot


def picture_size(plot: Plot) -> tuple[int, int]:
    """Return the plot's width and height on the page."""
    if plot.is_small:
        return PICTURE_WIDTH // 2, SMALL_PICTURE_HEIGHT
    return PICTURE_WIDTH, PICTURE_HEIGHT


def suits_svg(plot: Plot) -> bool:
    """Return whether the plot has few enough shapes to be drawn as vectors."""
    layers = plot.chart.layers
    if any(isinstance(layer, Raster) for layer in layers):
        return False
    return sum(len(layer.x) for layer in layers if isinstance(layer, Dots | Outlines | Links)) <= MAX_VECTOR_SHAPES


@dataclass(frozen=True)
class Chapter:
    """A titled section of a report."""

    title: str
    blocks: Sequence[Block]
    is_summary: bool = False  # such chapters open the report, and a printout keeps page one for them


@dataclass(frozen=True)
class Report:
    """A whole report, in no particular format."""

    title: str
    subtitle: str
    sections: tuple[Chapter, ...]

    @property
    def plots(self) -> list[Plot]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Plot)]

    @property
    def has_contents(self) -> bool:
        """Whether the report is long enough to need a list of contents."""
        return len(self.sections) >= MIN_CHAPTERS_FOR_CONTENTS

    def without_plots(self) -> "Report":
        """Return the report without its plots, and without the sections that held nothing else."""
        sections = []
        for section in self.sections:
            blocks = [block for block in section.blocks if not isinstance(block, Plot)]
            if blocks:
                sections.append(replace(section, blocks=blocks))
        return replace(self, sections=tuple(sections))
