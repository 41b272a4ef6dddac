"""The quality of a study's data: its rows, blanks and filled-in values, outliers, and what was left out."""

from collections.abc import Container, Mapping, Sequence

import numpy as np

from tricover.arrays import Flags
from tricover.features.labels import column_label
from tricover.features.suspect_values import SuspectValues, weighted_quantiles
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.studies.data_quality import ColumnQuality, Use, column_qualities
from tricover.studies.results import Results
from tricover.text import counted_rows, quoted, tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Sheet, number_field, text_field
from tricover.views.summary import left_out

MAX_LISTED_COLUMNS = 15  # in each table
MAX_LISTED_CLASSES = 6
MAX_QUOTED_VALUES = 3


def data_quality_blocks(results: Results, policy: Policy, shown_names: Container[str]) -> list[Block]:
    """Return the section. It quotes values only of the target and of the columns in `shown_names`, and names no row."""
    qualities = column_qualities(policy.dataset, results.settings)
    return [
        Text(" ".join(_row_sentences(results))),
        *_blank_blocks(results, policy, qualities),
        *_suspect_blocks(results, qualities, shown_names),
        *left_out(results),
    ]


def _row_sentences(results: Results) -> list[str]:
    study = results.study
    sentences = [
        tr(
            "The table has {rows:,} rows. {tested:,} of them were tested, each by a model that was trained without it. "
            "The final model, which decides new cases, was trained on {learned:,} rows.",
            rows=study.table.rows,
            learned=len(study.model.kept_rows),
            tested=len(results.cases),
        )
    ]
    if study.splitting.kind == "time":
        sentences.append(tr("The earliest rows cannot be tested, because there are no earlier rows to train on."))
    if results.loss.task == "regress":
        return sentences

    titles = results.loss.class_titles
    counts = np.bincount(study.dataset.labels[study.model.training_rows], minlength=len(titles))
    largest_first = np.argsort(-counts, kind="stable").tolist()
    sizes = [f"“{titles[label]}” {counts[label]:,} ({counts[label] / counts.sum():.1%})" for label in largest_first]
    if len(sizes) <= MAX_LISTED_CLASSES:
        sentences.append(tr("The number of rows in each class is {sizes}.", sizes=", ".join(sizes)))
    else:
        sentences.append(
            tr(
                "Of the {count:,} classes, the largest is {largest}, and the smallest is {smallest}.",
                count=len(sizes),
                largest=sizes[0],
                smallest=sizes[-1],
            )
        )
    return sentences


# Blanks


def _blank_blocks(results: Results, policy: Policy, qualities: Sequence[ColumnQuality]) -> list[Block]:
    heading = Text(tr("Missing values and how they are handled"), "heading")
    blank_columns = sorted((quality for quality in qualities if quality.n_blanks), key=lambda entry: -entry.n_blanks)
    sentences = [*_formula_sentences(results), *_missing_code_sentences(results, qualities)]
    if not blank_columns:
        return [heading, Text(" ".join([tr("No column in use has missing values."), *sentences]))]

    listed = blank_columns[:MAX_LISTED_COLUMNS]
    introduction = tr(
        "Values are missing in {count:,} of the {total:,} columns in use.",
        count=len(blank_columns),
        total=len(qualities),
    )
    if len(listed) < len(blank_columns):
        introduction += " " + tr("The table lists the {count} columns with the most missing values.", count=len(listed))
    blocks: list[Block] = [heading, Text(introduction), Grid(_blank_sheet(results, policy, listed), "blanks")]
    if sentences:
        blocks.append(Text(" ".join(sentences)))
    return blocks


def _blank_sheet(results: Results, policy: Policy, qualities: Sequence[ColumnQuality]) -> Sheet:
    model_treatments = _model_treatments(results, policy)
    counts = [quality.n_blanks for quality in qualities]
    fields = (
        text_field(tr("Column"), [column_label(results.settings, quality.name) for quality in qualities]),
        number_field(tr("Missing values"), counts, ",.0f"),
        number_field(tr("Share"), [count / results.study.table.rows for count in counts], ".2%"),
        text_field(tr("Treatment"), [_blank_treatment(quality, model_treatments) for quality in qualities]),
    )
    return Sheet(tr("Missing values and how they are handled"), fields)


def _model_treatments(results: Results, policy: Policy) -> dict[str, str]:
    """Return what the method does with a blank, by each column that has attributes."""
    method = policy.method
    goes_by_distance = method.uses_k or results.goes_by_regions(method.name)
    used_names = {name for name, reliance in reliance_by_column(policy).items() if reliance > 0}
    treatments: dict[str, str] = {}
    for attribute, is_imputed in zip(policy.dataset.schema.attributes, policy.predictor.is_imputed, strict=True):
        if attribute.column not in used_names:
            treatment = tr("The model does not rely on this column.")
        elif attribute.text_part is not None:
            treatment = tr("A missing text is treated as an empty one.")
        elif method.imputes_blanks and is_imputed:
            treatment = tr("The model averages its estimate over the column's typical values.")
        elif goes_by_distance and attribute.is_number:
            treatment = tr("A missing value is replaced with the column's median.")
        else:
            treatment = tr("The model treats a missing value as information in itself.")
        treatments.setdefault(attribute.column, treatment)
    return treatments


