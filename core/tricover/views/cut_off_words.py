"""Cut-offs as sentences and as a table, for the window and the report alike."""

from collections.abc import Container, Sequence

import numpy as np

from tricover.arrays import Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import numbers_in
from tricover.decision.costs import cell_costs
from tricover.decision.stated_losses import formula_columns
from tricover.features.labels import column_label
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, amount_field, text_field
from tricover.views.costs import cost_title
from tricover.views.cut_offs import Band, CaseCutOffs
from tricover.views.losses import rounded_amount
from tricover.views.measures import measure_of

MAX_SHOWN_COSTS = 3
# A whole percentage would misstate a cut-off that is closer than this to 0 or 1 by more than a tenth of the distance.
MIN_WHOLE_PERCENTAGE_MARGIN = 0.05


def cut_off_sentences(loss: ActionLoss, bands: Sequence[Band]) -> list[str]:
    """Return a sentence for each action of a case, from the highest probabilities down."""
    titles = [loss.action_titles[action] for action, _, _ in bands]
    if len(bands) == 1:
        return [tr("Always choose “{action}”.", action=titles[0])]

    name = loss.class_titles[loss.costly_class]
    cut_offs = _rounded_percentages([low for _, low, _ in bands[1:]])
    if titles[-1] == name:
        sentences = [tr("Choose “{action}” when its chance is above {low}.", action=name, low=cut_offs[-1])]
    else:
        sentences = [
            tr(
                "Choose “{action}” when the chance of “{name}” is above {low}.",
                action=titles[-1],
                name=name,
                low=cut_offs[-1],
            )
        ]
    for index in reversed(range(1, len(bands) - 1)):
        low = cut_offs[index - 1]
        high = cut_offs[index]
        sentences.append(tr("Choose “{action}” from {low} to {high}.", action=titles[index], low=low, high=high))
    sentences.append(tr("Otherwise choose “{action}”.", action=titles[0]))
    return sentences


def cut_off_table(results: Results, examples: Sequence[CaseCutOffs], shown_names: Container[str]) -> list[Block]:
    """Return an introduction, and a table of the probabilities at which each of the `examples` gets each action.

    It quotes values only of the columns in `shown_names`.
    """
    table = results.study.table
    loss = results.rule.action_loss
    rows = np.array([example.row for example in examples])
    fields = []
    if examples[0].group:
        fields.append(text_field(tr("Case"), [example.group for example in examples]))
    name = _only_formula_column(table, results.settings, loss)
    if name is not None and name in shown_names:
        fields.append(_column_field(table, results.settings, name, rows))
    elif loss.varies:
        fields += _varying_cost_fields(loss, rows)

    for action in _actions_by_rising_probability(loss, examples):
        cells = [_range_text(example.bands, action) for example in examples]
        fields.append(text_field(loss.action_titles[action], cells))
    return [Text(_introduction(loss)), Grid(Sheet(tr("Cut-offs"), tuple(fields)), "cut-offs")]


def cut_off_lines(loss: ActionLoss, examples: Sequence[CaseCutOffs], labels: Sequence[str]) -> list[str]:
    """Return the `cut_off_table` as text: its introduction, and a line for each example, which opens with its label."""
    lines = [_introduction(loss)]
    for example, label in zip(examples, labels, strict=True):
        actions = [action for action, _, _ in example.bands]
        ranges = [f"“{loss.action_titles[action]}” {_range_text(example.bands, action)}" for action in actions]
        lines.append(tr("• {case}: {ranges}.", case=label, ranges=", ".join(ranges)))
    return lines


