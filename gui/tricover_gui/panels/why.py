"""The Why panel: the decision on the selected case, its reasons, and what would change it."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from tricover.scoring.what_if import Input, changed
from tricover.text import tr
from tricover.views.why.account import Account, Offer, account_of, offer_of
from tricover.views.why.lines import WhyLine
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.selected_case import TriedCase, explainer, pointer
from tricover_gui.panels.line_list import LineList
from tricover_gui.panels.what_if import TurnOffer, ValueForm
from tricover_gui.widgets.controls import button, heading, row_of
from tricover_gui.widgets.method_picker import MethodChoice
from tricover_gui.widgets.view import View

SEARCH_PAUSE_MS = 250  # a point that is being dragged starts no search
MARGIN = 8


class WhyPanel(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.selection_changed, document.results_changed)
        self.account: Account | None = None
        self._explained: CaseLocation | None = None
        self._is_behind = False
        self.method = MethodChoice(document)
        self.head, self.body, self.details = LineList(), LineList(), LineList()
        self.turns, self.form = TurnOffer(), ValueForm()
        self.what_if = LineList()
        self.what_if.show_lines([WhyLine(tr("What if"), "heading")])
        self.form_fold, self.details_fold = _fold(tr("Edit the values")), _fold(tr("Details"))
        self.reset_button = button(tr("Undo my changes"), self._reset)
        for lines in (self.body, self.details):
            lines.pointed.connect(pointer(document).row_pointed)
        for editor in (self.turns, self.form):
            editor.edited.connect(self._edit)
        for fold in (self.form_fold, self.details_fold):
            fold.toggled.connect(self._show_folds)
        self._search_timer = QTimer(self, singleShot=True, interval=SEARCH_PAUSE_MS)
        self._search_timer.timeout.connect(self._search)

        self.page = QScrollArea(widgetResizable=True)
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        parts = (self.body, self.what_if, self.turns, self.form_fold, self.form, self.details_fold, self.details)
        self.page.setWidget(_paper(*parts, stretches=True))
        document.opened.connect(self._start_over)
        self.setMinimumWidth(240)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 2, 4, 0)
        layout.setSpacing(1)
        top = row_of(heading(tr("Why")), self.method)
        top.setStretch(1, 1)
        layout.addLayout(top)
        layout.addSpacing(3)
        layout.addWidget(_paper(self.head, self.reset_button))  # in sight while a value far below is edited
        layout.addWidget(self.page, 1)
        self._show(None, None)

    def text(self) -> str:
        return f"{self.head.text()}\n{self.body.text()}"

    def refresh(self) -> None:
        document, case = self.document, self.document.case
        self._search_timer.stop()
        document.background.cancel(self)
        # To drop the work under way at every step of a drag would show nothing until the mouse rests.
        self._is_behind = isinstance(case, TriedCase) and document.chores.has(self)
        if self._is_behind:
            return
        self.method.setEnabled(document.results is not None and (case is None or case.batch is None))
        if case is None or (explain := explainer(document)) is None:
            document.chores.cancel(self)
            self._show(None, None)
            return
        assert document.project is not None
        batch = None if case.batch is None else document.project.batches[case.batch]

        def work() -> Account | None:
            why = explain()
            return None if why is None else account_of(why, case.row, batch)

        document.chores.submit(self, work, partial(self._show, case), self._show_refusal)

    def _show_refusal(self, message: str) -> None:
        """A scored file may have been decided by a rule that cannot be used."""
        self._show(None, None)
        self.head.show_lines([WhyLine(message, "note")])

    def _start_over(self) -> None:
        self._search_timer.stop()
        self.account = None
        self.form_fold.setChecked(False)
        self.details_fold.setChecked(False)
        self.page.verticalScrollBar().setValue(0)

    def _show(self, case: CaseLocation | None, account: Account | None) -> None:
        self.account, self._explained = account, case
        if account is not None:
            self.method.show_value(account.why.policy.method_name)  # a scored file keeps the method that decided it
            self.head.show_lines(account.head)
        elif case is not None:
            self.head.show_lines(
                [WhyLine(tr("Row {row:,} was never held out, so it has no decision.", row=case.row + 1))]
            )
        else:
            hint = tr("Select a case in the Map, Cases or Score tab to see why it was decided as it was.")
            self.head.show_lines([WhyLine(hint, "note")])
        if account is None and self.document.results is not None:
            self.method.show_value(self.document.method)
        self.body.show_lines(account.body if account else [])
        self.reset_button.setVisible(isinstance(case, TriedCase) and case.row >= 0)
        self._show_folds()
        can_turn = account is not None and bool(account.inputs and account.why.loss.actions)
        self.turns.show_offer(Offer(tr("Looking for a change that turns the decision…") if can_turn else ""))
        if self._is_behind:
            self.refresh()
        elif can_turn:
            self._search_timer.start()

    def _show_folds(self) -> None:
        account = self.account
        inputs, details = (account.inputs, account.details) if account else ([], [])
        for widget in (self.what_if, self.turns, self.form_fold):
            widget.setVisible(bool(inputs))
        is_editing = bool(inputs) and self.form_fold.isChecked()
        if account is not None and is_editing:
            self.form.show_case(inputs, account.why.case)
        self.form.setVisible(is_editing)
        self.details_fold.setVisible(bool(details))
        self.details.show_lines(details if self.details_fold.isChecked() else [])

    def _search(self) -> None:
        if self.account is not None:
            self.document.background.submit(self, partial(offer_of, self.account.why), self.turns.show_offer)

    def _edit(self, edited: Input, value: float) -> None:
        case, shown = self.document.case, self._explained
        if self.account is None or case is None or shown is None or (case.row, case.batch) != (shown.row, shown.batch):
            return
        policy = self.account.why.policy
        # An edit builds on the one before, even if that is not on show yet.
        before = case.case if isinstance(case, TriedCase) and case.policy is policy else self.account.why.case
        after = changed(policy, before, edited, np.array([value]))
        self.document.select(self.document.selection, TriedCase(case.row, case.batch, policy=policy, case=after))

    def _reset(self) -> None:
        if (case := self.document.case) is not None:
            self.document.select(self.document.selection, CaseLocation(case.row, case.batch))


def _fold(title: str) -> QToolButton:
    fold = QToolButton(autoRaise=True)
    fold.setText(title)
    fold.setCheckable(True)
    fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    fold.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    fold.setArrowType(Qt.ArrowType.RightArrow)
    fold.toggled.connect(lambda on: fold.setArrowType(Qt.ArrowType.DownArrow if on else Qt.ArrowType.RightArrow))
    return fold


def _paper(*widgets: QWidget, stretches: bool = False) -> QWidget:
    paper = QWidget()
    paper.setBackgroundRole(QPalette.ColorRole.Base)
    paper.setAutoFillBackground(True)
    column = QVBoxLayout(paper)
    column.setContentsMargins(MARGIN, 6, MARGIN, 6)
    column.setSpacing(3)
    for widget in widgets:
        column.addWidget(widget)
    if stretches:
        column.addStretch()
    return paper
