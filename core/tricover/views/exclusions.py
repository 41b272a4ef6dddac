"""Sentences on the columns and rows that a study's model did not learn from, and why."""

from collections import defaultdict
from collections.abc import Container

from tricover.features.labels import column_label
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.study import Settings
from tricover.studies.folds import SplitStrategy
from tricover.studies.late_columns import withheld_columns
from tricover.studies.study import Study
from tricover.text import quoted, tr

MAX_NAMED_COLUMNS = 5  # for each reason, so that its sentence stays short; the rest are counted


def excluded_column_sentences(study: Study, settings: Settings) -> list[str]:
    """Return a sentence for each reason why columns were left out, which names them."""
    schema = study.dataset.schema
    used_names = {attribute.column for attribute in schema.attributes if attribute.weight > 0}
    late_names = withheld_columns(study.dataset.hiding(None), settings)
    names_by_reason = defaultdict(list)
    for column in study.table.columns:
        if column.name not in used_names and column.name != schema.target:
            reason = _exclusion_reason(column.name, settings, study.splitting, text_encoders(schema))
            if column.name in late_names:
                reason = tr("Known only after the decision")
            names_by_reason[reason].append(column_label(settings, column.name))
    return [
        tr("{reason}: {names}.", reason=reason, names=quoted(names, MAX_NAMED_COLUMNS))
        for reason, names in names_by_reason.items()
    ]


def _exclusion_reason(name: str, settings: Settings, splitting: SplitStrategy, text_names: Container[str]) -> str:
    if name in settings.protect:
        return tr("Protected")
    if name == settings.current:
        return tr("Today's decisions")
    if name == splitting.column:
        return tr("Used to make the folds")
    column_settings = settings.column(name)
    if column_settings.role == "ignored" or column_settings.weight == 0:
        return tr("Ignored by choice")
    if name in text_names:
        return tr("Texts whose words do not predict the target")
    return tr("Identifiers, names or dates")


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
        sentences.append(tr("Rows with no “{name}”: {count:,}.", name=target, count=n_unlabelled))
    if n_distrusted > 0:
        sentences.append(tr("Rows whose outcome a past decision hid or changed: {count:,}.", count=n_distrusted))
    if settings.sample and n_unsampled > 0:
        sentences.append(tr("Rows outside the sample: {count:,}.", count=n_unsampled))
    if n_cleaned > 0:
        sentences.append(tr("Rows that cleaning removed: {count:,}.", count=n_cleaned))
    return sentences
