"""How the rows are held out: folds, repeats, seed and sample."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tricover.settings.study import FOLD_COLUMNS
from tricover.studies.folds import Splitting
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, labelled, say, wrapping_label

LARGEST_COUNT = 2**31 - 1
FIRST_SAMPLE = 10_000


class ColumnQuestion(Dialog):
    """A split that needs a column is not set until it has one, so it can never run as random folds."""

    def __init__(self, parent: QWidget, question: str, names: dict[str, str], use: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Split"))
        self.column = Choice(names, letters=30)
        self.column.setPlaceholderText(tr("Choose a column"))
        self.column.show_value(None)
        self.body.addWidget(labelled(question, self.column))
        self.body.addWidget(self.column)
        self.ok_button = self.add_accept_button(tr("OK"))
        self.ok_button.setEnabled(False)
        self.column.chosen.connect(lambda _name: self.ok_button.setEnabled(True))
        self.accepted.connect(lambda: use(self.column.value))


class FoldsSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Folds and sample"), document, survey, is_open=False)
        self.kind = Choice(
            {
                "auto": tr("Automatic"),
                "random": tr("Random"),
                "group_column": tr("Keeping groups together"),
                "time_column": tr("In time order"),
                "fold_column": tr("As a column says"),
            }
        )
        self.kind.chosen.connect(self._choose_kind)
        self.found = wrapping_label(muted=True)
        self.column = Choice()
        self.column.chosen.connect(lambda name: self._split_by(self.kind.value, name))
        self.folds, self.repeats, self.seed = Count(2, 1000), Count(1, 100), Count(0, LARGEST_COUNT)
        self.folds.chosen.connect(lambda count: document.edit(tr("Folds"), folds=count))
        self.repeats.chosen.connect(lambda count: document.edit(tr("Repeats"), repeats=count))
        self.seed.chosen.connect(lambda seed: document.edit(tr("Seed"), seed=seed))
        self.uses_sample = check_box(tr("Study a sample only"), self._use_sample, terms()[tr("Stratified sample")])
        self.sample = Count(10, LARGEST_COUNT)
        self.sample.chosen.connect(lambda rows: document.edit(tr("Sample"), sample=rows))
        split_tip = tr("Random folds flatter data that have several rows per customer, or that are in time order.")
        add_field(self.form, tr("Split"), self.kind, split_tip)
        self.form.addRow(self.found)
        add_field(self.form, tr("Column"), self.column)
        for text, field in ((tr("Folds"), self.folds), (tr("Repeats"), self.repeats), (tr("Seed"), self.seed)):
            add_field(self.form, text, field, terms()[text])
        self.form.addRow(self.uses_sample)
        add_field(self.form, tr("Rows"), self.sample)
        document.results_changed.connect(self.refresh)

    def refresh(self) -> None:
        settings, results = self.document.settings, self.document.results
        key = next(iter(settings.fold_columns), None)
        self.kind.show_value(key or settings.split)
        found = None if results is None or self.document.is_out_of_date else results.study.splitting
        say(self.found, _finding(found) if self.kind.value == "auto" else "")
        if key is not None:
            self.column.offer(self._candidates())
            self.column.show_value(getattr(settings, key))
        self.form.setRowVisible(self.column, key is not None)
        self.folds.show_value(settings.folds)
        self.form.setRowVisible(self.folds, key != "fold_column")
        self.repeats.show_value(settings.repeats)
        self.form.setRowVisible(self.repeats, key in (None, "group_column"))
        self.seed.show_value(settings.seed)
        self.uses_sample.setChecked(settings.sample is not None)
        self.sample.show_value(settings.sample or FIRST_SAMPLE)
        self.form.setRowVisible(self.sample, settings.sample is not None)
        # The title tells of a sample even while the section is folded.
        sampled = tr("Folds and sample ({rows:,} rows)", rows=settings.sample or 0)
        self.header.setText(sampled if settings.sample else tr("Folds and sample"))

    def _candidates(self) -> dict[str, str]:
        return {name: name for name in self.column_names() if name != self.document.settings.target}

    def _choose_kind(self, kind: str) -> None:
        questions = {
            "group_column": tr("Which column says which rows belong together, such as the customer?"),
            "time_column": tr("Which column says when each row arose?"),
            "fold_column": tr("Which column gives each row's fold?"),
        }
        if kind not in questions:
            self.document.edit(tr("Split"), split=kind, **dict.fromkeys(FOLD_COLUMNS))
            return
        self.refresh()  # the list shows the split in force until the question is answered
        ColumnQuestion(self, questions[kind], self._candidates(), lambda name: self._split_by(kind, name)).open()

    def _split_by(self, key: str, name: str) -> None:
        self.document.edit(tr("Split"), **dict.fromkeys(FOLD_COLUMNS) | {key: name})

    def _use_sample(self, wanted: bool) -> None:
        assert self.document.project is not None
        rows = max(10, min(FIRST_SAMPLE, self.document.project.table.rows // 2))
        self.document.edit(tr("Sample"), sample=rows if wanted else None)


def _finding(found: Splitting | None) -> str:
    if found is None:
        return tr("The run looks for rows that belong together, or that follow each other in time.")
    if found.kind == "time":
        return tr("Found: a change over “{name}”. Each fold is decided from earlier rows.", name=found.column)
    if found.kind != "group":
        return tr("Found: no related rows. The folds are random.")
    if found.column is None:
        return tr("Found: copied rows. Copies stay in one fold.")
    return tr("Found: several rows for each “{name}”. They stay in one fold.", name=found.column)
