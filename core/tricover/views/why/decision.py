"""What was decided for a case, and the figures behind it: the probabilities, and each action's expected loss.

expected loss(action) = Σ over the classes of P(class) × loss(action, class)
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.alignment import aligned_loss_matrix
from tricover.decision.loss import DEFER, LossFunction
from tricover.features.labels import column_label
from tricover.scoring.explain import Explanation
from tricover.scoring.value_words import probability_words
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.measures import reads_as_gain
from tricover.views.why.lines import WhyLine, answer_words, loss_words

# The panel is narrow and short, so it lists only the likeliest classes and the best actions.
MAX_LISTED_CLASSES = 6
MAX_LISTED_ACTIONS = 6
MAX_CLASSES_PER_ACTION = 3
INDENT = "   "


def expected_losses(why: Explanation, proba: Floats) -> Floats:
    """Return each action's expected loss (actions,) under the case's own losses and `proba` (classes,)."""
    return np.asarray(why.action_loss.expected(proba[None])[0])


def decision_lines(why: Explanation) -> list[WhyLine]:
    """Return the action with its probability and expected loss, or the predicted number with its interval."""
    if why.loss.task == "classify":
        return _action_lines(why)
    return _prediction_lines(why)


def _prediction_lines(why: Explanation) -> list[WhyLine]:
    lines = [WhyLine(tr("Predict {value}", value=answer_words(why.answer, why.loss)), "lead")]
    if why.interval is not None:
        low, high = why.interval.tolist()
        interval = tr("{low} to {high}", low=answer_words(low, why.loss), high=answer_words(high, why.loss))
        lines.append(WhyLine(tr("90% interval"), figure=interval))
    return lines


def _action_lines(why: Explanation) -> list[WhyLine]:
    loss = why.loss
    action = int(why.answer)
    headline = WhyLine(_action_headline(loss, action), "lead")
    proba = why.probabilities
    if proba is None:
        return [headline]

    label = _explained_class(why, proba)
    expected_loss = expected_losses(why, proba)[action]
    as_gain = reads_as_gain(loss, expected_loss)
    expected_tip = tr("The average over the possible outcomes of this decision, weighted by their chances.")
    return [
        headline,
        WhyLine(tr("Chance of “{name}”", name=loss.class_titles[label]), figure=probability_words(proba[label])),
        WhyLine(_expected_loss_title(as_gain), figure=loss_words(expected_loss, loss, as_gain), tip=expected_tip),
    ]


def _action_headline(loss: LossFunction, action: int) -> str:
    """Return the action as an instruction. A name of the user's own, such as “Approve”, already is one."""
    title = loss.action_titles[action]
    if action == loss.defer and title in (tr("Review"), DEFER):
        return tr("Send to review")
    if loss.actions[action] in loss.classes:
        return tr("Decide “{action}”", action=title)
    return title


def _explained_class(why: Explanation, proba: Floats) -> int:
    """Return the class whose probability is shown: the costly one of two, or the likeliest of more."""
    if len(proba) == 2:
        return why.policy.average_rule.action_loss.costly_class
    return int(proba.argmax())


def truth_sentence(why: Explanation, truth: float) -> str:
    """Say what the truth is, as a class's index or a number, and what the answer therefore costs."""
    loss = why.loss
    if loss.task != "classify":
        true_value = with_unit(f"{truth:,.10g}", loss.unit)
        error = with_unit(amount(abs(why.answer - truth)), loss.unit)
        return tr("The real value was {truth}, so the prediction is off by {error}.", truth=true_value, error=error)

    true_class = loss.class_titles[int(truth)]
    incurred_loss = loss.incurred(np.array([int(why.answer)]), np.array([truth]))[0]
    as_gain = reads_as_gain(loss, incurred_loss)
    figure = loss_words(incurred_loss, loss, as_gain)
    if as_gain:
        return tr("The outcome was “{truth}”, so this decision gained {gain}.", truth=true_class, gain=figure)
    return tr("The outcome was “{truth}”, so this decision cost {cost}.", truth=true_class, cost=figure)


def loss_lines(why: Explanation) -> list[WhyLine]:
    """Return the working of the decision: the probabilities, the case's own losses, and the columns that they read."""
    loss = why.loss
    if loss.task != "classify":
        return []

    proba = why.probabilities
    if proba is None:
        lines = [WhyLine(tr("What is at stake"), "heading")]
        lines += _loss_matrix_lines(why, np.arange(len(loss.classes)), expected=None, as_gain=loss.is_gain)
    else:
        likeliest_first = np.argsort(-proba, kind="stable")
        lines = [WhyLine(tr("Chance of each outcome"), "heading")]
        for label in likeliest_first[:MAX_LISTED_CLASSES].tolist():
            lines.append(WhyLine(loss.class_titles[label], figure=probability_words(proba[label]), colour=label))
        expected = expected_losses(why, proba)
        as_gain = reads_as_gain(loss, expected[int(why.answer)])
        lines.append(WhyLine(_expected_loss_title(as_gain), "heading"))
        lines += _loss_matrix_lines(why, likeliest_first, expected, as_gain)

    reviewer_error = why.action_loss.reviewer_error
    if reviewer_error:
        sentence = tr(
            "The cost of a review assumes that {error:.3g}% of reviews are wrong.", error=100 * reviewer_error
        )
        lines.append(WhyLine(sentence, "note"))
    for name in why.policy.columns_read:
        cell = why.case.columns[name].cell(0) or tr("(missing)")
        lines.append(WhyLine(f"{_label_and_name(why, name)} = {cell}", "note"))
    for column in why.policy.expected_columns:
        name = _label_and_name(why, column.name)
        sentence = tr("“{name}” is known only afterwards, so its expected value is used.", name=name)
        lines.append(WhyLine(sentence, "note"))
    return lines


def _label_and_name(why: Explanation, name: str) -> str:
    """Return a column's label, followed by the name under which the formulas read it if that is another."""
    label = column_label(why.policy.settings, name)
    return name if label == name else f"{label} ({name})"


def _loss_matrix_lines(why: Explanation, labels: Ints, expected: Floats | None, as_gain: bool) -> list[WhyLine]:
    """Return a line for each action, and under it its loss if the truth is each of the first `labels` (classes,).

    `expected` (actions,) holds the expected losses, if the method gives probabilities.
    """
    loss = why.action_loss
    _, stated_losses = aligned_loss_matrix(loss.classes, why.policy.settings.losses)
    lines = []
    for action in _listed_actions(int(why.answer), len(loss.actions), expected):
        figure = "" if expected is None else loss_words(expected[action], loss, as_gain)
        lines.append(WhyLine(loss.action_titles[action], figure=figure))
        for label in labels[:MAX_CLASSES_PER_ACTION].tolist():
            text = INDENT + tr("if “{name}”", name=loss.class_titles[label])
            stated_loss = stated_losses[action, label]
            if isinstance(stated_loss, str):  # a formula is shown beside its value
                text += f": {stated_loss}"
            lines.append(WhyLine(text, "note", figure=loss_words(loss.cells[0, action, label], loss, as_gain)))
    return lines


def _listed_actions(chosen_action: int, n_actions: int, expected: Floats | None) -> list[int]:
    """Return the chosen action and then the others, the best first if their `expected` losses (actions,) are known."""
    actions = np.arange(n_actions) if expected is None else np.argsort(expected, kind="stable")
    other_actions = [action for action in actions.tolist() if action != chosen_action]
    return [chosen_action, *other_actions][:MAX_LISTED_ACTIONS]


def _expected_loss_title(as_gain: bool) -> str:
    return tr("Expected gain") if as_gain else tr("Expected cost")
