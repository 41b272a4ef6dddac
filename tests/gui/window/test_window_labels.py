from PySide6.QtCore import Qt


def test_a_label_is_typed_without_a_new_run(analyst):
    analyst.run(target="class")
    study = analyst.document.results.study
    editor = analyst.select_column("income")
    analyst.fill(editor.label, "<b>Monthly</b> income")
    analyst.wait_for(lambda: not analyst.document.is_out_of_date)
    assert analyst.document.results.settings.labels == {"income": "<b>Monthly</b> income"}
    assert analyst.document.results.study is study

    assert analyst.select_column("age").label.text() == ""
    assert analyst.select_column("income").label.text() == "<b>Monthly</b> income"
    analyst.fill(editor.label, " ")
    assert analyst.settings.columns == {}
    assert not analyst.select_column("age", Qt.KeyboardModifier.ControlModifier).label.isVisible()
