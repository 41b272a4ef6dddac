"""The controls beside the Map for cleaning the training rows: Tomek links, and condensing."""

from functools import partial

from PySide6.QtWidgets import QFormLayout

from tricover.settings.cleaning import Cleaning
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.charts.cleaning import cleaning_sentence, condensing_sentence
from tricover_gui.document.document import Document
from tricover_gui.panels.plain_controls import PlainControls
from tricover_gui.widgets.controls import Choice, Count, add_field, heading, say, wrapping_label
from tricover_gui.widgets.view import View

AUTOMATIC_ROUNDS = 0  # The field shows its lowest value as "Until none is left".
MAX_ROUNDS = 1000


class CleaningControls(View):
    """Below the controls it says how many rows were kept, and how the two rules of condensing compare."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed, document.settings_changed)
        self._described_study: Study | None = None
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._heading = heading(tr("Cleaning"))
        self._form.addRow(self._heading)
        self._add_tomek_fields()
        self._add_condensing_field()
        self.plain = PlainControls(self._form, Cleaning, lambda _undo_text, **changes: self._change_cleaning(**changes))
        self.outcome = wrapping_label(muted=True)
        self._form.addRow(self.outcome)
        self.outcome.hide()

    def _add_tomek_fields(self) -> None:
        self.tomek = Choice({"off": tr("Off"), "both": tr("Remove both rows"), "larger-class": tr("Larger class only")})
        self.tomek.chosen.connect(lambda tomek: self._change_cleaning(tomek=tomek))
        tip = tr(
            "A Tomek link is two rows of different classes that are each other's nearest neighbour. Such rows are "
            "often noise, so the models can learn without them. Your file is never changed."
        )
        add_field(self._form, tr("Tomek links"), self.tomek, tip)

        self.rounds = Count(AUTOMATIC_ROUNDS, MAX_ROUNDS)
        self.rounds.setSpecialValueText(tr("Until none is left"))
        self.rounds.chosen.connect(self._set_rounds)
        add_field(self._form, tr("Rounds"), self.rounds, tr("Removing links makes new ones, so it is repeated."))

    def _add_condensing_field(self) -> None:
        self.subset = Choice({"off": tr("Off"), "hart": tr("Hart's rule"), "batch": tr("In batches")})
        self.subset.chosen.connect(lambda subset: self._change_cleaning(subset=subset))
        tip = tr(
            "Condensing keeps a consistent subset: enough rows for the nearest neighbour to classify all the others "
            "correctly. Hart's rule adds one misclassified row at a time. Adding them in batches keeps many more."
        )
        add_field(self._form, tr("Condensing"), self.subset, tip)

    def refresh(self) -> None:
        results = self.document.results
        cleaning = self.document.settings.cleaning
        task = self.document.settings.task if results is None else results.loss.task
        applies = cleaning.is_on or task != "regress"
        for widget in (self._heading, self.tomek, self.subset):
            self._form.setRowVisible(widget, applies)
        self._form.setRowVisible(self.rounds, cleaning.tomek != "off")
        self.tomek.show_value(cleaning.tomek)
        self.rounds.show_value(AUTOMATIC_ROUNDS if cleaning.rounds == "auto" else cleaning.rounds)
        self.subset.show_value(cleaning.subset)
        column_names = {column.name: column.name for column in self.document.table.columns}
        self.plain.show_values(partial(getattr, cleaning), "classify" if applies else None, column_names)
        study = None if results is None else results.study
        if study is not self._described_study:
            self._describe(study)

    def _describe(self, study: Study | None) -> None:
        self._described_study = study
        self.document.chores.cancel(self)
        if study is None or study.model.cleaned is None:
            say(self.outcome, "")
            return
        kept_sentence = cleaning_sentence(study.model.cleaned)
        say(self.outcome, kept_sentence)

        def add_comparison(comparison: str) -> None:
            self.outcome.setText(f"{kept_sentence} {comparison}".strip())

        self.document.chores.submit(self, partial(condensing_sentence, study), add_comparison)

    def _set_rounds(self, n_rounds: int) -> None:
        self._change_cleaning(rounds="auto" if n_rounds == AUTOMATIC_ROUNDS else n_rounds)

    def _change_cleaning(self, **changes: object) -> None:
        cleaning = self.document.settings.cleaning.changed(**changes)
        self.document.edit(tr("Cleaning"), cleaning=cleaning)
