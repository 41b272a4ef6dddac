"""Today's rule, which a study must beat, and the overrides, which it must obey."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.settings.study import ActionRule
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.rule_list import RuleList
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import Choice, heading, say, wrapping_label
from tricover_gui.widgets.plain import plain_tip

# The sources of today's decisions. Any other source is a column's name.
NO_RULE = 0
TESTS = 1


class RulesPanel(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self.source = Choice()
        self.source.setAccessibleName(tr("Today's rule"))
        self.source.setToolTip(
            plain_tip(tr("Describe today's rule, or choose the column that records past decisions."))
        )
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
        settings = self._watch.document.settings
        self._show_sources()
        self.today.setVisible(bool(settings.current_rule))
        self.today.follow(draft)
        self.overrides.follow(draft)
        say(self.today_note, self._watch.preview.today)
        say(self.overrides_note, self._watch.preview.overridden)

    def _show_sources(self) -> None:
        document = self._watch.document
        settings = document.settings
        sources: dict[int | str, str] = {
            NO_RULE: tr("No rule to compare with"),
            TESTS: tr("A rule that I describe here"),
        }
        for column in document.table.columns:
            if column.name != settings.target:
                sources[column.name] = tr("The decisions recorded in “{name}”", name=column.name)
        self.source.offer(sources)
        if settings.current:
            self.source.show_value(settings.current)
        else:
            self.source.show_value(TESTS if settings.current_rule else NO_RULE)

    def _choose_source(self, source: int | str) -> None:
        assert self._watch.draft is not None
        first_action = self._watch.draft.named.actions[0]
        rules = (ActionRule(action=first_action),) if source == TESTS else ()
        column_name = source if isinstance(source, str) else None
        self._watch.document.edit(tr("Today's rule"), current=column_name, current_rule=rules)
