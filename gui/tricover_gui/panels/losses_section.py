"""The loss grid and deferring. All else about deciding is named here, and set in a dialog."""

from PySide6.QtWidgets import QVBoxLayout

from tricover.decision.loss import DEFER
from tricover.text import tr
from tricover.views.glossary import terms
from tricover.views.loss_draft import LossDraft
from tricover_gui.document.document import Document
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.document.survey import Survey
from tricover_gui.panels.actions_page import LimitLine, allow_deferring, limit_help
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.panels.losses_dialog import ACTIONS, CLASSES, RULES, LossesDialog
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import button, check_box, joined, labelled, row_of, say, wrapping_label
from tricover_gui.widgets.lines import limit_text
from tricover_gui.widgets.plain import plain_caption

ROWS_SHOWN = 5
COLUMNS_THAT_FIT = 3


class LossesSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Losses"), document, survey)
        self.header.setToolTip(terms()[tr("Loss")])
        self.watch = watch = LossWatch(document, survey)
        hint = wrapping_label(tr("Click a cell and type a number or a formula."), muted=True)
        self.editor = LossEditor(watch, most_sentences=2)
        self.defer = check_box(
            tr("Allow deferring to a person"), lambda on: allow_deferring(watch, on), terms()[tr("Defer")]
        )
        self.budget = LimitLine(watch)
        self.also = wrapping_label(muted=True)
        self.actions_button = button(
            tr("Actions…"),
            lambda: LossesDialog(self, watch, ACTIONS).open(),
            tr("A larger grid, the actions' names and capacities, the unit, and loss files."),
        )
        self.rules_button = button(
            tr("Rules…"), lambda: LossesDialog(self, watch, RULES).open(), tr("Today's rule to beat, and overrides.")
        )
        self.classes_button = button(
            tr("Classes…"),
            lambda: LossesDialog(self, watch, CLASSES).open(),
            tr("The classes' names on screen, and their shares in use."),
        )
        self._budget_row = joined(labelled(tr("Defer at most"), self.budget, limit_help()), self.budget)
        column = QVBoxLayout()  # a form would squeeze the grid to give wrapping labels more than they need
        column.setSpacing(4)
        for widget in (hint, self.editor, self.defer, self._budget_row, self.also):
            column.addWidget(widget)
        column.addLayout(row_of(self.actions_button, self.rules_button, self.classes_button))
        self.form.addRow(column)
        watch.changed.connect(self.refresh)

    def refresh(self) -> None:
        settings, draft, grid = self.document.settings, self.watch.draft, self.editor.grid
        self.setVisible(self.task == "classify" or settings.losses is not None)
        can_defer = draft is not None and draft.named.can_defer
        for widget in (self.defer, self.rules_button, self.classes_button):
            widget.setEnabled(draft is not None)
        self.header.setText(_title(settings.losses is not None and settings.losses.gains, settings.unit))
        self.defer.setChecked(can_defer)
        self._budget_row.setVisible(can_defer)
        say(self.also, "\n".join(_also_set(draft)) if draft else "")
        if draft is not None:
            self.budget.follow(draft)
            scroll_bar = grid.horizontalScrollBar().sizeHint().height() * (len(draft.named.classes) > COLUMNS_THAT_FIT)
            grid.setFixedHeight(grid.height_for(min(len(draft.cells), ROWS_SHOWN)) + scroll_bar)


def _title(is_gain: bool, unit: str) -> str:
    title = tr("Gains") if is_gain else tr("Losses")
    return plain_caption(f"{title} ({unit})") if unit else title


def _also_set(draft: LossDraft) -> list[str]:
    """So that nothing in the dialog acts unseen."""
    settings, said = draft.settings, []
    for action, title in zip(draft.named.actions, draft.named.action_titles, strict=True):
        if action != DEFER and (limit := draft.limit_of(action)) is not None:
            said.append(tr("“{action}”: at most {limit}", action=title, limit=limit_text(limit)))
    if settings.current is not None:
        said.append(tr("Today's rule: the column “{name}”", name=settings.current))
    elif rules := settings.current_rule:
        first = (
            tr("{action} if {tests}", action=rules[0].action, tests=rules[0].when) if rules[0].when else rules[0].action
        )
        said.append(tr("Today's rule: {rule}", rule=first + " …" * (sum(bool(rule.when) for rule in rules) > 1)))
    if settings.overrides:
        said.append(tr("Overrides: {count}", count=len(settings.overrides)))
    if settings.class_shares:
        said.append(tr("The class shares in use differ from the data's."))
    return said
