"""A champion-challenger trial: a study against the previous model, on cases that neither has learned from.

The previous model never saw the new rows. The study's methods are cross-validated within them: each fold trains on all
the old rows and on the other new ones, or in time order on the earlier new ones. The study's own folds would not do,
since in time order they may hold out all the new rows at once, and so never learn from any.
"""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.loss import Answers
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.learners.plus.learner import PlusLearner
from tricover.progress import part
from tricover.reading.conform import Conformed
from tricover.reading.name_matching import match_names
from tricover.scoring.policy import Policy
from tricover.scoring.score import encoded
from tricover.settings.study import Settings
from tricover.studies.folds import NO_FOLD, FoldAssignment, SplitStrategy, assign_folds, make_fold_keys
from tricover.studies.forward_errors import with_forward_corrections
from tricover.studies.jobs import Job, Runner, run_here
from tricover.studies.study import Fold, Study, Trial, held_out_rows
from tricover.table.appending import appended, blank_like, with_kind_of
from tricover.table.table import Column, Table
from tricover.text import tr
from tricover.updating.adding import known_outcomes
from tricover.updating.checking import has_same_problem
from tricover.updating.matching import match_rows
from tricover.updating.records import NEW_CASE, records_of

N_FOLDS = 5
MIN_NEW_ROWS = 10  # two for each fold; fewer could show nothing


def with_trial(study: Study, previous: Policy, runner: Runner = run_here) -> Study:
    """Return the study with its trial against `previous`, or with a notice of why the two cannot be compared."""
    if study.table is previous.dataset.table:
        return study
    if not has_same_problem(study.table, study.settings, previous):
        return _without_trial(study, tr("The previous model predicts another target or other classes."))
    try:
        columns = _columns_for(previous, study.table)
    except InputError as error:  # a column holds something else than the previous model can read
        return _without_trial(study, str(error))
    studied_rows = np.sort(study.model.training_rows)
    new_rows = studied_rows[_is_unseen(previous, columns, study.settings)[studied_rows]]
    if len(new_rows) < MIN_NEW_ROWS:
        reason = tr(
            "That needs at least {least} cases with an outcome that the previous model has not learned from, and the "
            "data has {count}.",
            least=MIN_NEW_ROWS,
            count=len(new_rows),
        )
        return _without_trial(study, reason)

    with part(1.0, tr("Comparing with the previous model")):
        folds = _run_folds(study, studied_rows, new_rows, runner)
        answers = _previous_answers(previous, study.table, columns, held_out_rows(folds))
    trial = Trial(previous.identity.id, previous.loss.actions, answers, tuple(folds))
    return replace(study, trial=trial)


def _without_trial(study: Study, reason: str) -> Study:
    notice = tr("The updated model was not compared with the previous one. {reason}", reason=reason)
    return replace(study, notices=(*study.notices, notice))


def _columns_for(previous: Policy, table: Table) -> dict[str, Column]:
    """Return those of the table's columns that the previous model's table has, under its names and of its kinds."""
    matches = match_names(table.name, table.names, previous.dataset.table.names)
    columns = {}
    for training_column in previous.dataset.table.columns:
        if training_column.name in matches:
            column = table.column(matches[training_column.name])
            columns[training_column.name] = replace(with_kind_of(training_column, column), name=training_column.name)
    return columns


def _is_unseen(previous: Policy, columns: dict[str, Column], settings: Settings) -> Flags:
    """Return whether each row (rows,) is a case whose outcome neither model can have learned from another row."""
    table = previous.dataset.table
    target = previous.dataset.schema.target
    joined = {name: appended(table.column(name), column) for name, column in columns.items()}
    outcomes = known_outcomes(previous, joined.pop(target))
    joined.pop(previous.settings.current or "", None)

    def name_in_table(name: str) -> str:
        column = table.find(name)
        return name if column is None else column.name

    records = records_of(joined, outcomes, table.rows, settings.with_column_names(name_in_table))
    if not records.fields:
        return np.zeros(len(outcomes) - table.rows, bool)

    matches = match_rows(records)
    has_twin = np.zeros(records.n_rows, bool)
    for twins in (matches.old_rows, matches.originals, matches.ambiguous_rows):
        is_paired = (twins != NEW_CASE) & ~np.isnan(outcomes[twins])
        has_twin[table.rows :] |= is_paired
        has_twin[twins[is_paired]] = True
    return ~has_twin[table.rows :]


def _run_folds(study: Study, studied_rows: Ints, new_rows: Ints, runner: Runner) -> list[Fold]:
    dataset = study.dataset
    split = _split_of_new_rows(study, new_rows)
    # The old rows join the first period, or a fold of their own. Neither is ever held out.
    folds = np.full(dataset.table.rows, NO_FOLD, np.int32)
    folds[studied_rows] = 0 if split.in_time_order else len(split.names)
    folds[new_rows] = split.folds[new_rows]
    split = replace(split, folds=folds)

    jobs = [Job(study.plan, study.settings, studied_rows, split, 0, fold) for fold in split.test_folds]
    fitted_folds = runner(dataset, jobs)
    if split.in_time_order and PlusLearner.name in study.plan.learners:
        return with_forward_corrections(dataset, fitted_folds)
    return fitted_folds


def _split_of_new_rows(study: Study, new_rows: Ints) -> FoldAssignment:
    """Return folds that follow the new rows' times if they have several, or else their groups if they have several."""
    dataset = study.dataset
    settings = study.settings.changed(folds=N_FOLDS, repeats=1, fold_column=None)
    keys = make_fold_keys(dataset, settings)
    splitting = SplitStrategy(is_automatic=True)
    arrangements: list[Dataset] = [dataset, dataset.without_times()]
    for arranged in arrangements:
        try:
            return assign_folds(arranged, new_rows, keys, splitting, settings)[0]
        except InputError:
            continue  # there is only one period, or only one group
    return assign_folds(dataset.related(), new_rows, keys, splitting, settings)[0]


def _previous_answers(previous: Policy, table: Table, columns: dict[str, Column], rows: Ints) -> Answers:
    """Decide the rows as one file. They are ranked for any capacity, as the cases of the study's folds are."""
    blanks = {column.name: blank_like(column, len(rows)) for column in previous.dataset.table.columns}
    cells = blanks | {name: column.take(rows) for name, column in columns.items()}
    source = Table(table.name, "", tuple(cells.values()), table.reading)
    cases = encoded(previous, Conformed(source, cells, unreadable={}, unmatched=(), notices=()))
    return replace(previous, prices=()).decide(cases, in_full=False).answers
