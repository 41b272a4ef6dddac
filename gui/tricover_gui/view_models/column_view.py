"""One column in detail: what the automatic settings chose for it, and its histogram."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import fit_metric
from tricover.distance.outliers import inlier_span
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.encoder import encoder_class_for
from tricover.features.kinds.date import DateEncoder
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.features.roles import Role
from tricover.settings.columns import ColumnSettings
from tricover.settings.study import Settings
from tricover.studies.profile import Profile
from tricover.table.convert import as_category, as_number
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.histogram import histogram
from tricover.views.reliance import share_words, unneeded_sentences
from tricover_gui.view_models.attribute_list import date_part_names, is_read_as_codes, kind_of
from tricover_gui.view_models.outline import Outline

UNLABELLED = -1  # The histogram leaves out the rows with this label.


def column_view(
    settings: Settings, outline: Outline, column: Column, profile: Profile | None = None
) -> tuple[str, Chart | None]:
    """Return a description of the column, and its histogram by class if it has one."""
    column_settings = settings.column(column.name)
    role = outline.roles[column.name]
    kind = kind_of(column, column_settings, outline, profile)
    if kind == "date" and role == "attribute" and not column_settings.date_parts:
        return _date_description(column, column_settings), None
    if kind == "text" and role == "attribute":
        return tr(
            "This is free text. The model learns which words predict the target, and which texts are alike. After a "
            "run, the most predictive words are shown here."
        ), None
    if kind in ("date", "text") and not column_settings.date_parts:
        return _role_description(role), None
    if role != "attribute":
        column_settings = ColumnSettings(kind="number" if kind == "number" else "category")
    elif encoder_class_for(column, column_settings) is NumberOrCodeEncoder:
        column_settings = column_settings.changed(kind=kind)

    encoder = encoder_class_for(column, column_settings).for_column(column, column_settings)
    if encoder.learns:  # Its values differ from fold to fold, so there is no single histogram.
        return _role_description(role), None
    attribute = encoder.attributes[0]
    values = encoder.transform(column)[:, 0]

    description = _automatic_description(attribute, values) if role == "attribute" else _role_description(role)
    if is_read_as_codes(column.name, profile):
        description = tr("These numbers are read as codes, because their order says little about the target.")
    labels = _row_labels(outline)
    if role == "target":  # Each of its bars is one class already.
        return description, histogram(attribute, values, labels.clip(max=0), classes=())
    class_titles = tuple(settings.display_names.get(name) or name for name in outline.class_sizes)
    return description, histogram(attribute, values, labels, class_titles)


def importance_sentence(name: str, profile: Profile | None, reliance: dict[str, float] | None) -> str:
    """Say how much a column matters: to the last run's model or, before a run, by the profile's estimate."""
    sentences = []
    if profile is not None:
        if name not in profile.relevance:
            return ""
        uninformative = [name] if name in profile.unneeded.uninformative else []
        redundant = [name] if name in profile.unneeded.redundant else []
        sentences = unneeded_sentences(uninformative, redundant)
    if reliance is not None and reliance.get(name) == 0:
        sentences.append(tr("The model does not use “{name}”.", name=name))
    elif reliance is not None and name in reliance:
        share = share_words(reliance[name])
        sentences.append(tr("“{name}” has {share} of the influence on the predictions.", name=name, share=share))
    elif profile is not None and not sentences:
        share = share_words(profile.relevance[name])
        sentences.append(tr("“{name}” accounts for {share} of what predicts the target.", name=name, share=share))
    return " ".join(sentences)


def _row_labels(outline: Outline) -> Ints:
    """Return each row's index among the outline's classes, or UNLABELLED. Without classes, the index is 0."""
    if outline.target is None or outline.problem:
        return np.zeros(outline.table.rows, np.intp)
    target = outline.table.column(outline.target)
    if outline.task == "regress":
        return np.where(as_number(target).missing, UNLABELLED, 0)

    classes = list(outline.class_sizes)
    target = as_category(target)
    label_of_level = [classes.index(level) for level in target.levels]
    label_of_level.append(UNLABELLED)  # A missing cell has the code -1, which selects this last entry.
    labels: Ints = np.array(label_of_level)[target.values.astype(np.intp)]
    return labels


def _date_description(column: Column, column_settings: ColumnSettings) -> str:
    try:
        parts = DateEncoder.for_column(column, column_settings).parts
    except InputError as error:
        return str(error)
    if parts == ("counter",):
        return tr("This column counts time, so later cases may lie beyond its range.")
    titles = {"day of year": tr("Day of the year"), "elapsed time": tr("Elapsed time")}
    titles.update(date_part_names().items())
    return tr(
        "The model tries these parts of the date, and keeps those that help to predict later rows: {parts}.",
        parts=", ".join(titles[part] for part in parts),
    )


def _role_description(role: Role) -> str:
    descriptions = {
        "target": tr("This column is the target."),
        "folds": tr("This column only splits the rows for testing. No model sees it."),
        "ignored": tr("You chose to ignore this column."),
        "identifier": tr(
            "This column is left out, because it looks like identifiers, names, addresses or ambiguous dates. To use "
            "it anyway, make it a predictor."
        ),
        "current": tr("This column holds today's decisions, which the results are compared with. No model sees it."),
        "protected": tr("This column is protected. No model sees it, and the results are given for each group in it."),
    }
    return descriptions.get(role, "")


def _automatic_description(attribute: Attribute, values: Floats) -> str:
    """Say what "Automatic" chose for the attribute, whose values have the shape (n_rows,)."""
    if not attribute.is_number:
        return ""
    sorted_values = np.sort(values[~np.isnan(values)])
    if len(sorted_values) == 0 or sorted_values[0] == sorted_values[-1]:
        return tr("It has the same value in every row, so it plays no part.")
    if attribute.settings.scaling != "auto":
        return ""
    return _scaling_description(attribute, sorted_values)


def _scaling_description(attribute: Attribute, sorted_values: Floats) -> str:
    inliers = sorted_values[inlier_span(sorted_values)]
    text = tr("Its min-max scale runs from {low:,.10g} to {high:,.10g}.", low=inliers[0], high=inliers[-1])
    metric = fit_metric([attribute], sorted_values[:, None], np.zeros(len(sorted_values), np.intp))
    if metric.long_tailed_indices:
        text += " " + tr("It has a long tail, so it is scaled partly by rank.")
    n_outliers = len(sorted_values) - len(inliers)
    if n_outliers == 0:
        return text
    has_high_outlier = sorted_values[-1] > inliers[-1]
    example = sorted_values[-1] if has_high_outlier else sorted_values[0]
    outlier_text = tr(
        "The scale leaves out outliers such as {value:,.10g} ({count:,} in all).", count=n_outliers, value=example
    )
    return f"{text} {outlier_text}"
