"""From the format of TriCover 4.0 to version 5. Each new setting and field gets the value that keeps what 4.0 did."""

from typing import Any

from tricover.project.migrations.additions import add_new_fields, add_new_settings
from tricover.project.stored import StoredProject

# By the record's name, and then by the field's stored name.
NEW_FIELDS: dict[str, dict[str, Any]] = {
    "reasons": {"alternatives": None, "causes": None, "displaced_actions": None},
    "model": {"stamp": None},
    "propensity": {"moves_outcome": False},
    "study": {"newer_methods": ["scorecard"], "trial": None},
    "excerpt": {"model_id": ""},
    "table": {"past_actions": None, "added_files": [], "skipped_rows": None, "given_classes": {}},
    "project": {"live_models": [], "recommended": None},
    "column": {"stays_text": True},
    "policy": {"tie_chances": []},
    "verdicts": {"cut_off_actions": None},
}


def to_version_5(stored: StoredProject) -> None:
    add_new_settings(stored)
    add_new_fields(stored, NEW_FIELDS)
