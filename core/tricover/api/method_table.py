"""A study's methods: picking one, and the window's table of them with the column names of `summary.json`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.summary import ranked_methods

# The figures that are taken from the summary, if any method has them.
SUMMARY_FIGURES = ("error_rate", "high_cost_errors", "deferred", "auc", "mae", "r2", "interval_coverage")


def checked_method(results: Results, method: str | None) -> str:
    """Return the code of a method that the study ran, or for None, that of the recommended one."""
    if method is None:
        return results.recommended
    if method not in results.outcomes:
        names = quoted(results.outcomes, len(results.outcomes))
        raise InputError(
            tr("The study has no model for the method “{method}”. Its methods are {names}.", method=method, names=names)
        )
    return method


def method_table(results: Results, summary: Mapping[str, Any]) -> pd.DataFrame:
    """Return a row for each method, in the window's order. `summary` is the content of `summary.json`."""
    methods = ranked_methods(results)
    rows = [_method_row(results, method, summary["methods"][method]) for method in methods]
    return pd.DataFrame(rows, pd.Index(methods, name="method")).dropna(axis=1, how="all")


def _method_row(results: Results, method: str, figures: Mapping[str, Any]) -> dict[str, Any]:
    outcome = results.outcomes[method]
    saving = results.saving(method, results.reference_method)
    row = {
        "title": outcome.method.title(),
        "recommended": method == results.recommended,
        "loss_per_case": outcome.loss_per_case,
        "rmse": np.sqrt(outcome.loss_per_case) if results.loss.task == "regress" else np.nan,
        "saving": saving.mean,
        "saving_low": saving.low,
        "saving_high": saving.high,
    }
    return row | {name: figures.get(name, np.nan) for name in SUMMARY_FIGURES}
