"""New cases, read by the schema of the training table. A cell's value never depends on the other rows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tricover import progress
from tricover.arrays import Flags
from tricover.reading.grid import CellColumns, cell_columns, settled
from tricover.reading.kinds import Draft
from tricover.reading.layout import Template, find_layout
from tricover.reading.parser import parse
from tricover.reading.reader import column_notices
from tricover.reading.source import ENCODINGS, UNICODE, open_source, readable
from tricover.settings.reading import Reading
from tricover.table.cells import Cells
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
    reading, mapping = reading or Reading(), mapping or {}
    names = frozenset(map(name_key, [*(column.name for column in training.columns), *mapping.values()]))
    # A row or two are too little to tell one legacy encoding from another.
    legacy = (training.reading.encoding or "utf").replace("-", "_")
    encodings = ENCODINGS if legacy.startswith("utf") else (*UNICODE, legacy)
    with readable(path):
        with progress.part(0.1, tr("Reading {file}", file=path.name)):
            source = open_source(path, reading, encodings=encodings)
        layout = find_layout(source, reading, Template(training, names))
        with progress.part(0.5):
            parsed = parse(source, layout, numbers=False)
        decimal = reading.decimal or training.reading.decimal or "."
        grid = cell_columns(source.name, layout.header, parsed, decimal, least_width=len(training.columns))
        reading = settled(reading, source, layout, reading.decimal)
        return conformed(source.name, source.checksum, grid, reading, training, mapping, target)


def typed_case(training: Table, cells: Mapping[str, str]) -> Conformed:
    """One case from the text typed for each column."""
    columns = [Cells([text], np.zeros(1, np.int32)) for text in cells.values()] or [Cells([""], np.zeros(1, np.int32))]
    grid = CellColumns(list(cells) or [""], columns, list(range(len(columns))), np.ones(1, np.intp), [])
    reading = Reading(separator=training.reading.separator, header_row=1)
    return conformed(tr("The typed case"), "", grid, reading, training, {})


def _as_typed(grid: CellColumns) -> tuple[Column, ...]:
    columns = []
    for name, cells in zip(grid.names, grid.columns, strict=True):
        if cells.codes is None:
            columns.append(Column(name, "number", cells.values(".")))
            continue
        codes = cells.codes
        if "" in cells.texts:
            codes = np.where(codes == cells.texts.index(""), np.int32(-1), codes)
        columns.append(Column(name, "text", codes, tuple(cells.texts)))
    return tuple(columns)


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


def conformed(
    file: str,
    checksum: str,
    grid: CellColumns,
    reading: Reading,
    training: Table,
    mapping: Mapping[str, str],
    target: str | None = None,
) -> Conformed:
    decimal, foreign = reading.decimal, reading.separator != training.reading.separator
    reading = reading.changed(decimal=decimal or training.reading.decimal or ".")
    table = Table(file, checksum, _as_typed(grid), reading, tuple(grid.notices))
    places = _match(table, training, mapping, target)
    missing = (*training.reading.missing, *table.reading.missing)
    columns, unreadable, drafts = {}, {}, []
    for known in training.columns:
        if known.name not in places:
            continue
        progress.advance(0.4 / len(places))
        draft = Draft(known.name, grid.columns[places[known.name]], grid.lines, missing)
        drafts.append(draft)
        if known.kind == "number":
            columns[known.name] = _numbers(draft, known, decimal, foreign)
            unreadable[known.name] = (
                np.zeros(table.rows, bool) if draft.cells.codes is None else draft.cells.rows_with(draft.stray)
            )
        elif known.kind == "category":
            columns[known.name] = _without_full_stops(draft, known)
        else:
            columns[known.name] = draft.as_text()
    unmatched = tuple(column.name for column in training.columns if column.name not in places)
    return Conformed(table, columns, unreadable, unmatched, (*grid.notices, *column_notices(drafts)))


def _numbers(draft: Draft, known: Column, decimal: str | None, foreign: bool) -> Column:
    """A cell such as 1,250 follows the training column's mark, unless the file was saved in another dialect."""
    cells = draft.cells
    column = draft.as_number(decimal or known.decimal)
    if decimal or cells.codes is None or not cells.ambiguous.any():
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
        first = int(np.argmax(cells.rows_with(doubtful)))
        draft.notices.append(
            tr(
                "Read “{cell}” in “{name}” on line {line} as {value:.15g}, going by the training data. "
                "If that is wrong, set the decimal mark.",
                cell=cells.text(first).strip(),
                name=known.name,
                line=draft.lines[first],
                value=column.values[first],
            )
        )
    return column


def _without_full_stops(draft: Draft, known: Column) -> Column:
    """An unseen level that differs from a training level only by a last full stop is read as that level."""
    places = {level: at for at, level in enumerate(known.levels)} | {"": -1}
    if not draft.missing and all(text in places for text in draft.cells.texts):  # the usual case, at little cost
        codes = np.array([places[text] for text in draft.cells.texts], np.int32)
        return replace(known, values=recoded(draft.cells.codes, codes))
    seen = {level_key(level): level for level in known.levels}
    stems = {key.removesuffix("."): level for key, level in seen.items()}
    keys = [level_key(text) for text in draft.cells.texts]
    texts = [
        text if key in seen else stems.get(key.removesuffix("."), text)
        for text, key in zip(draft.cells.texts, keys, strict=True)
    ]
    if changed := sorted({(old.strip(), new) for old, new in zip(draft.cells.texts, texts, strict=True) if old != new}):
        draft.notices.append(
            tr(
                "In “{name}”, read {cells} as {levels}, since only a full stop differs from the training data.",
                name=known.name,
                cells=quoted(old for old, _ in changed),
                levels=quoted(new for _, new in changed),
            )
        )
        draft.cells = replace(draft.cells, texts=texts)
    return draft.as_category()
