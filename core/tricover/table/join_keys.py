"""Identifiers as keys, by which the rows of two files are joined."""

from __future__ import annotations

from collections import Counter

import pandas as pd

from tricover.table.levels import level_key, tidy
from tricover.table.table import Column


def join_keys(*columns: Column) -> list[pd.Index[str]]:
    """Return each column's identifiers as keys to join by. That of a blank is empty.

    One file's 007 is the other's 7. But where a file holds both, or both aB3 and Ab3, the spelling tells them apart.
    """
    spellings_by_column = [[tidy(column.cell(row)) for row in range(len(column.values))] for column in columns]
    key_by_spelling = {}
    ambiguous_keys: set[str] = set()
    for spellings in spellings_by_column:
        column_keys = {spelling: level_key(spelling) for spelling in set(spellings)}
        key_by_spelling.update(column_keys)
        ambiguous_keys.update(key for key, count in Counter(column_keys.values()).items() if count > 1)
    for spelling, key in key_by_spelling.items():
        if key in ambiguous_keys:
            key_by_spelling[spelling] = spelling
    return [pd.Index([key_by_spelling[spelling] for spelling in spellings]) for spellings in spellings_by_column]
