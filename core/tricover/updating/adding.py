"""Adding new cases to a study's table. The table is never changed in place, so a refusal loses nothing."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.errors import InputError
from tricover.features.roles import column_roles
from tricover.features.spelling import spelled_as_in
from tricover.progress import part
from tricover.reading.conform import Conformed
from tricover.reading.rereading import read_again
from tricover.scoring.batch import Batch
from tricover.scoring.class_names import cases_with_class_names
from tricover.scoring.policy import Policy
from tricover.scoring.score import score
from tricover.settings.study import Settings
from tricover.table.appending import appended, blank_like
from tricover.table.hashing import content_hashes
from tricover.table.limits import check_table
from tricover.table.table import Column, Table, name_key
from tricover.text import counted_rows, quoted, tr
from tricover.updating.agreement import outcomes_differ
from tricover.updating.checking import (
    check_classes,
    check_columns,
    check_not_broken,
    check_same_problem,
    check_unambiguous,
)
from tricover.updating.identifier_roles import with_identifiers_ignored
from tricover.updating.matching import Matches, differing_names, match_rows
from tricover.updating.new_cases import NewCases
from tricover.updating.past_actions import actions_taken, placeholder_outcomes
from tricover.updating.records import NEW_CASE, Records, records_of


class LongerTable(NamedTuple):
    table: Table
    settings: Settings  # they ignore any identifier that would now pass for a predictor
    added_rows: list[Ints]  # for each addition, those of its rows that the table took


@dataclass(frozen=True, eq=False)
class _NewRows:
    """New cases in the form of the table."""

    conformed: Conformed  # as they were read
    columns: dict[str, Column]  # every column of the table, blank where the file lacks it
    past_actions: Column | None
    n_placeholders: int  # outcomes that were made blank, since they only stood in for hidden ones


def with_new_cases(table: Table, settings: Settings, previous: Policy, additions: Sequence[NewCases]) -> LongerTable:
    """Return the table with the cases that it does not have yet. `previous` is the model that is in use.

    Raises
    ------
    InputError
        If some cases do not fit the table, or if none of them brings a new outcome.
    """
    old_table = table
    stated_settings = settings
    settings = spelled_as_in(table, settings)
    check_same_problem(table, settings, previous)
    n_outcomes = 0
    added_rows: list[Ints] = []
    for cases in additions:
        if cases.key in table.added_files:
            added_rows.append(np.zeros(0, np.intp))
            continue
        with part(1 / len(additions), tr("Adding {file}", file=cases.source.name)):
            new_rows = _new_rows(cases, table, settings, previous)
            table, rows, n_new_outcomes = _with_rows(table, new_rows, settings, previous)
        table = replace(table, added_files=(*table.added_files, cases.key))
        added_rows.append(rows)
        n_outcomes += n_new_outcomes
    if not n_outcomes:
        raise InputError(
            tr(
                "There are no new outcomes in {files}: each case is in the study already, or has no “{name}”. Nothing "
                "was changed.",
                files=quoted(cases.source.name for cases in additions),
                name=settings.target,
            )
        )
    return LongerTable(*with_identifiers_ignored(old_table, table, stated_settings), added_rows)


# Reading the cases


def _new_rows(cases: NewCases, table: Table, settings: Settings, previous: Policy) -> _NewRows:
    target = previous.dataset.schema.target
    file_name = cases.source.name
    n_rows = cases.source.rows
    check_table(table.name, table.rows + n_rows, len(table.columns))
    conformed = _conformed(cases, table)
    check_columns(conformed, table, settings, previous)
    if target not in conformed.columns:
        raise InputError(tr("{file} has no column “{name}” with the outcomes.", file=file_name, name=target))
    display_names = previous.settings.display_names | settings.display_names
    conformed = cases_with_class_names(conformed, previous.dataset.schema, display_names)
    outcomes = conformed.columns[target]
    check_classes(outcomes, file_name, table, settings)
    batch = _decided_by(previous, replace(cases, outcomes=outcomes))
    check_not_broken(batch, settings)

    columns = {column.name: blank_like(column, n_rows) for column in table.columns} | conformed.columns
    if previous.loss.task == "regress":
        return _NewRows(conformed, columns, past_actions=None, n_placeholders=0)

    assert batch.truth is not None
    actions = actions_taken(batch, cases.actions)
    is_placeholder = placeholder_outcomes(batch, actions)
    has_no_outcome = is_placeholder | np.isnan(batch.truth)
    labels = np.where(has_no_outcome, -1, batch.truth).astype(np.int32)
    columns[target] = Column(target, "category", labels, previous.dataset.schema.classes)

    taken = Column("", "category", actions.astype(np.int32), batch.loss.actions)
    has_own_decisions = settings.current in conformed.columns
    if settings.current is not None:
        columns[settings.current] = _with_blanks_filled(columns[settings.current], taken)
    # A file that does not say who decided it is taken to be TriCover's only to explain its missing outcomes.
    is_decided_by_model = cases.actions is not None or (has_no_outcome.any() and not has_own_decisions)
    return _NewRows(conformed, columns, taken if is_decided_by_model else None, int(is_placeholder.sum()))


def _conformed(cases: NewCases, table: Table) -> Conformed:
    table_names = {column.name for column in table.columns}
    mapping = {name: file_name for name, file_name in cases.mapping.items() if name in table_names}
    conformed = replace(read_again(cases.source, cases.source.columns, table, mapping), source=cases.source)
    if cases.outcomes is None:
        return conformed
    return replace(conformed, columns=conformed.columns | {cases.outcomes.name: cases.outcomes})


def _decided_by(previous: Policy, cases: NewCases) -> Batch:
    """Score the cases. A column that the model reads, but that the study no longer needs, may be missing."""
    training_table = previous.dataset.table
    conformed = _conformed(cases, training_table)
    blanks = {column.name: blank_like(column, cases.source.rows) for column in training_table.columns}
    return score(previous, replace(conformed, columns=blanks | conformed.columns), finds_seen=False)


def _with_blanks_filled(column: Column, filling: Column) -> Column:
    rows = np.arange(len(column.values))
    return appended(filling, column).take(np.where(column.missing, rows, len(rows) + rows))


# Joining them to the table


def _with_rows(table: Table, new_rows: _NewRows, settings: Settings, previous: Policy) -> tuple[Table, Ints, int]:
    """Return the longer table, the new rows that it took, and how many outcomes it has gained or corrected."""
    n_old = table.rows
    schema = previous.dataset.schema
    joined = {column.name: appended(column, new_rows.columns[column.name]) for column in table.columns}
    outcomes = known_outcomes(previous, joined[schema.target])
    records = records_of({name: joined[name] for name in new_rows.conformed.columns}, outcomes, n_old, settings)
    matches = match_rows(records)
    check_unambiguous(records, matches, new_rows.conformed.source.name)

    is_added = (matches.old_rows == NEW_CASE) & (matches.originals == NEW_CASE)
    rows = np.concatenate([np.arange(n_old), n_old + np.flatnonzero(is_added)])
    has_outcome = ~np.isnan(outcomes[n_old:])
    old_outcomes = outcomes[matches.old_rows]
    has_other_outcome = np.isnan(old_outcomes) | outcomes_differ(old_outcomes, outcomes[n_old:])
    is_revised = (matches.old_rows != NEW_CASE) & has_outcome & has_other_outcome
    revised_rows = _with_newer_rows(rows, matches, is_revised, n_old)

    columns = {name: column.take(rows) for name, column in joined.items()}
    columns[schema.target] = joined[schema.target].take(revised_rows)
    if settings.current is not None:  # a row that gains an outcome needs today's decision too
        lacks_decision = joined[settings.current].missing[matches.old_rows]
        decided_rows = _with_newer_rows(rows, matches, is_revised & lacks_decision, n_old)
        columns[settings.current] = joined[settings.current].take(decided_rows)

    n_added_outcomes = int(np.count_nonzero(is_added & has_outcome))
    notices = (
        *_reading_notices(new_rows.conformed, table, settings),
        *_count_notices(new_rows, matches, is_added, n_added_outcomes, int(is_revised.sum())),
        *_linkage_notices(records, matches, new_rows.conformed.source.name),
    )
    longer_table = replace(
        table,
        checksum=_checksum(table, list(columns.values())),
        columns=tuple(columns.values()),
        notices=(*table.notices, *notices),
        past_actions=_past_actions(table, new_rows, rows),
    )
    return longer_table, np.flatnonzero(is_added), n_added_outcomes + int(is_revised.sum())


def known_outcomes(previous: Policy, target: Column) -> Floats:
    """Return the model's class number or the numeric target of each cell (rows,), or NaN if it has none."""
    schema = previous.dataset.schema
    truth = schema.truth(target)
    if schema.classes:
        return np.where(truth < len(schema.classes), truth, np.nan)
    return truth


