"""The model alone, for whoever is to run it: only the rows, columns and levels that it uses."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.decision.columns import CaseColumns
from tricover.decision.portable_overrides import with_portable_overrides
from tricover.decision.rule_lists import current_rule_comparisons
from tricover.features.dataset import Dataset
from tricover.features.encoder import Encoder
from tricover.features.kinds.category import CategoryEncoder
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.features.schema import Schema
from tricover.features.text.detection import is_free_text
from tricover.learners.covers import CoverLearner
from tricover.models.model import Model
from tricover.project.file import Project
from tricover.project.live import LiveModel
from tricover.scoring.excerpt import Excerpt
from tricover.scoring.known_levels import known_levels
from tricover.scoring.policy import Policy
from tricover.scoring.score import needed_columns
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.table.convert import as_category, as_number
from tricover.table.levels import recoded
from tricover.table.table import Column, Table, name_key
from tricover.text import tr


def what_remains() -> str:
    return tr(
        "The model file contains the predictors and the target of every training row, because new cases are compared "
        "with them. Text columns are stored only as numbers and as hashes of recurring words. An identifier that "
        "recurs, such as a customer number, counts as a predictor. Other identifiers and ignored columns are left "
        "out, unless the losses or overrides use them. If past decisions hid some outcomes, the file also contains "
        "those rows and today's decisions."
    )


def model_alone(chosen: LiveModel) -> Project:
    """Return a project that holds only this model."""
    policy = chosen.policy
    # Rows that cleaning removed or whose outcome is hidden are among these: a scored file's health is judged by them.
    rows = np.sort(policy.model.typical_rows)
    needed = {
        *needed_columns(policy.dataset, policy.settings, policy.expected_columns),
        *policy.optional_columns,
        policy.dataset.schema.target,
    }
    table = _exported_table(policy, rows, needed)
    schema = _exported_schema(policy)
    table, schema, model = _without_texts(table, schema, _exported_model(policy, schema, rows))
    settings = with_portable_overrides(policy.dataset.table, _without_private_rule(policy, needed))
    settings = _exported_settings(settings, table.reading, needed)
    exported = replace(
        policy,
        dataset=Dataset(table, schema, policy.dataset.seed),
        model=model,
        settings=settings,
        excerpt=_excerpt(policy, rows),
    )
    return Project(table, settings, model=exported, verdict=chosen.verdict, assumptions=chosen.assumptions)


def _without_private_rule(policy: Policy, needed: set[str]) -> Settings:
    """Return the settings without today's rule, if that reads a column whose cells the exported model lacks."""
    comparisons = current_rule_comparisons(CaseColumns(policy.dataset.table, policy.settings))
    lacking_names = {*policy.unread_columns, *_texts_for_overrides(policy), *text_encoders(policy.dataset.schema)}
    if {comparison.column_name for comparison in comparisons} <= needed - lacking_names:
        return policy.settings
    return policy.settings.changed(current_rule=())


def _without_texts(table: Table, schema: Schema, model: Model) -> tuple[Table, Schema, Model]:
    """Replace the training rows' texts by placeholders, for which their encoders keep the values."""
    encoders: dict[str, Encoder] = {}
    columns: dict[str, Column] = {}
    for name, encoder in text_encoders(schema).items():
        encoders[name], columns[name] = encoder.without_texts(table.column(name))

    def replaced(originals: tuple[Encoder, ...]) -> tuple[Encoder, ...]:
        return tuple(encoders.get(encoder.column, encoder) for encoder in originals)

    table = replace(table, columns=tuple(columns.get(column.name, column) for column in table.columns))
    return table, replace(schema, encoders=replaced(schema.encoders)), replace(model, encoders=replaced(model.encoders))


def _exported_settings(settings: Settings, reading: Reading, needed: set[str]) -> Settings:
    study_only_keys = Settings.keys_where(lambda setting: not setting.is_exported)
    return settings.reset(study_only_keys).changed(
        columns={name: options for name, options in settings.columns.items() if name in needed},
        reading=reading,
        # These decide no case, but a scored file is compared with them.
        current=settings.current,
        current_rule=settings.current_rule,
    )


def _exported_model(policy: Policy, schema: Schema, rows: Ints) -> Model:
    """Keep what the method fitted, and the covers, which give a scored case its region."""
    learner_names = {CoverLearner.name}
    if policy.method.learner is not None:
        learner_names.add(policy.method.learner.name)
        policy.predictor.fitted(policy.method.learner)  # a model from an older project is fitted now
    model = policy.model
    overlap = model.overlap
    if overlap is not None:
        overlap = replace(overlap, unlabelled_rows=rows.searchsorted(overlap.unlabelled_rows))
    return replace(
        model,
        overlap=overlap,
        training_rows=rows.searchsorted(model.training_rows).astype(model.training_rows.dtype),
        states={name: state for name, state in model.states.items() if name in learner_names},
        new_group_states={name: state for name, state in model.new_group_states.items() if name in learner_names},
        inner_folds=(),
        encoders=tuple(encoder for encoder in schema.encoders if encoder.learns),
        far_distance=policy.predictor.far_distance,
    )


