"""The part of the Costs step that lists the actions: their names and capacities, and review by a person."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.decision.alignment import MAX_ACTIONS, MIN_ACTIONS
from tricover.settings.study import Settings
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.review_terms import ReviewTerms
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import button, heading, joined, labelled, remove_button, wrapping_label
from tricover_gui.widgets.lines import TextField, limit_text, typed_limit
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.row_list import RowList

MAX_UNFOLDED_ACTIONS = 4  # A longer list is shown only on request.


class ActionRow(QWidget):
    """The name and the capacity of the action with this index, and a button that removes it."""

    def __init__(self, watch: LossWatch, action_index: int) -> None:
        super().__init__()
        self._watch = watch
        self._action_index = action_index
        self.name = TextField(tr("Name of the action"))
        self.name.setToolTip(plain_tip(tr("The action has this name in the results, the report and decided files.")))
        self.name.entered.connect(self._rename)
        self.limit = TextField(tr("at most"), placeholder=tr("No limit"))
        self.limit.entered.connect(self._set_limit)
        limit_tip = tr(
            "The capacity of this action: a share of the cases, such as 10%, or a count for each file, such as 200. "
            "The action goes to the cases where it saves most."
        )
        self.remove_button = remove_button(tr("Remove this action"), self._remove)

        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.name, stretch=3)
        layout.addWidget(labelled(tr("at most"), self.limit, limit_tip))
        layout.addWidget(self.limit, stretch=1)
        layout.addWidget(self.remove_button)

    def follow(self, draft: LossDraft) -> None:
        loss = draft.named
        action = loss.actions[self._action_index]
        title = loss.action_titles[self._action_index]
        if action in loss.classes:  # It has no name of its own yet, so the field asks for one.
            self.name.show_value("")
            self.name.setPlaceholderText(tr("Your action for a likely “{name}”", name=title))
        else:
            self.name.show_value(title)
            self.name.setPlaceholderText("")
        self.limit.show_value(limit_text(draft.limit_of(action)))
        self.limit.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("No limit") + "MM"))
        # Review comes last, so its index is also the number of the other actions.
        self.remove_button.setVisible(loss.defer > MIN_ACTIONS)

    def _rename(self, name: str) -> None:
        self._watch.edit(tr("Action"), lambda draft: draft.with_action_named(self._action_index, name))

    def _set_limit(self, text: str) -> None:
        # The text is parsed inside the edit, so that the watch catches and shows a refusal.
        def with_limit(draft: LossDraft) -> Settings:
            return draft.with_limit(draft.named.actions[self._action_index], typed_limit(text))

        self._watch.edit(tr("Capacity"), with_limit)

    def _remove(self) -> None:
        self._watch.edit(tr("Action"), lambda draft: draft.without_action(self._action_index))


class ActionsPanel(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self._is_unfolded = False
        self.list = RowList(partial(ActionRow, watch))
        self.list.shown(1)  # Later rows follow the first in the tab order.
        self.unfold_button = button("", self._unfold, tip=tr("Name the actions, and give them capacities."))
        self.add_button = button(
            tr("Add an action"), self._add_action, tip=tr("Add one more thing that you can do about a case.")
        )
        self.review = ReviewTerms(watch)
        hint = tr("Name what you can do about a case, such as “Do not call” and “Call”.")

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(heading(tr("Which actions can you take?")))
        layout.addWidget(wrapping_label(hint, muted=True))
        layout.addWidget(self.list)
        layout.addWidget(joined(self.unfold_button, self.add_button, None))
        layout.addWidget(self.review)
        watch.document.opened.connect(self._fold)

    def follow(self, draft: LossDraft) -> None:
        n_actions = draft.named.defer
        has_limit = bool(draft.settings.capacity)  # A limit must not act unseen.
        is_listed = n_actions <= MAX_UNFOLDED_ACTIONS or self._is_unfolded or has_limit
        for row in self.list.shown(n_actions if is_listed else 0):
            row.follow(draft)
        self.list.setVisible(is_listed)
        self.unfold_button.setText(tr("Show the {count} actions", count=n_actions))
        self.unfold_button.setVisible(not is_listed)
        self.add_button.setEnabled(n_actions < MAX_ACTIONS)
        self.review.follow(draft)

    def _fold(self) -> None:
        self._is_unfolded = False

    def _unfold(self) -> None:
        self._is_unfolded = True
        assert self._watch.draft is not None
        self.follow(self._watch.draft)
        self.list.rows[0].name.setFocus()

    def _add_action(self) -> None:
        self._is_unfolded = True
        self._watch.edit(tr("Action"), LossDraft.with_new_action)
        assert self._watch.draft is not None
        new_action_index = self._watch.draft.named.defer - 1
        name_field = self.list.rows[new_action_index].name
        name_field.setFocus()
        name_field.selectAll()
