"""The defaults of TriCover 2.0, for the files that leave them out. Never change them.

Projects in formats 1 and 2, and settings files that say `version = 1`, omit each setting that had its default. They
are completed from here, so a default can change in the settings' classes without changing what anyone has saved.
A setting that came later is listed with the value that older files should take.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

Values = dict[str, Any]  # one table of settings, as JSON or TOML gives it

SETTINGS: Values = {
    "version": 1,
    "target": None,
    "task": "auto",
    "methods": [],
    "k": "auto",
    "k_range": [1, 43, 1],
    "radius": "own-class",
    "norm": "euclidean",
    "drop_irrelevant": False,
    "review_budget": 1.0,
    "reviewer_error": 0.0,
    "capacity": {},
    "capacity_by": "rank",
    "current": None,
    "current_rule": [],
    "overrides": [],
    "defer_far": True,
    "class_shares": {},
    "unit": "",
    "display_names": {},
    "protect": [],
    "favourable_action": None,
    "bands": {},
    "split": "auto",
    "seed": 0,
    "folds": 10,
    "repeats": 1,
    "fold_column": None,
    "group_column": None,
    "groups_recur": "auto",
    "time_column": None,
    "sample": None,
    "reading": {},
    "losses": None,
    "cleaning": {},
    "columns": {},
}
COLUMN: Values = {
    "role": "auto",
    "kind": "auto",
    "scaling": "auto",
    "table": "auto",
    "levels": [],
    "distances": [],
    "weight": "auto",
    "date_parts": [],
    "day_first": None,
    "monotone_toward": None,
    "fixed": False,
    "label": "",
}
READING: Values = {
    "encoding": None,
    "separator": None,
    "quote": None,
    "decimal": None,
    "header_row": None,
    "missing": [],
    "sheet": None,
    "columns": {},
}
COLUMN_READING: Values = {"missing": [], "keep_case": False}
LOSSES: Values = {"actions": [], "defer": None, "gains": False}
CLEANING: Values = {"tomek": "off", "rounds": "auto", "subset": "off"}
RULE: Values = {"when": ""}


def add_defaults(values: Values, defaults: Values = SETTINGS) -> None:
    """Give every key that `values` or a table inside it leaves out its default, in place."""
    for key, default in defaults.items():
        if key not in values:
            values[key] = deepcopy(default)
    for table, table_defaults in _inner_tables(values, defaults):
        if isinstance(table, dict):  # the settings' classes refuse anything else, by name
            add_defaults(table, table_defaults)


def remove_defaults(values: Values, defaults: Values = SETTINGS) -> None:
    """Remove every key that `add_defaults` would put back, in place."""
    for table, table_defaults in _inner_tables(values, defaults):
        if isinstance(table, dict):
            remove_defaults(table, table_defaults)
    for key, default in defaults.items():
        if key in values and values[key] == default:
            del values[key]


def _inner_tables(values: Values, defaults: Values) -> Iterator[tuple[Any, Values]]:
    """Yield each table directly inside `values`, with its defaults."""
    if defaults is SETTINGS:
        yield values.get("reading"), READING
        yield values.get("losses"), LOSSES
        yield values.get("cleaning"), CLEANING
        for column in _members(values.get("columns")):
            yield column, COLUMN
        for rule in _members(values.get("current_rule")) + _members(values.get("overrides")):
            yield rule, RULE
    elif defaults is READING:
        for column in _members(values.get("columns")):
            yield column, COLUMN_READING


def _members(collection: Any) -> list[Any]:
    if isinstance(collection, dict):
        return list(collection.values())
    if isinstance(collection, list):
        return collection
    return []
