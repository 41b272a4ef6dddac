"""One column of new cases, read as its training column was. A cell's value never depends on the other rows."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.reading.codes import EXPONENT_CODE, LETTER_CODE
from tricover.reading.draft import ColumnDraft
from tricover.reading.truth_values import respell_as_digits, respell_as_levels
from tricover.reading.typed_columns import category_column, number_column, text_column
from tricover.settings.reading import Reading
from tricover.table.cells import Cells, are_plain_numbers, map_cancellable
from tricover.table.levels import level_key, level_lookup_of
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr

_LARGEST_FRACTION = 5  # a column of fractions may pass 1, as a growth of 150% does


def conform_column(draft: ColumnDraft, training: Column, reading: Reading, training_reading: Reading) -> Column:
    """Return the draft as a column of the training column's kind. Each guess adds a notice to the draft."""
    draft.exact |= training.exact
    if training.kind == "text":
        return replace(text_column(draft), unit=training.unit)
    if training.kind == "category":
        return _conform_category(draft, training)
    return _conform_numbers(draft, training, reading, training_reading)


def _conform_numbers(draft: ColumnDraft, training: Column, reading: Reading, training_reading: Reading) -> Column:
    has_other_dialect = reading.separator != training_reading.separator
    has_decimal_points = not has_other_dialect and "," not in (training.decimal, reading.decimal)
    if has_decimal_points and not draft.exact and not training.unit:
        draft.cells = _parsed_if_plain(draft.cells)
    if draft.cells.codes is None:
        return number_column(draft, ".")

    respell_as_digits(draft, training)
    draft.cells = replace(draft.cells, unit=training.unit or "")
    stated_decimal = draft.cells.proof or reading.decimal  # a DataFrame's floats prove their point
    column = replace(number_column(draft, stated_decimal or training.decimal), exact=training.exact)
    if not stated_decimal and draft.cells.ambiguous.any():
        column = _settle_ambiguous_cells(draft, column, training, has_other_dialect)
    return _on_training_scale(draft, column, training, is_from_sheet=training_reading.sheet is not None)


def _parsed_if_plain(cells: Cells) -> Cells:
    """Return the cells as numbers if all are plainly spelled. That is the usual case, and far quicker to read."""
    if cells.codes is None or cells.numbers is not None or not are_plain_numbers(cells.texts):
        return cells
    text_values = np.array(map_cancellable(lambda text: float(text or "nan"), cells.texts))
    return Cells([], None, text_values[cells.codes] + 0.0)  # adding zero turns -0 into 0


def _settle_ambiguous_cells(draft: ColumnDraft, column: Column, training: Column, has_other_dialect: bool) -> Column:
    """A cell such as 1,250 follows the training column's mark, unless the file was saved in another dialect."""
    cells = draft.cells
    if has_other_dialect:
        training_sizes = np.abs(training.values[~training.missing]).astype(float, copy=False)
        if training_sizes.any():
            typical_size = np.median(training_sizes[training_sizes > 0])
            is_guessed = cells.rows_with(cells.ambiguous) & ~column.missing
            values = np.where(is_guessed, _readings_nearest(cells, float(typical_size)), column.values)
            draft.note_guessed_decimal(cells.ambiguous, values)
            return replace(column, values=values)

    # A cell that has the training column's own mark needs no notice.
    has_other_mark = cells.ambiguous & np.array([training.decimal not in text for text in cells.texts])
    if has_other_mark.any():
        draft.note_guessed_decimal(has_other_mark, column.values)
    return column


def _readings_nearest(cells: Cells, typical_size: float) -> Floats:
    """Return each row's reading (rows,) that is nearer to this size. The two of a cell are a thousand times apart."""
    sizes = np.abs(np.where(cells.ambiguous[:, None], cells.readings, 1))
    point_distances, comma_distances = np.abs(np.log(sizes) - np.log(typical_size)).T
    comma_is_nearer = cells.rows_with(comma_distances < point_distances)
    return np.where(comma_is_nearer, cells.values(","), cells.values("."))


def _on_training_scale(draft: ColumnDraft, column: Column, training: Column, is_from_sheet: bool) -> Column:
    """Read 45% as 45, unless training held fractions with no sign. Warn of fractions where training held percents."""
    has_percents = any("%" in text for text in draft.cells.texts)
    if has_percents:
        # A workbook's column whose unit is not known had no signs either.
        scales_may_differ = training.unit == "" or (training.unit is None and is_from_sheet)
    else:
        scales_may_differ = training.unit == "%"
    if not scales_may_differ or training.missing.all() or column.missing.all():
        return column

    training_sizes = np.abs(training.values)
    training_has_fractions = np.nanmedian(training_sizes) <= 1 and np.nanmax(training_sizes) < _LARGEST_FRACTION
    if has_percents and training_has_fractions:
        draft.notices.append(
            tr(
                "The percentages in “{name}” were read as fractions, as they were in the training data.",
                name=training.name,
            )
        )
        is_percent = draft.cells.rows_where(lambda text: "%" in text)
        return replace(column, values=np.where(is_percent, column.values / 100, column.values))
    if not has_percents and not training_has_fractions and np.nanmax(np.abs(column.values)) <= 1:
        draft.notices.append(
            tr(
                "“{name}” was in percent in the training data. Check that this file does not write 45% as 0.45.",
                name=training.name,
            )
        )
    return column


def _conform_category(draft: ColumnDraft, training: Column) -> Column:
    position_of_level = level_lookup_of(training).position_of_spelling
    texts = draft.cells.texts
    if not draft.missing_codes and all(text in position_of_level for text in texts if text):  # the usual case
        text_codes = np.array([position_of_level[text] if text else -1 for text in texts], np.int32)
        assert draft.cells.codes is not None
        return replace(training, values=text_codes.take(draft.cells.codes))
    respell_as_levels(draft, training)
    _respell_codes(draft, training)
    _respell_full_stops(draft, training)
    return category_column(draft)


def _respell_codes(draft: ColumnDraft, training: Column) -> None:
    """Spell codes as in training, so that they can be compared exactly: 1e2 is the room 1E2, and 10E1 is not."""
    texts = draft.cells.texts
    has_new_codes = any(map(EXPONENT_CODE.match, texts)) and any(map(LETTER_CODE.match, training.levels))
    if draft.keep_case or not (training.exact or has_new_codes):
        return
    level_of_text = {name_key(level): level for level in training.levels}
    level_of_text.update({level: level for level in training.levels})
    respelled = [level_of_text.get(text.strip()) or level_of_text.get(name_key(text), text) for text in texts]
    draft.cells = replace(draft.cells, texts=respelled)
    draft.exact = True


def _respell_full_stops(draft: ColumnDraft, training: Column) -> None:
    """Spell an unseen level that differs from a training level only by a last full stop as that level."""
    level_of_key = level_lookup_of(training).level_of_key
    replacements = {}
    for text in draft.cells.texts:
        key = level_key(text)
        other_key = key.removesuffix(".") if key.endswith(".") else f"{key}."
        if key not in level_of_key and other_key in level_of_key:
            replacements[text] = level_of_key[other_key]
    if not replacements:
        return
    draft.cells = replace(draft.cells, texts=[replacements.get(text, text) for text in draft.cells.texts])
    draft.notices.append(
        tr(
            "In “{name}”, {cells} matched the training data except for a full stop, so the training data's spelling "
            "was used.",
            name=training.name,
            cells=quoted(sorted(map(str.strip, replacements))),
        )
    )
