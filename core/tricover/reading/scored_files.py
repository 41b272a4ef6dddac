"""A file that TriCover scored, read as input again.

Scoring adds columns such as `decision` and `region`, and renames an input column of such a name to `NAME_input`.
"""

import re
from collections.abc import Collection, Sequence

from tricover.table.table import Table, name_key

DECISIONS_SHEET = "decisions"  # the title of the scored file in a workbook
INPUT_SUFFIX = "_input"
FIRST_ADDED_NAMES = ("decision", "region", "expected_loss")  # every scored file has these, in this order
FORMULA_GUARD = re.compile(r"^'(?=[\t\r]|\s*[=+\-@＝＋－＠])")  # a CSV export puts it before a text that could be run


def is_scored_file(table: Table) -> bool:
    return bool(_added_names([column.name for column in table.columns]))


def without_formula_guard(text: str) -> str:
    """Return a cell of a scored file as it was typed."""
    return FORMULA_GUARD.sub("", text)


def input_names(names: Sequence[str], training_names: Collection[str]) -> dict[str, str]:
    """Return the file's name of each column, by its name as an input.

    In a scored file, a renamed input takes its old name back, and an added `region` gives way to the input `Region`.
    """
    added_names = _added_names(names)
    name_in_file = {name: name for name in names[: len(names) - len(added_names)]}
    input_keys = set(map(name_key, name_in_file))
    for added_name in added_names:
        renamed = added_name + INPUT_SUFFIX
        while renamed in training_names:
            renamed += INPUT_SUFFIX
        if renamed in names:
            name_in_file[added_name] = renamed
        elif name_key(added_name) not in input_keys:
            name_in_file[added_name] = added_name
    return name_in_file


def _added_names(names: Sequence[str]) -> Sequence[str]:
    """Return the names from the first column that scoring added onwards, or none if this is no scored file."""
    if not set(FIRST_ADDED_NAMES) <= set(names):
        return []
    return names[names.index(FIRST_ADDED_NAMES[0]) :]
