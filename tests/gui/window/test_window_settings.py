import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.samples import SEASONS, credit_frame, saved
from tricover_gui.system import preferences


def shown(label):
    return label.text().replace("\N{NO-BREAK SPACE}", " ")


def close_message(user):
    (box,) = (dialog for dialog in user.dialogs if isinstance(dialog, QMessageBox))
    text = box.text()
    user.click(box.escapeButton())
    return text


def open_season_table(user):
    user.click(user.select_column("season").table_button)
    return user.dialog


def test_losses_are_put_in_words_and_undone(analyst):
    editor = analyst.page("costs").editor
    analyst.fill_cell(editor.grid, 0, 1, "5")
    assert "Choosing “good” costs 5 if the case turns out to be “bad”." in shown(editor.words)
    assert "Choose “bad” when its chance is above 17%." in shown(editor.meaning.label)
    analyst.press("Ctrl+Z")
    assert analyst.settings.losses is None
    analyst.press("Ctrl+Shift+Z")
    assert analyst.settings.losses.matrix == ((0, 5), (1, 0))


@pytest.mark.parametrize(
    ("typed", "said"), [("0", "is always best"), ("lots", "no column “lots”"), ("1e20", "not a number")]
)
def test_odd_losses_are_pointed_out(analyst, typed, said):
    editor = analyst.page("costs").editor
    analyst.fill_cell(editor.grid, 0, 1, typed)
    assert said in shown(editor.meaning.label)


def test_deferral_with_a_budget(analyst):
    losses = analyst.page("costs")
    analyst.fill_cell(losses.editor.grid, 0, 1, "5")
    analyst.click(losses.action_list.review.allowed)
    assert "from 10% to 50%" in shown(losses.editor.meaning.label)
    analyst.run(k=15, methods=("knn-cost", "covers-defer"))
    analyst.page("costs")
    assert analyst.document.results.outcomes["knn-cost"].classification_metrics.share_deferred > 0.1
    analyst.fill(losses.action_list.review.budget, "10%")
    assert analyst.document.results.outcomes["knn-cost"].classification_metrics.share_deferred <= 0.1
    analyst.click(losses.action_list.review.allowed)
    assert analyst.settings.methods == ("knn-cost",)


def test_a_new_target_resets_the_losses_in_one_step(analyst):
    analyst.fill_cell(analyst.page("costs").editor.grid, 0, 1, "5")
    before = analyst.settings
    analyst.choose(analyst.page("data").question.target, "season")
    assert analyst.settings.losses is None and analyst.page("costs").watch.draft.cells.shape == (4, 4)
    analyst.press("Ctrl+Z")
    assert analyst.settings == before and analyst.page("data").question.target.currentText() == "class"


def test_many_losses_are_set_at_once(analyst):
    analyst.choose(analyst.page("data").question.target, "season")
    grid = analyst.page("costs").editor.grid
    analyst.click_cell(grid, 0, 1)
    analyst.click_cell(grid, 3, 1, Qt.KeyboardModifier.ShiftModifier)
    analyst.type("7")
    analyst.press("Enter")
    assert [row[1] for row in analyst.settings.losses.matrix] == [7, 0, 7, 7]


def test_a_loss_file_is_loaded_or_refused(analyst, tmp_path):
    analyst.will_pick(path := tmp_path / "loss.csv")
    path.write_text("decide,yes,no\nyes,0,5\nno,1,0\n")
    analyst.click(analyst.page("costs").options.header)
    page = analyst.page("costs").options.files
    analyst.click(page.load_button)
    assert "“yes”" in close_message(analyst) and analyst.settings.losses is None
    path.write_text("actual,good,bad\ngood,0,1\nbad,5,0\n")
    analyst.click(page.load_button)
    assert "true classes" in close_message(analyst) and analyst.settings.losses.matrix == ((0, 5), (1, 0))
    path.write_text("decide,good,bad\ngood,0,5\nbad,1,0\ndefer,0.5,0.5\n")
    analyst.click(page.load_button)
    assert analyst.settings.losses.defer == (0.5, 0.5) and analyst.page("costs").action_list.review.allowed.isChecked()


