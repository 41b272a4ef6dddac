"""A lender's own file in the window: the refused have no outcome, and the loss is the amount written off."""

import re

from PySide6.QtWidgets import QLabel

from tests.samples import saved
from tests.study.test_late_columns import KNOWN, loans, losses


def test_the_summary_lists_the_assumptions_and_why_tells_of_a_kept_refusal(user, tmp_path):
    table = loans(800).rename(columns={"y": "class"})
    table.insert(0, "past", (table["debt"] > 0.5).map({True: "Refuse", False: "Approve"}))
    table.loc[table["past"] == "Refuse", ["class", "written_off"]] = None
    user.open(saved(table, tmp_path))
    user.run(losses=losses(), current="past", methods=["ctk-plus"], folds=3)

    summary = " ".join(label.text() for label in user.page("answer").findChildren(QLabel))
    assert "What the figures assume" in summary
    assert "The outcome is unknown for" in summary
    assert "Decisions go by its expected value" in summary
    # A bad loan loses about 55% and a refused good one 20%, so the cut-offs lie around 0.2 / 0.75.
    meaning = user.page("costs").editor.meaning.label.text()
    cut_offs = [float(number) for number in re.findall(r"at stake: “Approve” below\s([\d.]+)%", meaning)]
    assert 15 < min(cut_offs) < 27 < max(cut_offs) < 45

    score_tab = user.page("use")
    user.will_pick(saved(loans(40, seed=1)[KNOWN].assign(debt=1.5), tmp_path, "new.csv"))
    user.click(score_tab.file_button)
    user.click_cell(score_tab.worklist.table, 0)
    assert "Similar cases got “Refuse” in the past" in user.window.workspace.why.content.text()
