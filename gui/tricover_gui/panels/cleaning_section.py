"""The section of the Settings panel on cleaning the training rows."""

from functools import partial

from tricover.settings.study import Cleaning
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.plain_controls import PlainControls
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field

AUTOMATIC_ROUNDS = 0  # The field shows its lowest value as "Until none is left".
MAX_ROUNDS = 1000


class CleaningSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Cleaning"), document, survey, is_open=False)
        self._add_tomek_fields()
        self._add_subset_field()
        self.plain = PlainControls(self.form, Cleaning, lambda _undo_text, **changes: self._change_cleaning(**changes))

    def _add_tomek_fields(self) -> None:
        self.tomek = Choice({"off": tr("Off"), "both": tr("Remove both rows"), "larger-class": tr("Larger class only")})
        self.tomek.chosen.connect(lambda tomek: self._change_cleaning(tomek=tomek))
        add_field(self.form, tr("Tomek links"), self.tomek, terms()[tr("Tomek links")])

        self.rounds = Count(AUTOMATIC_ROUNDS, MAX_ROUNDS)
        self.rounds.setSpecialValueText(tr("Until none is left"))
        self.rounds.chosen.connect(self._set_rounds)
        add_field(self.form, tr("Rounds"), self.rounds, tr("Removing links makes new ones, so it is repeated."))

    def _add_subset_field(self) -> None:
        self.subset = Choice({"off": tr("Off"), "batch": tr("In batches"), "hart": tr("Row by row (Hart)")})
        self.subset.chosen.connect(lambda subset: self._change_cleaning(subset=subset))
        add_field(self.form, tr("Consistent subset"), self.subset, terms()[tr("Consistent subset")])

    def refresh(self) -> None:
        cleaning = self.document.settings.cleaning
        is_on = cleaning.tomek != "off" or cleaning.subset != "off"
        self.setVisible(is_on or self.task == "classify")
        self.header.setText(tr("Cleaning (on)") if is_on else tr("Cleaning"))
        self.tomek.show_value(cleaning.tomek)
        self.rounds.show_value(AUTOMATIC_ROUNDS if cleaning.rounds == "auto" else cleaning.rounds)
        self.rounds.setEnabled(cleaning.tomek != "off")
        self.subset.show_value(cleaning.subset)
        self.plain.show_values(partial(getattr, cleaning), self.task, self.column_names())

    def _set_rounds(self, n_rounds: int) -> None:
        self._change_cleaning(rounds="auto" if n_rounds == AUTOMATIC_ROUNDS else n_rounds)

    def _change_cleaning(self, **changes: object) -> None:
        cleaning = self.document.settings.cleaning.changed(**changes)
        self.document.edit(tr("Cleaning"), cleaning=cleaning)
