"""The file, the target, and how the target is read."""

from PySide6.QtGui import QAction

from tricover.settings.study import Cleaning
from tricover.studies.outline import Outline
from tricover.text import tr
from tricover.views.glossary import terms
from tricover.views.loss_draft import without_decisions
from tricover_gui.dialogs.help import show_notices
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, add_field, button, row_of, say, wrapping_label
from tricover_gui.widgets.lines import unit_line

CLASSES_NAMED = 4


def choose_target(document: Document, name: str) -> None:
    """What was set for the old target's classes goes with it, in the same undo step."""
    settings = document.settings
    if name != settings.target:
        freed = {key: None for key, column in settings.fold_columns.items() if column == name}
        protect = tuple(column for column in settings.protect if column != name)
        changed = without_decisions(settings).changed(target=name, task="auto", protect=protect, **freed)
        document.change_settings(changed, tr("Target"))


class DataSection(Section):
    def __init__(self, document: Document, survey: Survey, change_reading: QAction) -> None:
        super().__init__(tr("Data"), document, survey)
        self.target = Choice()
        self.target.chosen.connect(lambda name: choose_target(document, name))
        self.task_choice = Choice(
            {"auto": tr("Automatic"), "classify": tr("Classes"), "regress": tr("A number (regression)")}
        )
        self.task_choice.chosen.connect(self._choose_task)
        self.unit = unit_line(document, "kg")
        self.classes = wrapping_label(muted=True)
        self.problem = Banner()
        self.reading_button = button(tr("Import options…"), change_reading.trigger)
        self.reading_button.setEnabled(change_reading.isEnabled())
        change_reading.enabledChanged.connect(self.reading_button.setEnabled)
        self.notices_button = button("", lambda: show_notices(self, survey.notices))
        add_field(self.form, tr("Target"), self.target, terms()[tr("Target")])
        add_field(
            self.form, tr("Read as"), self.task_choice, tr("Whether the target holds classes, or a number to predict.")
        )
        add_field(self.form, tr("Unit"), self.unit)
        self.form.addRow(self.classes)
        self.form.addRow(self.problem)
        self.form.addRow(row_of(self.reading_button, self.notices_button, None))

    def refresh(self) -> None:
        settings, outline, notices = self.document.settings, self.survey.outline, self.survey.notices
        self.target.offer(self.column_names())
        self.target.show_value(settings.target)
        self.task_choice.show_value(settings.task)
        self.unit.show_value(settings.unit)
        self.form.setRowVisible(self.unit, self.task == "regress")  # for classes, it is that of the losses
        self.notices_button.setText(tr("Notices ({count})", count=len(notices)))
        self.notices_button.setVisible(bool(notices))
        say(
            self.classes,
            "\n".join(filter(None, (_classes_text(outline), _unlabelled_text(outline)))) if outline else "…",
        )
        self.problem.say(outline.problem if outline else "", warning=True)

    def _choose_task(self, task: str) -> None:
        settings = self.document.settings
        if task == "regress" and self.task != "regress":
            settings = without_decisions(settings).changed(cleaning=Cleaning())
        elif task != "regress" and self.task == "regress":
            settings = settings.changed(methods=())
        self.document.change_settings(settings.changed(task=task), tr("Read as"))


def _unlabelled_text(outline: Outline) -> str:
    count = outline.facts[outline.target].missing if outline.target else 0
    return tr("Rows with no label, left out: {count:,}", count=count) if count else ""


def _classes_text(outline: Outline) -> str:
    if outline.task == "regress":
        return tr("A number to predict.")
    sizes = outline.class_sizes
    if len(sizes) > CLASSES_NAMED:
        least, most = min(sizes.values()), max(sizes.values())
        return tr("{count} classes of {least:,} to {most:,} rows", count=len(sizes), least=least, most=most)
    return " · ".join(tr("{name}: {rows:,} rows", name=name, rows=size) for name, size in sizes.items())
