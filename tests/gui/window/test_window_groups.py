from PySide6.QtWidgets import QLabel

from tests.samples import saved
from tests.study.test_groups import panel, stores


def summary_text(user):
    return " ".join(label.text() for label in user.page("answer").findChildren(QLabel) if label.isVisible())


def test_the_summary_states_both_figures_and_the_setting_narrows_them(user, tmp_path):
    user.open(saved(stores(600), tmp_path))
    user.click(user.page("compare").folds.header)
    user.run(target="class", methods=("ctk-plus",))
    assert "Cost per case: known “store”" in summary_text(user)
    assert "Cost per case: new “store”" in summary_text(user)

    user.choose(user.page("compare").folds.groups_recur, "Known groups")
    assert user.document.settings.groups_recur is True
    assert user.document.is_out_of_date
    user.press("Ctrl+R")

    assert user.document.results.new_groups is None
    assert "new “store”" not in summary_text(user)
    assert user.page("compare").folds.found.text() == "Each “store” has several rows."


def test_the_panel_names_a_time_that_was_found_beside_a_stated_group_column(user, tmp_path):
    frame = panel(n_subjects=40, n_visits=15, effect=1.5).rename(columns={"seq": "period"})
    user.open(saved(frame.assign(y=frame["y"] + frame["period"]), tmp_path))
    user.click(user.page("compare").folds.header)
    user.run(target="y", methods=("knn-plus",), group_column="unit", folds=3)

    assert user.page("compare").folds.found.isVisible()
    assert user.page("compare").folds.found.text().startswith("The data change over “period”")
