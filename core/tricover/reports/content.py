"""What a report is made of. The HTML, the PDF and the workbook all draw this one content."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tricover.views.blocks import Block, Plot

PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE = 760, 360, 2

Pictures = Mapping[Plot, bytes]  # PNG


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: Sequence[Block]
    starts_page: bool = False


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    sections: tuple[Chapter, ...]

    @property
    def plots(self) -> list[Plot]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Plot)]

    def without_plots(self) -> "Report":
        kept = [replace(own, blocks=[one for one in own.blocks if not isinstance(one, Plot)]) for own in self.sections]
        return replace(self, sections=tuple(own for own in kept if own.blocks))
