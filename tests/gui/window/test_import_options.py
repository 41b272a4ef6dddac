"""The import dialog's options for one column."""

from tricover.settings.reading import ColumnReading


def test_a_missing_code_and_letter_case_for_one_column(analyst):
    analyst.click(analyst.page("data").reading_button)
    dialog = analyst.dialog
    analyst.wait_for(lambda: dialog.column.count() > 0)
    analyst.choose(dialog.column, "season")
    analyst.click(dialog.keep_case)
    analyst.fill(dialog.column_missing, "winter", end="Enter")
    column = analyst.document.table.column("season")
    assert analyst.settings.reading.columns == {"season": ColumnReading(missing=("winter",), keep_case=True)}
    assert column.exact and "winter" not in column.levels
