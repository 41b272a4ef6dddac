"""The Costs step: the actions and their limits, what each costs, today's rule and the overrides."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.actions_panel import ActionsPanel
from tricover_gui.panels.amounts_panel import AmountsPanel
from tricover_gui.panels.cost_options import CostOptions
from tricover_gui.panels.no_matrix_panel import NoMatrixPanel
from tricover_gui.panels.rules_panel import RulesPanel
from tricover_gui.system.spacing import LARGE
from tricover_gui.widgets.controls import scrolling
from tricover_gui.widgets.lines import TextField
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

# The shares of the width. The two columns scroll apart, so the grid and its messages stay in view.
ACTIONS_STRETCH = 2
AMOUNTS_STRETCH = 3


class CostsStep(View):
    """Each edit takes effect at once, and can be undone."""

    def __init__(self, watch: LossWatch) -> None:
        super().__init__(watch.document, watch.changed)
        self.watch = watch
        self.action_list = ActionsPanel(watch)
        self.amounts = AmountsPanel(watch)
        self.editor = self.amounts.editor
        self.rules = RulesPanel(watch)
        self.options = CostOptions(watch)
        self.no_matrix = NoMatrixPanel(watch)
        self._lay_out()
        watch.document.opened.connect(self._drop_refused_texts)

    def focus_losses(self) -> None:
        self.editor.grid.setFocus()

    def refresh(self) -> None:
        draft = self.watch.draft
        self._columns.setVisible(draft is not None)
        self.no_matrix.setVisible(draft is None)
        if draft is None:
            return
        self.action_list.follow(draft)
        self.amounts.follow(draft)
        self.rules.follow(draft)
        self.options.refresh()

    def _lay_out(self) -> None:
        # The outer containers come first, since Qt styles a whole panel anew each time that it changes its parent.
        self._columns = QWidget()
        layout = QVBoxLayout(self)
        layout.addWidget(self._columns, stretch=1)
        layout.addWidget(self.no_matrix, stretch=1)
        layout.setContentsMargins(0, 0, 0, 0)

        columns = QHBoxLayout(self._columns)
        pad(columns, margin=0)
        _add_scrolling_column(columns, [self.action_list, self.rules, self.options], ACTIONS_STRETCH)
        _add_scrolling_column(columns, [self.amounts], AMOUNTS_STRETCH)

        # The Tab key goes from the actions to their costs, and only then to the optional parts.
        self.setTabOrder(self.action_list.review.error, self.amounts.unit)
        self.setTabOrder(self.amounts.unit, self.editor.grid)

    def _drop_refused_texts(self) -> None:
        """A refused text stays in its field to be corrected, but means nothing for another table."""
        for field in self.findChildren(TextField):
            field.drop_typing()


def _add_scrolling_column(columns: QHBoxLayout, parts: list[QWidget], stretch: int) -> None:
    content = QWidget()
    columns.addWidget(scrolling(content), stretch=stretch)
    layout = QVBoxLayout(content)
    pad(layout, gap=LARGE)
    for part in parts:
        layout.addWidget(part)
    layout.addStretch()
