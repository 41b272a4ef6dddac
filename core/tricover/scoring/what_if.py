"""A case with one value changed, and the smallest such change that turns its decision."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.kinds.category import level_positions
from tricover.progress import advance, part
from tricover.scoring.cases import Cases, rewritten
from tricover.scoring.policy import Policy

MOST_SEARCHED = 60  # inputs; of more, those that the model relies on most
MOST_TRIED = 120  # values of each
FEW_VALUES = 12  # a number with no more is tried at these alone
STEPS = 50  # about so many round values span the middle nine tenths of a number's rows
ANOTHER_LEVEL = 0.5  # counts like a number that passes this share of the training rows


@dataclass(frozen=True)
class Input:
    """Something that a decision reads: an attribute, or a column that only the losses or overrides need."""

    attribute: Attribute
    place: int | None  # among the attributes

    def of(self, cases: Cases) -> Floats:
        if self.place is not None:
            return cases.values[:, self.place]
        column = cases.columns[self.attribute.name]
        if self.attribute.is_number:
            return column.values.astype(float) if column.kind == "number" else np.full(len(column.values), np.nan)
        return level_positions(column, self.attribute.levels)

    def in_training(self, policy: Policy) -> Floats:
        """Its known values, sorted."""
        whole = Cases(policy.dataset.values, {name: policy.dataset.table.column(name) for name in policy.columns_read})
        values = self.of(whole)[policy.model.training_rows]
        return np.sort(values[~np.isnan(values)])


@dataclass(frozen=True)
class Turn:
    input: Input
    value: float
    answer: int
    size: float  # the share of the training rows that lie between the old value and the new


def inputs_of(policy: Policy) -> list[Input]:
    schema = policy.dataset.schema
    attributes = {attribute.column for attribute in schema.attributes if not attribute.is_derived}
    others = [policy.dataset.table.column(name) for name in policy.columns_read if name not in attributes]
    return [
        *(Input(Attribute(own.name, own.kind == "number", own.levels), None) for own in others),
        *(Input(attribute, place) for place, attribute in enumerate(schema.attributes)),
    ]


def changed(policy: Policy, cases: Cases, edited: Input, values: Floats) -> Cases:
    """Every case with each of `values` in turn: (values × cases)."""
    count = len(cases.values)
    copies, cells = cases.take(np.tile(np.arange(count), len(values))), values.repeat(count)
    if edited.place is not None:
        copies.values[:, edited.place] = cells
    name = edited.attribute.name
    if name not in copies.columns:
        return copies
    return Cases(copies.values, {**copies.columns, name: rewritten(copies.columns[name], edited.attribute, cells)})


def round_values(attribute: Attribute, known: Floats, most: int) -> Floats:
    """At most `most` values to try, rising, within the sorted `known`: the commonest levels, or round numbers."""
    distinct, counts = np.unique(known, return_counts=True)
    if not attribute.is_number:
        return np.sort(distinct[np.argsort(-counts, kind="stable")[:most]])
    if len(distinct) <= FEW_VALUES:
        return distinct
    return _round_between(known, known[0], known[-1], most)


def _round_between(known: Floats, low: float, high: float, most: int) -> Floats:
    """Multiples of a step that suits the sorted `known`. If they are too many, most lie where the rows do."""
    distinct = np.unique(known)
    rough = float(np.ptp(np.quantile(distinct, [0.05, 0.95]))) / STEPS
    exponent = int(np.floor(np.log10(rough)))
    step = next(nice * 10.0**exponent for nice in (1, 2, 5, 10) if nice * 10.0**exponent >= rough)
    step = step if (distinct % 1).any() else max(step, 1.0)
    first, last = np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9)
    if last - first < most:
        steps = np.arange(first, last + 1)
    else:
        dense = np.quantile(known, np.linspace(0, 1, most - most // 3))
        steps = np.unique(np.rint(np.append(dense, np.linspace(low, high, most // 3)) / step).clip(first, last))
    return np.asarray(np.round(steps * step, -exponent) + 0.0)


def searched_inputs(policy: Policy) -> list[Input]:
    """Those that could turn a decision, the likeliest first."""
    reliance, inputs = policy.reliance, inputs_of(policy)
    is_any_far = policy.settings.defer_far and policy.loss.can_defer  # then even an unused attribute has a say

    def weight(own: Input) -> float:
        return 2.0 if own.place is None or own.attribute.name in policy.columns_read else float(reliance[own.place])

    return sorted((own for own in inputs if weight(own) > 0 or is_any_far), key=weight, reverse=True)


def turns_of(policy: Policy, case: Cases, answer: int) -> list[Turn]:
    """For each input that can, its smallest change that gives another action than `answer`; the smallest first."""
    turns = []
    for own in searched_inputs(policy)[:MOST_SEARCHED]:
        advance()
        known, now = own.in_training(policy), float(own.of(case)[0])
        values = round_values(own.attribute, known, MOST_TRIED)
        if (turn := _smallest_turn(policy, case, answer, own, known, values)) is None:
            continue
        # In a long tail the values were sampled, so the stretch before this one gets a closer look.
        if own.attribute.is_number and len(np.unique(known)) > FEW_VALUES and not np.isnan(now):
            passed = np.append(values[(values - now) * (turn.value - values) > 0], np.clip(now, known[0], known[-1]))
            low, high = sorted((passed[np.abs(passed - turn.value).argmin()], turn.value))
            closer = _round_between(known, low, high, MOST_TRIED)
            turn = _smallest_turn(policy, case, answer, own, known, closer) or turn
        turns.append(turn)
    return sorted(turns, key=lambda turn: turn.size)


def _smallest_turn(policy: Policy, case: Cases, answer: int, own: Input, known: Floats, values: Floats) -> Turn | None:
    now = float(own.of(case)[0])
    if not len(values := values[values != now]):
        return None
    with part(0):
        answers = policy.decide(changed(policy, case, own, values), alone=True, in_full=False).answers
    sizes, gaps = _sizes(own.attribute, known, now, values)
    turning = (at for at in np.lexsort((gaps, sizes)) if answers[at] != answer)
    return next((Turn(own, float(values[at]), int(answers[at]), float(sizes[at])) for at in turning), None)


def _sizes(attribute: Attribute, known: Floats, now: float, values: Floats) -> tuple[Floats, Floats]:
    """How large each change is, and what settles a tie: the nearer number, or the commoner level."""
    below, up_to = (np.searchsorted(known, np.append(values, now), side) for side in ("left", "right"))
    if not attribute.is_number or np.isnan(now):
        return np.full(len(values), ANOTHER_LEVEL), (below - up_to)[:-1].astype(float)
    ranks = (below + up_to) / (2 * len(known))
    return np.abs(ranks[:-1] - ranks[-1]), np.abs(values - now)
