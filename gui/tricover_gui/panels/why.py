"""The Why panel: the decision on the selected case, its reasons, and what would change it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from tricover.scoring.what_if import DecisionInput, with_typed_value
from tricover.text import tr
from tricover.views.why.account import Account, account_of
from tricover.views.why.counterfactuals import Offer, offer_of
from tricover.views.why.lines import WhyLine
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.selected_case import TriedCase, explainer, pointer
from tricover_gui.panels.line_list import LineList
from tricover_gui.panels.what_if import TurnOffer, ValueForm
from tricover_gui.widgets.controls import button, heading
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

SEARCH_PAUSE_MS = 250  # The search for counterfactuals waits this long, so that a dragged point starts none.
MIN_WIDTH = 240


class WhyPanel(View):
    """Shows the `Account` of the document's case. A slower search for changes that turn the decision follows it."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.selection_changed, document.results_changed)
        self.account: Account | None = None
        self._explained_case: CaseLocation | None = None
        self._needs_refresh = False  # A drag has gone on since the account in progress was requested.
        self._search_timer = QTimer(self, singleShot=True, interval=SEARCH_PAUSE_MS)
        self._search_timer.timeout.connect(self._search_for_turns)

        self._create_account_widgets()
        self._create_what_if_widgets()
        self._lay_out()
        document.opened.connect(self._reset)
        self._show_account(case=None, account=None)

    def _create_account_widgets(self) -> None:
        self.head = LineList()
        self.body = LineList()
        self.details = LineList()
        for lines in (self.body, self.details):
            lines.pointed.connect(pointer(self.document).row_pointed)
        self.details_fold = _fold_button(tr("Details"), tr("Show the figures behind this decision."))
        self.details_fold.toggled.connect(self._show_folding_parts)

    def _create_what_if_widgets(self) -> None:
        self.what_if = LineList()
        self.what_if.show_lines([WhyLine(tr("What if"), "heading")])
        self.turns = TurnOffer()
        self.turns.edited.connect(self._edit_value)
        self.form = ValueForm()
        self.form.edited.connect(self._edit_value)
        self.form_fold = _fold_button(
            tr("Edit the values"), tr("Change a value, and see whether the decision changes.")
        )
        self.form_fold.toggled.connect(self._show_folding_parts)
        self.reset_button = button(tr("Undo my changes"), self._undo_edits)

    def _lay_out(self) -> None:
        parts = (self.body, self.what_if, self.turns, self.form_fold, self.form, self.details_fold, self.details)
        self.page = QScrollArea(widgetResizable=True)
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.setWidget(_text_panel(*parts, fills_height=True))

        self.setMinimumWidth(MIN_WIDTH)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 2, 4, 0)
        layout.setSpacing(1)
        layout.addWidget(heading(tr("Why this decision")))
        layout.addSpacing(3)
        # The decision does not scroll, so that it stays in sight while a value far below is edited.
        layout.addWidget(_text_panel(self.head, self.reset_button))
        layout.addWidget(self.page, stretch=1)

    def text(self) -> str:
        """Return the decision and its reasons as plain text."""
        return f"{self.head.text()}\n{self.body.text()}"

    def refresh(self) -> None:
        document = self.document
        case = document.case
        self._search_timer.stop()
        document.background.cancel(self)
        # If each step of a drag cancelled the work in progress, nothing would be shown until the mouse rests.
        self._needs_refresh = isinstance(case, TriedCase) and document.chores.has(self)
        if self._needs_refresh:
            return
        self._request_account(case)

    def _request_account(self, case: CaseLocation | None) -> None:
        document = self.document
        explain_case = explainer(document)
        if case is None or explain_case is None:
            document.chores.cancel(self)
            self._show_account(case=None, account=None)
            return
        assert document.project is not None
        batch = None if case.batch is None else document.project.batches[case.batch]

        def make_account() -> Account | None:
            explanation = explain_case()
            if explanation is None:
                return None
            return account_of(explanation, case.row, batch)

        document.chores.submit(self, make_account, partial(self._show_account, case), refused=self._show_refusal)

    def _show_refusal(self, message: str) -> None:
        """Say why there is no account. A scored file may have been decided by a rule that cannot be used."""
        self._show_account(case=None, account=None)
        self.head.show_lines([WhyLine(message, "note")])

    def _reset(self) -> None:
        self._search_timer.stop()
        self.account = None
        self.form_fold.setChecked(False)
        self.details_fold.setChecked(False)
        self.page.verticalScrollBar().setValue(0)

    def _show_account(self, case: CaseLocation | None, account: Account | None) -> None:
        self.account = account
        self._explained_case = case
        self.head.show_lines(account.head if account else [_no_account_line(case)])
        self.body.show_lines(account.body if account else [])
        is_edited_row = isinstance(case, TriedCase) and case.row >= 0  # A placed point has nothing to return to.
        self.reset_button.setVisible(is_edited_row)
        self._show_folding_parts()

        can_turn = account is not None and bool(account.inputs) and bool(account.why.loss.actions)
        self.turns.show_offer(Offer(tr("Looking for a change that would alter the decision…") if can_turn else ""))
        if self._needs_refresh:
            self.refresh()
        elif can_turn:
            self._search_timer.start()

    def _show_folding_parts(self) -> None:
        account = self.account
        inputs = account.inputs if account else []
        for widget in (self.what_if, self.turns, self.form_fold):
            widget.setVisible(bool(inputs))
        is_editing = bool(inputs) and self.form_fold.isChecked()
        if account is not None and is_editing:
            self.form.show_case(inputs, account.why.case)
        self.form.setVisible(is_editing)

        details = account.details if account else []
        self.details_fold.setVisible(bool(details))
        self.details.show_lines(details if self.details_fold.isChecked() else [])

    def _search_for_turns(self) -> None:
        if self.account is not None:
            self.document.background.submit(self, partial(offer_of, self.account.why), self.turns.show_offer)

    def _edit_value(self, model_input: DecisionInput, value: float) -> None:
        """Select a copy of the case that has the new value. The table itself never changes."""
        selected = self.document.case
        explained = self._explained_case
        if self.account is None or selected is None or explained is None:
            return
        if (selected.row, selected.batch) != (explained.row, explained.batch):
            return  # The form still shows the previous case.

        policy = self.account.why.policy
        old_values = self.account.why.case
        if isinstance(selected, TriedCase) and selected.policy is policy:
            old_values = selected.case  # An edit builds on the previous one, even if that is not on show yet.
        new_values = with_typed_value(old_values, policy.dataset.schema, model_input, value)
        edited_case = TriedCase(selected.row, selected.batch, policy=policy, case=new_values)
        self.document.select(self.document.selection, edited_case)

    def _undo_edits(self) -> None:
        case = self.document.case
        if case is not None:
            self.document.select(self.document.selection, CaseLocation(case.row, case.batch))


