"""Today's rule, which a study must beat, and the overrides, which it must obey."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.settings.study import ActionRule
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.rule_list import RuleList
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.view_models.action_columns import action_columns
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import Choice, heading, say, wrapping_label
from tricover_gui.widgets.plain import plain_tip

# The sources of today's decisions. Any other source is a column's name, or the index of the action that all cases get.
NO_RULE = -2
TESTS = -1


class RulesPanel(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self._is_describing = False  # A described rule starts with one action for all, and must stay open to edit.
        self.source = Choice()
        self.source.setAccessibleName(tr("Today's rule"))
        tip = tr("Choose one action for all, a rule of your own, or a column whose values are the actions.")
        self.source.setToolTip(plain_tip(tip))
        self.source.chosen.connect(self._choose_source)
        self.today = RuleList(watch, "current_rule", tr("Today's rule"))
        self.today_note = wrapping_label(muted=True)
        self.overrides = RuleList(watch, "overrides", tr("Overrides"))
        self.overrides_note = wrapping_label(muted=True)
        self._lay_out()

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(heading(tr("Today's rule (optional)")))
        layout.addWidget(wrapping_label(tr("Say how you decide now, to see what the model saves."), muted=True))
        layout.addWidget(self.source)
        layout.addWidget(self.today)
        layout.addWidget(self.today_note)
        layout.addSpacing(space(MEDIUM))
        layout.addWidget(heading(tr("Overrides (optional)")))
        layout.addWidget(wrapping_label(tr("These cases get an action whatever the model says."), muted=True))
        layout.addWidget(self.overrides)
        layout.addWidget(self.overrides_note)

    def follow(self, draft: LossDraft) -> None:
        source = self._source_of(draft)
        self._is_describing = source == TESTS
        self.source.offer(self._sources(draft))
        self.source.show_value(source)
        self.today.setVisible(self._is_describing)
        self.today.follow(draft)
        self.overrides.follow(draft)
        say(self.today_note, self._watch.preview.today)
        say(self.overrides_note, self._watch.preview.overridden)

    def _sources(self, draft: LossDraft) -> dict[int | str, str]:
        sources: dict[int | str, str] = {NO_RULE: tr("No rule to compare with")}
        for action, title in enumerate(draft.named.action_titles):
            sources[action] = tr("“{action}” for every case", action=title)
        sources[TESTS] = tr("A rule that I describe here")
        for name in action_columns(self._watch.document.table, draft.settings, draft.named):
            sources[name] = tr("The decisions recorded in “{name}”", name=name)
        return sources

    def _source_of(self, draft: LossDraft) -> int | str:
        settings = draft.settings
        if settings.current:
            return settings.current
        if not settings.current_rule:
            return NO_RULE
        first_rule = settings.current_rule[0]
        action = draft.named.action_indices([first_rule.action])[0]
        if self._is_describing or first_rule.when.strip() or action < 0:
            return TESTS
        return action

    def _choose_source(self, source: int | str) -> None:
        draft = self._watch.draft
        assert draft is not None
        actions = draft.named.actions
        column_name = None
        rules: tuple[ActionRule, ...] = ()
        if isinstance(source, str):
            column_name = source
        elif source == TESTS:
            rules = draft.settings.current_rule or (ActionRule(action=actions[0]),)
        elif source != NO_RULE:
            rules = (ActionRule(action=actions[source]),)

        self._is_describing = source == TESTS
        self.today.setVisible(self._is_describing)  # The settings may stay as they are, and then nothing refreshes.
        self._watch.document.edit(tr("Today's rule"), current=column_name, current_rule=rules)
