"""Sentences on the columns and rows that a study's model did not learn from, and why."""

from collections import defaultdict
from collections.abc import Container
from typing import Literal

from tricover.features.labels import column_label
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.study import Settings
from tricover.studies.folds import SplitStrategy
from tricover.studies.late_columns import withheld_columns
from tricover.studies.study import Study
from tricover.text import quoted, tr

MAX_NAMED_COLUMNS = 5  # for each reason, so that its sentence stays short; the rest are counted

Reason = Literal["late", "protected", "current", "folds", "ignored", "text", "identifier"]


def excluded_column_sentences(study: Study, settings: Settings) -> list[str]:
    """Return a sentence for each reason why columns were left out, which names them."""
    schema = study.dataset.schema
    used_names = {attribute.column for attribute in schema.attributes if attribute.weight > 0}
    late_names = withheld_columns(study.dataset.hiding(None), settings)
    text_names = text_encoders(schema)
    names_by_reason: dict[Reason, list[str]] = defaultdict(list)
    for column in study.table.columns:
        if column.name not in used_names and column.name != schema.target:
            reason = _exclusion_reason(column.name, settings, study.splitting, text_names)
            if column.name in late_names:
                reason = "late"
            names_by_reason[reason].append(column_label(settings, column.name))
    return [_exclusion_sentence(reason, quoted(names, MAX_NAMED_COLUMNS)) for reason, names in names_by_reason.items()]


def _exclusion_sentence(reason: Reason, names: str) -> str:
    sentences = {
        "late": tr("The model leaves out what is known only after the decision: {names}.", names=names),
        "protected": tr("The model does not see {names}, which you protected.", names=names),
        "current": tr("The column {names} holds today's decisions, so the model does not see it.", names=names),
        "folds": tr("The column {names} is used only to split the rows for testing.", names=names),
        "ignored": tr("You chose to ignore {names}.", names=names),
        "text": tr("The words in {names} do not predict the target.", names=names),
        "identifier": tr(
            "The model leaves out what looks like identifiers, names or ambiguous dates: {names}.", names=names
        ),
    }
    return sentences[reason]


def _exclusion_reason(name: str, settings: Settings, splitting: SplitStrategy, text_names: Container[str]) -> Reason:
    if name in settings.protect:
        return "protected"
    if name == settings.current:
        return "current"
    if name == splitting.column:
        return "folds"
    column_settings = settings.column(name)
    if column_settings.role == "ignored" or column_settings.weight == 0:
        return "ignored"
    if name in text_names:
        return "text"
    return "identifier"


def excluded_row_sentences(study: Study, settings: Settings) -> list[str]:
    """Return a sentence for each step that dropped rows: a missing target, sampling and cleaning."""
    n_labelled = len(study.dataset.labelled)
    n_studied = len(study.model.training_rows)
    n_unlabelled = study.table.rows - len(study.dataset.hiding(None).labelled)
    n_distrusted = study.table.rows - n_labelled - n_unlabelled
    n_unsampled = n_labelled - n_studied
    n_cleaned = n_studied - len(study.model.kept_rows)

    sentences = []
    if n_unlabelled > 0:
        target = column_label(settings, study.dataset.schema.target)
        sentences.append(tr("“{name}” is missing in {count:,} of the rows.", name=target, count=n_unlabelled))
    if n_distrusted > 0:
        sentences.append(tr("A past decision hid or changed the outcome in {count:,} of the rows.", count=n_distrusted))
    if settings.sample and n_unsampled > 0:
        sentences.append(tr("The sample leaves out {count:,} of the rows.", count=n_unsampled))
    if n_cleaned > 0:
        sentences.append(tr("Cleaning removed {count:,} of the rows.", count=n_cleaned))
    return sentences