def test_the_seasons_suggest_their_cycle_and_can_be_reordered(analyst):
    dialog = open_season_table(analyst)
    analyst.click(dialog.suggestion_button)
    assert dialog.draft.distances[0].tolist() == [0, 0.5, 1, 0.5]
    analyst.press("Alt+Down")
    analyst.click(dialog.ok_button)
    season = analyst.settings.column("season")
    assert (season.table, season.levels) == ("cyclic", ("summer", "spring", "autumn", "winter"))


def test_a_breach_is_named_and_repaired(analyst):
    dialog = open_season_table(analyst)
    analyst.fill_cell(dialog.grid, 0, 2, "9")
    assert "“spring” to “autumn” is 9" in dialog.breach.label.text() and not dialog.ok_button.isEnabled()
    analyst.click(dialog.repair_button)
    analyst.click(dialog.ok_button)
    season = analyst.settings.column("season")
    assert season.levels == tuple(SEASONS) and season.distances[0][2] == season.distances[2][0] == 2
    analyst.run()
    assert analyst.document.results.settings.column("season").table == "custom"


def test_a_distance_just_typed_is_checked_before_it_counts(analyst):
    dialog = open_season_table(analyst)
    for typed, table in (("9", "auto"), ("1.5", "custom")):
        analyst.click_cell(dialog.grid, 0, 2)
        analyst.type(typed)
        dialog.accept()
        analyst.wait()
        assert analyst.settings.column("season").table == table


def test_undo_in_a_number_field_undoes_the_setting(analyst):
    analyst.click(analyst.page("compare").folds.header)
    analyst.fill(analyst.page("compare").folds.seed, "7")
    analyst.press("Ctrl+Z")
    assert analyst.settings.seed == analyst.page("compare").folds.seed.value() == 0


def test_a_learned_table_opens_and_cancel_changes_nothing(analyst):
    analyst.choose(analyst.select_column("season").table, "Learned")
    dialog = open_season_table(analyst)
    assert dialog.kinds["learned"].isChecked() and len(np.unique(dialog.draft.distances)) > 2
    analyst.click(dialog.kinds["ordered"])
    analyst.press("Esc")
    assert analyst.settings.column("season").table == "learned"


def test_several_columns_change_in_one_step(analyst):
    analyst.select_column("income")
    editor = analyst.select_column("season", Qt.KeyboardModifier.ShiftModifier)
    analyst.choose(editor.scaling, "Robust")
    analyst.fill(editor.weight, "2.5")
    found = {name: (own.scaling, own.weight) for name, own in analyst.settings.columns.items()}
    assert found == {"income": ("robust", 2.5), "age": ("robust", 2.5), "season": ("auto", 2.5)}
    analyst.fill(editor.weight, "-1")
    assert "0 or more" in analyst.answer("Close")
    analyst.press("Ctrl+Z")
    assert {own.weight for own in analyst.settings.columns.values()} == {"auto"}


def test_a_date_gives_its_month_and_orders_the_folds(user, tmp_path):
    user.open(saved(credit_frame(120).assign(day=pd.date_range("2024-01-01", periods=120, freq="3D")), tmp_path))
    user.click(user.select_column("day").parts["month"])
    user.click(user.page("compare").folds.header)
    user.choose(user.page("compare").folds.kind, "In time order")
    user.press("Esc")
    assert user.page("compare").folds.kind.currentText() == "Automatic"
    user.choose(user.page("compare").folds.kind, "In time order")
    assert not user.dialog.ok_button.isEnabled()
    user.choose(user.dialog.column, "day")
    user.click(user.dialog.ok_button)
    assert (
        user.page("compare").folds.kind.currentText() == "In time order"
        and user.page("compare").folds.column.currentText() == "day"
    )
    user.run()
    assert user.document.results.study.dataset.schema.attributes[-1].name == "day (month)"
    assert user.document.results.cases.min() > 0


