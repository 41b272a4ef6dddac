"""The model alone, for whoever is to run it: no folds, runs, scored files, notes or columns that it does not read."""

from dataclasses import replace

import numpy as np

from tricover.features.dataset import Dataset
from tricover.methods.catalogue.covers import COVERS
from tricover.project.file import Project
from tricover.scoring.batch import needed_columns
from tricover.scoring.policy import final_policy
from tricover.settings.study import FOLD_COLUMNS
from tricover.studies.results import Results
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.verdict import verdict_text


def what_remains() -> str:
    return tr(
        "The model file holds the attribute values and the target of every training row, since new cases are compared "
        "with them. It holds no identifiers, notes or ignored columns, except any that the losses or overrides read."
    )


def model_alone(results: Results, method: str | None = None) -> Project:
    policy = final_policy(results, method)
    dataset, model, table = policy.dataset, policy.model, policy.dataset.table
    needed = {*needed_columns(dataset, policy.settings), dataset.schema.target}
    # A file with no header is matched by position, so there a column that is left out leaves a gap.
    columns = [
        column if column.name in needed else Column(column.name, "text", np.full(table.rows, -1, np.int32))
        for column in table.columns
        if column.name in needed or table.reading.header_row == 0
    ]
    reading = table.reading.changed(
        columns={name: own for name, own in table.reading.columns.items() if name in needed}
    )
    table = replace(table, columns=tuple(columns), reading=reading, notices=())
    settings = policy.settings.changed(
        columns={name: own for name, own in policy.settings.columns.items() if name in needed},
        reading=reading,
        protect=(),
        current_rule=(),
        **dict.fromkeys(("current", *FOLD_COLUMNS)),
    )
    families = [family for family in (policy.method.family, COVERS) if family is not None]
    if policy.method.family is not None:
        policy.predictor.arranged(policy.method.family)  # a model from an older project is fitted now
    fitted = {family.name: model.fitted[family.name] for family in families if family.name in model.fitted}
    model = replace(model, fitted=fitted, inner_folds=(), far_distance=policy.predictor.far_distance)
    alone = replace(policy, dataset=Dataset(table, dataset.schema, dataset.seed), model=model, settings=settings)
    return Project(table, settings, model=alone, verdict=verdict_text(results))
