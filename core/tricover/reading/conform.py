"""New cases, read by the schema of the training table. A cell's value never depends on the other rows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import starmap
from pathlib import Path

import numpy as np

from tricover import progress
from tricover.arrays import Flags
from tricover.reading.codes import EXPONENT_CODE, LETTER_CODE
from tricover.reading.frame_cells import frame_header, series_cells
from tricover.reading.grid import CellColumns, cell_columns, unique_names
from tricover.reading.kinds import Draft
from tricover.reading.layout import find_layout
from tricover.reading.parser import parse
from tricover.reading.reader import draft_notices
from tricover.reading.source import Source, open_source, readable
from tricover.reading.text_encoding import ENCODINGS, UNICODE
from tricover.settings.reading import Reading
from tricover.table.cells import Cells, are_plain_numbers, each
from tricover.table.levels import level_key, recoded
from tricover.table.roles import suggested_target
from tricover.table.table import Column, Table, name_key
from tricover.text import quoted, tr


@dataclass(frozen=True, eq=False)
class Conformed:
    source: Table  # every input column as text, exactly as typed
    columns: dict[str, Column]  # by training name, each of its training column's kind but with levels of its own
    unreadable: dict[str, Flags]  # for each number column, the cells that are neither numbers nor missing
    unmatched: tuple[str, ...]  # training columns that the input lacks
    notices: tuple[str, ...]


def read_like(
    path: Path,
    training: Table,
    reading: Reading | None = None,
    mapping: Mapping[str, str] | None = None,
    target: str | None = None,
) -> Conformed:
    """`mapping` goes from training names to the file's. `target` is the column that a file with no header may lack."""
    # A row or two are too little to tell one legacy encoding from another.
    legacy = (training.reading.encoding or "utf").replace("-", "_")
    with readable(path):
        with progress.part(0.1, tr("Reading {file}", file=path.name)):
            source = open_source(
                path, reading or Reading(), ENCODINGS if legacy.startswith("utf") else (*UNICODE, legacy)
            )
        return cases_from_source(source, training, reading or Reading(), mapping or {}, target)


def cases_from_source(
    source: Source, training: Table, reading: Reading, mapping: Mapping[str, str], target: str | None = None
) -> Conformed:
    if source.frame is not None:
        training_kinds = {name_key(mapping.get(column.name, column.name)): column.kind for column in training.columns}
        frame = source.frame_for_scoring(training_kinds)
        names = unique_names(frame_header(source.name, frame), range(frame.shape[1]))
        worded = {
            name_key(mapping.get(own.name, own.name)) for own in training.columns if own.kind != "number" or own.exact
        }
        columns = {  # a file's cells are all spelled, since they are written out again
            name: series_cells(source.name, series, spelled=bool(source.checksum) or name_key(name) in worded)
            for name, (_, series) in zip(names, frame.items(), strict=True)
        }
        grid, reading = (
            CellColumns(columns, [], np.arange(2, len(frame) + 2), []),
            reading.changed(separator=",", header_row=1),
        )
    else:
        layout = find_layout(source, reading, training, mapping.values())
        with progress.part(0.5):
            parsed = parse(source, layout, numbers=False)
        decimal, reading = reading.decimal or training.reading.decimal or ".", layout.settled(reading, source)
        grid = cell_columns(source.name, layout.header, parsed, decimal, least_width=len(training.columns))
    typed = tuple(starmap(_as_typed, grid.columns.items()))
    table = Table(source.name, source.checksum, typed, reading, (*source.notices, *grid.notices))
    return _conformed(table, grid, training, _match(table, training, mapping, target))


def typed_case(training: Table, cells: Mapping[str, str]) -> Conformed:
    """One case from the text typed for each column."""
    columns = {name: Cells([text], np.zeros(1, np.int32)) for name, text in (cells or {"": ""}).items()}
    reading = Reading(separator=training.reading.separator, header_row=1)
    table = Table(tr("The typed case"), "", tuple(starmap(_as_typed, columns.items())), reading)
    return _conformed(
        table, CellColumns(columns, [], np.ones(1, np.intp), []), training, _match(table, training, {}, None)
    )


def _as_typed(name: str, cells: Cells) -> Column:
    if cells.codes is None:
        return Column(name, "number", cells.values("."))
    empty = cells.texts.index("") if "" in cells.texts else -1
    return Column(name, "text", np.where(cells.codes == empty, np.int32(-1), cells.codes), tuple(cells.texts))


def _match(table: Table, training: Table, mapping: Mapping[str, str], target: str | None) -> dict[str, int]:
    """For each training column that is found, its position in the new table."""
    wanted = [column.name for column in training.columns]
    if table.reading.header_row == 0 and training.reading.header_row == 0:
        if len(table.columns) == len(wanted) - 1:
            wanted.remove(training.column(target or suggested_target(training)).name)
        # With any other width, a gap could be anywhere.
        places = {name: at for at, name in enumerate(wanted)} if len(table.columns) == len(wanted) else {}
    else:
        found = {name_key(column.name): at for at, column in enumerate(table.columns)}
        places = {name: found[name_key(name)] for name in wanted if name_key(name) in found}
    for name, other in mapping.items():
        places[training.column(name).name] = table.columns.index(table.column(other))
    return places


