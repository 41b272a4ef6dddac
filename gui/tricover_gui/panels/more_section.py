"""The settings of a study that have no control of their own. The section is hidden while there are none."""

from tricover.settings.study import Settings
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.plain_controls import PlainControls
from tricover_gui.panels.section import Section


class MoreSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("More settings"), document, survey, is_open=False)
        self.plain = PlainControls(self.form, Settings, document.edit)
        self.hide()

    def refresh(self) -> None:
        settings = self.document.settings
        n_visible = self.plain.show_values(lambda key: getattr(settings, key), self.task, self.column_names())
        self.setVisible(n_visible > 0)
        is_changed = any(getattr(settings, name) != Settings.default_of(name) for name in self.plain.controls)
        self.header.setText(tr("More settings (changed)") if is_changed else tr("More settings"))
