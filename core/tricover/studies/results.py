"""The results of a cross-validation: every method's out-of-fold decisions and losses, and the recommendation.

A `Study` holds the out-of-fold predictions, as `cross_val_predict` would give them. `Results` applies the decision rule
to them, which is cheap, so other losses or another K need only new `Results`.

Some methods go by covers, which are balls of training rows of one class. A case inside the covers of a single class
lies in that class's region, and any other case lies in the boundary region (`learners.covers`).
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss, as_action_loss
from tricover.decision.loss import Answers
from tricover.decision.metrics import ClassificationMetrics, evaluate_actions, evaluate_answers
from tricover.decision.rule import DecisionRule
from tricover.decision.rule_lists import rule_notices
from tricover.features.directions import directed_columns
from tricover.features.spelling import spelled_as_in
from tricover.methods.catalogue import baselines
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods
from tricover.prediction import BOUNDARY, Prediction
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.deciding import FoldDecider, decider_without_review, fold_decider, out_of_fold_expected_values
from tricover.studies.forward_fitting import recency_weights
from tricover.studies.intervals import Interval
from tricover.studies.late_columns import LateColumns, override_leaks
from tricover.studies.outcomes import Outcome
from tricover.studies.recommendation import recommend
from tricover.studies.savings import PairedSavings, training_variance_inflation
from tricover.studies.selection_weights import selection_weights, untested_actions
from tricover.studies.study import Fold, Study, held_out_rows
from tricover.table.hashing import time_blocks
from tricover.threads import side_by_side

BASELINE = baselines.CONSTANT.name  # the best single answer for all cases
CURRENT = baselines.CURRENT.name  # today's decisions, if a column holds them
N_PERIODS = 10  # cases in time order are cut into this many periods, which an interval treats as groups
OTHER_OUTCOME = ""  # a name that no method has


class HeldOutDecisions(NamedTuple):
    """What a method decided in some folds. The cases follow each other fold by fold."""

    ks: list[int | None]  # the K of each fold
    answers: Answers  # (cases,)
    losses: Floats  # (cases,)


class Future(NamedTuple):
    """The held-out cases that stand for known groups, or for new ones."""

    results: "Results"
    cases: Ints  # their positions among the cases of those results

    def loss_per_case(self, method: str) -> float:
        """Return the loss to expect. In time order it is that of the next period, so later folds count more."""
        losses = self.results.outcomes[method].mean_losses[self.cases]
        return float(np.average(losses, weights=self.results.recency_weights[self.cases]))


class Results:
    """Every chosen method's outcome under `settings`, which must be ones that the study serves.

    A case is a held-out row. Arrays of shape (cases,) follow `cases`, and are of the first repeat.

    Attributes
    ----------
    repeats : list of tuples of Fold
    folds : tuple of Fold
        The folds of the first repeat.
    cases : array of shape (cases,)
        Each case's row of the table, fold by fold.
    truth, fold_of_case : arrays of shape (cases,)
    late_columns : LateColumns
        Those that a loss formula reads, but that are known only after the decision.
    has_selection_weights : bool
        Whether the cases are weighted to stand for the rows whose outcome TriCover's decisions hid.
    untested_actions : list of HiddenAction
        The rows with a hidden outcome for which no case stands. They keep their past action, and save nothing.
    rule : DecisionRule
        The rule for every row of the table.
    loss : LossFunction
        The loss function for the cases.
    regions : array of shape (cases,), or None if no method goes by regions
    methods, outcomes : dicts by the method's name
    second : Results or None
        The results of the study's second folds.
    recommended : str
        The name of the method to use.
    """

    def __init__(self, study: Study, settings: Settings, file_size: int | None = None) -> None:
        dataset = study.dataset
        self.study = study
        self.settings = spelled_as_in(study.table, settings)

        self.repeats = [tuple(folds) for _, folds in groupby(study.folds, lambda fold: fold.repeat)]
        self.folds = self.repeats[0]
        self.cases = held_out_rows(self.folds)
        self.truth = dataset.truth[self.cases]
        fold_sizes = [len(fold.held_out) for fold in self.folds]
        self.fold_of_case = np.repeat(np.arange(len(self.folds)), fold_sizes)

        self.late_columns = LateColumns(dataset, self.settings)
        expected = out_of_fold_expected_values(self.late_columns, study, self.folds)
        weights = selection_weights(study, self.cases)
        self.has_selection_weights = weights is not None
        self.untested_actions = untested_actions(dataset, self.has_selection_weights)
        self.decider = fold_decider(self.settings, dataset, self.cases, self.folds, file_size, expected, weights)
        self.rule: DecisionRule = self.decider.rule
        self.loss = self.rule.loss.for_cases(self.cases)

        wanted_methods = chosen_methods(settings, dataset.task)
        # A saved study may be older than one of the methods, and a method may not suit the table.
        self.methods = {name: method for name, method in wanted_methods.items() if study.has_run(method)}
        self.regions = self._held_out_regions()
        outcomes = side_by_side(self._outcome, list(self.methods.values()))
        self.outcomes = dict(zip(self.methods, outcomes, strict=True))

        self._savings = PairedSavings(
            outcomes=self.outcomes,
            loss=self.loss,
            groups=self.groups,
            in_time_order=study.splitting.kind == "time",
            variance_inflation=training_variance_inflation(self.truth, self.loss),
        )
        self.second: Results | None = None
        if study.second_study is not None:
            self.second = Results(study.second_study, settings, file_size=len(self.cases))
        self.recommended: str = self._recommended_for_every_future()

    def _recommended_for_every_future(self) -> str:
        """Where the two sets of folds disagree, the preferred of their choices is taken, and the baseline last."""
        recommended = recommend(self._savings, BASELINE, self._may_recommend_baseline, self.breaching_methods)
        if self.second is None:
            return recommended
        if self.known_groups is None:
            return self.second.recommended if self._second_is_of_new_groups else recommended
        choices = [name for name in (recommended, self.second.recommended) if name != BASELINE]
        if not choices:
            return BASELINE
        choice = min(choices, key=self._preference)
        eligible = [name for name, method in self.methods.items() if not method.is_baseline]
        preferred = min((name for name in eligible if name not in self.breaching_methods), key=self._preference)
        # A method that beats the preferred one for one kind of group must not clearly lose to it for the other.
        if any(results.saving(choice, preferred).high < 0 for results in (self, self.second)):
            return preferred
        return choice

    def _preference(self, method: str) -> float:
        return self.methods[method].preference

    @property
    def _may_recommend_baseline(self) -> bool:
        # Where outcomes are hidden, the baseline wins on the cases that were let through, which says little of others.
        if not self.is_baseline_allowed or self.study.dataset.hidden is not None:
            return False
        return self.study.recommends_fallback or self.rule.constant == self.loss.constant_answers(self.truth)[0]

    @property
    def action_loss(self) -> ActionLoss:
        """The loss of results that are known to be of a classification."""
        return as_action_loss(self.loss)

    @cached_property
    def sample_weights(self) -> Floats:
        """How many cases each one (cases,) stands for in every metric."""
        return self.loss.sample_weights(self.truth)

    @cached_property
    def selection_weights(self) -> Floats:
        """The part (cases,) of the `sample_weights` that makes up for the outcomes that TriCover hid, or else 1."""
        weights = self.action_loss.selection_weights if self.has_selection_weights else None
        return np.ones(len(self.cases)) if weights is None else weights

    @cached_property
    def notices(self) -> tuple[str, ...]:
        """The notices on the file, the study and the rules."""
        table = self.study.table
        return (*table.notices, *self.study.notices, *rule_notices(table, self.settings))

    @cached_property
    def override_leaks(self) -> tuple[str, ...]:
        """The columns that nearly give the target away to an override. `Study.leaks` has those among the attributes."""
        return override_leaks(self.study.dataset, self.settings)

    @cached_property
    def case_of_row(self) -> Ints:
        """Each row's position in `cases` (rows of the table,), or -1 if it was never held out."""
        positions = np.full(self.study.table.rows, -1)
        positions[self.cases] = np.arange(len(self.cases))
        return positions

    def sampled_cases(self, max_cases: int) -> Ints:
        """Return the positions in `cases` of a random sample (up to max_cases,), whatever the order of the file."""
        positions = self.case_of_row[self.study.model.training_rows]  # those rows are in a random order
        return np.asarray(positions[positions >= 0][:max_cases])

    # Known and new groups

    @property
    def known_groups(self) -> Future | None:
        """The cases that stand for groups that training has seen, if the study states a figure for those."""
        if self.study.dataset.group_column is None or self.settings.groups_recur is False:
            return None
        if self.settings.groups_recur is True:
            return self._all_cases
        if self.second is None:
            return None
        if self._second_is_of_new_groups:
            return Future(self, np.flatnonzero(self._is_of_known_group))
        return self.second._all_cases

    @property
    def new_groups(self) -> Future | None:
        """The cases that stand for groups that training has not seen, if the study states a figure for those."""
        if self.study.dataset.group_column is None or self.settings.groups_recur is True:
            return None
        if self.second is not None and self._second_is_of_new_groups:
            return self.second._all_cases
        return Future(self, np.flatnonzero(~self._is_of_known_group))

    @property
    def _all_cases(self) -> Future:
        return Future(self, np.arange(len(self.cases)))

    @property
    def _second_is_of_new_groups(self) -> bool:
        return self.second is not None and self.second.study.splitting.kind == "group"

    @cached_property
    def _is_of_known_group(self) -> Flags:
        return self.study.is_of_known_group(self.folds)

    # Comparing methods

    @cached_property
    def recency_weights(self) -> Floats:
        """How much each case (cases,) tells of new ones. It is 1 for all, except in time order."""
        if self.study.splitting.kind != "time":
            return np.ones(len(self.cases))
        # Forty short folds should look as far back as ten long ones.
        periods = self.fold_of_case * min(N_PERIODS / len(self.folds), 1)
        return recency_weights(periods, periods.max() + 1)

    @property
    def next_period(self) -> Future | None:
        """The cases that stand for the period after the table's last row, if the folds are in time order."""
        return self._all_cases if self.study.splitting.kind == "time" else None

    @cached_property
    def groups(self) -> Ints | None:
        """Each case's group or period (cases,), within which cases are not independent. None if all of them are."""
        if self.study.groups is not None:
            return self.study.groups[self.cases]
        if self.study.splitting.kind != "time":
            return None
        times = self.study.dataset.times
        if times is None or len(self.folds) in (N_PERIODS - 1, N_PERIODS):  # the default folds are such periods already
            return self.fold_of_case
        return time_blocks(times[self.cases], N_PERIODS)

    @property
    def has_too_few_groups(self) -> bool:
        """Whether there are too few groups to tell any method from another."""
        return self._savings.has_too_few_groups and not self.saving(self.recommended, self.reference_method).is_clear

    @property
    def reference_method(self) -> str:
        """The method that the verdict compares with first: today's decisions if they were given, else the baseline."""
        return CURRENT if CURRENT in self.methods else BASELINE

    @cached_property
    def breaching_methods(self) -> tuple[str, ...]:
        """The methods that do not keep the declared directions, and so cannot be recommended."""
        if not directed_columns(self.settings):
            return ()
        return tuple(name for name, method in self.methods.items() if method.may_breach_directions)

    @property
    def is_baseline_allowed(self) -> bool:
        """Whether some action has room for every case. If none has, the baseline is a mix of actions."""
        return self.rule.allows_for_every_case(self.rule.constant)

    def saving(self, method: str, against: str = BASELINE, first_only: bool = False) -> Interval:
        """Return how much less `method` loses per case, with a 95% interval: over all repeats, or the first only.

        A row whose outcome is hidden counts as a case that saves nothing.
        """
        saving = self._savings.interval(method, against, first_repeat_only=first_only and len(self.repeats) > 1)
        return self.over_all_cases(saving)

    def saving_of(self, outcome: Outcome, against: str) -> Interval:
        """Return the `saving` of an outcome that is not among `outcomes`."""
        savings = replace(self._savings, outcomes={OTHER_OUTCOME: outcome, against: self.outcomes[against]})
        return self.over_all_cases(savings.interval(OTHER_OUTCOME, against))

    @cached_property
    def outcome_without_review(self) -> Outcome | None:
        """The recommended method's outcome if no case may be deferred, unless the capacities rule that out."""
        decider = decider_without_review(self.decider, self.study.dataset, self.cases)
        if decider is None:
            return None
        return self._outcome(self.methods[self.recommended], decider)

    def over_all_cases(self, saving: Interval) -> Interval:
        """Turn a saving per held-out case into one per case, where a row with a hidden outcome saves nothing."""
        share = self.observed_share
        return replace(saving, mean=share * saving.mean, low=share * saving.low, high=share * saving.high)

    @property
    def observed_share(self) -> float:
        """The share of all cases that the held-out ones stand for. The rest are those of `untested_actions`."""
        if self.rule.hidden_per_case is None:
            return 1.0
        return float(1 / (1 + self.rule.hidden_per_case.sum()))

    def with_hidden_cases(self, action_rates: Floats) -> Floats:
        """Turn the held-out cases' share of each action (actions,) into that of all cases."""
        if self.rule.hidden_per_case is None:
            return action_rates
        return np.asarray(self.observed_share * (action_rates + self.rule.hidden_per_case))

    # Out-of-fold predictions

    def predictions(self, method: str) -> list[Prediction]:
        """Return the method's prediction for each fold."""
        return [self.decider.prediction(self.methods[method], fold) for fold in self.folds]

    def probabilities(self, method: str) -> Floats | None:
        """Return the probabilities (cases, classes) at the class shares in use, or None if the method has none.

        They are NaN where a cover decided.
        """
        predictions_and_ks = zip(self.predictions(method), self.outcomes[method].ks, strict=True)
        return _concatenated([self.rule.proba_in_use(prediction, k) for prediction, k in predictions_and_ks])

    def prediction_intervals(self, method: str) -> Floats | None:
        """Return the ends (cases, 2) of each 90% prediction interval, if the method gives one."""
        return _concatenated([prediction.interval for prediction in self.predictions(method)])

    def goes_by_regions(self, method: str) -> bool:
        """Return whether a case's region has a say in this method's decision."""
        prediction = self.folds[0].predictions.get(method)
        return prediction is not None and prediction.regions is not None

    @property
    def margins(self) -> Floats | None:
        """The margins (cases, classes) as in `Prediction`, if any method goes by regions."""
        return _concatenated([prediction.margins for prediction in self._predictions_with_regions()])

    def _held_out_regions(self) -> Ints | None:
        return _concatenated([prediction.regions for prediction in self._predictions_with_regions()])

    def _predictions_with_regions(self) -> list[Prediction]:
        """All methods that go by regions have the same ones, so any of them serves."""
        for method in self.methods:
            if self.goes_by_regions(method):
                return self.predictions(method)
        return []

    # Out-of-fold decisions

    def held_out(self, method: Method, folds: Sequence[Fold], decider: FoldDecider | None = None) -> HeldOutDecisions:
        """Return what the method decides for the held-out rows of these folds, and what that loses."""
        rows = held_out_rows(folds)
        loss = self.loss if folds is self.folds else self.rule.loss.for_cases(rows)
        decider = decider or self.decider
        ks = [decider.choose_k(method, fold.model) for fold in folds]
        answers = np.concatenate([decider.answers(method, fold, k) for fold, k in zip(folds, ks, strict=True)])
        return HeldOutDecisions(ks, answers, loss.incurred(answers, self.study.dataset.truth[rows]))

    def _outcome(self, method: Method, decider: FoldDecider | None = None) -> Outcome:
        advance()
        ks, answers, losses = self.held_out(method, self.folds, decider)

        repeat_totals = [losses.sum()]
        case_totals = losses.copy()
        for folds in self.repeats[1:]:
            later_losses = self.held_out(method, folds, decider).losses
            cases = self.case_of_row[held_out_rows(folds)]  # each repeat holds the cases out in another order
            case_totals[cases] += later_losses
            repeat_totals.append(later_losses.sum())

        return Outcome(
            method=method,
            ks=tuple(ks),
            answers=answers,
            losses=losses,
            mean_losses=case_totals / len(self.repeats),
            fold_losses=np.bincount(self.fold_of_case, losses) / np.bincount(self.fold_of_case),
            repeat_losses=np.array(repeat_totals),
            metrics=evaluate_answers(answers, self.truth, self.loss),
            boundary_metrics=self._boundary_metrics(method, answers),
        )

    def _boundary_metrics(self, method: Method, answers: Answers) -> ClassificationMetrics | None:
        if not self.goes_by_regions(method.name):
            return None
        cases = np.flatnonzero(self.regions == BOUNDARY)
        return evaluate_actions(answers[cases], self.truth[cases], self.action_loss.for_cases(cases))


def _concatenated(by_fold: Sequence[NDArray[Any] | None]) -> NDArray[Any] | None:
    """Join an array that either every fold has, or none."""
    arrays = [array for array in by_fold if array is not None]
    return np.concatenate(arrays) if arrays else None
