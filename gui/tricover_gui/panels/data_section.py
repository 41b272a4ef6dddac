"""The section of the Settings panel on the file, the target and the task."""

from PySide6.QtGui import QAction

from tricover.settings.study import Cleaning
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.dialogs.help import show_notices
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.view_models.loss_draft import without_decisions
from tricover_gui.view_models.outline import Outline
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, add_field, button, row_of, say, wrapping_label
from tricover_gui.widgets.lines import unit_line

MAX_CLASSES_NAMED = 4


def choose_target(document: Document, new_target: str) -> None:
    """Change the target, and in the same undo step drop the settings that cannot apply to it."""
    settings = document.settings
    if new_target == settings.target:
        return
    # The target can neither make the folds nor be protected.
    cleared_fold_columns = {key: None for key, name in settings.fold_columns.items() if name == new_target}
    protected_columns = tuple(name for name in settings.protect if name != new_target)
    settings = without_decisions(settings)
    settings = settings.changed(target=new_target, task="auto", protect=protected_columns, **cleared_fold_columns)
    document.change_settings(settings, tr("Target"))


class DataSection(Section):
    """`change_reading` is the menu's action that opens the import options."""

    def __init__(self, document: Document, survey: Survey, change_reading: QAction) -> None:
        super().__init__(tr("Data"), document, survey)
        self._add_target_fields()
        self.classes = wrapping_label(muted=True)
        self.form.addRow(self.classes)
        self.problem = Banner()
        self.form.addRow(self.problem)
        self._add_buttons(change_reading)

    def _add_target_fields(self) -> None:
        self.target = Choice()
        self.target.chosen.connect(lambda name: choose_target(self.document, name))
        add_field(self.form, tr("Target"), self.target, terms()[tr("Target")])

        tasks = {"auto": tr("Automatic"), "classify": tr("Classes"), "regress": tr("A number (regression)")}
        self.task_choice = Choice(tasks)
        self.task_choice.chosen.connect(self._choose_task)
        task_tip = tr("Whether the target holds classes, or a number to predict.")
        add_field(self.form, tr("Read as"), self.task_choice, task_tip)

        self.unit = unit_line(self.document, "kg")
        add_field(self.form, tr("Unit"), self.unit)

    def _add_buttons(self, change_reading: QAction) -> None:
        self.reading_button = button(tr("Import options…"), change_reading.trigger)
        self.reading_button.setEnabled(change_reading.isEnabled())
        change_reading.enabledChanged.connect(self.reading_button.setEnabled)
        self.notices_button = button("", lambda: show_notices(self, self.survey.notices))
        self.form.addRow(row_of(self.reading_button, self.notices_button, None))

    def refresh(self) -> None:
        settings = self.document.settings
        self.target.offer(self.column_names())
        self.target.show_value(settings.target)
        self.task_choice.show_value(settings.task)
        self.unit.show_value(settings.unit)
        self.form.setRowVisible(self.unit, self.task == "regress")  # For classes, the unit is set with the losses.

        n_notices = len(self.survey.notices)
        self.notices_button.setText(tr("Notices ({count})", count=n_notices))
        self.notices_button.setVisible(n_notices > 0)

        outline = self.survey.outline
        say(self.classes, _target_description(outline) if outline else "…")
        self.problem.say(outline.problem if outline else "", warning=True)

    def _choose_task(self, task: str) -> None:
        """Change the task, and drop the settings that belong to the old one."""
        settings = self.document.settings
        was_regression = self.task == "regress"
        is_regression = task == "regress"
        if is_regression and not was_regression:
            settings = without_decisions(settings).changed(cleaning=Cleaning())
        elif was_regression and not is_regression:
            settings = settings.changed(methods=())
        self.document.change_settings(settings.changed(task=task), tr("Read as"))


def _target_description(outline: Outline) -> str:
    lines = (_classes_text(outline), _unlabelled_text(outline))
    return "\n".join(line for line in lines if line)


def _classes_text(outline: Outline) -> str:
    if outline.task == "regress":
        return tr("A number to predict.")
    class_sizes = outline.class_sizes
    if len(class_sizes) > MAX_CLASSES_NAMED:
        return tr(
            "{count} classes of {least:,} to {most:,} rows",
            count=len(class_sizes),
            least=min(class_sizes.values()),
            most=max(class_sizes.values()),
        )
    return " · ".join(tr("{name}: {rows:,} rows", name=name, rows=size) for name, size in class_sizes.items())


def _unlabelled_text(outline: Outline) -> str:
    n_unlabelled = outline.facts[outline.target].n_missing if outline.target else 0
    if n_unlabelled == 0:
        return ""
    return tr("Rows with no label, left out: {count:,}", count=n_unlabelled)
