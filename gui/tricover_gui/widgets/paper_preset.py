"""The check box that applies the paper's settings in one step, and shows whether they are in force."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.studies.paper import has_paper_settings, with_paper_settings, without_paper_settings
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.widgets.controls import check_box, say, wrapping_label


class PaperPreset(QWidget):
    """It hides itself unless the target holds classes, since the paper's rules need them."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self._document = document
        self._survey = survey
        tip = tr(
            "Repeats the 2016 paper by Wang and others on which the covers are based. It compares that paper's four "
            "rules with min-max scaling, odd K from 7 to 43, ten random folds, the own-class radius and the Euclidean "
            "distance. If you have entered no costs, a mistake on the larger of two classes costs 5, and the other "
            "mistake costs 1."
        )
        self.box = check_box(tr("Use the paper's settings"), self._set_in_force, tip)
        self.note = wrapping_label(muted=True)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.box)
        layout.addWidget(self.note)
        survey.changed.connect(self._refresh)  # The survey sends this after every change of the settings.
        self._refresh()

    def _classes_largest_first(self) -> list[str]:
        outline = self._survey.outline
        return [] if outline is None else list(outline.class_sizes)

    def _refresh(self) -> None:
        applies = bool(self._classes_largest_first())
        is_in_force = applies and has_paper_settings(self._document.settings, self._document.table)
        self.box.setHidden(not applies)
        self.box.setChecked(is_in_force)
        say(self.note, tr("After a run, Cost curves shows the paper's experiments.") if is_in_force else "")

    def _set_in_force(self, is_checked: bool) -> None:
        document = self._document
        if is_checked:
            settings = with_paper_settings(document.settings, document.table, self._classes_largest_first())
        else:
            settings = without_paper_settings(document.settings, document.table)
        document.change_settings(settings, tr("The paper's settings"))
