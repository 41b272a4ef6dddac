"""What a report is made of. The HTML, the PDF and the workbook all draw this one content."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tricover.views.blocks import Block, Plot

# A plot's size on the page, in pixels.
PICTURE_WIDTH = 760
PICTURE_HEIGHT = 360
PICTURE_SCALE = 2  # it is drawn this many times larger, so that it stays sharp in print

Pictures = Mapping[Plot, bytes]  # the PNG file of each plot


@dataclass(frozen=True)
class Chapter:
    """A titled section of a report."""

    title: str
    blocks: Sequence[Block]
    starts_page: bool = False


@dataclass(frozen=True)
class Report:
    """A whole report, in no particular format."""

    title: str
    subtitle: str
    sections: tuple[Chapter, ...]

    @property
    def plots(self) -> list[Plot]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Plot)]

    def without_plots(self) -> "Report":
        """Return the report without its plots, and without the sections that held nothing else."""
        sections = []
        for section in self.sections:
            blocks = [block for block in section.blocks if not isinstance(block, Plot)]
            if blocks:
                sections.append(replace(section, blocks=blocks))
        return replace(self, sections=tuple(sections))
