"""What the user should know about a study's data. Notices inform; errors block."""

from collections.abc import Iterator, Sequence

import numpy as np

from tricover.arrays import Ints
from tricover.distance.outliers import outlier_values
from tricover.distance.tables import check_category_table
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.models.model import Model
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.folds import Split
from tricover.table.labels import labelled_target
from tricover.text import quoted, tr

FEW_ROWS = 100


def leak_sentence(leaks: Sequence[str]) -> str:
    if len(leaks) == 1:
        return tr(
            "“{name}” nearly gives the target away. If it is not known when the decision is made, ignore it and run "
            "again: these figures will not hold.",
            name=leaks[0],
        )
    return tr(
        "{names} nearly give the target away. If they are not known when the decision is made, ignore them and run "
        "again: these figures will not hold.",
        names=quoted(leaks),
    )


def column_notices(dataset: Dataset, roles: dict[str, Role], leaks: Sequence[str]) -> Iterator[str]:
    schema = dataset.schema
    if left_out := [name for name, role in roles.items() if role == "identifier"]:
        yield tr("Left out of the distance, as identifiers, names or dates: {names}.", names=quoted(left_out))
    for attribute in schema.attributes:
        if unlisted := check_category_table(attribute):
            yield tr(
                "The table of “{name}” does not list {levels}. They lie at the largest distance from all others.",
                name=attribute.name,
                levels=quoted(unlisted),
            )
    lows, highs = np.fmin.reduce(dataset.values), np.fmax.reduce(dataset.values)
    flat = [
        attribute.name
        for attribute, column, varies in zip(schema.attributes, dataset.values.T, lows < highs, strict=True)
        if not varies and (attribute.is_number or np.isnan(column).all() or not np.isnan(column).any())
    ]
    if flat:
        yield tr("The same in every row, and so of no help: {names}.", names=quoted(flat))
    for attribute, column in zip(schema.attributes, dataset.values.T, strict=True):
        if attribute.is_number and attribute.settings.scaling == "auto":
            advance()
            wild = outlier_values(np.sort(column[~np.isnan(column)]))
            # The reader has named those that look like codes for missing.
            if len(wild) and not any(
                attribute.name in own and f"{wild[-1]:.15g}" in own for own in dataset.table.notices
            ):
                yield tr(
                    "“{name}” has values far from all the rest ({values}), which its scale leaves out. If they are "
                    "errors or codes for missing, list them as missing.",
                    name=attribute.name,
                    values=quoted((f"{value:.15g}" for value in np.unique(wild)), 3),
                )
    if leaks:
        yield leak_sentence(leaks)


def row_notices(settings: Settings, dataset: Dataset, rows: Ints, splits: Sequence[Split]) -> Iterator[str]:
    table = dataset.table
    if dataset.schema.classes:
        yield from labelled_target(
            table.column(dataset.schema.target), settings.losses.classes if settings.losses else ()
        )[1]
    labelled = len(dataset.labelled)
    if labelled < table.rows:
        yield tr("Rows with no label, left out of training and testing: {count:,}.", count=table.rows - labelled)
    if len(rows) < labelled:
        yield tr(
            "The study uses a stratified sample of {count:,} of the {total:,} rows.", count=len(rows), total=labelled
        )
    if len(rows) < FEW_ROWS:
        yield tr("With only {count} rows, every figure is rough.", count=len(rows))
    folds = len(splits[0].names)
    sizes = np.bincount(dataset.labels[rows], minlength=len(dataset.schema.classes))
    if rare := [name for name, size in zip(dataset.schema.classes, sizes, strict=False) if size < folds]:
        yield tr("Classes with fewer rows than there are folds, whose figures are rough: {names}.", names=quoted(rare))
    if "BND" in dataset.schema.classes:
        yield tr("A class is named “BND”, which is also how exported files name the boundary region.")
    if len(splits) < settings.repeats:
        yield tr("These folds are fixed by a column or by time, so the study was run once, not repeated.")
    hashes = np.sort(dataset.hashes[rows])
    repeated = np.count_nonzero(hashes[1:] == hashes[:-1])
    if repeated and dataset.schema.classes:
        order = rows[np.argsort(dataset.hashes[rows])]
        differ = (hashes[1:] == hashes[:-1]) & (np.diff(dataset.labels[order]) != 0)
        if count := np.count_nonzero(np.isin(hashes, hashes[1:][differ])):
            yield tr(
                "{count:,} rows have an identical row with another label, so no method gets all right.", count=count
            )


def cleaning_notices(dataset: Dataset, model: Model) -> Iterator[str]:
    if model.cleaned is None:
        return
    sizes = np.bincount(dataset.labels[model.training_rows])
    if len(model.cleaned.links) and (len(model.training_rows) < 2 * FEW_ROWS or sizes.min() * 5 < sizes.max()):
        yield tr("The data are few or unbalanced, so removing Tomek links may take rows that a small class needs.")
    if len(model.cleaned.conflicts):
        yield tr(
            "Rows that the consistent subset gets wrong, since an identical row has another label: {count:,}.",
            count=len(model.cleaned.conflicts),
        )
