"""From the format of TriCover 3.0 to version 4. Each new setting and field gets the value that keeps what 3.0 did."""

from typing import Any

from tricover.project.migrations.additions import add_new_fields, add_new_settings
from tricover.project.stored import StoredProject

# By the record's name, and then by the field's stored name.
NEW_FIELDS: dict[str, dict[str, Any]] = {
    "plus-gam-params": {"ridge_logit_variance": 2.0, "ridge_target_variance": 0.5},
    "plus-boosting-params": {
        "rows_per_leaf": 1,
        "full_depth_rows": 1,
        "min_ordered_levels": 10**9,
        "rare_level_rows": 50,
        "min_rare_share": 0.1,
        "ordered_prior_rows": 3.0,
    },
    "plus-model": {"cell_effects": []},
    "plus-blending-params": {"ridge_information": 0.0, "min_ridge_weight": 0.1},
    "plus-bins": {"constraints": []},
    "column": {"order": []},
    "project": {"assumptions": []},
    "dataset": {"hidden": None, "group_column": None},
    "fold": {"kept_actions": None},
    "model": {
        "new_level_rates": None,
        "forward": None,
        "recent": None,
        "limits": None,
        "overlap": None,
        "group_attribute": None,
        "new_group_states": {},
    },
    "study": {"has_selective_blanks": False, "second_folds": [], "recommends_fallback": False},
    "splitting": {"by_prefix": False},
    "policy": {"known_groups": None, "new_groups": None, "expected_columns": []},
    "plus-interval-params": {"rows_per_bin": 60, "max_bins": 1, "prior_rows": 40},
    # The cases of one group counted as a single case, which is a correlation of 1.
    "promise": {"class_rates": None, "action_losses": None, "group_correlation": 1.0, "period_correlation": 0.0},
    "ranks": {"linear_slope": 0.0},
}

# The constants of the test that the spike-and-slab prior replaced. Only fitting read them, so no saved model moves.
_SELECTION_TEST_FIELDS = ("min_gain", "full_gain", "marginal_z_threshold", "overall_z_threshold", "noise_z", "signal_z")
_SPIKE_AND_SLAB_FIELDS = {
    "column_effect": 0.2,
    "max_column_z": 4.5,
    "overall_effect": 0.5,
    "max_overall_z": 4.5,
    "prior_columns": 10.0,
    "min_inclusion_proba": 0.1,
}


def to_version_4(stored: StoredProject) -> None:
    add_new_settings(stored)
    _replace_selection_params(stored)
    add_new_fields(stored, NEW_FIELDS)
    _give_intervals_one_level(stored)
    _add_cell_params(stored)


def _give_intervals_one_level(stored: StoredProject) -> None:
    """An interval's scale and quantiles did not depend on the predicted level."""
    for interval in stored.records_named("plus-interval"):
        scale = stored.add_record(
            "plus-error-scale",
            intercept=interval.value("base"),
            input_slopes=[interval.value("slope")],
            level_slopes=[0.0, 0.0],
            target_range=[0.0, 0.0],
        )
        interval.add_field("scale", scale)
        interval.add_field("levels", [0.0])
        for field in ("low", "high"):
            interval.fields[field] = [interval.value(field)]
        for field in ("base", "slope"):
            del interval.fields[field]


def _replace_selection_params(stored: StoredProject) -> None:
    for record in stored.records_named("plus-selection-params"):
        for field in _SELECTION_TEST_FIELDS:
            record.fields.pop(field, None)
        for field, value in _SPIKE_AND_SLAB_FIELDS.items():
            record.add_field(field, value)


def _add_cell_params(stored: StoredProject) -> None:
    """A model had no effects for pairs of levels, so a fold that is fitted again gets none."""
    for params in stored.records_named("plus-params"):
        cells = stored.add_record(
            "plus-cell-params",
            min_counted_levels=100,
            max_paired_attributes=8,
            max_paired_number=53,
            min_pair_cells=150,
            z_threshold=3.0,
            max_terms=0,
            max_outputs=5,
        )
        params.add_field("cells", cells)