def _exported_schema(policy: Policy) -> Schema:
    """Erase the names of the levels that the model does not know. Their positions stay, since the model uses them."""
    encoders = []
    for encoder, span in policy.dataset.schema.encoder_spans():
        if isinstance(encoder, CategoryEncoder):
            is_known = known_levels(policy.dataset, policy.model, span.start)
            levels = tuple(level if known else "" for level, known in zip(encoder.levels, is_known, strict=True))
            encoder = replace(encoder, levels=levels)
        elif isinstance(encoder, NumberOrCodeEncoder):
            is_known = np.zeros(len(encoder.codes), bool)
            if encoder.is_category:
                is_known = known_levels(policy.dataset, policy.model, span.start)
            encoder = replace(encoder, codes=np.where(is_known, encoder.codes, np.nan))
        encoders.append(encoder)
    return replace(policy.dataset.schema, encoders=tuple(encoders))


def _excerpt(policy: Policy, rows: Ints) -> Excerpt:
    if policy.loss.task == "regress":
        return Excerpt(rows, model_id=policy.identity.id)
    return Excerpt(rows, policy.average_rule.action_loss.matrix, policy.median_losses, policy.identity.id)


def _exported_table(policy: Policy, rows: Ints, needed: set[str]) -> Table:
    """Return the table's `rows` and `needed` columns, without its name, checksum or notices."""
    table = policy.dataset.table
    erased_names = [*policy.unread_columns, *_texts_for_overrides(policy)]
    columns = []
    for column in table.columns:
        if column.name in needed and column.name not in erased_names:
            columns.append(_exported_column(policy, column, rows))
        elif column.name in (*erased_names, policy.settings.current) or table.reading.header_row == 0:
            # An erased date still has its encoder, today's decisions are looked for in new cases, and a file with no
            # header is matched by position.
            columns.append(Column(column.name, "text", np.full(len(rows), -1, np.int32)))
    needed_keys = {name_key(name) for name in needed}
    reading = table.reading.changed(
        columns={name: options for name, options in table.reading.columns.items() if name_key(name) in needed_keys},
        sheet=None if table.reading.sheet is None else "",  # scoring asks only whether it was a workbook
    )
    given_classes = {name: texts for name, texts in table.given_classes.items() if name == policy.dataset.schema.target}
    return Table(
        tr("The table"), "", tuple(columns), reading, skipped_rows=table.skipped_rows, given_classes=given_classes
    )


def _texts_for_overrides(policy: Policy) -> list[str]:
    """Return the columns of free text that only an override reads. It compares a new case's text, not these."""
    attribute_columns = {encoder.column for encoder in policy.dataset.schema.encoders}
    names = [name for name in policy.columns_read if name not in attribute_columns]
    columns = [policy.dataset.table.column(name) for name in names]
    return [column.name for column in columns if column.kind == "text" and is_free_text(column)]


def _exported_column(policy: Policy, column: Column, rows: Ints) -> Column:
    """Return the column's `rows`, with no text but what the model reads in them."""
    is_category = _is_read_as_category(policy.dataset.schema, column.name)
    if column.kind == "number":
        return _exported_numbers(column, rows, is_category)
    codes = column.values[rows].astype(np.int32)
    if not is_category and policy.settings.column(column.name).kind == "number":
        numbers = as_number(column)
        codes[numbers.missing[rows]] = -1  # stray text among the numbers
        column = replace(column, decimal=numbers.decimal)  # a row that is left out may have settled it
    is_kept = _levels_for_overrides(policy, column)
    is_kept[codes[codes >= 0]] = True
    levels, codes = _keep_texts(column.levels, codes, is_kept)
    return replace(column, levels=levels, values=codes)


def _exported_numbers(column: Column, rows: Ints, is_category: bool) -> Column:
    """A number column also stores how its cells were typed, stray text included."""
    if column.spelled is None:
        return column.take(rows)
    if is_category:
        # Each cell takes its level's spelling, since another spelling may be the commonest among fewer rows.
        category = as_category(column)
        spellings = category.levels
        codes = category.values[rows].astype(np.int32)
    else:
        spellings = column.spellings
        codes = np.where(column.missing, -1, column.spelled)[rows]
    spellings, codes = _keep_texts(spellings, codes, np.isin(np.arange(len(spellings)), codes))
    return replace(column, values=column.values[rows], spellings=spellings, spelled=codes)


def _is_read_as_category(schema: Schema, name: str) -> bool:
    if name == schema.target:
        return bool(schema.classes)
    return any(attribute.name == name and not attribute.is_number for attribute in schema.attributes)


def _levels_for_overrides(policy: Policy, column: Column) -> Flags:
    """Return (levels,) flags for the levels that an override names."""
    if column.name not in policy.columns_read:
        return np.zeros(len(column.levels), bool)
    conditions = name_key(" ".join(override.when for override in policy.settings.overrides))
    return np.array([name_key(level) in conditions for level in column.levels], bool)


def _keep_texts(texts: tuple[str, ...], codes: Ints, is_kept: Flags) -> tuple[tuple[str, ...], NDArray[np.int32]]:
    """Return the flagged `texts`, and `codes` (rows,) as positions among them. A code of -1 stays."""
    kept_texts = tuple(texts[index] for index in np.flatnonzero(is_kept))
    new_codes = np.cumsum(is_kept, dtype=np.int32) - 1
    return kept_texts, recoded(codes.astype(np.int32), new_codes)
