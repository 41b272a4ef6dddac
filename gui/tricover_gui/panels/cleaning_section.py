"""Cleaning of the training rows."""

from tricover.settings.study import Cleaning
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.plain_controls import PlainControls
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field


class CleaningSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Cleaning"), document, survey, is_open=False)
        self.tomek = Choice({"off": tr("Off"), "both": tr("Remove both rows"), "larger-class": tr("Larger class only")})
        self.tomek.chosen.connect(lambda tomek: self._set(tomek=tomek))
        self.rounds = Count(0, 1000)
        self.rounds.setSpecialValueText(tr("Until none is left"))
        self.rounds.chosen.connect(lambda rounds: self._set(rounds=rounds or "auto"))
        self.subset = Choice({"off": tr("Off"), "batch": tr("In batches"), "hart": tr("Row by row (Hart)")})
        self.subset.chosen.connect(lambda subset: self._set(subset=subset))
        add_field(self.form, tr("Tomek links"), self.tomek, terms()[tr("Tomek links")])
        add_field(self.form, tr("Rounds"), self.rounds, tr("Removing links makes new ones, so it is repeated."))
        add_field(self.form, tr("Consistent subset"), self.subset, terms()[tr("Consistent subset")])
        self.plain = PlainControls(self.form, Cleaning, lambda _label, **changes: self._set(**changes))

    def refresh(self) -> None:
        cleaning = self.document.settings.cleaning
        is_on = (cleaning.tomek, cleaning.subset) != ("off", "off")
        self.setVisible(is_on or self.task == "classify")
        self.header.setText(tr("Cleaning (on)") if is_on else tr("Cleaning"))
        self.tomek.show_value(cleaning.tomek)
        self.rounds.show_value(0 if cleaning.rounds == "auto" else cleaning.rounds)
        self.rounds.setEnabled(cleaning.tomek != "off")
        self.subset.show_value(cleaning.subset)
        self.plain.show_values(lambda key: getattr(cleaning, key), self.task, self.column_names())

    def _set(self, **changes: object) -> None:
        self.document.edit(tr("Cleaning"), cleaning=self.document.settings.cleaning.changed(**changes))
