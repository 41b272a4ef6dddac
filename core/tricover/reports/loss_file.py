"""Writing the loss file that `reading.loss_file` reads."""

from typing import BinaryIO

from tricover.decision.actions import laid_out
from tricover.reports.csv_file import defused, write_csv
from tricover.settings.study import Losses
from tricover.table.numbers import plain
from tricover.views.content import Sheet, text_field


def write_loss_file(losses: Losses, file: BinaryIO) -> None:
    actions, cells = laid_out(losses.classes, losses)
    fields = [text_field(name, [*map(_written, own)]) for name, own in zip(losses.classes, cells.T, strict=True)]
    write_csv(Sheet("", (text_field("gain" if losses.gains else "decide", actions), *fields)), file)


def _written(cell: float | str) -> str:
    """A formula that starts with a sign gets brackets, or a spreadsheet would take it for one of its own."""
    if not isinstance(cell, str):
        return plain(float(cell))
    formula = " ".join(cell.split()).removeprefix("=").strip()
    return formula if defused(formula) == formula else f"({formula})"
