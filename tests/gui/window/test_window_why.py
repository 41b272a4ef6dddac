import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QLabel

from tests.samples import FIVE_TO_ONE, credit_frame, decisions_of, saved
from tricover_gui.document.document import CaseLocation
from tricover_gui.document.selected_case import TriedCase, pointer

INCOME = "yearly_income_of_the_whole_household_before_any_tax <b>"


@pytest.fixture
def why(user, tmp_path):
    user.open(saved(credit_frame(200).rename(columns={"income": INCOME}), tmp_path))
    user.run(losses=FIVE_TO_ONE, k=15)
    user.document.show_method("knn-cost")
    user.page("cases")
    user.document.select(np.flatnonzero(decisions_of(user.document.results, "knn-cost") == "bad")[:1])
    user.wait()
    return user.window.workspace.why.content


def test_an_edit_moves_the_decision_and_is_undone(user, why):
    before, row = why.text(), user.document.case.row
    user.click(why.form_fold)
    user.fill(why.form.fields[INCOME], "3200")
    user.choose(why.form.fields["season"], "(missing)")
    assert "Decide “good”" in why.text() and "→ 3200" in why.text() and "→ (missing)" in why.text()
    user.fill(why.form.fields["age"], "old")
    assert "“old” is not one" in why.form.problem.text()
    user.document.show_method("knn")
    user.wait()
    assert why.account.why.policy.method_name == "knn" and "→ 3200" in why.text()
    user.document.show_method("knn-cost")
    user.click(why.reset_button)
    assert (why.text(), user.document.case) == (before, CaseLocation(row))


def test_the_offered_change_turns_the_decision(user, why):
    user.wait_for(lambda: why.turns.offer.turns)
    QTest.mouseClick(why.turns.links, Qt.MouseButton.LeftButton, pos=QPoint(8, 8))
    user.wait()
    assert "Decide “good”" in why.text() and "with your changes" in why.text()


def test_a_drag_ends_on_its_last_point(user, why):
    policy, case = why.account.why.policy, why.account.why.case
    for income in range(1000, 3300, 100):
        values = np.array([[income, *case.values[0, 1:]]])
        user.document.select(None, TriedCase(-1, policy=policy, case=case.varied(policy.dataset.schema, values)))
    user.wait()
    assert why.account.why.values[0] == 3200 and why.text().startswith("Your own case")


def test_pointing_at_a_similar_case_tells_the_map(user, why, qtbot):
    line = next(row for row in why.body.rows if row.line.row >= 0)
    with qtbot.waitSignal(pointer(user.document).row_pointed) as pointed:
        line.setFocus()
    assert pointed.args == [why.account.why.rationale.support.rows[0]]


def test_nothing_is_clipped_and_one_thing_scrolls(user, why):
    user.click(why.form_fold)
    user.click(why.details_fold)
    assert [area for area in why.findChildren(QAbstractScrollArea) if area.isVisible()] == [why.page]
    assert why.page.widget().width() <= why.page.viewport().width() <= 320
    for label in (label for label in why.findChildren(QLabel) if label.isVisible() and label.wordWrap()):
        assert label.heightForWidth(label.width()) <= label.height()
        if label.textFormat() == Qt.TextFormat.PlainText:
            words = label.text().replace("\N{ZERO WIDTH SPACE}", " ").split()
            assert all(label.fontMetrics().horizontalAdvance(word) <= label.width() for word in words)
