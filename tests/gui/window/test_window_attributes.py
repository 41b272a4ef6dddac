import numpy as np

from tests.gui.sheet_clicks import column_text
from tests.samples import SEASONS, credit_frame, saved


def test_a_column_shows_its_range_its_histogram_and_what_auto_chose(user, tmp_path):
    frame = credit_frame(120).assign(age=[*(20 + np.arange(119) % 41), 999_999])
    user.open(saved(frame, tmp_path))
    user.select_column("age")
    tab = user.page("data")
    assert column_text(user.column_list(), "Values")[1:] == ["20 to 999,999", "4 levels", "2 levels"]
    assert "from 20 to 60. The scale leaves out outliers such as 999,999 (1 in all)." in tab.plots.words.text()
    drawn = {layer.name: layer.heights.sum() for layer in tab.plots.histogram.chart.layers}
    assert drawn == dict(frame["class"][:119].value_counts())


def test_a_long_tail_is_named_in_the_list_and_beside_its_histogram(user, tmp_path):
    user.open(saved(credit_frame(120).assign(income=np.geomspace(4200, 6_000_000, 120).round()), tmp_path))
    user.select_column("income")
    tab = user.page("data")
    user.wait_for(lambda: column_text(user.column_list(), "Scaling or table")[:2] == ["Min-max and rank", "Min-max"])
    assert "from 4,200 to 6,000,000. It has a long tail" in tab.plots.words.text()


def test_hours_and_seasons_come_round_in_one_click(user, tmp_path):
    steps = np.arange(120)
    user.open(saved(credit_frame(120).assign(hour=6 + steps % 17, hours=steps % 24, month=steps % 40), tmp_path))
    assert "Treat “winter” as next to “spring”? The same goes for “hour”." in user.suggestion("cyclic").label.text()
    user.click(user.suggestion("cyclic").button)
    found = {name: (own.table, own.levels) for name, own in user.settings.columns.items()}
    assert found == {"season": ("cyclic", tuple(SEASONS)), "hour": ("cyclic", tuple(map(str, range(24))))}
    assert not user.suggestion("cyclic")
    user.run(target="class")
    assert user.document.results.study.dataset.schema.attributes[3].settings.table == "cyclic"


def test_each_fold_chooses_what_to_ignore_and_that_can_be_undone(user, tmp_path):
    user.open(saved(credit_frame(600).assign(shoe=np.random.default_rng(5).normal(size=600)), tmp_path))
    tab = user.page("data")
    user.wait_for(lambda: user.suggestion("unneeded"))
    assert "“shoe” show" in user.suggestion("unneeded").label.text()
    user.click(user.suggestion("unneeded").button)
    assert column_text(user.column_list(), "Finding")[-1] == "Uninformative"
    assert user.settings.drop_irrelevant and tab.browser.drop_box.isChecked() and not user.settings.columns
    user.run(target="class")
    user.page("data")
    user.wait_for(lambda: user.column_list().sheet.fields[-2].name == "Reliance")
    reliance = column_text(user.column_list(), "Reliance")
    assert reliance[-1] == "Not used" and reliance[0].endswith("%")
    user.select_column("income")
    user.wait_for(lambda: tab.plots.effect.chart)
    assert tab.plots.effect.chart.x.label == "income"
    assert "of the influence on the predictions" in tab.plots.words.text()
    user.column_list()
    user.click(tab.browser.drop_box)
    assert not user.settings.drop_irrelevant


def test_a_column_is_protected_or_holds_todays_decisions(analyst):
    editor = analyst.select_column("season")
    analyst.choose(editor.role, "Protected")
    assert analyst.settings.protect == ("season",) and not editor.weight.isVisible()
    analyst.choose(editor.role, "Today's decisions")
    assert (analyst.settings.protect, analyst.settings.current) == ((), "season")
    assert column_text(analyst.column_list(), "Role")[2] == "Today's decisions"
    analyst.choose(editor.role, "Automatic")
    assert analyst.settings.current is None and not analyst.settings.columns


def test_numbers_that_are_codes_show_as_a_category_until_their_kind_is_set(user, tmp_path):
    frame = credit_frame(600)
    # Each desk sees one class, and the desks are numbered in no order.
    desk_numbers = np.random.default_rng(0).permutation(60)
    is_first_class = (frame["class"] == frame["class"][0]).to_numpy()
    frame.insert(0, "desk", desk_numbers[np.arange(600) % 30 + 30 * is_first_class])
    user.open(saved(frame, tmp_path))
    user.select_column("desk")
    tab = user.page("data")
    user.wait_for(lambda: "as codes" in tab.plots.words.text())
    assert column_text(user.column_list(), "Scaling or table")[0] == "Equal"
    assert tab.editor.table.isVisible() and not tab.editor.scaling.isVisible()

    user.choose(tab.editor.kind, "Number")
    user.wait_for(tab.editor.scaling.isVisible)