def _blank_treatment(quality: ColumnQuality, model_treatments: Mapping[str, str]) -> str:
    treatments: dict[Use, str] = {
        "target": tr("The row is left out."),
        "attribute": model_treatments.get(quality.name, ""),
        "formula": tr("The cost formula is replaced with its median."),
        "override": tr("Overrides treat the value as missing."),
        "protected": tr("These cases form a group of their own."),
    }
    return " ".join(treatments[use] for use in quality.uses)


def _formula_sentences(results: Results) -> list[str]:
    is_estimated = results.rule.is_estimated
    if is_estimated is None:
        return []
    sentence = tr(
        "A cost formula cannot be calculated for {rows}, so the formula's median is used there.",
        rows=counted_rows(np.count_nonzero(is_estimated)),
    )
    return [sentence]


def _missing_code_sentences(results: Results, qualities: Sequence[ColumnQuality]) -> list[str]:
    """Return the codes that the import options declare as missing."""
    reading = results.study.table.reading
    codes = list(reading.missing)
    for quality in qualities:
        if quality.name in reading.columns:
            codes += reading.columns[quality.name].missing
    if not codes:
        return []
    return [tr("The import options treat these codes as missing values: {codes}.", codes=quoted(dict.fromkeys(codes)))]


# Outliers and codes


def _suspect_blocks(results: Results, qualities: Sequence[ColumnQuality], shown_names: Container[str]) -> list[Block]:
    heading = Text(tr("Outliers and missing-value codes"), "heading")
    suspect_columns = [quality for quality in qualities if quality.suspects is not None]
    if not suspect_columns:
        return [heading, Text(tr("No column in use has an outlier, or a number that looks like a missing-value code."))]
    suspect_columns.sort(key=_priority)
    listed = suspect_columns[:MAX_LISTED_COLUMNS]

    sentences = [
        tr(
            "An outlier is separated from the other values by a wide gap. It may be an error, or it may be real. A "
            "probable missing-value code is a number, such as -999, that often stands for “missing”. The study "
            "treated both as ordinary numbers. To treat one as missing, add it to the missing codes in the import "
            "options, and run again."
        )
    ]
    if len(listed) < len(suspect_columns):
        sentences.append(
            tr("The table lists {count} of the {total:,} such columns.", count=len(listed), total=len(suspect_columns))
        )
    return [heading, Text(" ".join(sentences)), Grid(_suspect_sheet(results, listed, shown_names), "outliers")]


def _priority(quality: ColumnQuality) -> tuple[bool, int, int]:
    """A value in the target or in a formula goes straight into the figures, so such columns come first."""
    moves_figures = "target" in quality.uses or "formula" in quality.uses
    return not moves_figures, -quality.n_codes, -quality.n_outliers


def _suspect_sheet(results: Results, qualities: Sequence[ColumnQuality], shown_names: Container[str]) -> Sheet:
    labels = []
    findings = []
    counts = []
    quoted_values = []
    ordinary_ranges = []
    for quality in qualities:
        suspects = quality.suspects
        assert suspects is not None
        is_shown = quality.name in shown_names or "target" in quality.uses
        flags_by_finding = {tr("Probable missing-value code"): suspects.is_code, tr("Outlier"): suspects.is_outlier}
        for finding, is_flagged in flags_by_finding.items():
            if not is_flagged.any():
                continue
            labels.append(_label_with_use(results, quality))
            findings.append(finding)
            counts.append(int(suspects.counts[is_flagged].sum()))
            quoted_values.append(_value_list(suspects, is_flagged) if is_shown else tr("Not shown"))
            ordinary_ranges.append(_ordinary_range(suspects) if is_shown else "")
    fields = (
        text_field(tr("Column"), labels),
        text_field(tr("Finding"), findings),
        number_field(tr("Rows"), counts, ",.0f"),
        text_field(tr("Values"), quoted_values),
        text_field(tr("Range of most other values"), ordinary_ranges),
    )
    return Sheet(tr("Outliers and missing-value codes"), fields)


def _label_with_use(results: Results, quality: ColumnQuality) -> str:
    label = column_label(results.settings, quality.name)
    if "formula" in quality.uses:
        return tr("{name} (in a formula)", name=label)
    if "target" in quality.uses:
        return tr("{name} (the target)", name=label)
    return label


def _value_list(suspects: SuspectValues, is_flagged: Flags) -> str:
    """Return the flagged values or, if they are many, the two ends of them."""
    texts = [_number_text(value) for value in suspects.values[is_flagged]]
    if len(texts) > MAX_QUOTED_VALUES:
        texts = [texts[0], "…", texts[-1]]
    return "; ".join(texts)


def _ordinary_range(suspects: SuspectValues) -> str:
    """Return the range of 98% of the ordinary rows. Its ends, unlike the extremes, point to no single row."""
    ordinary = suspects.is_ordinary
    low, high = weighted_quantiles(suspects.values[ordinary], suspects.counts[ordinary], (0.01, 0.99))
    if low == high:
        return _number_text(low)
    return tr("{low} to {high}", low=_number_text(low), high=_number_text(high))


def _number_text(value: float) -> str:
    """Return six significant digits, but every digit of a whole number. A code such as 9999 gets no separator."""
    if value % 1 == 0 or abs(value) >= 1e6:
        return f"{np.round(value):.15g}"
    return f"{value:.6g}"
