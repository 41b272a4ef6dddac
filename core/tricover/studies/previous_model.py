"""What a study's `Trial` shows: each method's saving against the previous model, on the same new cases."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.decision.loss import Answers, LossFunction
from tricover.studies.deciding import fold_decider, out_of_fold_expected_values
from tricover.studies.intervals import MIN_EFFECTIVE_GROUPS, Interval, effective_group_count, mean_interval
from tricover.studies.results import N_PERIODS, HeldOutDecisions, Results
from tricover.studies.savings import training_variance_inflation
from tricover.studies.study import Study, Trial, held_out_rows
from tricover.table.hashing import time_blocks
from tricover.table.levels import level_indices

PREVIOUS = "previous"  # the baseline's name in files and commands
UPDATED = "updated"  # the column of the recommended method's decisions in the trial


@dataclass(frozen=True, eq=False)
class TrialResults:
    """The arrays are (cases,), and follow `rows`. Both sides are judged by today's losses."""

    previous_id: str
    rows: Ints  # of the table
    truth: Floats
    loss: LossFunction  # for these cases
    groups: Ints | None
    previous_answers: Answers
    decisions: dict[str, HeldOutDecisions]  # by the study's method

    @property
    def previous_losses(self) -> Floats:
        return self.loss.incurred(self.previous_answers, self.truth)

    def saving(self, method: str) -> Interval:
        """Return how much less the method loses per case than the previous model, with a 95% interval."""
        decisions = self.decisions[method]
        return mean_interval(
            self.previous_losses - decisions.losses,
            self.groups,
            self.loss.saving_bounds(decisions.answers, self.previous_answers),
            variance_inflation=training_variance_inflation(self.truth, self.loss),
        )


# The verdict, the summary and the report all ask for them.
_TRIAL_RESULTS: WeakKeyDictionary[Results, TrialResults | None] = WeakKeyDictionary()


def trial_results(results: Results) -> TrialResults | None:
    """Return None if the study had no trial, or if the previous model takes an action that the losses now lack."""
    if results.study.trial is None:
        return None
    if results not in _TRIAL_RESULTS:
        _TRIAL_RESULTS[results] = _evaluate(results, results.study.trial)
    return _TRIAL_RESULTS[results]


def _evaluate(results: Results, trial: Trial) -> TrialResults | None:
    study = results.study
    previous_answers = _as_answers_of(results.loss, trial)
    if previous_answers is None:
        return None

    rows = held_out_rows(trial.folds)
    expected = out_of_fold_expected_values(results.late_columns, study, trial.folds)
    decider = fold_decider(results.settings, study.dataset, rows, trial.folds, expected=expected)
    # The previous model had the whole of each capacity for these cases, so the study's methods have it too.
    decider = decider.with_rule(replace(decider.rule, constant=results.rule.constant, hidden_per_case=None))
    truth = study.dataset.truth[rows]
    loss = results.rule.loss.for_cases(rows)
    if results.has_selection_weights:  # the trial is of the new cases as they are, and no earlier case takes part
        loss = replace(as_action_loss(loss), selection_weights=None)
    decisions = {}
    for name, method in results.methods.items():
        ks, answers, _ = results.held_out(method, trial.folds, decider)
        decisions[name] = HeldOutDecisions(ks, answers, loss.incurred(answers, truth))
    return TrialResults(
        previous_id=trial.previous_id,
        rows=rows,
        truth=truth,
        loss=loss,
        groups=_related_cases(study, rows),
        previous_answers=previous_answers,
        decisions=decisions,
    )


def _as_answers_of(loss: LossFunction, trial: Trial) -> Answers | None:
    if loss.task == "regress":
        return trial.answers
    answers = np.array(level_indices(trial.actions, loss.actions))[trial.answers]
    if (answers < 0).any():
        return None
    return answers.astype(np.uint8)


def _related_cases(study: Study, rows: Ints) -> Ints | None:
    """Return each case's period or group (cases,), if there are enough of them for an interval to allow for."""
    dataset = study.dataset
    candidates = []
    if dataset.times is not None:
        candidates.append(time_blocks(dataset.times[rows], N_PERIODS))
    if dataset.groups is not None:
        candidates.append(np.unique(dataset.groups[rows], return_inverse=True)[1])
    for groups in candidates:
        if effective_group_count(groups) >= MIN_EFFECTIVE_GROUPS:
            return groups
    return None
