"""The part of the Costs step that lets a person review the unsure cases."""

from PySide6.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from tricover.decision.loss import DEFER
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import add_field, check_box
from tricover_gui.widgets.lines import TextField, limit_text, share_text, typed_limit, typed_share
from tricover_gui.widgets.number_grid import typed_number


class ReviewTerms(QWidget):
    """A check box, and the budget and the reviewer error, which appear once it is checked."""

    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self.allowed = check_box(
            tr("Let a person review unsure cases"),
            self._allow,
            tip=tr("A review is one more action, with its own row of costs. It is also called deferring."),
        )
        self.budget = TextField(tr("Review budget"), placeholder=tr("No limit"))
        self.budget.entered.connect(self._set_budget)
        self.error = TextField(tr("Reviewer error"), placeholder=share_text(0))
        self.error.entered.connect(self._set_error)

        self._fields = QWidget()
        form = QFormLayout(self._fields)
        form.setContentsMargins(0, 0, 0, 0)
        budget_tip = tr("The most cases to review: a share, such as 10%, or a count for each file, such as 200.")
        add_field(form, tr("Review budget"), self.budget, budget_tip)
        error_tip = tr("The share of the reviews in which the person takes a wrong action, such as 5%.")
        add_field(form, tr("Reviewer error"), self.error, error_tip)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.allowed)
        layout.addWidget(self._fields)

    def follow(self, draft: LossDraft) -> None:
        can_defer = draft.named.can_defer
        if not can_defer:  # Otherwise losing the focus would enter them for a review that has gone.
            self.budget.drop_typing()
            self.error.drop_typing()
        self.allowed.setChecked(can_defer)
        self._fields.setVisible(can_defer)
        self.budget.show_value(limit_text(draft.limit_of(DEFER)))
        error = draft.settings.reviewer_error
        self.error.show_value(share_text(error) if error else "")

    def _allow(self, is_allowed: bool) -> None:
        if is_allowed:
            self._watch.edit(tr("Review"), lambda draft: draft.with_deferring(self._watch.preview.loss))
        else:
            self._watch.edit(tr("Review"), lambda draft: draft.without_action(draft.named.defer))

    def _set_budget(self, text: str) -> None:
        self._watch.edit(tr("Review budget"), lambda draft: draft.with_limit(DEFER, typed_limit(text)))

    def _set_error(self, text: str) -> None:
        self._watch.edit(tr("Reviewer error"), lambda draft: draft.settings.changed(reviewer_error=_typed_error(text)))


def _typed_error(text: str) -> float:
    if not text or typed_number(text) == 0:
        return 0.0
    return typed_share(text)
