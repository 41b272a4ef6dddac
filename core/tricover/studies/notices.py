"""What the user should know about a study's data. Notices inform; errors block."""

from collections.abc import Iterator, Sequence

import numpy as np

from tricover.arrays import Ints
from tricover.distance.outliers import outlier_values
from tricover.distance.tables import check_category_table
from tricover.features.dataset import Dataset
from tricover.features.kinds.text import TextEncoder
from tricover.features.roles import Role, has_too_many_levels
from tricover.models.model import Model
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.date_leaks import withheld_dates, withheld_sentence
from tricover.studies.folds import FoldAssignment
from tricover.table import limits
from tricover.table.calendar import holds_dates
from tricover.table.labels import drop_non_labels
from tricover.text import counted_rows, quoted, tr

FEW_ROWS = 100  # below this, every figure is called rough
N_OUTLIERS_SHOWN = 3

# Removing Tomek links gets a warning with fewer rows than this, or if one class is this many times another.
FEW_ROWS_TO_CLEAN = 200
MAX_IMBALANCE_TO_CLEAN = 5


def leak_sentence(leaks: Sequence[str]) -> str:
    """Return the warning about the columns of these names, which nearly give the target away."""
    if len(leaks) == 1:
        return tr(
            "“{name}” predicts the target almost perfectly, which suggests target leakage. If it is not known when "
            "the decision is made, these figures will not hold: ignore the column and run again.",
            name=leaks[0],
        )
    return tr(
        "{names} predict the target almost perfectly, which suggests target leakage. If they are not known when the "
        "decision is made, these figures will not hold: ignore those columns and run again.",
        names=quoted(leaks),
    )


def column_notices(dataset: Dataset, roles: dict[str, Role], leaks: Sequence[str]) -> Iterator[str]:
    """Yield the notices on columns that are left out, constant or leaking, or that have unlisted levels or outliers."""
    yield from left_out_notices(dataset, roles)
    yield from _unlisted_level_notices(dataset)
    constant_names = _constant_attributes(dataset)
    if constant_names:
        yield tr(
            "Columns with the same value in every row cannot help to predict the target: {names}.",
            names=quoted(constant_names),
        )
    yield from _outlier_notices(dataset)
    withheld_leaks = [name for name in leaks if name in withheld_dates(dataset)]
    if withheld_leaks:
        yield withheld_sentence(withheld_leaks)
    used_leaks = [name for name in leaks if name not in withheld_leaks]
    if used_leaks:
        yield leak_sentence(used_leaks)


def left_out_notices(dataset: Dataset, roles: dict[str, Role]) -> Iterator[str]:
    """Yield the notices on the identifiers, dates, categories and texts that were left out without being asked."""
    left_out = [name for name, role in roles.items() if role == "identifier"]
    ambiguous_dates = [name for name in left_out if holds_dates(dataset.table.column(name))]
    if ambiguous_dates:
        yield tr(
            "Dates that can be read with the day first or the month first were left out: {names}. To use one, set its "
            "date order on the Data page, or day_first in the settings.",
            names=quoted(ambiguous_dates),
        )
    unused = [name for name, role in roles.items() if role in ("identifier", "folds")]
    oversized = [name for name in unused if has_too_many_levels(dataset.table.column(name))]
    if oversized:
        yield tr(
            "Categories with more than the limit of {limit:,} levels were left out: {names}. To use one, give it the "
            "role “attribute” (Predictor, on the Data page). That can make the study much slower.",
            limit=limits.MAX_LEVELS,
            names=quoted(oversized),
        )
    identifiers = [name for name in left_out if name not in ambiguous_dates and name not in oversized]
    if identifiers:
        yield tr(
            "Columns that look like identifiers or names are not used as predictors: {names}.",
            names=quoted(identifiers),
        )
    yield from _unused_text_notices(dataset)


def _unused_text_notices(dataset: Dataset) -> Iterator[str]:
    encoders = [encoder for encoder in dataset.schema.encoders if isinstance(encoder, TextEncoder)]
    names = [encoder.column for encoder in encoders if not encoder.is_used and encoder.settings.weight == "auto"]
    if names:
        yield tr("Text columns whose words do not predict the target were left out: {names}.", names=quoted(names))


def _unlisted_level_notices(dataset: Dataset) -> Iterator[str]:
    for attribute in dataset.schema.attributes:
        unlisted_levels = check_category_table(attribute)
        if unlisted_levels:
            yield tr(
                "The category table of “{name}” does not list {levels}. An unlisted level is given the largest "
                "distance from all the others.",
                name=attribute.name,
                levels=quoted(unlisted_levels),
            )


def _constant_attributes(dataset: Dataset) -> list[str]:
    """Return the names of the attributes that tell no row from another."""
    has_spread = np.fmin.reduce(dataset.values) < np.fmax.reduce(dataset.values)
    names = []
    for index in np.flatnonzero(~has_spread).tolist():
        attribute = dataset.schema.attributes[index]
        if attribute.text_part is not None:
            continue
        is_missing = np.isnan(dataset.values[:, index])
        is_partly_missing = is_missing.any() and not is_missing.all()
        if attribute.is_number or not is_partly_missing:  # in a category, missing is a level of its own
            names.append(attribute.name)
    return names