def example_labels(table: Table, settings: Settings, loss: ActionLoss, examples: Sequence[CaseCutOffs]) -> list[str]:
    """Return what sets each of the examples apart, such as `With amount = 2,000`."""
    if not loss.varies:
        return [example.group for example in examples]
    name = _only_formula_column(table, settings, loss)
    if name is None:
        stakes = [rounded_amount(example.stake, loss.unit) for example in examples]
        labels = [tr("With {amount} at stake", amount=stake) for stake in stakes]
    else:
        field = _column_field(table, settings, name, rows=np.array([example.row for example in examples]))
        values = [field.shown(index) for index in range(len(examples))]
        labels = [tr("With {name} = {value}", name=field.name, value=value) for value in values]
    if examples[0].group:
        return [f"{example.group} – {label}" for example, label in zip(examples, labels, strict=True)]
    return labels


def _only_formula_column(table: Table, settings: Settings, loss: ActionLoss) -> str | None:
    """Return the column whose value alone settles a case's losses, if there is one."""
    is_known_beforehand = loss.real_cells is None  # otherwise the cut-offs go by an expected value, not the real one
    if not loss.varies or not is_known_beforehand:
        return None
    name, *other_names = set(formula_columns(table, settings))
    return None if other_names else name


def _column_field(table: Table, settings: Settings, name: str, rows: Ints) -> Field:
    return amount_field(column_label(settings, name), numbers_in(table.column(name).take(rows)))


def _varying_cost_fields(loss: ActionLoss, rows: Ints) -> list[Field]:
    """Return the costs that vary most. They are rounded, so that they give away no cell that a report may not show."""
    measure = measure_of(loss)
    amounts = measure.shown(loss.cells[rows])
    spreads = np.ptp(amounts, axis=0)
    costs = sorted(cell_costs(spreads > 0), key=lambda cost: -spreads[cost.cells].sum())
    fields = []
    for cost in costs[:MAX_SHOWN_COSTS]:
        heading = measure.headed(tr("{cost}, roughly", cost=cost_title(loss, cost)))
        rounded = [float(f"{amount:.2g}") for amount in amounts[:, cost.action, cost.true_class]]
        fields.append(amount_field(heading, rounded))
    return fields


def _introduction(loss: ActionLoss) -> str:
    name = loss.class_titles[loss.costly_class]
    if not loss.varies:
        return tr("A case gets each action at these chances of “{name}”:", name=name)
    return tr(
        "Each case has its own costs, and so its own cut-offs. These real cases get each action at these chances of "
        "“{name}”:",
        name=name,
    )


def _actions_by_rising_probability(loss: ActionLoss, examples: Sequence[CaseCutOffs]) -> list[int]:
    """The more an action's loss grows with the probability, the lower the probabilities at which it is chosen."""
    slopes = loss.matrix[:, loss.costly_class] - loss.matrix[:, 1 - loss.costly_class]
    actions = {action for example in examples for action, _, _ in example.bands}
    return sorted(actions, key=lambda action: -slopes[action])


def _range_text(bands: list[Band], action: int) -> str:
    ranges = {band_action: (low, high) for band_action, low, high in bands}
    if action not in ranges:
        return tr("never")
    low, high = ranges[action]
    if low == 0 and high == 1:
        return tr("always")
    if low == 0:
        return tr("below {high}", high=_percentage(high))
    if high == 1:
        return tr("above {low}", low=_percentage(low))
    return tr("{low} to {high}", low=_percentage(low), high=_percentage(high))


def _rounded_percentages(probabilities: Sequence[float]) -> list[str]:
    """Return whole percentages, unless two would read alike or one is close to 0% or 100%."""
    whole_percentages = [f"{probability:.0%}" for probability in probabilities]
    margin = min(min(probability, 1 - probability) for probability in probabilities)
    are_distinct = len(set(whole_percentages)) == len(probabilities)
    if are_distinct and margin >= MIN_WHOLE_PERCENTAGE_MARGIN:
        return whole_percentages
    return [_percentage(probability) for probability in probabilities]


def _percentage(probability: float) -> str:
    """Return three significant digits, and more where a probability would otherwise read as 100%."""
    digits = 3 if probability < 0.999 else 6
    return np.format_float_positional(100 * probability, digits, fractional=False, trim="-") + "%"