def test_a_date_is_an_attribute_and_a_number_can_be_made_one(user, tmp_path):
    days = pd.date_range("2024-01-01", periods=120, freq="4D")
    user.open(saved(credit_frame(120).assign(day=days, wave=[1, 2, 3] * 40), tmp_path))
    user.choose(user.select_column("wave").kind, "Date")
    user.run(target="class")
    names = [attribute.name for attribute in user.document.results.study.dataset.schema.attributes]
    assert names[-5:] == ["day (month)", "day (weekday)", "day (day of year)", "day (elapsed time)", "wave"]
    assert user.document.settings.column("wave").kind == "date"


def test_the_automatic_split_says_what_it_found_and_can_be_undone(user, tmp_path):
    customers = credit_frame(60).assign(customer_id=[f"C{number:03}" for number in range(60)])
    user.open(saved(pd.concat([customers] * 4), tmp_path))
    folds = user.page("compare").folds
    user.click(folds.header)
    user.run(target="class")
    assert "Each “customer_id”" in folds.found.text()
    user.choose(folds.kind, "Random")
    user.run()
    assert user.document.results.study.splitting.kind == "random" and not folds.found.isVisible()


def test_the_papers_range_of_k_and_another_norm(analyst):
    methods = analyst.page("compare").methods
    neighbours = analyst.page("compare").neighbours
    analyst.click(methods.header)
    analyst.click(neighbours.header)
    analyst.fill(neighbours.k_range[0], "7")
    analyst.fill(neighbours.k_range[2], "2")
    analyst.choose(neighbours.norm, "Manhattan (city block)")
    assert (analyst.settings.ks, analyst.settings.norm) == (range(7, 44, 2), "manhattan")
    analyst.choose(analyst.page("data").question.target, "income")
    analyst.page("compare")
    visible_names = {name for name, box in methods.boxes.items() if box.isVisible()}
    assert visible_names == {"knn", "knn-weighted", "knn-plus", "scorecard"}
    assert not neighbours.radius.isVisible()
    analyst.fill(analyst.select_column("income").target.unit, "kg")
    assert analyst.settings.unit == "kg"


def test_methods_and_cleaning_are_chosen(analyst):
    analyst.click(analyst.page("compare").methods.header)
    analyst.click(analyst.page("compare").methods.boxes["ctk-plus"])
    assert "ctk" in analyst.settings.methods and "ctk-plus" not in analyst.settings.methods
    analyst.click(analyst.page("compare").methods.boxes["ctk-plus"])
    assert analyst.settings.methods == ()
    analyst.choose(analyst.page("map").side.cleaning.tomek, "Remove both rows")
    analyst.run()
    assert analyst.document.results.study.uncleaned


def test_settings_load_in_any_case_or_are_refused(analyst, tmp_path):
    analyst.will_pick(path := tmp_path / "settings.toml")
    path.write_text("k = 0")
    analyst.menu("load_settings")
    assert "“k”" in analyst.answer("Close")
    path.write_text('k = 9\n[columns.AGE]\nrole = "ignored"')
    analyst.menu("load_settings")
    assert (analyst.settings.target, analyst.page("compare").neighbours.k.value()) == ("class", 9)
    assert analyst.settings.column("age").role == "ignored"


def test_theme_and_language_are_remembered(user):
    palette = QApplication.palette()
    user.menu("theme_dark")
    is_dark = QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 100
    QApplication.setPalette(palette)
    user.menu("language_zh_CN")
    assert "next starts" in user.answer("Close")
    assert is_dark and (preferences.text("theme"), preferences.text("language")) == ("dark", "zh_CN")
