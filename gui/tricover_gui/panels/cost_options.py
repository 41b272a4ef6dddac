"""The settings of the Costs step that few people need. They fold away, and a note lists those that are in force."""

from PySide6.QtWidgets import QFormLayout

from tricover.decision.loss import DEFER
from tricover.settings.study import Settings
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.class_list import ClassList
from tricover_gui.panels.loss_files import LossFileButtons
from tricover_gui.panels.section import Section
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import Choice, add_field, check_box, say, wrapping_label
from tricover_gui.widgets.lines import TextField
from tricover_gui.widgets.plain import plain_tip


class CostOptions(Section):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__(tr("More options"), watch.document, watch.survey, is_open=False)
        self._watch = watch
        self.header.setToolTip(
            plain_tip(tr("Gains, loss files, the favourable action, and the classes' names and shares."))
        )
        self.gains = check_box(
            tr("Enter gains instead of costs"), self._set_gains, tip=tr("A larger amount in the grid is then better.")
        )
        self.defer_far = check_box(
            tr("Review unfamiliar cases"),
            lambda is_checked: self.document.edit(tr("Review unfamiliar cases"), defer_far=is_checked),
            tip=tr("A case that is unlike every past case goes to review, since the model has to guess there."),
        )
        self.review_name = TextField(tr("Name of review"), placeholder=tr("Review"))
        self.review_name.entered.connect(self._name_review)
        self.capacity_by = Choice({"rank": tr("In every file"), "threshold": tr("On average")})
        self.capacity_by.chosen.connect(lambda mode: self.document.edit(tr("Capacity"), capacity_by=mode))
        self.favourable = Choice()
        self.favourable.chosen.connect(self._choose_favourable_action)
        self.files = LossFileButtons(watch)
        self.classes = ClassList(watch)
        self.in_force = wrapping_label(muted=True)
        self._lay_out()
        watch.changed.connect(self.refresh)

    def _lay_out(self) -> None:
        form = self.form
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        form.addRow(self.gains)
        form.addRow(self.defer_far)
        add_field(form, tr("Name of review"), self.review_name, tr("What the results call a review."))
        capacity_tip = tr(
            "In every file, the cases are ranked and the best ones get the limited action. On average, each case "
            "gets it if it passes the study's threshold."
        )
        add_field(form, tr("Limits hold"), self.capacity_by, capacity_tip)
        favourable = Settings.declared()["favourable_action"]
        add_field(form, favourable.label(), self.favourable, favourable.help())
        add_field(form, tr("Loss file"), self.files, tr("A loss file holds the grid as a table, for use elsewhere."))
        form.addRow(self.classes)
        layout = self.layout()
        assert layout is not None
        layout.addWidget(self.in_force)

    def refresh(self) -> None:
        draft = self._watch.draft
        if draft is None:
            return
        settings = draft.settings
        loss = draft.named
        self.gains.setChecked(loss.is_gain)
        self.defer_far.setChecked(settings.defer_far)
        self.review_name.show_value(loss.titles.get(DEFER, ""))
        self.capacity_by.show_value(settings.capacity_by)
        self._show_favourable_action(draft)
        self.files.refresh()

        self.form.setRowVisible(self.defer_far, loss.can_defer)
        self.form.setRowVisible(self.review_name, loss.can_defer)
        self.form.setRowVisible(self.capacity_by, draft.has_limit)
        has_many_actions = loss.defer > 2  # Their reasons need one action to be compared with.
        needs_favourable_action = bool(settings.protect) or has_many_actions or settings.favourable_action is not None
        self.form.setRowVisible(self.favourable, needs_favourable_action)
        say(self.in_force, " ".join(_changed_options(draft)))

    def _show_favourable_action(self, draft: LossDraft) -> None:
        titles: dict[str | None, str] = {None: tr("none")}
        titles.update(zip(draft.named.actions, draft.named.action_titles, strict=True))
        self.favourable.offer(titles)
        name = draft.settings.favourable_action
        self.favourable.show_value(None if name is None else draft.action_of(name))

    def _choose_favourable_action(self, action: str | None) -> None:
        self.document.edit(tr("Favourable action"), favourable_action=action)

    def _set_gains(self, is_gain: bool) -> None:
        self._watch.edit(tr("Gains"), lambda draft: draft.with_gains(is_gain))

    def _name_review(self, name: str) -> None:
        self._watch.edit(tr("Name of review"), lambda draft: draft.with_title(DEFER, name))


def _changed_options(draft: LossDraft) -> list[str]:
    """Describe the options that are not at their default, unless the grid shows them, so that none acts unseen."""
    settings = draft.settings
    sentences = []
    if draft.named.can_defer and settings.defer_far:
        sentences.append(tr("Unfamiliar cases go to review."))
    if draft.has_limit and settings.capacity_by == "threshold":
        sentences.append(tr("Limits hold on average, not in every file."))
    if settings.favourable_action is not None:
        sentences.append(tr("The favourable action is “{action}”.", action=settings.favourable_action))
    if settings.class_shares:
        sentences.append(tr("The class shares in use differ from those in the data."))
    return sentences
