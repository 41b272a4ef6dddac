"""The records that give the expected value of a column which is known only after the decision."""

import math

from tricover.project.stored import StoredRecord, as_float
from tricover.project.validation.tables import columns_by_name


def check_expected_column(expected: StoredRecord, table: StoredRecord, n_classes: int) -> None:
    """Its policy's `table` has been checked."""
    columns = columns_by_name(table)
    expected.choice("name", columns)
    by_class = expected.records("by_class", "class-expectation")
    expected.require(0 < len(by_class) == n_classes, "each class must have an expectation")
    for expectation in by_class:
        if expectation.has("scale"):
            expectation.choice("scale", columns)
        expectation.number("usual_scale", low=0)
        expectation.number("intercept", expectation.number("low"), expectation.number("high"))
        for effect in expectation.records("effects", "column-effect"):
            effect.choice("column", columns)
            effect.number("centre")
            coefficients = [as_float(coefficient) for coefficient in effect.items("coefficients")]
            effect.require(all(map(math.isfinite, coefficients)), "“coefficients” must be finite")
            effect.require(len(coefficients) == max(len(effect.texts("levels")), 1), "each level must have one")
