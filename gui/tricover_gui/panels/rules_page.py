"""Today's rule, which a study must beat, and the overrides, which it must obey."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.settings.study import ActionRule
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.rule_list import RuleList
from tricover_gui.widgets.controls import Choice, check_box, heading, row_of, say, wrapping_label

# The sources of today's decisions. Any other source is a column's name.
NO_RULE = 0
TESTS = 1


class RulesPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self.source = Choice(letters=28)
        self.source.setAccessibleName(tr("Today's rule"))
        self.source.chosen.connect(self._choose_source)
        self.today = RuleList(watch, "current_rule", tr("Today's rule"))
        self.today_note = wrapping_label(muted=True)
        self.overrides = RuleList(watch, "overrides", tr("Overrides"))
        self.overrides_note = wrapping_label(muted=True)
        self.defer_far = check_box(
            tr("Defer a case that lies far from every training row"),
            lambda is_checked: watch.document.edit(tr("Overrides"), defer_far=is_checked),
        )
        self._lay_out()

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.addWidget(heading(tr("Today's rule")))
        layout.addWidget(wrapping_label(tr("How you decide now. The study says what it saves against this."), True))
        layout.addLayout(row_of(self.source, None))
        layout.addWidget(self.today)
        layout.addWidget(self.today_note)
        layout.addSpacing(16)
        layout.addWidget(heading(tr("Overrides")))
        layout.addWidget(wrapping_label(tr("Cases that get an action whatever the model says."), True))
        for widget in (self.overrides, self.overrides_note, self.defer_far):
            layout.addWidget(widget)
        layout.addStretch()

    def refresh(self) -> None:
        draft = self._watch.draft
        self.setEnabled(draft is not None)
        if draft is None:
            return
        settings = self._watch.document.settings
        self._show_sources()
        self.today.setVisible(bool(settings.current_rule))
        self.today.follow(draft)
        self.overrides.follow(draft)
        say(self.today_note, self._watch.preview.today)
        say(self.overrides_note, self._watch.preview.overridden)
        self.defer_far.setChecked(settings.defer_far)
        self.defer_far.setVisible(draft.named.can_defer)

    def _show_sources(self) -> None:
        document = self._watch.document
        settings = document.settings
        sources: dict[int | str, str] = {
            NO_RULE: tr("No rule to compare with"),
            TESTS: tr("Tests, with an action each"),
        }
        for column in document.table.columns:
            if column.name != settings.target:
                sources[column.name] = tr("Past decisions in “{name}”", name=column.name)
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
