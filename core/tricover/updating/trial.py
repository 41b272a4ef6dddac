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
from tricover.scoring.policy import Policy
from tricover.scoring.score import encoded
from tricover.studies.folds import NO_FOLD, FoldAssignment, SplitStrategy, assign_folds, make_fold_keys
from tricover.studies.forward_errors import with_forward_corrections
from tricover.studies.jobs import Job, Runner, run_here
from tricover.studies.study import Fold, Study, Trial, held_out_rows
from tricover.table.appending import appended, blank_like, with_kind_of
from tricover.table.table import Column, Table, name_key
from tricover.text import tr
from tricover.updating.adding import known_outcomes
from tricover.updating.checking import has_same_problem
from tricover.updating.matching import NEW_CASE, match_rows

N_FOLDS = 5
MIN_NEW_ROWS = 10  # two for each fold; fewer could show nothing


def with_trial(study: Study, previous: Policy, runner: Runner = run_here) -> Study:
    """Return the study with its trial against `previous`, or as it is if there are no cases to compare them on."""
    if study.table is previous.dataset.table or not has_same_problem(study.table, study.settings, previous):
        return study
    try:
        columns = _columns_for(previous, study.table)
    except InputError:
        return study  # a column holds something else than the previous model can read
    studied_rows = np.sort(study.model.training_rows)
    new_rows = studied_rows[_is_unseen(previous, columns)[studied_rows]]
    if len(new_rows) < MIN_NEW_ROWS:
        return study

    with part(1.0, tr("Comparing with the previous model")):
        folds = _run_folds(study, studied_rows, new_rows, runner)
        answers = _previous_answers(previous, study.table, columns, held_out_rows(folds))
    trial = Trial(previous.identity.id, previous.loss.actions, answers, tuple(folds))
    return replace(study, trial=trial)


def _columns_for(previous: Policy, table: Table) -> dict[str, Column]:
    """Return those of the table's columns that the previous model's table has, under its names and of its kinds."""
    columns_by_key = {name_key(column.name): column for column in table.columns}
    columns = {}
    for training_column in previous.dataset.table.columns:
        column = columns_by_key.get(name_key(training_column.name))
        if column is not None:
            columns[training_column.name] = replace(with_kind_of(training_column, column), name=training_column.name)
    return columns


def _is_unseen(previous: Policy, columns: dict[str, Column]) -> Flags:
    """Return whether each row (rows,) is a case whose outcome the previous model's table did not have."""
    table = previous.dataset.table
    target = previous.dataset.schema.target
    joined = {name: appended(table.column(name), column) for name, column in columns.items()}
    outcomes = known_outcomes(previous, joined.pop(target))
    joined.pop(previous.settings.current or "", None)
    if not joined:
        return np.zeros(len(outcomes) - table.rows, bool)
    old_rows = match_rows(list(joined.values()), outcomes, table.rows).old_rows
    return np.asarray((old_rows == NEW_CASE) | np.isnan(outcomes[old_rows]))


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
