"""The controls for capacities and deferring, which both the Losses section and its dialog show."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from tricover.decision.loss import DEFER
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import check_box
from tricover_gui.widgets.lines import TextField, limit_text, share_text, typed_limit, typed_share
from tricover_gui.widgets.number_grid import typed_number
from tricover_gui.widgets.plain import plain_tip


def limit_help() -> str:
    return tr("A share such as 10%, or a count such as 200 for each file. It goes to the cases where it saves most.")


class LimitLine(TextField):
    """The field for the capacity of `action`."""

    def __init__(self, watch: LossWatch, action: str = DEFER) -> None:
        super().__init__(tr("At most"), placeholder=tr("No limit"))
        self._watch = watch
        self.action = action
        self.setToolTip(plain_tip(limit_help()))
        self.entered.connect(self._set_limit)

    def follow(self, draft: LossDraft) -> None:
        self.show_value(limit_text(draft.limit_of(self.action)))

    def _set_limit(self, text: str) -> None:
        # The text is parsed inside the edit, so that the watch catches and shows a refusal.
        self._watch.edit(tr("Capacity"), lambda draft: draft.with_limit(self.action, typed_limit(text)))


class ReviewerErrorLine(TextField):
    """The field for the share of the reviews that go wrong."""

    def __init__(self, watch: LossWatch) -> None:
        super().__init__(tr("Reviewer error"), placeholder=share_text(0))
        self._watch = watch
        self.entered.connect(self._set_error)

    def follow(self, draft: LossDraft) -> None:
        error = draft.settings.reviewer_error
        self.show_value(share_text(error) if error else "")

    def _set_error(self, text: str) -> None:
        self._watch.edit(tr("Reviewer error"), lambda draft: draft.settings.changed(reviewer_error=_typed_error(text)))


def _typed_error(text: str) -> float:
    if not text or typed_number(text) == 0:
        return 0.0
    return typed_share(text)


def defer_check_box(watch: LossWatch) -> QCheckBox:
    return check_box(tr("Allow deferring to a person"), partial(_allow_deferring, watch), tip=terms()[tr("Defer")])


def _allow_deferring(watch: LossWatch, is_allowed: bool) -> None:
    if is_allowed:
        watch.edit(tr("Losses"), lambda draft: draft.with_deferring(watch.preview.loss))
    else:
        watch.edit(tr("Losses"), lambda draft: draft.without_action(draft.named.defer))
