from tricover.settings.study import Settings


def test_a_change_to_many_columns_keeps_what_each_had():
    weighted = Settings(target="class").with_columns(["age", "income"], weight=2.0)
    labelled = weighted.with_columns(["income"], label="Pay")

    scaled = labelled.with_columns(["age", "income", "debt", "term"], scaling="rank")

    assert {name: (column.scaling, column.label) for name, column in scaled.columns.items()} == {
        "age": ("rank", labelled.column("age").label),
        "income": ("rank", "Pay"),
        "debt": ("rank", labelled.column("debt").label),
        "term": ("rank", labelled.column("term").label),
    }
    assert scaled.column("age").weight == 2.0 != scaled.column("debt").weight
