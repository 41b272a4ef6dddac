"""How the rows are held out: folds, repeats, seed and sample."""

from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box

COLUMN_KEYS = ("fold_column", "group_column", "time_column")
LARGEST_COUNT = 2**31 - 1
FIRST_SAMPLE = 10_000


class FoldsSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Folds and sample"), document, survey, is_open=False)
        self.kind = Choice(
            {
                None: tr("At random, stratified"),
                "fold_column": tr("As a column says"),
                "group_column": tr("Keeping groups together"),
                "time_column": tr("In time order"),
            }
        )
        self.kind.chosen.connect(self._choose_kind)
        self.column = Choice()
        self.column.setPlaceholderText(tr("Choose a column"))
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
        add_field(self.form, tr("Column"), self.column)
        for text, field in ((tr("Folds"), self.folds), (tr("Repeats"), self.repeats), (tr("Seed"), self.seed)):
            add_field(self.form, text, field, terms()[text])
        self.form.addRow(self.uses_sample)
        add_field(self.form, tr("Rows"), self.sample)
        self._awaited: str | None = None  # a kind of split whose column the user has yet to choose
        document.opened.connect(self._stop_awaiting)

    def refresh(self) -> None:
        settings = self.document.settings
        key = next((key for key in COLUMN_KEYS if getattr(settings, key) is not None), self._awaited)
        self.kind.show_value(key)
        if key is not None:
            self.column.offer({name: name for name in self.column_names() if name != settings.target})
            self.column.show_value(getattr(settings, key))
        self.form.setRowVisible(self.column, key is not None)
        self.folds.show_value(settings.folds)
        self.folds.setEnabled(key != "fold_column")
        self.repeats.show_value(settings.repeats)
        self.repeats.setEnabled(key in (None, "group_column"))
        self.seed.show_value(settings.seed)
        self.uses_sample.setChecked(settings.sample is not None)
        self.sample.show_value(settings.sample or FIRST_SAMPLE)
        self.form.setRowVisible(self.sample, settings.sample is not None)
        # The title tells of a sample even while the section is folded.
        sampled = tr("Folds and sample ({rows:,} rows)", rows=settings.sample or 0)
        self.header.setText(sampled if settings.sample else tr("Folds and sample"))

    def _choose_kind(self, key: str | None) -> None:
        self._split_by(None, None)
        self._awaited = key
        self.refresh()

    def _stop_awaiting(self) -> None:
        self._awaited = None

    def _split_by(self, key: str | None, name: str | None) -> None:
        self._stop_awaiting()
        self.document.edit(tr("Folds"), **{known: name if known == key else None for known in COLUMN_KEYS})

    def _use_sample(self, wanted: bool) -> None:
        assert self.document.project is not None
        rows = max(10, min(FIRST_SAMPLE, self.document.project.table.rows // 2))
        self.document.edit(tr("Sample"), sample=rows if wanted else None)