def _with_newer_rows(rows: Ints, matches: Matches, is_newer: Flags, n_old: int) -> Ints:
    """Return `rows`, with each flagged new row (new rows,) in the place of the old row that it matches."""
    newer_rows = rows.copy()
    newer_rows[matches.old_rows[is_newer]] = n_old + np.flatnonzero(is_newer)
    return newer_rows


def _past_actions(table: Table, new_rows: _NewRows, rows: Ints) -> Column | None:
    if table.past_actions is None and new_rows.past_actions is None:
        return None
    no_action = Column("", "category", np.zeros(0, np.int32))
    old_actions = table.past_actions or blank_like(no_action, table.rows)
    new_actions = new_rows.past_actions or blank_like(no_action, new_rows.conformed.source.rows)
    return appended(old_actions, new_actions).take(rows)


def _checksum(table: Table, columns: Sequence[Column]) -> str:
    """No file holds the longer table, so its checksum is of the first file's checksum and of all the cells."""
    if not table.checksum:
        return ""
    row_hashes = content_hashes(columns, len(columns[0].values), seed=0)
    return hashlib.sha256(table.checksum.encode() + row_hashes.astype("<u8").tobytes()).hexdigest()


# Saying what was done


def _reading_notices(conformed: Conformed, table: Table, settings: Settings) -> Iterator[str]:
    source = conformed.source
    for notice in dict.fromkeys([*source.notices, *conformed.notices]):
        yield tr("In {file}: {notice}", file=source.name, notice=notice)

    roles = column_roles(table, settings)
    absent_names = [name for name in conformed.unmatched if roles[name] in ("attribute", "protected")]
    if absent_names:
        yield tr(
            "{file} lacks {names}, so those values are missing in its rows.",
            file=source.name,
            names=quoted(absent_names),
        )
    table_keys = {name_key(column.name) for column in table.columns}
    other_names = [column.name for column in source.columns if name_key(column.name) not in table_keys]
    if len(source.columns) > len(conformed.columns) and other_names:
        yield tr(
            "Columns of {file} that the study does not have were left out: {names}.",
            names=quoted(other_names),
            file=source.name,
        )


