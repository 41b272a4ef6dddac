"""From the format of TriCover 1.0 to version 2."""

from copy import deepcopy
from typing import Any

import numpy as np

from tricover.project.stored import StoredProject, StoredRecord
from tricover.text import tr

# Version 1 did not name its records, so they are told by their fields. Those of its ctk-plus are dropped unread.
FIELDS = {
    "project": "table settings study result_settings runs batches",
    "table": "name checksum columns reading notices",
    "column": "name kind values levels decimal spellings spelled",
    "dataset": "table schema seed",
    "schema": "target classes attributes sources",
    "attribute": "name is_number levels settings",
    "origin": "column part day_first",
    "study": "settings dataset plan folds model groups uncleaned notices seconds",
    "plan": "families depth chooses_k radius cleaning seed",
    "fold": "repeat name held_out model evidence",
    "model": "given ranks prior metric cleaned covers plus trials",
    "metric": "attributes numbers medians scales ranked categories tables weights",
    "ranks": "place knots ranks",
    "level-table": "codes distances seen",
    "cleaned": "fates links conflicts",
    "covers": "centres labels radii sizes open_surface",
    "inner-fold": "truth evidence",
    "evidence": "cases prior votes means placement probabilities",
    "votes": "labels majority weighted",
    "means": "plain weighted",
    "placement": "margins regions labels nearest_centre strongest_pull",
    "run": "settings checksum is_regression recommended losses row_losses groups",
    "batch": "source policy values verdicts truth notices row_notices reviews",
    "policy": "dataset model method k loss least_gain",
    "loss": "classes matrix",
    "verdicts": "answers regions probabilities",
    "row-notice": "text rows",
    "review": "row decision note",
}

# The fields that version 2 added, with the values that keep what version 1 did.
NEW_FIELDS: dict[str, dict[str, Any]] = {
    "project": {"model": None, "verdict": ""},
    "column": {"unit": None, "exact": False},
    "dataset": {"groups": None, "times": None},
    "study": {"leaks": []},
    "plan": {"norm": "euclidean", "drops_irrelevant": False},
    "model": {"far_distance": None},
    "metric": {"norm": "euclidean"},
    "inner-fold": {"rows": None},
    "evidence": {"far": None},
    "run": {"leaks": []},
    "batch": {"columns": {}, "seen": None, "mapping": {}},
    "policy": {"constant": 0.0, "promise": None},
    "verdicts": {"far": None, "intervals": None, "reasons": None},
    "review": {"by": "", "time": ""},
}
SPLITTING_BY_SETTING = {"fold_column": "given", "group_column": "group", "time_column": "time"}


def to_version_2(stored: StoredProject) -> None:
    _name_records(stored)
    project = stored.record(stored.root, "project")

    _keep_behaviour(project.mapping("settings"))
    if project.has("result_settings"):
        _keep_behaviour(project.mapping("result_settings"))
    for study_or_run in stored.records_named("study", "run"):
        _keep_behaviour(study_or_run.mapping("settings"))
        _add_splitting(study_or_run)

    _announce_refitting(stored)
    for model in stored.records_named("model"):
        _migrate_model(model)
    for plan in stored.records_named("plan"):
        del plan.fields["seed"]
    for run in stored.records_named("run"):
        run.fields["task"] = "regress" if run.flag("is_regression") else "classify"
        del run.fields["is_regression"]
    _migrate_evidence(stored)
    for policy in stored.records_named("policy"):
        _migrate_policy(policy, project)


def _name_records(stored: StoredProject) -> None:
    name_by_fields = {frozenset(fields.split()): name for name, fields in FIELDS.items()}
    for fields in stored.objects:
        name = name_by_fields.get(frozenset(fields), "")
        fields["record"] = name
        fields.update(deepcopy(NEW_FIELDS.get(name, {})))


def _keep_behaviour(settings: dict[str, Any]) -> None:
    """Add the settings that keep what version 1 did, where the defaults of version 2 do otherwise."""
    if settings.keys().isdisjoint(SPLITTING_BY_SETTING):
        settings["split"] = "random"
    losses = settings.get("losses")
    if isinstance(losses, dict) and losses.get("defer"):
        settings["defer_far"] = False
    if "review_budget" in settings:
        settings["capacity_by"] = "threshold"


def _add_splitting(study_or_run: StoredRecord) -> None:
    settings = study_or_run.mapping("settings")
    splitting = {"kind": "random", "column": None, "is_automatic": False}
    for setting, kind in SPLITTING_BY_SETTING.items():
        if setting in settings:
            splitting.update(kind=kind, column=settings[setting])
    study_or_run.fields["splitting"] = study_or_run.project.add_record("splitting", **splitting)


def _announce_refitting(stored: StoredProject) -> None:
    if not any(model.has("plus") for model in stored.records_named("model")):
        return
    notice = tr(
        "This project was saved by TriCover 1.0. Its decisions are as they were saved, but new cases and reasons use "
        "the current version of ctk-plus, refitted on the same rows."
    )
    for study in stored.records_named("study"):
        study.texts("notices").append(notice)


def _migrate_model(model: StoredRecord) -> None:
    fields = model.fields
    del fields["plus"]  # today's is fitted when it is first needed
    fields["fitted"] = _without_nulls(covers=fields.pop("covers"))
    fields["inner_folds"] = fields.pop("trials")


def _migrate_evidence(stored: StoredProject) -> None:
    """Key the evidence by family. A regression's means become votes that have no labels."""
    for votes in stored.records_named("votes"):
        votes.fields["plain"] = votes.fields.pop("majority")

    no_labels = stored.add_array(np.empty(0, np.uint8))
    for means in stored.records_named("means"):
        means.fields.update(record="votes", labels=no_labels)

    for evidence in stored.records_named("evidence"):
        fields = evidence.fields
        evidence.require(not (evidence.has("votes") and evidence.has("means")), "it cannot hold votes and means")
        found = _without_nulls(votes=fields.pop("votes"), covers=fields.pop("placement"))
        found |= _without_nulls(votes=fields.pop("means"), plus=fields.pop("probabilities"))
        fields["found"] = found


def _migrate_policy(policy: StoredRecord, project: StoredRecord) -> None:
    """A policy held only its loss matrix. Now it holds settings, which are the project's with those losses."""
    losses = None
    if policy.has("loss"):
        losses = _losses_setting(policy.record("loss", "loss"))
    can_defer = losses is not None and losses["defer"] is not None

    settings = deepcopy(project.mapping("result_settings" if project.has("result_settings") else "settings"))
    settings.update(losses=losses, defer_far=False, capacity_by="threshold")

    fields = policy.fields
    del fields["loss"]
    least_gain = fields.pop("least_gain")
    fields["settings"] = settings
    fields["prices"] = [least_gain] if can_defer else []


def _losses_setting(loss: StoredRecord) -> dict[str, Any]:
    """Return a loss matrix as the setting `losses`. A row beyond the classes' is that of deferring."""
    classes = loss.texts("classes")
    matrix = loss.array("matrix", ["<f8"], (None, len(classes)))
    loss.require(classes and len(matrix) - len(classes) in (0, 1), "it must have a row for each action")
    rows = matrix.tolist()
    defer = rows.pop() if len(rows) > len(classes) else None
    return {"classes": classes, "matrix": rows, "defer": defer}


def _without_nulls(**pointers: Any) -> dict[str, Any]:
    return {name: pointer for name, pointer in pointers.items() if pointer is not None}
