"""The section of the Compare tab on cross-validation: the split, folds, repeats, seed and sample."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tricover.settings.study import FOLD_COLUMNS, Settings
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, labelled, say, wrapping_label

MAX_FOLDS = 1000
MAX_REPEATS = 100
MAX_SPIN_BOX_VALUE = 2**31 - 1  # Qt's spin boxes hold a 32-bit integer.
MIN_SAMPLE_ROWS = 10
DEFAULT_SAMPLE_ROWS = 10_000
SETTING_NAMES = ("split", "groups_recur", "folds", "repeats", "seed", *FOLD_COLUMNS)


class ColumnQuestion(Dialog):
    """Asks for the column that a split needs. The split is not set without one, so it can never run as random folds."""

    def __init__(
        self, parent: QWidget, question: str, columns: dict[str, str], use_column: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Split"))
        self.column = Choice(columns, letters=30)
        self.column.setPlaceholderText(tr("Choose a column"))
        self.column.show_value(None)
        self.body.addWidget(labelled(question, self.column))
        self.body.addWidget(self.column)
        self.ok_button = self.add_accept_button(tr("OK"))
        self.ok_button.setEnabled(False)
        self.column.chosen.connect(lambda _name: self.ok_button.setEnabled(True))
        self.accepted.connect(lambda: use_column(self.column.value))


class FoldsSection(Section):
    """A split's kind is either a value of the setting `split`, or the name of the setting that holds its column."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Folds and sample"), document, survey, is_open=False)
        self.header.setToolTip(tr("How cross-validation splits the rows to test the methods."))
        self._add_split_fields()
        self._add_count_fields()
        self._add_sample_fields()
        document.results_changed.connect(self.refresh)

    def _add_split_fields(self) -> None:
        split_titles = {
            "auto": tr("Automatic"),
            "random": tr("Random"),
            "group_column": tr("Keeping groups together"),
            "time_column": tr("In time order"),
            "fold_column": tr("By a fold column"),
        }
        self.kind = Choice(split_titles)
        self.kind.chosen.connect(self._choose_split)
        split_tip = tr(
            "Random folds give figures that are too good if a customer has many rows, or rows follow in time."
        )
        add_field(self.form, tr("Split"), self.kind, split_tip)

        self.found = wrapping_label(muted=True)  # It says what the automatic split found in the data.
        self.form.addRow(self.found)

        self.column = Choice()
        self.column.chosen.connect(lambda name: self._split_by_column(self.kind.value, name))
        add_field(self.form, tr("Column"), self.column, tr("The column by which the rows are split."))

        future_titles = {"auto": tr("Known or new groups"), True: tr("Known groups"), False: tr("New groups")}
        self.groups_recur = Choice(future_titles)
        self.groups_recur.chosen.connect(lambda value: self.document.edit(tr("Groups recur"), groups_recur=value))
        groups_tip = tr("If rows come in groups, such as stores, say whether new cases will come from the same groups.")
        add_field(self.form, tr("New cases from"), self.groups_recur, groups_tip)

    def _add_count_fields(self) -> None:
        self.folds = Count(2, MAX_FOLDS)
        self.folds.chosen.connect(lambda n_folds: self.document.edit(tr("Folds"), folds=n_folds))
        add_field(self.form, tr("Folds"), self.folds, terms()[tr("Folds")])

        self.repeats = Count(1, MAX_REPEATS)
        self.repeats.chosen.connect(lambda n_repeats: self.document.edit(tr("Repeats"), repeats=n_repeats))
        add_field(self.form, tr("Repeats"), self.repeats, terms()[tr("Repeats")])

        self.seed = Count(0, MAX_SPIN_BOX_VALUE)
        self.seed.chosen.connect(lambda seed: self.document.edit(tr("Seed"), seed=seed))
        add_field(self.form, tr("Seed"), self.seed, terms()[tr("Seed")])

    def _add_sample_fields(self) -> None:
        self.uses_sample = check_box(tr("Study a sample only"), self._use_sample, tip=terms()[tr("Stratified sample")])
        self.form.addRow(self.uses_sample)

        self.sample = Count(MIN_SAMPLE_ROWS, MAX_SPIN_BOX_VALUE)
        self.sample.chosen.connect(lambda n_rows: self.document.edit(tr("Sample"), sample=n_rows))
        add_field(self.form, tr("Rows"), self.sample, tr("The number of rows in the sample."))

    def refresh(self) -> None:
        column_setting = next(reversed(self.document.settings.fold_columns), None)  # A time outranks the groups.
        self._show_split(column_setting)
        self._show_counts(column_setting)
        self._show_sample()
        self.header.setText(self._title())

    def _show_split(self, column_setting: str | None) -> None:
        settings = self.document.settings
        self.kind.show_value(column_setting or settings.split)
        study = self._current_study()
        has_found_time = study is not None and study.splitting.is_automatic  # beside a stated group column
        say(self.found, _automatic_split_text(study) if self.kind.value == "auto" or has_found_time else "")
        self.groups_recur.show_value(settings.groups_recur)
        self.form.setRowVisible(self.groups_recur, self.kind.value not in ("random", "fold_column"))
        if column_setting is not None:
            self.column.offer(self._candidate_columns())
            self.column.show_value(settings.fold_columns[column_setting])
        self.form.setRowVisible(self.column, column_setting is not None)

    def _current_study(self) -> Study | None:
        """Return the last run, or None if no run matches the settings."""
        results = self.document.results
        if results is None or self.document.is_out_of_date:
            return None
        return results.study

    def _show_counts(self, column_setting: str | None) -> None:
        settings = self.document.settings
        self.folds.show_value(settings.folds)
        self.form.setRowVisible(self.folds, column_setting != "fold_column")
        self.repeats.show_value(settings.repeats)
        is_shuffled = column_setting in (None, "group_column")  # Any other split would be the same in each repeat.
        self.form.setRowVisible(self.repeats, is_shuffled)
        self.seed.show_value(settings.seed)

    def _show_sample(self) -> None:
        sample_rows = self.document.settings.sample
        self.uses_sample.setChecked(sample_rows is not None)
        self.sample.show_value(sample_rows or DEFAULT_SAMPLE_ROWS)
        self.form.setRowVisible(self.sample, sample_rows is not None)

    def _title(self) -> str:
        """Return a title that shows a sample or any other change, so that it is seen while the section is folded."""
        settings = self.document.settings
        if settings.sample:
            return tr("Folds and sample ({rows:,} rows)", rows=settings.sample)
        if any(getattr(settings, name) != Settings.default_of(name) for name in SETTING_NAMES):
            return tr("Folds and sample (changed)")
        return tr("Folds and sample")

    def _candidate_columns(self) -> dict[str, str]:
        return {name: name for name in self.column_names() if name != self.document.settings.target}

    def _choose_split(self, kind: str) -> None:
        questions = {
            "group_column": tr("Which column says which rows belong together, such as the customer?"),
            "time_column": tr("Which column says when each row was recorded?"),
            "fold_column": tr("Which column gives each row's fold?"),
        }
        if kind in questions:
            self.refresh()  # The list shows the split in force until the question is answered.
            use_column = partial(self._split_by_column, kind)
            ColumnQuestion(self, questions[kind], self._candidate_columns(), use_column).open()
        else:
            no_fold_columns = dict.fromkeys(FOLD_COLUMNS, None)
            self.document.edit(tr("Split"), split=kind, **no_fold_columns)

    def _split_by_column(self, column_setting: str, column_name: str) -> None:
        fold_columns: dict[str, str | None] = dict.fromkeys(FOLD_COLUMNS, None)
        fold_columns[column_setting] = column_name
        self.document.edit(tr("Split"), **fold_columns)

    def _use_sample(self, is_checked: bool) -> None:
        sample_rows = None
        if is_checked:
            half_of_table = self.document.table.rows // 2
            sample_rows = max(MIN_SAMPLE_ROWS, min(DEFAULT_SAMPLE_ROWS, half_of_table))
        self.document.edit(tr("Sample"), sample=sample_rows)


def _automatic_split_text(study: Study | None) -> str:
    if study is None:
        return tr("The run looks for rows that belong together, or that follow each other in time.")
    splitting = study.splitting
    group_column = study.dataset.group_column
    sentences = []
    if splitting.kind == "time":
        name = splitting.column
        sentences.append(tr("The data change over “{name}”, so each fold is decided from earlier rows.", name=name))
    if splitting.kind == "group" and splitting.column is None:
        sentences.append(tr("Some rows are duplicates, so they are kept in the same fold."))
    elif splitting.by_prefix:
        sentences.append(tr("Rows with the same prefix in “{name}” are kept in one fold.", name=splitting.column))
    elif splitting.kind == "group":
        sentences.append(tr("Each “{name}” has several rows, which are kept in one fold.", name=splitting.column))
    elif group_column is not None:
        sentences.append(tr("Each “{name}” has several rows.", name=group_column))
    return " ".join(sentences) or tr("No related rows were found, so the folds are random.")
