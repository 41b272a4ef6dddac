"""Writing the loss file that `reading.loss_file` reads."""

from typing import BinaryIO

from tricover.decision.alignment import aligned_loss_matrix
from tricover.reports.csv_file import defused, write_csv
from tricover.settings.study import Losses
from tricover.table.numbers import format_number
from tricover.views.content import Sheet, text_field


def write_loss_file(losses: Losses, file: BinaryIO) -> None:
    """Write a row for each action and a column for each true class. The corner cell says whether they are gains."""
    actions, matrix = aligned_loss_matrix(losses.classes, losses)
    corner = "gain" if losses.gains else "decide"
    fields = [text_field(corner, actions)]
    for class_name, column in zip(losses.classes, matrix.T, strict=True):
        fields.append(text_field(class_name, [_cell_text(cell) for cell in column]))
    write_csv(Sheet("", tuple(fields)), file)


def _cell_text(cell: float | str) -> str:
    """Return a number or a formula as the file holds it."""
    if not isinstance(cell, str):
        return format_number(float(cell))
    formula = " ".join(cell.split()).removeprefix("=").strip()
    if defused(formula) != formula:
        return f"({formula})"  # a spreadsheet would run a formula that starts with a sign
    return formula
