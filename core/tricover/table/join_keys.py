"""Identifiers as keys, by which the rows of two files are joined.

These are plain loops, since one pandas call on so many texts would hold the interpreter lock and stall the window.
"""

from tricover.table.levels import level_key, tidy
from tricover.table.table import Column


def join_keys(*columns: Column) -> list[list[str]]:
    """Return each column's identifiers as keys to join by. That of a blank is empty.

    One file's 007 is the other's 7. But where a file holds both, or both aB3 and Ab3, the spelling tells them apart.
    """
    spellings_by_column = [[tidy(column.cell(row)) for row in range(len(column.values))] for column in columns]
    keys_by_column = [[level_key(spelling) for spelling in spellings] for spellings in spellings_by_column]

    ambiguous_keys = set()
    for spellings, keys in zip(spellings_by_column, keys_by_column, strict=True):
        first_spellings: dict[str, str] = {}
        for spelling, key in zip(spellings, keys, strict=True):
            if first_spellings.setdefault(key, spelling) != spelling:
                ambiguous_keys.add(key)

    for spellings, keys in zip(spellings_by_column, keys_by_column, strict=True):
        for row, key in enumerate(keys):
            if key in ambiguous_keys:
                keys[row] = spellings[row]
    return keys_by_column
