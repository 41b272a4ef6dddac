"""Selective labels: finding the past actions that hid their cases' outcomes.

Each past action's rows are tested for three causes, in this order.

    one class   They all have the same class, as when refused applicants are recorded as good.
    blank       They have an outcome at most half as often as another action's rows.
    moved       The action is meant to prevent a bad outcome, and its rows have fewer than like rows without it.

The rows that TriCover decided, which an update added, are tested apart from the others, since an earlier habit of
recording need not hold for them. `updating.past_actions` has tested them for one class already.

Whoever decided may have known more than the table shows. That makes the cases which they singled out worse than like
rows, never better, so it is not taken for a moved outcome.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import action_named, current_actions
from tricover.decision.stated_losses import action_loss_of
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.hidden_outcomes import Cause, HiddenAction, HiddenOutcomes
from tricover.models.event_model import event_proba, fit_event_model
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.hashing import random_row_keys
from tricover.table.levels import level_indices, recoded

Z_THRESHOLD = 4.0  # standard errors, as for the signs of related rows
MAX_ROWS = 20_000  # that a test fits its models on

# One class
MIN_MISSING_ROWS = 7  # of other classes. If so many are expected, chance gives none once in a thousand times.
ACCURATE_ERROR_RATE = 0.05  # a rule that is merely accurate may be wrong this seldom

# Blanks
MIN_BLANK_ROWS = 10
MAX_RELATIVE_OUTCOME_RATE = 0.5
NEARLY_ALL = 0.9  # if this share of an action's outcomes is hidden, the rest are exceptions and not typical
MIN_BLANK_SHARE = 0.1  # of the table; fewer blanks that no past action explains are not looked into
MIN_EXPLAINED_VARIANCE = 0.05  # the share of the variance of being blank that the attributes must explain

# A moved outcome
MIN_COMPARED_ROWS = 50  # with the action, and without it
MAX_RISK_RATIO = 0.85  # observed over expected bad outcomes
MAX_EXTRAPOLATED_RISK_RATIO = 0.5  # stricter, since a poor rule may also single out cases that are safer
MIN_UNEXPLAINED_VARIANCE = 0.3  # if the attributes leave this share of an action's variance, like rows went without it


@dataclass(frozen=True, eq=False)
class _PastDecisions:
    loss: ActionLoss
    actions: Ints  # (rows of the table,) today's decisions, or NO_RULE
    column: str | None  # that records them; None if a rule gives them
    model_actions: Ints  # (rows of the table,) TriCover's decisions, or NO_RULE. A row has one or the other.

    def is_like(self, other: "_PastDecisions") -> bool:
        """Return whether the two agree in all that the tests read."""
        return (
            self.loss.actions == other.loss.actions
            and self.loss.costly_class == other.loss.costly_class
            and np.array_equal(self.loss.right_actions, other.loss.right_actions)
            and np.array_equal(self.actions, other.actions)
        )


def _past_decisions(dataset: Dataset, settings: Settings) -> _PastDecisions | None:
    model_column = dataset.table.past_actions
    if dataset.task == "regress" or not (settings.current or settings.current_rule or model_column):
        return None
    loss, _ = action_loss_of(dataset.table, settings, dataset.schema.classes)
    no_actions = np.full(dataset.table.rows, NO_RULE)
    actions = current_actions(settings, dataset, loss)
    if actions is None:
        actions = no_actions
    if model_column is None:
        return _PastDecisions(loss, actions, settings.current, no_actions)
    # An action that the losses no longer have gets the position -1, which is NO_RULE.
    action_of_level = np.array(level_indices(model_column.levels, loss.actions), np.int32)
    model_actions = recoded(model_column.values.astype(np.int32), action_of_level)
    return _PastDecisions(loss, np.where(model_actions == NO_RULE, actions, NO_RULE), settings.current, model_actions)


def find_hidden_outcomes(dataset: Dataset, settings: Settings) -> HiddenOutcomes | None:
    """Return the outcomes that past actions hid, if any. `dataset` must have its outcomes as they were recorded."""
    past = _past_decisions(dataset, settings)
    if past is None:
        return None
    labels = dataset.labels
    causes: dict[int, Cause] = dict.fromkeys(_blank_actions(past.loss, past.actions, labels), "blank")
    causes |= dict.fromkeys(_one_class_actions(past, labels), "one class")
    causes |= dict.fromkeys(_moved_actions(dataset, past, excluded_actions=list(causes)), "moved")
    model_causes = _causes_in_model_rows(dataset, past, causes)
    if not causes and not model_causes:
        return None

    hidden_actions = []
    for action in sorted({*causes, *model_causes}):
        hidden_actions.append(_hidden_action(dataset, past, action, causes.get(action), model_causes.get(action)))
    is_unlabelled = (labels < 0) & ((past.actions != NO_RULE) | (past.model_actions != NO_RULE))
    for hidden_action in hidden_actions:
        is_unlabelled[hidden_action.rows] = True
    return HiddenOutcomes(tuple(hidden_actions), np.flatnonzero(is_unlabelled).astype(np.int32))


def _causes_in_model_rows(dataset: Dataset, past: _PastDecisions, earlier_causes: dict[int, Cause]) -> dict[int, Cause]:
    """Return why each action hid outcomes among the rows that TriCover decided."""
    labels = dataset.labels
    causes: dict[int, Cause] = dict.fromkeys(_blank_actions(past.loss, past.model_actions, labels), "blank")
    for action, cause in earlier_causes.items():
        if (
            cause == "moved" and action not in causes and action in past.model_actions
        ):  # it changes the outcome, whoever takes it
            causes[action] = cause

    # TriCover gave like cases the same action, so the rows to compare with are mostly earlier ones. Those that have no
    # past decision are what it learned to expect without any action.
    control = _usual_class_and_control(past.loss, labels)[1]
    is_earlier_control = (past.model_actions == NO_RULE) & np.isin(past.actions, (NO_RULE, control))
    compared = replace(past, actions=np.where(is_earlier_control, control, past.model_actions))
    moved_actions = _moved_actions(dataset, compared, excluded_actions=list(causes), has_like_rows=True)
    return causes | dict.fromkeys(moved_actions, "moved")


def hides_same_outcomes(dataset: Dataset, studied: Settings, wanted: Settings) -> bool:
    """Return whether a study's `dataset` also serves the `wanted` losses and today's rule."""
    if (studied.losses, studied.current_rule) == (wanted.losses, wanted.current_rule):
        return True
    recorded = dataset.hiding(None)
    try:
        studied_past = _past_decisions(recorded, studied)
        wanted_past = _past_decisions(recorded, wanted)
    except InputError:
        return True  # deciding will refuse the rule or formula and name it, which a new run would not mend
    if studied_past is not None and wanted_past is not None and studied_past.is_like(wanted_past):
        return True
    return _rows_by_action(find_hidden_outcomes(recorded, wanted)) == _rows_by_action(dataset.hidden)


def _rows_by_action(hidden: HiddenOutcomes | None) -> dict[str, list[int]]:
    if hidden is None:
        return {}
    return {hidden_action.action: hidden_action.rows.tolist() for hidden_action in hidden.actions}


def _hidden_action(
    dataset: Dataset, past: _PastDecisions, action: int, cause: Cause | None, model_cause: Cause | None
) -> HiddenAction:
    """`cause` holds for today's decisions, and `model_cause` for TriCover's. At least one is given."""
    has_action = past.actions == action
    is_hidden = _is_hidden(dataset, has_action, cause)
    recorded_as: tuple[str, ...] = ()
    is_never_observed = cause in ("blank", "one class") and is_hidden.sum() >= NEARLY_ALL * has_action.sum()
    if past.column is not None and is_never_observed:
        levels = as_category(dataset.table.column(past.column)).levels
        recorded_as = tuple(level for level in levels if action_named(past.loss, level) == action)

    is_hidden = is_hidden | _is_hidden(dataset, past.model_actions == action, model_cause)
    main_cause = cause or model_cause
    assert main_cause is not None
    return HiddenAction(past.loss.actions[action], main_cause, np.flatnonzero(is_hidden).astype(np.int32), recorded_as)


def _is_hidden(dataset: Dataset, has_action: Flags, cause: Cause | None) -> Flags:
    if cause is None:
        return np.zeros(len(has_action), bool)
    if cause == "blank":  # the outcomes that it does have are real
        return has_action & (dataset.labels < 0)
    return has_action


# Blanks


def _blank_actions(loss: ActionLoss, actions: Ints, labels: Ints) -> list[int]:
    """Return the actions whose rows have an outcome far less often than those of the action with most outcomes."""
    has_action = actions != NO_RULE
    n_rows = np.bincount(actions[has_action], minlength=len(loss.actions))
    n_outcomes = np.bincount(actions[has_action & (labels >= 0)], minlength=len(loss.actions))
    reference = int(n_outcomes.argmax())
    outcome_rates = n_outcomes / np.maximum(n_rows, 1)

    blank_actions = []
    for action in np.flatnonzero(n_rows - n_outcomes >= MIN_BLANK_ROWS).tolist():
        # The z test of two proportions.
        pooled_rate = (n_outcomes[action] + n_outcomes[reference]) / (n_rows[action] + n_rows[reference])
        variance = pooled_rate * (1 - pooled_rate) * (1 / n_rows[action] + 1 / n_rows[reference])
        is_significant = outcome_rates[reference] - outcome_rates[action] > Z_THRESHOLD * np.sqrt(variance)
        if is_significant and outcome_rates[action] <= MAX_RELATIVE_OUTCOME_RATE * outcome_rates[reference]:
            blank_actions.append(action)
    return blank_actions


def has_selective_blanks(dataset: Dataset) -> bool:
    """Return whether many outcomes are blank for no known reason, and the attributes tell which."""
    is_explained = np.zeros(dataset.table.rows, bool)
    if dataset.hidden is not None:
        is_explained[dataset.hidden.rows] = True
    rows: Ints = np.flatnonzero(~is_explained)
    is_blank = dataset.labels < 0
    if is_blank[rows].sum() < max(MIN_COMPARED_ROWS, MIN_BLANK_SHARE * len(rows)):
        return False
    rows = _sample(dataset, rows, is_blank)
    if is_blank[rows].all():
        return False
    proba = fit_event_model(dataset, rows, is_blank[rows]).out_of_fold_proba
    return _unexplained_variance(is_blank[rows], proba) <= 1 - MIN_EXPLAINED_VARIANCE


# One class


def _one_class_actions(past: _PastDecisions, labels: Ints) -> list[int]:
    """Return the actions whose rows all have one class, and are too many for that to be luck or skill."""
    is_labelled = (labels >= 0) & (past.actions != NO_RULE)
    counts = np.zeros((len(past.loss.actions), len(past.loss.classes)), int)
    np.add.at(counts, (past.actions[is_labelled], labels[is_labelled]), 1)

    one_class_actions = []
    for action in np.flatnonzero(np.count_nonzero(counts, axis=1) == 1).tolist():
        label = int(counts[action].argmax())
        other_counts = counts.sum(axis=0) - counts[action]
        if other_counts[label] == 0:
            continue  # without these rows, the class could not be learned at all
        expected_rate = 1 - other_counts[label] / other_counts.sum()
        if past.loss.right_actions[label] == action:
            expected_rate = min(expected_rate, ACCURATE_ERROR_RATE)
        if expected_rate * counts[action, label] >= MIN_MISSING_ROWS:
            one_class_actions.append(action)

    remaining_counts = np.delete(counts, one_class_actions, axis=0).sum(axis=0)
    if np.count_nonzero(remaining_counts) < np.count_nonzero(counts.sum(axis=0)):
        return []
    return one_class_actions


# A moved outcome


def _usual_class_and_control(loss: ActionLoss, labels: Ints) -> tuple[int, int]:
    """Return the largest class but for the costly one, and its right action, such as doing nothing."""
    class_sizes = np.bincount(labels[labels >= 0], minlength=len(loss.classes))
    class_sizes[loss.costly_class] = -1
    usual_class = int(class_sizes.argmax())
    return usual_class, int(loss.right_actions[usual_class])


def _moved_actions(
    dataset: Dataset, past: _PastDecisions, excluded_actions: list[int], has_like_rows: bool = False
) -> list[int]:
    """Return the actions that prevented bad outcomes, which are all but the usual class."""
    loss = past.loss
    labels = dataset.labels
    usual_class, control = _usual_class_and_control(loss, labels)
    control_rows = np.flatnonzero((past.actions == control) & (labels >= 0))
    has_every_class = len(np.unique(labels[control_rows])) == len(loss.classes)
    if control in excluded_actions or len(control_rows) < MIN_COMPARED_ROWS or not has_every_class:
        return []

    is_bad = labels != usual_class
    moved_actions = []
    for action in range(loss.defer):
        treated_rows = np.flatnonzero((past.actions == action) & (labels >= 0))
        if action in (control, *excluded_actions) or len(treated_rows) < MIN_COMPARED_ROWS:
            continue
        # A rule leaves no like rows to compare with, so it is tested only if the plain rates point that way.
        is_rule = past.column is None and not has_like_rows
        if is_rule and is_bad[treated_rows].mean() >= is_bad[control_rows].mean():
            continue
        with part(0.0):
            if _has_prevented(dataset, is_bad, treated_rows, control_rows):
                moved_actions.append(action)
    return moved_actions


def _has_prevented(dataset: Dataset, is_bad: Flags, treated_rows: Ints, control_rows: Ints) -> bool:
    """Return whether the treated rows have fewer bad outcomes than a model of the control rows expects.

    `is_bad` has a flag for each row of the table.
    """
    treated_rows = _sample(dataset, treated_rows, is_bad)
    control_rows = _sample(dataset, control_rows, is_bad)
    if np.ptp(is_bad[control_rows].astype(int)) == 0:
        return False
    outcome_fit = fit_event_model(dataset, control_rows, is_bad[control_rows])
    treated_risks = event_proba(outcome_fit.ensemble, dataset.values[treated_rows])
    expected_rate = treated_risks.mean()
    observed_rate = is_bad[treated_rows].mean()
    if observed_rate > MAX_RISK_RATIO * expected_rate:
        return False

    rows = np.concatenate([treated_rows, control_rows])
    is_treated = np.arange(len(rows)) < len(treated_rows)
    propensities = fit_event_model(dataset, rows, is_treated).out_of_fold_proba
    if _unexplained_variance(is_treated, propensities) >= MIN_UNEXPLAINED_VARIANCE:
        # The score test of double machine learning, which holds if either of the two models is right.
        risks = np.concatenate([treated_risks, outcome_fit.out_of_fold_proba])
        products = (is_treated - propensities) * (is_bad[rows] - risks)
        return bool(products.sum() < -Z_THRESHOLD * np.sqrt(products @ products))

    variance = expected_rate * (1 - expected_rate) * (1 / len(treated_rows) + 1 / len(control_rows))
    is_significant = expected_rate - observed_rate > Z_THRESHOLD * np.sqrt(variance)
    return bool(is_significant and observed_rate <= MAX_EXTRAPOLATED_RISK_RATIO * expected_rate)


def _unexplained_variance(has_event: Flags, proba: Floats) -> float:
    """Return the Brier score of the probabilities (rows,), as a share of that of a constant."""
    return float(np.mean((has_event - proba) ** 2) / has_event.var())


def _sample(dataset: Dataset, rows: Ints, has_event: Flags) -> Ints:
    """Return at most MAX_ROWS of the rows, whatever the file's order. `has_event` covers the whole table."""
    keys = random_row_keys(dataset.hashes[rows], has_event[rows].astype(np.int16))
    return rows[np.argsort(keys)[:MAX_ROWS]]