def _conformed(table: Table, grid: CellColumns, training: Table, places: dict[str, int]) -> Conformed:
    reading, columns, unreadable, drafts = table.reading, {}, {}, []
    for known in (own for own in training.columns if own.name in places):
        progress.advance(0.4 / len(places))
        name = table.columns[places[known.name]].name
        own = reading.changed(columns={known.name: reading.columns[name]}) if name in reading.columns else reading
        drafts.append(draft := Draft(known.name, grid.columns[name], grid.lines, training.reading, own))
        draft.exact |= known.exact
        is_foreign = reading.separator != training.reading.separator
        if known.kind == "number" and not is_foreign and "," not in (known.decimal, reading.decimal):
            draft.cells = draft.cells if draft.exact or known.unit else _parsed(draft.cells)
        if known.kind != "number":
            is_text = known.kind == "text"
            columns[known.name] = (
                replace(draft.as_text(), unit=known.unit) if is_text else _without_full_stops(draft, known)
            )
        elif draft.cells.codes is None:
            columns[known.name], unreadable[known.name] = draft.as_number("."), np.zeros(table.rows, bool)
        else:
            draft.cells = replace(draft.cells, unit=known.unit or "")
            column = _numbers(draft, known, reading.decimal, is_foreign)
            columns[known.name] = _on_training_scale(draft, replace(column, exact=known.exact), known, training)
            unreadable[known.name] = draft.cells.rows_with(draft.stray)
    unmatched = tuple(column.name for column in training.columns if column.name not in places)
    return Conformed(table, columns, unreadable, unmatched, (*grid.notices, *draft_notices(drafts)))


def _parsed(cells: Cells) -> Cells:
    if cells.codes is None or cells.numbers is not None or not are_plain_numbers(cells.texts):
        return cells
    return Cells([], None, np.array(each(lambda text: float(text or "nan"), cells.texts))[cells.codes] + 0.0)


def _numbers(draft: Draft, known: Column, decimal: str | None, foreign: bool) -> Column:
    """A cell such as 1,250 follows the training column's mark, unless the file was saved in another dialect."""
    cells = draft.cells
    column = draft.as_number(cells.proof or decimal or known.decimal)  # a DataFrame's floats prove their point
    if decimal or cells.proof or not cells.ambiguous.any():
        return column
    doubtful = cells.ambiguous
    if foreign and (sizes := np.abs(known.values[~known.missing])).any():
        # The two readings are a thousand times apart, so the size of the training values tells them apart.
        usual = np.log(np.median(sizes[sizes > 0]))
        point, comma = np.abs(np.log(np.abs(np.where(doubtful[:, None], cells.readings, 1))) - usual).T
        rows = cells.rows_with(doubtful) & ~column.missing
        nearer = np.where(cells.rows_with(comma < point), cells.values(","), cells.values("."))
        column = replace(column, values=np.where(rows, nearer, column.values))
    else:
        doubtful = doubtful & np.array([known.decimal not in text for text in cells.texts])
    if doubtful.any():
        draft.note_guess(doubtful, column.values)
    return column


def _on_training_scale(draft: Draft, column: Column, known: Column, training: Table) -> Column:
    """45% is 45, unless training held fractions with no sign. So did a workbook's column whose unit is not known."""
    signless = known.unit == "" or (known.unit is None and training.reading.sheet is not None)
    signed = any("%" in text for text in draft.cells.texts)
    if not (signless if signed else known.unit == "%") or known.missing.all() or column.missing.all():
        return column
    fractions = np.nanmedian(np.abs(known.values)) <= 1 and np.nanmax(np.abs(known.values)) < 5
    if signed and fractions:
        draft.note(tr("Read the percentages in “{name}” as fractions, as in training.", name=known.name))
        rows = draft.cells.rows_where(lambda text: "%" in text)
        return replace(column, values=np.where(rows, column.values / 100, column.values))
    if not signed and not fractions and np.nanmax(np.abs(column.values)) <= 1:
        draft.note(tr("Training gave “{name}” in percent. Check that 45% is not 0.45 here.", name=known.name))
    return column


def _respell_codes(draft: Draft, known: Column) -> None:
    """Spell codes as in training, so that they can be compared exactly: 1e2 is the room 1E2, and 10E1 is not."""
    texts = draft.cells.texts
    has_new_codes = any(map(EXPONENT_CODE.match, texts)) and any(map(LETTER_CODE.match, known.levels))
    if draft.keep_case or not (known.exact or has_new_codes):
        return
    levels = {name_key(level): level for level in known.levels} | {level: level for level in known.levels}
    respelled = [levels.get(text.strip()) or levels.get(name_key(text), text) for text in texts]
    draft.cells = replace(draft.cells, texts=respelled)
    draft.exact = True


def _without_full_stops(draft: Draft, known: Column) -> Column:
    """An unseen level that differs from a training level only by a last full stop is read as that level."""
    places = {level: at for at, level in enumerate(known.levels)} | {"": -1}
    if not draft.missing and all(text in places for text in draft.cells.texts):  # the usual case, at little cost
        codes = np.array([places[text] for text in draft.cells.texts], np.int32)
        return replace(known, values=recoded(draft.cells.codes, codes))
    _respell_codes(draft, known)
    seen = {level_key(level): level for level in known.levels}
    stems = {key.removesuffix("."): level for key, level in seen.items()}
    keys = {text: level_key(text) for text in draft.cells.texts}
    if changed := {
        text: stems[stem] for text, key in keys.items() if key not in seen and (stem := key.removesuffix(".")) in stems
    }:
        said = {"name": known.name, "cells": quoted(sorted(map(str.strip, changed)))}
        draft.note(tr("In “{name}”, read {cells} as in training, since only a full stop differs.", **said))
        draft.cells = replace(draft.cells, texts=[changed.get(text, text) for text in draft.cells.texts])
    return draft.as_category()
