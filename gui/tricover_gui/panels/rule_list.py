"""An editable list of rules. Each shows, as it is typed, how many rows it matches or why it cannot be used."""

from functools import partial
from itertools import takewhile
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tricover.decision.formulas import in_formula
from tricover.decision.rule_lists import RuleCoverage, rule_coverages
from tricover.settings.study import ActionRule
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, joined, labelled, remove_button, say, wrapping_label
from tricover_gui.widgets.lines import IN_TESTS, ColumnCompleter, TextField
from tricover_gui.widgets.plain import plain_label, plain_tip
from tricover_gui.widgets.row_list import RowList

SPACING = 6  # pixels between the fields of a row
ACTION_LETTERS = 8

Rules = tuple[ActionRule, ...]


class RuleRow(QWidget):
    def __init__(self, rule_list: "RuleList", index: int) -> None:
        super().__init__()
        self.when = TextField(tr("Condition"), tr("Such as {example}", example="age < 18"))
        condition_tip = tr(
            "Compare a column with a value. To require several conditions, put semicolons between them: "
            "grade >= D; income < 20000."
        )
        self.when.setToolTip(plain_tip(condition_tip))
        self.completer = ColumnCompleter(self.when, rule_list.column_names, IN_TESTS)
        self._then = plain_label(tr("then"), wrap=False)
        self.action = Choice(letters=ACTION_LETTERS)
        self.action.setAccessibleName(tr("Action"))
        self.action.setToolTip(plain_tip(tr("The action for the cases that meet the condition.")))
        self.remove_button = remove_button(tr("Remove this rule"), lambda: rule_list.set_rule(index, "", None))
        self.count = wrapping_label(muted=True)
        self.refusal = Banner()

        self.when.textChanged.connect(rule_list.count_rows)
        self.when.textChanged.connect(self._show_action)
        self.when.entered.connect(lambda when: rule_list.set_rule(index, when, self.action.value))
        self.action.chosen.connect(lambda action: rule_list.set_rule(index, self.when.text().strip(), action))
        self._lay_out(tr("Else if") if index else tr("If"))
        self.show_coverage(None)
        self._show_action()

    def _show_action(self) -> None:
        """An empty row is only a field, until something is typed into it."""
        for widget in (self._then, self.action, self.remove_button):
            widget.setVisible(bool(self.when.text()))

    def _lay_out(self, opening_word: str) -> None:
        opening = plain_label(opening_word, wrap=False)
        fields = (opening, self.when, self._then, self.action, self.remove_button)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(SPACING)
        grid.setVerticalSpacing(2)
        for column, field in enumerate(fields):
            grid.addWidget(field, 0, column)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.count, 1, 1, 1, len(fields) - 1)
        grid.addWidget(self.refusal, 2, 1, 1, len(fields) - 1)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show_coverage(self, coverage: RuleCoverage | None) -> None:
        """None stands for a row in which nothing is typed."""
        refusal = "" if coverage is None else coverage.refusal
        self.refusal.say(refusal, warning=True)
        say(self.count, "" if coverage is None or refusal else _coverage_text(coverage))
        self.when.setAccessibleDescription(refusal or self.count.text())


def _coverage_text(coverage: RuleCoverage) -> str:
    if coverage.n_decided == coverage.n_matched:
        return tr("This matches {count:,} of the rows.", count=coverage.n_matched)
    return tr(
        "This matches {count:,} of the rows, but earlier rules take {taken:,} of those.",
        count=coverage.n_matched,
        taken=coverage.n_matched - coverage.n_decided,
    )


class RuleList(QWidget):
    """The rules of one setting. An empty row at the end takes the next rule."""

    def __init__(self, watch: LossWatch, setting: Literal["current_rule", "overrides"], title: str) -> None:
        super().__init__()
        self._watch = watch
        self._setting = setting
        self._title = title
        self.column_names: list[str] = []  # as a condition writes them
        self.list = RowList(partial(RuleRow, self))
        self._shown_rows = self.list.shown(1)

        self.otherwise = Choice(letters=ACTION_LETTERS)
        self.otherwise.chosen.connect(self._set_default_action)
        otherwise_tip = tr("The action for the cases that meet none of the conditions.")
        self.last_row = joined(labelled(tr("Otherwise"), self.otherwise, otherwise_tip), self.otherwise, None)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addWidget(self.list)
        layout.addWidget(self.last_row)

    def follow(self, draft: LossDraft) -> None:
        """Show the rules that the settings hold."""
        self._offer_columns()
        conditional_rules, default_rules = self._rules()
        actions = draft.named.actions
        action_titles = dict(zip(actions, draft.named.action_titles, strict=True))
        self._shown_rows = self.list.shown(len(conditional_rules) + 1)
        *filled_rows, empty_row = self._shown_rows
        for row, rule in zip(filled_rows, conditional_rules, strict=True):
            row.when.show_value(rule.when)
            row.action.offer(action_titles)
            row.action.show_value(draft.action_of(rule.action))
            row.remove_button.setEnabled(True)

        proposed_action = empty_row.action.value
        empty_row.when.show_value("")
        empty_row.action.offer(action_titles)
        empty_row.action.show_value(proposed_action if proposed_action in actions else actions[1])
        empty_row.remove_button.setEnabled(False)

        self.otherwise.offer(action_titles)
        self.otherwise.show_value(draft.action_of(default_rules[0].action) if default_rules else None)
        self.last_row.setVisible(bool(default_rules) or self._setting == "current_rule")
        self.count_rows()

    def _offer_columns(self) -> None:
        document = self._watch.document
        names = [
            in_formula(column.name) for column in document.table.columns if column.name != document.settings.target
        ]
        if names != self.column_names:
            self.column_names = names
            for row in self.list.rows:
                row.completer.offer(names)

    def count_rows(self) -> None:
        """Have a worker count the table's rows that each rule matches, as the rule is typed now."""
        document = self._watch.document
        typed_rows = []
        for row in self._shown_rows:
            if row.when.text().strip():
                typed_rows.append(row)
            else:
                row.show_coverage(None)
        whens = [row.when.text() for row in typed_rows]
        is_override = self._setting == "overrides"
        count = partial(rule_coverages, document.table, document.settings, whens, is_override)
        document.chores.submit(self, count, partial(_show_coverages, typed_rows))

    def set_rule(self, index: int, when: str, action: str | None) -> None:
        """Replace or add a rule. One without a condition or without an action is removed."""
        conditional_rules, default_rules = self._rules()
        new_rules = (ActionRule(when=when, action=action),) if when and action else ()
        self._store((*conditional_rules[:index], *new_rules, *conditional_rules[index + 1 :], *default_rules))

    def _set_default_action(self, action: str) -> None:
        conditional_rules, _ = self._rules()
        self._store((*conditional_rules, ActionRule(action=action)))

    def _rules(self) -> tuple[Rules, Rules]:
        """Return the rules with a condition, and the one rule that takes every case that is left, if there is one."""
        rules: Rules = getattr(self._watch.document.settings, self._setting)
        conditional_rules = tuple(takewhile(lambda rule: rule.when.strip(), rules))
        n_conditional = len(conditional_rules)
        return conditional_rules, rules[n_conditional : n_conditional + 1]

    def _store(self, rules: Rules) -> None:
        self._watch.document.edit(self._title, **{self._setting: rules})


def _show_coverages(rows: list[RuleRow], coverages: list[RuleCoverage]) -> None:
    for row, coverage in zip(rows, coverages, strict=True):
        row.show_coverage(coverage)