def _count_notices(
    new_rows: _NewRows, matches: Matches, is_added: Flags, n_added_outcomes: int, n_revised: int
) -> Iterator[str]:
    file_name = new_rows.conformed.source.name
    yield tr(
        "The update added {rows} from {file}, including {outcomes:,} with a known outcome.",
        file=file_name,
        rows=counted_rows(int(is_added.sum())),
        outcomes=n_added_outcomes,
    )
    if not is_added.all():
        yield tr(
            "The study already had {rows} of {file}, including {revised:,} with a new or corrected outcome. No row is "
            "counted twice.",
            file=file_name,
            rows=counted_rows(int(np.count_nonzero(~is_added))),
            revised=n_revised,
        )
    if new_rows.n_placeholders:
        yield tr(
            "In {file}, all the cases that got one of the decisions have the same outcome, although the model "
            "expected a mix. The outcome is therefore treated as unknown in {rows}.",
            file=file_name,
            rows=counted_rows(new_rows.n_placeholders),
        )


def _linkage_notices(records: Records, matches: Matches, file_name: str) -> Iterator[str]:
    matched = np.flatnonzero(matches.old_rows != NEW_CASE)
    changed_names = differing_names(records, matches.old_rows[matched], records.n_old + matched)
    if changed_names:
        yield tr(
            "Some cases that the study already had differ in {names} in {file}. They keep their earlier values.",
            names=quoted(changed_names),
            file=file_name,
        )
    for name in matches.reused_identifiers:
        yield tr(
            "Some rows of {file} have the same “{name}” as earlier rows but differ in other columns, so they count as "
            "new cases.",
            file=file_name,
            name=name,
        )
