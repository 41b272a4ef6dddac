"""Which cells of a target are no labels."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.table.levels import places_among, recoded
from tricover.table.numbers import FAILED_NUMBER, MISSING_NUMBERS, NO_VALUE
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr


def labelled_target(column: Column, named: Sequence[str]) -> tuple[Column, list[str]]:
    """The target with markers such as NA, and stray words, made missing. `named` are the classes of the losses."""
    texts, codes = (column.spellings, column.spelled) if column.kind == "number" else (column.levels, column.values)
    if codes is None or column.kind == "text":
        return column, []
    keys, counts = [name_key(text) for text in texts], np.bincount(codes[codes >= 0], minlength=len(texts))
    words = np.array([not re.search(r"\d", key) for key in keys], bool)  # 5+ is a class beside 1 to 4
    marker = np.array([key in MISSING_NUMBERS or bool(FAILED_NUMBER.fullmatch(key)) for key in keys], bool)
    marker &= np.array([key != "-" or "+" not in keys for key in keys], bool)
    # A rare word among words may be a real class, so it has to be one that says that nothing is known.
    unlike = (
        words if column.kind == "number" else np.isin(keys, list(NO_VALUE - {"none", "pending", "refused", "error"}))
    )
    rare = (counts <= max(1, counts.sum() / 20)) | (~words | marker | unlike).all() & ~words.all()
    dropped = (marker | (unlike & rare)) & (np.array(places_among(texts, named), int) < 0)
    if not counts @ dropped or np.count_nonzero(counts[~dropped]) < 2:
        return column, []
    kept = tuple(text for text, gone in zip(texts, dropped, strict=True) if not gone)
    codes = recoded(codes.astype(np.int32), np.where(dropped, -1, np.cumsum(~dropped) - 1).astype(np.int32))
    notice = tr(
        "Rows whose “{name}” is {cells} count as unlabelled: {count:,}. If that is a class, name it in the losses.",
        name=column.name,
        cells=quoted(text for text, gone in zip(texts, dropped, strict=True) if gone),
        count=int(counts @ dropped),
    )
    changes = {"spellings": kept, "spelled": codes} if column.kind == "number" else {"levels": kept, "values": codes}
    return replace(column, **changes), [notice]  # type: ignore[arg-type]
