"""The parts of the window's Why panel as DataFrames: the reasons, the similar rows and what-if."""

import math
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.class_values import ClassValues, answer_cells
from tricover.api.training_frame import TrainingFrame
from tricover.arrays import Ints
from tricover.conversions import TEXT_DTYPE, arrays_of
from tricover.features.attribute import Attribute
from tricover.scoring.causes import Cause
from tricover.scoring.explain import Explanation
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.text_reasons import text_encoders
from tricover.scoring.value_words import cell_words
from tricover.views.columns import answer_field, column_field
from tricover.views.why.causes import cause_sentences
from tricover.views.why.counterfactuals import Offer
from tricover.views.why.lines import WhyLine
from tricover.views.why.reasons import reason_lines


def answer_value(why: Explanation, answer: float, class_values: ClassValues) -> Any:
    """Return an action as `score` gives it, or a predicted number."""
    if why.loss.task == "regress":
        return answer
    action = why.loss.actions[int(answer)]
    return class_values.get(action, action)


def _plain_value(attribute: Attribute, value: float) -> Any:
    """Return a number as it is, and a level or a date as its text."""
    if math.isnan(value):
        return value
    if attribute.is_moment or not attribute.is_number:
        return cell_words(attribute, value)
    return int(value) if value.is_integer() else value


# Reasons


def reasons_frame(why: Explanation, class_values: ClassValues) -> pd.DataFrame:
    """Return a row for each value that Why lists, after one for any cause that outranked the estimate."""
    lines = reason_lines(why)
    rows = [_value_row(why, line, class_values) for line in lines if line.attribute_index is not None]
    if not rows:  # the method cannot tell what each value contributes, so it gives its own account
        rows = [{"reason": line.text} for line in lines if line.tone == "plain"]
    if _has_other_cause(why):
        rows.insert(0, {"reason": " ".join(cause_sentences(why))})

    # The types are stated, or an empty cell would turn a class such as 1 into 1.0.
    dtypes = {"reason": TEXT_DTYPE, "attribute": TEXT_DTYPE, "value": object, "effect": float}
    if why.loss.task == "classify":
        dtypes |= {"odds_ratio": float, "speaks_for": object}
    columns = {}
    for name, dtype in dtypes.items():
        columns[name] = pd.Series([row.get(name, np.nan) for row in rows], dtype=dtype)
    return pd.DataFrame(columns)


def _has_other_cause(why: Explanation) -> bool:
    if why.policy.method.is_baseline:
        return True
    return why.reasons is not None and why.reasons.causes is not None and why.reasons.causes[0] != Cause.ESTIMATE


def _value_row(why: Explanation, line: WhyLine, class_values: ClassValues) -> dict[str, Any]:
    contrast = why.contrast
    index = line.attribute_index
    assert contrast is not None and index is not None
    attribute = why.policy.dataset.schema.attributes[index]
    effect = float(contrast.effects[0, index])
    row: dict[str, Any] = {"reason": line.text, "effect": effect}
    if attribute.text_part is None:
        row |= {"attribute": attribute.name, "value": _plain_value(attribute, float(why.values[index]))}
    else:
        row |= {"attribute": attribute.column, "value": why.case.texts[attribute.column].cell(0)}
    if why.loss.task == "regress":
        return row

    row["odds_ratio"] = np.exp(effect)
    support = contrast.support[0, index]
    if support:  # it is 0 if the action does not depend on the estimate
        action = why.answer if support > 0 else contrast.alternatives[0]
        row["speaks_for"] = answer_value(why, action, class_values)
    return row


# Similar rows


def similar_frame(why: Explanation, class_values: ClassValues, frame: TrainingFrame | None) -> pd.DataFrame:
    """Return the training rows that had a say, nearest first, with the index of `frame` if there is one."""
    policy = why.policy
    support = why.rationale.support
    rows = np.zeros(0, np.intp) if support is None else support.rows
    source_rows = np.array([policy.source_row(row) for row in rows.tolist()], np.intp)
    columns: dict[str, Any] = {
        "row": source_rows + 1,
        "distance": np.zeros(0) if support is None else support.distances,
        "weight": np.zeros(0) if support is None else support.weights,
    }
    if support is not None and support.radii is not None:
        columns["radius"] = support.radii

    names = [policy.dataset.schema.target, *_shown_columns(policy)]
    for name in dict.fromkeys(names):
        heading = name
        while heading in columns or (heading != name and heading in names):
            heading += "_input"  # as in a scored file
        if frame is None or name == policy.dataset.schema.target:  # an update may have corrected the frame's outcome
            columns[heading] = _training_cells(policy, name, rows, class_values)
        else:
            columns[heading] = frame.column(name).array.take(frame.row_positions[rows])
    if frame is not None:
        return pd.DataFrame(columns, frame.labels_of(rows))
    return pd.DataFrame(columns, pd.Index(policy.dataset.table.source_positions(source_rows), name="position"))


def _shown_columns(policy: Policy) -> list[str]:
    """Return the columns that the model reads, the most relied on first. An exported model holds no texts."""
    encoders = text_encoders(policy.dataset.schema)
    withheld_names = {name for name, encoder in encoders.items() if encoder.withheld is not None}
    names = [name for name in policy.used_columns if name not in withheld_names]
    reliance = reliance_by_column(policy)
    return sorted(names, key=lambda name: -reliance.get(name, 0.0))


def _training_cells(policy: Policy, name: str, rows: Ints, class_values: ClassValues) -> Any:
    dataset = policy.dataset
    if name == dataset.schema.target:
        return answer_cells(answer_field(name, dataset.truth[rows], dataset.schema.classes), class_values)
    return arrays_of([column_field(dataset.table.column(name), rows)])[name]


# What-if


def what_if_frame(why: Explanation, offer: Offer, class_values: ClassValues) -> pd.DataFrame:
    """Return a row for each change that Why offers."""
    changes = [change for _, change in offer.turns]
    old_values = []
    new_values = []
    for change in changes:
        attribute = change.input.attribute
        old_values.append(_plain_value(attribute, float(change.input.values_in(why.case)[0])))
        new_values.append(_plain_value(attribute, change.value))
    return pd.DataFrame(
        {
            "attribute": pd.Series([change.input.attribute.name for change in changes], dtype=TEXT_DTYPE),
            "value": pd.Series(old_values, dtype=object),
            "new_value": pd.Series(new_values, dtype=object),
            "decision": pd.Series([answer_value(why, change.answer, class_values) for change in changes]),
        }
    )