def _outlier_notices(dataset: Dataset) -> Iterator[str]:
    for attribute, column in zip(dataset.schema.attributes, dataset.values.T, strict=True):
        if not attribute.is_number or attribute.settings.scaling != "auto":
            continue
        advance()
        outliers = outlier_values(np.sort(column[~np.isnan(column)]))
        if not len(outliers):
            continue
        # The reader has named those that look like codes for missing.
        largest = f"{outliers[-1]:.15g}"
        if any(attribute.name in notice and largest in notice for notice in dataset.table.notices):
            continue
        yield tr(
            "“{name}” has outliers ({values}), which are ignored when the column is scaled. If they are errors or "
            "stand for missing values, add them to the missing codes in the import options.",
            name=attribute.name,
            values=quoted((f"{value:.15g}" for value in np.unique(outliers)), N_OUTLIERS_SHOWN),
        )


def row_notices(settings: Settings, dataset: Dataset, rows: Ints, splits: Sequence[FoldAssignment]) -> Iterator[str]:
    """Yield the notices on the target, on the studied `rows` and on their folds."""
    classes = dataset.schema.classes
    if classes:
        stated_classes = settings.losses.classes if settings.losses else ()
        _, target_notices = drop_non_labels(dataset.table.column(dataset.schema.target), stated_classes)
        yield from target_notices
    yield from _row_count_notices(dataset, len(rows))

    rare_classes = _classes_smaller_than(len(splits[0].names), dataset, rows)
    if rare_classes:
        yield tr(
            "The figures are only rough for classes that have fewer rows than there are folds: {names}.",
            names=quoted(rare_classes),
        )
    if "BND" in classes:
        yield tr(
            "A class is named “BND”. Exported files use the same name for the boundary region, so take care not to "
            "confuse them."
        )
    if len(splits) < settings.repeats:
        yield tr("These folds are fixed by a column or by time, so the study was run once, not repeated.")

    n_conflicting = _count_conflicting_duplicates(dataset, rows) if classes else 0
    if n_conflicting:
        yield tr(
            "{count:,} rows have the same predictors as another row but a different outcome, so no method can get "
            "them all right.",
            count=n_conflicting,
        )


def _row_count_notices(dataset: Dataset, n_studied: int) -> Iterator[str]:
    n_labelled = len(dataset.labelled)
    n_unlabelled = dataset.table.rows - len(dataset.hiding(None).labelled)
    if n_unlabelled:
        yield tr(
            "The target is missing in {rows}, which the study left out of training and testing.",
            rows=counted_rows(n_unlabelled),
        )
    if n_studied < n_labelled:
        yield tr(
            "The study uses a stratified sample of {count:,} of the {total:,} rows.", count=n_studied, total=n_labelled
        )
    if n_studied < FEW_ROWS:
        yield tr("With only {count} rows, every figure is a rough estimate.", count=n_studied)


def _classes_smaller_than(min_size: int, dataset: Dataset, rows: Ints) -> list[str]:
    classes = dataset.schema.classes
    class_sizes = np.bincount(dataset.labels[rows], minlength=len(classes))
    return [name for label, name in enumerate(classes) if class_sizes[label] < min_size]


def _count_conflicting_duplicates(dataset: Dataset, rows: Ints) -> int:
    """Return how many of the rows have the same attributes as another of them, but a different class."""
    row_hashes = dataset.hashes[rows]
    sorted_hashes = np.sort(row_hashes)
    equals_previous = sorted_hashes[1:] == sorted_hashes[:-1]
    if not equals_previous.any():
        return 0
    sorted_labels = dataset.labels[rows[np.argsort(row_hashes)]]
    conflicts_with_previous = equals_previous & (np.diff(sorted_labels) != 0)
    conflicting_hashes = sorted_hashes[1:][conflicts_with_previous]
    return int(np.count_nonzero(np.isin(sorted_hashes, conflicting_hashes)))


def cleaning_notices(dataset: Dataset, model: Model) -> Iterator[str]:
    """Yield the notices on what cleaning did to the model's training rows."""
    if model.cleaned is None:
        return
    class_sizes = np.bincount(dataset.labels[model.training_rows])
    is_small = len(model.training_rows) < FEW_ROWS_TO_CLEAN
    is_imbalanced = class_sizes.min() * MAX_IMBALANCE_TO_CLEAN < class_sizes.max()
    if len(model.cleaned.links) and (is_small or is_imbalanced):
        yield tr(
            "The table is small or its classes are imbalanced, so removing Tomek links may remove rows that a small "
            "class needs."
        )
    if len(model.cleaned.conflicts):
        yield tr(
            "The consistent subset misclassifies {rows}, because identical rows have different outcomes.",
            rows=counted_rows(len(model.cleaned.conflicts)),
        )
