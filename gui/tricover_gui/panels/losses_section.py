"""The section of the Settings panel with the loss grid and deferring. It lists what else the losses dialog has set."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.decision.loss import DEFER
from tricover.settings.study import ActionRule, Settings
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.document import Document
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.document.survey import Survey
from tricover_gui.panels.action_controls import LimitLine, ReviewerErrorLine, defer_check_box, limit_help
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.panels.losses_dialog import ACTIONS_PAGE, CLASSES_PAGE, RULES_PAGE, LossesDialog
from tricover_gui.panels.section import Section
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import Choice, button, joined, labelled, row_of, say, wrapping_label
from tricover_gui.widgets.lines import limit_text
from tricover_gui.widgets.plain import plain_caption

# The panel is narrow, so a larger grid scrolls.
MAX_VISIBLE_ROWS = 5
MAX_VISIBLE_COLUMNS = 3
MAX_SENTENCES = 2


class LossesSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Losses"), document, survey)
        self.header.setToolTip(terms()[tr("Loss")])
        self.watch = LossWatch(document, survey)
        self.editor = LossEditor(self.watch, MAX_SENTENCES)
        self.defer = defer_check_box(self.watch)
        self.budget = LimitLine(self.watch)
        self.reviewer_error = ReviewerErrorLine(self.watch)
        self.favourable = Choice()
        self.favourable.chosen.connect(self._choose_favourable_action)
        self.also = wrapping_label(muted=True)
        self._create_dialog_buttons()
        self._lay_out()
        self.watch.changed.connect(self.refresh)

    def _create_dialog_buttons(self) -> None:
        self.actions_button = button(
            tr("Actions…"),
            partial(self._open_dialog, ACTIONS_PAGE),
            tip=tr("A larger grid, the actions' names and capacities, the unit, and loss files."),
        )
        self.rules_button = button(
            tr("Rules…"),
            partial(self._open_dialog, RULES_PAGE),
            tip=tr("Today's rule to beat, and overrides."),
        )
        self.classes_button = button(
            tr("Classes…"),
            partial(self._open_dialog, CLASSES_PAGE),
            tip=tr("The classes' names on screen, and their shares in use."),
        )

    def _lay_out(self) -> None:
        hint = wrapping_label(tr("Click a cell and type a number or a formula."), muted=True)
        self._budget_row = joined(labelled(tr("Defer at most"), self.budget, limit_help()), self.budget)
        self._error_row = _setting_row("reviewer_error", self.reviewer_error)
        self._favourable_row = _setting_row("favourable_action", self.favourable)
        column = QVBoxLayout()  # A form would squeeze the grid, to give the wrapping labels more than they need.
        column.setSpacing(4)
        for widget in (
            hint,
            self.editor,
            self.defer,
            self._budget_row,
            self._error_row,
            self._favourable_row,
            self.also,
        ):
            column.addWidget(widget)
        column.addLayout(row_of(self.actions_button, self.rules_button, self.classes_button))
        self.form.addRow(column)

    def _open_dialog(self, page: int) -> None:
        LossesDialog(self, self.watch, page).open()

    def _choose_favourable_action(self, action: str | None) -> None:
        self.document.edit(tr("Favourable action"), favourable_action=action)

    def _show_favourable_action(self, draft: LossDraft) -> None:
        titles: dict[str | None, str] = {None: tr("none")}
        titles.update(zip(draft.named.actions, draft.named.action_titles, strict=True))
        self.favourable.offer(titles)
        name = draft.settings.favourable_action
        self.favourable.show_value(None if name is None else draft.action_of(name))

    def refresh(self) -> None:
        settings = self.document.settings
        draft = self.watch.draft
        self.setVisible(self.task == "classify" or settings.losses is not None)
        self.header.setText(_section_title(settings))
        for widget in (self.defer, self.rules_button, self.classes_button):
            widget.setEnabled(draft is not None)

        can_defer = draft is not None and draft.named.can_defer
        self.defer.setChecked(can_defer)
        self._budget_row.setVisible(can_defer)
        self._error_row.setVisible(can_defer)
        has_many_actions = draft is not None and draft.named.defer > 2  # their reasons need one to be compared with
        needs_favourable_action = bool(settings.protect) or has_many_actions or settings.favourable_action is not None
        self._favourable_row.setVisible(draft is not None and needs_favourable_action)
        if draft is None:
            say(self.also, "")
            return
        say(self.also, "\n".join(_dialog_settings_lines(draft)))
        self.budget.follow(draft)
        self.reviewer_error.follow(draft)
        self._show_favourable_action(draft)
        self._fit_grid_height(draft)

    def _fit_grid_height(self, draft: LossDraft) -> None:
        grid = self.editor.grid
        n_actions, n_classes = draft.cells.shape
        height = grid.height_for(min(n_actions, MAX_VISIBLE_ROWS))
        if n_classes > MAX_VISIBLE_COLUMNS:
            height += grid.horizontalScrollBar().sizeHint().height()
        grid.setFixedHeight(height)


def _setting_row(key: str, control: QWidget) -> QWidget:
    setting = Settings.declared()[key]
    return joined(labelled(setting.label(), control, setting.help()), control)


def _section_title(settings: Settings) -> str:
    is_gain = settings.losses is not None and settings.losses.gains
    title = tr("Gains") if is_gain else tr("Losses")
    if settings.unit:
        return plain_caption(f"{title} ({settings.unit})")
    return title


def _dialog_settings_lines(draft: LossDraft) -> list[str]:
    """Describe the settings that only the dialog shows, so that none of them acts unseen."""
    settings = draft.settings
    lines = []
    for action, title in zip(draft.named.actions, draft.named.action_titles, strict=True):
        limit = draft.limit_of(action)
        if action != DEFER and limit is not None:
            lines.append(tr("“{action}”: at most {limit}", action=title, limit=limit_text(limit)))
    if settings.current is not None:
        lines.append(tr("Today's rule: the column “{name}”", name=settings.current))
    elif settings.current_rule:
        lines.append(tr("Today's rule: {rule}", rule=_abridged_rules(settings.current_rule)))
    if settings.overrides:
        lines.append(tr("Overrides: {count}", count=len(settings.overrides)))
    if settings.class_shares:
        lines.append(tr("The class shares in use differ from the data's."))
    return lines


def _abridged_rules(rules: Sequence[ActionRule]) -> str:
    """Describe the first rule. An ellipsis shows that several rules have a condition."""
    first_rule = rules[0]
    text = first_rule.action
    if first_rule.when:
        text = tr("{action} if {tests}", action=first_rule.action, tests=first_rule.when)
    n_conditional_rules = sum(bool(rule.when) for rule in rules)
    if n_conditional_rules > 1:
        text += " …"
    return text
