"""Building a column of a given kind from its draft. Whatever is merged or read as missing gets a notice."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tricover.reading.codes import spelling_tells_apart
from tricover.reading.draft import ColumnDraft
from tricover.reading.parse_modes import FEW_VALUES
from tricover.table.cells import in_chunks, text_mask
from tricover.table.levels import Codes, distinct_levels, level_key, merge_levels, recoded, tidy
from tricover.table.numbers import BOUND, format_number, unit_signs
from tricover.table.periods import two_part_order
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr

_LOSES_DIGITS_AS_FLOAT = re.compile(r"0\d[\d.]*|\d{16,}")  # first zeros, or more digits than a float holds


def number_column(draft: ColumnDraft, decimal: str) -> Column:
    """Return the draft as numbers. `decimal` settles the cells that can be read in two ways."""
    cells = draft.cells
    values = draft.values(decimal)
    if cells.codes is None:
        return Column(draft.name, "number", values, decimal=decimal, unit="")

    formatted_texts = _formatted_numbers(draft, decimal)
    units = sorted({sign for chunk in in_chunks(formatted_texts) for sign in unit_signs(chunk)})
    if not units:
        units = [cells.unit or ""]
    draft.notices += _number_notices(draft, formatted_texts, units)
    column = Column(draft.name, "number", values, decimal=decimal, unit="%" if "%" in units else units[0])
    if cells.numbers is not None or not _spellings_matter(draft, formatted_texts, values):
        return column

    spellings, spelling_codes = merge_levels(cells, ~draft.is_filled, key=str)
    return replace(
        column,
        spellings=tuple(spellings),
        spelled=recoded(cells.codes, spelling_codes),
        exact=draft.exact or spelling_tells_apart(spellings),
    )


def text_column(draft: ColumnDraft) -> Column:
    """Return the draft as text, in which only padding is ignored."""
    levels, level_codes = distinct_levels(draft.cells, draft.is_missing_level)
    return Column(draft.name, "text", recoded(draft.cells.codes, level_codes), tuple(levels), exact=draft.exact)


def category_column(draft: ColumnDraft) -> Column:
    """Return the draft as a category, in which the spellings of one level are merged."""
    levels, level_codes = merge_levels(draft.cells, draft.is_missing_level, _merge_key(draft))
    _note_merged_spellings(draft, levels, level_codes)
    _note_last_full_stop(draft, levels, level_codes)
    return Column(draft.name, "category", recoded(draft.cells.codes, level_codes), tuple(levels), exact=draft.exact)


def _formatted_numbers(draft: ColumnDraft, decimal: str) -> list[str]:
    """Return the numbers whose spelling their value would not give back, such as 007, 1.50 and $5."""
    texts = draft.cells.texts
    values = draft.cells.text_values(decimal).tolist()
    formatted_texts = []
    for chunk in in_chunks(np.flatnonzero(draft.is_number).tolist()):
        for index in chunk:
            text = texts[index].strip()
            if text != format_number(values[index]):
                formatted_texts.append(text)
    return formatted_texts


def _spellings_matter(draft: ColumnDraft, formatted_texts: list[str], values: NDArray[np.float64]) -> bool:
    """Return whether the column may be used as a category, an identifier or a time, for which its values fall short."""
    if draft.exact or any(map(_LOSES_DIGITS_AS_FLOAT.fullmatch, formatted_texts)):
        return True
    if not formatted_texts and not draft.is_stray.any():
        return False
    if draft.is_filled.sum() <= FEW_VALUES or len(np.unique(values)) <= FEW_VALUES:
        return True
    return two_part_order(draft.filled_keys) is not None


def _number_notices(draft: ColumnDraft, formatted_texts: list[str], units: list[str]) -> Iterator[str]:
    cells = draft.cells
    if draft.is_stray.any():
        strays = draft.phrase_for(draft.is_stray)
        yield tr("“{name}” holds numbers, so {cells} on {lines} will count as missing.", **strays)
    if not formatted_texts:
        return

    if cells.unit is not None and any(map(BOUND.match, formatted_texts)):
        bounds = draft.phrase_for(text_mask(BOUND.match, cells.texts) & draft.is_number)
        yield tr("In “{name}”, the sign < or > was dropped from {cells} on {lines}, and the number was kept.", **bounds)
    if len(units) > 1:
        yield tr("“{name}” mixes the units {signs}, which are not converted.", name=draft.name, signs=quoted(units))
    elif units[0]:
        yield tr("“{name}” was read as numbers in the unit “{sign}”.", name=draft.name, sign=units[0])
    if cells.mixes_decimal_marks:
        with_point, with_comma = cells.readings.T
        with_commoner_mark = with_comma if cells.proven_decimal == "," else with_point
        exceptions = draft.phrase_for(np.isnan(with_commoner_mark) & draft.is_number)
        yield tr("“{name}” mixes decimal points and decimal commas. Check {cells} on {lines}.", **exceptions)


def _merge_key(draft: ColumnDraft) -> Callable[[str], str]:
    """Return the function that gives the spellings of one level the same key."""
    if draft.keep_case:
        return str
    if draft.exact:  # codes such as 1E2 are not compared by value, but may still be typed in either case
        return name_key
    return level_key


def _note_merged_spellings(draft: ColumnDraft, levels: list[str], level_codes: Codes) -> None:
    texts_and_codes = zip(draft.cells.texts, level_codes.tolist(), strict=True)
    is_respelled = np.array([code >= 0 and tidy(text) != levels[code] for text, code in texts_and_codes], bool)
    if is_respelled.any():
        draft.notices.append(
            tr(
                "In “{name}”, other spellings of the same value were merged with {cells} on {lines}. To keep upper "
                "and lower case apart, choose to keep letter case in the import options.",
                **draft.phrase_for(is_respelled),
            )
        )


def _note_last_full_stop(draft: ColumnDraft, levels: list[str], level_codes: Codes) -> None:
    """Add a notice on the first pair of levels such as `good` and `good.`, which are probably one."""
    level_of_key = {name_key(level): level for level in levels}
    for key, level in level_of_key.items():
        if key.endswith(".") and key[:-1] in level_of_key:
            draft.notices.append(
                tr(
                    "In “{name}”, {cells} on {lines} differs from “{other}” only by a full stop, but was kept as a "
                    "separate value.",
                    other=level_of_key[key[:-1]],
                    **draft.phrase_for(level_codes == levels.index(level)),
                )
            )
            return