def _no_account_line(case: CaseLocation | None) -> WhyLine:
    if case is None:
        return WhyLine(tr("Select a case to see the reasons for its decision."), "note")
    return WhyLine(tr("Row {row:,} was never in a test fold, so it has no decision.", row=case.row + 1))


def _fold_button(title: str, tip: str) -> QToolButton:
    """Return a checkable button whose arrow shows whether the part below it is unfolded."""
    fold_button = QToolButton(autoRaise=True)
    fold_button.setText(title)
    fold_button.setToolTip(plain_tip(tip))
    fold_button.setCheckable(True)
    fold_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    fold_button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_arrow(is_open: bool) -> None:
        fold_button.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)

    show_arrow(is_open=False)
    fold_button.toggled.connect(show_arrow)
    return fold_button


def _text_panel(*widgets: QWidget, fills_height: bool = False) -> QWidget:
    """Return a column of the widgets, on the background colour of a page of text."""
    panel = QWidget()
    panel.setBackgroundRole(QPalette.ColorRole.Base)
    panel.setAutoFillBackground(True)
    layout = QVBoxLayout(panel)
    layout.setContentsMargins(8, 6, 8, 6)
    layout.setSpacing(3)
    for widget in widgets:
        layout.addWidget(widget)
    if fills_height:
        layout.addStretch()
    return panel
