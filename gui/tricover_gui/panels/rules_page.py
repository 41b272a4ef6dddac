"""Today's rule, which a study must beat, and the overrides, which it must obey."""

from itertools import takewhile

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.decision.formulas import in_formula
from tricover.settings.study import ActionRule
from tricover.text import tr
from tricover.views.loss_draft import LossDraft
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.widgets.controls import (
    Choice,
    check_box,
    heading,
    joined,
    labelled,
    remove_button,
    row_of,
    say,
    wrapping_label,
)
from tricover_gui.widgets.lines import IN_TESTS, ColumnCompleter, TextField
from tricover_gui.widgets.plain import plain_label
from tricover_gui.widgets.row_list import RowList

NO_RULE, TESTS = 0, 1  # any other source of today's decisions is a column's name


class RuleRow(QWidget):
    def __init__(self, owner: "RuleList", place: int, columns: list[str]) -> None:
        super().__init__()
        self.when = TextField(tr("Tests"), tr("Type tests, such as grade >= D; income < 20000"))
        ColumnCompleter(self.when, columns, IN_TESTS)
        self.action = Choice(letters=16)
        self.action.setAccessibleName(tr("Action"))
        self.remove_button = remove_button(tr("Remove this rule"), lambda: owner.set_rule(place, "", None))
        self.when.entered.connect(lambda when: owner.set_rule(place, when, self.action.value))
        self.action.chosen.connect(lambda action: owner.set_rule(place, self.when.text().strip(), action))
        words = plain_label(tr("Else if") if place else tr("If"), False), plain_label(tr("then"), False)
        words[0].setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Else if")) + 2)
        self.setLayout(row := row_of(words[0], self.when, words[1], self.action, self.remove_button))
        row.setContentsMargins(0, 0, 0, 0)


class RuleList(QWidget):
    """The rules of the setting `key`. An empty row at the end takes the next."""

    def __init__(self, watch: LossWatch, key: str, title: str) -> None:
        super().__init__()
        self._watch, self._key, self._title = watch, key, title
        settings = watch.document.settings
        columns = [in_formula(own.name) for own in watch.document.table.columns if own.name != settings.target]
        self.list = RowList(lambda place: RuleRow(self, place, columns))
        self.list.shown(1)
        self.otherwise = Choice(letters=16)
        self.otherwise.chosen.connect(lambda action: self._set(self._parts()[0], (ActionRule(action=action),)))
        self.last_row = joined(None, labelled(tr("Otherwise"), self.otherwise), self.otherwise)
        self.last_row.setContentsMargins(0, 0, self.list.rows[0].remove_button.maximumWidth() + 6, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addWidget(self.list)
        layout.addWidget(self.last_row)

    def follow(self, draft: LossDraft) -> None:
        (tested, rest), loss = self._parts(), draft.named
        actions = dict(zip(loss.actions, loss.action_titles, strict=True))
        *rows, empty = self.list.shown(len(tested) + 1)
        for row, rule in zip(rows, tested, strict=True):
            row.when.show_value(rule.when)
            row.action.offer(actions)
            row.action.show_value(draft.action_of(rule.action))
            row.remove_button.setEnabled(True)
        proposed = empty.action.value
        empty.when.show_value("")
        empty.action.offer(actions)
        empty.action.show_value(proposed if proposed in actions else loss.actions[1])
        empty.remove_button.setEnabled(False)
        self.otherwise.offer(actions)
        self.otherwise.show_value(draft.action_of(rest[0].action) if rest else None)
        self.last_row.setVisible(bool(rest) or self._key == "current_rule")

    def set_rule(self, place: int, when: str, action: str | None) -> None:
        """Without tests or an action, the rule goes."""
        tested, rest = self._parts()
        own = (ActionRule(when=when, action=action),) if when and action else ()
        self._set((*tested[:place], *own, *tested[place + 1 :]), rest)

    def _parts(self) -> tuple[tuple[ActionRule, ...], tuple[ActionRule, ...]]:
        """The rules with tests, and that which takes every case left, if there is one."""
        rules: tuple[ActionRule, ...] = getattr(self._watch.document.settings, self._key)
        tested = tuple(takewhile(lambda rule: rule.when.strip(), rules))
        return tested, rules[len(tested) :][:1]

    def _set(self, tested: tuple[ActionRule, ...], rest: tuple[ActionRule, ...]) -> None:
        self._watch.document.edit(self._title, **{self._key: tested + rest})


class RulesPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self.source = Choice(letters=28)
        self.source.setAccessibleName(tr("Today's rule"))
        self.source.chosen.connect(self._choose_source)
        self.today = RuleList(watch, "current_rule", tr("Today's rule"))
        self.overrides = RuleList(watch, "overrides", tr("Overrides"))
        self.today_note, self.overrides_note = wrapping_label(muted=True), wrapping_label(muted=True)
        self.defer_far = check_box(
            tr("Defer a case that lies far from every training row"),
            lambda on: watch.document.edit(tr("Overrides"), defer_far=on),
        )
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
        draft, preview, document = self._watch.draft, self._watch.preview, self._watch.document
        self.setEnabled(draft is not None)
        if draft is None:
            return
        settings = document.settings
        names = [own.name for own in document.table.columns if own.name != settings.target]
        columns = {name: tr("Past decisions in “{name}”", name=name) for name in names}
        self.source.offer({NO_RULE: tr("No rule to compare with"), TESTS: tr("Tests, with an action each")} | columns)
        self.source.show_value(settings.current or (TESTS if settings.current_rule else NO_RULE))
        self.today.setVisible(bool(settings.current_rule))
        self.today.follow(draft)
        self.overrides.follow(draft)
        say(self.today_note, preview.today)
        say(self.overrides_note, preview.overridden)
        self.defer_far.setChecked(settings.defer_far)
        self.defer_far.setVisible(draft.named.can_defer)

    def _choose_source(self, source: int | str) -> None:
        assert self._watch.draft is not None
        rule = (ActionRule(action=self._watch.draft.named.actions[0]),) if source == TESTS else ()
        column = source if isinstance(source, str) else None
        self._watch.document.edit(tr("Today's rule"), current=column, current_rule=rule)
