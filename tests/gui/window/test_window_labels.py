import pandas as pd
from PySide6.QtCore import Qt

from tests.samples import FIVE_TO_ONE, credit_frame, saved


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


def test_a_file_that_is_scored_already_takes_a_new_label_in_its_reasons_and_in_why(analyst, tmp_path):
    analyst.run(losses=FIVE_TO_ONE, methods=("ctk-plus",))
    tab = analyst.page("use")
    analyst.will_pick(saved(credit_frame(3, seed=1).assign(income=1100, age=40), tmp_path, "new.csv"))
    analyst.click(tab.file_button)
    analyst.fill(analyst.select_column("income").label, "Monthly <i>income</i>")

    analyst.page("use")
    sentence = "Monthly <i>income</i> is 1100 (lower than usual), which raises the chance of “bad”."
    first_reasons = next(field for field in tab.worklist.table.sheet.fields if field.name == "Main reason")
    assert first_reasons.texts[first_reasons.values[0]] == sentence
    assert not tab.worklist.again_button.isVisible()

    analyst.click_cell(tab.worklist.table, 0)
    why = analyst.window.workspace.why.content
    assert "Monthly <i>income</i> = 1100" in why.text()
    analyst.click(why.form_fold)
    analyst.fill(why.form.fields["income"], "3000")
    assert "Monthly <i>income</i>: 1100 → 3000" in why.text()

    analyst.will_pick(tmp_path / "decided.csv")
    analyst.click(tab.worklist.export_button)
    exported = pd.read_csv(tmp_path / "decided.csv")
    assert exported["reason_1"][0] == sentence and exported["income"][0] == 1100
