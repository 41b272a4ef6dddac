from tests.samples import credit_frame, saved


def declared(user):
    return {name: column.monotone_toward for name, column in user.settings.columns.items()}


def test_clear_directions_are_kept_in_one_click(user, tmp_path):
    user.open(saved(credit_frame(600), tmp_path))
    assert not user.suggestion("directions")
    user.run(target="class")
    user.page("data")
    user.wait_for(lambda: user.suggestion("directions"))
    assert "“income” toward “good”" in user.suggestion("directions").label.text()

    user.click(user.suggestion("directions").button)
    assert declared(user) == {"income": "good", "age": "bad"}
    assert not user.suggestion("directions")
    assert user.select_column("income").direction.currentText() == "toward “good”"
    user.press("Ctrl+R")
    assert user.document.results.breaching_methods == ("knn", "knn-cost")
    assert user.document.results.recommended == "ctk-plus"


def test_a_direction_and_a_fixed_column_are_set_by_hand(analyst):
    editor = analyst.select_column("age")
    analyst.choose(editor.direction, "toward “bad”")
    analyst.click(editor.fixed)
    assert declared(analyst) == {"age": "bad"}
    assert analyst.settings.column("age").fixed

    analyst.select_column("season")
    assert not editor.direction.isVisible()
    assert editor.fixed.isVisible() and not editor.fixed.isChecked()

    analyst.choose(editor.role, "Target")
    assert declared(analyst) == {"age": None}
    assert not analyst.select_column("age").direction.isVisible()
