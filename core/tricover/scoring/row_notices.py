"""Notices on single rows of a scored file: doubtful cells, far cases, and what the overrides did."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, flagged_columns
from tricover.decision.columns import numbers_in
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.decision.rule_lists import incomparable_cells
from tricover.reading.conform import Conformed
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.decisions import Decisions
from tricover.scoring.policy import Policy
from tricover.text import tr

Check = tuple[str, Flags]  # a notice's text, and whether it applies to each case (cases,)


@record("row-notice", "text rows")
@dataclass(frozen=True, eq=False)
class RowNotice:
    """A notice, and the rows to which it applies."""

    text: str
    rows: Ints  # sorted


def find_row_notices(
    policy: Policy,
    conformed: Conformed,
    cases: Cases,
    rule: DecisionRule,
    decisions: Decisions,
    has_unknown_class: Flags,
) -> tuple[RowNotice, ...]:
    """Return the notices that apply to some row. `has_unknown_class` (cases,) is about the file's own target."""
    checks = [
        *_cell_checks(policy, conformed, cases.values),
        *_negative_amounts(policy, conformed, cases),
        *_extreme_directed_values(policy, cases.values),
        *_unreadable_rule_cells(policy, conformed),
        *_decision_checks(policy, cases, rule, decisions),
        (
            tr("The outcome is not one of the study's classes, so this case is left out of the costs."),
            has_unknown_class,
        ),
    ]
    applies_by_text: dict[str, Flags] = {}  # the parts of a date give the same notice
    for text, applies in checks:
        if np.count_nonzero(applies):
            applies_by_text[text] = applies | applies_by_text.get(text, False)
    return tuple(RowNotice(text, np.flatnonzero(applies)) for text, applies in applies_by_text.items())


def _cell_checks(policy: Policy, conformed: Conformed, values: Floats) -> Iterator[Check]:
    """Check the encoded values (cases, attributes) for unreadable cells, unseen levels and unexpected blanks."""
    attributes = policy.dataset.schema.attributes
    is_doubtful = ~(values < policy.dataset.schema.level_counts)  # a blank or an unseen level
    for index in flagged_columns(is_doubtful):
        attribute = attributes[index]
        if attribute.column not in conformed.columns:
            continue  # a date or a text that the model does not read
        if attribute.text_part is not None and index > 0 and attributes[index - 1].column == attribute.column:
            continue  # its first attribute speaks for a text
        is_missing = np.isnan(values[:, index])
        if attribute.is_number or attribute.is_derived:
            is_unreadable = is_missing & ~conformed.columns[attribute.column].missing
            is_unreadable |= conformed.unreadable.get(attribute.column, False)
            is_blank = is_missing & ~is_unreadable
            yield tr("“{name}” could not be read, so it counts as missing.", name=attribute.column), is_unreadable
        else:
            is_unseen = values[:, index] >= len(attribute.levels)
            is_blank = is_missing
            is_unseen &= policy.model.new_level_rate(index) == 0  # otherwise that is usual
            if index == policy.model.group_attribute:
                yield tr("This case is decided as if its “{name}” were new.", name=attribute.name), is_unseen
            else:
                yield (
                    tr("“{name}” has a value that does not occur in the training data.", name=attribute.name),
                    is_unseen,
                )

        if is_blank.any() and policy.predictor.is_imputed[index]:
            text = tr(
                "“{name}” is missing, which is rare in the training data, so this result is less certain.",
                name=attribute.column,
            )
            yield text, is_blank


def _negative_amounts(policy: Policy, conformed: Conformed, cases: Cases) -> Iterator[Check]:
    """Check for a negative number where training had none. It is often a refund, or a code for a missing value."""
    attributes = policy.dataset.schema.attributes
    suspect_names = [attributes[index].column for index in flagged_columns(cases.values < 0)]
    for name in (*suspect_names, *cases.columns):
        if name not in policy.never_negative_columns:
            continue
        is_negative = numbers_in(conformed.columns[name]) < 0
        yield tr("“{name}” is negative, which it never is in the training data.", name=name), is_negative


def _extreme_directed_values(policy: Policy, values: Floats) -> Iterator[Check]:
    """Check the numbers that have a direction, since the test for far cases ignores them.

    One of `values` (cases, attributes) is extreme if it lies beyond the training range by more than that range's width.
    """
    for index, (lowest, highest) in policy.directed_ranges.items():
        attribute = policy.dataset.schema.attributes[index]
        width = highest - lowest
        is_extreme = (values[:, index] < lowest - width) | (values[:, index] > highest + width)
        yield tr("“{name}” is far outside the range of the training data.", name=attribute.name), is_extreme


def _unreadable_rule_cells(policy: Policy, conformed: Conformed) -> Iterator[Check]:
    """Check the columns that the formulas or overrides read, which need not be attributes."""
    for name in policy.columns_read:
        if name in conformed.unreadable:
            yield tr("“{name}” could not be read, so it counts as missing.", name=name), conformed.unreadable[name]


def _decision_checks(policy: Policy, cases: Cases, rule: DecisionRule, decisions: Decisions) -> Iterator[Check]:
    """Check for all that, beside the prediction, had a say in a decision."""
    if decisions.far is not None:
        yield tr("This case is unlike any in the training data."), decisions.far
    if rule.is_estimated is not None:
        yield (
            tr("A cost formula cannot be calculated for this case, so its median in the training data is used."),
            rule.is_estimated,
        )

    for name, is_incomparable in incomparable_cells(policy.case_columns(cases)).items():
        text = tr("An override cannot compare this value of “{name}”, so it treats the value as missing.", name=name)
        yield text, is_incomparable

    if rule.kept_actions is not None:
        is_kept = rule.kept_actions == decisions.answers
        is_unkept = (rule.kept_actions != NO_RULE) & ~is_kept
        yield (
            tr("Past decisions hid the outcomes of similar cases, so this case gets the same action as they did."),
            is_kept,
        )
        yield tr("Past decisions hid the outcomes of similar cases, so the estimate is unreliable."), is_unkept

    if rule.overrides is not None:
        is_followed = rule.overrides == decisions.answers
        is_unserved = (rule.overrides != NO_RULE) & ~is_followed
        yield tr("An override decided this case."), is_followed
        yield tr("An override applies to this case, but the limit on its action has been reached."), is_unserved
