"""The content of a file that stores typed columns, as opposed to lines of text."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tricover.errors import InputError
from tricover.reading.value_labels import LabelledColumn
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd


@dataclass
class TypedTable:
    """A DataFrame, with what its file says about the columns."""

    frame: "pd.DataFrame"
    notices: list[str] = field(default_factory=list)
    category_names: frozenset[str] = frozenset()  # the columns that the file declares to be categories
    labelled_columns: list[LabelledColumn] = field(default_factory=list)


def left_out_notices(file: str, left_out_names: list[str], n_columns_read: int) -> list[str]:
    """Return the notice about columns whose cells are not single values. Refuse a file that has no other column."""
    if not left_out_names:
        return []
    names = quoted(left_out_names)
    if n_columns_read == 0:
        raise InputError(
            tr(
                "{file} has no column of numbers or text. It has only lists or binary data, in {names}.",
                file=file,
                names=names,
            )
        )
    return [tr("Columns of lists or binary data were left out: {names}.", names=names)]
